//! The faults of a game as a coach counts them: by what the comment says, and each once.

use serde::Serialize;
use shakmaty::{Color, Move};

use super::{GameReview, Judgment, Kind, MoveReview, Part, Remark, Standing};
use crate::board::{Score, WinChance, rounded};

/// A fault that comes again within so many half-moves is the same oversight.
const SAME_WITHIN: usize = 6;

/// What a comment gives as the reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[non_exhaustive]
pub struct Theme {
    /// The part that a tactic has in the move; `None` for a reason that is no tactic.
    pub role: Option<Part>,
    /// The first motif that the comment names, or else the name of its [`Kind`].
    #[serde(rename = "theme")]
    pub name: &'static str,
}

/// One thing that a player did not see, however many moves it spoiled.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Oversight {
    /// Of the first move that it spoiled.
    pub index: usize,
    /// Of the later ones.
    pub repeats: Vec<usize>,
    /// What it is about.
    #[serde(flatten)]
    pub theme: Theme,
    /// The most win% that one of them lost as a mistake or blunder in an open game; else 0.
    pub cost: WinChance,
    /// Of the move that lost that much.
    pub costliest: usize,
}

impl MoveReview {
    /// `None` for a move with no comment.
    pub fn theme(&self) -> Option<Theme> {
        let remark = self.remark.as_ref()?;
        Some(match remark {
            Remark::Tactic(tactic) => Theme {
                role: Some(tactic.part),
                name: tactic.motifs().first().copied().unwrap_or(remark.kind().name()),
            },
            _ => Theme { role: None, name: remark.kind().name() },
        })
    }

    /// The mover was not losing already, and has not still won.
    fn is_in_open_game(&self) -> bool {
        Standing::of(self.eval_before.seen_by(self.side())) > Standing::Losing
            && self.eval.seen_by(self.side()) < Score::WON
    }

    /// The move that its player did not see.
    fn unseen(&self) -> Option<Move> {
        self.told().map_or(self.best, |tactic| tactic.verdict.line.moves().first().copied())
    }
}

impl Theme {
    /// No reason was found.
    pub fn is_unknown(self) -> bool {
        self.name == Kind::Unknown.name()
    }
}

impl GameReview {
    /// Those of one side that have a comment, in order.
    pub fn oversights(&self, side: Color) -> Vec<Oversight> {
        let mut all: Vec<Oversight> = Vec::new();
        let is_fault = |(_, it): &(usize, &MoveReview)| it.side() == side && it.judgment.is_some();
        for (index, reviewed) in self.moves.iter().enumerate().filter(is_fault) {
            let Some(theme) = reviewed.theme() else { continue };
            let counts = reviewed.judgment >= Some(Judgment::Mistake) && reviewed.is_in_open_game();
            let cost = if counts { rounded(reviewed.loss()) } else { 0.0 };
            let is_same = |earlier: &&mut Oversight| {
                let last = earlier.repeats.last().copied().unwrap_or(earlier.index);
                let is_reminder =
                    reviewed.told().is_some_and(|it| it.told_before) && earlier.theme == theme;
                index <= last + SAME_WITHIN
                    && (is_reminder || self.moves[last].unseen() == reviewed.unseen())
            };
            match all.iter_mut().rev().find(is_same) {
                Some(earlier) => {
                    earlier.repeats.push(index);
                    if cost > earlier.cost {
                        (earlier.cost, earlier.costliest, earlier.theme) = (cost, index, theme);
                    }
                }
                None => all.push(Oversight {
                    index,
                    repeats: Vec::new(),
                    theme,
                    cost,
                    costliest: index,
                }),
            }
        }
        all
    }
}
