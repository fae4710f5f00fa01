//! A case's `scores`, standing in for an engine.

use std::cell::RefCell;

use indexmap::IndexMap;
use shakmaty::{Chess, Move};

use crate::board::{Line, Score, notation, spelling};
use crate::motif::Oracle;

/// The key of the score after the line's first move, if the other side could pass.
const PASS: &str = "--";

/// Scores for the first moves of one line.
#[derive(Clone, Debug)]
pub struct Scores {
    start: Chess,
    /// `None` is [`PASS`].
    scores: Vec<(Option<Move>, Score)>,
}

impl Scores {
    /// The error is the key at fault, and why.
    pub(super) fn read(
        start: &Chess,
        written: &IndexMap<String, i32>,
    ) -> Result<Scores, (String, String)> {
        let read = |(key, &centipawns): (&String, &i32)| {
            let candidate = (key != PASS).then(|| spelling::read_move(start, key)).transpose();
            candidate
                .map(|candidate| (candidate, Score::Centipawns(centipawns)))
                .map_err(|cause| (key.clone(), cause.to_string()))
        };
        Ok(Scores {
            start: start.clone(),
            scores: written.iter().map(read).collect::<Result<_, _>>()?,
        })
    }

    /// The case gives no scores, so no question gets an answer.
    pub fn is_empty(&self) -> bool {
        self.scores.is_empty()
    }

    fn get(&self, position: &Chess, key: Option<Move>) -> Option<Score> {
        let known =
            self.scores.iter().find(|(candidate, _)| *candidate == key && *position == self.start);
        known.map(|&(_, score)| score)
    }
}

impl Oracle for Scores {
    fn score_of(&self, position: &Chess, candidate: Move) -> Option<Score> {
        self.get(position, Some(candidate))
    }

    fn score_if_they_pass(&self, position: &Chess, _: Move) -> Option<Score> {
        self.get(position, None)
    }
}

/// Passes on the questions that `scores` could answer, and keeps the answers.
pub(super) struct Recorder<'a> {
    start: &'a Chess,
    oracle: Option<&'a dyn Oracle>,
    scores: RefCell<IndexMap<String, i32>>,
}

impl<'a> Recorder<'a> {
    pub fn new(line: &'a Line, oracle: Option<&'a dyn Oracle>) -> Recorder<'a> {
        Recorder { start: line.start(), oracle, scores: RefCell::default() }
    }

    pub fn into_scores(self) -> IndexMap<String, i32> {
        self.scores.into_inner()
    }

    fn keep(
        &self,
        position: &Chess,
        key: String,
        ask: impl Fn(&dyn Oracle) -> Option<Score>,
    ) -> Option<Score> {
        let centipawns = ask(self.oracle.filter(|_| position == self.start)?)?
            .centipawns()
            .clamp(-10_000, 10_000);
        self.scores.borrow_mut().insert(key, centipawns);
        Some(Score::Centipawns(centipawns))
    }
}

impl Oracle for Recorder<'_> {
    fn score_of(&self, position: &Chess, candidate: Move) -> Option<Score> {
        self.keep(position, notation::san(position, candidate).to_string(), |oracle| {
            oracle.score_of(position, candidate)
        })
    }

    fn score_if_they_pass(&self, position: &Chess, candidate: Move) -> Option<Score> {
        self.keep(position, PASS.to_owned(), |oracle| {
            oracle.score_if_they_pass(position, candidate)
        })
    }
}
