//! Why a game cannot be read.

use crate::board::notation::FenError;
use crate::board::spelling::MoveError;

/// Why a game cannot be read.
#[derive(Debug, thiserror::Error)]
#[error("{cause}")]
pub struct GameError {
    /// In the input, where it is known.
    pub line: Option<usize>,
    /// What is wrong. It is also the whole message, which does not name the line.
    pub cause: Cause,
}

/// What is wrong with a game.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// The `Variant` tag has this value, which is neither standard chess nor Chess960.
    #[error("kibitzer does not play the variant {0:?}")]
    Variant(String),
    /// The `FEN` tag gives no legal position.
    #[error(transparent)]
    Fen(#[from] FenError),
    /// A move of the main line or of a variation cannot be played.
    #[error("cannot play {number}{word}: {cause}")]
    Move {
        /// `17.` for White and `17...` for Black.
        number: String,
        /// The move as it was written.
        word: String,
        /// What is wrong with it.
        cause: MoveError,
    },
    /// The moves are legal in both of these languages, and make two different games.
    #[error("the moves are legal with both {0} and {1} piece letters, and differ")]
    AmbiguousLetters(&'static str, &'static str),
    /// The start of a tag that is broken or out of place.
    #[error("cannot read the tag {0:?}")]
    Tag(String),
    /// A `(` comes before any move that it could be an alternative to.
    #[error("a variation starts before there is a move to vary")]
    EarlyVariation,
    /// A `(` has no `)`.
    #[error("a \"(\" is never closed")]
    UnclosedVariation,
    /// This closing bracket has no opening one.
    #[error("a \"{0}\" closes nothing")]
    Stray(char),
    /// This move stands after the game's result.
    #[error("the move {0} stands after the result")]
    MoveAfterResult(String),
    /// A `{` has no `}`.
    #[error("a \"{{\" is never closed, and would swallow the games after it")]
    UnclosedComment,
    /// The text holds a NUL byte.
    #[error("it holds NUL bytes, so it is not text")]
    Binary,
    /// The game is over one of the config's limits.
    #[error("{what} is over the limit of {limit} (limits.{key} in the config)")]
    OverLimit {
        /// What was measured, in words.
        what: &'static str,
        /// The most that is allowed.
        limit: usize,
        /// The setting under `limits` that raises it.
        key: &'static str,
    },
    /// Its notes are in this format of a later kibitzer, which this one cannot strip.
    #[error("it was annotated by a later kibitzer, in format {0}; upgrade to read it")]
    LaterFormat(u32),
    /// The game was refused for this reason: by a [`Cleaner`](super::Cleaner), by pgn-reader, or because
    /// its output could not be read back.
    #[error("{0}")]
    Refused(String),
}

impl From<Cause> for GameError {
    fn from(cause: Cause) -> GameError {
        GameError { line: None, cause }
    }
}
