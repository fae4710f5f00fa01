//! An account's games, by requests that the browser makes.

use std::cell::{Cell, OnceCell};
use std::collections::HashMap;
use std::io::{self, Cursor, Write};

use serde::Deserialize;
use serde_json::{Value, json};

use crate::config::Config;
use crate::input::fetch::{Fetch, Service};
use crate::input::{Account, Selection};

thread_local! {
    static IS_PARTIAL: Cell<bool> = const { Cell::new(false) };
}

#[derive(Deserialize)]
pub(super) struct Download {
    /// `lichess:NAME`, `chesscom:NAME`, or a URL.
    input: String,
    last: usize,
    /// No games from before this day.
    since: Option<String>,
    /// What has come for each URL that was asked.
    bodies: HashMap<String, Body>,
    #[serde(skip)]
    wanted: OnceCell<Value>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Body {
    Text(String),
    Missing,
    /// The site knows why, and says so if it matters.
    Failed,
}

impl Fetch for Download {
    fn fetch(&self, _: Service, url: &str, accept: &str, into: &mut dyn Write) -> io::Result<u64> {
        match self.bodies.get(url) {
            Some(Body::Text(body)) => io::copy(&mut body.as_bytes(), into),
            Some(Body::Missing) => Err(io::ErrorKind::NotFound.into()),
            Some(Body::Failed) => Err(io::ErrorKind::ConnectionAborted.into()),
            None => {
                self.wanted.get_or_init(|| json!({ "url": url, "accept": accept }));
                Err(io::ErrorKind::WouldBlock.into())
            }
        }
    }
}

impl Download {
    /// The next request to make, or the games. Null for text that is no account.
    pub fn step(self, config: &Config, player: Option<&str>) -> io::Result<Value> {
        let Some(account) = Account::parse(&self.input)? else { return Ok(Value::Null) };
        let selection = Selection {
            settings: config.accounts.clone(),
            last: self.last.max(1),
            since: self.since.as_ref().and_then(|it| it.parse().ok()),
            player: player.map(str::to_owned),
            notify: |_| IS_PARTIAL.set(true),
        };
        let (pgn, is_partial) =
            (account.download(&self, &selection, Cursor::new(Vec::new())), IS_PARTIAL.take());
        if let Some(request) = self.wanted.get() {
            return Ok(json!({ "request": request }));
        }
        let user = match &account {
            Account::LichessUser(name) | Account::ChessComUser(name) => Some(name),
            _ => None,
        };
        let pgn = String::from_utf8_lossy(pgn?.get_ref()).into_owned();
        Ok(
            json!({ "name": account.to_string(), "user": user, "pgn": pgn, "isPartial": is_partial }),
        )
    }
}
