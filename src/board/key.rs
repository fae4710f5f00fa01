//! Telling when two move orders have reached one position.

use shakmaty::zobrist::Zobrist64;
use shakmaty::{Chess, EnPassantMode, Position};

/// The men, the side to move and the rights, without the move's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct PositionKey(u64);

impl PositionKey {
    pub fn of(position: &Chess) -> PositionKey {
        PositionKey(position.zobrist_hash::<Zobrist64>(EnPassantMode::Legal).0)
    }
}
