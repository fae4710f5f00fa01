//! The search plan: a cheap scan of every position, then deeper looks where a verdict is in doubt.

use std::collections::BTreeSet;

use shakmaty::{Move, Position};

use super::{Desk, Judgment, judge};
use crate::board::{Score, WinChance, passed};
use crate::config::{Pass, Plan, Thresholds};
use crate::engine::{Analysis, EngineError, Nodes, Search, Unit};
use crate::pgn::Game;

/// A unit is about this many nodes: enough to warm the hash, few enough to share one game among engines.
const UNIT_NODES: Nodes = 120_000;
const LONGEST_UNIT: usize = 16;
/// A short game or a set-up position may spend as if it had this many half-moves.
const SHORTEST_GAME: usize = 30;

/// The engine's view of each position of a game's main line.
pub struct Survey {
    pub(super) moves: Vec<Option<Move>>,
    /// One more than there are moves, as are `looks`.
    pub(super) positions: Vec<Search>,
    pub(super) looks: Vec<Analysis>,
    /// The budget behind each look.
    pub(super) depths: Vec<Nodes>,
}

impl Survey {
    pub fn of(
        game: &Game,
        desk: &Desk,
        plan: &Plan,
        thresholds: &Thresholds,
    ) -> Result<Survey, EngineError> {
        let moves: Vec<_> = game.main.nodes.iter().map(|node| node.played).collect();
        let mut positions = vec![Search::new(game.start.clone())];
        for (index, played) in moves.iter().enumerate() {
            let before = &positions[index];
            // An engine cannot be told of a null move, so the history starts again after one.
            let after_pass = || {
                Search::new(passed(before.position()).unwrap_or_else(|| before.position().clone()))
            };
            positions.push(played.map_or_else(after_pass, |played| before.after(played)));
        }
        let (looks, depths) =
            (vec![Analysis::by_the_rules(Score::DRAW); positions.len()], vec![0; positions.len()]);
        let mut survey = Survey { moves, positions, looks, depths };
        if !survey.moves.is_empty() {
            survey.deepen(desk, (0..survey.positions.len()).collect(), plan.scan)?;
        }
        let allowance = plan.limit.saturating_mul(survey.moves.len().max(SHORTEST_GAME) as Nodes);
        for pass in &plan.passes {
            let chosen = survey.in_doubt(pass, thresholds, allowance.saturating_sub(desk.spent()));
            survey.deepen(desk, chosen, pass.nodes)?;
        }
        Ok(survey)
    }

    /// Searches positions that have not had `nodes` yet. Neighbours go backwards on one hash, so
    /// that what the game showed later is known earlier.
    pub(super) fn deepen(
        &mut self,
        desk: &Desk,
        chosen: BTreeSet<usize>,
        nodes: Nodes,
    ) -> Result<(), EngineError> {
        let due: Vec<_> = chosen
            .into_iter()
            .rev()
            .filter(|&index| self.depths[index] < nodes && !self.is_drawn_at(index))
            .collect();
        let longest = ((UNIT_NODES / nodes.max(1)) as usize).clamp(2, LONGEST_UNIT);
        let runs = due
            .chunk_by(|later, earlier| *later == earlier + 1)
            .flat_map(|run| run.chunks(longest));
        let units: Vec<Unit> = runs
            .map(|run| run.iter().map(|&index| self.positions[index].at(nodes)).collect())
            .collect();
        for (index, look) in due.into_iter().zip(desk.run(units)?) {
            (self.looks[index], self.depths[index]) = (look, nodes);
        }
        Ok(())
    }

    /// The game ends here, in a draw that could be claimed.
    pub(super) fn is_drawn_at(&self, index: usize) -> bool {
        let search = &self.positions[index];
        let claimable = || search.occurrences() >= 3 || search.position().halfmoves() >= 100;
        index == self.moves.len() && claimable() && !search.position().is_checkmate()
    }

    /// The positions around the moves that a pass should settle, the closest calls first.
    fn in_doubt(&self, pass: &Pass, thresholds: &Thresholds, allowance: Nodes) -> BTreeSet<usize> {
        let doubts =
            (0..self.moves.len()).filter_map(|ply| Some((ply, self.stake(ply, thresholds)?)));
        let mut doubts: Vec<_> =
            doubts.filter(|(_, stake)| (pass.from..=pass.to).contains(stake)).collect();
        doubts.sort_by(|a, b| {
            (a.1 - thresholds.mistake).abs().total_cmp(&(b.1 - thresholds.mistake).abs())
        });
        let mut chosen = BTreeSet::new();
        for (ply, _) in doubts {
            let cost = (chosen.len()
                + [ply, ply + 1].iter().filter(|index| !chosen.contains(*index)).count())
                as Nodes;
            if cost.saturating_mul(pass.nodes) <= allowance {
                chosen.extend([ply, ply + 1]);
            }
        }
        chosen
    }

    /// The loss that the move would be judged by; `None` where no search could fault it.
    fn stake(&self, ply: usize, thresholds: &Thresholds) -> Option<WinChance> {
        self.moves[ply].filter(|_| self.positions[ply].position().legal_moves().len() > 1)?;
        let (before, after) = (self.looks[ply].score, self.score_after(ply));
        let loss = before.win_chance() - after.win_chance();
        Some(match judge(before, after, thresholds) {
            // A mate that comes or goes is judged by other rules than its small loss.
            Some(Judgment::Mistake | Judgment::Blunder) => loss.max(thresholds.mistake),
            _ => loss,
        })
    }

    /// The mover's score after the move.
    pub(super) fn score_after(&self, ply: usize) -> Score {
        self.looks[ply + 1].score.one_ply_earlier()
    }

    /// White's score in a position.
    pub fn eval(&self, index: usize) -> Score {
        self.looks[index].score.seen_by(self.positions[index].position().turn())
    }

    /// The engine's own move is never faulted.
    pub fn judgment(&self, ply: usize, thresholds: &Thresholds) -> Option<Judgment> {
        self.moves[ply].filter(|&played| !self.looks[ply].prefers(played))?;
        judge(self.looks[ply].score, self.score_after(ply), thresholds)
    }
}
