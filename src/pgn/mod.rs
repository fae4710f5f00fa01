//! PGN: splitting and cleaning real-world text, the game tree, writing it back, and what is ours in it.

mod builder;
mod clean;
mod cleaner;
mod clocks;
pub mod commands;
mod error;
mod game;
pub(crate) mod glyph;
mod layout;
mod lexer;
mod movetext;
pub(crate) mod name;
pub mod ours;
#[cfg(feature = "browser")]
mod salvage;
mod split;
mod tags;
mod timestamp;
mod warning;
mod write;

pub use builder::{GameBuilder, Movetext};
pub use clean::Cleaned;
pub use cleaner::Cleaner;
pub(crate) use clocks::Clocks;
pub(crate) use game::advance;
pub use game::{Game, Node, Variation};
pub use split::{Piece, RawGame, Splitter};
pub use tags::Tags;
pub use timestamp::Timestamp;
pub use write::escaped_lines;

pub use error::{Cause, GameError};
