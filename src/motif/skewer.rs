//! A bishop, rook or queen attacks a piece that must move, and wins the man behind it.
//!
//! Quiet where the man in front is the smaller one: that is a pin.

use super::{Evidence, Gates, Inquiry, Outcome, Profile, Rank, Reason, Rule, payoff};
use crate::board::geometry::Alignment;
use crate::board::{Step, exchange};

const PROFILE: Profile = Profile::of(Rank::Idea).collecting();

pub(super) const RULE: Rule = Rule::profiled("skewer", PROFILE, candidates)
    .gates(&[Reason::AttackerLost, Reason::WinsNothing]);

fn candidates(inquiry: &Inquiry) -> Vec<Outcome> {
    let mut outcomes = Vec::new();
    for step in inquiry.played_out().ours().filter(|&step| payoff::is_played_out(step)) {
        let board = step.board_after();
        let uncovered = step
            .uncovered()
            .filter_map(|(slider, front)| Alignment::through(board, slider.square, front.square));
        outcomes.extend(
            Alignment::from_slider(board, step.to())
                .chain(uncovered)
                .filter_map(|line| judge(step, line)),
        );
    }
    outcomes
}

fn judge(step: Step, line: Alignment) -> Option<Outcome> {
    let Alignment { slider, front, back } = line;
    let must_move = || front.is_king() || exchange::in_danger(step.board_after(), front.square);
    if front.is_pawn() || front.value() < back.value() || !must_move() {
        return None;
    }
    let reply = step.reply()?;
    let by_slider =
        |capture: &Step| capture.from() == slider.square && capture.captures_on(back.square);
    let capture = payoff::capture_of(step, back.square).filter(by_slider);
    let walk = Gates::walk(|gates| {
        gates.pass(Reason::AttackerLost, !reply.captures_on(slider.square))?;
        gates.need(Reason::WinsNothing, capture.filter(|&it| step.pays() && payoff::collects(it)))
    });
    let is_look_alike = step.is_first() && !back.is_pawn() && !step.line().profits();
    let walk = Some(walk).filter(|walk| walk.end.is_ok() || is_look_alike)?;
    let evidence =
        Evidence::at(step).with("front", front).square(front.square).with("reply", reply);
    Some(evidence.aiming(slider.square, "behind", back).walked(walk))
}
