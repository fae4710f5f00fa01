//! `kibitzer annotate`.

use anyhow::Result;
use kibitzer::config::Config;

use super::flags::{CommentFlags, EngineFlags, report_cache};
use super::inputs::{GameFlags, Inputs};
use super::{Status, rewrite};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    games: GameFlags,
    #[command(flatten)]
    comments: CommentFlags,
    #[command(flatten)]
    engine: EngineFlags,
}

pub fn run(args: Args, mut config: Config) -> Result<Status> {
    args.comments.apply(&mut config);
    let (games, player) = (Inputs::of(&args.games, &config)?, args.games.reading.player.as_deref());
    let annotator = args.engine.annotator(config, player)?;
    let status =
        rewrite::run(&args.games, games, |games, each| annotator.annotate_all(games, each));
    report_cache(annotator.reviewer());
    status
}
