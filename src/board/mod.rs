//! Facts about positions and lines: exchange values, danger, forcing moves, material at rest.

mod change;
pub mod exchange;
pub mod geometry;
mod known;
mod letters;
mod line;
mod loose;
mod material;
pub mod mating;
pub mod notation;
mod phase;
pub mod replies;
mod score;
pub mod sequel;
pub mod spelling;
mod step;

pub(crate) use change::Change;
pub use known::{Known, holds_the_corner};
pub use line::{Line, LineError, Ply};
pub use loose::Looseness;
pub use material::{Haul, Man, Pawns};
pub use phase::Phase;
pub use score::{Score, WinChance};
pub use step::Step;

use shakmaty::{Chess, Move, Position};

/// The position after a legal move.
pub fn after(position: &Chess, legal: Move) -> Chess {
    let mut next = position.clone();
    next.play_unchecked(legal);
    next
}

/// The position if the side to move could pass; `None` when it is in check.
pub fn passed(position: &Chess) -> Option<Chess> {
    if position.is_check() {
        return None;
    }
    position.clone().swap_turn().ok()
}

/// A rule by which a game is drawn, or can be claimed to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DrawRule {
    Repetition,
    FiftyMoves,
    Stalemate,
    NoMaterial,
}
