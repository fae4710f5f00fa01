//! The flags that several commands share.

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::builder::RangedU64ValueParser;
use jiff::civil::Date;
use kibitzer::Annotator;
use kibitzer::config::{Config, Effort, Language, Level, MOST_JOBS, MOST_NODES, Source, WhyNot};
use kibitzer::engine::Program;
use kibitzer::input::{Encoding, Selection};
use kibitzer::review::Reviewer;
use kibitzer::wording::Wording;

use super::console;
use super::period::Period;

const LATEST_OF_AN_ACCOUNT: usize = 10;
const INSTALL_STOCKFISH: &str = if cfg!(windows) {
    "winget install Stockfish.Stockfish"
} else if cfg!(target_os = "macos") {
    "brew install stockfish"
} else {
    "apt install stockfish"
};

#[derive(clap::Args)]
#[command(next_help_heading = "Settings")]
pub struct Global {
    /// A YAML file that overrides settings and phrases [default: kibitzer/config.yaml in your config folder]
    #[arg(long, global = true, value_name = "FILE")]
    config: Option<PathBuf>,
    /// The language of comments and reports
    #[arg(long, global = true)]
    lang: Option<Language>,
}

impl Global {
    pub fn config(&self) -> Result<Config> {
        let mut config = match self.config.clone().or_else(Config::usual_file) {
            Some(path) => {
                let config = Config::load(read_yaml(&path)?)?;
                // A fault in the phrases is reported even by a command that would not use them.
                let mut probe = config.clone();
                probe.language = self.lang.unwrap_or(config.language);
                Wording::new(&probe)?;
                config
            }
            None => Config::default(),
        };
        config.language = self.lang.unwrap_or(config.language);
        Ok(config)
    }
}

/// A config or a case file.
pub fn read_yaml(path: &Path) -> Result<Source> {
    let source = Source::read(path)?;
    console::guessed(&source.name, source.code_page, "save it as UTF-8")
        .inspect(|it| console::say(it));
    Ok(source)
}

#[derive(clap::Args)]
pub struct EncodingFlag {
    /// The encoding of text that is not UTF-8, such as windows-1251 or gbk [default: a guess]
    #[arg(long, value_name = "NAME", value_parser = encoding)]
    pub encoding: Option<&'static Encoding>,
}

fn encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(label.as_bytes()).ok_or(
        "expected a name such as windows-1250, windows-1251, latin1, koi8-r, gbk, big5 or shift_jis",
    )
}

#[derive(clap::Args)]
pub struct Jobs {
    /// How many to run at once [default: one for each core]
    #[arg(long, short, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..=MOST_JOBS as u64))]
    jobs: Option<usize>,
}

impl Jobs {
    pub fn apply(&self, config: &mut Config) {
        config.jobs = self.jobs.or(config.jobs);
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Engine")]
pub struct EngineFlags {
    /// A UCI engine, or "builtin" [default: Stockfish if it is installed, else builtin]
    #[arg(long, value_name = "PATH|builtin", value_hint = clap::ValueHint::FilePath)]
    engine: Option<PathBuf>,
    /// How hard to search [default: normal]
    #[arg(long, conflicts_with = "nodes")]
    effort: Option<Effort>,
    /// The same budget for every position, instead of an effort
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<u64>::new().range(1..=MOST_NODES))]
    nodes: Option<u64>,
    #[command(flatten)]
    jobs: Jobs,
    /// Neither read nor write the cache of searches
    #[arg(long)]
    no_cache: bool,
    /// A folder of Syzygy tablebases, for exact marks and words in the endings that it has
    #[arg(long, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    tablebases: Option<PathBuf>,
    /// A folder of Maia's networks, which tell what a player would find [default: those of `download maia`]
    #[arg(long, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    human: Option<PathBuf>,
    /// Use no such networks
    #[arg(long)]
    pub no_human: bool,
    /// The detail that suits the player: beginner, club, master, or a rating [default: by the Elo tags]
    #[arg(long, value_parser = level, help_heading = "Options")]
    level: Option<(Level, Option<u32>)>,
}

