//! `--since`, `--until` and `--last` on files. An account's service does its own selecting.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use jiff::civil::Date;
use kibitzer::pgn::{Tags, Timestamp};

/// When a game was played, and then its place in the input.
type Rank = (Timestamp, usize);

/// Which games of the files are wanted.
#[derive(Clone)]
pub struct Period {
    pub since: Option<Date>,
    pub until: Option<Date>,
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
        self.since.or(self.until).is_some() || self.last.is_some()
    }

    /// The game can be one of the `last`.
    fn counts(&self, tags: &Tags) -> bool {
        self.player.as_ref().is_none_or(|name| tags.side_of(name).is_some())
    }

    /// A date that is partly unknown is taken unless its known parts are outside.
    fn by_date(&self, when: &Timestamp) -> Choice {
        let is_outside = self.since.is_some_and(|it| when.is_before(it))
            || self.until.is_some_and(|it| when.is_after(it));
        match self.since.or(self.until) {
            Some(_) if !when.is_dated() => Choice::Undated,
            _ if is_outside => Choice::Outside,
            _ => Choice::Taken,
        }
    }

    pub fn choice(&self, tags: &Tags, place: usize) -> Choice {
        let rank = (tags.timestamp(), place);
        match (self.by_date(&rank.0), &self.first) {
            (Choice::Taken, Some(first)) if rank < *first || !self.counts(tags) => Choice::Outside,
            (choice, _) => choice,
        }
    }

    /// " since 2024-03-31", for messages.
    pub fn words(&self) -> String {
        let bounds = [("since", self.since), ("until", self.until)].into_iter();
        bounds.filter_map(|(word, day)| Some(format!(" {word} {}", day?))).collect()
    }
}

/// Finds the earliest of the latest games, with only so many in memory.
#[derive(Default)]
pub struct Latest(BinaryHeap<Reverse<Rank>>);

impl Latest {
    pub fn offer(&mut self, period: &Period, tags: &Tags, place: usize) {
        let when = tags.timestamp();
        if period.counts(tags) && period.by_date(&when) == Choice::Taken {
            self.0.push(Reverse((when, place)));
        }
        if period.last.is_some_and(|last| self.0.len() > last) {
            self.0.pop();
        }
    }

    pub fn first(mut self) -> Option<Rank> {
        self.0.pop().map(|Reverse(rank)| rank)
    }
}
