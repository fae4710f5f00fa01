//! Reasons that are no tactic, each a pure function from two lines to what changes in one of them.
//!
//! A feature says what one side achieves in the first moves of a line. It is the reason for a
//! mistake only if it passes the [`GATES`]; `reason::cause` runs them.

mod course;
mod deed;
mod ending;
mod king;
mod opening;
mod pawns;
mod pieces;
mod rule;

pub(crate) use course::{Course, Shift, Threat};
pub(crate) use deed::plain_deed;
pub(crate) use ending::motif_in;

use crate::motif::{Gates, Inquiry, Motif, Outcome, Reason};

/// It is gone again when the line has come to rest.
pub(crate) const FADES: Reason = Reason::Other("fades");
/// The engine's play makes nothing of it.
pub(crate) const UNUSED: Reason = Reason::Other("unused");
/// It comes only after a move that leaves the other side a free choice.
pub(crate) const UNFORCED: Reason = Reason::Other("unforced");
/// It comes about in the other line as well.
pub(crate) const IN_BOTH_LINES: Reason = Reason::Other("inBothLines");
/// With the move undone, or the other side's second-best move, the score stays as it is.
pub(crate) const NOT_THE_CAUSE: Reason = Reason::Other("notTheCause");
/// It is worth too little for the change of score.
pub(crate) const TOO_SLIGHT: Reason = Reason::Other("tooSlight");
/// It is no help at the player's level.
pub(crate) const TOO_FINE: Reason = Reason::Other("tooFine");

/// The phrase of a move that simply takes something.
pub(crate) const TAKES: &str = "takes";

const GATES: &[Reason] =
    &[FADES, UNUSED, UNFORCED, IN_BOTH_LINES, NOT_THE_CAUSE, TOO_SLIGHT, TOO_FINE];

/// One kind of reason that is no tactic.
#[derive(Clone, Copy, Debug)]
pub struct Feature {
    name: &'static str,
    shifts: fn(&Course) -> Vec<Shift>,
}

/// Where two weigh the same, the earlier one is told.
pub const FEATURES: [Feature; 6] = [
    rule::FEATURE,
    ending::FEATURE,
    king::FEATURE,
    pawns::FEATURE,
    pieces::FEATURE,
    opening::FEATURE,
];

impl Feature {
    pub(crate) fn shifts(&self, course: &Course) -> Vec<Shift> {
        (self.shifts)(course)
    }
}

/// Like a motif, a feature can be asked of a single line. Only the gates that need no second line
/// then run.
impl Motif for Feature {
    fn name(&self) -> &'static str {
        self.name
    }

    fn reasons(&self) -> &'static [Reason] {
        GATES
    }

    fn candidates(&self, inquiry: &Inquiry) -> Vec<Outcome> {
        let line = inquiry.line;
        let judged = |shift: Shift| {
            let step = line.step(shift.evidence.ply)?;
            let walk = Gates::walk(|gates| shift.holds(gates).map(|()| step));
            Some(shift.evidence.walked(walk))
        };
        let mut shifts = self.shifts(&Course::of(line, line.us()));
        shifts.sort_by_key(|shift| -shift.weight);
        shifts.into_iter().filter_map(judged).collect()
    }
}
