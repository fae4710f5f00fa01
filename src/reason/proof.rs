//! Enough, and nearest: of all that a move allows or misses, what its score stands on.

use super::limits::{A_PAWN, A_PIECE, SHORT_MATE, is_enough, is_large};
use super::{Kind, Part, Remark, Sequel, Tactic, Why, Win};
use crate::board::{Pawns, Ply};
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

/// One half of a comment, and the candidates that it is made of.
pub(super) struct Half {
    pub remark: Remark,
    candidates: Vec<usize>,
}

impl Candidate {
    fn is_won(&self) -> bool {
        self.remark.tactic().is_some_and(|it| it.win != Win::Initiative)
    }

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

    /// The size of the largest forced payoff of `part`.
    pub(super) fn forced(&self, part: Part) -> i32 {
        let is_forced = |it: &&Candidate| it.term == Term::Forced && it.part == part;
        self.candidates.iter().filter(is_forced).map(|it| it.size).max().unwrap_or(0)
    }

    /// Nothing but a rule is nearer than a forced payoff, so one that is enough ends the search for others.
    pub(super) fn is_settled(&self) -> bool {
        self.best(|it| it.term == Term::Forced).is_some_and(|at| self.is_enough(at))
    }

    fn is_enough(&self, index: usize) -> bool {
        is_enough(self.candidates[index].size, self.swing)
    }

    /// The nearest that is enough, else the largest. A rule and a short mate come before everything.
    fn best(&self, is_open: impl Fn(&Candidate) -> bool) -> Option<usize> {
        let open = (0..self.candidates.len()).filter(|&at| is_open(&self.candidates[at]));
        open.min_by_key(|&at| {
            let it = &self.candidates[at];
            let is_rule = it.term == Term::Rule && it.part == Part::Allowed;
            // A draw that was missed is a known result like any other.
            let term = if it.term == Term::Rule && !is_rule { Term::Known } else { it.term };
            let term = Some(term).filter(|_| self.is_enough(at));
            // From a piece on, what is allowed comes before any miss.
            let size = it.size.min(A_PAWN * A_PIECE.0);
            // An offer and a threat of one move differ in size only by noise, and the offer needs the words.
            let is_offer = term == Some(Term::Threat)
                && it
                    .remark
                    .tactic()
                    .is_some_and(|it| it.shown().win.is_some() || it.side_line().is_some());
            let size = if is_offer { size.max(self.swing) } else { size };
            let mate = it.short_mate().unwrap_or(u32::MAX);
            let is_slight = term.is_none() && it.term > Term::Forced;
            (!is_rule, mate, term.is_none(), term, is_slight, -size, it.part != Part::Allowed)
        })
    }

    /// The payoff that the comment starts with. The only move that meets a threat is worth the whole swing,
    /// whatever else it does, so a miss leads only if it is forced, or nothing concrete is allowed.
    fn lead(&self) -> Option<usize> {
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

    /// The reason, and the move's other half where that is large too. Neither, if together they are not enough.
    pub(super) fn halves(&self) -> Vec<Half> {
        let Some(lead) = self.lead() else { return Vec::new() };
        let part = self.candidates[lead].part;
        let other = self.best(|it| it.part != part && is_large(it.size, self.swing));
        let halves: Vec<_> = [lead].into_iter().chain(other).map(|at| self.added_up(at)).collect();
        let told = || halves.iter().flat_map(|it| &it.candidates).map(|&at| &self.candidates[at]);
        // Material that is really lost is never left out for a guess.
        let is_sure = told().next().is_some_and(|it| {
            it.term == Term::Forced
                && (is_large(it.size, self.swing) || told().count() > halves.len())
        });
        let size = told().map(|it| it.size).sum();
        if is_enough(size, self.swing) || is_sure { halves } else { Vec::new() }
    }

    fn alone(&self, at: usize) -> Half {
        Half { remark: self.candidates[at].remark.clone(), candidates: vec![at] }
    }

    /// A win that is too small for the swing is told with what comes beside it, in the same line.
    fn added_up(&self, at: usize) -> Half {
        let (all, lead) = (&self.candidates, &self.candidates[at]);
        let is_short = |&it: &usize| all[it].term > Term::Forced || !self.is_enough(it);
        let won = self.best(|it| {
            it.part == lead.part
                && it.remark.tactic().is_some()
                && (it.size > 0 && it.is_won() || is_large(it.size, self.swing))
        });
        let beside = self.best(|it| {
            let is_theirs = matches!(&it.remark, Remark::Cause(it) if it.findings[0].evidence.ply > Ply(0) || it.part == Part::Missed);
            let is_near = it.term == Term::Threat
                || (it.term == Term::Soon && it.remark.kind() != Kind::Pieces && lead.size <= A_PAWN);
            it.part == lead.part && is_theirs && is_near
        });
        let is_open = lead.term >= Term::Forced && lead.term != Term::Known;
        let Some((won, beside)) = won.filter(|it| is_open && is_short(it)).zip(beside) else {
            return won
                .and_then(|won| self.won_by_the_same_move(at, won))
                .unwrap_or_else(|| self.alone(at));
        };
        let (Remark::Tactic(tactic), Remark::Cause(cause)) =
            (&all[won].remark, &all[beside].remark)
        else {
            return self.alone(at);
        };
        let (is_pawn, is_king) =
            (tactic.win == Win::Material(Pawns(1)), cause.kind() == Kind::King);
        match all[won].term {
            // A pawn that falls on the way to the king is not the point.
            _ if is_pawn && tactic.verdict.line.len() > 2 && is_king && self.is_enough(beside) => {
                self.alone(beside)
            }
            // Beside more than a pawn, only the king is worth another word.
            Term::Forced if !is_pawn && !is_king => self.alone(won),
            term if term > Term::Forced && tactic.links.is_empty() => self.alone(at),
            _ => {
                let both = tactic.clone().followed_by(cause);
                let candidates =
                    [won].into_iter().chain(both.beside.as_ref().map(|_| beside)).collect();
                Half { remark: Remark::Tactic(Box::new(both)), candidates }
            }
        }
    }

    /// Undoing a move measures all that it does, and material that it wins by force is the plainest of that.
    /// Only a pawn yields to an attack on the king.
    fn won_by_the_same_move(&self, at: usize, won: usize) -> Option<Half> {
        let (lead, forced) = (&self.candidates[at], &self.candidates[won]);
        let (Remark::Cause(cause), Remark::Tactic(tactic)) = (&lead.remark, &forced.remark) else {
            return None;
        };
        let is_attack = cause.kind() == Kind::King;
        let is_plainer = forced.term == Term::Forced
            && is_large(forced.size, self.swing)
            && !(is_attack && tactic.win == Win::Material(Pawns(1)));
        let sequel = tactic.sequel.or(is_attack.then_some(Sequel::Attack));
        let remark = Remark::Tactic(Box::new(Tactic { sequel, ..*tactic.clone() }));
        (lead.term > Term::Slow && !cause.is_own() && is_plainer)
            .then(|| Half { remark, candidates: vec![won, at] })
    }

    /// Marks what is told, and gives each other payoff its reason.
    pub(super) fn close(&mut self, told: &[Half]) {
        for at in 0..self.candidates.len() {
            let why = if self.is_enough(at) { Why::Lesser } else { Why::TooSmall };
            let is_told = told.iter().any(|it| it.candidates.contains(&at));
            self.candidates[at].objection = Some(why).filter(|_| !is_told);
        }
    }
}
