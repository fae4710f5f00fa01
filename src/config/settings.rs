//! The typed form of `config/default.yaml`, which says what each key means.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::{Deserialize, Deserializer};

use crate::board::WinChance;
use crate::input::Accounts;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Config {
    pub language: Language,
    pub engine: EngineSettings,
    pub jobs: Option<usize>,
    pub effort: Effort,
    pub nodes: Option<u64>,
    pub efforts: Efforts,
    pub thresholds: Thresholds,
    pub comments: Comments,
    /// A folder of Syzygy tables.
    #[serde(default)]
    pub tablebases: Option<PathBuf>,
    pub motifs: BTreeMap<String, bool>,
    pub cache: CacheSettings,
    pub limits: Limits,
    pub accounts: Accounts,
    pub(crate) phrases: serde_yaml::Value,
    /// The user's file, for errors that only the wording can find.
    #[serde(skip)]
    pub(crate) source: Option<super::Source>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Language {
    En,
    De,
    Es,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct EngineSettings {
    pub path: Option<PathBuf>,
    pub search_folders: Vec<PathBuf>,
    pub hash_megabytes: u32,
    pub timeout_seconds: u64,
    pub score_scale: f64,
    pub builtin_score_scale: f64,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Effort {
    Fast,
    Normal,
    Deep,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Efforts {
    pub fast: Plan,
    pub normal: Plan,
    pub deep: Plan,
}

/// How nodes are spent on a game.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Plan {
    pub scan: u64,
    pub passes: Vec<Pass>,
    pub limit: u64,
    pub screen: u64,
    pub confirm: u64,
    /// For each reply that a player would think of, and each threat.
    #[serde(default = "usual_branch")]
    pub branch: u64,
    /// For a blunder that loses nothing by force: the search for a slower loss. 0 for none.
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

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Pass {
    pub nodes: u64,
    pub from: WinChance,
    pub to: WinChance,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Thresholds {
    pub inaccuracy: WinChance,
    pub mistake: WinChance,
    pub blunder: WinChance,
    pub clearly_better: WinChance,
    pub only_move: WinChance,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Comments {
    pub why_not: WhyNot,
    pub variation_plies: usize,
    /// `None` takes each player's from the game's Elo tags.
    #[serde(default)]
    pub level: Option<Level>,
}

/// How much detail a player is helped by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// Loose pieces and the king, and no weak squares.
    Beginner,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum WhyNot {
    Off,
    Brief,
    All,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct CacheSettings {
    pub enabled: bool,
    pub folder: Option<PathBuf>,
    pub most_megabytes: u64,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Limits {
    pub game_bytes: usize,
    pub comment_bytes: usize,
    pub tag_bytes: usize,
    pub nesting: usize,
    pub plies: usize,
    pub expansion_bytes: usize,
}
