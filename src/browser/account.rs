//! An account's games, by requests that the browser makes.

use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;
use std::io::{self, Cursor, Write};

use serde::Deserialize;
use serde_json::{Value, json};

use crate::config::Config;
use crate::input::fetch::{Fetch, Service};
use crate::input::{Account, Selection};

thread_local! {
    static NOTICES: RefCell<Vec<String>> = RefCell::default();
}

#[derive(Deserialize)]
pub(super) struct Download {
    /// `lichess:NAME`, `chesscom:NAME`, or a URL.
    input: String,
    last: usize,
    /// The body for each URL that has been asked; `None` for one that is not found.
    bodies: HashMap<String, Option<String>>,
    #[serde(skip)]
    wanted: OnceCell<Value>,
}

impl Fetch for Download {
    fn fetch(
        &self,
        _: Service,
        url: &str,
        accept: &str,
        missing: &str,
        into: &mut dyn Write,
    ) -> io::Result<u64> {
        match self.bodies.get(url) {
            Some(Some(body)) => io::copy(&mut body.as_bytes(), into),
            Some(None) => Err(io::Error::new(io::ErrorKind::NotFound, missing)),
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
        if matches!(account, Account::ChessComGame(_)) && player.is_none() {
            return Ok(json!({ "needsPlayer": true }));
        }
        let selection = Selection {
            settings: config.accounts.clone(),
            last: self.last.max(1),
            since: None,
            player: player.map(str::to_owned),
            notify: |notice| NOTICES.with_borrow_mut(|all| all.push(notice.to_owned())),
        };
        let (pgn, messages) =
            (account.download(&self, &selection, Cursor::new(Vec::new())), NOTICES.take());
        if let Some(request) = self.wanted.get() {
            return Ok(json!({ "request": request }));
        }
        let user = match &account {
            Account::LichessUser(name) | Account::ChessComUser(name) => Some(name),
            _ => None,
        };
        let pgn = String::from_utf8_lossy(pgn?.get_ref()).into_owned();
        Ok(json!({ "name": account.to_string(), "user": user, "pgn": pgn, "messages": messages }))
    }
}
