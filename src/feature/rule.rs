//! A rule draws the game for the side that stood worse: repetition, fifty moves, stalemate, or
//! too little material.

use shakmaty::Position;

use super::{Course, Feature, Shift, Term};
use crate::board::{DrawRule, Pawns, Score, Step, after, replies};

pub(super) const FEATURE: Feature = Feature { name: "rule", shifts };

/// An engine scores a forced draw within so many centipawns of zero.
const DRAWN: i32 = 15;
/// So many moves may prepare a perpetual check.
const LONGEST_PRELUDE: usize = 2;

fn shifts(course: &Course) -> Vec<Shift> {
    Vec::from_iter(
        draws(course).or_else(|| keeps_checking(course)).or_else(|| settles_for_checks(course)),
    )
}

fn draws(course: &Course) -> Option<Shift> {
    let (ply, rule) = course.draw?;
    let last = course.line.step(ply)?;
    let own = course.mistake().filter(|_| last.is_first());
    let phrase = match (rule, own.is_some()) {
        (DrawRule::Repetition, false) => "repetition",
        (DrawRule::Repetition, true) => "ownRepetition",
        (DrawRule::FiftyMoves, false) => "fiftyMoves",
        (DrawRule::FiftyMoves, true) => "ownFiftyMoves",
        (DrawRule::Stalemate, _) => "stalemate",
        (DrawRule::NoMaterial, false) => "noMaterial",
        (DrawRule::NoMaterial, true) => "ownNoMaterial",
    };
    let is_wanted = course
        .scores
        .is_none_or(|(here, there)| here.centipawns().abs() <= DRAWN && there < Score::DRAW);
    let shift = Shift::at(own.or(course.gains().next())?, "draw", Term::Rule).phrased(phrase);
    Some(shift.showing(|it| it.told_to(last)).used_if(is_wanted))
}

/// The checks go on for longer than a small search shows, and the score says that they draw.
fn keeps_checking(course: &Course) -> Option<Shift> {
    let (first, (here, there)) = course.gains().next().zip(course.scores)?;
    let is_check = |it: &Step| it.checks() && !it.is_taken();
    let mut own = std::iter::once(first).chain(first.later()).take(LONGEST_PRELUDE + 1);
    let check = own.find(|it| {
        let count = it.later().take_while(is_check).count();
        // An engine's line ends where it repeats.
        is_check(it) && (count >= 2 || (count == 1 && it.later().count() == 1))
    })?;
    let is_drawn = here.centipawns().abs() <= DRAWN && there.centipawns() <= -4 * DRAWN;
    let mut captures = replies::captures_of_mover(check).into_iter();
    let is_immune = captures.any(|it| after(check.after(), it).is_stalemate());
    let shift = Shift::at(first, "draw", Term::Rule);
    let shift = if is_immune { shift.phrased("immune") } else { shift.phrased("perpetual") };
    Some(shift.showing(|it| it.told_to(check).with("piece", check.landed())).used_if(is_drawn))
}

/// The mistake gives up material for checks that only draw.
fn settles_for_checks(course: &Course) -> Option<Shift> {
    let (step, (here, there)) = course.mistake().zip(course.scores)?;
    let checks = step.later().take(4).take_while(|it| it.checks() && !it.is_taken()).count();
    let is_drawn = here == Score::DRAW && there < Score::DRAW;
    let shift = Shift::at(step, "draw", Term::Rule).phrased("ownPerpetual");
    (checks >= 2 && step.exchange_value() < Pawns::ZERO).then(|| shift.used_if(is_drawn))
}
