//! How findable the better move was, where that teaches something.

use super::Wording;
use crate::board::Pawns;
use crate::review::{Judgment, MoveReview, Part, Tactic, Win};

/// "Most players" are at least so many.
const MOST: f64 = 0.6;
/// The words know these odds only, each for the chances up to a bound: the networks are no more exact.
const ODDS: [(f64, &str); 2] = [(0.14, "ten"), (0.25, "five")];

impl Wording {
    pub(super) fn findability(&self, reviewed: &MoveReview) -> Option<String> {
        // That most would avoid a blunder is no news, and a single pawn or a slow idea is seldom all that was missed.
        let is_worth_it = |it: &&Tactic| {
            let is_small = matches!(it.win, Win::Material(gain) if gain <= Pawns(1));
            it.part == Part::Missed && !is_small
        };
        let tactic = reviewed.told().filter(is_worth_it)?;
        let chances = reviewed.human.filter(|_| reviewed.judgment >= Some(Judgment::Mistake))?;
        let found = Some(chances.better).filter(|_| chances.is_only);
        if found.unwrap_or(chances.advised) >= MOST {
            // It only scolds unless it says how. Where the move was hasty, that is the lesson.
            let first = tactic.verdict.line.first()?;
            let is_forcing = first.checks() || first.played().is_capture();
            return (tactic.is_short() && is_forcing && reviewed.haste.is_none())
                .then(|| self.say(&["reach", "most"], &[]));
        }
        // What is told as a plain capture cannot also be called hard.
        let is_plain = tactic.takes_at_once() && tactic.is_grab();
        let found = found.filter(|_| !is_plain)?;
        let (_, odds) = ODDS.into_iter().find(|it| found <= it.0)?;
        Some(self.say(&["reach", "hard"], &[("odds", &self.say(&["reach", odds], &[]))]))
    }
}
