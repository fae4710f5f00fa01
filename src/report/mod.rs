//! One printer for each format, all from the same review.

mod block;
mod diagram;
mod document;
pub mod explain;
pub mod explanation;
pub mod html;
pub mod json;
pub mod labels;
mod markdown;
pub(crate) mod paper;
pub mod pgn;
mod player;
mod point;
mod printer;
mod proof;
pub mod puzzles;
mod reply;
mod shapes;
mod summary;
mod terminal;

pub use document::{Document, Style};
#[cfg(feature = "browser")]
pub(crate) use player::Identity;
pub use player::PlayerRecord;
pub(crate) use player::{Absent, Comparisons, PlayedGame, Repertoire};
pub use printer::{Format, Report};
pub use reply::Reply;
pub use summary::summary;
pub use terminal::plain;
