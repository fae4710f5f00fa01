//! The engines, as one game or one question sees them: counted, and able to answer a motif.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, LazyLock, Mutex, OnceLock};

use shakmaty::{Chess, Move, Position, Role};

use super::tree::answered;
use super::{Branch, Question};
use crate::board::{Line, Score, Standing, after, passed};
use crate::engine::{Analysis, Curve, EngineError, Nodes, Pool, Scale, Search, Tables, Unit};
use crate::motif::{Motifs, Oracle, Verdict};

/// A search of so few nodes sees only the obvious, and proves nothing.
pub(super) const GLANCE: Nodes = 100;

type Answer = Result<Vec<Analysis>, EngineError>;

/// The same move with a queen, if it promotes to a rook or a bishop.
pub(super) fn as_queen(played: Move) -> Option<Move> {
    let Move::Normal { role, from, capture, to, promotion: Some(Role::Rook | Role::Bishop) } =
        played
    else {
        return None;
    };
    Some(Move::Normal { role, from, capture, to, promotion: Some(Role::Queen) })
}

/// A pool's engines as one game or one question sees them. It counts the nodes, and answers the motifs that
/// need scores.
#[derive(Debug)]
pub struct Searcher<'a> {
    pool: &'a Pool,
    tables: &'a Tables,
    scale: &'a Scale,
    /// What one move allows is what the next one plays or misses, so many searches come twice.
    answered: Mutex<HashMap<Vec<String>, Arc<OnceLock<Answer>>>>,
    /// The budget for each question that a motif asks.
    budget: Nodes,
    spent: AtomicU64,
}

