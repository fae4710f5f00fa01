//! Scoring the moves that a player might try in one position, well enough to accept or refuse each.

use shakmaty::{Move, Position};

use super::grow::is_sharp;
use super::{Judgment, Record, Searcher};
use crate::board::{Line, Pawns, Score, Standing, WinChance, exchange, passed};
use crate::config::{Plan, Thresholds};
use crate::engine::{Analysis, EngineError, Nodes, Search};

/// A move that seems to lose less than the least fault and this much more gets the deepest search.
const CLOSE_CALL: WinChance = 2.0;

/// A mate in seven or eight takes about so many times the deepest search.
const FOR_A_LONG_MATE: Nodes = 6;

/// The searches that add some moves to a position's record.
pub struct Trial<'a> {
    pub searcher: Searcher<'a>,
    pub plan: Plan,
    pub thresholds: &'a Thresholds,
    pub before: &'a Search,
    pub solution: Move,
    pub tries: Vec<Move>,
    pub record: Record,
}

impl Trial<'_> {
    /// Searches the tries until each is accepted by a deep search of its own, or refused by two searches.
    pub fn hold(&mut self, has_tactic: bool) -> Result<(), EngineError> {
        self.search(self.tries.clone(), self.plan.screen, 12)?;
        self.settle(vec![self.solution])?;
        self.search(self.tries_that(|it| !self.is_evident(it)), self.plan.confirm.div_ceil(2), 4)?;
        // Where there is a tactic, a small search may miss that another move keeps it.
        let Thresholds { blunder, inaccuracy, .. } = *self.thresholds;
        let doubtful = if has_tactic { blunder } else { inaccuracy + CLOSE_CALL };
        self.settle(self.tries_that(|it| self.loss(it) < doubtful))?;
        self.confirm_refusals()?;
        if has_tactic {
            self.hear_appeals()?;
        }
        self.rule_out_mates()
    }

    /// The review's score, else the best that a deep search has found for any move.
    pub fn best(&self) -> Score {
        let settled = self.record.searched().filter(|it| it.nodes >= self.deepest());
        let advised = self.record.advice.as_ref().map(|it| it.score);
        advised.or(settled.map(|it| it.score).max()).unwrap_or(Score::DRAW)
    }

    fn loss(&self, tried: Move) -> WinChance {
        self.best().win_chance() - self.record.score(tried).win_chance()
    }

    /// Unlike a game's move, a try that wins as surely is not faulted for passing a mate by.
    pub fn judgment(&self, tried: Move) -> Option<Judgment> {
        let walks_into_mate = self.record.score(tried).is_mated() && !self.best().is_mated();
        Judgment::of_loss(self.loss(tried), self.thresholds)
            .max(walks_into_mate.then_some(Judgment::Mistake))
    }

    /// The capture or check that the other side would play if the mover passed, where that is clearly their
    /// best move, and how the mover would stand then.
    pub fn threat(&self) -> Result<Option<(Move, Score)>, EngineError> {
        let Some(position) = passed(self.before.position()) else { return Ok(None) };
        let search = Search::new(position).at(self.plan.confirm);
        let found = self.searcher.search(search.clone())?;
        let is_blow = |it: &Move| it.is_capture() || search.after(*it).position().is_check();
        let Some(threat) = found.best().filter(is_blow) else { return Ok(None) };
        let Some(others) = search.excluding(threat) else { return Ok(None) };
        let lead = found.score.win_chance() - self.searcher.search(others)?.score.win_chance();
        Ok((lead >= self.thresholds.inaccuracy).then(|| (threat, found.score.one_ply_earlier())))
    }

    /// The move is a blunder that leaves its player worse, and the reply starts a line that wins material.
    pub fn is_sharp_blunder(&self, tried: Move) -> bool {
        let after = self.before.after(tried).position().clone();
        self.judgment(tried) == Some(Judgment::Blunder)
            && Standing::of(self.record.score(tried)) <= Standing::Worse
            && is_sharp(&Line::new(after, self.record.answer_to(tried).line))
    }

    /// The reply mates or takes a piece, and the score says so too.
    fn is_evident(&self, tried: Move) -> bool {
        let (after, answer) = (self.before.after(tried), self.record.answer_to(tried));
        let takes_piece = |reply| exchange::value(after.position(), reply) >= Pawns(2);
        self.loss(tried) >= self.thresholds.blunder
            && (answer.score.mates() || answer.best().is_some_and(takes_piece))
    }

    /// One deep search among all the refused moves confirms them together: if the best of them
    /// fails, so do the others. One that does not fail gets its own search, and the rest are asked again.
    fn confirm_refusals(&mut self) -> Result<(), EngineError> {
        loop {
            // A mate needs no confirming.
            let among = self.tries_that(|it| {
                !self.record.has_had(it, self.deepest()) && !self.record.score(it).is_mated()
            });
            if among.len() < 2 {
                return self.settle(among);
            }
            let mut search = self.before.at(self.deepest());
            search.among.clone_from(&among);
            let found = self.searcher.search(search)?;
            let loss = self.best().win_chance() - found.score.win_chance();
            match found.best().filter(|it| among.contains(it)) {
                Some(_) if loss >= self.thresholds.inaccuracy => return Ok(()),
                Some(rival) => self.settle(vec![rival])?,
                // The engine would not keep to the moves that it was offered.
                None => return self.search(among, self.plan.confirm, 1),
            }
        }
    }

    /// In a sharp position even a deep search errs by a few points. So a move that is only just refused
    /// is searched once more, deeper still, and is judged by the kinder of the two. So is the best of the
    /// refused, which a search among many moves can pass over.
    fn hear_appeals(&mut self) -> Result<(), EngineError> {
        let refused = self.tries_that(|it| self.judgment(it).is_some() && !self.is_evident(it));
        let runner_up = refused.into_iter().max_by_key(|&it| self.record.score(it));
        let due = self.tries_that(|it| {
            self.judgment(it) == Some(Judgment::Inaccuracy) || Some(it) == runner_up
        });
        let best = self.best();
        for found in self.run(due, self.deepest().saturating_mul(3), 1)? {
            // It may not raise the bar for the moves that were searched less.
            let score = found.score.min(best);
            if found.best().is_some_and(|it| score > self.record.score(it)) {
                self.record.add(Analysis { score, ..found });
            }
        }
        Ok(())
    }

    /// Where mate is threatened, a move that seems to meet it often only makes it longer.
    fn rule_out_mates(&mut self) -> Result<(), EngineError> {
        let due = self.tries_that(|it| self.judgment(it).is_none());
        let pass =
            passed(self.before.position()).filter(|_| !due.is_empty() && !self.best().is_mated());
        let Some(pass) = pass.map(|it| Search::new(it).at(self.plan.confirm)) else {
            return Ok(());
        };
        if self.searcher.search(pass)?.score.mates() {
            let found = self.run(due, self.deepest().saturating_mul(FOR_A_LONG_MATE), 1)?;
            // Any other score is not to be set beside the solution's, which was searched less.
            found.into_iter().filter(|it| it.score.is_mated()).for_each(|it| self.record.add(it));
        }
        Ok(())
    }

    fn deepest(&self) -> Nodes {
        self.plan.confirm.saturating_mul(3)
    }

    fn tries_that(&self, is_due: impl Fn(Move) -> bool) -> Vec<Move> {
        self.tries.iter().copied().filter(|&it| is_due(it)).collect()
    }

    fn settle(&mut self, moves: Vec<Move>) -> Result<(), EngineError> {
        self.search(moves, self.deepest(), 1)
    }

    fn search(
        &mut self,
        moves: Vec<Move>,
        nodes: Nodes,
        on_one_hash: usize,
    ) -> Result<(), EngineError> {
        self.run(moves, nodes, on_one_hash)?.into_iter().for_each(|it| self.record.add(it));
        Ok(())
    }

    /// What each move comes to that has not had so many nodes yet.
    fn run(
        &self,
        mut moves: Vec<Move>,
        nodes: Nodes,
        on_one_hash: usize,
    ) -> Result<Vec<Analysis>, EngineError> {
        moves.retain(|&it| !self.record.has_had(it, nodes));
        let search = |&it: &Move| self.before.after(it).at(nodes);
        let units = moves.chunks(on_one_hash).map(|some| some.iter().map(search).collect());
        let answers = self.searcher.run(units.collect())?;
        Ok(answers.iter().zip(moves).map(|(it, played)| it.reached_by(played, nodes)).collect())
    }
}
