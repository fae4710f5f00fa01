//! `kibitzer puzzles`.

use anyhow::Result;
use kibitzer::config::Config;

use super::flags::{EngineFlags, report_cache};
use super::inputs::{GameFlags, Inputs};
use super::output::{Output, Worth};
use super::{Status, console};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    games: GameFlags,
    #[command(flatten)]
    engine: EngineFlags,
}

pub fn run(args: Args, config: Config) -> Result<Status> {
    let (games, player) = (Inputs::of(&args.games, &config)?, args.games.reading.player.as_deref());
    let mut output = Output::open(args.games.output.as_deref())?;
    games.refuse_to_overwrite(output.target())?;
    let annotator = args.engine.annotator(config, player)?;
    let (tally, count) =
        games.report(&mut output, |games, each| annotator.puzzles_all(games, each))?;
    report_cache(annotator.reviewer());
    if count == 0 {
        console::say("no missed tactic or defence with a single solution was found");
    }
    let worth = Worth::of_report(count > 0, &output);
    Ok(output.finish(worth)?.or_partly(tally.failed > 0))
}
