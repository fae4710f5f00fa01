//! A pawn becomes a rook, bishop or knight because a queen would not do.

use shakmaty::{Move, Position, Role};

use super::{Evidence, Inquiry, Lesson, Oracle, Outcome, Profile, Rank, Reason, Rule};
use crate::board::{Line, Pawns, Step, WinChance, after, mating};

const PROFILE: Profile = Profile::of(Rank::Goal).superseding(&["promotion"]);

pub(super) const RULE: Rule = Rule::profiled("underPromotion", PROFILE, candidates)
    .gates(&[Reason::QueenWouldDo])
    .told_if(is_the_point);

const CLEARLY_BETTER: WinChance = 10.0;
const MATE_HORIZON: u32 = 3;

/// Why no queen is taken.
enum Choice {
    /// With the phrase that says it.
    Shown(&'static str),
    Unchecked,
}

fn candidates(inquiry: &Inquiry) -> Vec<Outcome> {
    let is_minor = |step: &Step| step.promotes_to().is_some_and(|role| role != Role::Queen);
    let judge = |step: Step| {
        let evidence = Evidence::at(step).aiming(step.from(), "piece", step.landed());
        match why_no_queen(step, inquiry.oracle) {
            Some(Choice::Unchecked) => {
                evidence.having_passed(&[]).phrased("unchecked").paid_by(step).found()
            }
            Some(Choice::Shown(phrase)) => evidence.phrased(phrase).paid_by(step).found(),
            None => evidence.teaching_if(Lesson::WhatItIsNot, true).rejected(Reason::QueenWouldDo),
        }
    };
    inquiry.line.ours().filter(is_minor).map(judge).collect()
}

/// The phrase that says what is wrong with a queen; `None` if nothing is.
fn why_no_queen(step: Step, oracle: Option<&dyn Oracle>) -> Option<Choice> {
    let capture = step.played().capture();
    let queening = Move::Normal {
        role: Role::Pawn,
        from: step.from(),
        capture,
        to: step.to(),
        promotion: Some(Role::Queen),
    };
    let with_queen = after(step.before(), queening);
    if with_queen.is_checkmate() {
        return None;
    }
    if step.mates() {
        return Some(Choice::Shown("onlyMate"));
    }
    if with_queen.is_stalemate() && !step.after().is_stalemate() {
        return Some(Choice::Shown("stalemate"));
    }
    if step.checks() && !with_queen.is_check() && wins_piece_or_mates(step) {
        return Some(Choice::Shown("check"));
    }
    if mating::forces_mate(&with_queen, MATE_HORIZON)
        && !mating::forces_mate(step.after(), MATE_HORIZON)
    {
        return Some(Choice::Shown("mated"));
    }
    let lead = oracle.and_then(|oracle| {
        let chance =
            |candidate| oracle.score_of(step.before(), candidate).map(|score| score.win_chance());
        Some(chance(step.played())? - chance(queening)?)
    });
    // Deeper in a line that no engine can be asked about, the choice is taken as deliberate.
    match lead {
        Some(lead) => (lead >= CLEARLY_BETTER).then_some(Choice::Shown("text")),
        None => (!step.is_first()).then_some(Choice::Unchecked),
    }
}

/// A comment claims no underpromotion that nothing has checked.
fn is_the_point(found: &Evidence, _: &Line) -> Result<(), Reason> {
    Reason::Unchecked.unless(found.passed.as_ref().is_none_or(|gates| !gates.is_empty()))
}

fn wins_piece_or_mates(step: Step) -> bool {
    let takes_piece = step.later().any(Step::takes_piece);
    step.line().mates()
        || (takes_piece && step.gain_onward() - Pawns::of_move(step.played()) >= Pawns(2))
}
