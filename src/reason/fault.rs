//! Why a faulted move was a mistake: each payoff that it allows or misses, set against the better move.

use shakmaty::Position;

use super::cause::{self, Weighed};
use super::limits::{A_PAWN, A_PIECE, SURE_LENGTH, gap, is_enough, is_large};
use super::{
    Advice, Candidate, Cause, Decision, Judge, Kind, Part, Proof, Remark, Slip, Stakes, Tactic,
    Why, Win, advice, ledger, look_alike,
};
use crate::analysis::{Judgment, Moment, is_worse};
use crate::board::geometry::{is_pawn_ending, men};
use crate::board::{Line, Man, Pawns, Ply, Step};
use crate::config::{Config, Level};
use crate::feature::Term;
use crate::motif::Rank;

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
    let mut proof = Proof { swing: gap(moment.before, moment.after), candidates: Vec::new() };
    for &part in parts {
        if let Some((tactic, term, size)) = tactic_in(moment, part, judge, &mut decision) {
            decision.tactics.push(tactic.clone());
            proof.add(part, Remark::Tactic(Box::new(tactic)), term, size);
        }
    }
    // Nothing but a rule is nearer than a forced payoff, so the engine is asked no more once one is enough.
    let is_forced = |it: &Candidate| it.term == Term::Forced;
    let is_settled = proof.best(is_forced).is_some_and(|at| proof.is_enough(at));
    let is_noise = moment.is_beside_the_point();
    let asking = if is_settled || is_noise { Judge { witness: None, ..judge } } else { judge };
    let weighed: Vec<_> =
        parts.iter().map(|&it| (it, decision.consider(moment, it, asking, config))).collect();
    for (part, weighed) in weighed.iter().filter(|_| !is_noise) {
        // Undoing a move gives back the material that it wins too, which is counted already.
        let material = proof.best(|it| it.part == *part && is_forced(it));
        let counted = material.map_or(0, |at| proof.candidates[at].size);
        for (at, it) in weighed.measured.iter().enumerate() {
            let size = if it.term <= Term::Known { it.size } else { (it.size - counted).max(0) };
            proof.add(*part, Remark::Cause(Box::new(weighed.joined(at))), it.term, size);
        }
    }
    let of = |part| weighed.iter().find(|(it, _)| *it == part).map(|(_, weighed)| weighed);
    let (mut told, halves) = halves(&proof);
    let mut halves = halves.into_iter();
    let reason = by_rule(moment, &decision.tactics).or(halves.next()).or_else(|| by_result(moment));
    decision.remark = reason.or_else(|| slip(moment, of(Part::Allowed)));
    decision.advice =
        decision.remark.as_ref().zip(of(Part::Missed)).and_then(|(remark, better)| {
            let other =
                if remark.part() == Some(Part::Missed) { of(Part::Allowed)? } else { better };
            let is_at_once = |it: &Cause| {
                it.findings[0].evidence.told_to <= Ply(usize::from(it.part == Part::Allowed))
            };
            advice::of(
                moment,
                remark,
                halves.next(),
                description(other).filter(|it| {
                    is_at_once(it) && (remark.kind() == Kind::Unknown || is_concrete(other))
                }),
            )
        });
    if !matches!(decision.advice, Some(Advice::Tactic(_) | Advice::Cause(_))) {
        let lead = told.first().map(|&at| proof.candidates[at].part);
        told.retain(|&at| Some(proof.candidates[at].part) == lead);
    }
    proof.close(&told);
    for it in &proof.candidates {
        it.remark
            .tactic()
            .zip(it.objection)
            .into_iter()
            .for_each(|(it, why)| decision.withhold(it, why));
    }
    Decision { proof, ..decision }
}

/// The payoffs that are told, and their words: the reason, and the move's other half where that is large too.
fn halves(proof: &Proof) -> (Vec<usize>, Vec<Remark>) {
    let Some(lead) = proof.lead() else { return Default::default() };
    let part = proof.candidates[lead].part;
    let other = proof.best(|it| it.part != part && is_large(it.size, proof.swing));
    let (mut told, mut remarks, mut size) = (Vec::new(), Vec::new(), 0);
    for at in [lead].into_iter().chain(other) {
        let (indices, remark) = added_up(proof, at);
        size += indices.iter().map(|&it| proof.candidates[it].size).sum::<i32>();
        told.extend(indices);
        remarks.push(remark);
    }
    // Material that is really lost is never left out for a guess.
    let lead = &proof.candidates[told[0]];
    let is_sure = lead.term == Term::Forced
        && (is_large(lead.size, proof.swing) || told.len() > remarks.len());
    if is_enough(size, proof.swing) || is_sure { (told, remarks) } else { Default::default() }
}

