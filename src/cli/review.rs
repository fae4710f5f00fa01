//! `kibitzer review`.

use std::path::Path;

use anyhow::Result;
use kibitzer::config::Config;
use kibitzer::report::{self, Style};

use super::flags::{EngineFlags, WhyNotFlag, report_cache};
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
    #[command(flatten)]
    why_not: WhyNotFlag,
    #[command(flatten)]
    engine: EngineFlags,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    Text,
    Md,
    Html,
    Json,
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
    args.why_not.apply(&mut config);
    let (games, player) = (Inputs::of(&args.games, &config)?, args.games.reading.player.as_deref());
    let format =
        args.format.or(args.games.output.as_deref().and_then(Format::of)).unwrap_or(Format::Text);
    let format = match format {
        Format::Html => report::Format::Html,
        Format::Json => report::Format::Json,
        Format::Md => report::Format::Document(Style::Markdown),
        _ if args.games.output.is_none() && console::has_colour() => {
            report::Format::Document(Style::Coloured)
        }
        Format::Text => report::Format::Document(Style::Plain),
    };
    let mut output = Output::open(args.games.output.as_deref())?;
    games.refuse_to_overwrite(output.target())?;
    let annotator = args.engine.annotator(config, player)?;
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
