//! A player repeats their first moves from game to game, and should hear the same of them each time. So those
//! moves are searched with nothing of the later game in the hash, and only that decides on an inaccuracy.

use std::collections::{BTreeMap, BTreeSet};

use shakmaty::Chess;

use super::super::samples::USUAL_UNREST;
use super::{Judgment, Searcher, Survey, judge};
use crate::board::Opening;
use crate::config::{Plan, Thresholds};
use crate::engine::{EngineError, Nodes};

/// After so many half-moves, few of a player's games are still alike.
const PLIES: usize = 8;
/// Most of what a small search faults so early is noise, so a second gets so many times its nodes.
const SECOND_OPINION: Nodes = 5;

impl Survey {
    pub(super) fn search_opening(
        &mut self,
        searcher: &Searcher,
        scan: Nodes,
        plan: &Plan,
        thresholds: &Thresholds,
    ) -> Result<(), EngineError> {
        let is_usual = *self.positions[0].position() == Chess::default();
        let Some(pass) = plan.passes.first().filter(|_| is_usual) else { return Ok(()) };
        let is_unnamed = |ply: &usize| Opening::of(self.positions[ply + 1].position()).is_none();
        let unnamed =
            Vec::from_iter(self.plies().take_while(|&ply| ply < PLIES).filter(is_unnamed));
        let mut faulted = unnamed.clone();
        let first = (pass.nodes / 2).max(scan);
        for nodes in [first, first.saturating_mul(SECOND_OPINION)] {
            let due: BTreeSet<_> = faulted.iter().flat_map(|&ply| [ply, ply + 1]).collect();
            let answers =
                searcher.search_each(due.iter().map(|&it| self.positions[it].at(nodes)))?;
            let answers = BTreeMap::from_iter(due.into_iter().zip(answers));
            faulted.retain(|ply| {
                let (before, after) = (&answers[ply], answers[&(ply + 1)].score.one_ply_earlier());
                self.moves[*ply].is_some_and(|it| !before.prefers(it))
                    && judge(before.score, after, thresholds).is_some()
            });
            answers.into_iter().for_each(|(index, it)| self.record(index, nodes, it));
        }
        self.opening.extend(unnamed.into_iter().map(|ply| (ply, faulted.contains(&ply))));
        Ok(())
    }

    /// The mark of a move that the game's scores give `judgment`. Noise in those does not change it.
    pub(super) fn in_the_opening(
        &self,
        ply: usize,
        judgment: Option<Judgment>,
        thresholds: &Thresholds,
    ) -> Option<Judgment> {
        match self.opening.get(&ply).filter(|_| judgment <= Some(Judgment::Inaccuracy)) {
            Some(&is_faulted) => (is_faulted
                && self.loss(ply) >= thresholds.inaccuracy - USUAL_UNREST)
                .then_some(Judgment::Inaccuracy),
            None => judgment,
        }
    }
}
