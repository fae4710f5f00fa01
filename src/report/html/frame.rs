//! A board as the page draws it. `web/page/types.d.ts` has these types from the script's side.

use serde::Serialize;
use shakmaty::{Chess, Move, Position};

use crate::board::{Line, Step, after};
use crate::wording::Wording;

/// A board, and the move that led to it.
#[derive(Debug, Default, Serialize)]
pub(super) struct Frame {
    /// The first field of a FEN.
    pub board: String,
    /// As UCI; empty at the start, and for a pass.
    pub last: String,
    pub label: String,
    /// Of a move in a side line that was checked.
    #[serde(flatten)]
    pub verdict: Option<Verdict>,
    /// The owner's `!`, `±` and the like.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub symbols: String,
    /// The owner's comment, with a line break after each paragraph.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub note: String,
    /// As in a PGN: `Rg3` or `Gf8c5`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub shapes: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub lines: Vec<SideLine>,
}

#[derive(Debug, Serialize)]
pub(super) struct Verdict {
    pub mark: &'static str,
    pub eval: String,
    pub comment: Option<String>,
}

/// Moves that can be stepped through, beside the frame that holds them.
#[derive(Debug, Serialize)]
pub(super) struct SideLine {
    /// For a button; `name` is its id there.
    pub title: String,
    #[serde(skip_serializing_if = "str::is_empty")]
    pub name: &'static str,
    /// What the line is.
    pub text: String,
    /// It starts after the frame's move, and not instead of it.
    pub follows: bool,
    /// It stands in the file, and is none that a comment cites.
    #[serde(rename = "isOwners", skip_serializing_if = "std::ops::Not::not")]
    pub is_owners: bool,
    /// The frame to show first, from 1.
    pub start: usize,
    pub frames: Vec<Frame>,
}

impl Frame {
    pub fn at(position: &Chess) -> Frame {
        Frame { board: position.board().to_string(), ..Frame::default() }
    }

    /// `None` is a pass.
    pub fn after(position: &Chess, played: Option<Move>, wording: &Wording) -> Frame {
        let Some(played) = played else {
            let label = wording.say(&["report", "lines", "pass"], &[]);
            return Frame { label, ..Frame::at(position) };
        };
        Frame {
            last: played.to_uci(position.castles().mode()).to_string(),
            label: wording.numbered(position, played),
            ..Frame::at(&after(position, played))
        }
    }

    /// One for each move.
    pub fn along(line: &Line, wording: &Wording) -> Vec<Frame> {
        let played = |step: Step| Some(step.played()).filter(|_| !step.is_pass());
        line.steps().map(|step| Frame::after(step.before(), played(step), wording)).collect()
    }
}
