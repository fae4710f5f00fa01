//! We attack a piece that has no safe square, and win it.
//!
//! Quiet about pinned pieces, and after checks, which leave no time to run.

use shakmaty::{Move, Position};

use super::{Evidence, Gates, Inquiry, Outcome, Rank, Reason, Rule, payoff};
use crate::board::geometry::{Alignment, attackers, men, pieces};
use crate::board::{Man, Step, exchange};

pub(super) const RULE: Rule = Rule::new("trappedPiece", Rank::Idea, candidates)
    .gates(&[Reason::CanEscape, Reason::WinsNothing]);

fn candidates(inquiry: &Inquiry) -> Vec<Outcome> {
    let mut outcomes = Vec::new();
    for step in
        inquiry.played_out().ours().filter(|step| !step.checks() && step.follow_up().is_some())
    {
        let board = step.board_after();
        let attacked = men(board, pieces(board, !step.side()))
            .filter(|piece| exchange::in_danger(board, piece.square));
        outcomes.extend(attacked.filter_map(|piece| judge(step, piece)));
    }
    outcomes
}

fn judge(step: Step, piece: Man) -> Option<Outcome> {
    let (position, reply) = (step.after(), step.reply()?);
    let is_pinned = |line: Alignment| line.back.is_king();
    if Alignment::onto(step.board_after(), piece.square).any(is_pinned) {
        return None;
    }
    let safe: Vec<Move> = exchange::safe_moves(position, piece.square).take(2).collect();
    let evidence =
        || Evidence::at(step).with("piece", piece).square(piece.square).with("reply", reply);
    let is_look_alike =
        step.is_first() && step.newly_endangers(piece.square) && !step.line().profits();
    match safe[..] {
        [] => {
            let won = payoff::capture_of(step, piece.square).filter(|_| step.pays());
            // Where we could have taken it already, it was hanging rather than trapped.
            let was_free = exchange::threat(step.board_before(), piece.square)
                >= exchange::threat(step.board_after(), piece.square);
            let is_trap = won.is_some()
                && (!was_free || step.played().is_capture() || step.before().is_check());
            let walk = Gates::walk(|gates| {
                gates.pass(Reason::CanEscape, safe.is_empty())?;
                gates.need(Reason::WinsNothing, won)
            });
            let is_aside = is_trap && is_untouched(step, piece);
            (is_trap || is_look_alike).then(|| evidence().incidental_if(is_aside).walked(walk))
        }
        [only] if only == reply.played() && is_look_alike && !only.is_capture() => {
            Some(evidence().rejected(Reason::CanEscape))
        }
        _ => None,
    }
}

/// The piece was attacked and shut in before, and the move only undermines its guard.
fn is_untouched(step: Step, piece: Man) -> bool {
    let (before, after) = (step.board_before(), step.board_after());
    let range = before.attacks_from(piece.square) & !before.by_color(!step.side());
    let reach = after.attacks_from(step.to()).with(step.to()).with(step.from());
    attackers(before, piece.square, step.side()).any()
        && !step.played().is_capture()
        && !reach.intersects(range.with(piece.square))
}
