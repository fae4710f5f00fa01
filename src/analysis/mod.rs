//! Spending the engine's budget: the scores of a game, and the tree of a move.
//!
//! Nothing here knows what will be said. It searches what the board suggests, and `reason` decides.

mod desk;
mod flow;
mod grow;
mod judge;
mod moment;
mod opening;
mod study;
mod survey;
mod tree;
mod trial;

pub use desk::Desk;
pub(crate) use grow::{Grower, Seed, is_worse};
pub use judge::{Judgment, Standing, judge};
pub(crate) use moment::{Moment, Probes};
pub use opening::Opening;
pub(crate) use study::Study;
pub use survey::Survey;
pub use tree::Question;
pub(crate) use tree::{Branch, Tree};
pub(crate) use trial::Trial;
