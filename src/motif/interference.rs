//! The line between a guard and what it guards is cut, by a man of either side, and the guarded man falls.

use shakmaty::{Bitboard, attacks};

use super::{Evidence, Gates, Inquiry, Outcome, Rank, Reason, Rule, payoff};
use crate::board::geometry::{attackers, men, without};
use crate::board::{Line, Pawns, Step, exchange};

pub(super) const RULE: Rule = Rule::new("interference", Rank::Idea, candidates)
    .gates(&[Reason::WinsNothing, Reason::NotForcing, Reason::SpareGuard])
    .told_if(is_the_point);

fn candidates(inquiry: &Inquiry) -> Vec<Outcome> {
    let both_cutters = |step| {
        [Some(step), Step::reply(step)]
            .into_iter()
            .flatten()
            .filter_map(move |cutter| judge(step, cutter))
    };
    inquiry.played_out().ours().flat_map(both_cutters).collect()
}

/// `cutter` is `step` itself, or the reply to it.
fn judge(step: Step, cutter: Step) -> Option<Outcome> {
    let capture = step.follow_up().filter(|next| next.played().is_capture() || next.mates())?;
    let (key, cut, board) = (capture.to(), cutter.to(), cutter.board_before());
    let driven = step
        .reply()
        .filter(|_| capture.from() == cut)
        .map_or(Bitboard::EMPTY, |it| it.from().into());
    let guards = attackers(board, key, !step.side())
        & board.sliders()
        & (capture.board_before().by_color(!step.side()) | driven);
    let guard =
        men(board, guards).find(|guard| attacks::between(guard.square, key).contains(cut))?;
    // The cutter may make the capture itself, once it has driven the guard off.
    let is_driven_off = cutter.ply() == step.ply()
        && step.newly_endangers(guard.square)
        && step.reply().is_some_and(|reply| reply.from() == guard.square);
    let stays_cut =
        (capture.from() != cut || is_driven_off) && capture.board_before().occupied().contains(cut);
    let stood_there = capture.mates() || step.board_before().by_color(!step.side()).contains(key);
    if !stays_cut || !stood_there || cutter.from() == guard.square {
        return None;
    }
    let walk = Gates::walk(|gates| {
        gates.pass(Reason::WinsNothing, step.pays() && payoff::collects(capture))?;
        let ours = cutter.ply() == step.ply();
        gates.pass(Reason::NotForcing, step.is_forcing() || (ours && step.newly_endangers(key)))?;
        let open = exchange::threat_by(&without(capture.board_before(), cut), capture.from(), key);
        gates.pass(
            Reason::SpareGuard,
            capture.mates() || open.is_none_or(|net| net < capture.exchange_value()),
        )?;
        Ok(capture)
    });
    let evidence = Evidence::at(step)
        .told_to(cutter)
        .with("defender", guard)
        .with("square", key)
        .with("payoff", capture);
    Some(evidence.square(key).square(cut).arrow(guard.square, key).walked(walk))
}

/// Our man cuts some line wherever it lands. That is the idea only if more than a pawn hangs on it.
fn is_the_point(found: &Evidence, line: &Line) -> Result<(), Reason> {
    let is_their_own = found.told_to > found.ply;
    // A king that runs from a check and is mated has not been made to cut anything.
    let runs = line.step(found.told_to).is_some_and(|it| it.mover().is_king() && !it.takes_back());
    if is_their_own && runs && line.mates() {
        Err(super::INCIDENTAL)
    } else if is_their_own || found.gain >= Pawns(2) || line.mates() || line.haul(false).promoted {
        Ok(())
    } else {
        Err(super::INCIDENTAL)
    }
}
