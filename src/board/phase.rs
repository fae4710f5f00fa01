//! Opening, middlegame and endgame.

use serde::Serialize;
use shakmaty::{Bitboard, Board, Color, Rank, attacks};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Phase {
    Opening,
    Middlegame,
    Endgame,
}

impl Phase {
    pub const ALL: [Phase; 3] = [Phase::Opening, Phase::Middlegame, Phase::Endgame];

    /// What the board alone says. A game never goes back to an earlier phase.
    pub fn of(board: &Board) -> Phase {
        let pieces = (board.occupied() & !board.pawns() & !board.kings()).count();
        let left_home = |side: Color| (board.by_color(side) & side.backrank()).count() < 4;
        if pieces <= 6 {
            Phase::Endgame
        } else if pieces <= 10 || Color::ALL.into_iter().any(left_home) || armies_are_mixed(board) {
            Phase::Middlegame
        } else {
            Phase::Opening
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Phase::Opening => "opening",
            Phase::Middlegame => "middlegame",
            Phase::Endgame => "endgame",
        }
    }
}

/// Ten men stand next to an enemy, or five have crossed the middle of the board.
fn armies_are_mixed(board: &Board) -> bool {
    let in_contact = board
        .iter()
        .filter(|&(square, piece)| {
            attacks::king_attacks(square).intersects(board.by_color(!piece.color))
        })
        .count();
    let black_half: Bitboard =
        Rank::ALL[4..].iter().fold(Bitboard::EMPTY, |half, &rank| half.with(rank));
    let crossed = (board.white() & black_half) | (board.black() & !black_half);
    in_contact >= 10 || crossed.count() >= 5
}
