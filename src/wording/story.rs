//! The motifs of a line as one story, from its first move to what it wins.

use shakmaty::attacks;

use super::Script;
use crate::board::{Haul, Ply, Step};
use crate::motif::names::*;
use crate::motif::{Actor, Finding, Verdict};

/// The findings that the story tells, in the order of their moves.
pub(super) fn chapters(verdict: &Verdict) -> Vec<&Finding> {
    let beside = |finding: &Finding, motifs: &[&str]| {
        let same_move = |other: &&Finding| {
            other.evidence.ply == finding.evidence.ply && !other.evidence.incidental
        };
        motifs.iter().filter_map(|motif| verdict.finding(motif)).find(same_move)
    };
    // On the way to mate, a man that merely has to block a check is no story.
    let is_dull = |finding: &Finding| {
        let is_lure = matches!(finding.motif, DEFLECTION | DISTRACTION);
        is_lure
            && verdict.line.mates()
            && verdict.line.step(finding.evidence.ply).is_some_and(|step| !step.is_taken())
    };
    let guards_piece = |finding: &Finding| matches!(finding.evidence.actor("guarded"), Some(Actor::Man(man)) if !man.is_pawn());
    let leading = verdict.leading().filter(|finding| finding.motif != MATE && !is_dull(finding));
    let mut chapters: Vec<_> = leading
        .map(|finding| {
            match finding.motif {
                // These say more about the same move.
                DEFLECTION => beside(finding, &[OVERLOADING]).filter(|more| {
                    more.evidence.payoff == finding.evidence.payoff && guards_piece(more)
                }),
                SACRIFICE if verdict.line.mates() => {
                    beside(finding, &[DISTRACTION, ATTRACTION, CLEARANCE])
                }
                _ => None,
            }
            .unwrap_or(finding)
        })
        .collect();
    if let [first, second] = chapters[..]
        && second.motif == SACRIFICE
        && second.evidence.ply == first.evidence.ply
    {
        chapters.pop();
    }
    chapters.sort_by_key(|finding| finding.evidence.ply);
    chapters
}

impl Script<'_> {
    /// `gain` is `haul` in words, if the line wins material.
    pub(super) fn story(&self, verdict: &Verdict, gain: Option<&str>, haul: &Haul) -> String {
        let mut told: Option<(String, &Finding)> = None;
        let mut next = Ply(0);
        let chapters = chapters(verdict);
        let is_named = chapters.len() == 1 && !self.line.mates();
        for finding in chapters {
            if finding.evidence.told_to < next {
                continue;
            }
            let clause = self.clause(verdict, finding, next, is_named);
            next = Ply(finding.evidence.told_to.0 + 1);
            let story = match &told {
                Some((first, earlier)) => {
                    let follows_at_once = earlier.motif == ATTRACTION
                        && finding.evidence.ply.0 == earlier.evidence.ply.0 + 2;
                    let joint = if follows_at_once { "where" } else { "then" };
                    self.wording.say(&["story", joint], &[("first", first), ("second", &clause)])
                }
                None => clause,
            };
            told = Some((story, finding));
        }
        match told {
            Some((story, last)) => self.ending(story, last, next, gain, haul),
            None => self.all_moves(),
        }
    }

    /// `is_named`: the comment has just said the motif's name, so the verb should not repeat it.
    fn clause(&self, verdict: &Verdict, finding: &Finding, from: Ply, is_named: bool) -> String {
        let evidence = &finding.evidence;
        let price = verdict.finding(SACRIFICE).filter(|sacrifice| {
            let is_this_move =
                sacrifice.evidence.ply == evidence.ply && sacrifice.evidence.phrase == "text";
            is_this_move && finding.motif != SACRIFICE
        });
        let variant = if price.is_some() { Some("offered") } else { is_named.then_some("named") };
        let (moves, does) = (self.moves(from, evidence.told_to), self.predicate(finding, variant));
        let values = [("moves", &moves[..]), ("does", &does[..])];
        match price.and_then(|sacrifice| sacrifice.evidence.actor("piece")) {
            Some(Actor::Man(piece)) => {
                self.wording.say_of(&["story", "sacrificing"], piece, &values)
            }
            _ => self.wording.say(&["story", "clause"], &values),
        }
    }

    /// Our last move that takes or promotes.
    fn last_win(&self) -> Option<Step<'_>> {
        self.line.ours().rfind(|step| step.mates() || step.takes_or_promotes())
    }

    /// The last move that takes, promotes or mates, whoever makes it: the gain is net of all of them.
    pub(super) fn end_of_story(&self) -> Ply {
        let last = self.line.steps().rfind(|step| step.mates() || step.takes_or_promotes());
        last.map_or(Ply(0), Step::ply)
    }

    fn ending(
        &self,
        story: String,
        last: &Finding,
        next: Ply,
        gain: Option<&str>,
        haul: &Haul,
    ) -> String {
        let say = |key, moves: &str| {
            self.wording.say(
                &["story", key],
                &[
                    ("story", &story),
                    ("moves", moves),
                    ("gain", gain.unwrap_or_default()),
                    ("us", &self.wording.side(self.line.us())),
                ],
            )
        };
        let Some(win) = self.last_win().filter(|_| gain.is_some() || self.line.mates()) else {
            return story;
        };
        if win.ply() < next {
            let says_it_all =
                self.line.mates() || matches!(last.motif, PROMOTION | UNDER_PROMOTION);
            return if says_it_all { story } else { say("winning", "") };
        }
        // A lone quiet reply can be left to the reader, unless it moves the man that is
        // taken or opens the way to it.
        let skips = win.prior().is_some_and(|reply| {
            reply.ply() == next
                && !reply.played().is_conversion()
                && !reply.checks()
                && !reply.is_taken()
                && !attacks::between(win.from(), win.to()).contains(reply.from())
        });
        let moves = self.moves(if skips { win.ply() } else { next }, self.end_of_story());
        // "Qxf4 wins a pawn" would read oddly where it takes a bishop.
        let is_offset = win.captured().is_some_and(|man| *haul.won.get(man.role) == 0);
        match (win.mates(), win.promotes_to()) {
            (true, _) => say("mates", &moves),
            (_, Some(_)) => say("promotes", &moves),
            _ if self.end_of_story() > win.ply() || is_offset => say("nets", &moves),
            _ => say("wins", &moves),
        }
    }
}
