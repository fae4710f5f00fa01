//! Verdicts into sentences, from the phrases in `config/phrases/`.

mod answer;
mod cause;
mod comment;
mod gain;
mod game;
mod language;
mod phrases;
mod reach;
mod script;
mod story;
mod tactic;
mod template;

pub(crate) use answer::Setting;
pub(in crate::wording) use language::role_key;
pub use language::{Wording, capitalised};
pub use script::Script;
