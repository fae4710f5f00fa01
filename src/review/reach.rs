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
/// `cargo bench --bench measure -- human` fits them to Lichess's puzzles.
const FIT: [f64; 3] = [700.0, 400.0, 300.0];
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

    /// The chances in the position of any move of a game, worked out as for a marked move, but with no regard to what
    /// was played. `None` where a marked move would have none.
    ///
    /// # Errors
    /// If the engine fails.
    pub fn chances(
        &self,
        review: &GameReview,
        index: usize,
    ) -> Result<Option<Chances>, EngineError> {
        let known = review.moves.get(index).and_then(|it| {
            let odds = self.onlooker(&review.game.tags, it.side())?.odds(&review.history(index))?;
            Some((it, odds, it.played?, it.record.engines_choice?))
        });
        let Some((reviewed, odds, played, best)) = known else { return Ok(None) };
        let position = (&reviewed.before, best, reviewed.eval_before.seen_by(reviewed.side()));
        let settings = (&self.config.plan(), &self.config.thresholds);
        Ok(Some(
            Outlook::of(odds, position, None, &self.searcher(), settings)?.chances(played, best),
        ))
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
