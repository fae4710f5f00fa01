//! A run of checks, which leaves them no free move, ends in the win of material.

use super::{Evidence, Inquiry, Outcome, Rank, Rule, payoff};
use crate::board::Step;

pub(super) const RULE: Rule = Rule::new("kingHunt", Rank::Description, candidates);

fn candidates(inquiry: &Inquiry) -> Vec<Outcome> {
    inquiry.moves_for_material().filter_map(judge).collect()
}

fn judge(step: Step) -> Option<Outcome> {
    let is_driving = |check: &Step| check.checks() && !check.is_taken();
    let last = step
        .later()
        .take_while(|later| later.checks())
        .last()
        .filter(|_| is_driving(&step) && step.pays())?;
    let run = step.later().take_while(|later| later.ply().0 <= last.ply().0 + 2);
    let won =
        run.filter(|&later| payoff::collects(later)).max_by_key(|later| later.exchange_value())?;
    let king = step.board_after().king_of(!step.side())?;
    Some(Evidence::at(step).square(king).paid_by(won).found())
}
