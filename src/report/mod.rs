//! One printer for each format, all from the same review.

mod diagram;
mod document;
pub mod explain;
pub mod explanation;
pub mod html;
pub mod json;
pub mod labels;
mod markdown;
mod patterns;
pub mod pgn;
mod player;
pub mod puzzles;
mod shapes;
mod summary;
mod terminal;

pub use document::{Document, Style};
pub use player::PlayerRecord;
pub use summary::summary;
pub use terminal::plain;