/// A win that is too small for the swing is told with what comes beside it, in the same line.
fn added_up(proof: &Proof, at: usize) -> (Vec<usize>, Remark) {
    let (all, lead) = (&proof.candidates, &proof.candidates[at]);
    let tactic = proof.best(|it| it.part == lead.part && it.remark.tactic().is_some());
    let cause = proof.best(|it| {
        let is_theirs = matches!(&it.remark, Remark::Cause(it) if it.findings[0].evidence.ply > Ply(0) || it.part == Part::Missed);
        let is_near = it.term == Term::Threat || (it.term == Term::Soon && it.remark.kind() != Kind::Pieces && lead.size <= A_PAWN);
        it.part == lead.part && is_theirs && is_near
    });
    let is_short = |&it: &usize| all[it].term > Term::Forced || !proof.is_enough(it);
    let pair = tactic
        .filter(is_short)
        .zip(cause)
        .filter(|_| lead.term >= Term::Forced && lead.term != Term::Known);
    let Some(((a, b), (Remark::Tactic(tactic), Remark::Cause(cause)))) =
        pair.map(|(a, b)| ((a, b), (&all[a].remark, &all[b].remark)))
    else {
        return (vec![at], lead.remark.clone());
    };
    // A pawn that falls on the way to the king is not the point, and a threat is nearer than a slow win.
    let is_on_the_way = tactic.win == Win::Material(Pawns(1)) && tactic.verdict.line.len() > 2;
    match () {
        _ if is_on_the_way && cause.kind() == Kind::King && proof.is_enough(b) => {
            (vec![b], all[b].remark.clone())
        }
        // Beside more than a pawn, only the king is worth another word.
        _ if tactic.win != Win::Material(Pawns(1))
            && all[a].term == Term::Forced
            && cause.kind() != Kind::King =>
        {
            (vec![a], all[a].remark.clone())
        }
        _ if all[a].term > Term::Forced && tactic.links.is_empty() => {
            (vec![at], lead.remark.clone())
        }
        _ => {
            let both = tactic.clone().followed_by(cause);
            let told = if both.beside.is_some() { vec![a, b] } else { vec![a] };
            (told, Remark::Tactic(Box::new(both)))
        }
    }
}

/// The tactic of one tree, if the other move does not come to the same. With how soon it pays, and its size.
fn tactic_in(
    moment: &Moment,
    part: Part,
    judge: Judge,
    decision: &mut Decision,
) -> Option<(Tactic, Term, i32)> {
    let tree = if part == Part::Allowed { &moment.allowed } else { &moment.missed }.as_ref()?;
    let (stakes, swing) = (stakes(moment, part, &tree.best.line), gap(moment.before, moment.after));
    let claimed = decision.weigh(judge.claim(tree, &stakes));
    let recapture = || missed_recapture(moment, decision).filter(|_| part == Part::Missed);
    let mut tactic = claimed
        .filter(|it| it.win != Win::Initiative || recapture().is_none())
        .or_else(recapture)?;
    if let Err(why) = is_new(moment, &tactic) {
        decision.withhold(&tactic, why);
        return None;
    }
    tactic.is_terse = moment.level == Level::Master;
    tactic.was_threatened = part == Part::Allowed && was_threatened(moment, &tactic, judge);
    let [played, better] =
        [&moment.line, &tactic.verdict.line].map(|line| line.first()?.captured());
    // "Misses a hanging piece" would be false of a move that takes it.
    // Nor is a loose man the reason where one goes after the better move too.
    let is_shared = matches!(tactic.win, Win::Material(net) if part == Part::Allowed && stakes.size(net) < (A_PAWN * net.0).min(swing));
    if is_shared || (part == Part::Missed && played == better) {
        tactic.forget_capture();
    }
    let (term, size) = match tactic.win {
        // A trade into a pawn ending is better told by what is known of that ending.
        Win::Resource if tactic.idea().any(|(it, _)| it.profile.rank == Rank::Broad) => {
            (Term::Threat, swing)
        }
        Win::Mate(_) | Win::Resource => (Term::Forced, swing),
        // In a pawn ending the race or the king says more than the count at its end.
        Win::Material(net)
            if tactic.is_slow
                || is_pawn_ending(tree.best.line.start().board()) && !tactic.takes_at_once() =>
        {
            (Term::Slow, stakes.size(net))
        }
        Win::Material(net) => (Term::Forced, stakes.size(net)),
        Win::Recapture => (Term::Forced, A_PAWN * tactic.verdict.line.gain().0),
        Win::Initiative => {
            (Term::Threat, cause::worth_of_move(&tree.best.line, tactic.score(), judge))
        }
    };
    Some((tactic, term, size.min(swing)))
}

