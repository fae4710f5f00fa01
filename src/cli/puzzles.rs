//! `kibitzer puzzles`.

use anyhow::Result;
use kibitzer::config::Config;
use kibitzer::pgn::Cleaned;
use kibitzer::report;

use super::flags::{EngineFlags, report_cache};
use super::games::{GameFlags, Games, Item, workers};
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
    let (games, player) = (Games::of(&args.games, &config)?, args.games.reading.player.as_deref());
    let mut output = Output::open(args.games.output.as_deref())?;
    games.refuse_to_overwrite(output.target())?;
    let annotator = args.engine.annotator(config, player)?;
    let (shared, name) = (annotator.clone(), player.map(str::to_owned));
    let work = move |cleaned: &Cleaned| {
        let game = cleaned.game()?;
        let side = name.as_ref().map(|name| game.tags.side_of(name));
        if side == Some(None) {
            return Ok(Vec::new());
        }
        let review = shared.annotate(game)?.review;
        let exercises = shared.reviewer().problems(&review, side.flatten())?;
        Ok(exercises
            .iter()
            .map(|exercise| report::puzzles::of(&review, exercise, shared.wording()).to_string())
            .collect::<Vec<_>>())
    };
    let mut count = 0;
    let tally = games.run(workers(&annotator), "left out", player, work, |item| match item {
        Item::Done(exercises) => {
            count += exercises.len();
            output.write(exercises.concat())
        }
        _ => Ok(()),
    })?;
    report_cache(annotator.reviewer());
    if count == 0 {
        console::say("no missed tactic or defence with a single solution was found");
    }
    let worth = Worth::of_report(count > 0, &output);
    Ok(output.finish(worth)?.or_partly(tally.failed > 0))
}
