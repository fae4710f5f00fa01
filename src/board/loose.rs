//! Why a man can be taken with a profit.

use shakmaty::{Board, Color, Square};

use super::{Step, exchange};

/// Why a man can be taken with a profit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Looseness {
    /// Nothing guards it, or a cheaper man takes it.
    Hanging,
    /// More men attack it than guard it.
    Outnumbered {
        /// The taker's men that bear on the square.
        attackers: usize,
        /// The other side's, with batteries and pinned men.
        guards: usize,
    },
    /// It has a guard that may not take back: one that is pinned, or has a check to answer.
    GuardHeld,
}

impl Looseness {
    /// Of the man that `capture` takes; `None` if the capture does not pay on its square.
    pub fn of(capture: Step) -> Option<Looseness> {
        let victim = capture.captured().filter(|_| capture.exchange_value().is_gain())?;
        let (board, us) = (capture.board_before(), capture.side());
        let guards = bearing_on(capture.board_after(), capture.to(), !us);
        let is_cheaper = capture.mover().value() < victim.value();
        let attackers = exchange::force_on(board, victim.square, us);
        Some(match guards {
            0 => Looseness::Hanging,
            _ if is_cheaper => Looseness::Hanging,
            _ if attackers > guards => Looseness::Outnumbered { attackers, guards },
            _ => Looseness::GuardHeld,
        })
    }
}

/// How many men seem to bear on `square`, batteries and pinned men included.
fn bearing_on(board: &Board, square: Square, side: Color) -> usize {
    let mut occupied = board.occupied();
    loop {
        let bearing = board.attacks_to(square, side, occupied) & occupied;
        if bearing.is_empty() {
            return (board.occupied() & !occupied).count();
        }
        occupied.discard(bearing);
    }
}