/// What the tree of `line` must win to be the reason.
fn stakes(moment: &Moment, part: Part, line: &Line) -> Stakes {
    let played = moment.line.first();
    let taken = played.map_or(Pawns::ZERO, |it| Pawns::of_move(it.played()));
    // Taking back what was just taken wins nothing.
    let is_trade = |it: Step| it.takes_back() && it.answered().map(Pawns::of_move) >= Some(taken);
    let traded = if played.is_some_and(is_trade) { taken } else { Pawns::ZERO };
    let (owed, anyway) = match part {
        Part::Allowed if falls_anyway(moment, line) => {
            let same =
                line.moves().first().filter(|&it| moment.better_line().moves().get(1) == Some(it));
            let either_way = same
                .map(|&it| Pawns::of_move(it))
                .filter(|&it| line.truncated(3).gain() <= it)
                .unwrap_or_default();
            (taken - traded, either_way.max(traded - ledger::at_rest(moment.better_line())))
        }
        Part::Allowed => (taken - traded, Pawns::ZERO),
        // What a quiet move wins later, it wins on worse terms.
        _ if played.is_some_and(ledger::is_quiet) => (Stakes::debt(line), Pawns::ZERO),
        _ => (Stakes::debt(line), ledger::at_rest(&moment.line) - traded),
    };
    let swing = Some(gap(moment.before, moment.after));
    Stakes { part, owed, anyway: anyway.max(Pawns::ZERO), swing }
}

/// The largest man that `refutation` takes is taken in the better line too.
fn falls_anyway(moment: &Moment, refutation: &Line) -> bool {
    let played = moment.line.truncated(1).continued(refutation.moves().iter().copied());
    let is_lost_in =
        |line: &Line, man: &Man, plies| line.follow(man.square, Ply(0), Ply(plies)).is_none();
    let ours = || men(played.start().board(), played.start().us());
    let prize =
        ours().filter(|it| is_lost_in(&played, it, SURE_LENGTH + 1)).max_by_key(|it| it.value());
    // Of two rooks in a fork, either may be the one that goes.
    let is_like = |man: Man, it: Man| it == man || (it.role == man.role && !man.is_pawn());
    prize.is_some_and(|man| {
        ours().any(|it| is_like(man, it) && is_lost_in(moment.better_line(), &it, SURE_LENGTH + 3))
    })
}

/// Fails for a tactic that comes with either move, or is long in a game that is decided anyway.
fn is_new(moment: &Moment, tactic: &Tactic) -> Result<(), Why> {
    let line = &tactic.verdict.line;
    Why::NoDifference.unless(tactic.part == Part::Missed || !moment.before.is_mated())?;
    let is_short =
        line.len() <= SURE_LENGTH || tactic.takes_at_once() || matches!(tactic.win, Win::Mate(_));
    Why::Decided.unless(is_short || !moment.is_beside_the_point())?;
    let other = if tactic.part == Part::Missed { &moment.line } else { moment.better_line() };
    let comes = |it: Step| Some(&it.played()) == line.moves().first() && it.side() == line.us();
    let is_small = match tactic.win {
        Win::Material(net) => net < A_PIECE && tactic.part == Part::Missed,
        win => win == Win::Initiative,
    };
    Why::NoDifference.unless(
        !is_small || !other.steps().take(SURE_LENGTH - 1).any(|it| comes(it) && !it.is_taken()),
    )
}

/// Had the mover passed, the same moves would have come, and won as much.
fn was_threatened(moment: &Moment, tactic: &Tactic, judge: Judge) -> bool {
    let line = &tactic.verdict.line;
    let hits_mover = |played: Step| line.ours().any(|it| it.captures_on(played.to()));
    let passed = moment.line.truncated(0).with_pass();
    let Some(passed) = passed.filter(|_| !moment.line.first().is_some_and(hits_mover)) else {
        return false;
    };
    let replayed = Line::new(passed.end().clone(), line.moves().iter().copied());
    let wins_as_much = match tactic.win {
        Win::Mate(_) => replayed.mates(),
        Win::Material(_) => {
            replayed.len() == line.len()
                && replayed.gain() >= line.gain()
                && !line.first().is_some_and(ledger::is_quiet)
        }
        _ => false,
    };
    let answer = || judge.ask(&passed.continued(line.moves().first().copied()), &[]);
    wins_as_much
        && line.len() <= SURE_LENGTH
        && answer().is_some_and(|it| match tactic.win {
            Win::Mate(_) => it.line.is_mated() && it.line.len() <= line.len() + 1,
            _ => !is_worse(-it.score, tactic.score()),
        })
}

/// The better move simply takes back, and the move did not.
fn missed_recapture(moment: &Moment, decision: &Decision) -> Option<Tactic> {
    let best = decision.trees.iter().find(|tree| tree.part == Part::Missed)?.branches.first()?;
    let first = best.verdict.line.first().filter(|first| first.takes_back())?;
    let owed = Pawns::of_move(first.answered()?);
    let regains = |line: &Line| ledger::at_rest(line) >= owed - Pawns(owed.0 / 3);
    let is_plain = Pawns::of_move(first.played()) >= owed;
    moment.line.first().filter(|played| !played.takes_back())?;
    let mut branch = best.clone();
    branch.verdict = crate::motif::Verdict::bare(best.verdict.line.truncated(1));
    (is_plain && regains(moment.better_line()) && !regains(&moment.line))
        .then(|| Tactic::new(Part::Missed, Win::Recapture, vec![branch]))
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
    let within =
        |term| weighed.measured.iter().position(|it| it.term <= term).map(|at| weighed.joined(at));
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
