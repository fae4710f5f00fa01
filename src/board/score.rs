//! Evaluations, and the winning chances they stand for.

use std::cmp::Ordering;
use std::fmt;
use std::ops::Neg;

use serde::ser::{Serialize, SerializeMap, Serializer};
use shakmaty::Color;

/// Points of win%, from 0 to 100, or a difference of two such.
pub type WinChance = f64;

/// An evaluation from one side's point of view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Score {
    /// In hundredths of a pawn; above zero when this side is better.
    Centipawns(i32),
    /// This side mates in so many moves; 0 when it has mated.
    Mates(u32),
    /// This side is mated in so many moves; 0 when it is mated.
    Mated(u32),
}

impl Score {
    /// Dead level, which is 50 in win%.
    pub const DRAW: Score = Score::Centipawns(0);

    /// So far ahead, the game is over unless something large and short happens.
    pub const WON: Score = Score::Centipawns(650);

    /// Lichess's logistic curve.
    pub fn win_chance(self) -> WinChance {
        match self {
            Score::Centipawns(cp) => 100.0 / (1.0 + (-0.003_682_08 * f64::from(cp)).exp()),
            Score::Mates(_) => 100.0,
            Score::Mated(_) => 0.0,
        }
    }

    /// Centipawns, with mates beyond any material and shorter mates beyond longer ones.
    pub fn centipawns(self) -> i32 {
        let mate = |moves: u32| 1_000_000 - moves.min(100_000) as i32;
        match self {
            Score::Centipawns(cp) => cp,
            Score::Mates(moves) => mate(moves),
            Score::Mated(moves) => -mate(moves),
        }
    }

    /// This side has a forced mate, of any length.
    pub fn mates(self) -> bool {
        matches!(self, Score::Mates(_))
    }

    /// The other side has a forced mate, of any length.
    pub fn is_mated(self) -> bool {
        matches!(self, Score::Mated(_))
    }

    /// Turns `side`'s view into White's, and White's into `side`'s.
    pub fn seen_by(self, side: Color) -> Score {
        side.fold_wb(self, -self)
    }

    /// The score of the move that led to a position which the side to move there scores `self`.
    pub fn one_ply_earlier(self) -> Score {
        match self {
            Score::Mated(moves) => Score::Mates(moves.saturating_add(1)),
            other => -other,
        }
    }

    /// The reverse of [`Score::one_ply_earlier`].
    pub(crate) fn one_ply_later(self) -> Score {
        match self {
            Score::Mates(moves) => Score::Mated(moves.saturating_sub(1)),
            other => -other,
        }
    }
}

impl Neg for Score {
    type Output = Score;
    fn neg(self) -> Score {
        match self {
            Score::Centipawns(cp) => Score::Centipawns(cp.saturating_neg()),
            Score::Mates(moves) => Score::Mated(moves),
            Score::Mated(moves) => Score::Mates(moves),
        }
    }
}

impl Ord for Score {
    fn cmp(&self, other: &Score) -> Ordering {
        self.centipawns().cmp(&other.centipawns())
    }
}

impl PartialOrd for Score {
    fn partial_cmp(&self, other: &Score) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// As in `[%eval]`: `0.17`, `#-3`.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Score::Centipawns(cp) => write!(f, "{:.2}", f64::from(cp) / 100.0),
            Score::Mates(moves) => write!(f, "#{moves}"),
            Score::Mated(moves) => write!(f, "#{}", -i64::from(moves)),
        }
    }
}

/// `{"cp": n}` or `{"mate": n}`.
impl Serialize for Score {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(1))?;
        match *self {
            Score::Centipawns(cp) => map.serialize_entry("cp", &cp)?,
            Score::Mates(moves) => map.serialize_entry("mate", &moves)?,
            Score::Mated(moves) => map.serialize_entry("mate", &-i64::from(moves))?,
        }
        map.end()
    }
}

/// How a side stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    /// Under 25 in win%.
    Losing,
    /// From 25 to under 42.
    Worse,
    /// From 42 to under 58.
    Level,
    /// From 58, about 0.9 of a pawn ahead, to under 75.
    Better,
    /// From 75, about three pawns ahead.
    Winning,
}

impl Standing {
    /// For the side whose score it is.
    pub fn of(score: Score) -> Standing {
        const STEPS: [(WinChance, Standing); 4] = [
            (75.0, Standing::Winning),
            (58.0, Standing::Better),
            (42.0, Standing::Level),
            (25.0, Standing::Worse),
        ];
        STEPS
            .into_iter()
            .find(|&(floor, _)| score.win_chance() >= floor)
            .map_or(Standing::Losing, |(_, standing)| standing)
    }
}

/// A figure to one decimal, as records and pages hold it.
pub(crate) fn rounded(figure: f64) -> f64 {
    (figure * 10.0).round() / 10.0
}
