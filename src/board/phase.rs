//! Opening, middlegame and endgame.

use serde::Serialize;
use shakmaty::{Bitboard, Board, Color, Rank, attacks};

/// A part of a game, told by the board and not by the move number. Kings and pawns do not count as pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Phase {
    /// More than ten pieces are left, both back ranks hold four men or more, and the armies have not mixed.
    Opening,
    /// The opening is over, and more than six pieces are left.
    Middlegame,
    /// At most six pieces are left, both sides' together.
    Endgame,
}

impl Phase {
    /// In the order of a game.
    pub const ALL: [Phase; 3] = [Phase::Opening, Phase::Middlegame, Phase::Endgame];

    /// What the board alone says, which may be an earlier phase than the game has reached.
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

    /// In lower case, as in phrases and JSON.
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