fn level(text: &str) -> Result<(Level, Option<u32>), String> {
    let by_name = |_| clap::ValueEnum::from_str(text, true).map(|level| (level, None));
    let level =
        text.parse().map(|rating| (Level::of_rating(Some(rating)), Some(rating))).or_else(by_name);
    level.map_err(|_| "expected beginner, club, master, or a rating".to_owned())
}

impl EngineFlags {
    pub fn reviewer(&self, mut config: Config) -> Result<Reviewer> {
        config.engine.path = self.engine.clone().or(config.engine.path);
        config.nodes = self.nodes.or(config.nodes.filter(|_| self.effort.is_none()));
        config.effort = self.effort.unwrap_or(config.effort);
        config.cache.enabled &= !self.no_cache;
        config.tablebases = self.tablebases.clone().or(config.tablebases);
        if let Some((level, rating)) = self.level {
            (config.comments.level, config.comments.rating) = (Some(level), rating);
        }
        config.human.folder = self.human.clone().or(config.human.folder);
        config.human.enabled = (config.human.enabled || self.human.is_some()) && !self.no_human;
        self.jobs.apply(&mut config);
        let program = Program::locate(&config.engine)?;
        if program.is_fallback() {
            console::say(&format!(
                "no Stockfish found, so the built-in engine is used. It misses about one blunder in ten, faults more good \
                 moves and finds fewer tactics. Stockfish would be stronger: get it with `{INSTALL_STOCKFISH}` or from \
                 stockfishchess.org/download. --engine builtin silences this"
            ));
        }
        Ok(Reviewer::with_engine(program, config).checked()?)
    }

    pub fn annotator(&self, config: Config, player: Option<&str>) -> Result<Annotator> {
        let wording = Wording::new(&config)?;
        let annotator = Annotator::from_parts(self.reviewer(config)?, wording);
        Ok(player.into_iter().fold(annotator, Annotator::for_player))
    }
}

/// Says what went wrong with the cache or a tablebase, if anything did.
pub fn report_cache(reviewer: &Reviewer) {
    reviewer.troubles().iter().for_each(|trouble| console::say(trouble));
}

#[derive(clap::Args)]
pub struct CommentFlags {
    /// How many rejected look-alikes to mention in a comment [default: brief]
    #[arg(long)]
    why_not: Option<WhyNot>,
    /// Check the side lines that the games already have, too
    #[arg(long)]
    variations: bool,
}

impl CommentFlags {
    pub fn apply(&self, config: &mut Config) {
        config.comments.why_not = self.why_not.unwrap_or(config.comments.why_not);
        config.variations |= self.variations;
    }
}

#[derive(clap::Args)]
pub struct InputFlags {
    /// Whose moves to comment on; also whose archives hold a chess.com game URL
    #[arg(long, value_name = "NAME")]
    pub player: Option<String>,
    /// Take only the latest N games [default: 10 of an account, all of a file]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..=10_000_000))]
    last: Option<usize>,
    /// Take only games from this day on (UTC)
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = date)]
    since: Option<Date>,
    /// Take only games up to and including this day (UTC)
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = date)]
    until: Option<Date>,
    #[command(flatten)]
    pub text: EncodingFlag,
}

/// PGN writes its dates with dots.
pub fn date(text: &str) -> Result<Date, String> {
    text.replace(['.', '/'], "-")
        .parse()
        .map_err(|_| "expected a date such as 2024-03-31".to_owned())
}

impl InputFlags {
    /// For a second input, all of which is wanted.
    pub fn whole(&self) -> InputFlags {
        let text = EncodingFlag { encoding: self.text.encoding };
        InputFlags { player: None, last: None, since: None, until: None, text }
    }

    pub fn period(&self) -> Period {
        Period {
            since: self.since,
            until: self.until,
            last: self.last,
            player: self.player.clone(),
            first: None,
        }
    }

    pub fn selection(&self, config: &Config) -> Selection {
        let selection = Selection {
            last: self.last.unwrap_or(LATEST_OF_AN_ACCOUNT),
            since: self.since,
            player: self.player.clone(),
            ..no_accounts(config)
        };
        self.until.into_iter().fold(selection, Selection::until)
    }
}

/// For inputs that are not games.
pub fn no_accounts(config: &Config) -> Selection {
    Selection {
        settings: config.accounts.clone(),
        last: 1,
        since: None,
        player: None,
        notify: console::say,
    }
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Text,
    Json,
}
