//! A recapture waits for a stronger move, and is made afterwards.

use super::{Evidence, Inquiry, Outcome, Reason, Rule};
use crate::board::{Man, Pawns, Step, exchange};

pub(super) const RULE: Rule =
    Rule { name: "intermezzo", reasons: &[Reason::NotForcing, Reason::WinsNothing], candidates };

fn candidates(inquiry: &Inquiry) -> Vec<Outcome> {
    inquiry.line.ours().filter_map(judge).collect()
}

fn judge(step: Step) -> Option<Outcome> {
    let square = step.answered().filter(|theirs| theirs.is_capture())?.to();
    let waiting = Man::at(step.board_before(), square).filter(|_| step.to() != square)?;
    let recapture = step
        .later()
        .take(2)
        .find(|later| later.captures_on(square) && step.track(square, *later) == Some(square))?;
    let at_once = exchange::captures_of(step.before(), square)
        .map(|capture| exchange::value(step.before(), capture))
        .max()?;
    if at_once < Pawns::ZERO {
        return None;
    }
    let inserted = || {
        std::iter::once(step)
            .chain(step.later())
            .take_while(|between| between.ply() < recapture.ply())
    };
    let gates = || {
        Reason::NotForcing.unless(inserted().all(Step::is_forcing))?;
        // Getting a threatened man away with tempo, or trading it, is a gain too.
        let rescues = exchange::in_danger(step.board_before(), step.from());
        Reason::WinsNothing.unless(
            step.pays() && (step.line().mates() || step.gain_onward() > at_once || rescues),
        )?;
        Ok(recapture)
    };
    let evidence =
        Evidence::at(step).with("piece", waiting).square(square).with("payoff", recapture);
    Some(evidence.arrow(recapture.from(), square).gated(gates()))
}
