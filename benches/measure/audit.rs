//! How many faults get a reason, and a random sample of all comments for a reader to grade.

use std::path::PathBuf;

use anyhow::Result;
use kibitzer::board::{Line, notation};
use kibitzer::config::WhyNot;
use kibitzer::engine::Search;
use kibitzer::review::{GameReview, Judgment, Kind, MoveReview, Reviewer, Searcher};
use kibitzer::wording::Wording;
use sha2::{Digest, Sha256};
use shakmaty::{Chess, Position};

use crate::corpus::{self, Sample, in_parallel, percent};
use crate::grades::{self, Graded, Grades};

const SHOWN_PLIES: usize = 12;
const MOST_OF_A_GAME: usize = 5;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    sample: Sample,
    #[arg(long, default_value_t = 150)]
    count: usize,
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// For the lines that the reader is shown
    #[arg(long, default_value_t = 500_000)]
    nodes: u64,
    /// A reader's grades to keep: CSV with the columns key, grade, motif and clumsy
    #[arg(long, value_name = "FILE")]
    grades: Vec<PathBuf>,
}

/// A comment, or a mistake that has none.
struct Drawn<'a> {
    place: String,
    /// The game up to the move.
    moves: &'a [MoveReview],
    comment: Option<String>,
}

impl Drawn<'_> {
    fn reviewed(&self) -> &MoveReview {
        &self.moves[self.moves.len() - 1]
    }

    fn key(&self) -> String {
        let (reviewed, comment) = (self.reviewed(), self.comment.as_deref().unwrap_or_default());
        let text = format!("{} {comment}", label(reviewed));
        grades::key(&notation::fen(reviewed.position()), &reviewed.san.to_string(), &text)
    }
}

/// A move's turn in the draw depends on its place alone, so that a later run draws the same moves.
fn draw<'a>(reviews: &'a [GameReview], wording: &Wording, args: &Args) -> Vec<Drawn<'a>> {
    let turn = |it: &Drawn| Sha256::digest(format!("{} {}", args.seed, it.place)).to_vec();
    let of_game = |review: &'a GameReview| {
        let moves = review.moves.iter().enumerate().map(|(ply, reviewed)| Drawn {
            place: format!("{}#{}", corpus::id(&review.game), ply + 1),
            moves: &review.moves[..=ply],
            comment: wording.comment(reviewed, WhyNot::Brief),
        });
        let mut moves: Vec<_> = moves
            .filter(|it| it.comment.is_some() || it.reviewed().judgment >= Some(Judgment::Mistake))
            .collect();
        moves.sort_by_key(turn);
        moves.into_iter().take(MOST_OF_A_GAME)
    };
    let mut drawn: Vec<_> = reviews.iter().flat_map(of_game).collect();
    drawn.sort_by_key(turn);
    drawn.truncate(args.count);
    drawn
}

/// Prints what is still to be graded, and on standard error the figures of what has been.
pub fn run(args: &Args) -> Result<()> {
    let reviewer = Reviewer::new(args.sample.config()?)?;
    let wording = Wording::new(&reviewer.config)?;
    let reviews = args.sample.reviews(&reviewer)?;
    print_reasons(&reviews);
    let known = Grades::with(&args.grades)?;
    let (mut graded, mut open) = (Vec::new(), Vec::new());
    for drawn in draw(&reviews, &wording, args) {
        match (&drawn.comment, known.of(&drawn.key())) {
            (None, _) => graded.push(Graded::SILENCE),
            (_, None) => open.push(drawn),
            (Some(comment), Some(now)) => {
                if let Some(was) = known.best_beside(&drawn.key()).filter(|&it| it < now.grade) {
                    eprintln!("{}: {was:?} is now {:?}: {comment}", drawn.place, now.grade);
                }
                graded.push(now.clone());
            }
        }
    }
    grades::print(&graded);
    eprintln!("{} to grade", open.len());
    let records = in_parallel(&open, |drawn| {
        let (reviewed, searcher) = (drawn.reviewed(), reviewer.searcher());
        let deep = |position: &Chess| deep_line(position, args.nodes, &searcher, &wording);
        Ok(serde_json::json!({
            "key": drawn.key(),
            "place": drawn.place,
            "fen": notation::fen(reviewed.position()),
            "previous": drawn.moves.iter().rev().nth(1).map(label),
            "move": label(reviewed),
            "comment": drawn.comment,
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
    let praised = moves().filter(|it| it.judgment.is_none() && it.remark.is_some());
    eprintln!("{} comments on good moves", praised.count());
    let nodes: u64 = reviews.iter().map(|review| review.nodes).sum();
    eprintln!("{} nodes a move", nodes / moves().count().max(1) as u64);
}
