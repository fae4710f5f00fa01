//! `kibitzer review`.

use std::io::{BufRead, BufReader, Seek, Write};
use std::path::Path;

use anyhow::{Context, Result};
use kibitzer::config::Config;
use kibitzer::pgn::Cleaned;
use kibitzer::report::{self, Report, Style};

use super::flags::{EngineFlags, WhyNotFlag, report_cache};
use super::games::{GameFlags, Games, Item, workers};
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

/// Beyond so many bytes, the games that wait for the head of their report do so in a file.
const HELD_IN_MEMORY: usize = 16 << 20;

pub fn run(args: Args, mut config: Config) -> Result<Status> {
    args.why_not.apply(&mut config);
    let (games, player) = (Games::of(&args.games, &config)?, args.games.reading.player.as_deref());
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
    let (why_not, annotator) = (config.comments.why_not, args.engine.annotator(config, player)?);
    let (wording, shared, name) =
        (annotator.wording(), annotator.clone(), player.map(str::to_owned));
    let work = move |cleaned: &Cleaned| {
        let game = cleaned.game()?;
        let side = name.as_ref().map(|name| game.tags.side_of(name));
        if side == Some(None) {
            return Ok(None);
        }
        let review = shared.annotate(game)?.review;
        let drills = match format {
            report::Format::Html => shared.reviewer().drills(&review, side.flatten())?,
            _ => Vec::new(),
        };
        Ok(Some((review, drills)))
    };
    let mut report = Report::new(format, (wording, &annotator.reviewer().motifs), why_not, player);
    let mut held = tempfile::spooled_tempfile(HELD_IN_MEMORY);
    let tally = games.run(workers(&annotator), "left out", player, work, |item| {
        let Item::Done(Some((review, drills))) = item else { return Ok(()) };
        let part = report.add(&review, &drills);
        match (report.head_comes_last(), report.games()) {
            (true, _) => held.write_all(part.as_bytes()).context("cannot write a temporary file"),
            (false, 1) => output.write(report.head() + &part),
            (false, _) => output.write(part),
        }
    })?;
    if report.head_comes_last() {
        output.write(report.head())?;
        held.rewind()?;
        BufReader::new(held).lines().try_for_each(|line| output.write(line? + "\n"))?;
    }
    output.write(report.foot())?;
    let number = report.games();
    report_cache(annotator.reviewer());
    let worth = Worth::of_report(number > 0, &output);
    // No report is written on no game, but the outputs of shards must all be there to be joined.
    let is_due =
        number > 0 || args.games.shard.is_some() || output.target().is_some_and(Path::exists);
    let status = if is_due { output.finish(worth)? } else { Status::Done };
    Ok(status.or_partly(tally.failed > 0))
}
