//! The line ends in our mate.

use shakmaty::Position;

use super::{Actor, Evidence, Inquiry, Outcome, Rank, Rule};

pub(super) const RULE: Rule = Rule::new("mate", Rank::Mate, candidates);

fn candidates(inquiry: &Inquiry) -> Vec<Outcome> {
    let line = inquiry.line;
    let (Some(first), Some(last), true) = (line.first(), line.last(), line.mates()) else {
        return Vec::new();
    };
    let evidence = Evidence::at(first)
        .told_to(last)
        .paid_by(last)
        .with("count", Actor::Count(line.ours().count()));
    let king = line.end().board().king_of(!line.us());
    vec![king.into_iter().fold(evidence, Evidence::square).found()]
}
