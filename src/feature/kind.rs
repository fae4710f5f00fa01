//! One kind of reason that is no tactic, which can be asked of a line as a motif is.

use super::gates::GATES;
use super::{Course, Shift};
use crate::motif::{Gates, Inquiry, Motif, Outcome, Reason};

/// One kind of reason that is no tactic.
#[derive(Clone, Copy, Debug)]
pub struct Feature {
    pub(super) name: &'static str,
    pub(super) shifts: fn(&Course) -> Vec<Shift>,
}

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
        shifts.sort_by_key(|shift| shift.term);
        shifts.into_iter().filter_map(judged).collect()
    }
}
