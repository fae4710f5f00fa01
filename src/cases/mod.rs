//! Cases: lines with what is expected of them, from case files and from Lichess's puzzles.

mod answer;
mod case;
mod everyday;
mod file;
mod labels;
mod played;
mod puzzles;
mod scores;

pub(crate) use answer::Query;
pub use answer::{Answer, Ruling};
pub use case::{Case, Mismatch};
pub(crate) use everyday::motif_called;
pub use file::{CaseFile, Entry};
pub use labels::{Audit, Label, LabelStatus, read_labels};
pub use played::GameMove;
pub use puzzles::{Columns, Puzzle, PuzzleRows, Row};
pub use scores::Scores;
