//! After our quiet move they lose only because they must move. It needs scores.
//!
//! Looked for only in endings with at most one piece a side, where it is more than a curiosity.

use super::{Evidence, Gates, Inquiry, Oracle, Outcome, Profile, Rank, Reason, Rule};
use crate::board::geometry::is_bare_ending;
use crate::board::{Man, Step, WinChance};

const PROFILE: Profile = Profile::of(Rank::Idea).as_result();

pub(super) const RULE: Rule =
    Rule::profiled("zugzwang", PROFILE, candidates).gates(&[Reason::PassingLosesToo]);

const WINNING: WinChance = 70.0;
const HOLDING: WinChance = 60.0;

fn candidates(inquiry: &Inquiry) -> Vec<Outcome> {
    let judged = |oracle| inquiry.line.ours().take(2).filter_map(move |step| judge(step, oracle));
    inquiry.oracle.into_iter().flat_map(judged).collect()
}

fn judge(step: Step, oracle: &dyn Oracle) -> Option<Outcome> {
    let board = step.board_after();
    if !is_bare_ending(board) || step.played().is_conversion() || step.is_forcing() {
        return None;
    }
    let score = oracle
        .score_of(step.before(), step.played())
        .filter(|score| score.win_chance() >= WINNING)?;
    let passed = oracle.score_if_they_pass(step.before(), step.played())?;
    let king = Man::at(board, board.king_of(!step.side())?)?;
    let holds = passed.win_chance() <= HOLDING && score.win_chance() - passed.win_chance() >= 20.0;
    Some(
        Evidence::at(step).square(king.square).walked(Gates::walk(|gates| {
            gates.need(Reason::PassingLosesToo, holds.then_some(step))
        })),
    )
}
