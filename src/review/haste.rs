//! What the clock says of a blunder.

use std::time::Duration;

use crate::pgn::{Tags, commands};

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
        let (base, increment) = time_control(&game.tags)?;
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

/// `180+2`, or the first period of a longer control.
fn time_control(tags: &Tags) -> Option<(Duration, Duration)> {
    let period = tags.get("TimeControl")?.split(':').next()?.rsplit('/').next()?;
    let (base, increment) = period.split_once('+').unwrap_or((period, "0"));
    let seconds =
        |text: &str| text.trim().parse::<u32>().ok().map(|it| Duration::from_secs(it.into()));
    seconds(base).zip(seconds(increment))
}
