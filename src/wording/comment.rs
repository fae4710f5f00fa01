//! The prose on one move of a game.

use shakmaty::{Chess, Move, Position};

use super::Wording;
use crate::board::{Known, notation};
use crate::config::WhyNot;
use crate::review::{Advice, MoveReview, Remark, Standing, Unsaid};

/// A comment takes no further sentence beyond so many words, but for the better move and a look-alike.
pub(super) const USUAL_WORDS: usize = 40;
pub(super) const MOST_WORDS: usize = 50;

pub(super) fn words(text: &str) -> usize {
    text.split_whitespace().count()
}

impl Wording {
    /// `17...Bc5+`.
    pub fn numbered(&self, position: &Chess, played: Move) -> String {
        notation::move_number(position) + &self.san(notation::san(position, played))
    }

    /// The comment on a move; `None` if there is nothing worth saying.
    pub fn comment(&self, reviewed: &MoveReview, why_not: WhyNot) -> Option<String> {
        let look_alikes = reviewed.look_alikes(why_not).into_iter();
        let rejections = look_alikes.map(|(verdict, it)| self.script(&verdict.line).rejection(it));
        let most = if why_not == WhyNot::All { usize::MAX } else { MOST_WORDS };
        Some(self.within(most, self.remark(reviewed)?, rejections))
    }

    /// `text`, and each further sentence that leaves it at `most` words.
    pub(super) fn within(
        &self,
        most: usize,
        text: String,
        further: impl Iterator<Item = String>,
    ) -> String {
        further.fold(text, |text, next| match words(&text) + words(&next) <= most {
            true => format!("{text} {next}"),
            false => text,
        })
    }

    /// The comment without its rejections.
    pub fn remark(&self, reviewed: &MoveReview) -> Option<String> {
        let reason = self.reason(reviewed)?;
        let is_said = matches!(reviewed.remark, Some(Remark::Result(_) | Remark::Stalemates(_)));
        let result = reviewed.result.filter(|_| !is_said).map(|result| self.result(result));
        let is_slip = matches!(
            (&reviewed.remark, &reviewed.advice),
            (Some(Remark::Slip { .. }), Some(Advice::Plain))
        );
        let advice = self.advice(reviewed).filter(|_| !is_slip);
        // After a sentence on something else, it would be unclear what is seen.
        let findability = self.findability(reviewed).filter(|_| advice.is_none());
        let haste = reviewed
            .haste
            .map(|it| self.say(&["comments", "haste"], &[("haste", &self.haste(it))]));
        Some(self.within(
            MOST_WORDS,
            reason,
            result.into_iter().chain(advice).chain(findability).chain(haste),
        ))
    }

    fn result(&self, result: Known) -> String {
        self.say(&["comments", "result", if result == Known::Draw { "draw" } else { "loss" }], &[])
    }

    /// The comment without its advice.
    pub(crate) fn reason(&self, reviewed: &MoveReview) -> Option<String> {
        let (position, us) = (reviewed.position(), reviewed.position().turn());
        let better = reviewed.best.map(|best| self.numbered(position, best)).unwrap_or_default();
        let (ours, theirs) = (self.side(us), self.side(!us));
        let values = [("better", &better[..]), ("us", &ours[..]), ("them", &theirs[..])];
        Some(match reviewed.remark.as_ref()? {
            Remark::Tactic(tactic) => self.tactic(tactic),
            Remark::Stalemates(missed) => {
                let fact = self.say(&["comments", "stalemates"], &values);
                missed.iter().fold(fact, |fact, tactic| format!("{fact} {}", self.tactic(tactic)))
            }
            Remark::Draws => self.say(&["comments", "draws"], &values),
            Remark::Slip { slip, reply } => {
                let effect = self.effect(*slip, us);
                let answer = reply
                    .zip(reviewed.position_after())
                    .map(|(reply, after)| self.numbered(&after, reply));
                let is_advised = !matches!(reviewed.advice, None | Some(Advice::Plain));
                let frame = match (&effect, &answer, is_advised) {
                    (Some(_), Some(_), true) => "advised",
                    (Some(_), Some(_), false) => "sharp",
                    (Some(_), None, _) => "quiet",
                    (None, Some(_), true) => "answered",
                    (None, Some(_), false) => "bare",
                    (None, None, _) => {
                        return Some(self.say(&["comments", "advice", "plain"], &values));
                    }
                };
                let values = [
                    ("effect", &effect.unwrap_or_default()[..]),
                    ("better", &better[..]),
                    ("reply", &answer.unwrap_or_default()),
                ];
                self.say(&["comments", "slip", frame], &values)
            }
            Remark::OnlyMove(standing) => {
                let key = match standing {
                    Standing::Winning => "wins",
                    Standing::Better => "leads",
                    _ => "holds",
                };
                self.say(&["comments", "only", key], &[])
            }
            Remark::Cause(cause) => self.cause(cause),
            Remark::Result(result) => self.result(*result),
            Remark::OnlyWay(Known::Win) => self.say(&["comments", "result", "onlyWin"], &[]),
            Remark::OnlyWay(_) => self.say(&["comments", "result", "onlyDraw"], &[]),
            Remark::Accepts(piece) => self.say_of(&["comments", "accepts"], *piece, &[]),
            Remark::Sacrifice(piece) => {
                self.say_of(&["comments", "only", "sacrifice"], *piece, &[])
            }
        })
    }

    /// Why something is not in a comment.
    pub fn unsaid(&self, unsaid: &Unsaid) -> String {
        self.say(&["unsaid", unsaid.why.name()], &[])
    }

    /// As it stands in a sentence, with its article if it takes one: "a hanging piece".
    pub fn motif_name(&self, motif: &str) -> String {
        self.say(&["motifs", motif, "name"], &[])
    }
}
