//! What a move does on its face. That is true and useful, and no reason until it has been measured.

use shakmaty::{Bitboard, Board, Position, Role};

use super::pieces::{FEATURE, is_pin, targets};
use super::{Course, Shift, Term, king};
use crate::board::geometry::{Alignment, covers, men, pieces};
use crate::board::{Pawns, Step, exchange};
use crate::motif::{Evidence, Finding};

/// Of the gaining side's first move; of its second, where the first only checks or trades.
pub(crate) fn plain_deed(course: &Course) -> Option<Finding> {
    let step = course.gains().next()?;
    let quiet_deeds = [pins, attacks, strikes, takes_centre, offers_queens, unpins, guards, castles];
    let evidence = match step.played().is_capture() {
        true => captures(step).filter(|_| !step.takes_back()),
        false => quiet_deeds.into_iter().find_map(|deed| deed(step)),
    };
    let is_prelude = step.is_taken() || step.takes_back() || (step.checks() && evidence.is_none());
    let point = step.follow_up().filter(|_| is_prelude).and_then(pressure_of);
    point.or(evidence.map(|it| Finding::of(&FEATURE, it)))
}

/// The deed as a shift, where it pins a piece or attacks two men.
pub(super) fn presses(course: &Course) -> Option<Shift> {
    let first = course.gains().next()?;
    let evidence = plain_deed(course)?.evidence;
    let step = course.line.step(evidence.ply)?;
    let is_pressure = pressure_of(step).is_some() && evidence.actor("other").is_some();
    is_pressure.then(|| Shift::at(first, "pin", Term::Soon).showing(|_| evidence))
}

/// `blow` mates, or starts to, if they pass after `step`.
pub(crate) fn mating_deed(step: Step, blow: Step) -> Finding {
    let evidence = deed(step, if blow.mates() { "mate" } else { "longMate" });
    Finding::of(&king::FEATURE, evidence.threatening(blow).with("square", blow.to()))
}

/// What a move that takes nothing pins or attacks.
pub(crate) fn pressure_of(step: Step) -> Option<Finding> {
    let evidence = pins(step).or_else(|| attacks(step)).filter(|_| !step.played().is_capture() && !step.is_taken())?;
    Some(Finding::of(&FEATURE, evidence))
}

fn deed(step: Step, phrase: &'static str) -> Evidence {
    Evidence::at(step).phrased(phrase)
}

fn captures(step: Step) -> Option<Evidence> {
    let man = step.captured()?;
    let phrase = match step.exchange_value() {
        Pawns::ZERO if man.role == Role::Queen => "tradesQueens",
        Pawns(0 | 1) if !man.is_pawn() => "trades",
        value if value < Pawns::ZERO && step.is_taken() => "gives",
        _ => "takes",
    };
    Some(deed(step, phrase).aiming(step.from(), "target", man).with("piece", step.mover()))
}

fn pins(step: Step) -> Option<Evidence> {
    let pin = Alignment::from_slider(step.board_after(), step.to()).find(|&it| is_pin(it))?;
    let evidence = deed(step, "pin").with("target", pin.front).square(pin.front.square);
    (!step.is_taken()).then(|| evidence.aiming(step.to(), "other", pin.back))
}

fn attacks(step: Step) -> Option<Evidence> {
    let mut hit = targets(step).into_iter().filter(|it| it.role != step.mover().role);
    let (target, other) = (hit.next()?, hit.next());
    let evidence = deed(step, "attacks").aiming(step.to(), "target", target);
    match other {
        Some(other) => Some(evidence.phrased("double").aiming(step.to(), "other", other)),
        None => (!target.is_king()).then_some(evidence),
    }
}

fn strikes(step: Step) -> Option<Evidence> {
    let board = step.board_after();
    let pawns = board.attacks_from(step.to()) & board.by_piece((!step.side()).pawn());
    let pawn = men(board, pawns).next().filter(|_| step.mover().is_pawn())?;
    Some(deed(step, "strikes").aiming(step.to(), "target", pawn))
}

fn takes_centre(step: Step) -> Option<Evidence> {
    let is_central = step.mover().is_pawn() && Bitboard::CENTER.contains(step.to()) && !step.is_taken();
    is_central.then(|| deed(step, "centre").square(step.to()))
}

fn offers_queens(step: Step) -> Option<Evidence> {
    let board = step.board_after();
    let theirs = board.by_piece((!step.side()).queen()).first()?;
    (step.mover().role == Role::Queen && covers(board, step.to(), theirs)).then(|| {
        deed(step, if step.is_taken() { "tradesQueens" } else { "offersQueens" })
            .arrow(step.to(), theirs)
    })
}

fn unpins(step: Step) -> Option<Evidence> {
    let is_pinned = |board: &Board, square| Alignment::onto(board, square).any(is_pin);
    let (before, after) = (step.board_before(), step.board_after());
    let stayed = pieces(before, step.side()) & pieces(after, step.side());
    let piece = men(after, stayed)
        .find(|it| is_pinned(before, it.square) && !is_pinned(after, it.square))?;
    Some(deed(step, "unpins").with("piece", piece).square(piece.square))
}

fn guards(step: Step) -> Option<Evidence> {
    let (before, after) = (step.board_before(), step.board_after());
    let stayed = before.by_color(step.side()) & after.by_color(step.side());
    let is_saved =
        |square| exchange::in_danger(before, square) && !exchange::in_danger(after, square);
    let man = men(after, stayed).filter(|it| is_saved(it.square)).max_by_key(|it| it.value())?;
    (!step.after().is_check()).then(|| deed(step, "guards").aiming(step.to(), "piece", man))
}

fn castles(step: Step) -> Option<Evidence> {
    step.played().is_castle().then(|| deed(step, "castles"))
}
