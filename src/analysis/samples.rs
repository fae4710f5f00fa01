//! One position's score, from all the searches that bear on it.

use crate::board::{Score, WinChance};
use crate::engine::Nodes;

/// Two searches of one position differ by about this many points of win% from noise alone.
pub(super) const USUAL_UNREST: WinChance = 3.0;
/// Beyond this the deeper search has seen something, and the other is simply wrong.
pub(super) const MOST_NOISE: WinChance = 8.0;
/// In centipawns.
const DECIDED: i32 = 600;

/// The budget and the score of each search, for the side to move.
#[derive(Clone, Debug, Default)]
pub(super) struct Samples {
    /// Of the position itself, the deepest last.
    own: Vec<(Nodes, Score)>,
    /// Of the position after its best move.
    sequel: Option<(Nodes, Score)>,
}

impl Samples {
    pub fn add(&mut self, nodes: Nodes, score: Score) {
        self.own.push((nodes, score));
        // The best move may now be another.
        self.sequel = None;
    }

    pub fn add_sequel(&mut self, nodes: Nodes, score: Score) {
        self.sequel = Some((nodes, score));
    }

    /// The budget of the deepest search, if there has been one.
    pub fn deepest(&self) -> Option<Nodes> {
        self.own.last().map(|&(nodes, _)| nodes)
    }

    pub fn is_searched_twice(&self) -> bool {
        self.own.len() > 1
    }

    /// A second search has seen a mate.
    pub fn is_settled_mate(&self) -> bool {
        matches!(self.own[..], [.., _, (_, Score::Mates(_) | Score::Mated(_))])
    }

    /// How much more than usual the last two searches differ.
    pub fn unrest(&self) -> WinChance {
        let [.., (_, earlier), (_, latest)] = self.own[..] else { return 0.0 };
        ((latest.win_chance() - earlier.win_chance()).abs() - USUAL_UNREST).max(0.0)
    }

    /// The mean of the searches that agree with the deepest, weighted by the root of their budgets.
    /// It is closer to a far deeper search than the deepest alone.
    pub fn blended(&self) -> Score {
        let deepest = self.own.last().map_or(Score::DRAW, |&(_, score)| score);
        // An exact zero is a draw that the search has proved.
        if deepest == Score::DRAW || deepest.mates() || deepest.is_mated() {
            return deepest;
        }
        // In a decided position win% hardly moves, and the deepest search is the nearest to the truth.
        let agrees = |score: Score| {
            (score.win_chance() - deepest.win_chance()).abs() < MOST_NOISE
                && (score == deepest || deepest.centipawns().abs() < DECIDED)
        };
        let agreeing =
            self.own.iter().chain(&self.sequel).filter_map(|&(nodes, score)| match score {
                Score::Centipawns(cp) if agrees(score) => {
                    Some(((nodes as f64).sqrt(), f64::from(cp)))
                }
                _ => None,
            });
        let (weights, sum) = agreeing
            .fold((0.0, 0.0), |(weights, sum), (weight, cp)| (weights + weight, sum + weight * cp));
        Score::Centipawns((sum / weights).round() as i32)
    }
}
