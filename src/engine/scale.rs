//! Putting any engine's centipawns on one scale, Stockfish 15.1's, by asking it about known positions.
//!
//! An engine's `wdl` cannot do this: it reads 100% from about two and a half pawns on, and moves
//! are judged up to six and a half.

use std::sync::Mutex;

use super::{EngineError, Nodes, Pool, Search};
use crate::board::{Score, notation};

/// On each line a position, and its score for the side to move by Stockfish 15.1.
const YARDSTICK: &str = include_str!("../../config/yardstick.txt");
/// Each of them is searched no longer than this.
pub const YARDSTICK_NODES: Nodes = 4000;
/// A curve that moves no score by more than this share is the searches' noise.
const SAME: f64 = 0.06;
/// In centipawns. The curve is fitted between these, and is a plain factor beyond them.
const FITTED: (f64, f64) = (60.0, 800.0);

/// Maps an engine's centipawns `x` to `factor * x^power`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Curve {
    factor: f64,
    power: f64,
}

impl Curve {
    pub const SAME: Curve = Curve::times(1.0);

    pub const fn times(factor: f64) -> Curve {
        Curve { factor, power: 1.0 }
    }

    fn ratio(self, size: f64) -> f64 {
        let theirs = |ours: f64| (ours / self.factor).powf(1.0 / self.power);
        self.factor * size.max(theirs(FITTED.0)).min(theirs(FITTED.1)).powf(self.power - 1.0)
    }

    pub fn apply(self, score: Score) -> Score {
        let Score::Centipawns(cp) = score else { return score };
        Score::Centipawns((f64::from(cp) * self.ratio(f64::from(cp).abs())).round() as i32)
    }

    /// Engines disagree about single positions far more than about how their scores are spread,
    /// so the sizes are paired by rank. The fit matches the mean and the spread of their logarithms.
    fn fitted(pairs: &[(i32, i32)]) -> Curve {
        let ranked = |pick: fn(&(i32, i32)) -> i32| {
            let mut sizes: Vec<_> =
                pairs.iter().map(|it| f64::from(pick(it)).abs().max(1.0).ln()).collect();
            sizes.sort_by(f64::total_cmp);
            // The smallest are mostly noise, and the largest may be anything.
            sizes[sizes.len() / 8..sizes.len() - sizes.len() / 16].to_vec()
        };
        let (theirs, ours) = (ranked(|it| it.0), ranked(|it| it.1));
        let mean = |values: &[f64]| values.iter().sum::<f64>() / values.len() as f64;
        let spread = |values: &[f64]| {
            let middle = mean(values);
            values.iter().map(|it| (it - middle).powi(2)).sum::<f64>().sqrt()
        };
        let power = (spread(&ours) / spread(&theirs).max(f64::EPSILON)).clamp(0.5, 2.0);
        let curve = Curve { factor: (mean(&ours) - power * mean(&theirs)).exp(), power };
        let is_same = [FITTED.0, FITTED.1].iter().all(|&it| (curve.ratio(it) - 1.0).abs() <= SAME);
        if is_same { Curve::SAME } else { curve }
    }

    /// Asks the engine. It is an error if it cannot tell who is better.
    pub fn measured(pool: &Pool, nodes: Nodes) -> Result<Curve, EngineError> {
        let known = YARDSTICK.lines().filter_map(|line| {
            let (fen, score) = line.split_once(';')?;
            let search = Search::new(notation::position(fen).ok()?).at(nodes.min(YARDSTICK_NODES));
            Some((search, score.trim().parse::<i32>().ok()?))
        });
        let (searches, scores): (Vec<_>, Vec<_>) = known.unzip();
        let looks = pool.run(searches.chunks(16).map(Vec::from).collect())?.concat();
        let pairs: Vec<_> = looks.iter().map(|it| it.score.centipawns()).zip(scores).collect();
        let wrong = pairs.iter().filter(|(theirs, ours)| theirs.signum() != ours.signum()).count();
        match 3 * wrong > pairs.len() {
            true => Err(EngineError::Unsound { wrong, asked: pairs.len() }),
            false => Ok(Curve::fitted(&pairs)),
        }
    }
}

/// An engine's curve, measured when it is first needed.
pub(crate) struct Scale {
    nodes: Nodes,
    curve: Mutex<Option<Curve>>,
}

impl Scale {
    /// `nodes`: what the engine can be given for a quick look, if its curve is not known.
    pub const fn new(curve: Option<Curve>, nodes: Nodes) -> Scale {
        Scale { nodes, curve: Mutex::new(curve) }
    }

    pub fn curve(&self, pool: &Pool) -> Result<Curve, EngineError> {
        let mut known = self.curve.lock().map_err(|_| EngineError::Stopped)?;
        let curve = known.map_or_else(|| Curve::measured(pool, self.nodes), Ok)?;
        Ok(*known.insert(curve))
    }
}
