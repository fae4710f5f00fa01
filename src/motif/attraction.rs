//! A king, queen or rook is drawn onto a square by a capture, and is hit there.
//!
//! Quiet where we simply take the capturer back: that is a trade.

use shakmaty::{Position, Role};

use super::lure::Lure;
use super::{Evidence, Gates, Inquiry, Outcome, Rank, Reason, Rule, payoff};
use crate::board::geometry::{Alignment, attackers};
use crate::board::{Line, Pawns};

pub(super) const RULE: Rule = Rule::new("attraction", Rank::Idea, candidates)
    .gates(&[Reason::WinsNothing, Reason::PayoffTooLate, Reason::JustHanging])
    .told_if(is_the_point);

fn candidates(inquiry: &Inquiry) -> Vec<Outcome> {
    Lure::all(inquiry.played_out()).filter_map(|lure| judge(inquiry, lure)).collect()
}

/// The reply takes the bait, so `notForcing` and `pressureElsewhere` cannot fail.
fn judge(inquiry: &Inquiry, lure: Lure) -> Option<Outcome> {
    let (drawn, hit) = (lure.reply.landed(), lure.bait.follow_up()?);
    let is_big = matches!(drawn.role, Role::King | Role::Queen | Role::Rook);
    if !lure.bait.is_taken() || !is_big || hit.to() == drawn.square {
        return None;
    }
    let hitters = |board| attackers(board, drawn.square, hit.side());
    let newly_attacked = (hitters(hit.board_after()) & !hitters(hit.board_before())).any();
    let pinned_to = Alignment::from_slider(hit.board_after(), hit.to())
        .any(|line| line.back == drawn && drawn.is_king());
    if !newly_attacked && !pinned_to {
        return None;
    }
    let walk = Gates::walk(|gates| {
        gates.pass(Reason::WinsNothing, lure.bait.pays())?;
        let won = if drawn.is_king() {
            // A capture that happens to check would have paid with the king anywhere.
            let only_captures = !inquiry.played_out().mates()
                && payoff::collects(hit)
                && hit.later().all(|later| !payoff::collects(later));
            let needs_check = hit.after().is_check() && hit.played().is_promotion();
            payoff::of(hit).filter(|_| !only_captures || needs_check)
        } else {
            payoff::capture_of(hit, drawn.square)
        };
        let is_late = hit.later().any(payoff::collects) && drawn.is_king();
        let won =
            gates.need(if is_late { Reason::PayoffTooLate } else { Reason::WinsNothing }, won)?;
        gates.pass(Reason::JustHanging, !inquiry.takes_hanging_piece(lure.bait))?;
        Ok(won)
    });
    // Of a mate, or of a line that wins by other means, "wins nothing" would be untrue.
    let walk = Some(walk)
        .filter(|walk| !walk.fails_at(Reason::WinsNothing) || !inquiry.played_out().profits())?;
    Some(
        lure.evidence(drawn.square)
            .preparing(hit)
            .arrow(lure.reply.from(), drawn.square)
            .walked(walk),
    )
}

/// A king that is mated has few moves, so it is drawn only by a man that is given up for that.
fn is_the_point(found: &Evidence, line: &Line) -> Result<(), Reason> {
    let is_given = line.step(found.ply).is_some_and(|bait| bait.exchange_value() < Pawns::ZERO);
    // In a mate it matters where the king is drawn. Any other man is only drawn away.
    let is_king = line.step(found.told_to).is_some_and(|it| it.mover().is_king());
    if (is_given && is_king) || !line.mates() { Ok(()) } else { Err(super::INCIDENTAL) }
}
