//! A man steps off a line and the piece behind it gives check, which mates or wins material.

use super::{Evidence, Gates, Inquiry, Outcome, Profile, Rank, Reason, Rule, Walk, payoff};
use crate::board::{Man, Step};

const PROFILE: Profile = Profile::of(Rank::Idea).superseding(&["discoveredAttack"]);

pub(super) const RULE: Rule =
    Rule::profiled("discoveredCheck", PROFILE, candidates).gates(&[Reason::WinsNothing]);

fn candidates(inquiry: &Inquiry) -> Vec<Outcome> {
    let checks = inquiry.played_out().ours().filter(|step| step.checks());
    let judged = |step: Step| {
        let (slider, king) = step.uncovered().find(|(_, target)| target.is_king())?;
        judge(step, slider, king)
    };
    checks.filter_map(judged).collect()
}

pub(super) fn judge(step: Step, slider: Man, king: Man) -> Option<Outcome> {
    Some(evidence(step, slider, king).walked(gates(step)?))
}

/// `None` where the line stops too soon to tell.
pub(super) fn gates(step: Step) -> Option<Walk<Step>> {
    // What the mover takes later is the check's doing more than what it takes on the way.
    let later = step.follow_up().filter(|&next| {
        step.pays() && payoff::collects(next) && next.exchange_value() > step.exchange_value()
    });
    let slow = || step.later().last().filter(|_| step.pays());
    let won = later.filter(|_| !step.line().mates()).or_else(|| payoff::of(step)).or_else(slow);
    (won.is_some() || payoff::is_played_out(step))
        .then(|| Gates::walk(|gates| gates.need(Reason::WinsNothing, won)))
}

pub(super) fn evidence(step: Step, slider: Man, target: Man) -> Evidence {
    Evidence::at(step).with("mover", step.mover()).with("piece", slider).aiming(
        slider.square,
        "target",
        target,
    )
}
