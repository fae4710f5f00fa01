//! We take the defender that a man cannot do without, and another of ours then takes that man.
//!
//! Quiet about plain trades, where the second capture is on the square of the first; about one man
//! that captures twice running; and about lines that mate, where guards fall on the way.

use super::{Evidence, Gates, Inquiry, Outcome, Rank, Reason, Rule, payoff};
use crate::board::geometry::{attackers, covers};
use crate::board::{Pawns, Step, exchange};

pub(super) const RULE: Rule = Rule::new("capturingDefender", Rank::Idea, candidates).gates(&[
    Reason::WinsNothing,
    Reason::SpareGuard,
    Reason::JustHanging,
]);

fn candidates(inquiry: &Inquiry) -> Vec<Outcome> {
    let steps = inquiry.played_out().ours().filter(|step| !step.line().mates());
    steps.filter_map(|step| judge(inquiry, step)).collect()
}

fn judge(inquiry: &Inquiry, step: Step) -> Option<Outcome> {
    let (defender, next) = (step.captured()?, step.follow_up()?);
    let key = next.captured()?.square;
    let stood_there = step.board_before().by_color(!step.side()).contains(key)
        && step.track(key, next) == Some(key);
    let was_guarded = covers(step.board_before(), defender.square, key);
    let is_bare = attackers(next.board_after(), key, !step.side()).is_empty();
    if !stood_there || !was_guarded || next.from() == step.to() {
        return None;
    }
    let mut guarded = next.board_before().clone();
    guarded.set_piece_at(defender.square, defender.role.of(!step.side()));
    let with_guard = exchange::threat_by(&guarded, next.from(), key);
    let was_held =
        next.takes_piece() && payoff::collects(next) && !with_guard.is_some_and(Pawns::is_gain);
    if !is_bare && !was_held {
        return None;
    }
    let walk = Gates::walk(|gates| {
        gates.pass(Reason::WinsNothing, step.pays() && payoff::collects(next))?;
        gates.pass(Reason::SpareGuard, with_guard.is_none_or(|net| net < next.exchange_value()))?;
        let is_the_point = next.exchange_value() > step.exchange_value();
        gates.pass(Reason::JustHanging, !inquiry.takes_hanging_piece(step) || is_the_point)?;
        Ok(next)
    });
    let walk =
        Some(walk).filter(|walk| !walk.fails_at(Reason::WinsNothing) || !step.line().profits())?;
    let evidence =
        Evidence::at(step).with("defender", defender).with("square", key).with("payoff", next);
    Some(evidence.square(key).arrow(defender.square, key).walked(walk))
}
