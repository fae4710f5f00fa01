//! Engines: finding one, speaking UCI to it, sharing several between games, and caching them.

mod among;
mod builtin;
mod cache;
mod info;
mod pool;
mod process;
mod program;
mod scale;
mod search;
mod tables;
mod uci;

pub use builtin::host_builtin_engine;
pub use cache::Cache;
pub use pool::{Pool, Unit};
pub use program::Program;
pub(crate) use scale::Scale;
pub use scale::{Curve, YARDSTICK_NODES};
pub use search::{Analysis, Nodes, Search};
pub use tables::Tables;

/// Something that can search positions.
pub trait Engine: Send {
    /// Forgets earlier searches, so that what follows is repeatable.
    fn reset(&mut self) -> Result<(), EngineError>;

    /// Searches a position that has a legal move.
    fn search(&mut self, search: &Search) -> Result<Analysis, EngineError>;
}

/// Starts engines of one kind, as many and as often as a [`Pool`] needs.
pub trait Launcher: Send + Sync {
    fn launch(&self) -> Result<Box<dyn Engine>, EngineError>;

    /// Differs between any two engines or settings that could answer a search differently.
    fn identity(&self) -> Result<String, EngineError>;

    /// What brings its centipawns to Stockfish 15.1's. With `None`, a reviewer measures that.
    fn curve(&self) -> Option<Curve> {
        Some(Curve::SAME)
    }
}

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
    #[error("an engine thread has stopped")]
    Stopped,
}
