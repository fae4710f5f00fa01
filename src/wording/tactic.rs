//! The sentences for a tactic that a move played, missed or allowed.

use shakmaty::Position;

use super::comment::{MOST_WORDS, USUAL_WORDS, words};
use super::story::Story;
use super::{Wording, capitalised, gain};
use crate::board::{Change, Line, Looseness, Man, Pawns, Ply, Step};
use crate::motif::Finding;
use crate::motif::keys::{PIN, SELF_NAMING, WELL_KNOWN_MATES};
use crate::motif::names::MATE;
use crate::review::{Part, Question, Sequel, Tactic, Win};

/// Beyond this an engine's count is often not the shortest, and is left unsaid.
const LONGEST_COUNTED_MATE: u32 = 4;
/// A longer line is begun in the prose, and finished in its variation.
const LONGEST_SPELLED: usize = 8;

impl Wording {
    /// A sentence for a tactic, and a second where its idea is not in the best defence.
    pub fn tactic(&self, tactic: &Tactic) -> String {
        let story = Story::of(tactic, headline(tactic), self);
        let is_plain = tactic.is_grab()
            && matches!(tactic.win, Win::Material(_) | Win::Recapture)
            && tactic.deed.is_none()
            && !tactic.is_slow
            && (tactic.verdict.line.len() <= LONGEST_SPELLED || tactic.takes_at_once())
            && (!story.is_conditional() || tactic.told_before);
        let tell = |in_brief| match is_plain {
            true => self.plain_win(tactic),
            false => self.combination(tactic, &story, in_brief),
        };
        let whole = Some(tell(tactic.told_before || tactic.is_bought_off()))
            .filter(|it| words(it) <= USUAL_WORDS);
        let result = story.result().filter(|_| whole.is_some() && !tactic.told_before);
        let brief = || Some(tell(true)).filter(|it| words(it) <= MOST_WORDS);
        let first = whole.or_else(brief).unwrap_or_else(|| story.in_a_word());
        let first = match (tactic.sequel, &tactic.beside) {
            (Some(Sequel::Attack), None) => {
                self.say(&["story", "withAttack"], &[("story", first.trim_end_matches('.'))])
            }
            _ => first,
        };
        self.within(USUAL_WORDS, capitalised(first), result.into_iter().chain(self.sequel(tactic)))
    }

    /// What the move changed, the name of the idea, and its story.
    fn combination(&self, tactic: &Tactic, story: &Story, in_brief: bool) -> String {
        let tell = |story: &Story| if in_brief { story.in_brief() } else { story.text() };
        let idea = match tactic.win {
            Win::Mate(_) => self.idea(tactic),
            _ => headline(tactic).map(|it| self.prose_name(it)).unwrap_or_default(),
        };
        let told = tell(story);
        if let Some(sentence) = self.spared_by_a_pin(tactic) {
            return sentence;
        }
        let change = change(tactic).map(|it| self.change(it));
        let change = change.filter(|it| words(it) + words(&told) + words(&idea) < USUAL_WORDS);
        let part = tactic.part.name();
        let path: [&str; 2] = match (idea.is_empty(), &change) {
            _ if tactic.win == Win::Mate(1) && tactic.part == Part::Played => [part, "mate"],
            (false, _) if tactic.is_reminder() => [part, "reminder"],
            (false, None) if walks_into(tactic) => [part, "walksInto"],
            (false, Some(_)) => [part, "changedMotif"],
            (false, None) if is_ignored(tactic) => ["ignored", "motif"],
            (false, None) => [part, "motif"],
            (true, Some(_)) => [part, "changedStory"],
            (true, None) if is_ignored(tactic) && !threatens(tactic) => ["ignored", "story"],
            (true, None) => {
                return self
                    .say(&["comments", "played", "initiative"], &[("story", &story.opened(tell))]);
            }
        };
        let change = change.unwrap_or_default();
        let values = [("idea", &idea[..]), ("story", &told), ("change", &change)];
        self.say(&["comments", path[0], path[1]], &values)
    }

    /// A capture whose one idea is that a pinned man cannot take back. The pin comes first, as it was there first.
    fn spared_by_a_pin(&self, tactic: &Tactic) -> Option<String> {
        let [(pin, line)] = tactic.idea().collect::<Vec<_>>()[..] else { return None };
        let is_all = pin.motif == PIN
            && pin.evidence.enables
            && pin.evidence.ply == Ply(0)
            && tactic.takes_at_once()
            && tactic.deed.is_none()
            && tactic.side_line().is_none();
        let script = Some(self.script(line)).filter(|_| is_all)?;
        let values = [
            ("pin", &script.phrase(&["story", "pinned"], &pin.evidence)[..]),
            ("move", &script.moves(Ply(0), Ply(0))),
            ("gain", &self.gain_of(tactic)?),
        ];
        Some(self.say(&["comments", tactic.part.name(), "spared"], &values))
    }

