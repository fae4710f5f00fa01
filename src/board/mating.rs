//! Short mates, found without an engine.

use shakmaty::{Chess, Move, Position, attacks};

use super::{after, passed};

/// A cheap test that never overlooks a check, to save playing out most quiet moves.
fn may_check(position: &Chess, candidate: Move) -> bool {
    let board = position.board();
    let (Some(king), Move::Normal { role, from, to, promotion: None, .. }) =
        (board.king_of(!position.turn()), candidate)
    else {
        return true;
    };
    let left = board.occupied().without(from);
    let may_uncover = attacks::ray(king, from).any();
    attacks::attacks(to, role.of(position.turn()), left).contains(king)
        || (may_uncover && board.attacks_to(king, position.turn(), left).any())
}

/// A move that mates at once.
pub fn mate_in_one(position: &Chess) -> Option<Move> {
    mates_in_one(position).next()
}

/// Every move that mates at once.
pub fn mates_in_one(position: &Chess) -> impl Iterator<Item = Move> + '_ {
    let moves = position.legal_moves().into_iter();
    moves.filter(|&m| may_check(position, m) && after(position, m).is_checkmate())
}

/// The side that has just moved would mate in one if it could move again.
pub fn threatens_mate(position: &Chess) -> bool {
    passed(position).is_some_and(|again| mate_in_one(&again).is_some())
}

/// The side to move forces mate within `moves`. A quiet move is tried only where mate in one follows.
pub fn forces_mate(position: &Chess, moves: u32) -> bool {
    match moves {
        0 => false,
        1 => mate_in_one(position).is_some(),
        _ => position.legal_moves().into_iter().any(|attempt| {
            let next = after(position, attempt);
            let replies = next.legal_moves();
            if replies.is_empty() {
                return next.is_check();
            }
            let left = if next.is_check() { moves - 1 } else { 1 };
            replies.into_iter().all(|reply| forces_mate(&after(&next, reply), left))
        }),
    }
}

/// The first move of a mate by checks that a player can be expected to see.
pub fn short_mate(position: &Chess) -> Option<Move> {
    mate_by_checks(position, 3)
}

/// The first move of a mate within `moves` in which each of ours is a check.
pub fn mate_by_checks(position: &Chess, moves: u32) -> Option<Move> {
    let mates = |&attempt: &Move| {
        let next = after(position, attempt);
        let is_hopeless =
            |reply| moves > 1 && mate_by_checks(&after(&next, reply), moves - 1).is_some();
        next.is_check() && next.legal_moves().into_iter().all(is_hopeless)
    };
    position.legal_moves().into_iter().filter(|&attempt| may_check(position, attempt)).find(mates)
}
