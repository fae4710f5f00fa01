//! Putting any engine's centipawns on one scale, Stockfish 15.1's, by asking it about known positions.
//!
//! An engine's `wdl` cannot do this: it reads 100% from about two and a half pawns on, and moves
//! are judged up to six and a half.

use std::sync::Mutex;

use super::{Curve, EngineError, Nodes, Pool, Search};
use crate::board::notation;

/// On each line a position, and its score for the side to move by Stockfish 15.1.
const YARDSTICK: &str = include_str!("../../config/yardstick.txt");
/// The most nodes that [`Curve::measured`] spends on one position.
pub const YARDSTICK_NODES: Nodes = 4000;

impl Curve {
    /// Asks the engine about positions whose scores are known, and fits a curve to its answers.
    ///
    /// # Errors
    /// If a search fails, or the engine misjudges more than a third of the positions.
    pub fn measured(pool: &Pool, nodes: Nodes) -> Result<Curve, EngineError> {
        let known = YARDSTICK.lines().filter_map(|line| {
            let (fen, score) = line.split_once(';')?;
            let search = Search::new(notation::position(fen).ok()?).at(nodes.min(YARDSTICK_NODES));
            Some((search, score.trim().parse::<i32>().ok()?))
        });
        let (searches, scores): (Vec<_>, Vec<_>) = known.unzip();
        let analyses = pool.run(searches.chunks(16).map(Vec::from).collect())?.concat();
        let pairs: Vec<_> = analyses.iter().map(|it| it.score.centipawns()).zip(scores).collect();
        let wrong = pairs.iter().filter(|(theirs, ours)| theirs.signum() != ours.signum()).count();
        match 3 * wrong > pairs.len() {
            true => Err(EngineError::Unsound { wrong, asked: pairs.len() }),
            false => Ok(Curve::fitted(&pairs)),
        }
    }
}

/// An engine's curve, measured when it is first needed.
#[derive(Debug)]
pub(crate) struct Scale {
    nodes: Nodes,
    curve: Mutex<Option<Curve>>,
}

impl Scale {
    /// `nodes`: what the engine can be given for a quick search, if its curve is not known.
    pub const fn new(curve: Option<Curve>, nodes: Nodes) -> Scale {
        Scale { nodes, curve: Mutex::new(curve) }
    }

    pub fn curve(&self, pool: &Pool) -> Result<Curve, EngineError> {
        let mut known = self.curve.lock().map_err(|_| EngineError::Stopped)?;
        let curve = known.map_or_else(|| Curve::measured(pool, self.nodes), Ok)?;
        Ok(*known.insert(curve))
    }
}
