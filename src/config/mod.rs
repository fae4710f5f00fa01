//! Settings. `config/default.yaml` lists them all, and a user's file needs only those that it changes.

mod checks;
mod load;
mod outline;
mod settings;
mod source;

pub use checks::{MOST_JOBS, MOST_NODES};
pub use load::DEFAULTS;
pub use settings::{
    CacheSettings, Comments, Config, Effort, Efforts, EngineSettings, HumanSettings, Language,
    Level, Limits, OptionValue, Pass, Plan, Thresholds, WhyNot,
};
pub(crate) use source::key_text;
pub use source::{Source, YamlError};

pub use crate::input::Accounts;
