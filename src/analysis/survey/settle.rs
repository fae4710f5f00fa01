//! Testing advice as hard as blame. A small search can miss what its own move allows, such as a queen sacrifice.
//! So each recommended move and each refutation is searched from the other side, until the two sides agree.

use std::collections::{BTreeMap, BTreeSet};

use shakmaty::{Move, Position};

use super::super::samples::USUAL_UNREST;
use super::{Judgment, Searcher, Survey, flow};
use crate::board::{Score, mating};
use crate::config::{Plan, Thresholds};
use crate::engine::{Analysis, EngineError, Nodes, Search};

/// Advice that has failed so often is left as it then stands.
const MOST_ROUNDS: usize = 4;
/// Where searches disagree or a mate is near, a test gets so many times the usual nodes.
const HARDER: Nodes = 3;

/// Where mate is threatened in an open game, or the game's move is mated, the advice often only puts it off.
const FOR_A_LONG_MATE: Nodes = 10;

/// The best move of one position, to be searched from the other side.
struct Test {
    index: usize,
    best: Move,
    search: Search,
}

impl Survey {
    pub(super) fn settle(
        &mut self,
        searcher: &Searcher,
        plan: &Plan,
        thresholds: &Thresholds,
    ) -> Result<(), EngineError> {
        let mut heard = BTreeSet::new();
        let mut tested: Vec<(usize, Move)> = Vec::new();
        for round in 0..MOST_ROUNDS {
            self.hear_appeals(&mut heard, searcher, plan, thresholds)?;
            let mut tests = self.tests(plan, thresholds, round > 0);
            tests.retain(|it| !tested.contains(&(it.index, it.best)));
            if tests.is_empty() {
                break;
            }
            tested.extend(tests.iter().map(|it| (it.index, it.best)));
            let answers = searcher.search_each(tests.iter().map(|it| it.search.clone()))?;
            let mut failed = Vec::new();
            for (test, answer) in tests.into_iter().zip(answers) {
                if self.fails(&test, &answer, thresholds) {
                    failed.push((test, answer));
                } else {
                    self.count_in(&test, &answer, plan);
                }
            }
            self.search_again(failed, searcher, plan)?;
            self.analyses = flow::flowed(&self.searched);
            self.replace_failed_choices(searcher, plan)?;
        }
        Ok(())
    }

    /// Neighbours share a hash, and so can share an error. A mistake that a search on a fresh one does not bear
    /// out has the positions that it rests on searched again in that way.
    fn hear_appeals(
        &mut self,
        heard: &mut BTreeSet<usize>,
        searcher: &Searcher,
        plan: &Plan,
        thresholds: &Thresholds,
    ) -> Result<(), EngineError> {
        let is_due = |&ply: &usize| self.judgment(ply, thresholds) == Some(Judgment::Mistake);
        let due = Vec::from_iter(self.plies().filter(is_due).filter(|&it| heard.insert(it)));
        let answers =
            searcher.run_each(due.iter().map(|ply| self.positions[ply + 1].at(plan.confirm)))?;
        let is_doubted = |(ply, answer): &(usize, Analysis)| {
            let rise =
                answer.score.one_ply_earlier().win_chance() - self.score_after(*ply).win_chance();
            rise >= thresholds.inaccuracy && !self.score_after(*ply).is_mated()
        };
        let doubted = due.into_iter().zip(answers).filter(is_doubted);
        let due: BTreeSet<_> = doubted.flat_map(|(ply, _)| ply..=self.last_witness(ply)).collect();
        let answers = searcher.run_each(due.iter().map(|&index| self.harder(index, plan)))?;
        due.into_iter().zip(answers).for_each(|(index, it)| self.record_harder(index, it));
        self.analyses = flow::flowed(&self.searched);
        self.replace_failed_choices(searcher, plan)
    }

    /// The position after the move, or the next one too where the game goes on with the refutation, whose score
    /// may flow back.
    fn last_witness(&self, ply: usize) -> usize {
        ply + 1 + usize::from(self.is_best_played(ply + 1))
    }

    /// A search that no earlier one of the position outranks, without the moves that are known to be mated.
    fn harder(&self, index: usize, plan: &Plan) -> Search {
        let spent = self.samples[index].deepest().unwrap_or(0);
        let mut search = self.positions[index].at(spent.max(plan.confirm.saturating_mul(HARDER)));
        let mated = || self.searched[index].refuted.searched().filter(|it| it.score.is_mated());
        if mated().next().is_some() {
            let moves = search.position().legal_moves().into_iter();
            search.among = moves.filter(|&it| !mated().any(|was| was.prefers(it))).collect();
        }
        search
    }

