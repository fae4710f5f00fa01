//! A man steps off a line, the piece behind it attacks, and the two threats cannot both be met.
//!
//! A discovered check is one of these too.

use super::discovered_check::evidence;
use super::{
    Actor, Evidence, Gates, Inquiry, Outcome, Rank, Reason, Rule, discovered_check, payoff,
};
use crate::board::geometry::Alignment;
use crate::board::{Line, Man, Pawns, Step, exchange};

pub(super) const RULE: Rule = Rule::new("discoveredAttack", Rank::Idea, candidates)
    .gates(&[Reason::WinsNothing, Reason::JustHanging])
    .told_if(is_the_point);

/// Lines open on pawns all the time. That is an idea only where the move does nothing else.
fn is_the_point(found: &Evidence, line: &Line) -> Result<(), Reason> {
    let is_pawn = matches!(found.actor("target"), Some(Actor::Man(target)) if target.is_pawn());
    let is_plain = line.step(found.ply).is_some_and(|step| step.is_first() && !step.is_taken());
    Reason::OnlyPawn.unless(!is_pawn || is_plain)
}

fn candidates(inquiry: &Inquiry) -> Vec<Outcome> {
    let mut outcomes = Vec::new();
    for step in inquiry.played_out().ours() {
        outcomes.extend(
            step.uncovered().filter_map(|(slider, target)| judge(inquiry, step, slider, target)),
        );
    }
    outcomes
}

fn judge(inquiry: &Inquiry, step: Step, slider: Man, target: Man) -> Option<Outcome> {
    if target.is_king() {
        return discovered_check::judge(step, slider, target)
            .filter(|outcome| outcome.as_found().is_some());
    }
    let reply = step.reply()?;
    let falls = step
        .later()
        .take(2)
        .find(|later| later.from() == slider.square && later.captures_on(target.square));
    let falls = falls.filter(|&capture| {
        payoff::capture_of(step, target.square).is_some()
            && (payoff::collects(capture) || !target.is_pawn())
    });
    let threat = || {
        exchange::threat_by(step.board_after(), slider.square, target.square)
            .is_some_and(Pawns::is_gain)
    };
    if falls.is_none() && (target.is_pawn() || !threat()) {
        return None;
    }
    // The target is saved, and the man that moved profits from the tempo.
    let other_blow = || {
        let saves_target = reply.from() == target.square && !step.is_taken();
        let next =
            step.follow_up().filter(|next| next.from() == step.to() && payoff::collects(*next));
        let got_away = (step.played().is_capture() && !payoff::collects(step)).then_some(step);
        next.or(got_away).filter(|_| saves_target)
    };
    // The target takes the uncovered piece, and is taken back after our move has had its way.
    let traded = || {
        let trades = reply.from() == target.square && reply.captures_on(slider.square);
        payoff::capture_of(step, target.square).filter(|_| trades && step.played().is_capture())
    };
    let walk = Gates::walk(|gates| {
        let won = falls.or_else(other_blow).or_else(traded).filter(|_| step.pays());
        let won = gates.need(Reason::WinsNothing, won)?;
        gates.pass(Reason::JustHanging, falls.is_some() || !inquiry.takes_hanging_piece(step))?;
        Ok(won)
    });
    let is_look_alike =
        step.is_first() && payoff::is_played_out(step) && !inquiry.played_out().profits();
    let walk = Some(walk).filter(|walk| !walk.fails_at(Reason::WinsNothing) || is_look_alike)?;
    // The uncovered piece may only trade, as one step of a longer combination.
    let only_trades = falls.is_some_and(|capture| !payoff::collects(capture));
    // Where the mover itself pins or skewers the target, that is the point.
    let lines_up =
        Alignment::through(step.board_after(), step.to(), target.square).is_some_and(|line| {
            step.follow_up().is_some_and(|next| next.captures_on(line.back.square))
        });
    Some(evidence(step, slider, target).incidental_if(only_trades || lines_up).walked(walk))
}
