//! `kibitzer strip`.

use anyhow::Result;
use kibitzer::config::Config;
use kibitzer::job::strip_all;

use super::flags::Jobs;
use super::inputs::{GameFlags, Inputs};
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
    let inputs = Inputs::of(&args.games, &config)?;
    rewrite::run(&args.games, inputs, |games, each| strip_all(games, config.jobs(), each))
}
