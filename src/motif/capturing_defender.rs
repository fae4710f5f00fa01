//! We take a defender, and then what it defended.
//!
//! Quiet about plain trades, where the second capture is on the square of the first.

use super::deflection::starts_mate;
use super::{Evidence, Inquiry, Outcome, Reason, Rule, payoff};
use crate::board::geometry::covers;
use crate::board::{Step, exchange};

pub(super) const RULE: Rule = Rule {
    name: "capturingDefender",
    reasons: &[Reason::WinsNothing, Reason::SpareGuard, Reason::JustHanging],
    candidates,
};

fn candidates(inquiry: &Inquiry) -> Vec<Outcome> {
    let captures = inquiry.line.ours().filter(|step| step.played().is_capture());
    captures
        .flat_map(|step| {
            step.forced_sequel().take(2).filter_map(move |next| judge(inquiry, step, next))
        })
        .collect()
}

fn judge(inquiry: &Inquiry, step: Step, next: Step) -> Option<Outcome> {
    let (defender, key, board) = (step.captured()?, next.to(), step.board_before());
    let mates = starts_mate(next);
    let stood_there = next.played().is_capture()
        && board.by_color(!step.side()).contains(key)
        && step.track(key, next) == Some(key);
    // The capturer going on to take a second man has removed no guard of anything we attacked.
    let same_man = step.track(step.to(), next) == Some(next.from());
    let was_attacked = covers(board, next.from(), key) || !same_man;
    if key == step.to()
        || !covers(board, defender.square, key)
        || !(stood_there || mates)
        || !was_attacked
    {
        return None;
    }
    let gates = || {
        Reason::WinsNothing.unless(step.pays() && (mates || payoff::collects(next)))?;
        let mut guarded = next.board_before().clone();
        guarded.set_piece_at(defender.square, defender.role.of(!step.side()));
        let with_guard = exchange::threat_by(&guarded, next.from(), key);
        Reason::SpareGuard
            .unless(mates || with_guard.is_none_or(|net| net < next.exchange_value()))?;
        Reason::JustHanging.unless(
            !inquiry.takes_hanging_piece(step) || next.exchange_value() > step.exchange_value(),
        )?;
        Ok(next)
    };
    let gates = Some(gates())
        .filter(|gates| !matches!(gates, Err(Reason::WinsNothing)) || !inquiry.line.profits())?;
    let evidence = Evidence::at(step)
        .with("defender", defender)
        .with("square", key)
        .square(key)
        .with("payoff", next);
    Some(evidence.arrow(defender.square, key).gated(gates))
}
