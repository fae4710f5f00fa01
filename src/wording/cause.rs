//! The sentences for a reason that is no tactic, and for what the better move does.

use shakmaty::Color;

use super::{Wording, capitalised};
use crate::board::{Change, Known, Ply};
use crate::motif::Rank;
use crate::review::{Advice, Cause, MoveReview, Part, Remark, Slip, Tactic, Win};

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

    /// The sentence for a reason that is no tactic: the moves, and what they do.
    pub fn cause(&self, cause: &Cause) -> String {
        let (moves, does) = self.moves_and_deed(cause);
        let reply = cause.line.step(Ply(1)).filter(|_| cause.part == Part::Allowed);
        let change = reply.filter(|_| !cause.is_own()).and_then(Change::behind);
        let key = match (cause.slip, change) {
            (Some(_), Some(_)) => "slipChanged",
            (Some(_), None) => "slip",
            (None, Some(_)) => "changed",
            _ if cause.is_own() => "own",
            _ => cause.part.name(),
        };
        let us = cause.line.us();
        let values = [
            ("moves", &moves[..]),
            ("does", &does),
            ("change", &change.map(|it| self.change(it)).unwrap_or_default()),
            ("effect", &cause.slip.map(|it| self.effect(it, us)).unwrap_or_default()),
        ];
        capitalised(self.say(&["comments", "cause", key], &values))
    }

    /// "the bishop no longer guards e3".
    pub(super) fn change(&self, change: Change) -> String {
        let (key, piece, square) = match change {
            Change::Unguards(guard, square) => ("unguards", guard, square),
            Change::Blocks(guard, square) => ("blocks", guard, square),
            Change::Opens(piece) => ("opens", piece, piece.square),
            Change::Uncovers(piece) => ("uncovers", piece, piece.square),
        };
        self.say_of(&["comments", "change", key], piece, &[("square", &square.to_string())])
    }

    /// "Lets the win slip".
    pub(super) fn effect(&self, slip: Slip, us: Color) -> String {
        let key = match slip {
            Slip::Win => "win",
            Slip::Advantage => "advantage",
            Slip::Worse => "worse",
            Slip::Losing => "losing",
            Slip::Ground => "ground",
        };
        self.say(&["comments", "slip", key], &[("us", &self.side(us)), ("them", &self.side(!us))])
    }

    /// A tactic in one sentence, after another that was told in full.
    fn lesser_tactic(&self, tactic: &Tactic) -> String {
        let first = self.script(&tactic.verdict.line).moves(Ply(0), Ply(0));
        let is_named = tactic.idea().next().is_some_and(|(it, _)| it.profile.rank != Rank::Capture);
        let gain = self.gain_of(tactic);
        let key = match (tactic.part, tactic.win, &gain) {
            (Part::Allowed, _, Some(_)) => "alsoLoses",
            (Part::Allowed, ..) => "alsoAllows",
            (_, Win::Recapture, _) => "recapture",
            (.., Some(_)) if is_named => "winsBy",
            (.., Some(_)) => "wins",
            _ => "idea",
        };
        let (gain, idea) = (gain.unwrap_or_default(), self.idea(tactic));
        let values = [("better", &first[..]), ("reply", &first), ("gain", &gain), ("idea", &idea)];
        self.say(&["comments", "advice", key], &values)
    }

    /// What the better move does, to someone who has just found it.
    pub(crate) fn merit_of_best(&self, reviewed: &MoveReview) -> Option<String> {
        let as_played = |cause: &Cause| self.cause(&Cause { part: Part::Played, ..cause.clone() });
        match (&reviewed.remark, &reviewed.advice) {
            (Some(Remark::Cause(cause)), _) if cause.part == Part::Missed => Some(as_played(cause)),
            (_, Some(Advice::Cause(cause))) if cause.part == Part::Missed => Some(as_played(cause)),
            (_, Some(Advice::Cause(_) | Advice::Tactic(_) | Advice::Plain)) => None,
            _ => self.advice(reviewed),
        }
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
            Advice::Tactic(tactic) => self.lesser_tactic(tactic),
            Advice::Cause(cause) => {
                let (moves, does) = self.moves_and_deed(cause);
                let key = if cause.part == Part::Allowed { "also" } else { "does" };
                let values = [("better", &moves[..]), ("reply", &moves), ("does", &does)];
                self.say(&["comments", "advice", key], &values)
            }
            Advice::Keeps(Known::Win) => say("keepsWin", &[]),
            Advice::Keeps(_) => say("draws", &[]),
            Advice::Holds => say("holds", &[]),
            Advice::Saves(piece) => say_of("saves", *piece),
            Advice::Guards(piece) => say_of("guards", *piece),
            Advice::Removes(piece) => say_of("removes", *piece),
            Advice::Trades(piece) => say_of("trades", *piece),
            Advice::Stops(reply) => {
                say("stops", &[("reply", &self.numbered(&reviewed.position_after()?, *reply))])
            }
            Advice::OtherCapture => say("otherCapture", &[]),
            Advice::Plain => say("plain", &[]),
        })
    }
}
