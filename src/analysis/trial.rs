//! Scoring the moves that a player might try in one position, well enough to accept or refuse each.

use shakmaty::{Move, Position};

use super::grow::is_sharp;
use super::{Judgment, Searcher};
use crate::board::{Line, Pawns, Score, Standing, WinChance, exchange, passed};
use crate::config::{Plan, Thresholds};
use crate::engine::{Analysis, EngineError, Nodes, Search};

/// A move that seems to lose less than the least fault and this much more gets the deepest search.
const CLOSE_CALL: WinChance = 2.0;

/// A mate in seven or eight takes about so many times the deepest search.
const FOR_A_LONG_MATE: Nodes = 6;

/// The moves of one position, each with the deepest search so far of the position after it.
pub struct Trial<'a> {
    searcher: &'a Searcher<'a>,
    plan: &'a Plan,
    thresholds: &'a Thresholds,
    before: &'a Search,
    /// The solution's score, where a review has settled it. No search of a try changes that.
    bar: Option<Score>,
    /// The solution comes first.
    pub tried: Vec<Tried>,
}

pub struct Tried {
    pub played: Move,
    pub answer: Analysis,
    is_settled: bool,
}

impl Tried {
    /// For the mover.
    pub fn score(&self) -> Score {
        self.answer.score.one_ply_earlier()
    }
}

