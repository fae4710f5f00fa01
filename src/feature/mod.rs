//! Reasons that are no tactic, each a pure function from two lines to what changes in one of them.
//!
//! A feature says what one side achieves in the first moves of a line. It is the reason for a
//! mistake only if the score comes back when it is undone, which `reason::cause` measures.

mod course;
mod deed;
mod ending;
mod gates;
mod kind;
mod king;
mod opening;
mod pawns;
mod pieces;
mod pressure;
mod registry;
mod rule;
mod shift;
mod threat;
mod trade;

pub(crate) use course::{Course, Threat};
pub(crate) use deed::{attack_by_mover, mating_deed, opening_of_lines, plain_deed, pressure_of};
pub(crate) use gates::{
    FADES, IN_BOTH_LINES, NOT_THE_CAUSE, TOO_FINE, TOO_SLIGHT, UNFORCED, UNUSED,
};
pub use kind::Feature;
pub(crate) use king::is_attacked_in;
pub use registry::FEATURES;
pub(crate) use shift::{Shift, Term, Undo};
