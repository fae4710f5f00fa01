//! Exchange values: what a capture nets when both sides go on capturing for as long as it pays.
//!
//! Only legal captures count, so a pinned piece is no guard and a king never takes a guarded man.

use shakmaty::{Bitboard, Board, Chess, Color, Move, Position, Role, Square};

use super::{Man, Pawns};

/// Captures on one square, played out on bitboards alone.
struct Exchange<'a> {
    board: &'a Board,
    target: Square,
    /// Men whose attack on a king is overlooked.
    overlooked: Bitboard,
}

impl Exchange<'_> {
    fn is_legal(&self, side: Color, from: Square, occupied: Bitboard) -> bool {
        let Some(king) = self.board.king_of(side) else {
            return true;
        };
        let left = occupied.without(from);
        let (king, overlooked) =
            if king == from { (self.target, Bitboard::EMPTY) } else { (king, self.overlooked) };
        let checkers = self.board.attacks_to(king, !side, left) & left;
        checkers.without(self.target).without(overlooked).is_empty()
    }

    /// What `taker` nets by taking `victim`, exact for results within `floor..=ceiling`.
    fn take(
        &self,
        side: Color,
        taker: Man,
        victim: Pawns,
        occupied: Bitboard,
        window: Window,
    ) -> Pawns {
        let promotes = taker.is_pawn() && Bitboard::BACKRANKS.contains(self.target);
        let (taken, exposed) = if promotes {
            (victim + Pawns(8), Pawns::of(Role::Queen))
        } else {
            (victim, taker.value())
        };
        if taken <= window.floor {
            return taken;
        }
        taken - self.best(!side, exposed, occupied.without(taker.square), window.after(taken))
    }

    /// What `side` nets by taking `victim` in the best way, or by declining to.
    fn best(&self, side: Color, victim: Pawns, occupied: Bitboard, mut window: Window) -> Pawns {
        let takers = self.board.attacks_to(self.target, side, occupied) & occupied;
        let mut best = Pawns::ZERO;
        if takers.is_empty() {
            return best;
        }
        for role in Role::ALL {
            for square in takers & self.board.by_role(role) {
                if best >= window.ceiling {
                    return best;
                }
                if self.is_legal(side, square, occupied) {
                    window.floor = window.floor.max(best);
                    best =
                        best.max(self.take(side, Man { role, square }, victim, occupied, window));
                }
            }
        }
        best
    }
}

/// Alpha-beta bounds, which keep a crowded square from costing factorial time.
#[derive(Clone, Copy)]
struct Window {
    floor: Pawns,
    ceiling: Pawns,
}

impl Window {
    const OPEN: Window = Window { floor: Pawns(-999), ceiling: Pawns(999) };

    fn after(self, taken: Pawns) -> Window {
        Window { floor: taken - self.ceiling, ceiling: taken - self.floor }
    }
}

/// The square of the man that a move takes, which for en passant is not the square landed on.
pub fn captured_square(played: Move) -> Option<Square> {
    match played {
        Move::EnPassant { from, to } => Some(Square::from_coords(to.file(), from.rank())),
        _ => played.capture().map(|_| played.to()),
    }
}

/// What a legal move nets on the square it lands on. A quiet move to a safe square nets nothing.
///
/// ```
/// use kibitzer::board::{Pawns, exchange, notation, spelling};
///
/// let position = notation::position("4k3/8/2p5/3r4/8/4N3/8/4K3 w - - 0 1")?;
/// let capture = spelling::read_move(&position, "Nxd5")?;
/// assert_eq!(exchange::value(&position, capture), Pawns(2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn value(position: &Chess, played: Move) -> Pawns {
    let (Some(from), false) = (played.from(), played.is_castle()) else {
        return Pawns::ZERO;
    };
    let board = position.board();
    let exchange = Exchange { board, target: played.to(), overlooked: Bitboard::EMPTY };
    let taken = captured_square(played).map_or(Bitboard::EMPTY, Bitboard::from);
    let occupied = board.occupied().without(from).without(taken).with(played.to());
    let exposed = Pawns::of(played.promotion().unwrap_or(played.role()));
    Pawns::of_move(played) - exchange.best(!position.turn(), exposed, occupied, Window::OPEN)
}

