//! Why a game cannot be read.

use crate::board::notation::FenError;
use crate::board::spelling::MoveError;

/// Why a game cannot be read.
#[derive(Debug, thiserror::Error)]
#[error("{cause}")]
pub struct GameError {
    /// In the input, where it is known.
    pub line: Option<usize>,
    pub cause: Cause,
}

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    #[error("kibitzer does not play the variant {0:?}")]
    Variant(String),
    #[error(transparent)]
    Fen(#[from] FenError),
    #[error("cannot play {number}{word}: {cause}")]
    Move { number: String, word: String, cause: MoveError },
    #[error("the moves are legal with both {0} and {1} piece letters, and differ")]
    AmbiguousLetters(&'static str, &'static str),
    #[error("cannot read the tag {0:?}")]
    Tag(String),
    #[error("a variation starts before there is a move to vary")]
    EarlyVariation,
    #[error("a \"(\" is never closed")]
    UnclosedVariation,
    #[error("a \"{0}\" closes nothing")]
    Stray(char),
    #[error("the move {0} stands after the result")]
    MoveAfterResult(String),
    #[error("a \"{{\" is never closed, and would swallow the games after it")]
    UnclosedComment,
    #[error("it holds NUL bytes, so it is not text")]
    Binary,
    #[error("{what} is over the limit of {limit} (limits.{key} in the config)")]
    OverLimit { what: &'static str, limit: usize, key: &'static str },
    #[error("it was annotated by a later kibitzer, in format {0}; upgrade to read it")]
    LaterFormat(u32),
    /// A [`Cleaner`] refused the game, for this reason.
    #[error("{0}")]
    Refused(String),
}

impl From<Cause> for GameError {
    fn from(cause: Cause) -> GameError {
        GameError { line: None, cause }
    }
}
