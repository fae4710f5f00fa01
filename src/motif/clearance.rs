//! Our move gets out of the way with tempo, and another of our men uses the square or line at once.
//!
//! Quiet about batteries that recapture, and about discovered attacks.

use shakmaty::attacks;

use super::deflection::starts_mate;
use super::{Evidence, Gates, Inquiry, Outcome, Rank, Reason, Rule, payoff};
use crate::board::{Line, Pawns, Step};

pub(super) const RULE: Rule = Rule::new("clearance", Rank::Idea, candidates)
    .gates(&[Reason::NotForcing, Reason::WinsNothing])
    .told_if(is_the_point);

fn candidates(inquiry: &Inquiry) -> Vec<Outcome> {
    inquiry.played_out().ours().filter_map(|step| judge(inquiry, step)).collect()
}

fn judge(inquiry: &Inquiry, step: Step) -> Option<Outcome> {
    let (reply, user) = (step.reply()?, step.follow_up()?);
    let vacated = step.from();
    let lands = user.to() == vacated;
    if user.from() == step.to()
        || !(lands || attacks::between(user.from(), user.to()).contains(vacated))
    {
        return None;
    }
    let recaptures = user.to() == step.to() || user.captures_on(reply.to());
    let discovered =
        !starts_mate(user) && step.uncovered().any(|(_, target)| user.captures_on(target.square));
    let is_pointed = user.checks() || user.played().is_conversion() || user.threatens();
    if recaptures || discovered || !is_pointed || inquiry.takes_hanging_piece(step) {
        return None;
    }
    let walk = Gates::walk(|gates| {
        gates.pass(Reason::NotForcing, step.is_forcing())?;
        gates.need(Reason::WinsNothing, payoff::of(user).filter(|_| step.pays()))
    });
    let evidence =
        Evidence::at(step).with("square", vacated).square(vacated).with("piece", user.mover());
    Some(
        evidence
            .preparing(user)
            .arrow(user.from(), user.to())
            .phrased(if lands { "text" } else { "line" })
            .walked(walk),
    )
}

/// Every move frees a square. That is the idea only if it is used for a blow.
fn is_the_point(found: &Evidence, line: &Line) -> Result<(), Reason> {
    let user = found.prepares.and_then(|ply| line.step(ply));
    let is_trade = |it: Step| it.is_taken() && it.exchange_value() == Pawns::ZERO;
    let is_blow = |it: Step| it.checks() || (it.takes_or_promotes() && !is_trade(it));
    if user.is_none_or(is_blow) || line.mates() { Ok(()) } else { Err(super::INCIDENTAL) }
}
