//! What a move changed on the board, such that the reply works.

use shakmaty::{Board, Chess, Move, Position, Square, attacks};

use super::geometry::{attackers, covers, men};
use super::{Man, Pawns, Step, exchange, passed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    /// The man that moved no longer guards the square.
    Unguards(Man, Square),
    /// It stands between this guard and the square.
    Blocks(Man, Square),
    /// It stood in the way of the man that replies.
    Opens(Man),
    /// It shielded this man from the square that the reply goes to.
    Uncovers(Man),
}

impl Change {
    /// `None` where the reply takes the man that moved, or owes nothing to the move.
    pub fn behind(reply: Step) -> Option<Change> {
        let (position, played) = match reply.prior() {
            Some(prior) => (prior.before(), prior.played()),
            None => reply.line().previous()?,
        };
        let from = played.from().filter(|_| !played.is_castle() && reply.to() != played.to())?;
        if attacks::between(reply.from(), reply.to()).contains(from) {
            return Some(Change::Opens(reply.mover()));
        }
        let loosened = |square| loosened(position.board(), played, reply.board_before(), square);
        let is_uncovered = |man: &Man| attacks::between(reply.to(), man.square).contains(from);
        // Beside a man that the reply wins, what it attacks is of no account, but for a king.
        let is_aimed_at = |man: &Man| reply.exchange_value() < Pawns(1 + i32::from(man.is_king()));
        let counts = |man: &Man| man.square != played.to() && (man.is_king() || !reply.mates());
        let victims = || victims(reply).filter(|man| is_aimed_at(man) && counts(man));
        // No guard helps a man that a cheaper one attacks.
        let needs_guard = |man: &Man| man.value() <= reply.mover().value() && !man.is_king();
        (loosened(reply.to()).filter(|_| was_unsound(position, reply)))
            .or_else(|| victims().find(is_uncovered).map(Change::Uncovers))
            .or_else(|| victims().filter(needs_guard).find_map(|it| loosened(it.square)))
    }
}

/// Had they passed, the reply would have lost material, won none, or walked into check.
fn was_unsound(position: &Chess, reply: Step) -> bool {
    let earlier = passed(position).filter(|it| it.is_legal(reply.played()));
    earlier.map_or(reply.mover().is_king(), |it| {
        let then = exchange::value(&it, reply.played());
        then < reply.exchange_value() && then <= Pawns::ZERO
    })
}

/// The king if the reply checks, and the men that it puts in danger.
fn victims<'a>(reply: Step<'a>) -> impl Iterator<Item = Man> + 'a {
    let board = reply.board_after();
    let hit = board.attacks_from(reply.to()) & board.by_color(!reply.side());
    men(board, hit).filter(move |man| man.is_king() || reply.newly_endangers(man.square))
}

/// How `played` takes a guard from `square`.
fn loosened(before: &Board, played: Move, after: &Board, square: Square) -> Option<Change> {
    let (from, to) = (played.from()?, played.to());
    if covers(before, from, square) && !covers(after, to, square) {
        return Some(Change::Unguards(Man::at(before, from)?, square));
    }
    let guards = attackers(before, square, before.color_at(from)?).without(from);
    let guard = men(before, guards).find(|it| attacks::between(it.square, square).contains(to));
    guard.filter(|_| !covers(after, to, square)).map(|it| Change::Blocks(it, square))
}
