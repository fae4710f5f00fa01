//! What an engine of your own must do.

use super::{Analysis, Curve, EngineError, Search};

/// Something that can search positions.
///
/// A [`Launcher`] hands it to a reviewer. This one plays the first legal move, and scores everything level:
///
/// ```
/// use kibitzer::board::Score;
/// use kibitzer::config::Config;
/// use kibitzer::engine::{Analysis, Engine, EngineError, Launcher, Search};
/// use kibitzer::pgn::{Cleaner, GameBuilder};
/// use kibitzer::review::Reviewer;
/// use kibitzer::shakmaty::Position;
///
/// struct Toy;
///
/// impl Engine for Toy {
///     fn reset(&mut self) -> Result<(), EngineError> {
///         Ok(())
///     }
///
///     fn search(&mut self, search: &Search) -> Result<Analysis, EngineError> {
///         let first = search.among.first().copied().unwrap_or(search.position().legal_moves()[0]);
///         Ok(Analysis { score: Score::DRAW, line: vec![first], choice: Some(first), nodes: 1 })
///     }
/// }
///
/// impl Launcher for Toy {
///     fn launch(&self) -> Result<Box<dyn Engine>, EngineError> {
///         Ok(Box::new(Toy))
///     }
///
///     fn identity(&self) -> Result<String, EngineError> {
///         Ok("toy".into())
///     }
/// }
///
/// let mut config = Config::default();
/// config.cache.enabled = false;
/// let mut reader = pgn_reader::Reader::new(Cleaner::new("1. e4 e5 2. Nf3 *".as_bytes()));
/// let game = reader.read_game(&mut GameBuilder)?.expect("one game")?;
///
/// let review = Reviewer::with_engine(Toy, config).review(game, |_| true)?;
/// assert_eq!(review.moves.len(), 3);
/// assert!(review.moves.iter().all(|it| it.judgment.is_none()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Engine: Send {
    /// Forgets earlier searches, so that what follows is repeatable.
    ///
    /// # Errors
    /// If the engine no longer answers.
    fn reset(&mut self) -> Result<(), EngineError>;

    /// Searches a position that has a legal move, within `search.nodes`, and among `search.among` if that
    /// is not empty. The score is for the side to move. The moves must be legal: they are not checked.
    ///
    /// # Errors
    /// If the engine fails, or has no score and legal move to give.
    fn search(&mut self, search: &Search) -> Result<Analysis, EngineError>;
}

/// Starts engines of one kind, as many and as often as a [`Pool`](super::Pool) needs.
pub trait Launcher: Send + Sync {
    /// Starts one more engine, which is independent of the others.
    ///
    /// # Errors
    /// If it cannot be started.
    fn launch(&self) -> Result<Box<dyn Engine>, EngineError>;

    /// Differs between any two engines or settings that could answer a search differently.
    ///
    /// # Errors
    /// If the engine cannot be found, or cannot be asked who it is.
    fn identity(&self) -> Result<String, EngineError>;

    /// What brings its centipawns to Stockfish 15.1's. With `None`, a reviewer measures that.
    /// The default leaves them as they are.
    fn curve(&self) -> Option<Curve> {
        Some(Curve::SAME)
    }

    /// What the story of a game calls the engine. The default, and Stockfish, go unnamed.
    fn name(&self) -> Option<String> {
        None
    }
}
