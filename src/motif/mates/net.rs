//! The final position of a mate: who checks, and what holds each square around the king.

use shakmaty::{Bitboard, Board, Color, File, Position, Rank, Role, Square, attacks};

use crate::board::geometry::men;
use crate::board::{Line, Man, Step};

pub(in crate::motif) struct Net<'a> {
    pub last: Step<'a>,
    pub board: &'a Board,
    pub winner: Color,
    pub king: Square,
    pub checkers: Bitboard,
    /// The squares next to the king that its own men stand on.
    pub blocked: Bitboard,
    /// The other squares next to it, less those of the checkers.
    pub flights: Bitboard,
}

impl<'a> Net<'a> {
    pub fn of(line: &'a Line) -> Option<Net<'a>> {
        let (last, winner) = (line.last().filter(|_| line.mates())?, line.us());
        let (board, checkers) = (last.board_after(), last.after().checkers());
        let king = board.king_of(!winner)?;
        let around = attacks::king_attacks(king);
        let blocked = around & board.by_color(!winner);
        Some(Net {
            last,
            board,
            winner,
            king,
            checkers,
            blocked,
            flights: around & !blocked & !checkers,
        })
    }

    /// A checker that is one of `roles`.
    pub fn checker(&self, roles: &[Role]) -> Option<Man> {
        men(self.board, self.checkers).find(|man| roles.contains(&man.role))
    }

    /// As [`Net::checker`], on a square next to the king.
    pub fn contact(&self, roles: &[Role]) -> Option<Man> {
        self.checker(roles).filter(|man| man.square.distance(self.king) == 1)
    }

    /// The winner's men of one kind.
    pub fn ours(&self, role: Role) -> impl Iterator<Item = Man> + '_ {
        men(self.board, self.board.by_piece(role.of(self.winner)))
    }

    /// What a man of the winner's attacks, looking through the king.
    pub fn reach(&self, man: Man) -> Bitboard {
        attacks::attacks(
            man.square,
            man.role.of(self.winner),
            self.board.occupied().without(self.king),
        )
    }

    pub fn protector(&self, protected: Man, role: Role) -> Option<Man> {
        self.ours(role).find(|&man| self.reach(man).contains(protected.square))
    }

    /// The flight squares that `checker` leaves to others.
    pub fn left_by(&self, checker: Man) -> Bitboard {
        self.flights & !self.reach(checker)
    }

    /// A man of this kind that holds a flight square which `checker` does not.
    pub fn helper(&self, checker: Man, role: Role) -> Option<Man> {
        self.ours(role)
            .find(|&man| man != checker && self.reach(man).intersects(self.left_by(checker)))
    }

    /// How many flight squares a man of the winner's bears on.
    pub fn holds(&self, man: Man) -> usize {
        (self.reach(man) & self.flights).count()
    }

    /// No other man of the winner's bears on a flight square.
    pub fn is_alone(&self, checker: Man) -> bool {
        let others = self.board.by_color(self.winner).without(checker.square);
        men(self.board, others).all(|man| self.holds(man) == 0)
    }

    /// On the king's rank or file.
    pub fn is_straight(&self, man: Man) -> bool {
        man.square.rank() == self.king.rank() || man.square.file() == self.king.file()
    }

    pub fn on_side(&self) -> bool {
        matches!(self.king.file(), File::A | File::H)
    }

    pub fn on_edge(&self) -> bool {
        self.on_side() || matches!(self.king.rank(), Rank::First | Rank::Eighth)
    }

    /// A protected queen next to the king, who mates whatever stands around it.
    pub fn is_kiss(&self) -> bool {
        self.contact(&[Role::Queen]).is_some()
    }

    /// On the same edge of the board as the king.
    pub fn is_along_edge(&self, man: Man) -> bool {
        let edges =
            [Bitboard::from(File::A), File::H.into(), Rank::First.into(), Rank::Eighth.into()];
        edges.into_iter().any(|edge| edge.contains(self.king) && edge.contains(man.square))
    }

    pub fn in_corner(&self) -> bool {
        Bitboard::CORNERS.contains(self.king)
    }

    /// How many files and ranks `square` is from the king.
    pub fn offset(&self, square: Square) -> (i32, i32) {
        (square.file() - self.king.file(), square.rank() - self.king.rank())
    }

    /// The square so many files and ranks from the king.
    pub fn square_at(&self, (files, ranks): (i32, i32)) -> Option<Square> {
        Some(Square::from_coords(self.king.file().offset(files)?, self.king.rank().offset(ranks)?))
    }

    /// The king's own man stands so many files and ranks from it.
    pub fn is_blocked(&self, offset: (i32, i32)) -> bool {
        self.square_at(offset).is_some_and(|square| self.blocked.contains(square))
    }

    /// The checking bishop and its partner, where the two alone hold the king.
    pub fn two_bishops(&self) -> Option<(Man, Man)> {
        let bishop = self.checker(&[Role::Bishop])?;
        let holds = |other: &Man| {
            let reach = self.reach(*other);
            *other != bishop
                && reach.intersects(attacks::king_attacks(self.king))
                && self.left_by(bishop).is_subset(reach)
        };
        Some((bishop, self.ours(Role::Bishop).find(holds)?))
    }

    /// The two men stand on either side of the king's file.
    pub fn straddle(&self, one: Man, other: Man) -> bool {
        self.offset(one.square).0 * self.offset(other.square).0 < 0
    }
}
