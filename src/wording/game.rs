//! The story of a whole game, in two or three sentences.

use super::Wording;
use crate::review::{GameReview, Haste, Kind, Moral, MoveReview, Part, Win};

impl Wording {
    /// `None` for a game with no move.
    pub fn game_story(&self, review: &GameReview) -> Option<String> {
        review.moves.first()?;
        let story = review.story();
        let say = |key, values: &[(&str, &str)]| self.say(&["game", key], values);
        let theory = story.theory.map(|(opening, index)| match review.moves.get(index) {
            Some(next) => {
                say("theory", &[("name", opening.name), ("move", &self.plain_move(next))])
            }
            None => say("allTheory", &[("name", opening.name)]),
        });
        let turn = story.turn.map(|index| &review.moves[index]);
        let moment = turn.map_or_else(
            || say("even", &[]),
            |it| {
                let key = if self.why_briefly(it).is_some() { "turn" } else { "turnOnly" };
                let label = self.plain_move(it) + it.mark().map_or("", |(mark, _)| mark);
                let label = it.haste.into_iter().fold(label, |label, haste| {
                    say("hasty", &[("move", &label), ("haste", &self.haste(haste))])
                });
                say(key, &[("move", &label), ("why", &self.why_briefly(it).unwrap_or_default())])
            },
        );
        let lesson = turn.zip(story.lesson).map(|(turn, moral)| {
            let key = match moral {
                Moral::Loose => "loose",
                Moral::Replies => "replies",
                Moral::Chances => "chances",
                Moral::Clock => "clock",
                Moral::Feature(kind) => kind.name(),
            };
            let advice = self.say(&["game", "lessons", key], &[]);
            let key = if turn.moral() == Some(moral) { "lesson" } else { "otherLesson" };
            say(key, &[("side", &self.side(turn.side())), ("lesson", &advice)])
        });
        Some(theory.into_iter().chain([moment]).chain(lesson).collect::<Vec<_>>().join(" "))
    }

    fn plain_move(&self, reviewed: &MoveReview) -> String {
        crate::board::notation::move_number(reviewed.position()) + &self.san(reviewed.san)
    }

    /// "in a second", "with 4 seconds left".
    pub(super) fn haste(&self, haste: Haste) -> String {
        match haste {
            Haste::Instant => self.say(&["game", "haste", "instant"], &[]),
            Haste::TimeTrouble(left) if left.as_secs() <= 1 => {
                self.say(&["game", "haste", "last"], &[])
            }
            Haste::TimeTrouble(left) => {
                self.say(&["game", "haste", "trouble"], &[("seconds", &left.as_secs().to_string())])
            }
        }
    }

    /// "allows a fork", "loses a knight", "exposes the king".
    fn why_briefly(&self, reviewed: &MoveReview) -> Option<String> {
        let remark = reviewed.remark.as_ref()?;
        let say = |key, what: &str| self.say(&["game", "why", key], &[("what", what)]);
        let Some(tactic) = remark.tactic() else {
            return Some(remark.kind())
                .filter(|&kind| kind != Kind::Unknown)
                .map(|kind| say(kind.name(), ""));
        };
        let is_missed = tactic.part == Part::Missed;
        let is_grab = tactic.idea().all(|(it, _)| it.profile.rank == crate::motif::Rank::Capture);
        match self.gain_of(tactic) {
            Some(gain) if is_grab => {
                Some(say(if is_missed { "missesGain" } else { "loses" }, &gain))
            }
            _ if is_grab && !matches!(tactic.win, Win::Mate(_)) => None,
            _ => Some(say(if is_missed { "misses" } else { "allows" }, &self.idea(tactic))),
        }
    }
}
