//! Every legal move of a key moment, judged, so that a page without an engine can answer "try again".

use shakmaty::{Move, Position};

use super::claim::Prospect;
use super::winnings::Pace;
use super::{Judgment, MoveReview, Part, Reviewer, Tactic, judge};
use crate::board::{Line, Pawns, Score};
use crate::config::Plan;
use crate::engine::{Analysis, EngineError};

/// A refutation from a small search is told only if it is this short.
const LONGEST_REFUTATION: usize = 3;

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Attempt {
    pub played: Move,
    /// For the mover.
    pub score: Score,
    /// `None` if the move is about as good as the best.
    pub judgment: Option<Judgment>,
    pub reply: Option<Move>,
    pub allowed: Option<Tactic>,
}

impl Reviewer {
    /// The legal moves other than the best one and the one played, which the review has covered.
    pub fn attempts(&self, reviewed: &MoveReview) -> Result<Vec<Attempt>, EngineError> {
        let (desk, plan, position) = (self.desk(), self.config.plan(), reviewed.position());
        let best = reviewed.eval_before.seen_by(reviewed.side());
        let is_other =
            |candidate: &Move| ![reviewed.best, reviewed.played].contains(&Some(*candidate));
        let moves: Vec<_> = position.legal_moves().into_iter().filter(is_other).collect();
        let search = |&candidate: &Move, nodes| reviewed.before.after(candidate).at(nodes);
        let units = moves
            .chunks(12)
            .map(|some| some.iter().map(|candidate| search(candidate, plan.screen)).collect());
        let mut looks = desk.run(units.collect())?;
        let judgment =
            |look: &Analysis| judge(best, look.score.one_ply_earlier(), &self.config.thresholds);

        // A move is said to work only after a full search.
        let close: Vec<_> =
            (0..moves.len()).filter(|&at| judgment(&looks[at]) < Some(Judgment::Mistake)).collect();
        for (&at, look) in close
            .iter()
            .zip(desk.run_each(close.iter().map(|&at| search(&moves[at], plan.confirm)))?)
        {
            looks[at] = look;
        }
        let attempt = |(played, look): (Move, Analysis)| {
            let line =
                Line::new(position.clone(), [played].into_iter().chain(look.line.iter().copied()))
                    .advanced();
            let prospect = Prospect {
                part: Part::Allowed,
                line,
                score: look.score,
                otherwise: -best,
                follows_trade: false,
            };
            let is_short = prospect.line.truncated(LONGEST_REFUTATION).mates()
                || (!look.score.mates()
                    && prospect
                        .winning_part(Pawns::ZERO, Pace::Forcing)
                        .is_some_and(|(part, _)| part.len() <= LONGEST_REFUTATION));
            let judgment = judgment(&look);
            let allowed = if is_short && judgment.is_some() {
                prospect.claim(Pawns::ZERO, &self.motifs, &desk, &Plan::uniform(plan.screen))?
            } else {
                None
            };
            Ok(Attempt {
                played,
                score: look.score.one_ply_earlier(),
                judgment,
                reply: look.best(),
                allowed,
            })
        };
        moves.into_iter().zip(looks).map(attempt).collect()
    }
}
