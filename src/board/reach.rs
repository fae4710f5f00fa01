//! What a man attacks, and where it can still go.

use shakmaty::{Bitboard, Board, Color, Move, Position, Rank, Square, attacks};

use super::geometry::{Alignment, men, pawn_path};
use super::{Man, Pawns, Step, after, exchange};

/// The men that the move newly puts in danger, the largest first.
pub fn targets(step: Step) -> Vec<Man> {
    let board = step.board_after();
    let mut hit: Vec<_> = men(board, board.by_color(!step.side()))
        .filter(|it| step.newly_endangers(it.square))
        .collect();
    hit.extend(men(board, board.kings() & board.by_color(!step.side())).filter(|_| step.checks()));
    hit.sort_by_key(|man| -man.value());
    hit
}

/// A piece stands in front of a man that is worth more than it, and than the attacker.
pub fn is_pin(line: Alignment) -> bool {
    !line.front.is_pawn()
        && line.back.value() > line.front.value()
        && line.back.value() > line.slider.value()
}

/// After `step`, no move saves the piece for nothing, and no pin is the reason.
pub fn is_cornered(target: Man, step: Step) -> bool {
    let shields = |reply: Move| {
        exchange::value(step.after(), reply) >= Pawns::ZERO
            && reply.from() != Some(target.square)
            && !exchange::in_danger(after(step.after(), reply).board(), target.square)
    };
    !target.is_pawn()
        && !step.checks()
        && !step.after().legal_moves().into_iter().any(shields)
        && exchange::safe_moves(step.after(), target.square).next().is_none()
        && !Alignment::onto(step.board_after(), target.square).any(is_pin)
}

/// The squares that a piece could go to without being taken by a smaller man.
pub fn room(board: &Board, square: Square) -> usize {
    let Some(piece) = board.piece_at(square) else { return 0 };
    let smaller: Bitboard = men(board, board.by_color(!piece.color))
        .filter(|it| it.value() < Pawns::of(piece.role))
        .flat_map(|it| board.attacks_from(it.square))
        .collect();
    (board.attacks_from(square) & !board.by_color(piece.color) & !smaller).count()
}

/// No pawn of the other side can ever attack the square.
pub fn is_hole(board: &Board, square: Square, side: Color) -> bool {
    let ahead = pawn_path(square, side).with(square).into_iter();
    let watchers: Bitboard = ahead.flat_map(|it| attacks::pawn_attacks(side, it)).collect();
    let is_inland = (2..=5).contains(&(square.file() as u8));
    let is_by_king = board.king_of(!side).is_some_and(|king| king.distance(square) <= 2);
    (is_inland || is_by_king)
        && side.relative_rank(square.rank()) >= Rank::Fifth
        && !watchers.intersects(board.by_piece((!side).pawn()))
}
