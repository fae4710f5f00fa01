//! Why a faulted move was a mistake: each payoff that it allows or misses, set against the better move.

use shakmaty::Position;

use super::cause::{Measured, Weighed};
use super::limits::swing;
use super::{
    Advice, Cause, Decision, Judge, Kind, Part, Proof, Remark, Slip, Tactic, Win, advice, contrast,
    ledger, look_alike,
};
use crate::analysis::{Judgment, Moment};
use crate::board::{Line, Ply, Step};
use crate::config::Config;
use crate::feature::Term;

pub(super) fn decide(moment: &Moment, judge: Judge, config: &Config) -> Decision {
    let mut decision = prove(moment, &[Part::Allowed, Part::Missed], judge, config);
    let missed = decision.tactics.iter().find(|tactic| tactic.part == Part::Missed);
    decision.better = better_line(moment, missed, config.comments.variation_plies).moves().to_vec();
    let told = decision.remark.as_ref().and_then(Remark::tactic);
    // No failed try is told where the better move takes the same man: the capture itself was no error.
    decision.failed_try = look_alike::failed_try(&moment.line, told, judge.motifs)
        .filter(|_| !matches!(decision.advice, Some(Advice::OtherCapture)));
    decision
}

/// What a move allows, with nothing that would give the better move away.
pub fn refute(moment: &Moment, judge: Judge, config: &Config) -> Option<Remark> {
    let remark = prove(moment, &[Part::Allowed], judge, config).remark?;
    // The searches are small, so only what is proved will do.
    let is_proved = |it: &Tactic| it.win != Win::Initiative;
    (remark.kind() != Kind::Unknown && remark.tactic().is_none_or(is_proved)).then_some(remark)
}

fn prove(moment: &Moment, parts: &[Part], judge: Judge, config: &Config) -> Decision {
    let mut decision = Decision::default();
    let (mut proof, weighed) = payoffs(moment, parts, judge, config, &mut decision);
    let of = |part| weighed.iter().find(|it| it.part == part);
    let mut halves = proof.halves();
    let mut remarks = halves.iter().map(|it| it.remark.clone());
    let reason =
        by_rule(moment, &decision.tactics).or(remarks.next()).or_else(|| by_result(moment));
    decision.remark = reason.or_else(|| slip(moment, of(Part::Allowed)));
    decision.advice = decision.remark.as_ref().and_then(|remark| {
        let is_miss = remark.part() == Some(Part::Missed);
        let other =
            of(Part::Missed).and_then(|it| if is_miss { of(Part::Allowed) } else { Some(it) })?;
        advice::of(moment, remark, remarks.next(), other_deed(remark, other))
    });
    if !matches!(decision.advice, Some(Advice::Tactic(_) | Advice::Cause(_))) {
        halves.truncate(1);
    }
    proof.close(&halves);
    for (tactic, why) in
        proof.candidates.iter().filter_map(|it| it.remark.tactic().zip(it.objection))
    {
        decision.withhold(tactic, why);
    }
    Decision { proof, ..decision }
}

/// Every payoff of `parts` with its size, and what the features say of each line.
fn payoffs(
    moment: &Moment,
    parts: &[Part],
    judge: Judge,
    config: &Config,
    decision: &mut Decision,
) -> (Proof, Vec<Weighed>) {
    let mut proof = Proof { swing: swing(moment), candidates: Vec::new() };
    for &part in parts {
        if let Some((tactic, term, size)) = contrast::tactic_in(moment, part, judge, decision) {
            decision.tactics.push(tactic.clone());
            proof.add(part, Remark::Tactic(Box::new(tactic)), term, size);
        }
    }
    let is_noise = moment.is_beside_the_point();
    let judge =
        if proof.is_settled() || is_noise { Judge { witness: None, ..judge } } else { judge };
    let weighed: Vec<_> =
        parts.iter().map(|&it| decision.consider(moment, it, judge, config)).collect();
    for weighed in weighed.iter().filter(|_| !is_noise) {
        // Undoing a move gives back the material that it wins too, which is counted already.
        let counted = proof.forced(weighed.part);
        for (at, it) in weighed.measured.iter().enumerate() {
            let size = if it.term <= Term::Known { it.size } else { (it.size - counted).max(0) };
            proof.add(weighed.part, Remark::Cause(Box::new(weighed.joined(at))), it.term, size);
        }
    }
    (proof, weighed)
}

