//! What is within a player's reach: how likely a good move was, and how hard a puzzle is.

use shakmaty::{Color, Move};

use super::{Chances, GameReview, Goal, MoveReview, Problem, Reviewer};
use crate::analysis::{Onlooker, Outlook, recent};
use crate::board::Line;
use crate::config::Level;
use crate::engine::EngineError;
use crate::human::RATINGS;
use crate::pgn::Tags;

/// Every puzzle is rated by the players of one rating, so that it has the same figure for everyone.
const SOLVER: u32 = 1550;
/// A puzzle's rating is these times 1, the root of its surprise, and the logarithm of the number of its moves.
/// `cargo bench --bench measure -- human puzzles` fits them to Lichess's puzzles.
const FIT: [f64; 3] = [633.0, 400.0, 410.0];
/// No move counts as less likely than this.
const LEAST_CHANCE: f64 = 0.001;

/// What an error counts for, by the chance of a good move: from a half where no player of this rating would have
/// found one, to one and a half where all would.
pub(crate) fn reach(findable: Option<f64>) -> f64 {
    findable.map_or(1.0, |it| 0.5 + it)
}

impl MoveReview {
    pub(super) fn reach(&self) -> f64 {
        reach(self.human.map(|it| it.better))
    }
}

impl GameReview {
    /// The last moves before the one at `index`.
    fn history(&self, index: usize) -> Line {
        let moves = Vec::from_iter(self.moves[..index].iter().map(|it| it.played));
        recent(&moves, |at| self.moves[at].position())
    }
}

impl Reviewer {
    /// `None` without a model of people, or for a rating that is unknown or beyond it.
    pub(super) fn onlooker(&self, tags: &Tags, side: Color) -> Option<Onlooker<'_>> {
        let named = self.config.comments.level.map(|level| match level {
            Level::Beginner => Some(1100),
            Level::Club => Some(1500),
            Level::Master => None,
        });
        let rating = self.config.comments.rating.or(named.unwrap_or(tags.rating(side)));
        Some(Onlooker { human: self.human()?, rating: rating.filter(|it| RATINGS.contains(it))? })
    }

    /// For measuring: the best move in the position of any move of a game, and the chances there as for a marked move.
    /// It searches afresh, since a review finds a deep move more often where that was played.
    #[doc(hidden)]
    pub fn chances(
        &self,
        review: &GameReview,
        index: usize,
        nodes: u64,
    ) -> Result<Option<(Move, Chances)>, EngineError> {
        let (reviewed, searcher) = (&review.moves[index], self.searcher());
        let onlooker = self.onlooker(&review.game.tags, reviewed.side());
        let Some(odds) = onlooker.and_then(|it| it.odds(&review.history(index))) else {
            return Ok(None);
        };
        let found = searcher.search(reviewed.before.at(nodes))?;
        let Some(best) = found.best() else { return Ok(None) };
        let settings = (&self.config.plan(), &self.config.thresholds);
        let outlook =
            Outlook::of(odds, (&reviewed.before, best, found.score), None, &searcher, settings)?;
        Ok(Some((best, outlook.chances(best, best))))
    }

    /// What a puzzle's rating is fitted to: 1, the root of its surprise, and the logarithm of the number of its moves.
    /// `solution` starts at the end of `history`, and `alternatives` do as well as its first move.
    #[doc(hidden)]
    pub fn puzzle_terms(
        &self,
        history: &Line,
        solution: &[Move],
        alternatives: &[Move],
    ) -> Option<[f64; 3]> {
        let mut surprise = 0.0;
        for (at, &played) in solution.iter().enumerate().step_by(2) {
            let odds =
                self.human()?.odds(&history.continued(solution[..at].iter().copied()), SOLVER)?;
            let others = alternatives.iter().filter(|_| at == 0).map(|&it| odds.of(it));
            surprise -= libm::log((odds.of(played) + others.sum::<f64>()).clamp(LEAST_CHANCE, 1.0));
        }
        solution
            .first()
            .map(|_| [1.0, surprise.sqrt(), libm::log(solution.len().div_ceil(2) as f64)])
    }

    /// On the scale of Lichess's puzzles, to the nearest ten. `solution` starts at the end of `history`, and
    /// `alternatives` do as well as its first move. `None` without a model of people.
    pub fn puzzle_rating(
        &self,
        history: &Line,
        solution: &[Move],
        alternatives: &[Move],
    ) -> Option<u32> {
        let terms = self.puzzle_terms(history, solution, alternatives)?;
        let rating: f64 = terms.iter().zip(FIT).map(|(term, weight)| term * weight).sum();
        Some(10 * (rating.clamp(400.0, 3000.0) / 10.0).round() as u32)
    }

    pub(super) fn rated(&self, problem: Problem, review: &GameReview) -> Problem {
        let mistake =
            review.moves[problem.index].played.filter(|_| problem.goal == Goal::Refutation);
        let history = review.history(problem.index).continued(mistake);
        Problem {
            rating: self.puzzle_rating(&history, &problem.solution, &problem.alternatives),
            ..problem
        }
    }
}
