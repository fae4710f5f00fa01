//! How findable the better move was, where that teaches something.

use super::Wording;
use crate::review::{Judgment, MoveReview, Part};

/// "Most players" are at least so many.
const MOST: f64 = 0.6;
/// The words know these odds only, each for the chances up to a bound: the networks are no more exact.
const ODDS: [(f64, &str); 4] = [(0.025, "hardly"), (0.07, "twenty"), (0.14, "ten"), (0.24, "five")];

impl Wording {
    pub(super) fn findability(&self, reviewed: &MoveReview) -> Option<String> {
        let is_told_again = reviewed.told().is_some_and(|it| it.is_reminder());
        let chances = reviewed
            .human
            .filter(|_| reviewed.judgment >= Some(Judgment::Mistake) && !is_told_again)?;
        let is_missed = reviewed.remark.as_ref()?.part() == Some(Part::Missed);
        // That most would avoid a blunder is no news.
        if is_missed && chances.advised >= MOST {
            return Some(self.say(&["reach", "most"], &[]));
        }
        let (_, odds) = ODDS.into_iter().find(|it| chances.better <= it.0)?;
        let is_the_move = is_missed && 2.0 * chances.advised >= chances.better;
        let key = if is_the_move { "hard" } else { "hardPosition" };
        Some(self.say(&["reach", key], &[("odds", &self.say(&["reach", odds], &[]))]))
    }
}
