//! What a move does on its face. That is true and useful, and no reason until it has been measured.

use shakmaty::{Bitboard, Board, Chess, Position, Role};

use super::pieces::FEATURE;
use super::pressure::presses_on;
use super::{Course, king};
use crate::board::geometry::{Alignment, covers, men, pieces};
use crate::board::reach::{is_pin, targets};
use crate::board::{Line, Man, Pawns, Step, exchange};
use crate::motif::{Actor, Evidence, Finding};

/// Of the gaining side's first move; of its second, where the first only checks or trades.
pub(crate) fn plain_deed(course: &Course) -> Option<Finding> {
    let step = course
        .gains()
        .next()
        .filter(|it| it.is_first() || !it.takes_piece() || !course.is_played_anyway(it.ply()))?;
    let quiet_deeds = [presses_on, strikes, takes_centre, unpins, guards, castles];
    let evidence = match step.played().is_capture() {
        true if (step.exchange_value() == Pawns(1)
            || step.captured().is_some_and(Man::is_pawn))
            && !step.is_taken()
            && step.threatens()
            && presses_on(step).is_some() =>
        {
            let target = targets(step).into_iter().find(|it| !it.is_pawn() && !it.is_king());
            let takes = |(target, man)| {
                deed(step, "takesWithTempo").with("piece", man).aiming(step.to(), "target", target)
            };
            target.zip(step.captured()).map(takes).or_else(|| presses_on(step))
        }
        true => captures(step).filter(|_| !step.takes_back()),
        false => quiet_deeds.into_iter().find_map(|deed| deed(step)),
    };
    let is_prelude = step.is_taken() || (step.checks() && evidence.is_none());
    let point = step.follow_up().filter(|_| is_prelude).and_then(pressure_of);
    // Almost any piece attacks a pawn.
    let is_worth_a_word = |it: &Finding| {
        let king = step.board_after().king_of(!step.side());
        let is_far = |man: Man| man.is_pawn() && king.is_none_or(|it| it.distance(man.square) > 1);
        let is_pawn = matches!(it.evidence.actor("target"), Some(Actor::Man(it)) if is_far(it));
        let is_pawn = is_pawn && !(step.mover().is_pawn() && it.evidence.ply == step.ply());
        !is_pawn || it.evidence.actor("other").is_some() || it.evidence.actor("piece").is_some()
    };
    let finding = |it| Finding::of(&FEATURE, it);
    let deed = point.or(evidence.map(finding)).filter(is_worth_a_word);
    let answer =
        || drives_king(step).or_else(|| forestalls(course, step)).filter(|_| !step.is_first());
    deed.filter(|it| step.played().is_capture() || !is_done_anyway(course, it))
        .or_else(|| answer().map(finding))
}

/// `blow` mates, or starts to, if they pass after `step`.
pub(crate) fn mating_deed(step: Step, blow: Step) -> Finding {
    let evidence = deed(step, if blow.mates() { "mate" } else { "longMate" });
    Finding::of(&king::FEATURE, evidence.threatening(blow).with("square", blow.to()))
}

/// What a move that takes nothing pins or attacks.
pub(crate) fn pressure_of(step: Step) -> Option<Finding> {
    let evidence = presses_on(step).filter(|_| !step.played().is_capture() && !step.is_taken())?;
    Some(Finding::of(&FEATURE, evidence))
}

/// The piece that the moving man attacks itself, beside what it uncovers.
pub(crate) fn attack_by_mover(step: Step) -> Option<Finding> {
    let is_hit = |it: &Man| {
        !it.is_pawn() && !it.is_king() && covers(step.board_after(), step.to(), it.square)
    };
    let target = targets(step).into_iter().find(is_hit).filter(|_| !step.is_taken())?;
    let is_uncovered = step.uncovered().any(|(_, it)| it == target);
    (!is_uncovered)
        .then(|| Finding::of(&FEATURE, deed(step, "attacks").aiming(step.to(), "target", target)))
}

