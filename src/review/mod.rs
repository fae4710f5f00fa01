//! Reviewing a game or one line, and the record of what was found.

mod accuracy;
mod drill;
mod examination;
mod oversight;
mod problem;
mod record;
mod reviewer;
mod story;

pub use accuracy::{game_accuracy, move_accuracy};
pub use drill::{Attempt, Drill, Riddle};
pub use examination::Examination;
pub use oversight::{Oversight, Theme};
pub use problem::{Goal, Problem};
pub use record::{GameReview, MoveReview};
pub use reviewer::Reviewer;
pub use story::{GameStory, Haste, Moral};

pub use crate::analysis::{Desk, Judgment, Opening, Question, Standing, Survey, judge};
#[allow(deprecated)]
pub use crate::compat::Exercise;
pub use crate::reason::{
    Advice, Cause, JudgedBranch, JudgedTree, Kind, Part, Praise, Remark, Sequel, Slip, Tactic,
    Unsaid, Why, Win,
};
