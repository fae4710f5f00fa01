//! What the code for Lichess and chess.com needs of whoever makes their requests.

use std::io::{self, Write};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Service {
    Lichess,
    ChessCom,
}

/// The command asks over a socket, and the site through the browser.
pub(crate) trait Fetch {
    /// Copies the answer to `into` and returns its size. A 404 is an error of the kind `NotFound`.
    fn fetch(
        &self,
        service: Service,
        url: &str,
        accept: &str,
        into: &mut dyn Write,
    ) -> io::Result<u64>;
}
