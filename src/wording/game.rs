//! The story of a whole game, in a few sentences.

use shakmaty::Color;

use super::Wording;
use crate::board::{Change, Known, Ply};
use crate::motif::keys::SELF_NAMING;
use crate::review::{GameReview, Haste, Judgment, Moral, MoveReview, Part, Remark, SideFault};

impl Wording {
    /// `None` for a game with no move.
    pub fn game_story(&self, review: &GameReview) -> Option<String> {
        self.story_for(review, None)
    }

    /// With `player`, the lesson is theirs, whoever lost.
    pub(crate) fn story_for(&self, review: &GameReview, player: Option<Color>) -> Option<String> {
        review.moves.first()?;
        let story = review.story();
        let say = |key, values: &[(&str, &str)]| self.say(&["game", key], values);
        let has_side_lines = review.side_lines_checked().is_some();
        let theory = story.theory.map(|(opening, index)| match review.moves.get(index) {
            Some(next) => {
                say("theory", &[("name", opening.name), ("move", &self.plain_move(next))])
            }
            None if has_side_lines => say("mainTheory", &[("name", opening.name)]),
            None => say("allTheory", &[("name", opening.name)]),
        });
        let turn = story.turn.map(|index| &review.moves[index]);
        let first =
            story.first_turn.map(|index| self.turn(&review.moves[index], &["game", "first"]));
        let section: &[&str] = if first.is_some() { &["game", "second"] } else { &["game"] };
        let moment = turn.map_or_else(|| say("even", &[]), |it| self.turn(it, section));
        let lesson = turn.and_then(|turn| {
            let side = player.unwrap_or(turn.side());
            let moral = if side == turn.side() { story.lesson } else { review.moral(side) }?;
            let teacher = Some(turn).filter(|it| it.side() == side && it.moral() == Some(moral));
            let key = if teacher.is_some() { "lesson" } else { "otherLesson" };
            Some(say(key, &[("side", &self.side(side)), ("lesson", &self.lesson(moral, teacher))]))
        });
        let engine = review.engine.as_deref().map(|name| match name {
            crate::engine::BUILTIN => say("builtin", &[]),
            _ => say("engine", &[("name", name)]),
        });
        // A study is no game, and nothing decides it.
        let is_study = has_side_lines && review.game.result.known().is_none() && turn.is_none();
        let moment = Some(moment).filter(|_| !is_study);
        let sentences = [theory, first, moment, lesson, self.side_lines(review), engine];
        Some(Vec::from_iter(sentences.into_iter().flatten()).join(" "))
    }

    /// What the check of the owner's side lines found, or that there was none.
    fn side_lines(&self, review: &GameReview) -> Option<String> {
        const MOST_NAMED: usize = 5;
        let faults = review.side_faults();
        let is_error = |it: &&SideFault| it.reviewed.judgment >= Some(Judgment::Mistake);
        let errors =
            Vec::from_iter(faults.iter().filter(is_error).map(|it| self.marked(it.reviewed)));
        let key = match (review.side_lines_checked()?, errors.len()) {
            (false, _) => "unchecked",
            (_, 0) if faults.is_empty() => "sound",
            (_, 0) => "inexact",
            (_, ..=MOST_NAMED) => "faulty",
            _ => "many",
        };
        let (moves, count) =
            (errors[..errors.len().min(MOST_NAMED)].join(", "), errors.len().to_string());
        Some(self.say(&["game", "sideLines", key], &[("moves", &moves), ("count", &count)]))
    }

    /// `17...Kf2??`.
    pub(crate) fn marked(&self, reviewed: &MoveReview) -> String {
        self.plain_move(reviewed) + reviewed.mark().map_or("", |(mark, _)| mark)
    }

    pub(crate) fn plain_move(&self, reviewed: &MoveReview) -> String {
        crate::board::notation::move_number(reviewed.position()) + &self.san(reviewed.san)
    }

