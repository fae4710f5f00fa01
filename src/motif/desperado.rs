//! Each side has a piece under attack. Ours sells itself first, and theirs is still there to take.
//!
//! Quiet where taking at once would win as much.

use shakmaty::Position;

use super::{Evidence, Inquiry, Outcome, Profile, Rank, Reason, Rule, payoff};
use crate::board::{Line, Pawns, Step, after, exchange};

const PROFILE: Profile = Profile::of(Rank::Broad).superseding(&["sacrifice"]);

pub(super) const RULE: Rule =
    Rule::profiled("desperado", PROFILE, candidates).told_if(is_the_point);

fn candidates(inquiry: &Inquiry) -> Vec<Outcome> {
    inquiry.moves_for_material().filter_map(judge).collect()
}

fn judge(step: Step) -> Option<Outcome> {
    let won = step.follow_up().filter(|next| {
        step.played().is_capture() && step.is_taken() && next.to() != step.to() && step.pays()
    })?;
    let target = won.captured().filter(|man| !man.is_pawn() && payoff::collects(won))?;
    let (at_once, net) = exchange::best_capture(step.before(), target.square)
        .filter(|(capture, _)| capture.from() != Some(step.from()))?;
    let lost = exchange::threat(after(step.before(), at_once).board(), step.from());
    let evidence = Evidence::at(step).told_to(step.reply()?).with("piece", step.mover());
    (lost.is_gain() && net - lost < step.gain_onward())
        .then(|| evidence.aiming(won.from(), "target", target).paid_by(won).found())
}

/// A piece that takes its equal is only traded.
fn is_the_point(found: &Evidence, line: &Line) -> Result<(), Reason> {
    let is_sold = line.step(found.ply).is_some_and(|it| it.exchange_value() < Pawns::ZERO);
    if is_sold { Ok(()) } else { Err(super::INCIDENTAL) }
}
