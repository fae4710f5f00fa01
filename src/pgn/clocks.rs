//! A game's clocks, and how much they can tell.

use std::time::Duration;

use super::{Game, commands};

const MINUTE: Duration = Duration::from_secs(60);
/// With so many seconds for a move the game is by correspondence. Its `[%clk]` is then no time left.
const DAILY: u64 = 12 * 3600;
/// A game this long that shows whole minutes has them from a scoresheet.
const SLOW: Duration = Duration::from_secs(30 * 60);
/// A clock rises by more than its increment at each time control, and a game has no more of those.
const MOST_BONUSES: usize = 4;

/// The first period of a `TimeControl`, with its base in a unit that is not known yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Control {
    base: u64,
    increment: u64,
    delay: u64,
}

impl Control {
    /// Reads `180+2`, `40/7200:1800`, `5400d5`, `G/90;d5`, `90 min + 30 sec` and the like.
    fn read(text: &str) -> Option<Control> {
        let text = text.to_lowercase().replace(' ', "");
        let first = text.split(':').next()?;
        let number = |text: &str| -> Option<u64> {
            let mut runs = text.split(|it: char| !it.is_ascii_digit());
            runs.find(|it| !it.is_empty())?.parse::<u32>().ok().map(u64::from)
        };
        let after = |signs: &[&str]| {
            signs.iter().find_map(|sign| {
                let rests = first.split(sign).skip(1);
                rests.filter(|it| it.starts_with(|it: char| it.is_ascii_digit())).find_map(number)
            })
        };
        // In `40/7200` the first number counts moves.
        let counted = first.split_once('/').filter(|(moves, _)| moves.parse::<u32>().is_ok());
        Some(Control {
            base: number(counted.map_or(first, |(_, rest)| rest))?,
            increment: after(&["+", "|", "inc", "inc/"]).unwrap_or(0),
            delay: after(&["delay", "d", ";d/"]).unwrap_or(0),
        })
    }

    /// The standard's unit is the second. People write minutes and hours, which the first reading gives away.
    fn base_for(self, first: Duration) -> Duration {
        let first = first.as_secs().saturating_sub(self.increment);
        let unit = [1, 60].into_iter().find(|unit| first <= 8 * self.base * unit);
        Duration::from_secs(self.base * unit.unwrap_or(3600))
    }
}

/// The clocks of a game's main line.
#[derive(Debug, Default)]
pub(crate) struct Clocks {
    /// The mover's, after each move.
    left: Vec<Option<Duration>>,
    /// The time at the start, where the tags give it.
    pub base: Option<Duration>,
    increment: Duration,
    /// How long a move may take before the clock runs.
    pub delay: Duration,
    /// They were written down to the minute.
    pub are_coarse: bool,
    /// They go up in a way that the tags do not explain, so a move's time cannot be worked out.
    are_erratic: bool,
}

impl Clocks {
    pub fn of(game: &Game) -> Clocks {
        let control = game.tags.get("TimeControl").and_then(Control::read);
        let mut left: Vec<_> = game.main.nodes.iter().map(commands::clock).collect();
        let first = left.iter().take_while(|it| it.is_none()).count();
        let Some(&Some(mut start)) = left.get(first) else { return Clocks::default() };
        if control.is_some_and(|it| it.base >= DAILY) || start.as_secs() >= DAILY {
            return Clocks::default();
        }
        // On a scoresheet `1:29` is an hour and 29 minutes.
        let is_short = commands::values(&game.main.nodes[first], "clk")[0].split(':').count() == 2;
        if is_short && control.is_some_and(|it| it.base_for(start) > start * 8) {
            left.iter_mut().flatten().for_each(|it| *it = it.saturating_mul(60));
            start *= 60;
        }
        let readings = || left.iter().flatten();
        let whole = readings().filter(|it| it.as_millis() % MINUTE.as_millis() == 0).count();
        let seconds = |of: fn(Control) -> u64| Duration::from_secs(control.map_or(0, of));
        let mut clocks = Clocks {
            base: control.map(|it| it.base_for(start)),
            increment: seconds(|it| it.increment),
            delay: seconds(|it| it.delay),
            are_coarse: 4 * whole >= 3 * readings().count()
                && (start >= SLOW || readings().any(|&it| it != start)),
            are_erratic: false,
            left,
        };
        let rises = |&index: &usize| {
            let around = clocks.before(index).zip(clocks.after(index));
            around.is_some() && clocks.spent(index).is_none()
        };
        clocks.are_erratic = (0..clocks.left.len()).filter(rises).count() > MOST_BONUSES;
        clocks
    }

    /// The mover's time left after the move at `index`.
    pub fn after(&self, index: usize) -> Option<Duration> {
        *self.left.get(index)?
    }

    pub fn before(&self, index: usize) -> Option<Duration> {
        self.after(index.checked_sub(2)?)
    }

    /// What the move took off the clock.
    pub fn spent(&self, index: usize) -> Option<Duration> {
        let (before, after) = self.before(index).zip(self.after(index))?;
        let rounding = if self.are_coarse { MINUTE } else { Duration::from_secs(1) };
        let had = before.saturating_add(self.increment);
        (!self.are_erratic && after <= had.saturating_add(rounding))
            .then(|| had.saturating_sub(after))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn time_controls_are_read_as_people_write_them() {
        for (text, first, [base, increment, delay]) in [
            ("180+2", 180, [180, 2, 0]),
            ("90+30", 5420, [5400, 30, 0]),
            ("90+30", 118, [90, 30, 0]),
            ("60", 75, [60, 0, 0]),
            ("5400d5", 5400, [5400, 0, 5]),
            ("G/90;d5", 5400, [5400, 0, 5]),
            ("G/25 inc5", 1504, [1500, 5, 0]),
            ("40/90, SD/30;+30", 5400, [5400, 30, 0]),
            ("90 min + 30 sec", 5400, [5400, 30, 0]),
            ("15|10", 900, [900, 10, 0]),
            ("2h", 7200, [7200, 0, 0]),
            ("40/7200:20/3600:900+30", 7190, [7200, 0, 0]),
        ] {
            let it = Control::read(text).unwrap();
            let read = [it.base_for(Duration::from_secs(first)).as_secs(), it.increment, it.delay];
            assert_eq!(read, [base, increment, delay], "{text}");
        }
        assert_eq!(["-", "?", ""].map(Control::read), [None; 3]);
    }
}
