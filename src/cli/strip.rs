//! `kibitzer strip`.

use anyhow::Result;
use kibitzer::config::Config;
use kibitzer::pgn::{GameError, ours};

use super::flags::Jobs;
use super::games::{GameFlags, Games};
use super::{Status, rewrite};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    games: GameFlags,
    #[command(flatten)]
    jobs: Jobs,
}

pub fn run(args: Args, mut config: Config) -> Result<Status> {
    args.jobs.apply(&mut config);
    rewrite::run(&args.games, Games::of(&args.games, &config)?, config.jobs(), None, |cleaned| {
        let mut game = cleaned.game()?;
        ours::strip(&mut game).map_err(GameError::from)?;
        Ok(game)
    })
}
