//! The sentences for a reason that is no tactic, and for what the better move does.

use shakmaty::Color;

use super::{Wording, capitalised};
use crate::board::{Change, Known, Ply};
use crate::motif::Finding;
use crate::review::{Advice, Cause, MoveReview, Part, Remark, Slip, Tactic, Win};

impl Wording {
    /// The moves of `cause` from `from` up to the earliest of `findings`, and what that move does.
    fn moves_and_deed(&self, cause: &Cause, findings: &[&Finding], from: Ply) -> (String, String) {
        let script = self.script(&cause.line);
        let last = findings.iter().map(|it| it.evidence.told_to).min().unwrap_or_default();
        let mut deeds: Vec<_> = findings.iter().filter(|it| it.evidence.told_to == last).collect();
        // What a move threatens comes after what it does.
        deeds.sort_by_key(|it| it.evidence.blow.is_some());
        let does = deeds.into_iter().map(|finding| script.predicate(finding, None)).reduce(
            |first, second| self.say(&["words", "both"], &[("first", &first), ("second", &second)]),
        );
        (script.moves(from, last), does.unwrap_or_default())
    }

    /// The moves up to its first finding, and what they do. What the mistake itself does has no moves.
    pub(super) fn lead_and_deed(&self, cause: &Cause) -> (String, String) {
        let lead: Vec<_> = cause.findings.iter().take(1).collect();
        self.moves_and_deed(cause, &lead, Ply(usize::from(cause.part == Part::Allowed)))
    }

    /// Its first finding, with the moves.
    pub(crate) fn lead_of(&self, cause: &Cause) -> String {
        let (moves, does) = self.lead_and_deed(cause);
        self.say(&["story", "clause"], &[("moves", &moves), ("does", &does)]).trim().to_owned()
    }

    /// The sentence for a reason that is no tactic: the moves, and what they do.
    pub fn cause(&self, cause: &Cause) -> String {
        let (script, first) =
            (self.script(&cause.line), Ply(usize::from(cause.part == Part::Allowed)));
        let (own, theirs): (Vec<_>, Vec<_>) =
            cause.findings.iter().partition(|it| it.evidence.ply < first);
        let own = own.first().map(|it| script.predicate(it, None));
        let is_trade = cause.line.first().is_some_and(|it| it.is_taken());
        let (moves, does) = match &own {
            Some(does) if theirs.is_empty() => {
                (script.moves(first, cause.told_to().max(first)), does.clone())
            }
            _ => self.moves_and_deed(cause, &theirs, first),
        };
        let told = theirs.iter().map(|it| it.evidence.told_to).min().unwrap_or_default();
        let later: Vec<_> =
            theirs.iter().copied().filter(|it| it.evidence.told_to > told).collect();
        let reply = cause.line.step(Ply(1)).filter(|_| cause.part == Part::Allowed);
        let change = reply.and_then(Change::behind).map(|it| self.change(it));
        let effect = cause.slip.and_then(|it| self.effect(it, cause.line.us()));
        let key = match (&own, &effect, &change) {
            _ if cause.is_own() && moves.is_empty() => "own",
            _ if cause.is_own() && cause.told_to() == Ply(0) && is_trade => "after",
            _ if cause.is_own() && cause.told_to() == Ply(0) => "answered",
            _ if cause.is_own() => "shown",
            (Some(_), ..) => "exploited",
            (_, Some(_), Some(_)) => "slipChanged",
            (_, Some(_), None) => "slip",
            (.., Some(_)) => "changed",
            _ => cause.part.name(),
        };
        let values = [
            ("moves", &moves[..]),
            ("does", &does),
            ("change", &own.or(change).unwrap_or_default()),
            ("effect", &effect.unwrap_or_default()),
        ];
        let sentence = capitalised(self.say(&["comments", "cause", key], &values));
        if later.is_empty() {
            return sentence;
        }
        let (moves, does) = self.moves_and_deed(cause, &later, Ply(told.0 + 1));
        sentence
            + " "
            + &self.say(&["story", "sequel", "then"], &[("moves", &moves), ("does", &does)])
    }

    /// "the bishop no longer guards e3".
    pub(crate) fn change(&self, change: Change) -> String {
        let (key, piece, square) = match change {
            Change::Unguards(guard, square) => ("unguards", guard, square),
            Change::Blocks(guard, square) => ("blocks", guard, square),
            Change::Opens(piece) => ("opens", piece, piece.square),
            Change::Uncovers(piece) => ("uncovers", piece, piece.square),
        };
        self.say_of(&["comments", "change", key], piece, &[("square", &square.to_string())])
    }

    /// "Lets the win slip"; `None` where the mover stands much as before.
    pub(super) fn effect(&self, slip: Slip, us: Color) -> Option<String> {
        let key = match slip {
            Slip::Win => "win",
            Slip::Advantage => "advantage",
            Slip::Worse => "worse",
            Slip::Losing => "losing",
            Slip::Ground => return None,
        };
        Some(
            self.say(
                &["comments", "slip", key],
                &[("us", &self.side(us)), ("them", &self.side(!us))],
            ),
        )
    }

    /// A tactic in one sentence, after another that was told in full.
    fn lesser_tactic(&self, tactic: &Tactic) -> String {
        let first = self.script(&tactic.verdict.line).moves(Ply(0), Ply(0));
        let is_result = tactic.idea().any(|(it, _)| it.profile.is_result);
        let deed = tactic
            .deed
            .as_ref()
            .filter(|_| matches!(tactic.win, Win::Material(_)) && !tactic.takes_at_once());
        let link = tactic.idea().next().or(deed.map(|it| (it, &tactic.verdict.line)));
        let does = link.map(|(it, line)| self.script(line).predicate(it, None));
        let gain = self.gain_of(tactic);
        let key = match (tactic.part, tactic.win, &gain) {
            (Part::Allowed, ..) if does.is_some() => "also",
            (Part::Allowed, _, Some(_)) => "alsoLoses",
            (Part::Allowed, ..) => "alsoAllows",
            (_, Win::Recapture, _) => "recapture",
            (_, Win::Resource, _) if !is_result => "draws",
            _ if does.is_some() => "does",
            (.., Some(_)) => "wins",
            _ => "idea",
        };
        let (gain, idea) = (gain.unwrap_or_default(), self.idea(tactic));
        let values = [
            ("better", &first[..]),
            ("reply", &first),
            ("gain", &gain),
            ("idea", &idea),
            ("does", &does.unwrap_or_default()),
        ];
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
                let (moves, does) = self.lead_and_deed(cause);
                let key = match cause.part {
                    Part::Allowed if moves.is_empty() => "alsoDoes",
                    Part::Allowed => "also",
                    _ => "does",
                };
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
