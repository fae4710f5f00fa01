//! When a game was played, as far as its tags say.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::Tags;

/// When a game was played, as far as its tags say. One with no date is the earliest.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Timestamp {
    /// The year, the month and the day, up to the first that is unknown.
    date: Vec<i16>,
    /// The hour, the minute and the second, likewise.
    time: Vec<i16>,
}

impl Tags {
    /// By `UTCDate` or else `Date`, and the time of day.
    pub fn timestamp(&self) -> Timestamp {
        let known = |names: &[&str]| {
            let parts = |text: &str| -> Vec<i16> {
                let parts = text.trim().split(['.', '-', '/', ':', ' ']).take(3);
                parts.map_while(|part| part.parse().ok()).collect()
            };
            let mut values = names.iter().filter_map(|name| self.get(name)).map(parts);
            values.find(|parts| !parts.is_empty()).unwrap_or_default()
        };
        // A date that does not start with its year could be read in two ways.
        let date = Some(known(&["UTCDate", "Date"])).filter(|it| it.first() >= Some(&1000));
        Timestamp {
            date: date.unwrap_or_default().into_iter().take_while(|&it| it > 0).collect(),
            time: known(&["UTCTime", "Time", "StartTime"]),
        }
    }
}

impl Timestamp {
    /// At least the year is known.
    pub fn is_dated(&self) -> bool {
        !self.date.is_empty()
    }

    /// The game was played before `day`, whatever the unknown parts of its date are.
    pub fn is_before(&self, day: Date) -> bool {
        self.date < self.as_precise(day)
    }

    /// The game was played after `day`, whatever the unknown parts of its date are.
    pub fn is_after(&self, day: Date) -> bool {
        self.date > self.as_precise(day)
    }

    fn as_precise(&self, day: Date) -> Vec<i16> {
        let parts = [day.year(), day.month().into(), day.day().into()];
        parts.into_iter().take(self.date.len()).collect()
    }

    /// `None` unless the whole date is known.
    #[cfg(feature = "browser")]
    pub(crate) fn day(&self) -> Option<Date> {
        let [year, month, day] = self.date[..] else { return None };
        Date::new(year, month.try_into().ok()?, day.try_into().ok()?).ok()
    }

    /// No part that both have differs.
    pub(crate) fn may_be(&self, other: &Timestamp) -> bool {
        let agree = |a: &[i16], b: &[i16]| a.iter().zip(b).all(|(a, b)| a == b);
        agree(&self.date, &other.date) && agree(&self.time, &other.time)
    }
}
