//! Our first move takes a piece that was there for the taking, guarded or not.
//!
//! Quiet about pawns, about even trades, and about lines that mate.

use super::{Evidence, Inquiry, Outcome, Reason, Rule};
use crate::board::{Line, Pawns};

pub(super) const RULE: Rule =
    Rule { name: "hangingPiece", reasons: &[Reason::JustRecapture, Reason::GivenBack], candidates };

const WORTH_TAKING: Pawns = Pawns(2);

fn candidates(inquiry: &Inquiry) -> Vec<Outcome> {
    inquiry.hanging().cloned().into_iter().collect()
}

pub(super) fn judge(line: &Line) -> Option<Outcome> {
    let step = line.first().filter(|_| !line.mates())?;
    let piece = step.captured().filter(|man| !man.is_pawn())?;
    let value = step.exchange_value();
    if value < WORTH_TAKING {
        return None;
    }
    let taken_back = step.answered().filter(|previous| previous.to() == piece.square);
    let owed = taken_back.map_or(Pawns::ZERO, Pawns::of_move);
    let gates = || {
        Reason::JustRecapture.unless(value - owed >= WORTH_TAKING)?;
        Reason::GivenBack.unless(line.gain() - owed >= WORTH_TAKING && !line.is_mated())?;
        Ok(step)
    };
    Some(Evidence::at(step).aiming(step.from(), "piece", piece).gated(gates()))
}
