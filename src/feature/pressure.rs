//! What a move pins or attacks, and what job the attacked piece has.

use shakmaty::{Move, Position};

use super::{Course, Shift, Term};
use crate::board::geometry::{Alignment, covers, men, pieces, without};
use crate::board::reach::{is_cornered, is_pin, targets};
use crate::board::{Man, Pawns, Step, after, exchange};
use crate::motif::Evidence;
use crate::motif::keys::PIN;

/// A first move that pins a piece, attacks two men, or attacks one that has a job.
pub(super) fn presses(course: &Course) -> Option<Shift> {
    let first = course.gains().next().filter(|it| !it.played().is_capture())?;
    let evidence = presses_on(first).filter(|_| !first.is_taken())?;
    let has_job = targets(first).into_iter().any(|it| job_of(it, first).is_some());
    let shift = Shift::at(first, "pin", if has_job { Term::Threat } else { Term::Soon });
    let shift = if [pins(first), piles_on(first)].contains(&Some(evidence.clone())) {
        shift.naming(PIN)
    } else {
        shift
    };
    evidence.actor("other").is_some().then(|| shift.showing(|_| evidence))
}

pub(super) fn presses_on(step: Step) -> Option<Evidence> {
    let hit: Vec<_> = targets(step).into_iter().filter(|it| it.role != step.mover().role).collect();
    let attack =
        |phrase, target| Evidence::at(step).phrased(phrase).aiming(step.to(), "target", target);
    match hit[..] {
        [target, other, ..] => Some(attack("double", target).aiming(step.to(), "other", other)),
        _ if pins(step).is_some() => pins(step),
        _ if piles_on(step).is_some() => piles_on(step),
        [target] if target.is_king() => None,
        [target] if is_cornered(target, step) => Some(attack("cornered", target)),
        [target] => job_of(target, step)
            .or_else(|| beside_another(target, step))
            .or(Some(attack("attacks", target))),
        [] => None,
    }
}

fn pins(step: Step) -> Option<Evidence> {
    let is_new = |it: Alignment| {
        Alignment::through(step.board_before(), step.from(), it.front.square)
            .is_none_or(|old| old.back != it.back)
    };
    let pin = Alignment::from_slider(step.board_after(), step.to())
        .find(|&it| is_pin(it) && is_new(it))?;
    let evidence =
        Evidence::at(step).phrased("pin").with("target", pin.front).square(pin.front.square);
    (!step.is_taken()).then(|| evidence.aiming(step.to(), "other", pin.back))
}

/// The move brings one more attacker against a piece that another man pins.
fn piles_on(step: Step) -> Option<Evidence> {
    let (before, board) = (step.board_before(), step.board_after());
    let hit = board.attacks_from(step.to()) & !before.attacks_from(step.from());
    let mut pins =
        (hit & board.by_color(!step.side())).into_iter().flat_map(|it| Alignment::onto(board, it));
    let pin = pins.find(|&it| is_pin(it) && it.slider.square != step.to() && !step.is_taken())?;
    let evidence = Evidence::at(step).phrased("pilesOn").aiming(step.to(), "target", pin.front);
    Some(evidence.aiming(pin.slider.square, "other", pin.back))
}

/// Another of their pieces was in danger already, and still is.
fn beside_another(target: Man, step: Step) -> Option<Evidence> {
    let board = step.board_after();
    let mut others = men(board, pieces(board, !step.side()).without(target.square));
    let other = others.find(|it| exchange::threat(board, it.square) > Pawns(1))?;
    let evidence = Evidence::at(step).phrased("attacksSecond").aiming(step.to(), "target", target);
    (!target.is_pawn()).then(|| evidence.with("other", other).square(other.square))
}

/// What is lost if the attacked piece leaves: a man that it guards, or one that only its pin protects.
fn job_of(target: Man, step: Step) -> Option<Evidence> {
    let board = Some(step.board_after()).filter(|_| !target.is_pawn() && !target.is_king())?;
    let theirs = || men(board, board.by_color(!step.side()).without(target.square));
    let attack = |phrase| Evidence::at(step).phrased(phrase).aiming(step.to(), "target", target);
    let pin = Alignment::from_slider(board, target.square).find_map(|pin| {
        let is_spared = |it: &Man| {
            it.value() < pin.back.value()
                && exchange::threat_by(board, pin.front.square, it.square) > Some(Pawns(1))
        };
        let other = theirs().find(is_spared)?;
        Some(attack("pinnerAttacked").with("pinned", pin.front).aiming(
            pin.front.square,
            "other",
            other,
        ))
    });
    let gone = without(board, target.square);
    let needs_it = |it: &Man| {
        let keeps_guarding =
            |flight: Move| covers(after(step.after(), flight).board(), flight.to(), it.square);
        covers(board, target.square, it.square)
            && !exchange::in_danger(board, it.square)
            && exchange::threat(&gone, it.square) > Pawns(1)
            && !exchange::safe_moves(step.after(), target.square).any(keeps_guarding)
    };
    pin.or_else(|| {
        Some(attack("guardAttacked").aiming(target.square, "other", theirs().find(needs_it)?))
    })
}
