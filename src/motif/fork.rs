//! One man attacks two targets at once, and one of them falls. Kings and pawns fork too.
//!
//! A target is the king, a man that the forker could take with a profit, or a mate in one.

use std::cmp::Reverse;

use shakmaty::{Board, Position, Role};

use super::{Evidence, Gates, Inquiry, Lesson, Outcome, Profile, Rank, Reason, Rule, payoff};
use crate::board::geometry::{covers, men, without};
use crate::board::{Line, Man, Pawns, Step, after, exchange, mating, passed};

const PROFILE: Profile = Profile::of(Rank::Idea).collecting();

pub(super) const RULE: Rule = Rule::profiled("fork", PROFILE, candidates)
    .gates(&[
        Reason::ForkerLost,
        Reason::OneMoveSavesBoth,
        Reason::WinsNothing,
        Reason::JustHanging,
    ])
    .told_if(is_the_point);

fn candidates(inquiry: &Inquiry) -> Vec<Outcome> {
    let steps = inquiry.played_out().ours().filter(|&step| payoff::is_played_out(step));
    steps.filter_map(|step| judge(inquiry, step)).collect()
}

/// The most valuable first.
fn targets(step: Step) -> Vec<Man> {
    let board = step.board_after();
    let attacked = || men(board, board.attacks_from(step.to()) & board.by_color(!step.side()));
    let falls = |board: &Board, man: &Man| {
        exchange::threat_by(board, step.to(), man.square).is_some_and(Pawns::is_gain)
    };
    let mut targets: Vec<_> = attacked().filter(|man| man.is_king() || falls(board, man)).collect();
    // A piece is a target too if its guard is one, and has to move.
    if let [guard] = targets[..]
        && !guard.is_king()
    {
        let unguarded = without(board, guard.square);
        targets.extend(attacked().filter(|man| {
            !man.is_pawn() && covers(board, guard.square, man.square) && falls(&unguarded, man)
        }));
    }
    targets.sort_by_key(|man| Reverse(man.value()));
    targets
}

fn judge(inquiry: &Inquiry, step: Step) -> Option<Outcome> {
    let targets = targets(step);
    let &chief = targets.first().filter(|man| !man.is_pawn())?;
    let won = targets
        .iter()
        .filter(|man| !man.is_king())
        .find_map(|&man| Some((man, capture(step, man)?)));
    let evidence = Evidence::at(step).with("forker", step.landed()).with("reply", step.reply()?);
    if targets[1..].iter().all(|man| man.is_pawn()) && won.is_none_or(|(man, _)| man == chief) {
        let (_, capture) = won.filter(|_| step.pays() && step.newly_endangers(chief.square))?;
        let mate = new_mate_threat(step)?;
        let evidence =
            evidence.aiming(step.to(), "target", chief).with("square", mate).square(mate);
        return Some(
            evidence
                .having_passed(&[Reason::WinsNothing])
                .arrow(step.to(), mate)
                .phrased("mateThreat")
                .paid_by(capture)
                .found(),
        );
    }
    let other = won.map(|(man, _)| man).filter(|&man| man != chief).unwrap_or(targets[1]);
    let walk = Gates::walk(|gates| pass(gates, inquiry, step, &targets, won));
    // They would give the pawn to save the piece, so a piece that falls does so for another reason.
    let wins_the_pawn = walk.end.is_ok() && won.is_some_and(|(man, _)| man.is_pawn());
    // Nor is a trade on the way to mate a fork.
    let is_trade = step.is_taken() && step.played().is_capture();
    if (other.is_pawn() && !wins_the_pawn)
        || ((walk.end.is_err() || is_trade) && inquiry.played_out().mates())
    {
        return None;
    }
    // The point lies elsewhere if the line declines the targets, or wins one by losing the forker.
    let is_decoy =
        step.is_taken() && step.reply().is_some_and(|reply| reply.exchange_value() >= Pawns::ZERO);
    let is_idle = won.is_some_and(|(man, _)| falls_regardless(step, man));
    let evidence =
        evidence.incidental_if(is_decoy || is_idle || (won.is_none() && !step.is_taken()));
    let is_classic = matches!(step.mover().role, Role::Knight | Role::Pawn);
    let is_parried = walk.fails_at(Reason::ForkerLost) || walk.fails_at(Reason::OneMoveSavesBoth);
    let evidence = evidence.teaching_if(Lesson::WhyItWasTried, is_classic && is_parried);
    Some(evidence.aiming(step.to(), "target", chief).aiming(step.to(), "other", other).walked(walk))
}