impl<'a> Trial<'a> {
    /// Searches `others` until each is accepted by a deep search of its own, or refused by two searches.
    pub fn of(
        before: &'a Search,
        (solution, others): (Move, &[Move]),
        (has_tactic, bar): (bool, Option<Score>),
        searcher: &'a Searcher<'a>,
        (plan, thresholds): (&'a Plan, &'a Thresholds),
    ) -> Result<Trial<'a>, EngineError> {
        let unsearched = |&played: &Move| Tried {
            played,
            answer: Analysis::by_the_rules(Score::DRAW),
            is_settled: false,
        };
        let tried = [solution].iter().chain(others).map(unsearched).collect();
        let mut trial = Trial { searcher, plan, thresholds, before, bar, tried };
        trial.search(plan.screen, 12, |_, it| it.played != solution)?;
        trial.settle(|_, it| it.played == solution)?;
        if let Some(bar) = bar {
            trial.tried[0].answer.score = bar.one_ply_later();
        }
        trial.search(plan.confirm.div_ceil(2), 4, |trial, it| !trial.is_evident(it))?;
        // Where there is a tactic, a small search may miss that another move keeps it.
        let doubtful =
            if has_tactic { thresholds.blunder } else { thresholds.inaccuracy + CLOSE_CALL };
        trial.settle(|trial, it| trial.loss(it) < doubtful)?;
        trial.confirm_refusals()?;
        if has_tactic {
            trial.hear_appeals()?;
        }
        trial.rule_out_mates()?;
        Ok(trial)
    }

    /// The review's score, else the best that a deep search has found for any move.
    pub fn best(&self) -> Score {
        let settled = self.tried.iter().filter(|it| it.is_settled);
        self.bar.or(settled.map(Tried::score).max()).unwrap_or(Score::DRAW)
    }

    fn loss(&self, tried: &Tried) -> WinChance {
        self.best().win_chance() - tried.score().win_chance()
    }

    /// Unlike a game's move, a try that wins as surely is not faulted for passing a mate by.
    pub fn judgment(&self, tried: &Tried) -> Option<Judgment> {
        if self.bar.is_some() && tried.played == self.tried[0].played {
            return None;
        }
        let walks_into_mate = tried.score().is_mated() && !self.best().is_mated();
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
    pub fn is_sharp_blunder(&self, tried: &Tried) -> bool {
        let after = self.before.after(tried.played).position().clone();
        let line = Line::new(after, tried.answer.line.iter().copied());
        self.judgment(tried) == Some(Judgment::Blunder)
            && Standing::of(tried.score()) <= Standing::Worse
            && is_sharp(&line)
    }

    /// The reply mates or takes a piece, and the score says so too.
    fn is_evident(&self, tried: &Tried) -> bool {
        let after = self.before.after(tried.played);
        let takes_piece = |reply| exchange::value(after.position(), reply) >= Pawns(2);
        self.loss(tried) >= self.thresholds.blunder
            && (tried.score().is_mated() || tried.answer.best().is_some_and(takes_piece))
    }

    /// One deep search among all the refused moves confirms them together: if the best of them
    /// fails, so do the others. One that does not fail gets its own search, and the rest are asked again.
    fn confirm_refusals(&mut self) -> Result<(), EngineError> {
        loop {
            let mut search = self.before.at(self.deepest());
            search.among =
                self.tried.iter().filter(|it| !it.is_settled).map(|it| it.played).collect();
            let (among, pass_mark) = (search.among.clone(), self.best().win_chance());
            if among.len() < 2 || among.len() == self.before.position().legal_moves().len() {
                return self.settle(|_, _| true);
            }
            let found = self.searcher.search(search)?;
            let is_refuted = pass_mark - found.score.win_chance() >= self.thresholds.inaccuracy;
            match found.best().filter(|it| among.contains(it)) {
                Some(_) if is_refuted => return Ok(()),
                Some(rival) => self.settle(|_, it| it.played == rival)?,
                // The engine would not keep to the moves that it was offered.
                None => return self.search(self.plan.confirm, 1, |_, _| true),
            }
        }
    }

    /// In a sharp position even a deep search errs by a few points. So a move that is only just
    /// refused is searched once more, deeper still, and is judged by the kinder of the two.
    fn hear_appeals(&mut self) -> Result<(), EngineError> {
        let is_narrow = |&at: &usize| self.judgment(&self.tried[at]) == Some(Judgment::Inaccuracy);
        let due: Vec<_> = (1..self.tried.len()).filter(is_narrow).collect();
        let (nodes, best) = (self.deepest().saturating_mul(3), self.best());
        let answers = self
            .searcher
            .run_each(due.iter().map(|&at| self.before.after(self.tried[at].played).at(nodes)))?;
        for (at, answer) in due.into_iter().zip(answers) {
            // It may not raise the bar for the moves that were searched less.
            let score = answer.score.max(-best);
            if score < self.tried[at].answer.score && !self.tried[at].score().is_mated() {
                self.tried[at].answer = Analysis { score, ..answer };
            }
        }
        Ok(())
    }

    /// Where mate is threatened, a move that seems to meet it often only makes it longer.
    fn rule_out_mates(&mut self) -> Result<(), EngineError> {
        let is_accepted = |&at: &usize| self.judgment(&self.tried[at]).is_none();
        let due: Vec<_> = (1..self.tried.len()).filter(is_accepted).collect();
        let pass =
            passed(self.before.position()).filter(|_| !due.is_empty() && !self.best().is_mated());
        let Some(pass) = pass.map(|it| Search::new(it).at(self.plan.confirm)) else {
            return Ok(());
        };
        if !self.searcher.search(pass)?.score.mates() {
            return Ok(());
        }
        let nodes = self.deepest().saturating_mul(FOR_A_LONG_MATE);
        let searches = due.iter().map(|&at| self.before.after(self.tried[at].played).at(nodes));
        for (&at, answer) in due.iter().zip(self.searcher.run_each(searches)?) {
            // Its score is not to be set beside the solution's, which was searched less.
            if answer.score.mates() {
                self.tried[at].answer = answer;
            }
        }
        Ok(())
    }

    fn deepest(&self) -> Nodes {
        self.plan.confirm.saturating_mul(3)
    }

    fn settle(&mut self, is_due: impl Fn(&Trial, &Tried) -> bool) -> Result<(), EngineError> {
        let due: Vec<_> = self.tried.iter().map(|it| is_due(self, it)).collect();
        self.search(self.deepest(), 1, is_due)?;
        self.tried.iter_mut().zip(due).for_each(|(tried, is_due)| tried.is_settled |= is_due);
        Ok(())
    }

    /// Searches the unsettled moves that are due, so many `on_one_hash`.
    fn search(
        &mut self,
        nodes: Nodes,
        on_one_hash: usize,
        is_due: impl Fn(&Trial, &Tried) -> bool,
    ) -> Result<(), EngineError> {
        let is_due = |&at: &usize| !self.tried[at].is_settled && is_due(self, &self.tried[at]);
        let due: Vec<_> = (0..self.tried.len()).filter(is_due).collect();
        let search = |&at: &usize| self.before.after(self.tried[at].played).at(nodes);
        let units = due.chunks(on_one_hash).map(|some| some.iter().map(search).collect());
        let answers = self.searcher.run(units.collect())?;
        for (at, answer) in due.into_iter().zip(answers) {
            self.tried[at].answer.update(answer);
        }
        Ok(())
    }
}
