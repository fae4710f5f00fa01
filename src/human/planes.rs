//! Positions and moves as Lc0's classical networks see them: always from the mover's side.

use shakmaty::{Bitboard, CastlingSide, Chess, Color, Move, Position, Role, Square};

use crate::board::Line;

const POSITIONS: usize = 8;
/// Six kinds of men for each side, and whether the position has been there before.
const PLANES_A_POSITION: usize = 13;
pub(super) const INPUT_PLANES: usize = POSITIONS * PLANES_A_POSITION + 8;
pub(super) const POLICY_PLANES: usize = 80;

/// For each square in turn, the value of each channel.
pub(super) type Planes = Vec<f32>;

/// In files and ranks, clockwise from straight ahead.
const SLIDES: [(i32, i32); 8] =
    [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];
const JUMPS: [(i32, i32); 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];
/// A promotion to a knight is the plain pawn move.
const PROMOTIONS: [Role; 3] = [Role::Rook, Role::Bishop, Role::Queen];

pub(super) fn seen_by(side: Color, square: Square) -> Square {
    side.fold_wb(square, square.flip_vertical())
}

pub(super) fn input(history: &Line) -> Planes {
    let (now, us) = (history.end(), history.end().turn());
    let positions = Vec::from_iter(history.steps().map(|it| it.before()).chain([now]));
    let mut planes = vec![0.0; 64 * INPUT_PLANES];
    let mut set = |plane: usize, squares: Bitboard, value: f32| {
        squares
            .into_iter()
            .for_each(|it| planes[usize::from(seen_by(us, it)) * INPUT_PLANES + plane] = value);
    };
    for back in 0..POSITIONS {
        // Before the start of a game there is nothing. Before a position that was set up, it stands in itself.
        let at = (positions.len() - 1).checked_sub(back);
        let Some(at) = at.or((*history.start() != Chess::default()).then_some(0)) else { break };
        let (board, first) = (positions[at].board(), back * PLANES_A_POSITION);
        let men = [us, !us].into_iter().flat_map(|side| Role::ALL.map(|role| role.of(side)));
        men.enumerate().for_each(|(plane, piece)| set(first + plane, board.by_piece(piece), 1.0));
        set(first + 12, Bitboard::FULL, f32::from(positions[..at].contains(&positions[at])));
    }
    let rights = [us, !us].map(|side| {
        [CastlingSide::QueenSide, CastlingSide::KingSide]
            .map(|wing| f32::from(now.castles().has(side, wing)))
    });
    let rest = [f32::from(us.is_black()), now.halfmoves().min(100) as f32, 0.0, 1.0];
    for (plane, &value) in rights.as_flattened().iter().chain(&rest).enumerate() {
        set(POSITIONS * PLANES_A_POSITION + plane, Bitboard::FULL, value);
    }
    planes
}

/// Where the policy has a move. Castling is the king taking its rook.
pub(super) fn policy_index(side: Color, played: Move) -> Option<usize> {
    let (from, to) = (seen_by(side, played.from()?), seen_by(side, played.to()));
    let (across, ahead) = (to.file() - from.file(), to.rank() - from.rank());
    let promotion = PROMOTIONS.iter().position(|&it| Some(it) == played.promotion());
    let plane = match (promotion, JUMPS.iter().position(|&it| it == (across, ahead))) {
        (Some(role), _) => 64 + 3 * usize::try_from(across + 1).ok()? + role,
        (_, Some(jump)) => 56 + jump,
        _ => {
            let direction =
                SLIDES.iter().position(|&it| it == (across.signum(), ahead.signum()))?;
            7 * direction + from.distance(to) as usize - 1
        }
    };
    Some(usize::from(from) * POLICY_PLANES + plane)
}
