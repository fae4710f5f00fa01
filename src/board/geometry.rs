//! Lines on the board: who covers what, and who stands behind whom.

use shakmaty::{Bitboard, Board, Color, Square, attacks};

use super::Man;

/// The man on `from` attacks or guards `square`.
pub fn covers(board: &Board, from: Square, square: Square) -> bool {
    board.attacks_from(from).contains(square)
}

/// As [`covers`], looking through the men on `transparent`.
pub fn covers_through(board: &Board, from: Square, square: Square, transparent: Bitboard) -> bool {
    board.piece_at(from).is_some_and(|piece| {
        attacks::attacks(from, piece, board.occupied() & !transparent).contains(square)
    })
}

/// The men of `side` that attack or guard `square`.
pub fn attackers(board: &Board, square: Square, side: Color) -> Bitboard {
    board.attacks_to(square, side, board.occupied())
}

/// The men on `squares`.
pub fn men(board: &Board, squares: Bitboard) -> impl Iterator<Item = Man> + '_ {
    squares.into_iter().filter_map(|square| Man::at(board, square))
}

/// The side's men other than its king and pawns.
pub fn pieces(board: &Board, side: Color) -> Bitboard {
    board.by_color(side) & !board.pawns() & !board.kings()
}

/// Only kings and pawns are left.
pub fn is_pawn_ending(board: &Board) -> bool {
    board.occupied() == board.pawns() | board.kings()
}

/// Neither side has more than one piece.
pub fn is_bare_ending(board: &Board) -> bool {
    Color::ALL.into_iter().all(|side| pieces(board, side).count() <= 1)
}

/// A bishop, rook or queen that attacks one enemy man and looks through it at another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Alignment {
    /// The attacker.
    pub slider: Man,
    /// The enemy man that it attacks.
    pub front: Man,
    /// The enemy man that it would attack if `front` were gone.
    pub back: Man,
}

impl Alignment {
    /// The alignment of the man on `slider` through the enemy on `front`, if there is one.
    pub fn through(board: &Board, slider: Square, front: Square) -> Option<Alignment> {
        let piece = board.piece_at(slider).filter(|_| board.sliders().contains(slider))?;
        let seen = board.attacks_from(slider);
        let enemies = board.by_color(!piece.color);
        if !(seen & enemies).contains(front) {
            return None;
        }
        let beyond = attacks::attacks(slider, piece, board.occupied().without(front)) & !seen;
        Some(Alignment {
            slider: Man { role: piece.role, square: slider },
            front: Man::at(board, front)?,
            back: Man::at(board, (beyond & enemies).first()?)?,
        })
    }

    /// Every alignment of the man on `slider`.
    pub fn from_slider(board: &Board, slider: Square) -> impl Iterator<Item = Alignment> + '_ {
        let is_slider = board.sliders().contains(slider);
        let seen = if is_slider { board.attacks_from(slider) } else { Bitboard::EMPTY };
        (seen & board.occupied())
            .into_iter()
            .filter_map(move |front| Alignment::through(board, slider, front))
    }

    /// Every alignment in which the man on `front` is the one in front.
    pub fn onto(board: &Board, front: Square) -> impl Iterator<Item = Alignment> + '_ {
        let sliders = board
            .color_at(front)
            .map_or(Bitboard::EMPTY, |side| attackers(board, front, !side) & board.sliders());
        sliders.into_iter().filter_map(move |slider| Alignment::through(board, slider, front))
    }

    /// `square` is on the line through the three men.
    pub fn holds(&self, square: Square) -> bool {
        attacks::aligned(self.slider.square, self.back.square, square)
    }
}

/// The board without the man on `square`: the usual way to take a motif's geometry away.
pub fn without(board: &Board, square: Square) -> Board {
    let mut board = board.clone();
    board.discard_piece_at(square);
    board
}

/// The board with the man on `from` put on `to`.
pub fn moved(board: &Board, from: Square, to: Square) -> Board {
    let mut board = board.clone();
    if let Some(piece) = board.remove_piece_at(from) {
        board.set_piece_at(to, piece);
    }
    board
}

/// The square on which `side`'s pawn on `pawn` would promote by walking straight on.
pub fn queening_square(pawn: Square, side: Color) -> Square {
    Square::from_coords(pawn.file(), (!side).backrank())
}

/// The squares ahead of a pawn, up to its queening square.
pub fn pawn_path(pawn: Square, side: Color) -> Bitboard {
    let goal = queening_square(pawn, side);
    attacks::between(pawn, goal).with(goal)
}

/// No enemy pawn can block or take it on its way.
pub fn is_passed(board: &Board, pawn: Square, side: Color) -> bool {
    let enemies = board.by_piece((!side).pawn());
    pawn_path(pawn, side).with(pawn).into_iter().all(|square| {
        !enemies.contains(square) && !attacks::pawn_attacks(side, square).intersects(enemies)
    })
}
