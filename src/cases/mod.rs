//! Cases: lines with what is expected of them, from case files and from Lichess's puzzles.

mod case;
mod file;
mod labels;
mod played;
mod puzzles;
mod scores;

pub use case::{Case, Mismatch};
pub use file::{CaseFile, Entry};
pub use labels::{Audit, Label, LabelStatus, read_labels};
pub use played::GameMove;
pub use puzzles::{Columns, Puzzle, PuzzleRows, Row};
pub use scores::Scores;
