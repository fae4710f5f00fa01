//! Judging a move as Lichess does.

use serde::Serialize;

use crate::board::{Score, WinChance};
use crate::config::Thresholds;

/// How bad a move is, the mildest first. The limits are the config's [`Thresholds`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Judgment {
    /// `?!`: by default, a loss of 5 points of win% or more.
    Inaccuracy,
    /// `?`: by default, 10 points or more.
    Mistake,
    /// `??`: by default, 15 points or more.
    Blunder,
}

impl Judgment {
    /// The mildest first.
    pub const ALL: [Judgment; 3] = [Judgment::Inaccuracy, Judgment::Mistake, Judgment::Blunder];

    /// The mark for giving away so much win%.
    pub(crate) fn of_loss(loss: WinChance, thresholds: &Thresholds) -> Option<Judgment> {
        let levels = [thresholds.inaccuracy, thresholds.mistake, thresholds.blunder];
        Judgment::ALL.into_iter().zip(levels).rfind(|&(_, level)| loss >= level).map(|it| it.0)
    }

    /// In lower case, as in case files and JSON.
    pub fn name(self) -> &'static str {
        match self {
            Judgment::Inaccuracy => "inaccuracy",
            Judgment::Mistake => "mistake",
            Judgment::Blunder => "blunder",
        }
    }
}

/// Judges a move by the mover's score before and after it.
pub fn judge(before: Score, after: Score, thresholds: &Thresholds) -> Option<Judgment> {
    let by_margin = |centipawns: i32| match centipawns {
        1000.. => Judgment::Inaccuracy,
        701.. => Judgment::Mistake,
        _ => Judgment::Blunder,
    };
    match (before, after) {
        (Score::Mated(_), _) | (_, Score::Mates(_)) => None,
        (Score::Mates(_), _) => Some(by_margin(after.centipawns())),
        (_, Score::Mated(_)) => Some(by_margin(-before.centipawns())),
        _ => Judgment::of_loss(before.win_chance() - after.win_chance(), thresholds),
    }
}
