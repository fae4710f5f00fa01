//! Playing a move or a pass, and the rules that draw a game.

use shakmaty::{Chess, EnPassantMode, Move, Position, PositionError};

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

/// As [`passed`], for a null move in a game, which has a number like any other.
pub(crate) fn after_null_move(position: &Chess) -> Option<Chess> {
    let mut setup = passed(position)?.to_setup(EnPassantMode::Legal);
    setup.fullmoves = setup.fullmoves.saturating_add(u32::from(setup.turn.is_white()));
    setup.position(position.castles().mode()).or_else(PositionError::ignore_too_much_material).ok()
}

/// A rule by which a game is drawn, or can be claimed to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DrawRule {
    /// The same position has stood on the board three times.
    Repetition,
    /// Each side has made fifty moves with no capture and no pawn move.
    FiftyMoves,
    /// The side to move has no legal move, and is not in check.
    Stalemate,
    /// Neither side has the men to mate with.
    NoMaterial,
}
