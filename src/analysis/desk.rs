//! The engines, as one game or one question sees them: counted, and able to answer a motif.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, LazyLock, Mutex, OnceLock};

use shakmaty::{Chess, Move};

use crate::board::{Line, Score, after, passed};
use crate::engine::{Analysis, Curve, EngineError, Nodes, Pool, Scale, Search, Tables, Unit};
use crate::motif::{Motifs, Oracle, Verdict};

/// A game has only so many moves to explain, and every game in flight brings its own helpers.
const MOST_HELPERS: usize = 8;

type Answer = Result<Vec<Analysis>, EngineError>;

pub struct Desk<'a> {
    pool: &'a Pool,
    tables: &'a Tables,
    scale: &'a Scale,
    /// What one move allows is what the next one plays or misses, so many searches come twice.
    answered: Mutex<HashMap<Vec<String>, Arc<OnceLock<Answer>>>>,
    /// The budget for each question that a motif asks.
    budget: Nodes,
    spent: AtomicU64,
}

impl<'a> Desk<'a> {
    pub fn new(pool: &'a Pool, budget: Nodes) -> Desk<'a> {
        static NONE: LazyLock<Tables> = LazyLock::new(Tables::default);
        static SAME: Scale = Scale::new(Some(Curve::SAME), 0);
        let (answered, spent) = Default::default();
        Desk { pool, tables: &NONE, scale: &SAME, answered, budget, spent }
    }

    /// Every answer is made to fit what `tables` know.
    pub fn with_tables(self, tables: &'a Tables) -> Desk<'a> {
        Desk { tables, ..self }
    }

    pub(crate) fn with_scale(self, scale: &'a Scale) -> Desk<'a> {
        Desk { scale, ..self }
    }

    pub(crate) fn tables(&self) -> &Tables {
        self.tables
    }

    pub fn spent(&self) -> Nodes {
        self.spent.load(Ordering::Relaxed)
    }

    /// The answers to all searches of all units, in order.
    pub fn run(&self, units: Vec<Unit>) -> Result<Vec<Analysis>, EngineError> {
        let [unit] = &units[..] else { return self.ask(&units) };
        let key = unit.iter().map(Search::commands).collect();
        let answered = self.answered.lock().map(|mut all| Arc::clone(all.entry(key).or_default()));
        answered.map_err(|_| EngineError::Stopped)?.get_or_init(|| self.ask(&units)).clone()
    }

    fn ask(&self, units: &[Unit]) -> Answer {
        if units.is_empty() {
            return Ok(Vec::new());
        }
        let curve = self.scale.curve(self.pool)?;
        let narrowed =
            |unit: &Unit| unit.iter().map(|it| self.tables.narrowed(it.clone())).collect();
        let answers = self.pool.run(units.iter().map(narrowed).collect())?.into_iter().flatten();
        let corrected = |(search, look): (_, Analysis)| {
            self.tables.corrected(search, Analysis { score: curve.apply(look.score), ..look })
        };
        let analyses: Vec<_> = units.iter().flatten().zip(answers).map(corrected).collect();
        let total = |spent: Nodes| {
            Some(analyses.iter().fold(spent, |sum, analysis| sum.saturating_add(analysis.nodes)))
        };
        let _ = self.spent.fetch_update(Ordering::Relaxed, Ordering::Relaxed, total);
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

    /// Does `work` on each item, several at a time, so that a chain of searches for one item leaves
    /// no engine idle. The items must not depend on each other.
    pub(crate) fn side_by_side<T>(
        &self,
        items: impl Iterator<Item = T> + Send,
        work: impl Fn(T) -> Result<(), EngineError> + Sync,
    ) -> Result<(), EngineError> {
        let (items, failure) = (Mutex::new(items), OnceLock::new());
        let next = || items.lock().ok().filter(|_| failure.get().is_none())?.next();
        let lane = || {
            if let Err(error) = std::iter::from_fn(next).try_for_each(&work) {
                let _ = failure.set(error);
            }
        };
        std::thread::scope(|scope| {
            // One more than there are engines, so that a search is always waiting.
            let helpers = if self.pool.engines() > 1 { self.pool.engines() } else { 0 };
            for _ in 0..helpers.min(MOST_HELPERS) {
                // If no thread can be had, this one does all the work.
                let _ = std::thread::Builder::new().spawn_scoped(scope, lane);
            }
            lane();
        });
        failure.into_inner().map_or(Ok(()), Err)
    }

    /// Judges a line, with the engine to answer the motifs that need scores.
    pub fn judge(&self, motifs: &Motifs, line: Line) -> Result<Verdict, EngineError> {
        self.consult(|oracle| motifs.judge(line, Some(oracle)))
    }

    /// Lends the engine as an [`Oracle`]. It is an error if it failed on any question.
    pub fn consult<T>(&self, ask: impl FnOnce(&dyn Oracle) -> T) -> Result<T, EngineError> {
        let consultation = Consultation { desk: self, failure: OnceCell::new() };
        let answer = ask(&consultation);
        consultation.failure.into_inner().map_or(Ok(answer), Err)
    }
}

/// The questions that the motifs ask about one line.
struct Consultation<'a> {
    desk: &'a Desk<'a>,
    /// A fault while answering a motif, which has no way to report one.
    failure: OnceCell<EngineError>,
}

impl Consultation<'_> {
    fn score(&self, position: Chess) -> Option<Score> {
        if self.failure.get().is_some() {
            return None;
        }
        let answer = self.desk.search(Search::new(position).at(self.desk.budget));
        answer.map_err(|error| self.failure.set(error)).ok().map(|analysis| analysis.score)
    }
}

impl Oracle for Consultation<'_> {
    fn score_of(&self, position: &Chess, candidate: Move) -> Option<Score> {
        self.score(after(position, candidate)).map(Score::one_ply_earlier)
    }

    fn score_if_they_pass(&self, position: &Chess, candidate: Move) -> Option<Score> {
        self.score(passed(&after(position, candidate))?)
    }
}
