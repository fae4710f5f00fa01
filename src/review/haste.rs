//! What the clock says of a blunder.

use std::time::Duration;

use crate::pgn::commands;

/// What the clock says of a blunder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Haste {
    /// It took a second at most, with time to spare.
    Instant,
    /// There was only so much left.
    TimeTrouble(Duration),
}

impl Haste {
    /// Of the move at `index`.
    pub(super) fn of(game: &crate::pgn::Game, index: usize) -> Option<Haste> {
        let (base, increment) = game.tags.time_control()?;
        let clock = |index: usize| commands::clock(game.main.nodes.get(index)?);
        let (before, after) = clock(index.checked_sub(2)?).zip(clock(index))?;
        let spent = before.saturating_add(increment).checked_sub(after)?;
        let is_short =
            before <= (base / 20).clamp(Duration::from_secs(8), Duration::from_secs(120));
        match is_short {
            true => Some(Haste::TimeTrouble(before)),
            // In bullet a second is an ordinary think.
            false => (spent <= Duration::from_secs(1) && base >= Duration::from_secs(180))
                .then_some(Haste::Instant),
        }
    }
}
