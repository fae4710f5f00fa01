//! What an engine of your own must do.

use super::{Analysis, Curve, EngineError, Search};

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
