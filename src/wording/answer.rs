//! The answer to "is this label right?", and to "what mark does this move deserve?".

use shakmaty::Position;

use super::Wording;
use crate::board::{Line, Pawns, Ply, replies};
use crate::motif::names::HANGING_PIECE;
use crate::motif::{Finding, Reason, Rejection, Verdict};
use crate::review::{MoveReview, Part, Praise};

/// Where a motif is found, the nearest to the move first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Setting {
    Played,
    Threat,
    Allowed,
    Missed,
}

impl Setting {
    pub fn of(part: Part) -> Setting {
        match part {
            Part::Played => Setting::Played,
            Part::Allowed => Setting::Allowed,
            Part::Missed => Setting::Missed,
        }
    }
}

impl Wording {
    pub(crate) fn yes(
        &self,
        line: &Line,
        finding: &Finding,
        setting: Setting,
        is_kin: bool,
    ) -> String {
        let key = match setting {
            Setting::Played => "played",
            Setting::Threat => "threat",
            Setting::Allowed => "allowed",
            Setting::Missed => "missed",
        };
        let yes = self.say(&["answer", "yes", key], &[]);
        let (finding, idea) = (self.script(line).finding(finding), self.motif_name(finding.motif));
        let key = if is_kin { "kin" } else { "found" };
        self.say(&["answer", key], &[("yes", &yes), ("finding", &finding), ("idea", &idea)])
    }

    /// With the reason, and with what the line is instead. `headline` is that of the moves asked about.
    pub(crate) fn no(&self, verdict: &Verdict, motif: &str, headline: &[&str]) -> String {
        let (line, script) = (&verdict.line, self.script(&verdict.line));
        let no = |why: &str| self.say(&["answer", "no"], &[("why", why)]);
        if let Some(last) = line.last().filter(|_| line.stalemates()) {
            let played = script.moves(last.ply(), last.ply());
            return no(&self.say(&["answer", "stalemates"], &[("move", &played)]));
        }
        // That the man was there for the taking says more than the gate that happens to fail first.
        let rejection = verdict.rejection(motif);
        let is_grab = rejection.is_some() && headline == [HANGING_PIECE];
        let is_shared = |it: &&Rejection| {
            it.reason == Reason::JustHanging
                && !self.has(&["motifs", motif, "rejected", it.reason.name()])
        };
        let grab =
            rejection.filter(is_shared).map(|it| it.evidence.ply).or(is_grab.then_some(Ply(0)));
        if let Some(man) = grab.and_then(|ply| line.step(ply)?.captured()) {
            return no(&self.say_of(&["answer", "hanging"], man, &[]));
        }
        let absent = || self.say(&["answer", "absent"], &[("idea", &self.motif_name(motif))]);
        let why = rejection.map_or_else(absent, |it| script.objection(it));
        let instead = verdict.leading().next().map(|it| {
            let values =
                [("idea", &self.motif_name(it.motif)[..]), ("finding", &script.finding(it))];
            format!(" {}", self.say(&["answer", "instead"], &values))
        });
        no(&why) + &instead.unwrap_or_default()
    }

    pub(crate) fn played_on(&self, line: &Line, from: Ply) -> String {
        let moves = self.script(line).moves(from, Ply(line.len()));
        self.say(&["answer", "playedOn"], &[("moves", &moves)])
    }

    pub(crate) fn stops_early(&self) -> String {
        self.say(&["answer", "stopsEarly"], &[])
    }

    /// The mark that a move gets, and why it gets no higher one.
    pub(crate) fn deserved_mark(&self, reviewed: &MoveReview) -> String {
        let line = Line::new(reviewed.position().clone(), reviewed.played);
        let (before, after) = (reviewed.eval_before.to_string(), reviewed.eval.to_string());
        let played = self.script(&line).all_moves();
        let values = [("move", &played[..]), ("before", &before), ("after", &after)];
        let say = |key| self.say(&["answer", "mark", key], &values);
        let mark = say(match (reviewed.judgment, reviewed.praise) {
            (Some(judgment), _) => judgment.name(),
            (_, Some(Praise::Brilliant)) => "brilliant",
            (_, Some(Praise::OnlyMove)) => "good",
            _ if line.end().is_checkmate() => "mates",
            _ if reviewed.best == reviewed.played => "best",
            _ => "sound",
        });
        let offers_piece = line.first().is_some_and(|it| replies::largest_offer(it) > Pawns(1));
        let is_sound = reviewed.judgment.is_none() && reviewed.praise != Some(Praise::Brilliant);
        let is_common = reviewed.praise.is_none()
            && reviewed.human.is_some_and(crate::review::Chances::is_routine);
        let why_not = match (offers_piece, is_common) {
            (false, _) => "noOffer",
            (_, true) => "common",
            _ => "unneeded",
        };
        let why_not = is_sound.then(|| say(why_not));
        Vec::from_iter([mark].into_iter().chain(self.remark(reviewed)).chain(why_not)).join(" ")
    }
}
