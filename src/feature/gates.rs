//! The gates that a reason which is no tactic must pass.

use crate::motif::Reason;

/// It is gone again when the line has come to rest.
pub(crate) const FADES: Reason = Reason::Other("fades");
/// The engine's play makes nothing of it.
pub(crate) const UNUSED: Reason = Reason::Other("unused");
/// It comes only after a move that leaves the other side a free choice.
pub(crate) const UNFORCED: Reason = Reason::Other("unforced");
/// It comes about in the other line as well.
pub(crate) const IN_BOTH_LINES: Reason = Reason::Other("inBothLines");
/// With it undone, the score stays as it is.
pub(crate) const NOT_THE_CAUSE: Reason = Reason::Other("notTheCause");
/// It is worth too little for the change of score.
pub(crate) const TOO_SLIGHT: Reason = Reason::Other("tooSlight");
/// It is no help at the player's level.
pub(crate) const TOO_FINE: Reason = Reason::Other("tooFine");

pub(super) const GATES: &[Reason] =
    &[FADES, UNUSED, UNFORCED, IN_BOTH_LINES, NOT_THE_CAUSE, TOO_SLIGHT, TOO_FINE];
