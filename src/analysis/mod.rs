//! Spending the engine's budget: the scores of a game, and the tree of a move.
//!
//! Nothing here knows what will be said. It searches what the board suggests, and `reason` decides.

mod flow;
mod grow;
mod history;
mod judge;
mod moment;
mod moments;
mod onlooker;
mod record;
mod samples;
mod searcher;
mod survey;
mod tree;
mod trial;

pub(crate) use grow::{Grower, Seed, is_worse};
pub(crate) use history::recent;
pub use judge::{Judgment, judge};
pub(crate) use moment::Moment;
pub(crate) use moments::Moments;
pub use onlooker::Chances;
pub(crate) use onlooker::{Onlooker, Outlook};
pub(crate) use record::Record;
pub use searcher::Searcher;
pub(crate) use searcher::Witness;
pub(crate) use survey::SharedPositions;
pub use survey::Survey;
pub use tree::Question;
pub(crate) use tree::{Branch, Tree};
pub(crate) use trial::Trial;
