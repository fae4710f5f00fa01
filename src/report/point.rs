//! What a move's comment shows and tells, for a reader who has not followed the game.

use serde::{Deserialize, Serialize};
use shakmaty::{Color, Position};

use super::diagram::Diagram;
use super::shapes;
use crate::board::Line;
use crate::review::{MoveReview, Part, Remark};
use crate::wording::Wording;

/// A diagram with its words.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Point {
    #[serde(flatten)]
    pub diagram: Diagram,
    /// Which position it is: "After 12.Nf3??".
    pub caption: String,
    pub text: String,
}

/// The move with no reminder of an earlier comment in place of its reason.
pub(super) fn told_anew(reviewed: &MoveReview) -> MoveReview {
    let mut reviewed = reviewed.clone();
    if let Some(Remark::Tactic(tactic)) = &mut reviewed.remark {
        tactic.told_before = false;
    }
    reviewed
}

impl Point {
    /// What was missed is shown before the move, and all else after it.
    pub fn of(reviewed: &MoveReview, view: Color, wording: &Wording) -> Point {
        let is_missed = reviewed.remark.as_ref().and_then(Remark::part) == Some(Part::Missed);
        let played = Line::new(reviewed.position().clone(), reviewed.played.filter(|_| !is_missed));
        let key = if is_missed { "before" } else { "after" };
        Point {
            diagram: Diagram { shapes: shapes::of_move(reviewed), ..Diagram::after(&played, view) },
            caption: wording.say(&["report", "paper", key], &[("move", &wording.marked(reviewed))]),
            text: wording.remark(&told_anew(reviewed)).unwrap_or_default(),
        }
    }

    /// From the mover's side.
    pub fn of_fault(reviewed: &MoveReview, wording: &Wording) -> Point {
        Point::of(reviewed, reviewed.position().turn(), wording)
    }
}
