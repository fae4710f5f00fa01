//! Deciding what is said of a move: pure functions from its trees to a reason, and why not the others.
//!
//! | step | file |
//! |---|---|
//! | what one line wins | `winnings` |
//! | what a tree wins against the best defence | `result` |
//! | what follows a small win | `sequel` |
//! | which findings could be the idea | `idea` |
//! | which of those are named | `naming` |
//! | result and idea together, as a [`Tactic`] | `claim` |
//! | which reason that is no tactic passes the test of cause | `cause` |
//! | which of them all a bad move is told | `fault` |
//! | what the better move does | `advice` |
//! | whether a good move is told, and its mark | `merit` |
//! | what an earlier comment has said already | `telling` |

mod advice;
mod cause;
mod claim;
mod decide;
mod decision;
mod fault;
mod idea;
mod kind;
mod look_alike;
mod merit;
mod naming;
mod remark;
mod result;
mod sequel;
mod stakes;
mod tactic;
mod telling;
mod why;
mod winnings;

pub use advice::Advice;
pub use cause::Cause;
pub(crate) use claim::Judge;
pub(crate) use decide::decide;
pub(crate) use decision::Decision;
pub use decision::Praise;
pub(crate) use fault::refute;
pub use kind::{Kind, Slip};
pub(crate) use look_alike::look_alikes;
pub use remark::Remark;
pub use sequel::Sequel;
pub(crate) use stakes::Stakes;
pub use tactic::{JudgedBranch, JudgedTree, Part, Tactic, Win};
pub(crate) use telling::tell_once;
pub use why::{Unsaid, Why};
pub(crate) use winnings::told_part;
