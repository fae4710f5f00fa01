//! Games straight from Lichess or chess.com.

use std::fmt;
use std::fs::File;
use std::io::{self, Seek};

use jiff::civil::Date;

use super::http::Client;
use super::{chesscom, lichess};
use crate::config::Accounts;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Account {
    LichessUser(String),
    /// A game's id; or `study/ID`, `study/ID/CHAPTER`, `broadcast/ID` or `broadcast/round/ID`.
    LichessGame(String),
    ChessComUser(String),
    /// The last parts of a game's URL, as `live/123`, or `123` where the URL does not say.
    ChessComGame(String),
}

/// Which of an account's games to fetch, and how.
#[derive(Clone, Debug)]
pub struct Selection {
    pub settings: Accounts,
    pub last: usize,
    pub since: Option<Date>,
    /// Whose archives hold a chess.com game.
    pub player: Option<String>,
    /// Told when a service makes us wait, or gives only some of the games.
    pub notify: fn(&str),
}

impl Selection {
    /// The start of `since` in UTC, in seconds.
    pub(super) fn since_seconds(&self) -> Option<i64> {
        Some(self.since?.duration_since(Date::constant(1970, 1, 1)).as_secs())
    }

    pub(super) fn no_games(&self, name: &str) -> io::Error {
        let since = self.since.map(|date| format!(" since {date}")).unwrap_or_default();
        io::Error::other(format!("{name} has no games{since}"))
    }
}

/// Names go into URLs, so nothing but what both services allow in them is taken.
pub(super) fn user_name(name: &str) -> io::Result<String> {
    if name.is_empty() || !name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_' || c == '-') {
        return Err(io::Error::other(format!(
            "{name:?} is no user name: those have only letters, digits, _ and -"
        )));
    }
    Ok(name.to_owned())
}

impl Account {
    /// `None` for text that does not point to an account at all.
    pub(super) fn parse(text: &str) -> io::Result<Option<Account>> {
        if let Some(name) = text.strip_prefix("lichess:") {
            return Ok(Some(Account::LichessUser(user_name(name)?)));
        }
        if let Some(name) = text.strip_prefix("chesscom:") {
            return Ok(Some(Account::ChessComUser(user_name(name)?)));
        }
        let bare = text.strip_prefix("https://").or(text.strip_prefix("http://"));
        let address = bare
            .unwrap_or(text)
            .trim_start_matches("www.")
            .split(['?', '#'])
            .next()
            .unwrap_or_default();
        let parts: Vec<_> = address.split('/').filter(|part| !part.is_empty()).collect();
        let game = match parts[..] {
            ["lichess.org", "@", name, ..] => Some(Account::LichessUser(user_name(name)?)),
            ["lichess.org", ref rest @ ..] => lichess::game_key(rest).map(Account::LichessGame),
            ["chess.com", ref rest @ ..] => match chesscom::profile(rest) {
                Some(name) => Some(Account::ChessComUser(user_name(name)?)),
                None if rest.contains(&"game") => {
                    chesscom::game_key(rest).map(Account::ChessComGame)
                }
                None => None,
            },
            _ => None,
        };
        if game.is_none() && bare.is_some() {
            return Err(io::Error::other(
                "this is not the URL of a Lichess or chess.com game or profile, nor of a Lichess study or broadcast",
            ));
        }
        Ok(game)
    }

    /// The games as PGN. They are fetched whole first, so that no connection waits on the engine,
    /// and a stream that is cut gives an error and not half a game.
    pub(super) fn download(&self, selection: &Selection) -> io::Result<File> {
        let (client, mut pgn) = (Client::new(selection), tempfile::tempfile()?);
        match self {
            Account::LichessUser(name) => lichess::games(&client, selection, name, &mut pgn),
            Account::LichessGame(id) => lichess::game(&client, selection, id, &mut pgn),
            Account::ChessComUser(name) => chesscom::games(&client, selection, name, &mut pgn),
            Account::ChessComGame(key) => chesscom::game(&client, selection, key, &mut pgn),
        }?;
        pgn.rewind()?;
        Ok(pgn)
    }
}

impl fmt::Display for Account {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Account::LichessUser(name) => write!(f, "lichess:{name}"),
            Account::LichessGame(id) => write!(f, "lichess.org/{id}"),
            Account::ChessComUser(name) => write!(f, "chesscom:{name}"),
            Account::ChessComGame(key) => write!(f, "chess.com/game/{key}"),
        }
    }
}
