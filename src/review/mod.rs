//! Spending the engine's budget on a game, judging its moves, and choosing what is worth saying.

mod accuracy;
mod attempts;
mod claim;
mod continuation;
mod desk;
mod exercise;
mod fault;
mod focus;
mod judge;
mod look_alike;
mod merit;
mod opening;
mod record;
mod rest;
mod reviewer;
mod survey;
mod telling;
mod winnings;

pub use accuracy::{game_accuracy, move_accuracy};
pub use attempts::Attempt;
pub use desk::Desk;
pub use exercise::Exercise;
pub use judge::{Judgment, Praise, Slip, Standing, judge};
pub use opening::Opening;
pub use record::{GameReview, MoveReview, Part, Remark, Tactic, Win};
pub use reviewer::Reviewer;
pub use survey::Survey;