    /// "in a second", "with 4 seconds left".
    pub(super) fn haste(&self, haste: Haste) -> String {
        match haste {
            Haste::Instant => self.say(&["game", "haste", "instant"], &[]),
            Haste::WithinDelay(delay) => {
                self.say(&["game", "haste", "delay"], &[("seconds", &delay.as_secs().to_string())])
            }
            Haste::TimeTrouble(left) if left.as_secs() <= 1 => {
                self.say(&["game", "haste", "last"], &[])
            }
            Haste::TimeTrouble(left) => {
                self.say(&["game", "haste", "trouble"], &[("seconds", &left.as_secs().to_string())])
            }
        }
    }

    /// What to learn, from the move itself where it is the one that teaches it.
    fn lesson(&self, moral: Moral, turn: Option<&MoveReview>) -> String {
        let told = turn.and_then(MoveReview::reason).and_then(Remark::tactic);
        let first = told.and_then(|it| it.verdict.line.first());
        let idea = told.map(|it| self.idea(it)).unwrap_or_default();
        let is_ignored = told.is_some_and(|it| it.was_threatened);
        let is_unguarded = matches!(first.and_then(Change::behind), Some(Change::Unguards(..)));
        let is_named = told.is_some_and(|it| !it.takes_at_once()) && !idea.is_empty();
        let key = match moral {
            Moral::Loose | Moral::Replies if is_ignored => "threats",
            Moral::Loose | Moral::Replies if is_unguarded => "guards",
            Moral::Replies if is_named => "allowed",
            Moral::Chances if is_named => "missed",
            Moral::Loose => "loose",
            Moral::Replies => "replies",
            Moral::Chances => "chances",
            Moral::Clock => "clock",
            Moral::Feature(kind) => kind.name(),
        };
        self.say(&["game", "lessons", key], &[("idea", &idea)])
    }

    /// A move that the game turns on, with what its comment says of it, in the phrases under `section`.
    fn turn(&self, reviewed: &MoveReview, section: &[&str]) -> String {
        let say = |key, values: &[(&str, &str)]| self.say(&[section, &[key]].concat(), values);
        let label = self.marked(reviewed);
        let label: &str = &reviewed.haste.into_iter().fold(label, |label, haste| {
            self.say(&["game", "hasty"], &[("move", &label), ("haste", &self.haste(haste))])
        });
        let why = match reviewed.reason() {
            Some(Remark::Cause(cause)) if cause.slip.is_none() => {
                let (moves, does) = self.lead_and_deed(cause);
                let key = match cause.part {
                    _ if moves.is_empty() => "turn",
                    Part::Allowed => "turnReply",
                    _ => "turnInstead",
                };
                let values = [("move", label), ("moves", &moves), ("does", &does), ("why", &does)];
                return say(key, &values);
            }
            remark => remark.and_then(|it| self.why_briefly(it)),
        };
        let key = if why.is_some() { "turn" } else { "turnOnly" };
        say(key, &[("move", label), ("why", &why.unwrap_or_default())])
    }

    /// "allows a fork", "loses a knight", "stalemates".
    fn why_briefly(&self, remark: &Remark) -> Option<String> {
        let say = |key, what: &str| Some(self.say(&["game", "why", key], &[("what", what)]));
        let tactic = match remark {
            Remark::Tactic(tactic) => tactic,
            Remark::Stalemates(_) => return say("stalemates", ""),
            Remark::Draws | Remark::Result(Known::Draw) => return say("draws", ""),
            Remark::Result(_) => return say("lost", ""),
            _ => return None,
        };
        let (is_missed, idea) = (tactic.part == Part::Missed, self.idea(tactic));
        let is_bare = idea.is_empty() || tactic.names().all(|it| SELF_NAMING.contains(&it));
        let first = self.script(&tactic.verdict.line).moves(Ply(0), Ply(0));
        match self.gain_of(tactic).filter(|_| is_bare) {
            Some(gain) => say(if is_missed { "missesGain" } else { "loses" }, &gain),
            None => say(
                if is_missed { "misses" } else { "allows" },
                if idea.is_empty() { &first } else { &idea },
            ),
        }
    }
}
