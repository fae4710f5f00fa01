//! Why a search gives no answer.

use crate::config::YamlError;

/// Why there is no engine, or a search gives no answer.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum EngineError {
    /// The program cannot be found or run.
    #[error("cannot start the engine {program}: {cause}")]
    Missing {
        /// Its name or path.
        program: String,
        /// Why, in words.
        cause: String,
    },
    /// No engine was named, no Stockfish was found, and there is no built-in engine.
    #[error("no engine found: install Stockfish, or name an engine with --engine")]
    NoneFound,
    /// The built-in engine was asked for, and this program does not have or host it.
    #[error(
        "this program has no built-in engine: install Stockfish, or name an engine with --engine"
    )]
    NoBuiltin,
    /// The program started, and did not answer `uci` with `uciok`.
    #[error("{program} is not a UCI engine: {cause}")]
    NotUci {
        /// Its name or path.
        program: String,
        /// What it did instead, such as exit or hang.
        cause: Box<EngineError>,
    },
    /// The config sets this UCI option, and the engine does not offer it.
    #[error("the engine has no option \"{0}\" (set under engine.options in the config)")]
    UnknownOption(String),
    /// A Chess960 position has castling rights, and the engine has no `UCI_Chess960` option.
    #[error("the engine does not play Chess960")]
    NoChess960,
    /// The engine ended without a word, while this answer was awaited.
    #[error("the engine exited while kibitzer waited for \"{0}\"")]
    Exited(&'static str),
    /// The engine ended, and these were its last words.
    #[error("the engine exited, saying: {0}")]
    Quit(String),
    /// While its scale was measured, it misjudged who is better in over a third of the positions.
    #[error(
        "the engine's scores cannot be used: it misjudged who is better in {wrong} of {asked} clear positions"
    )]
    Unsound {
        /// The positions that it misjudged.
        wrong: usize,
        /// All that it was given.
        asked: usize,
    },
    /// The engine hardly searches, whether it is given nodes or a depth.
    #[error("the engine cannot be limited: it stops at once, whether given nodes or a depth")]
    Unlimited,
    /// The engine did not answer in time.
    #[error(
        "the engine hung: it did not answer \"{awaited}\" within {seconds} s (for a slow engine, raise engine.timeout_seconds in the config)"
    )]
    Hung {
        /// The UCI word that did not come, such as `bestmove`.
        awaited: &'static str,
        /// How long it was given.
        seconds: u64,
    },
    /// Its `bestmove` cannot be played.
    #[error("the engine answered the illegal move {answer:?} in {fen}")]
    IllegalMove {
        /// The first 20 characters of that move.
        answer: String,
        /// The position that was searched.
        fen: String,
    },
    /// The search of this FEN ended with no score that can be read.
    #[error("the engine gave no readable score in {0}")]
    NoScore(String),
    /// The Syzygy folder cannot be read, or holds no tables.
    #[error("cannot use the tablebases in {folder}: {cause}")]
    Tablebases {
        /// As the config names it.
        folder: String,
        /// Why, in words.
        cause: String,
    },
    /// With the panic's message.
    #[error("the engine panicked: {0}")]
    Panicked(String),
    /// A config that was changed in code does not pass its checks.
    #[error(transparent)]
    Settings(#[from] YamlError),
    /// The engine runs elsewhere, as in a browser, and has been asked. The call is to be made again.
    #[error("the engine has not answered yet")]
    Pending,
    /// A thread that ran searches is gone, so its answer will not come.
    #[error("an engine thread has stopped")]
    Stopped,
    /// The networks that the config names cannot be used.
    #[error(transparent)]
    Human(#[from] crate::human::NetworkError),
}
