//! The side that is worse gets itself stalemated.

use shakmaty::Position;

use super::{Evidence, Inquiry, Outcome, Reason, Rule};
use crate::board::{Line, Pawns};

pub(super) const RULE: Rule = Rule { name: "stalemate", reasons: &[Reason::NotWorse], candidates };

fn candidates(inquiry: &Inquiry) -> Vec<Outcome> {
    judge(inquiry.line).into_iter().collect()
}

fn judge(line: &Line) -> Option<Outcome> {
    let (first, last, end) = (line.first()?, line.last()?, line.end());
    let behind = || Pawns::lead(line.start().board(), line.us()) < Pawns::ZERO;
    // A stalemate that we give is no resource.
    if end.turn() != line.us() || !end.is_stalemate() {
        return None;
    }
    let evidence = Evidence::at(first).told_to(last).square(end.board().king_of(line.us())?);
    Some(evidence.gated(Reason::NotWorse.unless(behind()).map(|()| last)))
}
