//! Why a search gives no answer.

use crate::config::YamlError;

#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum EngineError {
    #[error("cannot start the engine {program}: {cause}")]
    Missing { program: String, cause: String },
    #[error("no engine found: install Stockfish, or name an engine with --engine")]
    NoneFound,
    #[error(
        "this program has no built-in engine: install Stockfish, or name an engine with --engine"
    )]
    NoBuiltin,
    #[error("{program} is not a UCI engine: {cause}")]
    NotUci { program: String, cause: Box<EngineError> },
    #[error("the engine has no option \"{0}\" (set under engine.options in the config)")]
    UnknownOption(String),
    #[error("the engine does not play Chess960")]
    NoChess960,
    #[error("the engine exited while kibitzer waited for \"{0}\"")]
    Exited(&'static str),
    #[error("the engine exited, saying: {0}")]
    Quit(String),
    #[error(
        "the engine's scores cannot be used: it misjudged who is better in {wrong} of {asked} clear positions"
    )]
    Unsound { wrong: usize, asked: usize },
    #[error("the engine cannot be limited: it stops at once, whether given nodes or a depth")]
    Unlimited,
    #[error(
        "the engine hung: it did not answer \"{awaited}\" within {seconds} s (for a slow engine, raise engine.timeout_seconds in the config)"
    )]
    Hung { awaited: &'static str, seconds: u64 },
    #[error("the engine answered the illegal move {answer:?} in {fen}")]
    IllegalMove { answer: String, fen: String },
    #[error("the engine gave no readable score in {0}")]
    NoScore(String),
    #[error("cannot use the tablebases in {folder}: {cause}")]
    Tablebases { folder: String, cause: String },
    /// With the panic's message.
    #[error("the engine panicked: {0}")]
    Panicked(String),
    /// A config that was changed in code does not pass its checks.
    #[error(transparent)]
    Settings(#[from] YamlError),
    /// The engine runs elsewhere, as in a browser, and has been asked. The call is to be made again.
    #[error("the engine has not answered yet")]
    Pending,
    #[error("an engine thread has stopped")]
    Stopped,
}
