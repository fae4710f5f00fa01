//! Which rejected look-alikes a comment mentions.

use shakmaty::Role;

use super::reviewer::Study;
use super::{MoveReview, Part, Tactic};
use crate::board::{Line, Ply, Step};
use crate::config::WhyNot;
use crate::motif::names::{DEFLECTION, FORK, HANGING_PIECE, PROMOTION, UNDER_PROMOTION};
use crate::motif::{Reason, Rejection, Verdict};

/// The player may have believed in it, and that is why the move was played.
fn explains_the_try(verdict: &Verdict, rejection: &Rejection) -> bool {
    let is_classic = |first: Step| matches!(first.mover().role, Role::Knight | Role::Pawn);
    match (rejection.motif, rejection.reason) {
        (FORK, Reason::ForkerLost | Reason::OneMoveSavesBoth) => {
            verdict.line.first().is_some_and(is_classic)
        }
        (PROMOTION, Reason::TakenForFree) => {
            verdict.line.first().is_some_and(|first| first.mover().is_pawn() && first.is_taken())
        }
        (HANGING_PIECE, Reason::GivenBack) => true,
        _ => false,
    }
}

/// A reader could take the told tactic for this one.
fn could_be_mistaken(verdict: &Verdict, rejection: &Rejection) -> bool {
    let is_unnamed = verdict.headline.first().is_none_or(|&lead| lead == HANGING_PIECE);
    match (rejection.motif, rejection.reason) {
        (UNDER_PROMOTION, _) | (DEFLECTION, Reason::JustHanging) => true,
        (DEFLECTION, Reason::SpareGuard | Reason::CanKeepGuarding | Reason::PayoffTooLate) => {
            // A line that ends on their move ends with a refusal to take back, which has another cause.
            let is_plain = matches!(verdict.line.len(), 3 | 5);
            is_unnamed && rejection.evidence.ply == Ply(0) && is_plain
        }
        _ => false,
    }
}

impl Study<'_> {
    /// The verdict on what a faulted move played, where that only looks like a tactic.
    pub(super) fn failed_try(&self, played_line: &Line, told: Option<&Tactic>) -> Option<Verdict> {
        // The comment must have shown the refutation, unless that is a single move.
        let refutation = told
            .filter(|tactic| tactic.part == Part::Allowed)
            .map(|tactic| tactic.verdict.line.len());
        let mut verdict =
            self.motifs.judge(played_line.truncated(refutation.unwrap_or(0).max(2) + 1), None);
        verdict.rejected.retain(|rejection| {
            rejection.evidence.ply == Ply(0)
                && (refutation.is_some() || rejection.motif != HANGING_PIECE)
        });
        let wins_nothing = verdict.found.is_empty() && !verdict.line.profits();
        (wins_nothing && !verdict.rejected.is_empty()).then_some(verdict)
    }
}

impl MoveReview {
    /// The rejections that go with the comment, each with its verdict.
    pub fn look_alikes(&self, why_not: WhyNot) -> Vec<(&Verdict, &Rejection)> {
        let told = self.told().filter(|tactic| !tactic.told_before).map(|tactic| &tactic.verdict);
        let tried =
            self.failed_try.iter().map(|verdict| (verdict, explains_the_try as fn(&_, &_) -> bool));
        let verdicts = tried
            .chain(told.map(|verdict| (verdict, could_be_mistaken as _)))
            .filter(|_| self.remark.is_some());
        let all = verdicts.flat_map(|(verdict, is_instructive)| {
            verdict.rejected.iter().map(move |it| (is_instructive(verdict, it), (verdict, it)))
        });
        match why_not {
            WhyNot::Off => Vec::new(),
            WhyNot::Brief => all
                .filter_map(|(is_instructive, pair)| is_instructive.then_some(pair))
                .take(1)
                .collect(),
            WhyNot::All => all.map(|(_, pair)| pair).collect(),
        }
    }
}
