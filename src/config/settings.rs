//! The typed form of `config/default.yaml`, which says what each key means.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::{Deserialize, Deserializer};

use crate::board::WinChance;
use crate::input::Accounts;

/// Every setting. Start from [`Config::default`] or [`Config::load`], and change the fields that you need.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Config {
    /// Of comments and reports.
    pub language: Language,
    /// Which engine runs, and how.
    pub engine: EngineSettings,
    /// Engines to run at once. `None` is one for each core.
    pub jobs: Option<usize>,
    /// Which of `efforts` is used, unless `nodes` is set.
    pub effort: Effort,
    /// The same budget for every position, instead of an effort.
    pub nodes: Option<u64>,
    /// What each effort spends.
    pub efforts: Efforts,
    /// What earns a move a mark or a comment.
    pub thresholds: Thresholds,
    /// How much a comment says, and to whom.
    pub comments: Comments,
    /// Whether the owner's side lines are checked as the game is.
    #[serde(default)]
    pub variations: bool,
    /// A folder of Syzygy tables.
    #[serde(default)]
    pub tablebases: Option<PathBuf>,
    /// The networks that tell what a player would find.
    #[serde(default)]
    pub human: HumanSettings,
    /// Switches by name, such as `kingHunt: false`. A motif that is not listed is on.
    pub motifs: BTreeMap<String, bool>,
    /// Whether and where searches are kept between runs.
    pub cache: CacheSettings,
    /// The most that one game of the input may hold.
    pub limits: Limits,
    /// How Lichess and chess.com are reached.
    pub accounts: Accounts,
    pub(crate) phrases: serde_yaml::Value,
    /// The user's file, for errors that only the wording can find.
    #[serde(skip)]
    pub(crate) source: Option<super::Source>,
}

/// The `human` section of the config.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct HumanSettings {
    /// With `false`, no network is used, wherever it is.
    pub enabled: bool,
    /// Of Maia's networks. `None` is the one that they were downloaded to, if they were.
    pub folder: Option<PathBuf>,
    /// What the networks' names are appended to, to download them.
    pub url: String,
}

impl Default for HumanSettings {
    fn default() -> HumanSettings {
        Config::default().human
    }
}

/// The language of comments and reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Language {
    /// English
    En,
    /// German
    De,
    /// Spanish
    Es,
}

/// The `engine` section of the config.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct EngineSettings {
    /// A UCI engine, or `builtin`. `None` is a Stockfish if one is found, else the built-in engine.
    pub path: Option<PathBuf>,
    /// Where to look for an engine after `PATH`.
    pub search_folders: Vec<PathBuf>,
    /// The size of each engine's hash table.
    pub hash_megabytes: u32,
    /// How long an engine may stay silent. A search gets a second more for each 50,000 nodes.
    pub timeout_seconds: u64,
    /// Multiplies the engine's centipawns, to bring them to Stockfish 15.1's. With 1.0, the scale is measured
    /// instead.
    pub score_scale: f64,
    /// The factor for the built-in engine, whose scale is never measured.
    pub builtin_score_scale: f64,
    /// UCI options by name. More than one thread makes results unrepeatable.
    pub options: BTreeMap<String, OptionValue>,
}

/// A UCI option's value, which YAML may give as text, a number, a switch or nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OptionValue(pub String);

impl<'de> Deserialize<'de> for OptionValue {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<OptionValue, D::Error> {
        use serde_yaml::Value;
        match Value::deserialize(deserializer)? {
            Value::Null => Ok(OptionValue(String::new())),
            Value::Bool(switch) => Ok(OptionValue(switch.to_string())),
            Value::Number(number) => Ok(OptionValue(number.to_string())),
            Value::String(text) if !text.contains(char::is_control) => Ok(OptionValue(text)),
            _ => {
                Err(serde::de::Error::custom("expected one line of text, a number, true or false"))
            }
        }
    }
}

/// How hard to search: one of the plans in [`Efforts`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Effort {
    /// The fewest nodes
    Fast,
    /// About four times the nodes of fast
    Normal,
    /// About ten times the nodes of normal
    Deep,
}

/// The plan behind each [`Effort`].
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Efforts {
    /// By default, passes stop at 11,000 nodes a half-move.
    pub fast: Plan,
    /// By default, at 46,500.
    pub normal: Plan,
    /// By default, at 440,000.
    pub deep: Plan,
}

