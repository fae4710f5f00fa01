//! The side that is worse gets itself stalemated.

use shakmaty::Position;

use super::{Evidence, Gates, Inquiry, Outcome, Profile, Rank, Reason, Rule};
use crate::board::{Line, Pawns};

const PROFILE: Profile = Profile::of(Rank::Draw).as_result();

pub(super) const RULE: Rule =
    Rule::profiled("stalemate", PROFILE, candidates).gates(&[Reason::NotWorse]);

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
    Some(
        evidence
            .walked(Gates::walk(|gates| gates.need(Reason::NotWorse, behind().then_some(last)))),
    )
}
