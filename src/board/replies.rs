//! The replies that a player would think of, whatever an engine makes of them.

use shakmaty::{Move, Position, Role, Square};

use super::geometry::{men, pieces};
use super::{Pawns, Step, after, exchange};

/// The captures of the man that has just moved which lose nothing on its square.
pub fn captures_of_mover(step: Step) -> Vec<Move> {
    let captures = exchange::captures_of(step.after(), step.to());
    captures.filter(|&capture| is_plain(capture) && is_safe(step, capture)).collect()
}

/// The captures that pay of any other piece that the move leaves to be taken.
pub fn captures_of_others(step: Step) -> Vec<Move> {
    // One that hung before their last move too has been declined already.
    let earlier = step.line().previous().filter(|_| step.is_first()).map(|(it, _)| it.board());
    let is_new = |&square: &Square| {
        !earlier.is_some_and(|board| {
            board.color_at(square) == Some(step.side()) && exchange::in_danger(board, square)
        })
    };
    let others =
        pieces(step.board_after(), step.side()).without(step.to()).into_iter().filter(is_new);
    let captures = others.flat_map(|square| exchange::captures_of(step.after(), square));
    captures.filter(|&it| is_plain(it) && exchange::value(step.after(), it).is_gain()).collect()
}

/// What `reply` seems to win, net of what `step` took. Above 0, the move is an offer.
pub fn offered(step: Step, reply: Move) -> Pawns {
    exchange::value(step.after(), reply) - Pawns::of_move(step.played())
}

/// The most that any reply seems to win.
pub fn largest_offer(step: Step) -> Pawns {
    let captures = captures_of_mover(step).into_iter().chain(captures_of_others(step));
    captures.map(|reply| offered(step, reply)).max().unwrap_or_default()
}

/// The obvious answers to a check or an attack, in groups that a player would try one of:
/// king moves and blocks, or the moves that save the largest piece attacked.
pub fn defences(step: Step) -> Vec<Vec<Move>> {
    let position = step.after();
    let moves = position.legal_moves().into_iter().filter(|&it| is_plain(it));
    if step.checks() {
        let (flights, blocks): (Vec<_>, Vec<_>) =
            moves.filter(|it| it.to() != step.to()).partition(|it| it.role() == Role::King);
        return match flights.len() + blocks.len() {
            ..=FEW_REPLIES => flights.into_iter().chain(blocks).map(|it| vec![it]).collect(),
            _ => vec![flights, blocks.into_iter().filter(|&it| is_safe(step, it)).collect()],
        };
    }
    let attacked = men(position.board(), pieces(position.board(), position.turn()));
    let Some(target) =
        attacked.filter(|man| step.newly_endangers(man.square)).max_by_key(|man| man.value())
    else {
        return Vec::new();
    };
    let saves = |&reply: &Move| {
        let has_fled = reply.from() == Some(target.square);
        is_safe(step, reply)
            && reply.to() != step.to()
            && (has_fled || !exchange::in_danger(after(position, reply).board(), target.square))
    };
    vec![moves.filter(saves).collect()]
}

/// The reply gives a piece away, with no check to answer.
pub fn throws_material(reply: Step) -> bool {
    !reply.before().is_check() && reply.is_taken() && reply.exchange_value() <= Pawns(-2)
}

/// Every reply to `step` that gives nothing away on its square.
pub fn safe_replies(step: Step) -> Vec<Move> {
    let moves = step.after().legal_moves().into_iter();
    moves.filter(|&reply| is_plain(reply) && is_safe(step, reply)).collect()
}

/// So few that a player looks at each.
const FEW_REPLIES: usize = 3;

fn is_safe(step: Step, reply: Move) -> bool {
    exchange::value(step.after(), reply) >= Pawns::ZERO
}

fn is_plain(reply: Move) -> bool {
    reply.promotion().is_none_or(|role| role == Role::Queen)
}
