//! Which rejected look-alikes a comment mentions.

use super::limits::SURE_LENGTH;
use super::{Part, Remark, Tactic, Win};
use crate::board::{Line, Ply};
use crate::config::WhyNot;
use crate::motif::{Lesson, Motifs, Rank, Rejection, Verdict};

/// The verdict on what a faulted move played, where that only looks like a tactic.
pub(super) fn failed_try(played: &Line, told: Option<&Tactic>, motifs: &Motifs) -> Option<Verdict> {
    let refutation = told.filter(|tactic| tactic.part == Part::Allowed);
    if refutation.is_some_and(|tactic| tactic.win == Win::Mate(1)) {
        return None;
    }
    // Judged on the move and the refutation that the comment tells. With none, or one of a single move, on
    // the first three half-moves of the engine's line.
    let line = match refutation.map(|tactic| tactic.verdict.line.moves()) {
        Some(moves) if moves.len() > 1 => played.truncated(1).continued(moves.iter().copied()),
        _ => played.truncated(3),
    };
    let mut verdict = motifs.judge(line, None);
    verdict.rejected.retain(|rejection| {
        let is_grab =
            motifs.get(rejection.motif).is_some_and(|it| it.profile().rank == Rank::Capture);
        rejection.evidence.ply == Ply(0) && (refutation.is_some() || !is_grab)
    });
    let wins_nothing = verdict.found.is_empty() && !verdict.line.profits();
    (wins_nothing && !verdict.rejected.is_empty()).then_some(verdict)
}

/// The rejections that go with a remark, each with its verdict.
pub fn look_alikes<'a>(
    remark: &'a Remark,
    failed_try: Option<&'a Verdict>,
    why_not: WhyNot,
) -> Vec<(&'a Verdict, &'a Rejection)> {
    let told = remark.tactic().filter(|tactic| !tactic.told_before);
    let is_unnamed = |it: &Tactic| it.idea().all(|(it, _)| it.profile.rank == Rank::Capture);
    let tried = failed_try.map(|verdict| (verdict, Some(Lesson::WhyItWasTried)));
    let mistaken = told.map(|tactic| {
        let is_plain = is_unnamed(tactic)
            && tactic.deed.is_none()
            && tactic.side_line().is_none()
            && tactic.verdict.line.len() <= SURE_LENGTH;
        (&tactic.verdict, is_plain.then_some(Lesson::WhatItIsNot))
    });
    let named = told.map(Tactic::motifs).unwrap_or_default();
    let all = tried.into_iter().chain(mistaken).flat_map(|(verdict, lesson)| {
        let rejected = verdict.rejected.iter();
        rejected.map(move |it| (lesson.is_some() && it.evidence.lesson == lesson, (verdict, it)))
    });
    let all = all.filter(|(_, (_, rejection))| !named.contains(&rejection.motif));
    match why_not {
        WhyNot::Off => Vec::new(),
        WhyNot::Brief => all.filter_map(|(teaches, it)| teaches.then_some(it)).take(1).collect(),
        WhyNot::All => all.map(|(_, it)| it).collect(),
    }
}
