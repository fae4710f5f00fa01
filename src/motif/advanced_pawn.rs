//! A passed pawn is pushed or set free, and their king cannot catch it.
//!
//! Quiet where the pawn promotes within the line, and where a piece could stop it for nothing.

use shakmaty::{Position, attacks};

use super::{Evidence, Inquiry, Outcome, Rank, Rule};
use crate::board::geometry::{attackers, is_passed, men, pawn_path, pieces, queening_square};
use crate::board::{Line, Man, Pawns, Ply, Step, exchange};

pub(super) const RULE: Rule = Rule::new("advancedPawn", Rank::Broad, candidates);

fn candidates(inquiry: &Inquiry) -> Vec<Outcome> {
    let line = inquiry.line;
    if line.ends_in_mate() || line.ours().any(|step| step.promotes_to().is_some()) {
        return Vec::new();
    }
    let pawns = men(line.end().board(), line.end().board().by_piece(line.us().pawn()));
    let runners = pawns
        .filter(|pawn| is_passed(line.end().board(), pawn.square, line.us()))
        .filter_map(|pawn| judge(line, pawn));
    runners.chain(inquiry.played_out().ours().filter_map(ransomed)).collect()
}

/// They give a piece for a pawn that is pushed to within two steps of queening.
fn ransomed(push: Step) -> Option<Outcome> {
    let (pawn, us) = (push.landed(), push.side());
    let is_close = pawn.is_pawn() && pawn.square.distance(queening_square(pawn.square, us)) <= 2;
    let stop = push
        .reply()
        .filter(|_| is_close && is_passed(push.board_after(), pawn.square, us) && push.pays())?;
    let won = push.follow_up().filter(|next| {
        push.is_taken() && stop.exchange_value() < Pawns::ZERO && next.captures_on(pawn.square)
    })?;
    Some(
        Evidence::at(push)
            .with("pawn", pawn)
            .square(pawn.square)
            .phrased("costly")
            .paid_by(won)
            .found(),
    )
}

fn judge(line: &Line, pawn: Man) -> Option<Outcome> {
    let (us, end, board) = (line.us(), line.end(), line.end().board());
    let is_this_pawn = |step: &Step| {
        line.follow(step.to(), Ply(step.ply().0 + 1), Ply(line.len())) == Some(pawn.square)
    };
    let last_push = line.ours().filter(|step| step.mover().is_pawn()).rfind(is_this_pawn);
    let was_held = !is_passed(line.start().board(), pawn.square, us);
    let step = last_push.or(line.ours().next_back().filter(|_| was_held))?;
    let (goal, ahead) = (queening_square(pawn.square, us), pawn_path(pawn.square, us));
    let (their_king, our_king) = (board.king_of(!us)?, board.king_of(us)?);
    let their_move = u32::from(end.turn() != us);
    let outruns_king = their_king.distance(goal) > pawn.square.distance(goal) + their_move;
    let is_escorted = ahead.is_subset(attacks::king_attacks(our_king));
    let has_pieces = pieces(board, !us).any();
    // Against pieces only a pawn about to queen is beyond doubt, and only if they cannot take it or block it.
    let beats_pieces = pawn.square.distance(goal) <= 2
        && !ahead.intersects(board.by_color(!us))
        && ahead.into_iter().all(|square| {
            attackers(board, square, !us).count()
                <= exchange::force_on(board, square, us) + usize::from(square != goal)
        });
    let runs = (outruns_king || is_escorted)
        && (!has_pieces || beats_pieces)
        && !exchange::in_danger(board, pawn.square);
    runs.then(|| {
        Evidence::at(step)
            .told_to(line.last().unwrap_or(step))
            .with("pawn", pawn)
            .square(pawn.square)
            .arrow(pawn.square, goal)
            .found()
    })
}
