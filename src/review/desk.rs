//! The engines, as one game or one question sees them: counted, and able to answer a motif.

use std::cell::{Cell, RefCell};

use shakmaty::{Chess, Move};

use crate::board::{Line, Score, after, passed};
use crate::engine::{Analysis, EngineError, Nodes, Pool, Search, Unit};
use crate::motif::{Motifs, Oracle, Verdict};

pub struct Desk<'a> {
    pool: &'a Pool,
    /// The budget for each question that a motif asks.
    budget: Nodes,
    spent: Cell<Nodes>,
    /// A fault while answering a motif, which has no way to report one.
    failure: RefCell<Option<EngineError>>,
}

impl<'a> Desk<'a> {
    pub fn new(pool: &'a Pool, budget: Nodes) -> Desk<'a> {
        Desk { pool, budget, spent: Cell::new(0), failure: RefCell::new(None) }
    }

    pub fn spent(&self) -> Nodes {
        self.spent.get()
    }

    /// The answers to all searches of all units, in order.
    pub fn run(&self, units: Vec<Unit>) -> Result<Vec<Analysis>, EngineError> {
        let analyses: Vec<_> = self.pool.run(units)?.into_iter().flatten().collect();
        self.spent.set(
            analyses.iter().fold(self.spent(), |sum, analysis| sum.saturating_add(analysis.nodes)),
        );
        Ok(analyses)
    }

    /// Runs each search on a fresh hash.
    pub fn run_each(
        &self,
        searches: impl IntoIterator<Item = Search>,
    ) -> Result<Vec<Analysis>, EngineError> {
        self.run(searches.into_iter().map(|search| vec![search]).collect())
    }

    pub fn search(&self, search: Search) -> Result<Analysis, EngineError> {
        self.run_each([search])?.pop().ok_or(EngineError::Stopped)
    }

    /// Judges a line, with the engine to answer the motifs that need scores.
    pub fn judge(&self, motifs: &Motifs, line: Line) -> Result<Verdict, EngineError> {
        let verdict = motifs.judge(line, Some(self));
        self.failure.take().map_or(Ok(verdict), Err)
    }

    fn score(&self, position: Chess) -> Option<Score> {
        if self.failure.borrow().is_some() {
            return None;
        }
        let answer = self.search(Search::new(position).at(self.budget));
        answer
            .map_err(|error| self.failure.replace(Some(error)))
            .ok()
            .map(|analysis| analysis.score)
    }
}

impl Oracle for Desk<'_> {
    fn score_of(&self, position: &Chess, candidate: Move) -> Option<Score> {
        self.score(after(position, candidate)).map(Score::one_ply_earlier)
    }

    fn score_if_they_pass(&self, position: &Chess, candidate: Move) -> Option<Score> {
        self.score(passed(&after(position, candidate))?)
    }
}
