//! Flags into checked settings; one file for each command.

mod access;
mod acl;
mod annotate;
mod check;
mod console;
mod download;
mod explain;
mod files;
mod flags;
mod inputs;
mod labels;
mod manual;
mod motifs;
mod output;
mod period;
mod puzzles;
mod review;
mod rewrite;
mod shard;
mod status;
mod strip;
mod tag;

use std::io::ErrorKind;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

pub(crate) use status::Status;

/// An engine tells you that a move was bad; kibitzer says why.
#[derive(Parser)]
#[command(
    version,
    after_help = "Exit status: 0, all done; 1, a game was passed through or a case failed; 2, could not run."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    global: flags::Global,
}

#[derive(Subcommand)]
enum Command {
    /// Write games back with evaluations, marks, better lines and the tactics in words
    Annotate(annotate::Args),
    /// Report on games: accuracy, the moments that decided them, and a player's training plan
    Review(review::Args),
    /// Say which motifs one line holds, and why the others are only look-alikes
    Explain(explain::Args),
    /// Run case files and show expected against actual, or audit another tool's labels
    Check(check::Args),
    /// Judge each row of a Lichess puzzle CSV, without an engine, as one JSON line
    Tag(tag::Args),
    /// Remove what kibitzer added to games, and nothing else
    Strip(strip::Args),
    /// Write missed tactics and defences as PGN exercises
    Puzzles(puzzles::Args),
    /// List the motifs, or show one's rules and reasons
    Motifs(motifs::Args),
    /// Fetch what kibitzer can use and does not come with
    Download(download::Args),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the man page
    Man,
}

pub fn run() -> ExitCode {
    // The shells of Windows leave `*.pgn` to the program.
    let Cli { command, global } = Cli::parse_from(wild::args_os());
    let status = global.config().and_then(|config| match command {
        Command::Annotate(args) => annotate::run(args, config),
        Command::Review(args) => review::run(args, config),
        Command::Explain(args) => explain::run(args, config),
        Command::Check(args) => check::run(args, config),
        Command::Tag(args) => tag::run(args, config),
        Command::Strip(args) => strip::run(args, config),
        Command::Puzzles(args) => puzzles::run(args, config),
        Command::Motifs(args) => motifs::run(args, &config),
        Command::Download(args) => download::run(args, &config),
        Command::Completions { shell } => manual::completions(Cli::command(), shell),
        Command::Man => manual::man(Cli::command()),
    });
    let is_closed_pipe = |cause: &(dyn std::error::Error + 'static)| {
        cause
            .downcast_ref::<std::io::Error>()
            .is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
    };
    match status {
        Ok(Status::Done) => ExitCode::SUCCESS,
        Ok(Status::Partly) => ExitCode::from(1),
        Err(error) if error.chain().any(is_closed_pipe) => ExitCode::SUCCESS,
        Err(error) => {
            console::say(&format!("{error:#}"));
            ExitCode::from(2)
        }
    }
}