fn deed(step: Step, phrase: &'static str) -> Evidence {
    Evidence::at(step).phrased(phrase)
}

fn captures(step: Step) -> Option<Evidence> {
    let man = step.captured()?;
    let phrase = match step.exchange_value() {
        Pawns::ZERO if man.role == Role::Queen => "tradesQueens",
        value
            if value < Pawns(-1)
                && step.is_taken()
                && !exchange::in_danger(step.board_before(), step.from()) =>
        {
            "gives"
        }
        value if value.is_gain() && !step.is_taken() || value > Pawns(1) => "takes",
        _ => return None,
    };
    Some(deed(step, phrase).aiming(step.from(), "target", man).with("piece", step.mover()))
}

/// A piece is given for a pawn, and a check follows on a king that is still in the centre.
pub(crate) fn opening_of_lines(step: Step) -> Option<Finding> {
    let king = step.board_after().king_of(!step.side())?;
    let is_offer = step.captured().is_some_and(Man::is_pawn)
        && step.is_taken()
        && step.exchange_value() < Pawns::ZERO;
    let is_line = |it: Step| it.checks() && it.board_after().sliders().contains(it.to());
    let stays = step.after().castles().has_color(!step.side())
        && step.reply().is_some_and(|it| !it.mover().is_king());
    let evidence = deed(step, "opensLines").with("piece", step.mover()).square(king);
    (is_offer && stays && step.follow_up().is_some_and(is_line))
        .then(|| Finding::of(&king::FEATURE, evidence))
}

/// The reply covers the square that the better move would have gone to.
fn forestalls(course: &Course, step: Step) -> Option<Evidence> {
    let better = course.other?.first().filter(|it| {
        it.side() != step.side() && !it.played().is_capture() && !it.mover().is_pawn()
    })?;
    let is_lost = |position: &Chess| {
        position.is_legal(better.played())
            && exchange::value(position, better.played()) < Pawns::ZERO
    };
    let is_new = !is_lost(better.before()) && covers(step.board_after(), step.to(), better.to());
    let evidence = deed(step, "covers").with("piece", better.mover()).with("square", better.to());
    (is_new && !step.played().is_capture() && is_lost(step.after()))
        .then(|| evidence.square(better.to()))
}

/// The move that was played hits the same man as the better one.
fn is_done_anyway(course: &Course, deed: &Finding) -> bool {
    let played = course.other.and_then(Line::first).filter(|it| it.side() == course.side);
    let hits = |it: Step, man: Man| covers(it.board_after(), it.to(), man.square);
    matches!((played, deed.evidence.actor("target")), (Some(it), Some(Actor::Man(man))) if hits(it, man))
}

fn drives_king(step: Step) -> Option<Evidence> {
    let flight = step
        .reply()
        .filter(|it| step.checks() && it.mover().is_king() && !it.played().is_capture())?;
    Some(deed(step, "drivesKing").with("square", flight.to()).square(flight.to()))
}

fn strikes(step: Step) -> Option<Evidence> {
    let board = step.board_after();
    let pawns = board.attacks_from(step.to()) & board.by_piece((!step.side()).pawn());
    let pawn = men(board, pawns).next().filter(|_| step.mover().is_pawn())?;
    Some(deed(step, "strikes").aiming(step.to(), "target", pawn))
}

fn takes_centre(step: Step) -> Option<Evidence> {
    let is_central =
        step.mover().is_pawn() && Bitboard::CENTER.contains(step.to()) && !step.is_taken();
    is_central.then(|| deed(step, "centre").square(step.to()))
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
    // A queen is saved by a block, which is no guard.
    let stayed = stayed & !after.queens();
    let man = men(after, stayed).filter(|it| is_saved(it.square)).max_by_key(|it| it.value())?;
    (!step.after().is_check()).then(|| deed(step, "guards").aiming(step.to(), "piece", man))
}

fn castles(step: Step) -> Option<Evidence> {
    step.played().is_castle().then(|| deed(step, "castles"))
}
