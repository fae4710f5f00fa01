//! Opening names, from Lichess's list.

use serde::Serialize;
use shakmaty::{Chess, Position};

use crate::board::notation;

/// The longest named line ends before this move.
const LAST_BOOK_MOVE: u32 = 20;

/// A position that has a name in Lichess's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Opening {
    /// Its code in the Encyclopaedia of Chess Openings, from `A00` to `E99`.
    pub eco: &'static str,
    /// In English, with any variation after a colon.
    pub name: &'static str,
}

impl Opening {
    /// The name of exactly this position, however it was reached.
    pub fn of(position: &Chess) -> Option<Opening> {
        if position.fullmoves().get() > LAST_BOOK_MOVE || position.castles().mode().is_chess960() {
            return None;
        }
        let named =
            esca::openings::lookup(&esca::Position::from_fen(&notation::fen(position)).ok()?)?;
        Some(Opening { eco: named.eco, name: named.name })
    }
}