impl<'a> Searcher<'a> {
    /// With no tablebases, and the engine's scores unscaled. `budget` is for each question that a motif asks.
    pub fn new(pool: &'a Pool, budget: Nodes) -> Searcher<'a> {
        static NONE: LazyLock<Tables> = LazyLock::new(Tables::default);
        static SAME: Scale = Scale::new(Some(Curve::SAME), 0);
        let (answered, spent) = Default::default();
        Searcher { pool, tables: &NONE, scale: &SAME, answered, budget, spent }
    }

    /// Every answer is made to fit what `tables` know.
    pub fn with_tables(self, tables: &'a Tables) -> Searcher<'a> {
        Searcher { tables, ..self }
    }

    pub(crate) fn with_scale(self, scale: &'a Scale) -> Searcher<'a> {
        Searcher { scale, ..self }
    }

    pub(crate) fn tables(&self) -> &Tables {
        self.tables
    }

    /// The nodes of all answers so far, those from the cache too.
    pub fn spent(&self) -> Nodes {
        self.spent.load(Ordering::Relaxed)
    }

    /// The answers to all searches of all units, in order.
    ///
    /// # Errors
    /// If an engine cannot be started, or fails in a search.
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
        let corrected = |(search, analysis): (&Search, Analysis)| {
            let analysis = analysis.with_plain_promotions(search);
            if search.has_reached_claim() {
                return Analysis { score: Score::DRAW, ..analysis };
            }
            self.tables
                .corrected(search, Analysis { score: curve.apply(analysis.score), ..analysis })
        };
        let analyses: Vec<_> = units.iter().flatten().zip(answers).map(corrected).collect();
        let total = |spent: Nodes| {
            Some(analyses.iter().fold(spent, |sum, analysis| sum.saturating_add(analysis.nodes)))
        };
        let _ = self.spent.fetch_update(Ordering::Relaxed, Ordering::Relaxed, total);
        units.iter().flatten().zip(analyses).map(|(search, it)| self.queening(search, it)).collect()
    }

    /// A queen does all that a rook or a bishop does, short of stalemate, and a small search puts won
    /// positions in any order. So where a queen wins too, she is the move.
    fn queening(&self, search: &Search, analysis: Analysis) -> Result<Analysis, EngineError> {
        let Some(queens) = analysis.best().and_then(as_queen) else { return Ok(analysis) };
        if !search.among.is_empty() && !search.among.contains(&queens) {
            return Ok(analysis);
        }
        // Not through `run`, which may be waiting for this very answer.
        let answer = self.ask(&[vec![search.after(queens).at(search.nodes)]])?.pop();
        let queen = answer.ok_or(EngineError::Stopped)?.reached_by(queens, analysis.nodes);
        let wins_too = Standing::of(queen.score) == Standing::Winning && !analysis.score.mates();
        Ok(if wins_too || queen.score >= analysis.score { queen } else { analysis })
    }

    /// Runs each search on a fresh hash.
    ///
    /// # Errors
    /// As [`Searcher::run`].
    pub fn run_each(
        &self,
        searches: impl IntoIterator<Item = Search>,
    ) -> Result<Vec<Analysis>, EngineError> {
        self.run(searches.into_iter().map(|search| vec![search]).collect())
    }

    /// As [`Searcher::run_each`], for searches that may be asked for again one by one.
    pub(super) fn search_each(
        &self,
        searches: impl IntoIterator<Item = Search>,
    ) -> Result<Vec<Analysis>, EngineError> {
        let searches: Vec<_> = searches.into_iter().collect();
        self.pool.side_by_side(searches.clone(), |search| self.search(search).map(drop))?;
        searches.into_iter().map(|search| self.search(search)).collect()
    }

    /// One search, on a fresh hash.
    ///
    /// # Errors
    /// As [`Searcher::run`].
    pub fn search(&self, search: Search) -> Result<Analysis, EngineError> {
        self.run_each([search])?.pop().ok_or(EngineError::Stopped)
    }

    /// Judges a line, with the engine to answer the motifs that need scores.
    ///
    /// # Errors
    /// If the engine fails on a motif's question.
    pub fn judge(&self, motifs: &Motifs, line: Line) -> Result<Verdict, EngineError> {
        self.consult(|oracle| motifs.judge(line, Some(oracle)))
    }

    /// Lends the engine as an [`Oracle`].
    ///
    /// # Errors
    /// The engine's first failure. The questions after it are answered with `None`.
    pub fn consult<T>(&self, ask: impl FnOnce(&dyn Oracle) -> T) -> Result<T, EngineError> {
        self.lend(|oracle, _| ask(oracle))
    }

    /// As [`Searcher::consult`], and as a [`Witness`] too.
    pub(crate) fn lend<T>(
        &self,
        ask: impl FnOnce(&dyn Oracle, &dyn Witness) -> T,
    ) -> Result<T, EngineError> {
        let consultation = Consultation { searcher: self, failure: OnceCell::new() };
        let answer = ask(&consultation, &consultation);
        consultation.failure.into_inner().map_or(Ok(answer), Err)
    }
}

/// The questions that the motifs and a proof ask.
struct Consultation<'a> {
    searcher: &'a Searcher<'a>,
    /// A fault while answering a motif, which has no way to report one.
    failure: OnceCell<EngineError>,
}

/// The engine, for the questions that a proof asks as it goes.
pub(crate) trait Witness {
    /// `stem` and the best play after it, whose first move is none of `barred`; `None` if no move is left.
    fn continues(&self, stem: &Line, barred: &[Move]) -> Option<Branch>;
}

impl Consultation<'_> {
    fn answer(&self, search: Search) -> Option<Analysis> {
        if self.failure.get().is_some() {
            return None;
        }
        let answer = self.searcher.search(search.at(self.searcher.budget));
        answer.map_err(|error| self.failure.set(error)).ok()
    }

    fn score(&self, position: Chess) -> Option<Score> {
        self.answer(Search::new(position)).map(|analysis| analysis.score)
    }
}

impl Witness for Consultation<'_> {
    fn continues(&self, stem: &Line, barred: &[Move]) -> Option<Branch> {
        if self.searcher.budget < GLANCE {
            return None;
        }
        let mut search = Search::new(stem.end().clone());
        if !barred.is_empty() {
            search.among.extend(stem.end().legal_moves().iter().filter(|it| !barred.contains(it)));
            search.among.first()?;
        }
        // An engine that ignores `searchmoves` answers with a barred move.
        let analysis = self.answer(search).filter(|it| !barred.iter().any(|&m| it.prefers(m)))?;
        Some(answered(Question::Defends, stem, &analysis))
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