/// The legal moves of the man on `from` that lose nothing where it lands.
pub fn safe_moves(position: &Chess, from: Square) -> impl Iterator<Item = Move> + '_ {
    let moves = position.legal_moves().into_iter();
    moves.filter(move |&flight| {
        flight.from() == Some(from) && value(position, flight) >= Pawns::ZERO
    })
}

/// The legal moves that take the man on `square`, en passant included.
pub fn captures_of(position: &Chess, square: Square) -> impl Iterator<Item = Move> + use<> {
    let board = position.board();
    let attacked = board.attacks_to(square, position.turn(), board.occupied()).any();
    let possible = attacked || position.maybe_ep_square().is_some();
    let moves = if possible { position.legal_moves() } else { Default::default() };
    moves.into_iter().filter(move |&capture| captured_square(capture) == Some(square))
}

/// The best way for the side to move to take the man on `square`, if one pays.
pub fn best_capture(position: &Chess, square: Square) -> Option<(Move, Pawns)> {
    captures_of(position, square)
        .map(|capture| (capture, value(position, capture)))
        .filter(|(_, net)| net.is_gain())
        .max_by_key(|&(capture, net)| (net, -Pawns::of(capture.role()), capture.promotion()))
}

/// Threats are about the move after next, by when any check has been answered.
fn once_checks_are_answered(board: &Board, target: Square) -> Exchange<'_> {
    let checkers = |side: Color| match board.king_of(side) {
        Some(king) => board.attacks_to(king, !side, board.occupied()),
        None => Bitboard::EMPTY,
    };
    Exchange { board, target, overlooked: checkers(Color::White) | checkers(Color::Black) }
}

/// What the other side would net by taking the man on `square`, were it their move.
pub fn threat(board: &Board, square: Square) -> Pawns {
    match board.piece_at(square) {
        Some(piece)
            if piece.role != Role::King
                && board.attacks_to(square, !piece.color, board.occupied()).any() =>
        {
            once_checks_are_answered(board, square).best(
                !piece.color,
                Pawns::of(piece.role),
                board.occupied(),
                Window::OPEN,
            )
        }
        _ => Pawns::ZERO,
    }
}

/// What the man on `from` would net by taking on `target`; `None` if it could not.
pub fn threat_by(board: &Board, from: Square, target: Square) -> Option<Pawns> {
    let (taker, side) = (Man::at(board, from)?, board.color_at(from)?);
    let victim = Man::at(board, target).filter(|man| !man.is_king())?;
    if !board.attacks_from(from).contains(target) {
        return None;
    }
    let exchange = once_checks_are_answered(board, target);
    exchange
        .is_legal(side, from, board.occupied())
        .then(|| exchange.take(side, taker, victim.value(), board.occupied(), Window::OPEN))
}

/// The other side could take the man on `square` with an exchange value above 0.
pub fn in_danger(board: &Board, square: Square) -> bool {
    threat(board, square).is_gain()
}

/// How many of `side`'s men bear on `square`, counting batteries and leaving out pinned men.
pub fn force_on(board: &Board, square: Square, side: Color) -> usize {
    let exchange = once_checks_are_answered(board, square);
    let mut occupied = board.occupied();
    let mut force = Bitboard::EMPTY;
    loop {
        let bearing = board.attacks_to(square, side, occupied) & !force;
        let free: Bitboard = bearing
            .into_iter()
            .filter(|&from| board.kings().contains(from) || exchange.is_legal(side, from, occupied))
            .collect();
        if free.is_empty() {
            return force.count();
        }
        force |= free;
        occupied.discard(free & !board.kings());
    }
}
