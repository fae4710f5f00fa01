//! The names of the built-in motifs that other rules speak of.

/// The motif `hangingPiece`.
pub const HANGING_PIECE: &str = "hangingPiece";
/// The motif `mate`.
pub const MATE: &str = "mate";
/// The motif `promotion`.
pub const PROMOTION: &str = "promotion";

#[allow(deprecated)]
pub use crate::compat::names::{
    ACTIVE_KING, ADVANCED_PAWN, ATTRACTION, CLEARANCE, DEFLECTION, DESPERADO, DISCOVERED_ATTACK,
    DISCOVERED_CHECK, DISTRACTION, DOUBLE_ATTACK, DOUBLE_CHECK, FORK, INTERMEZZO, KING_HUNT,
    MATE_THREAT, OPPOSITION, OVERLOADING, PERPETUAL_CHECK, PIN, SACRIFICE, SIMPLIFICATION, SKEWER,
    STALEMATE, TIED_DEFENDER, UNDER_PROMOTION, ZUGZWANG,
};
