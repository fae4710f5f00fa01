//! The games that the benchmarks run on, and what they share.

use std::fs::File;
use std::path::PathBuf;

use anyhow::{Context, Result};
use kibitzer::config::{Config, Source};
use kibitzer::pgn::{Cleaner, Game, GameBuilder};
use kibitzer::review::{GameReview, Reviewer};
use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;
use rayon::prelude::*;

/// A run of the games in one file of the data folder.
#[derive(clap::Args)]
pub struct Sample {
    /// The folder with games-with-evals.pgn, puzzles.csv and puzzles-rare.csv
    pub data: PathBuf,
    #[arg(long, default_value = "games-with-evals.pgn")]
    file: PathBuf,
    #[arg(long, default_value_t = 60)]
    pub games: usize,
    /// Leave out so many games at the start
    #[arg(long, default_value_t = 0)]
    pub skip: usize,
    /// Only games of at least so many half-moves
    #[arg(long, default_value_t = 40)]
    shortest: usize,
    /// And of at most so many
    #[arg(long, default_value_t = 90)]
    longest: usize,
    /// Settings to try instead of the defaults
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
}

impl Sample {
    pub fn load(&self) -> Result<Vec<Game>> {
        let path = self.data.join(&self.file);
        let mut reader = pgn_reader::Reader::new(Cleaner::new(
            File::open(&path).with_context(|| path.display().to_string())?,
        ));
        let mut games = Vec::new();
        while games.len() < self.skip + self.games
            && let Some(game) = reader.read_game(&mut GameBuilder)?
        {
            games
                .extend(Some(game?).filter(|game| {
                    (self.shortest..=self.longest).contains(&game.main.nodes.len())
                }));
        }
        Ok(games.split_off(self.skip.min(games.len())))
    }

    /// With a cache of the benchmarks' own.
    pub fn config(&self) -> Result<Config> {
        let mut config = self
            .config
            .as_deref()
            .map_or(Ok(Config::default()), |path| Config::load(Source::read(path)?))?;
        config.cache.folder = Some(store("searches")?);
        Ok(config)
    }

    pub fn reviews(&self, reviewer: &Reviewer) -> Result<Vec<GameReview>> {
        in_parallel(&self.load()?, |game| Ok(reviewer.review(game.clone(), |_| true)?))
    }
}

/// A folder outside the repository, for what is slow to compute.
pub fn store(name: &str) -> Result<PathBuf> {
    let folder = dirs::cache_dir().context("no cache folder")?.join("kibitzer-bench").join(name);
    std::fs::create_dir_all(&folder)?;
    Ok(folder)
}

/// The last part of the game's URL.
pub fn id(game: &Game) -> String {
    let site = game.tags.get("Site").unwrap_or_default();
    site.rsplit('/').next().unwrap_or_default().replace(|c: char| !c.is_ascii_alphanumeric(), "")
}

pub fn in_parallel<T: Sync, U: Send>(
    items: &[T],
    work: impl Fn(&T) -> Result<U> + Sync,
) -> Result<Vec<U>> {
    let threads =
        rayon::ThreadPoolBuilder::new().num_threads(Config::default().jobs() + 1).build()?;
    threads.install(|| items.par_iter().with_max_len(1).map(&work).collect())
}

/// User and system time. A child counts once it has ended.
pub fn cpu_seconds(who: UsageWho) -> f64 {
    getrusage(who).map_or(0.0, |usage| {
        (usage.user_time() + usage.system_time()).num_microseconds() as f64 / 1e6
    })
}

pub fn percent(part: usize, whole: usize) -> String {
    if whole == 0 { "-".to_owned() } else { format!("{:.1}%", 100.0 * part as f64 / whole as f64) }
}
