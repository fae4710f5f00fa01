//! The sentences for a tactic that a move played, missed or allowed.

use super::story::Story;
use super::{Wording, capitalised};
use crate::board::{Change, Looseness, Man, Pawns, Ply, Step};
use crate::motif::Rank;
use crate::motif::names::MATE;
use crate::review::{Part, Question, Sequel, Tactic, Win};

/// Beyond this an engine's count is often not the shortest, and is left unsaid.
const LONGEST_COUNTED_MATE: u32 = 4;
/// A longer line is begun in the prose, and finished in its variation.
const LONGEST_SPELLED: Ply = Ply(7);
/// In words.
const LONGEST_WITH_SEQUEL: usize = 40;

impl Wording {
    /// A sentence for a tactic, and a second where its idea is not in the best defence.
    pub fn tactic(&self, tactic: &Tactic) -> String {
        let (line, story) = (&tactic.verdict.line, Story::of(tactic, self));
        let script = self.script(line);
        let loose = loose_piece(tactic);
        let short = story.first_clause();
        let key = match (frame(tactic, loose), tactic.part, &short, tactic.motifs().is_empty()) {
            ("again", Part::Played, Some(_), true) => "initiative",
            ("again", Part::Played, None, true) if tactic.win != Win::Initiative => "material",
            ("again", Part::Played, None, true) => "initiative",
            ("again", Part::Played, Some(_), false) => "again",
            ("again" | "mateAgain", _, Some(_), false) => "reminder",
            (key, ..) => key,
        };
        // Not every part has every sentence.
        let key = if self.has(&["comments", tactic.part.name(), key]) { key } else { "material" };
        let part = match tactic.was_threatened
            && tactic.part == Part::Allowed
            && !tactic.told_before
            && self.has(&["comments", "ignored", key])
        {
            true => "ignored",
            false => tactic.part.name(),
        };
        let told = match short.filter(|_| tactic.told_before && key != "motif") {
            Some(short) => match self.gain_of(tactic).filter(|_| !tactic.motifs().is_empty()) {
                Some(gain) => {
                    self.say(&["story", "winning"], &[("story", &short), ("gain", &gain)])
                }
                None => short,
            },
            None => story.text(tactic.part == Part::Played || key == "material"),
        };
        let is_simple = matches!(loose, Some((_, Looseness::Hanging)))
            && line.ours().skip(1).all(|step| !step.played().is_capture());
        let moves = match script.end_of_story() {
            _ if is_simple || (story.is_conditional() && line.len() > 3) => {
                script.moves(Ply(0), Ply(0))
            }
            end if end > LONGEST_SPELLED => {
                self.say(&["story", "goesOn"], &[("moves", &script.moves(Ply(0), Ply(4)))])
            }
            end => script.moves(Ply(0), end),
        };
        let (attacks, guards) = match loose {
            Some((_, Looseness::Outnumbered { attackers, guards })) => (attackers, guards),
            _ => (1, 1),
        };
        let values = [
            ("idea", &self.idea(tactic)[..]),
            ("story", &told),
            ("gain", &self.gain_of(tactic).unwrap_or_default()),
            ("move", &script.moves(Ply(0), Ply(0))),
            ("moves", &moves),
            ("change", &change(tactic).map(|it| self.change(it)).unwrap_or_default()),
            ("attacks", &self.times(attacks)),
            ("guards", &self.times(guards)),
        ];
        let sentence = capitalised(match line.first().and_then(Step::captured) {
            Some(piece) => self.say_of(&["comments", part, key], piece, &values),
            None => self.say(&["comments", part, key], &values),
        });
        let second = match key {
            "material" if story.is_conditional() => Some(capitalised(told) + "."),
            "motif" | "initiative" if !tactic.told_before => story.result(),
            _ => None,
        };
        let text = second.into_iter().fold(sentence, |first, second| format!("{first} {second}"));
        let has_room = text.split_whitespace().count() <= LONGEST_WITH_SEQUEL;
        match tactic.sequel.filter(|_| has_room) {
            Some(sequel) => format!("{text} {}", self.sequel(sequel)),
            None => text,
        }
    }

    /// What one branch of a tactic comes to: "White wins a rook."
    pub(crate) fn outcome_of(&self, tactic: &Tactic, branch: usize) -> Option<String> {
        let judged = &tactic.branches[branch];
        let (line, win) =
            (&judged.verdict.line, if branch == 0 { tactic.win } else { judged.win? });
        let (key, gain) = match win {
            Win::Mate(_) => ("mates", String::new()),
            Win::Material(_) if branch == 0 => ("wins", self.gain_of(tactic)?),
            Win::Material(_) => ("wins", self.gain(&line.haul(tactic.counts_previous))),
            _ => return None,
        };
        let values = [("us", &self.side(line.us())[..]), ("gain", &gain)];
        Some(capitalised(self.say(&["report", "lines", key], &values)))
    }

    fn sequel(&self, sequel: Sequel) -> String {
        let key = match sequel {
            Sequel::Attack => "attack",
            Sequel::Promotion => "promotion",
            Sequel::Material => "material",
        };
        self.say(&["story", "sequel", key], &[])
    }

