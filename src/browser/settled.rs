//! What a review has settled on one position. The site keeps it with the game's page, and gives it back with
//! each move that is tried there, so that the board never contradicts the review.

use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Position};

use crate::board::{Line, Score};
use crate::engine::Analysis;
use crate::job::Error;
use crate::review::MoveReview;

/// The mover's score.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Worth {
    Cp(i32),
    Mates(u32),
    Mated(u32),
}

#[derive(Serialize, Deserialize)]
pub(super) struct Settled {
    score: Worth,
    /// The recommended move and what follows it, in UCI.
    line: String,
}

impl Settled {
    pub fn of(reviewed: &MoveReview) -> Option<Settled> {
        let mode = reviewed.position().castles().mode();
        let line = [reviewed.best?].into_iter().chain(reviewed.better.iter().skip(1).copied());
        let score = match reviewed.eval_before.seen_by(reviewed.side()) {
            Score::Centipawns(centipawns) => Worth::Cp(centipawns),
            Score::Mates(moves) => Worth::Mates(moves),
            Score::Mated(moves) => Worth::Mated(moves),
        };
        let line = Vec::from_iter(line.map(|it| it.to_uci(mode).to_string())).join(" ");
        Some(Settled { score, line })
    }

    pub fn score(&self) -> Score {
        match self.score {
            Worth::Cp(centipawns) => Score::Centipawns(centipawns),
            Worth::Mates(moves) => Score::Mates(moves),
            Worth::Mated(moves) => Score::Mated(moves),
        }
    }

    pub fn analysis(&self, position: &Chess) -> Result<Analysis, Error> {
        let line = Line::read(position.clone(), None, &self.line)?.moves().to_vec();
        Ok(Analysis { score: self.score(), choice: line.first().copied(), line, nodes: 0 })
    }
}
