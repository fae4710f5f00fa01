//! Reviewing a game or one line, and the record of what was found.

mod accuracy;
mod attempt;
mod drill;
mod examination;
mod habit;
mod haste;
mod oversight;
mod problem;
mod reach;
mod record;
mod reviewer;
mod side_lines;
mod story;

pub use accuracy::{game_accuracy, move_accuracy};
pub use drill::{Attempt, Drill, Riddle};
pub use examination::Examination;
pub(crate) use habit::{Habit, obscurity};
pub use haste::Haste;
pub use oversight::{Oversight, Theme};
pub use problem::{Goal, Problem};
pub(crate) use reach::reach;
pub use record::{GameReview, MoveReview};
pub use reviewer::Reviewer;
pub(crate) use side_lines::SideFault;
pub use story::{GameStory, Moral};

pub use crate::analysis::{Chances, Judgment, Question, Searcher, Survey, judge};
pub use crate::board::{Opening, Standing};
#[allow(deprecated)]
pub use crate::compat::{Desk, Exercise};
pub use crate::reason::{
    Advice, Cause, JudgedBranch, JudgedTree, Kind, Part, Praise, Remark, Sequel, Slip, Tactic,
    Unsaid, Why, Win,
};
