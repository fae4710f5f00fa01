//! The story of a game: where theory ended, the moment that decided it, and the thing to learn.

use std::collections::BTreeMap;

use shakmaty::{Color, KnownOutcome, Outcome};

use super::{GameReview, Judgment, Kind, MoveReview, Opening, Part, Standing, Win};

/// A game in brief: where theory ended, the move that decided it, and the thing to learn.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GameStory {
    /// The last position that has a name, and the index of the first move after it.
    pub theory: Option<(Opening, usize)>,
    /// The index of the move that decided the game, or cost the most.
    pub turn: Option<usize>,
    /// For the side that made that move.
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
            lesson: turn.and_then(|index| self.moral(self.moves[index].side())),
        }
    }

    /// The side that won on the board or by the result.
    fn winner(&self) -> Option<Color> {
        let standing = |side| self.moves.last().map(|last| Standing::of(last.eval.seen_by(side)));
        let on_the_board =
            Color::ALL.into_iter().find(|&side| standing(side) == Some(Standing::Winning));
        match self.game.result {
            Outcome::Known(KnownOutcome::Draw) => None,
            _ => on_the_board,
        }
    }

    /// The loser's last fault that turned a game which was still open; else the costliest fault.
    fn turning_point(&self) -> Option<usize> {
        let faults = || {
            self.moves
                .iter()
                .enumerate()
                .filter(|(_, it)| it.judgment >= Some(Judgment::Mistake) && it.remark.is_some())
        };
        let was_open =
            |it: &MoveReview| Standing::of(it.eval_before.seen_by(it.side())) > Standing::Losing;
        let is_worse =
            |it: &MoveReview| Standing::of(it.eval.seen_by(it.side())) <= Standing::Worse;
        let decisive = faults()
            .rfind(|(_, it)| self.winner() == Some(!it.side()) && was_open(it) && is_worse(it));
        decisive
            .or_else(|| faults().max_by(|a, b| a.1.loss().total_cmp(&b.1.loss())))
            .map(|(index, _)| index)
    }

    fn moral(&self, side: Color) -> Option<Moral> {
        let mut cost = BTreeMap::<Moral, f64>::new();
        for reviewed in self.moves.iter().filter(|it| it.side() == side && it.judgment.is_some()) {
            moral_of(reviewed)
                .into_iter()
                .for_each(|it| *cost.entry(it).or_default() += reviewed.loss());
        }
        cost.into_iter().max_by(|a, b| a.1.total_cmp(&b.1)).map(|(moral, _)| moral)
    }
}

fn moral_of(reviewed: &MoveReview) -> Option<Moral> {
    let remark = reviewed.remark.as_ref()?;
    let takes_at_once = |it: &super::Tactic| {
        matches!(it.win, Win::Material(_))
            && it
                .verdict
                .line
                .first()
                .is_some_and(|first| first.exchange_value() >= it.verdict.line.gain())
    };
    Some(match (reviewed.haste, remark.tactic()) {
        (Some(_), _) => Moral::Clock,
        (_, Some(tactic)) if tactic.part == Part::Missed => Moral::Chances,
        (_, Some(tactic)) if takes_at_once(tactic) => Moral::Loose,
        (_, Some(_)) => Moral::Replies,
        _ => Moral::Feature(Some(remark.kind()).filter(|&kind| kind != Kind::Unknown)?),
    })
}
