//! Why an account gives no games. The messages are the command's; the site has its own words.

use std::io;

use serde::Serialize;

/// A browser sends its own User-Agent.
const BLOCKED: &str = match cfg!(target_family = "wasm") {
    true => "blocks this browser",
    false => "blocks this User-Agent (set accounts.contact in the config)",
};

#[derive(Clone, Debug, thiserror::Error, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum AccountFault {
    #[error("{name:?} is no user name: those have only letters, digits, _ and -")]
    BadName { name: String },
    #[error(
        "this is not the URL of a Lichess or chess.com game or profile, nor of a Lichess study or broadcast"
    )]
    BadAddress,
    #[error("Lichess has no user {name}, or the account is closed, or it {BLOCKED}")]
    NoLichessUser { name: String },
    #[error("chess.com has no user {name}, or the account is closed")]
    NoChessComUser { name: String },
    #[error("the Lichess account {name} is closed")]
    Closed { name: String },
    #[error("Lichess knows {name} but gives no games; perhaps it {BLOCKED}")]
    Blocked { name: String },
    #[error("{name} has no games{period}")]
    NoGames { name: String, period: String },
    #[error("Lichess has no game {id}")]
    NoGame { id: String },
    #[error(
        "Lichess has no game in {id}; if it is private, set accounts.lichess_token in the config"
    )]
    NoStudy { id: String },
    #[error("the download from Lichess was cut off in the middle of a game; try again")]
    CutOff,
    #[error("{detail}")]
    BadAnswer { detail: String },
    #[error("chess.com files games by player: add --player with the user name of either side")]
    NeedsPlayer,
    #[error("the game is not in the archives of {name}")]
    NotInArchives { name: String },
}

impl From<AccountFault> for io::Error {
    fn from(fault: AccountFault) -> io::Error {
        io::Error::other(fault)
    }
}

impl AccountFault {
    /// Stands for `error` if that is a page which was not found.
    pub(super) fn if_missing(self, error: io::Error) -> io::Error {
        match error.kind() {
            io::ErrorKind::NotFound => io::Error::new(io::ErrorKind::NotFound, self),
            _ => error,
        }
    }
}
