//! Which of an account's games to fetch, and from where.

use std::io;

use jiff::civil::Date;
use serde::Deserialize;

use super::fault::AccountFault;

/// The `accounts` section of the config.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Accounts {
    /// What the paths of Lichess's API are appended to.
    pub lichess_url: String,
    /// What the paths of chess.com's API are appended to.
    pub chesscom_url: String,
    /// An e-mail address or URL for the User-Agent. chess.com may refuse requests without one.
    pub contact: Option<String>,
    /// A personal token, for private studies and faster downloads. `None` is `LICHESS_TOKEN`, if it is set.
    pub lichess_token: Option<String>,
    /// The wait after "429 Too Many Requests".
    pub wait_seconds: u64,
    /// How long a service may stay silent.
    pub timeout_seconds: u64,
    /// It belongs to [`Selection`], which callers build by its fields and so can take no more.
    #[serde(skip)]
    until: Option<Date>,
}

/// Which of an account's games to fetch, and how.
#[derive(Clone, Debug)]
pub struct Selection {
    /// Where the services are, and how long to wait for them.
    pub settings: Accounts,
    /// At most so many of a player's games, the latest ones.
    pub last: usize,
    /// No games from before this day, in UTC.
    pub since: Option<Date>,
    /// Whose archives hold a chess.com game.
    pub player: Option<String>,
    /// Told when a service makes us wait, or gives only some of the games.
    pub notify: fn(&str),
}

impl Selection {
    /// With no games from after this day, in UTC.
    #[must_use]
    pub fn until(mut self, day: Date) -> Selection {
        self.settings.until = Some(day);
        self
    }

    pub(super) fn last_day(&self) -> Option<Date> {
        self.settings.until
    }

    /// The end of that day, in seconds.
    pub(super) fn until_seconds(&self) -> Option<i64> {
        Some(self.last_day()?.duration_since(Date::constant(1969, 12, 31)).as_secs())
    }

    /// The start of `since` in UTC, in seconds.
    pub(super) fn since_seconds(&self) -> Option<i64> {
        Some(self.since?.duration_since(Date::constant(1970, 1, 1)).as_secs())
    }

    pub(super) fn no_games(&self, name: &str) -> io::Error {
        let since = self.since.map(|date| format!(" since {date}")).unwrap_or_default();
        let until = self.last_day().map(|date| format!(" until {date}")).unwrap_or_default();
        AccountFault::NoGames { name: name.to_owned(), period: since + &until }.into()
    }
}

/// Names go into URLs, so nothing but what both services allow in them is taken.
pub(super) fn user_name(name: &str) -> io::Result<String> {
    if name.is_empty() || !name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_' || c == '-') {
        return Err(AccountFault::BadName { name: name.to_owned() }.into());
    }
    Ok(name.to_owned())
}
