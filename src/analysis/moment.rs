//! One move of a game, with everything that was searched for it.

use shakmaty::Move;

use super::{Chances, Judgment, Tree};
use crate::board::{DrawRule, Known, Line, Pawns, Ply, Score};
use crate::config::Level;

/// The move of a line after which a rule draws the game.
type DrawnAt = (Ply, DrawRule);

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
    /// The move before ended an even trade, so there is nothing to take back.
    pub is_trade_over: bool,
    /// The score of the best other move, where the move is good enough to be compared.
    pub rival: Option<Score>,
    /// A tiny search does not find the move.
    pub is_hard: bool,
    pub played: Option<Tree>,
    pub missed: Option<Tree>,
    pub allowed: Option<Tree>,
    /// The result of best play before the move and after it, where that is known.
    pub known: (Option<Known>, Option<Known>),
    /// It is the one move of several that keeps that result.
    pub is_only_way: bool,
    /// Where a rule draws the game in the move's line, and in the better line.
    pub draws: (Option<DrawnAt>, Option<DrawnAt>),
    pub level: Level,
    pub chances: Option<Chances>,
    /// The engine's move, where `better` starts with one that is as good and more natural.
    pub displaced: Option<Move>,
}

impl Moment {
    /// What the move gives away, in centipawns.
    pub fn swing(&self) -> i32 {
        self.before.centipawns().saturating_sub(self.after.centipawns())
    }

    /// An inaccuracy in a game that is won or lost either way, where scores move by pawns from noise.
    pub fn is_beside_the_point(&self) -> bool {
        const LOPSIDED: Score = Score::Centipawns(350);
        self.judgment == Some(Judgment::Inaccuracy)
            && (self.after >= LOPSIDED || self.before <= -LOPSIDED)
    }

    /// The better line, by the deepest search of it.
    pub fn better_line(&self) -> &Line {
        self.missed.as_ref().map_or(&self.better, |tree| &tree.best.line)
    }
}
