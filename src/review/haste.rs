//! What the clock says of a blunder.

use std::time::Duration;

use crate::pgn::Clocks;

/// What the clock says of a blunder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Haste {
    /// It took a second at most, with time to spare.
    Instant,
    /// There was only so much left.
    TimeTrouble(Duration),
    /// It was made within this delay, before the clock began to run.
    WithinDelay(Duration),
}

impl Haste {
    /// Of the move at `index`.
    pub(super) fn of(clocks: &Clocks, index: usize) -> Option<Haste> {
        let (base, before) =
            clocks.base.zip(clocks.before(index)).filter(|_| !clocks.are_coarse)?;
        if before <= (base / 20).clamp(Duration::from_secs(8), Duration::from_secs(120)) {
            return Some(Haste::TimeTrouble(before));
        }
        // In bullet a second is an ordinary think.
        let spent = clocks.spent(index).filter(|_| base >= Duration::from_secs(180))?;
        match clocks.delay > Duration::from_secs(1) {
            true => spent.is_zero().then_some(Haste::WithinDelay(clocks.delay)),
            false => (spent + clocks.delay <= Duration::from_secs(1)).then_some(Haste::Instant),
        }
    }
}
