//! Whether the comment on a known combination names its theme, by the same path as `annotate`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use kibitzer::Annotator;
use kibitzer::board::{Line, notation};
use kibitzer::config::{Config, WhyNot};
use kibitzer::pgn::{Game, Tags, Variation};
use kibitzer::review::Remark;
use serde::{Deserialize, Serialize};

use crate::corpus::{in_parallel, percent, store};

/// Each theme of the textbook, and the motifs that count as naming it.
const TEXTBOOK: [(&str, &[&str]); 5] = [
    ("Deflection", &["deflection", "distraction", "overloading"]),
    ("Pawn promotion", &["promotion", "underPromotion", "advancedPawn", "distraction"]),
    ("Pin", &["pin"]),
    ("Decoy", &["attraction"]),
    ("Interference", &["interference"]),
];

/// Lichess's twelve main motifs. A closer name for the same thing counts.
const PUZZLES: [(&str, &[&str]); 12] = [
    ("fork", &["fork"]),
    ("pin", &["pin"]),
    ("skewer", &["skewer"]),
    ("discoveredAttack", &["discoveredAttack", "discoveredCheck", "doubleCheck"]),
    ("deflection", &["deflection", "distraction", "overloading"]),
    ("attraction", &["attraction"]),
    ("hangingPiece", &["hangingPiece"]),
    ("trappedPiece", &["trappedPiece"]),
    ("capturingDefender", &["capturingDefender"]),
    ("interference", &["interference"]),
    ("intermezzo", &["intermezzo"]),
    ("promotion", &["promotion", "underPromotion"]),
];

#[derive(clap::Args)]
pub struct Args {
    /// The folder with textbook.csv, puzzles.csv and puzzles-rare.csv
    data: PathBuf,
    /// The textbook's grades to take
    #[arg(long, value_delimiter = ',', default_value = "1,2")]
    stars: Vec<u8>,
    /// Puzzles for each motif
    #[arg(long, default_value_t = 30)]
    puzzles: usize,
    /// Leave out so many puzzles of each motif at the start
    #[arg(long, default_value_t = 0)]
    skip: usize,
    /// Keep this run's comments, for `diff-themes`
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

#[derive(Deserialize)]
struct TextbookRow {
    theme: String,
    stars: u8,
    fen: String,
    solution: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct PuzzleRow {
    #[serde(rename = "FEN")]
    fen: String,
    moves: String,
    themes: String,
}

/// One position, and what was said of its move.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Outcome {
    theme: String,
    fen: String,
    /// The first is the move that is annotated.
    moves: String,
    comment: Option<String>,
    is_named: bool,
}

fn rows<T: serde::de::DeserializeOwned>(path: PathBuf) -> Result<Vec<T>> {
    let reader = csv::Reader::from_path(&path).with_context(|| path.display().to_string())?;
    Ok(reader.into_deserialize().collect::<Result<_, _>>()?)
}

fn positions(args: &Args) -> Result<Vec<Outcome>> {
    let mut positions = Vec::new();
    for row in rows::<TextbookRow>(args.data.join("textbook.csv"))? {
        if args.stars.contains(&row.stars) && TEXTBOOK.iter().any(|(it, _)| *it == row.theme) {
            let TextbookRow { theme, fen, solution, .. } = row;
            positions.push(Outcome { theme, fen, moves: solution, ..Outcome::default() });
        }
    }
    let mut puzzles = rows::<PuzzleRow>(args.data.join("puzzles.csv"))?;
    puzzles.extend(rows(args.data.join("puzzles-rare.csv"))?);
    for (theme, _) in PUZZLES {
        let has = |row: &PuzzleRow, wanted: &str| row.themes.split(' ').any(|it| it == wanted);
        let tagged = puzzles.iter().filter(|row| has(row, theme) && !has(row, "mate"));
        positions.extend(tagged.skip(args.skip).take(args.puzzles).map(|row| Outcome {
            theme: theme.to_owned(),
            fen: row.fen.clone(),
            moves: row.moves.clone(),
            ..Outcome::default()
        }));
    }
    Ok(positions)
}

/// Annotates the position's first move as a game of one move.
fn annotated(position: &Outcome, annotator: &Annotator) -> Result<Outcome> {
    let start = notation::position(&position.fen)?;
    let first = position.moves.split(' ').next().unwrap_or_default();
    let line = Line::read(start.clone(), None, first)?;
    let game = Game::new(Tags::default(), start, Variation::of(line.start(), line.moves()));
    let reviewed = annotator.annotate(game)?.review.moves.swap_remove(0);
    let named = reviewed.remark.as_ref().map(Remark::motifs).unwrap_or_default();
    let wanted = TEXTBOOK.iter().chain(&PUZZLES).find(|(theme, _)| *theme == position.theme);
    Ok(Outcome {
        comment: annotator.wording().comment(&reviewed, WhyNot::Brief),
        is_named: wanted.is_some_and(|(_, motifs)| motifs.iter().any(|it| named.contains(it))),
        ..position.clone()
    })
}

pub fn run(args: &Args) -> Result<()> {
    let mut config = Config::default();
    config.cache.folder = Some(store("searches")?);
    let annotator = Annotator::new(config)?;
    let outcomes = in_parallel(&positions(args)?, |position| annotated(position, &annotator))?;
    let row = |label: &str, themes: &[(&str, &[&str])]| {
        let is_in = |it: &&Outcome| themes.iter().any(|(theme, _)| *theme == it.theme);
        let all: Vec<_> = outcomes.iter().filter(is_in).collect();
        let share = |test: fn(&Outcome) -> bool| {
            percent(all.iter().filter(|it| test(it)).count(), all.len())
        };
        let (named, told) = (share(|it| it.is_named), share(|it| it.comment.is_some()));
        println!("| {label} | {} | {named} | {told} |", all.len());
    };
    println!("| positions | count | theme named | any comment |\n|---|--:|--:|--:|");
    for (label, themes) in [("textbook key moves", &TEXTBOOK[..]), ("puzzle blunders", &PUZZLES)] {
        row(label, themes);
        themes.iter().for_each(|theme| row(theme.0, &[*theme]));
    }
    let save = |path| Ok(std::fs::write(path, serde_json::to_vec(&outcomes)?)?);
    args.save.as_ref().map_or(Ok(()), save)
}

/// The comments that differ between two saved runs, those that gained or lost the theme first.
pub fn diff(before: &Path, after: &Path) -> Result<()> {
    let read = |path: &Path| -> Result<BTreeMap<_, _>> {
        let json = std::fs::read(path).with_context(|| path.display().to_string())?;
        let outcomes: Vec<Outcome> = serde_json::from_slice(&json)?;
        Ok(outcomes.into_iter().map(|it| ((it.theme.clone(), it.fen.clone()), it)).collect())
    };
    let (before, after) = (read(before)?, read(after)?);
    let pairs = before.iter().filter_map(|(key, old)| Some((old, after.get(key)?)));
    let mut changed: Vec<_> = pairs.filter(|(old, new)| old.comment != new.comment).collect();
    changed.sort_by_key(|(old, new)| (old.is_named == new.is_named, new.is_named));
    for (old, new) in &changed {
        let change = match (old.is_named, new.is_named) {
            (true, false) => "lost",
            (false, true) => "gained",
            _ => "reworded",
        };
        let [old_text, new_text] = [old, new].map(|it| it.comment.as_deref().unwrap_or("nothing"));
        println!(
            "{change} {}: {} {}\n  - {old_text}\n  + {new_text}",
            new.theme, new.fen, new.moves
        );
    }
    println!("{} comments differ", changed.len());
    Ok(())
}
