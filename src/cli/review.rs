//! `kibitzer review`.

use std::path::{Path, PathBuf};

use anyhow::Result;
use jiff::civil::Date;
use kibitzer::Annotator;
use kibitzer::config::Config;
use kibitzer::report::{self, Style};

use super::flags::{CommentFlags, EngineFlags, date, report_cache};
use super::inputs::{GameFlags, Inputs};
use super::output::{Output, Worth};
use super::{Status, console};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    games: GameFlags,
    /// [default: by the extension of -o, else text]
    #[arg(long)]
    format: Option<Format>,
    /// Say where each of the player's games left the lines of this PGN or study
    #[arg(long, value_name = "FILE", requires = "player")]
    repertoire: Option<PathBuf>,
    /// Set the player's games before this day against those from it on
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = date, requires = "player")]
    split: Option<Date>,
    #[command(flatten)]
    comments: CommentFlags,
    #[command(flatten)]
    engine: EngineFlags,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    Text,
    Md,
    Html,
    Json,
    /// HTML for paper: whole games, as a chess book sets them
    Book,
}

impl Format {
    fn of(path: &Path) -> Option<Format> {
        match path.extension()?.to_str()?.to_lowercase().as_str() {
            "md" | "markdown" => Some(Format::Md),
            "html" | "htm" => Some(Format::Html),
            "json" | "jsonl" | "ndjson" => Some(Format::Json),
            _ => None,
        }
    }
}

pub fn run(args: Args, mut config: Config) -> Result<Status> {
    args.comments.apply(&mut config);
    let (games, player) = (Inputs::of(&args.games, &config)?, args.games.reading.player.as_deref());
    let format =
        args.format.or(args.games.output.as_deref().and_then(Format::of)).unwrap_or(Format::Text);
    let format = match format {
        Format::Html => report::Format::Html,
        Format::Json => report::Format::Json,
        Format::Book => report::Format::Book,
        Format::Md => report::Format::Document(Style::Markdown),
        _ if args.games.output.is_none() && console::has_colour() => {
            report::Format::Document(Style::Coloured)
        }
        Format::Text => report::Format::Document(Style::Plain),
    };
    let mut output = Output::open(args.games.output.as_deref())?;
    games.refuse_to_overwrite(output.target())?;
    let open = |path: &PathBuf| {
        Inputs::open(std::slice::from_ref(path), &args.games.reading.whole(), None, &config)
    };
    let repertoire = args.repertoire.as_ref().map(open).transpose()?;
    let mut annotator =
        args.split.into_iter().fold(args.engine.annotator(config, player)?, Annotator::split_at);
    if let Some(lines) = repertoire {
        lines.refuse_to_overwrite(output.target())?;
        annotator = annotator.with_repertoire(lines.games())?;
    }
    let (tally, parts) =
        games.report(&mut output, |games, each| annotator.report_all(games, format, each))?;
    report_cache(annotator.reviewer());
    let worth = Worth::of_report(parts > 0, &output);
    // No report is written on no game, but the outputs of shards must all be there to be joined.
    let is_due =
        parts > 0 || args.games.shard.is_some() || output.target().is_some_and(Path::exists);
    let status = if is_due { output.finish(worth)? } else { Status::Done };
    Ok(status.or_partly(tally.failed > 0))
}
