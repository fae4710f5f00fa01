//! What a line must win to be the reason for a move.

use super::Part;
use crate::board::Pawns;

/// What a tree is measured against.
#[derive(Clone, Copy, Debug)]
pub struct Stakes {
    pub part: Part,
    /// What the move before took, which must be won back before anything is won.
    pub owed: Pawns,
    /// What is won with or without the move, and so explains nothing.
    pub anyway: Pawns,
    /// In centipawns: what the move is worth beside the other one, where the claim must explain that.
    pub swing: Option<i32>,
    /// The move changes the game, so it has an idea even where no gain can be proved.
    pub is_critical: bool,
}

impl Stakes {
    /// With nothing to compare the move with.
    pub fn none(part: Part) -> Stakes {
        Stakes { part, owed: Pawns::ZERO, anyway: Pawns::ZERO, swing: None, is_critical: false }
    }
}