/// What the first move of the line that `remark` is not about does, where that is worth a word.
fn other_deed(remark: &Remark, other: &Weighed) -> Option<Cause> {
    let is_at_once =
        |it: &Cause| it.findings[0].evidence.told_to <= Ply(usize::from(it.part == Part::Allowed));
    // Beside a miss, a player asks what is wrong with the move itself.
    let punishes = other.measured.iter().position(|it| it.is_invited && it.term <= Term::Soon);
    description(other)
        .filter(|it| is_at_once(it) && (remark.kind() == Kind::Unknown || is_concrete(other)))
        .or(punishes.map(|at| other.joined(at)).filter(is_at_once))
}

fn by_rule(moment: &Moment, tactics: &[Tactic]) -> Option<Remark> {
    moment.line.first().filter(|first| first.after().is_stalemate())?;
    let mate = tactics.iter().find(|it| it.part == Part::Missed && matches!(it.win, Win::Mate(_)));
    Some(Remark::Stalemates(mate.cloned().map(Box::new)))
}

fn by_result(moment: &Moment) -> Option<Remark> {
    match moment.known {
        (Some(before), Some(after)) if after < before => Some(Remark::Result(after)),
        _ => moment.ends_in_draw.then_some(Remark::Draws),
    }
}

/// What is true of a line's first move, though it was not measured to be the reason.
fn description(weighed: &Weighed) -> Option<Cause> {
    // An attack that was undone and is worth little would mislead, and so would a fine point of the reply.
    let stands = |it: &Measured| match it.term {
        _ if it.cause.is_own() => true,
        Term::Soon => it.is_large || it.cause.kind() != Kind::King,
        term => term < Term::Soon || term == Term::Book,
    };
    let within = |term| {
        let at = weighed.measured.iter().position(|it| it.term <= term && stands(it));
        at.map(|at| weighed.joined(at))
    };
    let takes_piece =
        |it: &&Cause| it.line.step(it.findings[0].evidence.ply).is_some_and(Step::takes_piece);
    let capture = weighed.deed.as_ref().filter(takes_piece).cloned();
    capture.or(within(Term::Lasting)).or(weighed.deed.clone()).or(within(Term::Book))
}

/// The line starts with a threat, or takes something.
fn is_concrete(weighed: &Weighed) -> bool {
    let takes = |it: &Cause| {
        it.line.step(it.findings[0].evidence.ply).is_some_and(|it| it.exchange_value().is_gain())
    };
    weighed.measured.first().is_some_and(|it| it.term <= Term::Threat)
        || weighed.deed.as_ref().is_some_and(takes)
}

/// With no payoff that is enough: what the move costs, and what the reply does.
fn slip(moment: &Moment, reply: Option<&Weighed>) -> Option<Remark> {
    moment.judgment.filter(|&judgment| judgment > Judgment::Inaccuracy)?;
    let slip = Slip::between(moment.before, moment.after);
    let answer = moment.allowed.as_ref().and_then(|it| it.best.line.moves().first());
    Some(match reply.and_then(description) {
        Some(retort) => Remark::Cause(Box::new(Cause { slip: Some(slip), ..retort })),
        None => Remark::Slip { slip, reply: answer.copied() },
    })
}

/// The line that the prose tells, or about `plies` of the engine's.
fn better_line(moment: &Moment, missed: Option<&Tactic>, plies: usize) -> Line {
    let searched = moment.better_line();
    match missed.map(|tactic| &tactic.verdict.line) {
        Some(told) if told.len() >= plies || !searched.moves().starts_with(told.moves()) => {
            told.clone()
        }
        _ => ledger::opening_moves(searched, plies),
    }
}
