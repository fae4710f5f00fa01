//! Our first move takes a piece that was there for the taking, guarded or not.
//!
//! Quiet about pawns, about even trades, and about lines that mate.

use super::{Evidence, Gates, Inquiry, Lesson, Outcome, Rank, Reason, Rule};
use crate::board::{Line, Looseness, Pawns, Step};

pub(super) const RULE: Rule = Rule::new("hangingPiece", Rank::Capture, candidates)
    .gates(&[Reason::JustRecapture, Reason::GivenBack])
    .told_if(is_the_point);

const WORTH_TAKING: Pawns = Pawns(2);

fn candidates(inquiry: &Inquiry) -> Vec<Outcome> {
    inquiry.hanging().cloned().into_iter().collect()
}

pub(super) fn judge(line: &Line) -> Option<Outcome> {
    let step = line.first().filter(|_| !line.mates())?;
    let piece = step.captured().filter(|man| !man.is_pawn())?;
    let value = step.exchange_value();
    if value < WORTH_TAKING {
        return None;
    }
    let taken_back = step.answered().filter(|previous| previous.to() == piece.square);
    let owed = taken_back.map_or(Pawns::ZERO, Pawns::of_move);
    let walk = Gates::walk(|gates| {
        gates.pass(Reason::JustRecapture, value - owed >= WORTH_TAKING)?;
        gates.pass(Reason::GivenBack, line.gain() - owed >= WORTH_TAKING && !line.is_mated())?;
        Ok(step)
    });
    let phrase = if Looseness::of(step) == Some(Looseness::Hanging) { "text" } else { "guarded" };
    let evidence = Evidence::at(step).aiming(step.from(), "piece", piece).phrased(phrase);
    Some(evidence.teaching_if(Lesson::WhyItWasTried, walk.fails_at(Reason::GivenBack)).walked(walk))
}

fn is_the_point(_: &Evidence, line: &Line) -> Result<(), Reason> {
    let Some(capture) = line.first() else { return Ok(()) };
    // "Just hanging" would hide why the guard cannot take back.
    Reason::Guarded.unless(Looseness::of(capture) != Some(Looseness::GuardHeld))?;
    Reason::Outranked.unless(capture.promotes_to().is_none())?;
    let taken_on = capture.answered().filter(|theirs| theirs.is_capture()).map(|it| it.to());
    let takes_back_next =
        capture.follow_up().zip(taken_on).is_some_and(|(it, on)| it.captures_on(on));
    Reason::InBetween.unless(!takes_back_next || capture.takes_back())
}

impl Inquiry<'_> {
    pub(super) fn hanging(&self) -> Option<&Outcome> {
        self.hanging.get_or_init(|| judge(self.line)).as_ref()
    }

    /// `step` is the capture that `hangingPiece` finds.
    pub fn takes_hanging_piece(&self, step: Step) -> bool {
        step.is_first() && self.hanging().and_then(Outcome::as_found).is_some()
    }
}