    /// A win of material that has no idea but the captures.
    fn plain_win(&self, tactic: &Tactic) -> String {
        let (line, loose) = (&tactic.verdict.line, loose_piece(tactic));
        let script = self.script(line);
        if let Some(sentence) = self.after_a_prelude(tactic).filter(|_| loose.is_none()) {
            return sentence;
        }
        let key = frame(tactic, loose);
        // Not every part has every sentence.
        let key = if self.has(&["comments", tactic.part.name(), key]) { key } else { "material" };
        let is_ignored = is_ignored(tactic) && self.has(&["comments", "ignored", key]);
        let part = if is_ignored { "ignored" } else { tactic.part.name() };
        // After a swap, what is won is not what the first move takes, and only the whole line shows it.
        let is_simple = matches!(loose, Some((_, Looseness::Hanging)))
            && (!is_swap(line)
                || line.first().is_some_and(|it| it.exchange_value() <= line.gain()))
            && (line.len() > LONGEST_SPELLED
                || line
                    .first()
                    .is_some_and(|it| !it.is_taken() && it.exchange_value() == line.gain())
                || line.ours().skip(1).all(|step| !step.played().is_capture()));
        let moves = script.moves(Ply(0), if is_simple { Ply(0) } else { script.end_of_story() });
        let (attacks, guards) = match loose {
            Some((_, Looseness::Outnumbered { attackers, guards })) => (attackers, guards),
            _ => (1, 1),
        };
        let values = [
            ("gain", &self.gain_of(tactic).unwrap_or_default()[..]),
            ("move", &script.moves(Ply(0), Ply(0))),
            ("moves", &moves),
            ("change", &change(tactic).map(|it| self.change(it)).unwrap_or_default()),
            ("attacks", &self.times(attacks)),
            ("guards", &self.times(guards)),
        ];
        match line.first().and_then(|it| it.captured()) {
            Some(piece) => self.say_of(&["comments", part, key], piece, &values),
            None => self.say(&["comments", part, key], &values),
        }
    }

    /// A man that falls only after some trades or checks, with why it falls then.
    fn after_a_prelude(&self, tactic: &Tactic) -> Option<String> {
        let (line, script) = (&tactic.verdict.line, self.script(&tactic.verdict.line));
        let wins_it_all = |it: &Step| !it.takes_back() && it.exchange_value() >= line.gain();
        let capture = line.ours().find(wins_it_all).filter(|it| !it.is_first())?;
        let mut replies = line.steps().take(capture.ply().0).skip(1).step_by(2);
        if tactic.part == Part::Played
            || !replies.all(|it| it.takes_back() || it.before().is_check())
        {
            return None;
        }
        let (key, attacks, guards) = match Looseness::of(capture)? {
            Looseness::Outnumbered { attackers, guards } => ("laterOutnumbered", attackers, guards),
            Looseness::Hanging if !capture.is_taken() => ("laterHanging", 1, 0),
            _ => return None,
        };
        let prelude = script.moves(Ply(0), capture.prior()?.ply());
        let start = self.say(&["story", "names", tactic.part.name()], &[("moves", &prelude)]);
        let values = [
            ("story", &start[..]),
            ("move", &script.moves(capture.ply(), capture.ply())),
            ("gain", &self.gain_of(tactic)?),
            ("attacks", &self.times(attacks)),
            ("guards", &self.times(guards)),
        ];
        Some(self.say_of(&["story", key], capture.captured()?, &values))
    }

    /// What one branch of a tactic comes to: "White wins a rook."
    pub(crate) fn outcome_of(&self, tactic: &Tactic, branch: usize) -> Option<String> {
        let judged = &tactic.branches[branch];
        let (line, win) =
            (&judged.verdict.line, if branch == 0 { tactic.win } else { judged.win? });
        let (key, gain) = match win {
            Win::Mate(_) => ("mates", String::new()),
            Win::Material(_) if branch == 0 => ("wins", self.gain_of(tactic)?),
            Win::Material(_) => ("wins", self.gain(&gain::haul(line, tactic.counts_previous))),
            _ => return None,
        };
        let values = [("us", &self.side(line.us())[..]), ("gain", &gain)];
        Some(capitalised(self.say(&["report", "lines", key], &values)))
    }

    /// What else the line does, where the material is too little for the score.
    fn sequel(&self, tactic: &Tactic) -> Option<String> {
        let Some(cause) = &tactic.beside else {
            let mates = tactic.sequel == Some(Sequel::Mate);
            return mates.then(|| self.say(&["story", "sequel", "mate"], &[]));
        };
        let (script, finding) = (self.script(&cause.line), cause.findings.first()?);
        let told = Ply(tactic.verdict.line.len() + usize::from(cause.part == Part::Allowed));
        let from = if tactic.side_line().is_some() {
            Ply(told.0 + 1 - tactic.verdict.line.len())
        } else {
            told
        };
        let key = if finding.evidence.ply < from { "also" } else { "then" };
        let moves = script.moves(from.min(finding.evidence.ply), finding.evidence.told_to);
        let values = [("moves", &moves[..]), ("does", &script.predicate(finding, None))];
        Some(self.say(&["story", "sequel", key], &values))
    }

