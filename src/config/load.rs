//! The compiled-in defaults, with a user's file laid over them.

use std::sync::LazyLock;

use serde_yaml::Value;

use super::{Config, Effort, Limits, Plan, Source, YamlError, checks};
use crate::motif::Motifs;

/// The text of `config/default.yaml`.
pub const DEFAULTS: &str = include_str!("../../config/default.yaml");

/// With a switch for each built-in motif.
static DEFAULT_VALUE: LazyLock<Value> = LazyLock::new(|| {
    let mut value: Value = serde_yaml::from_str(DEFAULTS).expect("the defaults are valid YAML");
    Motifs::default()
        .with_features()
        .iter()
        .for_each(|it| value["motifs"][it.name()] = true.into());
    value
});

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
    ///
    /// # Errors
    /// For an unknown key, or a value that does not fit, with its line.
    pub fn load(source: Source) -> Result<Config, YamlError> {
        Config::load_with_motifs(source, &Motifs::default())
    }

    /// As [`Config::load`], with a switch for each of your own motifs too.
    ///
    /// # Errors
    /// As [`Config::load`].
    pub fn load_with_motifs(source: Source, motifs: &Motifs) -> Result<Config, YamlError> {
        let mut merged = DEFAULT_VALUE.clone();
        overlay(&mut merged, source.value()?);
        let config: Config = serde_path_to_error::deserialize(merged).map_err(|error| {
            let path: Vec<_> =
                error.path().iter().map(|key| key.to_string().replace(['[', ']'], "")).collect();
            source.error_at(&path, error.inner())
        })?;
        let config = Config { source: Some(source), ..config };
        config.check(motifs).map(|()| config)
    }

    /// Checks settings that were changed in code as those of a file are. A review does so too.
    ///
    /// # Errors
    /// For a value out of range, or a switch that is neither a built-in motif's nor one of `motifs`.
    pub fn check(&self, motifs: &Motifs) -> Result<(), YamlError> {
        checks::ranges(self)
            .and_then(|()| checks::switches(self, motifs))
            .map_err(|it| self.fault(it))
    }

    /// For the time before the user's motifs are registered.
    pub(crate) fn check_ranges(&self) -> Result<(), YamlError> {
        checks::ranges(self).map_err(|it| self.fault(it))
    }

    fn fault(&self, (path, message): (String, String)) -> YamlError {
        match &self.source {
            Some(source) => source.error_at(&path.split('.').collect::<Vec<_>>(), message),
            None => YamlError {
                file: "the config".into(),
                line: None,
                message: format!("{path}: {message}"),
            },
        }
    }

    /// `kibitzer/config.yaml` in the user's config folder, if it is there.
    #[cfg(not(target_family = "wasm"))]
    pub fn usual_file() -> Option<std::path::PathBuf> {
        Some(dirs::config_dir()?.join("kibitzer").join("config.yaml")).filter(|path| path.exists())
    }

    /// The plan of the chosen effort; or, where `nodes` is set, that budget for every position.
    pub fn plan(&self) -> Plan {
        match (self.nodes, self.effort) {
            (Some(nodes), _) => Plan::uniform(nodes),
            (None, Effort::Fast) => self.efforts.fast.clone(),
            (None, Effort::Normal) => self.efforts.normal.clone(),
            (None, Effort::Deep) => self.efforts.deep.clone(),
        }
    }

    /// How many engines to run at once: the setting, else one for each core.
    pub fn jobs(&self) -> usize {
        self.jobs.unwrap_or_else(|| std::thread::available_parallelism().map_or(1, usize::from))
    }

    /// The built-in motifs that are switched on.
    pub fn motifs(&self) -> Motifs {
        self.switched_on(&Motifs::default())
    }

    /// Those of `motifs` that are switched on.
    pub fn switched_on(&self, motifs: &Motifs) -> Motifs {
        let mut motifs = motifs.clone();
        motifs.retain(|name| self.is_on(name));
        motifs
    }

    /// A motif is on unless the config switches it off.
    pub fn is_on(&self, motif: &str) -> bool {
        self.motifs.get(motif) != Some(&false)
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