    /// Records a harder search. What a test has found of a move stands, unless this search is deeper and that
    /// is no mate.
    fn record_harder(&mut self, index: usize, found: Analysis) {
        let (nodes, refuted) = (found.nodes, &self.searched[index].refuted);
        let outranks = |it: &Analysis| it.score.is_mated() || it.nodes >= nodes;
        let is_overruled = refuted.searched().any(|it| it.best() == found.best() && outranks(it));
        let tested = refuted.searched().filter(|it| outranks(it)).cloned();
        let best = tested.chain((!is_overruled).then_some(found)).max_by_key(|it| it.score);
        best.into_iter().for_each(|it| self.record(index, nodes, it));
    }

    /// In each position that a mark rests on: before the move for the advice, and after it for the refutation.
    /// The usual budget is a tree's, which would make the same search and gets it for nothing.
    fn tests(&self, plan: &Plan, thresholds: &Thresholds, has_failed: bool) -> Vec<Test> {
        let mut budgets = BTreeMap::new();
        for ply in self.plies().filter(|&it| self.judgment(it, thresholds).is_some()) {
            let is_mistake = self.loss(ply) >= thresholds.mistake - USUAL_UNREST;
            let is_mate_near = self.score_after(ply).is_mated()
                || mating::threatens_mate(self.positions[ply].position());
            let times = match is_mate_near || (has_failed && is_mistake) {
                true if is_mate_near && self.analyses[ply].score > -Score::WON => FOR_A_LONG_MATE,
                true => HARDER,
                false => 1,
            };
            budgets.insert(ply, plan.confirm.saturating_mul(times));
            // Where the game went on with the refutation, the next position has been searched.
            if is_mistake
                && !self.is_evident(ply, thresholds)
                && (self.loss(ply) < thresholds.blunder || !self.is_best_played(ply + 1))
            {
                budgets.insert(ply + 1, plan.confirm);
            }
        }
        let test = |(index, nodes): (usize, Nodes)| {
            // A mate is a proof as it stands.
            let best = Some(&self.analyses[index]).filter(|it| !it.score.mates())?.best()?;
            Some(Test { index, best, search: self.positions[index].after(best).at(nodes) })
        };
        budgets.into_iter().filter_map(test).collect()
    }

    fn is_best_played(&self, index: usize) -> bool {
        self.moves.get(index).is_some_and(|&played| played == self.analyses[index].best())
    }

    /// Advice fails where it would get a mark itself. A refutation has only to be one.
    fn fails(&self, test: &Test, answer: &Analysis, thresholds: &Thresholds) -> bool {
        let (thought, found) = (self.analyses[test.index].score, answer.score.one_ply_earlier());
        let is_advice =
            test.index < self.moves.len() && self.judgment(test.index, thresholds).is_some();
        let most = if is_advice { thresholds.inaccuracy } else { thresholds.blunder };
        thought.win_chance() - found.win_chance() >= most
            || (found.is_mated() && !thought.is_mated())
    }

    /// The best of many noisy scores is too high, which makes a move seem to lose more than it does. So the
    /// score of a test that is passed counts too.
    fn count_in(&mut self, test: &Test, answer: &Analysis, plan: &Plan) {
        let (searched, samples) = (&mut self.searched[test.index], &mut self.samples[test.index]);
        if test.search.nodes >= plan.confirm && searched.analysis.best() == Some(test.best) {
            samples.add_sequel(test.search.nodes, answer.score.one_ply_earlier());
            searched.analysis.score = samples.blended();
        }
    }

    /// Each position whose own choice has failed is searched again, with the answer in the hash.
    fn search_again(
        &mut self,
        mut failed: Vec<(Test, Analysis)>,
        searcher: &Searcher,
        plan: &Plan,
    ) -> Result<(), EngineError> {
        for (test, answer) in &failed {
            let searched = &mut self.searched[test.index];
            searched.refuted.add(answer.reached_by(test.best, answer.nodes));
            searched.rival = flow::Rival::Unasked;
        }
        failed.retain(|(test, _)| self.searched[test.index].analysis.best() == Some(test.best));
        let unit = |(test, answer): &(Test, Analysis)| {
            let warming = (!answer.score.mates()).then(|| test.search.clone());
            Vec::from_iter(warming.into_iter().chain([self.harder(test.index, plan)]))
        };
        let units: Vec<_> = failed.iter().map(unit).collect();
        let lengths: Vec<_> = units.iter().map(Vec::len).collect();
        let mut answers = searcher.run(units)?.into_iter();
        for ((test, _), length) in failed.into_iter().zip(lengths) {
            self.record_harder(test.index, answers.nth(length - 1).ok_or(EngineError::Stopped)?);
        }
        Ok(())
    }
}
