//! Deciding what is said of a move. A comment is a proof: it finds what the score stands on, and works back
//! from there to the move.
//!
//! | step | file |
//! |---|---|
//! | what one line wins | `ledger` |
//! | whether each move of that line is sound | `examine` |
//! | the payoff of a tree: mate, material or a draw, against each sound defence | `payoff` |
//! | what a move threatens | `threat` |
//! | a payoff that is not forced, measured by undoing it | `cause` |
//! | an attack or a pawn, undone on the board | `undo` |
//! | enough, and nearest | `proof` |
//! | the contrast with the better move | `contrast` |
//! | those steps in order, for a faulted move | `fault` |
//! | the links from the move to the payoff, and their names | `chain` |
//! | payoff and chain together, as a [`Tactic`] | `claim` |
//! | what the better move does | `advice` |
//! | whether a good move is told, and its mark | `merit` |
//! | what an earlier comment has said already | `telling` |
//! | every threshold, with its reason | `limits` |

mod advice;
mod cause;
mod chain;
mod claim;
mod contrast;
mod decision;
mod examine;
mod fault;
mod kind;
mod ledger;
mod limits;
mod look_alike;
mod merit;
mod payoff;
mod proof;
mod remark;
mod tactic;
mod telling;
#[cfg(test)]
mod tests;
mod threat;
mod undo;
mod why;

pub use advice::Advice;
pub use cause::Cause;
pub(crate) use claim::Judge;
pub use decision::Praise;
pub(crate) use decision::{Decision, decide};
pub(crate) use fault::refute;
pub use kind::{Kind, Slip};
pub(crate) use ledger::told_part;
pub(crate) use look_alike::look_alikes;
pub(crate) use payoff::Stakes;
pub(crate) use proof::{Candidate, Proof};
pub use remark::Remark;
pub use tactic::{JudgedBranch, JudgedTree, Part, Sequel, Tactic, Win};
pub(crate) use telling::tell_once;
pub use why::{Unsaid, Why};
