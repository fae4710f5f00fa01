//! How many faults get a reason, and a random sample of all comments for a reader to grade.

use anyhow::Result;
use kibitzer::board::{Line, notation};
use kibitzer::config::WhyNot;
use kibitzer::engine::Search;
use kibitzer::review::{GameReview, Judgment, Kind, MoveReview, Reviewer, Searcher};
use kibitzer::wording::Wording;
use shakmaty::{Chess, Position};

use crate::corpus::{self, Sample, in_parallel, percent};

const SHOWN_PLIES: usize = 12;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    sample: Sample,
    #[arg(long, default_value_t = 200)]
    count: usize,
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// For the lines that the reader is shown
    #[arg(long, default_value_t = 500_000)]
    nodes: u64,
}

pub fn run(args: &Args) -> Result<()> {
    let reviewer = Reviewer::new(args.sample.config()?)?;
    let wording = Wording::new(&reviewer.config)?;
    let reviews = args.sample.reviews(&reviewer)?;
    print_reasons(&reviews);
    let placed = reviews.iter().flat_map(|review| {
        let moves = review.moves.iter().enumerate();
        moves.map(|(ply, _)| {
            (format!("{}#{}", corpus::id(&review.game), ply + 1), &review.moves[..=ply])
        })
    });
    let mut comments: Vec<_> =
        placed.filter(|(_, moves)| moves.last().is_some_and(|it| it.remark.is_some())).collect();
    comments.sort_by_key(|(place, _)| {
        <sha2::Sha256 as sha2::Digest>::digest(format!("{} {place}", args.seed)).to_vec()
    });
    eprintln!("{} comments in {} games", comments.len(), reviews.len());
    comments.truncate(args.count);
    let records = in_parallel(&comments, |(place, moves)| {
        let (reviewed, searcher) = (&moves[moves.len() - 1], reviewer.searcher());
        let deep = |position: &Chess| deep_line(position, args.nodes, &searcher, &wording);
        Ok(serde_json::json!({
            "place": place,
            "fen": notation::fen(reviewed.position()),
            "previous": moves.iter().rev().nth(1).map(label),
            "move": label(reviewed),
            "comment": wording.comment(reviewed, WhyNot::Brief),
            "reason": reviewed.remark.as_ref().map(|it| it.kind().name()),
            "best": deep(reviewed.position())?,
            "after": reviewed.position_after().as_ref().map(deep).transpose()?,
        }))
    })?;
    records.iter().for_each(|record| println!("{record}"));
    Ok(())
}

fn label(reviewed: &MoveReview) -> String {
    let mark = reviewed.mark().map_or("", |(mark, _)| mark);
    format!("{}{}{mark}", notation::move_number(reviewed.position()), reviewed.san)
}

/// White's score, and the moves.
fn deep_line(
    position: &Chess,
    nodes: u64,
    searcher: &Searcher,
    wording: &Wording,
) -> Result<String> {
    let analysis = searcher.search(Search::new(position.clone()).at(nodes))?;
    let line = Line::new(position.clone(), analysis.line).truncated(SHOWN_PLIES);
    Ok(format!(
        "({}) {}",
        analysis.score.seen_by(position.turn()),
        wording.script(&line).all_moves()
    ))
}

fn print_reasons(reviews: &[GameReview]) {
    let moves = || reviews.iter().flat_map(|review| &review.moves);
    for judgment in [Judgment::Blunder, Judgment::Mistake, Judgment::Inaccuracy] {
        let faults: Vec<_> = moves().filter(|it| it.judgment == Some(judgment)).collect();
        let remarks = faults.iter().filter_map(|it| it.remark.as_ref());
        let known = remarks.filter(|it| it.kind() != Kind::Unknown).count();
        eprintln!(
            "{judgment:?}: a reason for {} of {}",
            percent(known, faults.len()),
            faults.len()
        );
    }
    let nodes: u64 = reviews.iter().map(|review| review.nodes).sum();
    eprintln!("{} nodes a move", nodes / moves().count().max(1) as u64);
}
