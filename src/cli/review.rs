//! `kibitzer review`.

use std::path::Path;

use anyhow::Result;
use kibitzer::Annotator;
use kibitzer::config::Config;
use kibitzer::pgn::Cleaned;
use kibitzer::report::html::{self, GamePage};
use kibitzer::report::json::GameRecord;
use kibitzer::report::{PlayerRecord, Style, summary};
use kibitzer::review::GameReview;
use shakmaty::Color;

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

/// The page of a game. It needs searches of its own, for "try again".
fn page(
    annotator: &Annotator,
    review: &GameReview,
    view: Color,
) -> Result<GamePage, kibitzer::Error> {
    let reviewer = annotator.reviewer();
    let faults =
        review.key_moments().into_iter().filter(|&index| review.moves[index].judgment.is_some());
    let attempts: Result<Vec<_>, _> = faults
        .map(|index| reviewer.attempts(&review.moves[index]).map(|all| (index, all)))
        .collect();
    Ok(GamePage::new(review, &attempts?, view, &reviewer.motifs, annotator.wording()))
}

pub fn run(args: Args, mut config: Config) -> Result<Status> {
    args.why_not.apply(&mut config);
    let (games, player) = (Games::of(&args.games, &config)?, args.games.reading.player.as_deref());
    let format =
        args.format.or(args.games.output.as_deref().and_then(Format::of)).unwrap_or(Format::Text);
    let style = match format {
        Format::Md => Style::Markdown,
        _ if args.games.output.is_none() && console::has_colour() => Style::Coloured,
        _ => Style::Plain,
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
        let page = (format == Format::Html)
            .then(|| page(&shared, &review, side.flatten().unwrap_or(Color::White)))
            .transpose()?;
        Ok(Some((review, page)))
    };
    let mut record = player.filter(|_| format != Format::Json).map(PlayerRecord::new);
    let (mut index, mut number) = (html::Index::default(), 0);
    let tally = games.run(workers(&annotator), "left out", player, work, |item| {
        let Item::Done(Some((review, page))) = item else { return Ok(()) };
        number += 1;
        record.iter_mut().for_each(|record| record.add(&review, number, wording));
        match page {
            Some(page) if number == 1 => output.write(html::head(wording)? + &index.add(&page)),
            Some(page) => output.write(index.add(&page)),
            None if format == Format::Json => output
                .write(serde_json::to_string(&GameRecord::new(&review, wording, why_not))? + "\n"),
            None => output.write(summary(&review, number, wording, why_not).print(style)),
        }
    })?;
    let record = record.filter(|record| record.games() > 1);
    match (format, record) {
        (Format::Html, record) if number > 0 => {
            output.write(index.foot(record.as_ref(), wording))?
        }
        (_, Some(record)) => output.write(record.document(wording, style).print(style))?,
        _ => {}
    }
    report_cache(annotator.reviewer());
    let worth = Worth::of_report(number > 0, &output);
    // No report is written on no game, but the outputs of shards must all be there to be joined.
    let is_due =
        number > 0 || args.games.shard.is_some() || output.target().is_some_and(Path::exists);
    let status = if is_due { output.finish(worth)? } else { Status::Done };
    Ok(status.or_partly(tally.failed > 0))
}
