//! Enough, and nearest: of all that a move allows or misses, what its score stands on.

use super::limits::{A_PAWN, A_PIECE, SHORT_MATE, is_enough, is_large};
use super::{Part, Remark, Why, Win};
use crate::feature::Term;

/// One payoff, tactic or not.
#[derive(Clone, Debug)]
pub struct Candidate {
    pub part: Part,
    /// What would be said.
    pub remark: Remark,
    pub term: Term,
    /// The centipawns of the swing that it accounts for.
    pub size: i32,
    /// Why it is not told; `None` if it is.
    pub objection: Option<Why>,
}

/// Every payoff of a faulted move, as `explain` shows them.
#[derive(Clone, Debug, Default)]
pub struct Proof {
    pub swing: i32,
    pub candidates: Vec<Candidate>,
}

impl Candidate {
    fn short_mate(&self) -> Option<u32> {
        match self.remark.tactic()?.win {
            Win::Mate(moves) => Some(moves).filter(|&it| it <= SHORT_MATE),
            _ => None,
        }
    }
}

impl Proof {
    pub(super) fn add(&mut self, part: Part, remark: Remark, term: Term, size: i32) {
        self.candidates.push(Candidate { part, remark, term, size, objection: Some(Why::Lesser) });
    }

    pub(super) fn is_enough(&self, index: usize) -> bool {
        is_enough(self.candidates[index].size, self.swing)
    }

    /// The nearest that is enough, else the largest. A rule and a short mate come before everything.
    pub(super) fn best(&self, is_open: impl Fn(&Candidate) -> bool) -> Option<usize> {
        let open = (0..self.candidates.len()).filter(|&at| is_open(&self.candidates[at]));
        open.min_by_key(|&at| {
            let it = &self.candidates[at];
            let is_rule = it.term == Term::Rule && it.part == Part::Allowed;
            // A draw that was missed is a known result like any other.
            let term = if it.term == Term::Rule && !is_rule { Term::Known } else { it.term };
            let term = Some(term).filter(|_| self.is_enough(at));
            // From a piece on, what is allowed comes before any miss.
            let size = it.size.min(A_PAWN * A_PIECE.0);
            let mate = it.short_mate().unwrap_or(u32::MAX);
            let is_slight = term.is_none() && it.term > Term::Forced;
            (!is_rule, mate, term.is_none(), term, is_slight, -size, it.part != Part::Allowed)
        })
    }

    /// The payoff that the comment starts with. The only move that meets a threat is worth the whole swing,
    /// whatever else it does, so a miss leads only if it is forced, or nothing concrete is allowed.
    pub(super) fn lead(&self) -> Option<usize> {
        let best = self.best(|_| true)?;
        let allowed = self.best(|it| {
            it.part == Part::Allowed
                && (it.term == Term::Forced
                    || (it.term <= Term::Soon && is_large(it.size, self.swing)))
        });
        let yields = |&allowed: &usize| {
            let (it, allowed) = (&self.candidates[best], &self.candidates[allowed]);
            let is_a_pawn = it.part == Part::Missed && it.size <= A_PAWN && it.size < allowed.size;
            it.term > Term::Known || !self.is_enough(best) || is_a_pawn
        };
        allowed.filter(yields).or(Some(best))
    }

    /// Marks what is told, and gives each other payoff its reason.
    pub(super) fn close(&mut self, told: &[usize]) {
        for at in 0..self.candidates.len() {
            let why = if self.is_enough(at) { Why::Lesser } else { Why::TooSmall };
            self.candidates[at].objection = Some(why).filter(|_| !told.contains(&at));
        }
    }
}
