//! One move of a game, with everything that was searched for it.

use super::{Branch, Judgment, Tree};
use crate::board::{Line, Pawns, Score};

/// All that a comment is decided from. Scores are the mover's.
#[derive(Clone, Debug)]
pub struct Moment {
    /// The move, and the engine's line after it.
    pub line: Line,
    /// The engine's line instead.
    pub better: Line,
    pub before: Score,
    pub after: Score,
    pub judgment: Option<Judgment>,
    /// Of the other side's last move.
    pub previous_judgment: Option<Judgment>,
    /// The position after the move has a name.
    pub is_book: bool,
    /// The game ends with the move, in a draw.
    pub ends_in_draw: bool,
    /// One side has been far ahead, in score and in material, for several moves.
    pub is_long_decided: bool,
    /// What the last few moves have cost the mover.
    pub invested: Pawns,
    /// The score of the best other move, where the move is good enough to be compared.
    pub rival: Option<Score>,
    /// A tiny search does not find the move.
    pub is_hard: bool,
    pub played: Option<Tree>,
    pub missed: Option<Tree>,
    pub allowed: Option<Tree>,
    /// The move of `allowed`, searched as if the mover had passed.
    pub had_they_passed: Option<Branch>,
}
