//! Two men check at once, so the king must move, and that mates or wins material.

use shakmaty::Position;

use super::{Inquiry, Outcome, Profile, Rank, Reason, Rule, discovered_check};
use crate::board::Step;

const PROFILE: Profile =
    Profile::of(Rank::Idea).superseding(&["discoveredAttack", "discoveredCheck"]);

pub(super) const RULE: Rule =
    Rule::profiled("doubleCheck", PROFILE, candidates).gates(&[Reason::WinsNothing]);

fn candidates(inquiry: &Inquiry) -> Vec<Outcome> {
    let judge = |step: Step| {
        let (slider, king) = step.uncovered().find(|(_, target)| target.is_king())?;
        let evidence = discovered_check::evidence(step, slider, king).arrow(step.to(), king.square);
        Some(evidence.walked(discovered_check::gates(step)?))
    };
    inquiry
        .played_out()
        .ours()
        .filter(|step| step.after().checkers().more_than_one())
        .filter_map(judge)
        .collect()
}
