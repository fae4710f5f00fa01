//! A bishop, rook or queen attacks a piece that must move, and wins the man behind it.
//!
//! Quiet where the man in front is the smaller one: that is a pin.

use super::{Evidence, Inquiry, Outcome, Reason, Rule, payoff};
use crate::board::geometry::Alignment;
use crate::board::{Step, exchange};

pub(super) const RULE: Rule =
    Rule { name: "skewer", reasons: &[Reason::AttackerLost, Reason::WinsNothing], candidates };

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
    let gates = || {
        Reason::AttackerLost.unless(!reply.captures_on(slider.square))?;
        capture
            .filter(|&capture| step.pays() && payoff::collects(capture))
            .ok_or(Reason::WinsNothing)
    };
    let is_look_alike = step.is_first() && !back.is_pawn() && !step.line().profits();
    let gates = Some(gates()).filter(|gates| gates.is_ok() || is_look_alike)?;
    let evidence =
        Evidence::at(step).with("front", front).square(front.square).with("reply", reply);
    Some(evidence.aiming(slider.square, "behind", back).gated(gates))
}
