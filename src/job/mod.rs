//! Whole jobs, as the command does them: annotating, reviewing, stripping and setting puzzles for a
//! stream of games, explaining a move, and checking cases.

mod annotator;
mod batch;
mod check;
mod error;
mod excerpt;
mod explain;
mod games;
mod homework;
mod tally;

pub use annotator::{Annotated, Annotator};
pub use batch::strip_all;
pub use check::{CaseOutcome, Checker};
pub use error::Error;
pub use excerpt::Excerpt;
pub use explain::{Explained, Explainer, Topic};
pub use games::{Event, Games};
pub use homework::Homework;
pub use tally::Tally;

#[cfg(feature = "browser")]
pub(crate) use {
    batch::{REPORTED, REWRITTEN, printed, rewritten},
    excerpt::Item,
};

pub use crate::parallel::{Crashed, Feed, in_order};
