//! Our bishop, rook or queen supports a square through an enemy piece, and takes back there once
//! that piece has moved up to capture.

use shakmaty::attacks;

use super::lure::Lure;
use super::{Gates, Inquiry, Outcome, Rank, Reason, Rule, payoff};

pub(super) const RULE: Rule =
    Rule::new("xRayAttack", Rank::Idea, candidates).gates(&[Reason::WinsNothing]);

fn candidates(inquiry: &Inquiry) -> Vec<Outcome> {
    Lure::all(inquiry.played_out()).filter_map(judge).collect()
}

fn judge(lure: Lure) -> Option<Outcome> {
    let (square, recapture) = (lure.bait.to(), lure.bait.follow_up()?);
    let looks_through = attacks::between(recapture.from(), square).contains(lure.reply.from());
    if !lure.bait.is_taken() || !recapture.captures_on(square) || !looks_through {
        return None;
    }
    let won = payoff::of(recapture).filter(|_| lure.bait.pays());
    let walk = Gates::walk(|gates| gates.need(Reason::WinsNothing, won));
    let evidence = lure.evidence(square).told_to(lure.bait).with("piece", recapture.mover());
    Some(evidence.arrow(recapture.from(), square).walked(walk))
}