    fn times(&self, count: usize) -> String {
        let key =
            ["once", "twice", "thrice", "four"].get(count.saturating_sub(1)).unwrap_or(&"many");
        self.say(&["words", "times", key], &[("count", &count.to_string())])
    }

    /// What the best defence loses, in words.
    pub(super) fn gain_of(&self, tactic: &Tactic) -> Option<String> {
        match tactic.win {
            Win::Material(net) if (tactic.is_slow && net > Pawns(1)) || tactic.is_bought_off() => {
                Some(self.say(&["words", "material"], &[]))
            }
            Win::Material(_) => {
                Some(self.gain(&gain::haul(&tactic.verdict.line, tactic.counts_previous)))
            }
            _ => None,
        }
    }

    /// What is allowed, missed or played: "a fork", "a back-rank mate in 2 by a deflection".
    pub(super) fn idea(&self, tactic: &Tactic) -> String {
        let name = tactic.names().next().map(|motif| self.prose_name(motif));
        let Win::Mate(moves) = tactic.win else { return name.unwrap_or_default() };
        let mut found = tactic.verdict.found.iter().filter(|it| !it.evidence.incidental);
        let pattern = found.find(|it| WELL_KNOWN_MATES.contains(&it.motif));
        let kind = self.motif_name(pattern.map_or(MATE, |finding| finding.motif));
        let mate = match moves {
            _ if moves > LONGEST_COUNTED_MATE => self.say(&["words", "forcedMate"], &[]),
            1 if pattern.is_some() => kind,
            _ => self.say(&["words", "mateIn"], &[("name", &kind), ("count", &moves.to_string())]),
        };
        match headline(tactic).map(|motif| self.prose_name(motif)) {
            Some(idea) => self.say(&["words", "mateBy"], &[("mate", &mate), ("idea", &idea)]),
            None => mate,
        }
    }

    /// The name that players use, where that is not the motif's own: "a decoy" for an attraction.
    fn prose_name(&self, motif: &str) -> String {
        let path = ["motifs", motif, "called"];
        if self.has(&path) { self.say(&path, &[]) } else { self.motif_name(motif) }
    }
}

/// The motif that the sentence starts with. One whose own words name it needs no heading.
fn headline(tactic: &Tactic) -> Option<&'static str> {
    let (finding, _) = tactic.idea().find(|(it, _)| tactic.names().any(|name| name == it.motif))?;
    let overloads = finding.evidence.actor("guarded").is_some();
    let is_said =
        SELF_NAMING.contains(&finding.motif) || (overloads && tactic.side_line().is_none());
    let is_said = is_said
        || ((tactic.side_line().is_some() || tactic.win == Win::Initiative)
            && finding.evidence.ply > Ply(0)
            && !matches!(tactic.win, Win::Mate(_)));
    (!is_said).then_some(finding.motif)
}

/// The man that has just moved is a target of the first link.
fn walks_into(tactic: &Tactic) -> bool {
    let moved_to = tactic.verdict.line.previous().map(|(_, played)| played.to());
    let is_hit = |(it, _): (&Finding, _)| {
        it.profile.collects && moved_to.is_some_and(|to| it.evidence.squares.contains(&to))
    };
    tactic.part == Part::Allowed && tactic.idea().next().is_some_and(is_hit)
}

fn threatens(tactic: &Tactic) -> bool {
    tactic.shown().question == Question::Threat || tactic.deed.is_some()
}

fn is_ignored(tactic: &Tactic) -> bool {
    tactic.was_threatened && tactic.part == Part::Allowed && !tactic.told_before
}

/// The piece that the first move simply takes, where that is all there is to the tactic.
fn loose_piece(tactic: &Tactic) -> Option<(Man, Looseness)> {
    let first = tactic.verdict.line.first()?;
    let is_all = match tactic.win {
        Win::Material(_) => {
            tactic.is_grab()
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

/// They take a piece back elsewhere, so it is no gift.
fn is_swap(line: &Line) -> bool {
    let mut theirs = line.steps().skip(1).step_by(2);
    theirs.any(|it| it.takes_piece() && !it.prior().is_some_and(|it| it.is_taken()))
}

/// The key of the sentence, under the tactic's part.
fn frame(tactic: &Tactic, loose: Option<(Man, Looseness)>) -> &'static str {
    let line = &tactic.verdict.line;
    let is_bought = line.first().is_some_and(|it| it.takes_back()) && tactic.counts_previous;
    match (tactic.win, loose.filter(|_| !is_swap(line))) {
        (Win::Recapture, _) => "recapture",
        (_, Some(_)) if is_bought && tactic.part == Part::Allowed && line.len() <= 2 => "unsound",
        _ if change(tactic).is_some() => "changed",
        (_, Some((_, Looseness::Outnumbered { .. }))) => "outnumbered",
        (_, Some(_)) if tactic.is_terse && tactic.part != Part::Played => "terse",
        (win, Some((piece, _))) if line.len() == 1 && win == Win::Material(piece.value()) => "free",
        (_, Some(_)) => "hanging",
        _ => "material",
    }
}
