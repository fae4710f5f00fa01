//! A position's record as the site stores it with the game's page. It comes back with each move that is tried there,
//! and goes out again with what that has added.

use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Position};

use crate::analysis::Record;
use crate::board::{Line, Score};
use crate::engine::{Analysis, Nodes};
use crate::job::Error;
use crate::review::Riddle;

/// The mover's score.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Worth {
    Cp(i32),
    Mates(u32),
    Mated(u32),
}

#[derive(Serialize, Deserialize)]
struct Entry {
    score: Worth,
    /// A move and what follows it, in UCI.
    line: String,
    nodes: Nodes,
}

impl Entry {
    fn of(found: &Analysis, position: &Chess) -> Entry {
        let score = match found.score {
            Score::Centipawns(centipawns) => Worth::Cp(centipawns),
            Score::Mates(moves) => Worth::Mates(moves),
            Score::Mated(moves) => Worth::Mated(moves),
        };
        let line = found.line.iter().map(|it| it.to_uci(position.castles().mode()).to_string());
        Entry { score, line: Vec::from_iter(line).join(" "), nodes: found.nodes }
    }

    fn analysis(&self, position: &Chess) -> Result<Analysis, Error> {
        let score = match self.score {
            Worth::Cp(centipawns) => Score::Centipawns(centipawns),
            Worth::Mates(moves) => Score::Mates(moves),
            Worth::Mated(moves) => Score::Mated(moves),
        };
        let line = Line::read(position.clone(), None, &self.line)?.moves().to_vec();
        Ok(Analysis { score, choice: line.first().copied(), line, nodes: self.nodes })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct StoredRecord {
    advice: Entry,
    has_tactic: bool,
    searched: Vec<Entry>,
}

impl StoredRecord {
    /// `None` for a position that no review has settled.
    pub fn of(riddle: &Riddle) -> Option<StoredRecord> {
        let entry = |it| Entry::of(it, riddle.position());
        Some(StoredRecord {
            advice: entry(riddle.record.advice.as_ref()?),
            has_tactic: riddle.has_tactic,
            searched: riddle.record.searched().map(entry).collect(),
        })
    }

    /// For the position at the end of `history`.
    pub fn riddle(&self, history: &Line) -> Result<Riddle, Error> {
        let advice = self.advice.analysis(history.end())?;
        let solution = advice.best().ok_or_else(|| Error::NotFound("there is no advice".into()))?;
        let mut record = Record::default();
        record.advice = Some(advice);
        for entry in &self.searched {
            record.add(entry.analysis(history.end())?);
        }
        let mut riddle = Riddle::new(history, solution, self.has_tactic);
        riddle.record = record;
        Ok(riddle)
    }
}
