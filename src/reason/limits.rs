//! Every threshold of a proof, each with its reason. Scores are in centipawns, lengths in half-moves.

use crate::analysis::Moment;
use crate::board::{Pawns, Score};

/// What an engine gives for each pawn of material that is won.
pub const A_PAWN: i32 = 120;
/// The least that it gives, where the loser has some play for it. Below that the material is not lost.
pub const A_PAWN_AT_LEAST: i32 = 35;
/// Beyond this lead, scores say nothing more.
const LARGEST_LEAD: i32 = 1000;
/// A larger swing says only that the game is gone, and a piece is enough for that.
const LARGEST_SWING: i32 = 600;
/// A smaller swing is as likely to be the search's noise as to have a cause.
pub const LEAST_SWING: i32 = 62;
/// A square, a file or a trade seldom costs more than this, and matters little beside a larger lead.
pub const MOST_FOR_LASTING: i32 = 300;
/// A fine point matters only in a game that is this close to level, and in no larger swing.
pub const MOST_FOR_FINE: i32 = 230;
/// A side that is so far ahead wins with any sensible move.
pub const WON: i32 = 400;

/// In moves. A mate this short comes before everything.
pub const SHORT_MATE: u32 = 2;
/// In moves. A player can follow a mate or a mating threat of this length.
pub const CLEAR_MATE: u32 = 5;
/// Winning this much is a reason beside any longer mate.
pub const A_PIECE: Pawns = Pawns(3);

/// Engines agree on lines of this length far more often than on longer ones.
pub const SURE_LENGTH: usize = 5;
/// A win by checks, captures and threats is trusted this far.
pub const FORCED_LENGTH: usize = 9;
/// Beyond this a line is too unsure, and a reader too tired, for any claim about material.
pub const LONGEST_WIN: usize = 13;
/// A perpetual check has repeated by then.
pub const DRAWING_LENGTH: usize = 12;
/// In the winner's moves. What is still there by then has been won for good.
pub const LASTING: usize = 3;
/// So many moves that do the same thing are forbidden in turn, to undo it.
pub const MOST_BARRED: usize = 3;
/// A line that needs more corrections than this is left as it then stands.
pub const MOST_AMENDMENTS: usize = 2;
/// A tactic that was on the board so long ago is still fresh in the reader's mind.
pub const MEMORY: usize = 6;

/// How much better `high` is than `low`: the one scale of all swings and payoffs.
pub fn gap(high: Score, low: Score) -> i32 {
    let [high, low] = [high, low].map(|it| it.centipawns().clamp(-LARGEST_LEAD, LARGEST_LEAD));
    (high - low).clamp(0, LARGEST_SWING)
}

/// What a faulted move gives away, on that scale.
pub fn swing(moment: &Moment) -> i32 {
    gap(moment.before, moment.after)
}

/// A defence that scores within this of the best is as good, for all that a small search can tell. One that
/// saves a pawn at a higher price only shows what the pawn is given to avoid.
pub fn as_good(at_stake: Pawns) -> i32 {
    if at_stake > Pawns(1) { 50 } else { 25 }
}

/// A reason must account for most of the swing.
pub fn is_enough(size: i32, swing: i32) -> bool {
    2 * size >= swing
}

/// A payoff is worth a word beside another if it accounts for a third of the swing.
pub fn is_large(size: i32, swing: i32) -> bool {
    3 * size >= swing
}
