//! In an ending, our king walks in and wins a pawn that they cannot hold.

use super::{Evidence, Inquiry, Outcome, Rank, Rule, payoff};
use crate::board::Step;
use crate::board::geometry::is_bare_ending;

pub(super) const RULE: Rule = Rule::new("activeKing", Rank::Broad, candidates);

fn candidates(inquiry: &Inquiry) -> Vec<Outcome> {
    inquiry.played_out().ours().filter_map(judge).collect()
}

fn judge(walk: Step) -> Option<Outcome> {
    let board = walk.board_after();
    if !walk.mover().is_king() || !is_bare_ending(board) || walk.line().mates() || !walk.pays() {
        return None;
    }
    let by_king =
        |later: &Step| later.mover().is_king() && later.captured().is_some_and(|man| man.is_pawn());
    // Taking back a pawn that has just captured is no raid.
    let is_raid = |later: &Step| !later.takes_back();
    let won =
        walk.later().filter(by_king).filter(is_raid).find(|&later| payoff::collects(later))?;
    let closes_in =
        walk.to().distance(won.to()) < walk.from().distance(won.to()) || won.from() == walk.to();
    closes_in
        .then(|| Evidence::at(walk).with("square", won.to()).square(won.to()).paid_by(won).found())
}