    fn times(&self, count: usize) -> String {
        let key = ["once", "twice", "thrice"].get(count.saturating_sub(1)).unwrap_or(&"many");
        self.say(&["words", "times", key], &[("count", &count.to_string())])
    }

    /// What the best defence loses, in words.
    pub(super) fn gain_of(&self, tactic: &Tactic) -> Option<String> {
        match tactic.win {
            Win::Material(net) if tactic.is_slow && net > Pawns(1) => {
                Some(self.say(&["words", "material"], &[]))
            }
            Win::Material(_) => Some(self.gain(&tactic.verdict.line.haul(tactic.counts_previous))),
            _ => None,
        }
    }

    /// What is allowed, missed or played: "a fork", "a back-rank mate in 2 by a deflection".
    pub(super) fn idea(&self, tactic: &Tactic) -> String {
        let names = tactic.idea().map(|(finding, _)| self.motif_name(finding.motif));
        let names = names.reduce(|first, second| {
            self.say(&["words", "both"], &[("first", &first), ("second", &second)])
        });
        let Win::Mate(moves) = tactic.win else { return names.unwrap_or_default() };
        let mut found = tactic.verdict.found.iter();
        let pattern = found.find(|it| it.is_mate_pattern && !it.evidence.incidental);
        let name = self.motif_name(pattern.map_or(MATE, |finding| finding.motif));
        let mate = match moves {
            _ if moves > LONGEST_COUNTED_MATE => self.say(&["words", "forcedMate"], &[]),
            1 if pattern.is_some() => name,
            _ => self.say(&["words", "mateIn"], &[("name", &name), ("count", &moves.to_string())]),
        };
        match names {
            Some(idea) => self.say(&["words", "mateBy"], &[("mate", &mate), ("idea", &idea)]),
            None => mate,
        }
    }
}

/// The piece that the first move simply takes, where that is all there is to the tactic.
fn loose_piece(tactic: &Tactic) -> Option<(Man, Looseness)> {
    let first = tactic.verdict.line.first()?;
    let is_grab = tactic.idea().all(|(finding, _)| finding.profile.rank == Rank::Capture);
    let is_all = match tactic.win {
        Win::Material(_) => {
            is_grab
                && (!tactic.motifs().is_empty()
                    || (first.exchange_value() >= tactic.verdict.line.gain()
                        && !first.takes_back()
                        && tactic.side_line().is_none()))
        }
        _ => false,
    };
    // A hanging piece that is not named as one has been switched off or set aside.
    let is_unnamed = tactic.motifs().is_empty() && first.exchange_value() >= Pawns(2);
    let may_be_said = |it| it != Looseness::GuardHeld && !(it == Looseness::Hanging && is_unnamed);
    first.captured().zip(Looseness::of(first)).filter(|&(_, it)| is_all && may_be_said(it))
}

/// What the faulted move changed, such that the first move of its refutation works.
fn change(tactic: &Tactic) -> Option<Change> {
    tactic.verdict.line.first().filter(|_| tactic.part == Part::Allowed).and_then(Change::behind)
}

/// The key of the sentence, under the tactic's part.
fn frame(tactic: &Tactic, loose: Option<(Man, Looseness)>) -> &'static str {
    let line = &tactic.verdict.line;
    // Where they take a piece back elsewhere, it is a swap and not a gift.
    let swaps = |step: Step| step.takes_piece() && !step.prior().is_some_and(Step::is_taken);
    let is_swap = line.steps().skip(1).step_by(2).any(swaps);
    let starts_it = !tactic.motifs().is_empty()
        || line.first().is_some_and(|it| it.played().is_capture() || it.checks());
    let is_bought = line.first().is_some_and(Step::takes_back) && tactic.counts_previous;
    match (tactic.win, loose) {
        (Win::Mate(1), _) if tactic.part == Part::Played => "mate",
        (Win::Mate(_), _) if tactic.is_reminder() => "mateAgain",
        (Win::Recapture, _) => "recapture",
        (Win::Initiative | Win::Resource, _)
            if tactic.is_reminder() && tactic.motifs().is_empty() =>
        {
            "initiative"
        }
        (Win::Mate(_), _) if tactic.chapters.is_empty() => "motif",
        _ if tactic.told_before
            && (tactic.part == Part::Played || (loose.is_none() && starts_it)) =>
        {
            "again"
        }
        (_, Some(_)) if is_swap => "material",
        (_, Some(_)) if is_bought && tactic.part == Part::Allowed => "unsound",
        (_, Some(_)) if change(tactic).is_some() => "changed",
        (_, Some((_, Looseness::Outnumbered { .. }))) => "outnumbered",
        (_, Some(_)) if tactic.is_terse && tactic.part != Part::Played => "terse",
        (win, Some((piece, _))) if line.len() == 1 && win == Win::Material(piece.value()) => "free",
        (_, Some(_)) => "hanging",
        (Win::Initiative, _) if tactic.motifs().is_empty() => "initiative",
        _ if tactic.motifs().is_empty() && tactic.shown().question == Question::Threat => {
            "initiative"
        }
        _ if tactic.motifs().is_empty()
            && tactic.side_line().is_none()
            && change(tactic).is_some() =>
        {
            "changed"
        }
        _ if tactic.motifs().is_empty() => "material",
        _ => "motif",
    }
}
