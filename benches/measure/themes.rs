//! Whether the comment on a known combination names its theme, by the same path as `annotate`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use kibitzer::Annotator;
use kibitzer::board::{Line, notation};
use kibitzer::config::{Config, WhyNot};
use kibitzer::pgn::{Game, Tags, Variation};
use kibitzer::review::Remark;
use serde::Deserialize;

use crate::corpus::{in_parallel, percent, store};
use crate::outcomes::{self, Outcome};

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
    /// Keep this run's comments, for `diff-comments`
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
        passes: wanted.is_some_and(|(_, motifs)| motifs.iter().any(|it| named.contains(it))),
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
        let (named, told) = (share(|it| it.passes), share(|it| it.comment.is_some()));
        println!("| {label} | {} | {named} | {told} |", all.len());
    };
    println!("| positions | count | theme named | any comment |\n|---|--:|--:|--:|");
    for (label, themes) in [("textbook key moves", &TEXTBOOK[..]), ("puzzle blunders", &PUZZLES)] {
        row(label, themes);
        themes.iter().for_each(|theme| row(theme.0, &[*theme]));
    }
    outcomes::save(&outcomes, args.save.as_deref())
}
