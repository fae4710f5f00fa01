//! Facts about positions and lines: exchange values, danger, forcing moves, material at rest.

mod change;
pub mod exchange;
pub mod geometry;
mod key;
mod known;
mod letters;
mod line;
mod loose;
mod material;
pub mod mating;
pub mod notation;
mod opening;
mod phase;
mod play;
pub(crate) mod reach;
pub mod replies;
mod score;
pub mod sequel;
pub mod spelling;
mod step;

pub(crate) use change::Change;
pub(crate) use key::PositionKey;
pub use known::{Known, holds_the_corner};
pub use line::{Line, LineError, Ply};
pub use loose::Looseness;
pub use material::{Haul, Man, Pawns};
pub use opening::Opening;
pub use phase::Phase;
pub(crate) use score::rounded;
pub use score::{Score, Standing, WinChance};
pub use step::Step;

pub(crate) use play::after_null_move;
pub use play::{DrawRule, after, passed};
