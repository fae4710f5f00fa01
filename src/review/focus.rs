//! Which of a line's motifs are its point.
//!
//! An engine's line holds the loser's desperate moves and the winner's idle ones, and motifs turn
//! up among them that are true and explain nothing.

use shakmaty::Position;

use super::Part;
use crate::board::{Line, Pawns, Ply, Step, exchange};
use crate::motif::names::{
    DEFLECTION, DISTRACTION, HANGING_PIECE, INTERMEZZO, KING_HUNT, MATE_THREAT, OVERLOADING, PIN,
    PROMOTION, UNDER_PROMOTION,
};
use crate::motif::{Finding, Verdict};

/// Keeps out of the headline what does not explain a win of `net`. With `is_swing_large`, the
/// score moves by far more than a pawn.
pub(super) fn on_the_point(
    verdict: Verdict,
    net: Pawns,
    part: Part,
    is_swing_large: bool,
) -> Verdict {
    let line = verdict.line.clone();
    // "Just hanging" would hide why the guard cannot take back.
    let guard_is_pinned = verdict.finding(PIN).is_some_and(|pin| {
        pin.evidence.ply == Ply(0) && pin.evidence.payoff == Ply(0) && !pin.evidence.incidental
    });
    let (was_on_offer, is_small) = (was_on_offer(&line, net), net == Pawns(1));
    verdict.setting_aside(|finding| match finding.motif {
        PROMOTION | UNDER_PROMOTION => false,
        HANGING_PIECE => guard_is_pinned,
        _ if !comes_at_once(&line, finding)
            || (is_small && is_swing_large && part == Part::Missed) =>
        {
            true
        }
        INTERMEZZO => false,
        _ if was_on_offer => true,
        KING_HUNT => is_small,
        MATE_THREAT => is_small || finding.evidence.phrase == "longer",
        DEFLECTION | DISTRACTION | OVERLOADING => only_blocks_a_check(&line, finding),
        _ => false,
    })
}

/// It is our first or second move, or comes after nothing but checks; and no piece is won before it.
fn comes_at_once(line: &Line, finding: &Finding) -> bool {
    let ply = finding.evidence.ply;
    let mut before = line.ours().take_while(|step| step.ply() < ply);
    let is_forced = if ply <= Ply(2) {
        before.all(|step| step.is_forcing() || step.played().is_capture())
    } else {
        before.all(Step::checks)
    };
    let is_won_already = line.ours().take_while(|step| step.ply() < ply).any(|step| {
        step.exchange_value() >= Pawns(2)
            && !step.answered().is_some_and(|theirs| theirs.is_capture())
    });
    is_forced && !is_won_already
}

/// The piece that falls later could have been taken at once, for about as much.
fn was_on_offer(line: &Line, net: Pawns) -> bool {
    let falls_later = |square| {
        line.ours().skip(1).any(|step| {
            line.follow(square, Ply(0), step.ply()).is_some_and(|now| step.captures_on(now))
        })
    };
    let is_enough = |square| {
        exchange::best_capture(line.start(), square)
            .is_some_and(|(_, value)| value >= Pawns(2).max(net - Pawns(1)))
    };
    line.start().them().into_iter().any(|square| falls_later(square) && is_enough(square))
}

/// The lured man is thrown in front of a check and taken there.
fn only_blocks_a_check(line: &Line, finding: &Finding) -> bool {
    line.step(finding.evidence.ply).is_some_and(|bait| {
        bait.checks() && !bait.is_taken() && bait.reply().is_some_and(Step::is_taken)
    })
}
