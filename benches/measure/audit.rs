//! A random sample of motif comments, laid out for a reader to check against the board.

use anyhow::Result;
use kibitzer::board::notation;
use kibitzer::config::WhyNot;
use kibitzer::review::{MoveReview, Reviewer, Win};
use kibitzer::wording::Wording;

use crate::corpus::{self, Sample};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    sample: Sample,
    #[arg(long, default_value_t = 200)]
    count: usize,
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

/// The comment names a motif, or rejects one.
fn speaks_of_motif(reviewed: &MoveReview) -> bool {
    let names_one = reviewed.told().is_some_and(|it| {
        !it.told_before && it.win != Win::Recapture && !it.verdict.headline.is_empty()
    });
    names_one || !reviewed.look_alikes(WhyNot::Brief).is_empty()
}

pub fn run(args: &Args) -> Result<()> {
    let reviewer = Reviewer::new(args.sample.config()?)?;
    let wording = Wording::new(&reviewer.config)?;
    let reviews = args.sample.reviews(&reviewer)?;
    let placed =
        reviews.iter().flat_map(|review| {
            review.moves.iter().enumerate().map(|(ply, reviewed)| {
                (format!("{}#{}", corpus::id(&review.game), ply + 1), reviewed)
            })
        });
    let mut comments: Vec<_> = placed.filter(|(_, reviewed)| speaks_of_motif(reviewed)).collect();
    comments.sort_by_key(|(place, _)| {
        <sha2::Sha256 as sha2::Digest>::digest(format!("{} {place}", args.seed)).to_vec()
    });
    eprintln!("{} motif comments in {} games", comments.len(), reviews.len());
    for (number, (place, reviewed)) in comments.iter().take(args.count).enumerate() {
        let record = serde_json::json!({
            "number": number + 1,
            "place": place,
            "fen": notation::fen(reviewed.position()),
            "move": format!("{}{}{}", notation::move_number(reviewed.position()), reviewed.san, reviewed.mark().map_or("", |(mark, _)| mark)),
            "evals": format!("{} -> {}", reviewed.eval_before, reviewed.eval),
            "comment": wording.comment(reviewed, WhyNot::Brief),
            "line": reviewed.told().map(|tactic| wording.script(&tactic.verdict.line).all_moves()),
        });
        println!("{record}");
    }
    Ok(())
}
