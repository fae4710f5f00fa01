//! The review as notes in the user's game.

use super::shapes;
use crate::config::WhyNot;
use crate::pgn::ours::{self, Notes};
use crate::pgn::{Game, Variation};
use crate::review::{GameReview, MoveReview};
use crate::wording::Wording;

pub fn annotated(review: &GameReview, wording: &Wording, why_not: WhyNot) -> Game {
    let notes = |reviewed: &MoveReview| Notes {
        eval: reviewed.eval,
        side_lines: Vec::new(),
        mark: reviewed.mark().map(|(_, nag)| nag),
        prose: wording.comment(reviewed, why_not),
        shapes: reviewed.told().map(shapes::of).unwrap_or_default(),
        variation: (!reviewed.better.is_empty())
            .then(|| Variation::of(reviewed.position(), &reviewed.better)),
    };
    let mut game = review.game.clone();
    ours::add(&mut game, review.moves.iter().map(notes));
    game
}
