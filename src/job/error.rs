//! Why a job cannot be done.

use crate::board::LineError;
use crate::board::notation::FenError;
use crate::config::YamlError;
use crate::engine::EngineError;
use crate::parallel::Crashed;
use crate::pgn::GameError;

/// Why a game, or a whole job, fails. Each message names the cause, and the place where there is one.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A game cannot be read.
    #[error(transparent)]
    Game(#[from] GameError),
    /// The engine is missing or has failed twice, the tablebases cannot be used, or a setting made in
    /// code is out of range.
    #[error(transparent)]
    Engine(#[from] EngineError),
    /// A YAML file or a phrase is at fault.
    #[error(transparent)]
    Config(#[from] YamlError),
    /// A position to explain cannot be read.
    #[error(transparent)]
    Fen(#[from] FenError),
    /// A line to explain cannot be played.
    #[error(transparent)]
    Line(#[from] LineError),
    /// What is asked for is not there: a game, a player, a move or a motif.
    #[error("{0}")]
    NotFound(String),
    /// A motif of yours has panicked, or kibitzer has a bug. Only the jobs on a stream of games catch that.
    #[error(transparent)]
    Crashed(#[from] Crashed),
}
