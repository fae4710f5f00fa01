//! Games straight from Lichess or chess.com.

use std::fmt;
use std::io::{self, Read, Seek, Write};

use super::fault::AccountFault;
use super::fetch::Fetch;
use super::selection::user_name;
use super::{Selection, chesscom, lichess};

/// Games to fetch from Lichess or chess.com: a player's, or those that one URL points to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Account {
    /// A user name, from `lichess:NAME` or a profile's URL.
    LichessUser(String),
    /// A game's id; or `study/ID`, `study/ID/CHAPTER`, `broadcast/ID` or `broadcast/round/ID`.
    LichessGame(String),
    /// A user name, from `chesscom:NAME` or a profile's URL.
    ChessComUser(String),
    /// The last parts of a game's URL, as `live/123`, or `123` where the URL does not say.
    ChessComGame(String),
}

impl Account {
    /// `None` for text that does not point to an account at all.
    pub(crate) fn parse(text: &str) -> io::Result<Option<Account>> {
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
            return Err(AccountFault::BadAddress.into());
        }
        Ok(game)
    }

    /// The games as PGN. They are fetched whole first, so that no connection waits on the engine,
    /// and a stream that is cut gives an error and not half a game.
    pub(crate) fn download<W: Read + Write + Seek>(
        &self,
        client: &dyn Fetch,
        selection: &Selection,
        mut pgn: W,
    ) -> io::Result<W> {
        match self {
            Account::LichessUser(name) => lichess::games(client, selection, name, &mut pgn),
            Account::LichessGame(id) => lichess::game(client, selection, id, &mut pgn),
            Account::ChessComUser(name) => chesscom::games(client, selection, name, &mut pgn),
            Account::ChessComGame(key) => chesscom::game(client, selection, key, &mut pgn),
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