/// The second target adds nothing: `won` has nowhere to go, or is a pawn that was attacked already.
fn falls_regardless(step: Step, won: Man) -> bool {
    if won.is_pawn() {
        exchange::threat_by(step.board_before(), step.from(), won.square)
            .is_some_and(Pawns::is_gain)
    } else {
        let is_only_guarded =
            |other: &Man| *other != won && !exchange::in_danger(step.board_after(), other.square);
        !step.checks()
            && exchange::safe_moves(step.after(), won.square).next().is_none()
            && targets(step).iter().any(is_only_guarded)
    }
}

/// Our capture of `target`: on its square, by the forker, or after it has taken the forker.
fn capture(step: Step, target: Man) -> Option<Step> {
    payoff::capture_of(step, target.square).filter(|&capture| {
        let took_forker =
            step.is_taken() && step.reply().is_some_and(|reply| reply.from() == target.square);
        took_forker
            || capture.captures_on(target.square)
            || step.track(step.to(), capture) == Some(capture.from())
    })
}

/// A target is there for the taking after the reply, and the line wins at least as much in
/// another way. If that is mate, another reply must have avoided it at the fork's price.
fn something_better<'a>(step: Step<'a>, targets: &[Man]) -> Option<Step<'a>> {
    let next = step.follow_up().filter(|_| step.pays() && !step.is_taken())?;
    let stayed = targets
        .iter()
        .filter(|man| !man.is_pawn() && step.track(man.square, next) == Some(man.square));
    let on_offer = stayed
        .filter_map(|man| exchange::threat_by(next.board_before(), step.to(), man.square))
        .max()?;
    let is_better = if step.line().mates() {
        let is_mated = |reply| {
            mating::mate_by_checks(&after(step.after(), reply), step.later().count().min(3) as u32)
                .is_some()
        };
        !step.after().legal_moves().into_iter().all(is_mated)
    } else {
        step.gain_onward() >= on_offer || next.gain_onward().is_gain()
    };
    step.later().last().filter(|_| on_offer.is_gain() && is_better)
}

/// They buy their way out: a piece takes the forker and is lost for it.
fn ransom(step: Step) -> Option<Step> {
    let overpays =
        step.is_taken() && step.reply()?.exchange_value() < Pawns::of_move(step.played());
    step.follow_up().filter(|next| overpays && next.captures_on(step.to()) && step.pays())
}

fn pass<'a>(
    gates: &mut Gates,
    inquiry: &Inquiry,
    step: Step<'a>,
    targets: &[Man],
    won: Option<(Man, Step<'a>)>,
) -> Result<Step<'a>, Reason> {
    let Some((target, capture)) = won else {
        if let Some(recapture) = ransom(step).or_else(|| something_better(step, targets)) {
            return gates.need(Reason::WinsNothing, Some(recapture));
        }
        gates.pass(Reason::ForkerLost, !step.is_taken())?;
        gates.pass(
            Reason::OneMoveSavesBoth,
            step.follow_up().is_some_and(|next| {
                let mut left = targets.iter().filter_map(|man| step.track(man.square, next));
                left.any(|square| exchange::in_danger(next.board_before(), square))
            }),
        )?;
        return Err(Reason::WinsNothing);
    };
    gates.pass(Reason::ForkerLost, !can_simply_be_taken(step))?;
    gates.pass(
        Reason::WinsNothing,
        step.pays()
            && (inquiry.played_out().mates()
                || payoff::collects(capture)
                || capture.gain_onward().is_gain()),
    )?;
    let was_there =
        exchange::threat(step.board_before(), target.square) >= capture.exchange_value();
    let needed_no_fork = was_there && !step.played().is_capture() && !step.checks();
    gates.pass(Reason::JustHanging, !needed_no_fork)?;
    Ok(capture)
}

/// The line lets the forker live, though taking it would cost nothing that can be seen.
fn can_simply_be_taken(step: Step) -> bool {
    !step.is_taken()
        && exchange::best_capture(step.after(), step.to()).is_some_and(|(capture, net)| {
            let position = after(step.after(), capture);
            let punishes = |answer| {
                after(&position, answer).is_check() || exchange::value(&position, answer) >= net
            };
            net > Pawns::of_move(step.played()) && !position.legal_moves().into_iter().any(punishes)
        })
}

/// The square on which `step` newly threatens mate.
fn new_mate_threat(step: Step) -> Option<shakmaty::Square> {
    let mate = mating::mate_in_one(&passed(step.after())?)?;
    mating::mate_in_one(step.before()).is_none().then_some(mate.to())
}

/// A trade is no fork, whatever else the man attacked before it was taken back.
fn is_the_point(found: &Evidence, line: &Line) -> Result<(), Reason> {
    let is_trade = |step: Step| {
        step.exchange_value() == Pawns::ZERO
            && step.captured().is_some_and(|it| it.role == step.mover().role)
    };
    if line.step(found.ply).is_some_and(is_trade) { Err(super::INCIDENTAL) } else { Ok(()) }
}
