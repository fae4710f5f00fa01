//! The story of a game: where theory ended, the moment that decided it, and the thing to learn.

use std::collections::BTreeMap;

use shakmaty::{Color, KnownOutcome, Outcome};

use super::{GameReview, Judgment, Kind, MoveReview, Opening, Part, Standing};

/// A game in brief: where theory ended, the move that decided it, and the thing to learn.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GameStory {
    /// The last position that has a name, and the index of the first move after it.
    pub theory: Option<(Opening, usize)>,
    /// The index of the move that decided the game, or cost the most.
    pub turn: Option<usize>,
    /// What that move teaches, or else what cost its side the most.
    pub lesson: Option<Moral>,
}

/// What cost a side the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Moral {
    /// Men were left to be taken.
    Loose,
    /// The other side's tactics were overlooked.
    Replies,
    /// The side's own tactics were.
    Chances,
    /// Blunders were made in haste.
    Clock,
    /// A reason of this kind, where no tactic was told.
    Feature(Kind),
}

impl GameReview {
    /// Worked out from the review, with no search.
    pub fn story(&self) -> GameStory {
        let named = self
            .moves
            .iter()
            .enumerate()
            .rev()
            .find_map(|(index, it)| Some((Opening::of(&it.position_after()?)?, index + 1)));
        let turn = self.turning_point();
        GameStory {
            theory: named,
            turn,
            lesson: turn
                .map(|index| &self.moves[index])
                .and_then(|it| it.moral().or_else(|| self.moral(it.side()))),
        }
    }

    /// The side that is winning after the last move, unless the game was drawn.
    fn winner(&self) -> Option<Color> {
        let standing = |side| self.moves.last().map(|last| Standing::of(last.eval.seen_by(side)));
        let on_the_board =
            Color::ALL.into_iter().find(|&side| standing(side) == Some(Standing::Winning));
        match self.game.result {
            Outcome::Known(KnownOutcome::Draw) => None,
            _ => on_the_board,
        }
    }

    /// The loser's last fault that turned a game which was still open; else the costliest fault that
    /// changed how its player stood.
    fn turning_point(&self) -> Option<usize> {
        let faults = || {
            self.moves
                .iter()
                .enumerate()
                .filter(|(_, it)| it.judgment >= Some(Judgment::Mistake) && it.remark.is_some())
        };
        let standings = |it: &MoveReview| {
            [it.eval_before, it.eval].map(|score| Standing::of(score.seen_by(it.side())))
        };
        let decisive = faults().rfind(|(_, it)| {
            let [before, after] = standings(it);
            self.winner() == Some(!it.side())
                && before > Standing::Losing
                && after <= Standing::Worse
        });
        let changes = faults().filter(|(_, it)| standings(it)[0] != standings(it)[1]);
        decisive
            .or_else(|| changes.max_by(|a, b| a.1.loss().total_cmp(&b.1.loss())))
            .map(|(index, _)| index)
    }

    fn moral(&self, side: Color) -> Option<Moral> {
        let mut cost = BTreeMap::<Moral, f64>::new();
        for reviewed in self.moves.iter().filter(|it| it.side() == side && it.judgment.is_some()) {
            reviewed
                .moral()
                .into_iter()
                .for_each(|it| *cost.entry(it).or_default() += reviewed.loss());
        }
        cost.into_iter().max_by(|a, b| a.1.total_cmp(&b.1)).map(|(moral, _)| moral)
    }
}

impl MoveReview {
    /// What the move teaches, if it has a reason.
    pub(crate) fn moral(&self) -> Option<Moral> {
        let remark = self.remark.as_ref()?;
        Some(match (self.haste, remark.tactic()) {
            (Some(_), _) => Moral::Clock,
            (_, Some(tactic)) if tactic.part == Part::Missed => Moral::Chances,
            (_, Some(tactic)) if tactic.takes_at_once() => Moral::Loose,
            (_, Some(_)) => Moral::Replies,
            _ => Moral::Feature(Some(remark.kind()).filter(|&kind| kind != Kind::Unknown)?),
        })
    }
}
