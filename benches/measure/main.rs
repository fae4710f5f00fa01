//! kibitzer's benchmarks. `docs/quality.md` and `docs/speed.md` say how to run them and what they showed.

mod advice;
mod audit;
mod calibrate;
mod claims;
mod corpus;
mod grades;
mod human;
mod outcomes;
mod peers;
mod points;
mod puzzles;
mod reference;
mod search;
mod speed;
mod themes;
mod tries;

use std::path::PathBuf;

use clap::{Parser, Subcommand};

#[derive(Parser)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Cargo passes this to every benchmark.
    #[arg(long, hide = true, global = true)]
    bench: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Motifs against Lichess's tags, then claims in games against a deep search
    Quality {
        #[command(flatten)]
        games: corpus::Sample,
        /// Keep this run's verdicts on the puzzles, for `diff`
        #[arg(long, value_name = "FILE")]
        save: Option<PathBuf>,
    },
    /// The puzzles whose verdicts differ between two saved runs
    Diff { before: PathBuf, after: PathBuf },
    /// How often the comment on a textbook combination or a puzzle names its theme
    Themes(themes::Args),
    /// How often the comment on a mistake has the point that an answer key gives
    Points(points::Args),
    /// The comments that differ between two saved runs of `themes` or `points`
    DiffComments { before: PathBuf, after: PathBuf },
    /// How many faults get a reason; and comments drawn at random, with their boards and a deep
    /// engine's lines, for a reader to grade
    Audit(audit::Args),
    /// Verdicts against a reference of a million nodes a position
    Search(search::Args),
    /// Recommended moves against a search of a million nodes
    Advice(corpus::Sample),
    /// "Try again" against a deep search
    Tries(corpus::Sample),
    /// The curve that puts an engine's scores on Stockfish 15.1's scale
    Calibrate(calibrate::Args),
    /// Maia's networks against what people played, and what they cost
    Human(human::Args),
    /// Cores, the cache, memory and `tag`, each beside its baseline
    Speed(speed::Args),
}

fn main() -> anyhow::Result<()> {
    kibitzer::engine::host_builtin_engine();
    match Cli::parse().command {
        Command::Quality { games, save } => {
            puzzles::run(&games.data, save.as_deref()).and_then(|()| claims::run(&games))
        }
        Command::Diff { before, after } => puzzles::diff(&before, &after),
        Command::Themes(args) => themes::run(&args),
        Command::Points(args) => points::run(&args),
        Command::DiffComments { before, after } => outcomes::diff(&before, &after),
        Command::Audit(args) => audit::run(&args),
        Command::Search(args) => search::run(&args),
        Command::Advice(sample) => advice::run(&sample),
        Command::Tries(sample) => tries::run(&sample),
        Command::Calibrate(args) => calibrate::run(&args),
        Command::Human(args) => human::run(&args),
        Command::Speed(args) => speed::run(&args),
    }
}
