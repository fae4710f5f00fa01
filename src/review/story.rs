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
    /// The index of an earlier move that turned the game too.
    pub(crate) first_turn: Option<usize>,
    /// What the deciding move teaches, or else what cost its side the most.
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
            first_turn: turn.and_then(|turn| self.first_turn(turn)),
            lesson: turn
                .map(|index| &self.moves[index])
                .and_then(|it| it.moral().or_else(|| self.moral(it.side()))),
        }
    }

    /// The index of that side's last move in a position that was won.
    pub(crate) fn last_winning(&self, side: Color) -> Option<usize> {
        self.moves
            .iter()
            .rposition(|it| it.side() == side && it.standings()[0] == Standing::Winning)
    }

    /// The side that is winning after the last move, unless the game was drawn.
    fn winner(&self) -> Option<Color> {
        let standing = |side| self.moves.last().map(|last| Standing::of(last.eval.seen_by(side)));
        let on_the_board =
            Color::ALL.into_iter().find(|&side| standing(side) == Some(Standing::Winning));
        match self.game.outcome() {
            Outcome::Known(KnownOutcome::Draw) => None,
            _ => on_the_board,
        }
    }

    fn faults(&self) -> impl DoubleEndedIterator<Item = (usize, &MoveReview)> + Clone {
        self.moves.iter().enumerate().filter(|(_, it)| it.judgment.is_some())
    }

    /// The loser's last mistake that turned a game which was still open; else their costliest fault that was
    /// never made good; else the costliest mistake that changed how its player stood.
    fn turning_point(&self) -> Option<usize> {
        let winner = self.winner();
        let open = self
            .faults()
            .filter(|(_, it)| winner == Some(!it.side()) && it.standings()[0] > Standing::Losing);
        let is_mistake = |it: &MoveReview| it.judgment >= Some(Judgment::Mistake);
        let decisive =
            open.clone().rfind(|(_, it)| is_mistake(it) && it.standings()[1] <= Standing::Worse);
        let changes = self
            .faults()
            .filter(|(_, it)| is_mistake(it) && it.standings()[0] != it.standings()[1]);
        decisive
            .map(|(index, _)| index)
            .or_else(|| costliest(open.filter(|&(index, _)| self.lasts(index, self.moves.len()))))
            .or_else(|| costliest(changes))
    }

    /// The same player's costliest earlier fault that was not made good before `turn`, if it weighs as much.
    fn first_turn(&self, turn: usize) -> Option<usize> {
        let last = &self.moves[turn];
        costliest(self.faults().filter(|&(index, it)| {
            let [before, after] = it.standings();
            index < turn
                && it.side() == last.side()
                && it.judgment >= last.judgment.min(Some(Judgment::Mistake))
                && after < before
                && self.lasts(index, turn)
        }))
    }

    /// Up to the move at `until`, the player of the fault at `index` never gets half of its cost back.
    fn lasts(&self, index: usize, until: usize) -> bool {
        let fault = &self.moves[index];
        let chance = |it: &MoveReview| it.eval.seen_by(fault.side()).win_chance();
        self.moves[index..until].iter().all(|it| chance(it) < chance(fault) + fault.loss() / 2.0)
    }

    pub(crate) fn moral(&self, side: Color) -> Option<Moral> {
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

fn costliest<'a>(faults: impl Iterator<Item = (usize, &'a MoveReview)>) -> Option<usize> {
    faults.max_by(|a, b| a.1.loss().total_cmp(&b.1.loss())).map(|(index, _)| index)
}

impl MoveReview {
    /// The mover's, before the move and after it.
    fn standings(&self) -> [Standing; 2] {
        [self.eval_before, self.eval].map(|score| Standing::of(score.seen_by(self.side())))
    }

    /// What the move teaches, if it has a reason.
    pub(crate) fn moral(&self) -> Option<Moral> {
        let remark = self.reason()?;
        Some(match (self.haste, remark.tactic()) {
            (Some(_), _) => Moral::Clock,
            (_, Some(tactic)) if tactic.part == Part::Missed => Moral::Chances,
            (_, Some(tactic)) if tactic.takes_at_once() => Moral::Loose,
            (_, Some(_)) => Moral::Replies,
            _ => Moral::Feature(Some(remark.kind()).filter(|&kind| kind != Kind::Unknown)?),
        })
    }
}
