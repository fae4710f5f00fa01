//! Settings: the compiled-in defaults, with a user's file laid over them.

mod checks;
mod settings;
mod source;

use std::path::PathBuf;
use std::sync::LazyLock;

use serde_yaml::Value;

pub use settings::*;
pub(crate) use source::key_text;
pub use source::{Source, YamlError};

/// The text of `config/default.yaml`.
pub const DEFAULTS: &str = include_str!("../../config/default.yaml");

/// The most nodes that one search may be given.
pub const MOST_NODES: u64 = 100_000_000_000;

/// The most engines that may run at once.
pub const MOST_JOBS: usize = 1024;

static DEFAULT_VALUE: LazyLock<Value> =
    LazyLock::new(|| serde_yaml::from_str(DEFAULTS).expect("the defaults are valid YAML"));

impl Default for Config {
    fn default() -> Config {
        serde_yaml::from_value(DEFAULT_VALUE.clone()).expect("the defaults fit the settings")
    }
}

impl Default for Limits {
    fn default() -> Limits {
        static LIMITS: LazyLock<Limits> = LazyLock::new(|| Config::default().limits);
        *LIMITS
    }
}

impl Config {
    /// The defaults, with whatever `source` sets.
    ///
    /// ```
    /// use kibitzer::config::{Config, Source};
    ///
    /// let error = Config::load(Source::new("mine.yaml", "thresholds:\n  blundr: 20")).unwrap_err();
    /// assert!(error.to_string().starts_with("mine.yaml:2: thresholds.blundr: unknown"));
    /// ```
    pub fn load(source: Source) -> Result<Config, YamlError> {
        let mut merged = DEFAULT_VALUE.clone();
        overlay(&mut merged, source.value()?);
        let config: Config = serde_path_to_error::deserialize(merged).map_err(|error| {
            let path: Vec<_> =
                error.path().iter().map(|key| key.to_string().replace(['[', ']'], "")).collect();
            source.error_at(&path, error.inner())
        })?;
        if let Err((path, message)) = checks::run(&config) {
            return Err(source.error_at(&path.split('.').collect::<Vec<_>>(), message));
        }
        Ok(Config { source: Some(source), ..config })
    }

    /// `kibitzer/config.yaml` in the user's config folder, if it is there.
    pub fn usual_file() -> Option<PathBuf> {
        Some(dirs::config_dir()?.join("kibitzer").join("config.yaml")).filter(|path| path.exists())
    }

    pub fn plan(&self) -> Plan {
        match (self.nodes, self.effort) {
            (Some(nodes), _) => Plan::uniform(nodes),
            (None, Effort::Fast) => self.efforts.fast.clone(),
            (None, Effort::Normal) => self.efforts.normal.clone(),
            (None, Effort::Deep) => self.efforts.deep.clone(),
        }
    }

    pub fn jobs(&self) -> usize {
        self.jobs.unwrap_or_else(|| std::thread::available_parallelism().map_or(1, usize::from))
    }

    /// The built-in motifs that are switched on.
    pub fn motifs(&self) -> crate::motif::Motifs {
        let mut motifs = crate::motif::Motifs::default();
        motifs.retain(|name| self.motifs.get(name) != Some(&false));
        motifs
    }
}

/// Maps are merged key by key; anything else is replaced. An empty key changes nothing.
fn overlay(base: &mut Value, top: Value) {
    match (base, top) {
        (_, Value::Null) => {}
        (base @ Value::Number(_), Value::String(text)) => {
            *base = text.trim().parse().map_or(Value::String(text), Value::Number)
        }
        // Such as `Fast`: a setting's default shows that it takes a keyword.
        (Value::String(base), Value::String(text))
            if base.chars().all(|c| c.is_ascii_lowercase()) =>
        {
            *base = text.to_lowercase()
        }
        (Value::Mapping(base), Value::Mapping(top)) => {
            for (key, value) in top {
                overlay(base.entry(key).or_insert(Value::Null), value);
            }
        }
        (base, top) => *base = top,
    }
}
