//! A man steps off a line and the piece behind it gives check, which mates or wins material.

use super::{Inquiry, Outcome, Reason, Rule, discovered_attack, payoff};
use crate::board::{Man, Step};

pub(super) const RULE: Rule =
    Rule { name: "discoveredCheck", reasons: &[Reason::WinsNothing], candidates };

fn candidates(inquiry: &Inquiry) -> Vec<Outcome> {
    let checks = inquiry.played_out().ours().filter(|step| step.checks());
    let judged = |step: Step| {
        let (slider, king) = step.uncovered().find(|(_, target)| target.is_king())?;
        judge(step, slider, king)
    };
    checks.filter_map(judged).collect()
}

pub(super) fn judge(step: Step, slider: Man, king: Man) -> Option<Outcome> {
    Some(discovered_attack::evidence(step, slider, king).gated(gates(step)?))
}

/// `None` where the line stops too soon to tell.
pub(super) fn gates(step: Step) -> Option<Result<Step, Reason>> {
    // What the mover takes later is the check's doing more than what it takes on the way.
    let later = step.follow_up().filter(|&next| {
        step.pays() && payoff::collects(next) && next.exchange_value() > step.exchange_value()
    });
    let slow = || step.later().last().filter(|_| step.pays());
    match later.filter(|_| !step.line().mates()).or_else(|| payoff::of(step)).or_else(slow) {
        Some(won) => Some(Ok(won)),
        None => payoff::is_played_out(step).then_some(Err(Reason::WinsNothing)),
    }
}