/// How nodes are spent on a game.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Plan {
    /// The nodes that every position gets first.
    pub scan: u64,
    /// The deeper searches that follow the scan, in order.
    pub passes: Vec<Pass>,
    /// Nodes a half-move, over the whole game, at which the passes stop.
    pub limit: u64,
    /// For a first, small search of a second-best move.
    pub screen: u64,
    /// For the best defence to a tactic.
    pub confirm: u64,
    /// For each reply that a player would think of, and each threat.
    #[serde(default = "usual_branch")]
    pub branch: u64,
    /// For one more search of a blunder, or of a move far ahead of the rest, whose win is not proved.
    /// 0 for none.
    pub slow: u64,
}

fn usual_branch() -> u64 {
    Config::default().efforts.normal.branch
}

impl Plan {
    /// The same budget for every position.
    pub fn uniform(nodes: u64) -> Plan {
        Plan {
            scan: nodes,
            passes: Vec::new(),
            limit: nodes,
            screen: nodes.div_ceil(8),
            confirm: nodes,
            branch: nodes.div_ceil(4),
            // A small search cannot vouch for a slow win.
            slow: if nodes >= 100_000 { nodes } else { 0 },
        }
    }
}

/// A deeper search around the moves whose loss may lie in a range, the closest calls first.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Pass {
    /// For the position before such a move, and for the one after it.
    pub nodes: u64,
    /// The smallest loss, in points of win%.
    pub from: WinChance,
    /// The largest loss, in points of win%.
    pub to: WinChance,
}

/// What earns a move a mark or a comment, in points of win%.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Thresholds {
    /// The least loss for `?!`.
    pub inaccuracy: WinChance,
    /// The least loss for `?`.
    pub mistake: WinChance,
    /// The least loss for `??`.
    pub blunder: WinChance,
    /// How far ahead of every other move one must be for its tactic to be told.
    pub clearly_better: WinChance,
    /// How far ahead it must be for `!`.
    pub only_move: WinChance,
}

/// The `comments` section of the config.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Comments {
    /// How many rejected look-alikes a comment mentions.
    pub why_not: WhyNot,
    /// The length of the better line in half-moves, unless its tactic needs more.
    pub variation_plies: usize,
    /// `None` takes each player's from the game's Elo tags.
    #[serde(default)]
    pub level: Option<Level>,
    /// The rating that `human` speaks to. `None` is that of `level`, or else each player's Elo tag.
    #[serde(default)]
    pub rating: Option<u32>,
}

/// How much detail a player is helped by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// Loose pieces and the king, and no weak squares.
    Beginner,
    /// Every kind of reason.
    #[value(alias = "intermediate")]
    Club,
    /// Is not told that a capture takes a piece.
    #[value(alias = "expert")]
    Master,
}

impl Level {
    /// A player with no rating is taken for a club player.
    pub fn of_rating(rating: Option<u32>) -> Level {
        match rating {
            Some(1..1200) => Level::Beginner,
            Some(2200..) => Level::Master,
            _ => Level::Club,
        }
    }
}

/// How many rejected look-alikes a comment mentions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum WhyNot {
    /// Not one
    Off,
    /// At most one, where it is instructive
    Brief,
    /// Every one
    All,
}

/// The `cache` section of the config.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct CacheSettings {
    /// With `false`, no cache file is read or written.
    pub enabled: bool,
    /// `None` is `KIBITZER_CACHE_DIR`, else `kibitzer` in the user's cache folder.
    pub folder: Option<PathBuf>,
    /// Beyond this size the oldest searches are dropped.
    pub most_megabytes: u64,
}

/// The most that the input may hold. A game that is over a limit is rejected, and one with our notes gets
/// room for them.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Limits {
    /// The text of one game, in UTF-8.
    pub game_bytes: usize,
    /// The text of one comment.
    pub comment_bytes: usize,
    /// One tag pair, with its name and brackets.
    pub tag_bytes: usize,
    /// How deep variations may lie within each other.
    pub nesting: usize,
    /// Half-moves in the main line. No legal game has more than 17,697.
    pub plies: usize,
    /// What an archive may expand to before the next game starts. Beyond it, reading stops.
    pub expansion_bytes: usize,
}
