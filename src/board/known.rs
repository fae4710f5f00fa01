//! Endings whose result is known without any search or file.

use std::sync::LazyLock;

use shakmaty::{Bitboard, Board, Chess, Color, File, Position, Rank, Square, attacks};

use super::geometry::{pieces, queening_square};
use super::mating;

/// The result of best play, for one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Known {
    /// The other side can force a win.
    Loss,
    /// Neither side can force a win.
    Draw,
    /// This side can force a win.
    Win,
}

impl std::ops::Neg for Known {
    type Output = Known;
    fn neg(self) -> Known {
        match self {
            Known::Loss => Known::Win,
            Known::Draw => Known::Draw,
            Known::Win => Known::Loss,
        }
    }
}

impl Known {
    /// For the side to move, with at most eight men on the board: of mate, stalemate, a dead draw, the
    /// wrong bishop, and king and pawn against king.
    pub fn of(position: &Chess) -> Option<Known> {
        let board = position.board();
        if board.occupied().count() > MOST_MEN {
            return None;
        }
        if position.is_checkmate() {
            return Some(Known::Loss);
        }
        let is_fortress = || Color::ALL.into_iter().any(|side| holds_the_corner(board, side));
        // Even a dead draw has its mates, where a king has walked into one.
        let is_dead = || cannot_force_mate(board) && !mating::forces_mate(position, 1);
        if position.is_stalemate() || is_fortress() || is_dead() {
            return Some(Known::Draw);
        }
        king_and_pawn(position)
    }
}

/// No known ending has more.
const MOST_MEN: usize = 8;

/// No pawn is left, and neither side has more than one minor piece, or two knights against none.
fn cannot_force_mate(board: &Board) -> bool {
    let count = |side| pieces(board, side).count();
    let is_harmless = |side: Color| {
        count(side) <= 1
            || (board.by_piece(side.knight()).count() == 2 && count(side) == 2 && count(!side) == 0)
    };
    (board.pawns() | board.rooks_and_queens()).is_empty() && Color::ALL.into_iter().all(is_harmless)
}

/// `defender` has a bare king by the corner where the other side's rook pawns would queen, and no
/// bishop of theirs can drive it out.
pub fn holds_the_corner(board: &Board, defender: Color) -> bool {
    let (pawns, helpers) = (board.by_piece((!defender).pawn()), pieces(board, !defender));
    let Some((pawn, king)) = pawns.first().zip(board.king_of(defender)) else { return false };
    let corner = queening_square(pawn, !defender);
    let wrong_colour =
        if corner.is_light() { Bitboard::DARK_SQUARES } else { Bitboard::LIGHT_SQUARES };
    board.by_color(defender).count() == 1
        && matches!(pawn.file(), File::A | File::H)
        && pawns.is_subset(pawn.file())
        && helpers.is_subset(board.bishops() & wrong_colour)
        && king.distance(corner) <= 1
}

fn king_and_pawn(position: &Chess) -> Option<Known> {
    let board = position.board();
    let pawn = board.pawns().single_square().filter(|_| board.occupied().count() == 3)?;
    let strong = board.color_at(pawn)?;
    let upright = |square: Square| strong.fold_wb(square, square.flip_vertical());
    let ending = Kpk {
        pawn: upright(pawn),
        king: upright(board.king_of(strong)?),
        defender: upright(board.king_of(!strong)?),
        is_our_move: position.turn() == strong,
    };
    let result = if WINS[ending.index()] { Known::Win } else { Known::Draw };
    Some(if ending.is_our_move { result } else { -result })
}

/// King and pawn against king, with the pawn White's.
#[derive(Clone, Copy)]
struct Kpk {
    pawn: Square,
    king: Square,
    defender: Square,
    is_our_move: bool,
}

/// Whether each position is won. A pawn only moves forward, so its squares are solved from the
/// seventh rank back, each until no more wins turn up.
static WINS: LazyLock<Vec<bool>> = LazyLock::new(|| {
    let mut wins = vec![false; 2 << 18];
    for pawn in (Bitboard::FULL & !Bitboard::BACKRANKS).into_iter().rev() {
        let mut open: Vec<_> = Kpk::all(pawn).collect();
        loop {
            let before = open.len();
            open.retain(|ending| {
                wins[ending.index()] = ending.is_won(&wins);
                !wins[ending.index()]
            });
            if open.len() == before {
                break;
            }
        }
    }
    wins
});

impl Kpk {
    fn all(pawn: Square) -> impl Iterator<Item = Kpk> {
        let kings = Square::ALL.into_iter().flat_map(|king| Square::ALL.map(|it| (king, it)));
        let apart = kings.filter(move |&(king, defender)| {
            king.distance(defender) > 1 && king != pawn && defender != pawn
        });
        apart.flat_map(move |(king, defender)| {
            [true, false].map(|is_our_move| Kpk { pawn, king, defender, is_our_move })
        })
    }

    fn index(self) -> usize {
        let squares = [self.pawn, self.king, self.defender].map(usize::from);
        squares.into_iter().fold(usize::from(self.is_our_move), |index, square| index * 64 + square)
    }

    /// By the wins that are known so far.
    fn is_won(self, wins: &[bool]) -> bool {
        let Kpk { pawn, king, defender, is_our_move } = self;
        let next = Kpk { is_our_move: !is_our_move, ..self };
        if !is_our_move {
            let barred = attacks::king_attacks(king) | attacks::pawn_attacks(Color::White, pawn);
            let moves = attacks::king_attacks(defender) & !barred;
            let loses = |defender| defender != pawn && wins[Kpk { defender, ..next }.index()];
            return moves.any() && moves.into_iter().all(loses);
        }
        let is_free = |square: &Square| *square != king && *square != defender;
        let ahead = pawn.offset(8).filter(is_free);
        if let Some(queen) = ahead.filter(|_| pawn.rank() == Rank::Seventh) {
            // Where a queen would stalemate, a rook wins.
            if queen.distance(defender) > 1 || queen.distance(king) == 1 {
                return true;
            }
        }
        let double = ahead.filter(|_| pawn.rank() == Rank::Second).and_then(|it| it.offset(8));
        let mut pushes = ahead.into_iter().chain(double.filter(is_free));
        let walks = attacks::king_attacks(king) & !attacks::king_attacks(defender).with(pawn);
        pushes.any(|pawn| wins[Kpk { pawn, ..next }.index()])
            || walks.into_iter().any(|king| wins[Kpk { king, ..next }.index()])
    }
}
