//! Material: what men are worth, and what changed hands.

use std::ops::{Add, AddAssign, Neg, Sub};

use serde::Serialize;
use shakmaty::{Board, ByRole, Color, Move, Role, Square};

/// An amount of material. Pawn 1, knight 3, bishop 3, rook 5, queen 9.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Pawns(pub i32);

impl Pawns {
    /// Level material, or an even trade.
    pub const ZERO: Pawns = Pawns(0);

    /// The king outweighs any army, so comparisons need no special case for it.
    pub const fn of(role: Role) -> Pawns {
        Pawns(match role {
            Role::Pawn => 1,
            Role::Knight | Role::Bishop => 3,
            Role::Rook => 5,
            Role::Queen => 9,
            Role::King => 200,
        })
    }

    /// What a move takes and promotes to, before any reply.
    pub fn of_move(played: Move) -> Pawns {
        let promoted = played.promotion().map(|role| Pawns::of(role) - Pawns(1));
        played.capture().map_or(Pawns::ZERO, Pawns::of) + promoted.unwrap_or_default()
    }

    /// How far `side` is ahead.
    pub fn lead(board: &Board, side: Color) -> Pawns {
        Role::ALL[..5].iter().fold(Pawns::ZERO, |lead, &role| {
            let count = |color| board.by_piece(role.of(color)).count() as i32;
            lead + Pawns(Pawns::of(role).0 * (count(side) - count(!side)))
        })
    }

    /// More than zero: an even trade is no gain.
    pub fn is_gain(self) -> bool {
        self.0 > 0
    }
}

impl Add for Pawns {
    type Output = Pawns;
    fn add(self, other: Pawns) -> Pawns {
        Pawns(self.0 + other.0)
    }
}

impl AddAssign for Pawns {
    fn add_assign(&mut self, other: Pawns) {
        self.0 += other.0;
    }
}

impl Sub for Pawns {
    type Output = Pawns;
    fn sub(self, other: Pawns) -> Pawns {
        Pawns(self.0 - other.0)
    }
}

impl Neg for Pawns {
    type Output = Pawns;
    fn neg(self) -> Pawns {
        Pawns(-self.0)
    }
}

/// A piece or pawn, and where it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Man {
    /// Its kind. A man does not know its colour.
    pub role: Role,
    /// Where it stood when it was noted. It may have moved since.
    pub square: Square,
}

impl Man {
    /// `None` for an empty square.
    pub fn at(board: &Board, square: Square) -> Option<Man> {
        board.role_at(square).map(|role| Man { role, square })
    }

    /// As [`Pawns::of`], wherever it stands.
    pub fn value(self) -> Pawns {
        Pawns::of(self.role)
    }

    /// It is either side's king.
    pub fn is_king(self) -> bool {
        self.role == Role::King
    }

    /// It is either side's pawn.
    pub fn is_pawn(self) -> bool {
        self.role == Role::Pawn
    }
}

/// The men that one side won and lost over some moves, with even trades cancelled.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Haul {
    /// How many of each kind it took.
    pub won: ByRole<u8>,
    /// How many of each kind the other side took.
    pub lost: ByRole<u8>,
    /// A pawn promoted on the way, so the men alone do not add up to the gain.
    pub promoted: bool,
}

impl Haul {
    /// `moves` pairs each move with whether the side in question made it.
    pub fn of(moves: impl IntoIterator<Item = (Move, bool)>) -> Haul {
        let mut haul = Haul::default();
        let takes_minor =
            |played: Move| matches!(played.capture(), Some(Role::Knight | Role::Bishop));
        let mut moves = moves.into_iter().peekable();
        while let Some((played, ours)) = moves.next() {
            haul.promoted |= played.is_promotion();
            // A bishop for a knight on one square is a trade, whatever else falls later.
            let takes_back = |&(next, _): &(Move, bool)| {
                takes_minor(played)
                    && takes_minor(next)
                    && next.to() == played.to()
                    && !next.is_promotion()
            };
            if moves.next_if(takes_back).is_none()
                && let Some(role) = played.capture()
            {
                let pile = if ours { &mut haul.won } else { &mut haul.lost };
                *pile.get_mut(role) += 1;
            }
        }
        let minors = [(Role::Knight, Role::Bishop), (Role::Bishop, Role::Knight)];
        for (won, lost) in Role::ALL.map(|role| (role, role)).into_iter().chain(minors) {
            let traded = *haul.won.get(won).min(haul.lost.get(lost));
            *haul.won.get_mut(won) -= traded;
            *haul.lost.get_mut(lost) -= traded;
        }
        haul
    }
}
