//! The sentences for a reason that is no tactic, and for what the better move does.

use super::{Wording, capitalised};
use crate::board::{Known, Ply};
use crate::review::{Advice, Cause, MoveReview, Part, Win};

impl Wording {
    /// The moves of a cause, and what they do.
    fn moves_and_deed(&self, cause: &Cause) -> (String, String) {
        let script = self.script(&cause.line);
        let deeds = cause.findings.iter().map(|finding| script.predicate(finding, None));
        let does = deeds.reduce(|first, second| {
            self.say(&["words", "both"], &[("first", &first), ("second", &second)])
        });
        let last = cause.findings.iter().map(|it| it.evidence.told_to).max().unwrap_or_default();
        let first = Ply(usize::from(cause.part == Part::Allowed));
        (script.moves(first, last), does.unwrap_or_default())
    }

    pub fn cause(&self, cause: &Cause) -> String {
        let (moves, does) = self.moves_and_deed(cause);
        let key = if cause.is_own() { "own" } else { cause.part.name() };
        capitalised(self.say(&["comments", "cause", key], &[("moves", &moves), ("does", &does)]))
    }

    /// What the better move does; `None` where the comment needs nothing more.
    pub(super) fn advice(&self, reviewed: &MoveReview) -> Option<String> {
        let better = self.numbered(reviewed.position(), reviewed.best?);
        let say = |key, values: &[(&str, &str)]| {
            self.say(&["comments", "advice", key], &[&[("better", &better[..])], values].concat())
        };
        let say_of =
            |key, piece| self.say_of(&["comments", "advice", key], piece, &[("better", &better)]);
        Some(match reviewed.advice.as_ref()? {
            Advice::Tactic(tactic) => match (tactic.win, self.gain_of(tactic)) {
                (Win::Recapture, _) => say("recapture", &[]),
                (_, Some(gain)) => say("wins", &[("gain", &gain)]),
                _ => say("idea", &[("idea", &self.idea(tactic))]),
            },
            Advice::Cause(cause) => {
                let (moves, does) = self.moves_and_deed(cause);
                self.say(&["comments", "advice", "does"], &[("better", &moves), ("does", &does)])
            }
            Advice::Keeps(Known::Win) => say("keepsWin", &[]),
            Advice::Keeps(_) => say("draws", &[]),
            Advice::Holds => say("holds", &[]),
            Advice::Saves(piece) => say_of("saves", *piece),
            Advice::Guards(piece) => say_of("guards", *piece),
            Advice::Removes(piece) => say_of("removes", *piece),
            Advice::Stops(reply) => {
                say("stops", &[("reply", &self.numbered(&reviewed.position_after()?, *reply))])
            }
            Advice::OtherCapture => say("otherCapture", &[]),
            Advice::Plain => say("plain", &[]),
        })
    }
}
