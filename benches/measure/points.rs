//! Whether the comment on a mistake has its point, by an answer key.

use std::path::PathBuf;

use anyhow::{Context, Result};
use kibitzer::board::{Line, notation};
use kibitzer::cases::GameMove;
use kibitzer::config::{Config, WhyNot};
use kibitzer::review::{Advice, MoveReview, Reviewer};
use kibitzer::wording::Wording;
use serde::Deserialize;

use crate::corpus::{in_parallel, percent, store};
use crate::outcomes::{self, Outcome};

const MOST_WORDS: usize = 50;
/// The motifs of a group stand for each other.
const ALIKE: [&[&str]; 3] = [
    &["fork", "doubleAttack"],
    &["deflection", "distraction", "overloading"],
    &["discoveredAttack", "discoveredCheck", "doubleCheck"],
];

#[derive(clap::Args)]
pub struct Args {
    /// The answer key, points.jsonl
    key: PathBuf,
    /// Keep this run's comments, for `diff-comments`
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

#[derive(Deserialize)]
struct Row {
    fen: String,
    previous: Option<String>,
    #[serde(rename = "move")]
    played: String,
    sentence: String,
    /// The comment must hold a move or square of each group.
    needs: Vec<Vec<String>>,
    motifs: Vec<String>,
}

impl Row {
    fn expects(&self, motif: &str) -> bool {
        let is_listed = |name: &str| self.motifs.iter().any(|it| it == name);
        let mut alike = ALIKE.iter().filter(|group| group.contains(&motif));
        ["hangingPiece", "mate"].contains(&motif)
            || is_listed(motif)
            || alike.any(|group| group.iter().any(|it| is_listed(it)))
    }
}

/// The motifs that the reason names, and those that the advice does.
fn named(reviewed: &MoveReview) -> Vec<&'static str> {
    let mut motifs = reviewed.remark.as_ref().map(|it| it.motifs()).unwrap_or_default();
    if let Some(Advice::Tactic(tactic)) = &reviewed.advice {
        motifs.extend(tactic.motifs());
    }
    motifs
}

pub fn run(args: &Args) -> Result<()> {
    let key = std::fs::read_to_string(&args.key).with_context(|| args.key.display().to_string())?;
    let rows: Vec<Row> = key.lines().map(serde_json::from_str).collect::<Result<_, _>>()?;
    let mut config = Config::default();
    config.cache.folder = Some(store("searches")?);
    let wording = Wording::new(&config)?;
    let reviewer = Reviewer::new(config)?;
    let judged = in_parallel(&rows, |row| {
        let line = Line::read(notation::position(&row.fen)?, row.previous.as_deref(), &row.played)?;
        let reviewed = GameMove::alone(&line).review(&reviewer)?;
        let comment = wording.comment(&reviewed, WhyNot::Brief);
        let text = comment.as_deref().unwrap_or_default();
        let is_stray = !named(&reviewed).into_iter().all(|motif| row.expects(motif));
        let passes = row.needs.iter().all(|group| group.iter().any(|it| text.contains(it)))
            && !is_stray
            && text.split_whitespace().count() <= MOST_WORDS;
        let moves = format!("{} {}", row.previous.as_deref().unwrap_or_default(), row.played);
        let (theme, fen) = (row.sentence.clone(), row.fen.clone());
        Ok((Outcome { theme, fen, moves, comment, passes }, is_stray))
    })?;
    let (outcomes, strays): (Vec<_>, Vec<_>) = judged.into_iter().unzip();
    let share = |count| percent(count, rows.len());
    println!("| rows | have the point | name a stray motif |\n|--:|--:|--:|");
    println!(
        "| {} | {} | {} |",
        rows.len(),
        share(outcomes.iter().filter(|it| it.passes).count()),
        share(strays.iter().filter(|&&it| it).count())
    );
    outcomes::save(&outcomes, args.save.as_deref())
}
