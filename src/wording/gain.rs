//! Material in words: "the exchange", "a knight for two pawns".

use shakmaty::{ByRole, Move, Role};

use super::{Wording, role_key};
use crate::board::{Haul, Line, Step};

/// As [`Line::haul`], where a pawn that is taken as it promotes is only a pawn.
pub(super) fn haul(line: &Line, with_previous: bool) -> Haul {
    let (line, mut moves) = (line.settled(), Vec::new());
    moves.extend(line.previous().filter(|_| with_previous).map(|(_, it)| (it, false)));
    for step in line.steps() {
        let is_lost = |it: Step| it.promotes_to().is_some() && it.is_taken();
        let (role, from, to) = (step.mover().role, step.from(), step.to());
        let capture = if step.prior().is_some_and(is_lost) {
            Some(Role::Pawn)
        } else {
            step.played().capture()
        };
        let promotion = step.promotes_to().filter(|_| !is_lost(step));
        moves.push((Move::Normal { role, from, capture, to, promotion }, step.side() == line.us()));
    }
    Haul::of(moves)
}

impl Wording {
    /// What was won, net. Where that would take a long list, it is just "material".
    pub(super) fn gain(&self, haul: &Haul) -> String {
        let Haul { mut won, mut lost, promoted } = *haul;
        let is_exchange =
            won.rook == 1 && lost.knight + lost.bishop == 1 && won.queen + lost.queen == 0;
        if is_exchange {
            (won.rook, lost.knight, lost.bishop) = (0, 0, 0);
        }
        let exchange = is_exchange.then(|| Some(self.say(&["words", "exchange"], &[])));
        let won: Option<Vec<_>> = exchange.into_iter().chain(self.terms(won)).collect();
        let lost: Option<Vec<_>> = self.terms(lost).collect();
        let list = |terms: &[String]| match terms {
            [only] => Some(only.clone()),
            [first, second] => {
                Some(self.say(&["words", "both"], &[("first", first), ("second", second)]))
            }
            _ => None,
        };
        let exact = won.zip(lost).filter(|(won, lost)| !promoted && won.len() + lost.len() <= 3);
        let words = exact.and_then(|(won, lost)| match lost[..] {
            [] => list(&won),
            _ => Some(
                self.say(&["words", "traded"], &[("won", &list(&won)?), ("lost", &list(&lost)?)]),
            ),
        });
        words.unwrap_or_else(|| self.say(&["words", "material"], &[]))
    }

    /// The biggest men first; `None` for a count that has no word.
    fn terms(&self, men: ByRole<u8>) -> impl Iterator<Item = Option<String>> + '_ {
        Role::ALL.into_iter().rev().filter(move |&role| *men.get(role) > 0).map(move |role| {
            let form = |form| self.say(&["pieces", role_key(role), form], &[]);
            match men.get(role) {
                1 => Some(form("won")),
                2 => Some(self.say(&["words", "two"], &[("pieces", &form("many"))])),
                3 => Some(self.say(&["words", "three"], &[("pieces", &form("many"))])),
                _ => None,
            }
        })
    }
}
