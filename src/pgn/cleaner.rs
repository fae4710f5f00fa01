//! The cleaner as a `Read` adapter, for programs that drive pgn-reader themselves.

use std::io::{self, Cursor, Read};

use super::write::tag_line;
use super::{GameError, Piece, RawGame, Splitter};
use crate::config::Limits;
use crate::input::{CodePage, Encoding};

/// The only tag of a game that stands in for one that was refused. Its value is the cause.
pub(super) const REFUSED: &str = "KibitzerRefused";

type OnRefusal = Box<dyn FnMut(&str) + Send>;

/// Turns PGN as people save it into PGN that pgn-reader reads without loss.
///
/// A game that cannot be read becomes an empty one with the single tag `KibitzerRefused`, which
/// kibitzer's own visitors report as an error. Text between games is left out. For tags over 255
/// bytes, raise the reader's `set_supported_tag_line_length`. It gives no warnings, as for a word that
/// is kept as a comment; [`Games`](crate::job::Games) does.
///
/// ```
/// use kibitzer::pgn::{Cleaner, GameBuilder};
///
/// let mut reader = pgn_reader::Reader::new(Cleaner::new("1. e2-e4 e5 2. ♘f3 ±".as_bytes()));
/// let game = reader.read_game(&mut GameBuilder)?.expect("one game")?;
/// assert_eq!(game.to_string().trim(), "1. e4 e5 2. Nf3 $16 *");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Cleaner<R> {
    pieces: Splitter<R>,
    pending: Cursor<String>,
    on_refusal: OnRefusal,
}

impl<R: Read> Cleaner<R> {
    /// With the default limits.
    pub fn new(source: R) -> Cleaner<R> {
        Cleaner::with_limits(source, Limits::default())
    }

    /// A game that is over one of `limits` is refused.
    pub fn with_limits(source: R, limits: Limits) -> Cleaner<R> {
        Cleaner {
            pieces: Splitter::new(source, limits),
            pending: Cursor::default(),
            on_refusal: Box::new(|_| {}),
        }
    }

    /// Names the encoding of text that is not UTF-8, which is otherwise guessed.
    pub fn with_encoding(self, encoding: &'static Encoding) -> Cleaner<R> {
        Cleaner { pieces: self.pieces.with_encoding(Some(encoding)), ..self }
    }

    /// The code page of the text read so far, if any of it was in one.
    pub fn code_page(&self) -> Option<CodePage> {
        self.pieces.code_page()
    }

    /// Gives `keep` all text that the cleaner does not pass on: refused games, and text between games.
    pub fn keeping_refused(self, keep: impl FnMut(&str) + Send + 'static) -> Cleaner<R> {
        Cleaner { on_refusal: Box::new(keep), ..self }
    }

    fn stand_in(&mut self, game: &RawGame, error: &GameError) -> String {
        (self.on_refusal)(&game.text);
        let cause = format!("line {}: {error}", error.line.unwrap_or(game.line));
        tag_line(REFUSED, &cause[..cause.floor_char_boundary(180)]) + "\n*\n\n"
    }
}

impl<R: Read> Read for Cleaner<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.pending.position() >= self.pending.get_ref().len() as u64 {
            let Some(piece) = self.pieces.next().transpose()? else { break };
            self.pending = Cursor::new(match piece {
                Piece::Game(game) => game
                    .clean()
                    .map_or_else(|error| self.stand_in(&game, &error), |cleaned| cleaned.pgn),
                Piece::Rejected(game, error) => self.stand_in(&game, &error),
                Piece::Loose { text, .. } | Piece::RejectedRest(text) => {
                    (self.on_refusal)(&text);
                    String::new()
                }
            });
        }
        self.pending.read(buffer)
    }
}

impl<R> std::fmt::Debug for Cleaner<R> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Cleaner").finish_non_exhaustive()
    }
}
