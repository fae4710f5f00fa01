//! Which rejected look-alikes a comment mentions.

use super::reviewer::Study;
use super::{MoveReview, Part, Tactic};
use crate::board::{Line, Ply};
use crate::config::WhyNot;
use crate::motif::names::{DEFLECTION, FORK, HANGING_PIECE, PROMOTION, SKEWER, UNDER_PROMOTION};
use crate::motif::{Reason, Rejection, Verdict};

/// A player could believe in it, and the reason teaches something.
fn is_instructive(rejection: &Rejection) -> bool {
    let at_once = rejection.evidence.ply == Ply(0);
    match (rejection.motif, rejection.reason) {
        (UNDER_PROMOTION, _) | (DEFLECTION, Reason::JustHanging) => true,
        (PROMOTION, reason) => reason == Reason::TakenForFree,
        (DEFLECTION, reason) => {
            at_once
                && matches!(
                    reason,
                    Reason::SpareGuard | Reason::CanKeepGuarding | Reason::PayoffTooLate
                )
        }
        (HANGING_PIECE, reason) => reason == Reason::GivenBack,
        (FORK, reason) => at_once && reason != Reason::WinsNothing,
        (SKEWER, reason) => reason == Reason::AttackerLost,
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
        let verdicts = self.failed_try.iter().chain(told).filter(|_| self.remark.is_some());
        let all = verdicts
            .flat_map(|verdict| verdict.rejected.iter().map(move |rejection| (verdict, rejection)));
        match why_not {
            WhyNot::Off => Vec::new(),
            WhyNot::Brief => {
                all.filter(|(_, rejection)| is_instructive(rejection)).take(1).collect()
            }
            WhyNot::All => all.collect(),
        }
    }
}
