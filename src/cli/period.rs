//! `--since` and `--last` on files. An account's service does its own selecting.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use jiff::civil::Date;
use kibitzer::pgn::Tags;

/// A year, a month and a day, or an hour, a minute and a second, as far as they are known.
type Parts = Vec<i16>;

/// When a game was played, and then its place in the input. A game with no date is the earliest.
type Rank = (Parts, Parts, usize);

fn known_parts(tags: &Tags, names: &[&str]) -> Parts {
    let parts = |text: &str| -> Parts {
        let parts = text.split(['.', '-', '/', ':', ' ']).take(3);
        parts.map_while(|part| part.parse().ok()).collect()
    };
    let mut values = names.iter().filter_map(|name| tags.get(name)).map(parts);
    values.find(|parts| !parts.is_empty()).unwrap_or_default()
}

fn rank(tags: &Tags, place: usize) -> Rank {
    let mut date = known_parts(tags, &["UTCDate", "Date"]);
    // A date that does not start with its year could be read in two ways.
    if date.first().is_some_and(|&year| year < 1000) {
        date.clear();
    }
    (date, known_parts(tags, &["UTCTime", "Time", "StartTime"]), place)
}

/// Which games of the files are wanted.
#[derive(Clone)]
pub struct Period {
    pub since: Option<Date>,
    pub last: Option<usize>,
    /// With `last`, only this player's games count.
    pub player: Option<String>,
    /// The earliest of the `last` games, once they are known.
    pub first: Option<Rank>,
}

/// What the period makes of a game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Taken,
    Outside,
    /// Left out, since it has no date to compare.
    Undated,
}

impl Period {
    pub fn selects(&self) -> bool {
        self.since.is_some() || self.last.is_some()
    }

    /// The game can be one of the `last`.
    fn counts(&self, tags: &Tags) -> bool {
        self.player.as_ref().is_none_or(|name| tags.side_of(name).is_some())
    }

    /// A date that is partly unknown is taken unless its known parts are too early.
    pub fn choice(&self, tags: &Tags, place: usize) -> Choice {
        let rank = rank(tags, place);
        let since = self.since.map(|it| [it.year(), it.month().into(), it.day().into()]);
        let is_early = since.is_some_and(|since| rank.0[..] < since[..rank.0.len()]);
        match &self.first {
            _ if since.is_some() && rank.0.is_empty() => Choice::Undated,
            Some(first) if rank < *first || !self.counts(tags) => Choice::Outside,
            _ if is_early => Choice::Outside,
            _ => Choice::Taken,
        }
    }
}

/// Finds the earliest of the latest games, with only so many in memory.
#[derive(Default)]
pub struct Latest(BinaryHeap<Reverse<Rank>>);

impl Latest {
    pub fn offer(&mut self, period: &Period, tags: &Tags, place: usize) {
        if period.counts(tags) {
            self.0.push(Reverse(rank(tags, place)));
        }
        if period.last.is_some_and(|last| self.0.len() > last) {
            self.0.pop();
        }
    }

    pub fn first(mut self) -> Option<Rank> {
        self.0.pop().map(|Reverse(rank)| rank)
    }
}
