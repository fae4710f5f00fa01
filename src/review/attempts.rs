//! Every legal move of a key moment, judged, so that a page without an engine can answer "try again".

use shakmaty::{Move, Position};

use super::{Judgment, MoveReview, Part, Reviewer, Tactic, Win, judge};
use crate::analysis::{Grower, Seed};
use crate::board::{Line, Pawns, Score};
use crate::engine::{Analysis, EngineError};
use crate::reason::{Stakes, told_part};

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
            let (judgment, told) = (judgment(&look), told_part(&line));
            let is_short = told.len() <= LONGEST_REFUTATION && told.profits();
            let mut allowed = None;
            if is_short && judgment.is_some() {
                let root = reviewed.before.after(played);
                let seed = Seed {
                    rival: None,
                    root,
                    line,
                    score: look.score,
                    defence: None,
                    game: None,
                    is_proposal: true,
                };
                let grower =
                    Grower { desk: &desk, confirm: plan.screen, branch: plan.screen.div_ceil(3) };
                let tree = grower.grow(&seed)?;
                let swing = best.centipawns().saturating_add(look.score.centipawns());
                let stakes = Stakes {
                    owed: Pawns::of_move(played),
                    swing: Some(swing),
                    ..Stakes::none(Part::Allowed)
                };
                allowed = self.with_judge(&desk, |judge| judge.claim(&tree, &stakes).tactic)?;
                allowed = allowed.filter(|tactic| tactic.win != Win::Initiative);
            }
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
