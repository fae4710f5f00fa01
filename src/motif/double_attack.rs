//! One move leaves two threats by different men, and they cannot both be met.
//!
//! Two threats by one man are a fork, and one that is uncovered is a discovered attack.

use shakmaty::Position;

use super::{Evidence, Inquiry, Outcome, Rank, Rule, payoff};
use crate::board::geometry::men;
use crate::board::{Man, Step, exchange};

pub(super) const RULE: Rule = Rule::new("doubleAttack", Rank::Broad, candidates);

fn candidates(inquiry: &Inquiry) -> Vec<Outcome> {
    inquiry.moves_for_material().filter_map(judge).collect()
}

fn judge(step: Step) -> Option<Outcome> {
    let (reply, board) = (step.reply()?, step.board_after());
    let capture = step
        .follow_up()
        .filter(|next| !step.line().mates() && step.pays() && payoff::collects(*next))?;
    let won = capture
        .captured()
        .filter(|man| Man::at(board, man.square) == Some(*man) && reply.to() != man.square)?;
    if step.is_taken() || capture.from() == step.to() || !exchange::in_danger(board, won.square) {
        return None;
    }
    // The reply must have been spent on the other threat, which this move made.
    let attacked = men(board, board.attacks_from(step.to()) & board.by_color(reply.side()));
    let is_saved = |man: &Man| {
        *man != won
            && (man.is_king() || (reply.from() == man.square && step.newly_endangers(man.square)))
    };
    let other = attacked.filter(is_saved).max_by_key(|man| man.value())?;
    let could_wait = exchange::best_capture(step.before(), won.square)
        .is_some_and(|(_, net)| net >= capture.gain_onward());
    let evidence =
        Evidence::at(step).aiming(step.to(), "target", other).aiming(capture.from(), "other", won);
    // The capture was there already, but so was a threat against us.
    let was_pressed = || {
        step.before()
            .us()
            .into_iter()
            .any(|square| exchange::in_danger(step.board_before(), square))
    };
    (!could_wait || step.played().is_capture() || was_pressed())
        .then(|| evidence.paid_by(capture).found())
}
