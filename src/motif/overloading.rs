//! One defender has two duties: it takes back on one square, and so gives up the other.
//!
//! Every overloading is also a deflection, and passes the same gates.

use super::deflection::GATES;
use super::lure::Judged;
use super::{Inquiry, Outcome, Rank, Rule};

pub(super) const RULE: Rule = Rule::new("overloading", Rank::Idea, candidates).gates(GATES);

fn candidates(inquiry: &Inquiry) -> Vec<Outcome> {
    let outcome = |&Judged { lure, payoff, ref walk }: &Judged| {
        let guarded = lure.bait.captured().filter(|_| lure.bait.is_taken())?;
        let second_duty = payoff.played().is_capture() || payoff.line().mates();
        let (defender, key) = (lure.defender(), payoff.to());
        let evidence =
            lure.evidence(key).with("payoff", payoff).aiming(defender.square, "guarded", guarded);
        let evidence = evidence
            .arrow(defender.square, key)
            .incidental_if(payoff.line().mates() && defender.is_king());
        (second_duty && !walk.fails_at(super::Reason::WinsNothing))
            .then(|| evidence.walked(walk.clone()))
    };
    inquiry.deflections().iter().filter_map(outcome).collect()
}
