//! The curve that turns one engine's centipawns into Stockfish 15.1's.

use crate::board::Score;

/// A curve that moves no score by more than this share is the searches' noise.
const SAME: f64 = 0.06;
/// In centipawns. The curve is fitted between these, and is a plain factor beyond them.
const FITTED: (f64, f64) = (60.0, 800.0);

/// Maps an engine's centipawns `x` to `factor * x^power`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Curve {
    factor: f64,
    power: f64,
    /// Centipawns that the engine credits to the side to move, and that are taken off first.
    tempo: i32,
}

impl Curve {
    /// Leaves every score as it is.
    pub const SAME: Curve = Curve::times(1.0);

    /// Multiplies centipawns of any size by one factor.
    pub const fn times(factor: f64) -> Curve {
        Curve { factor, power: 1.0, tempo: 0 }
    }

    /// For an engine that favours the side to move. By its scores every move would lose twice that.
    #[cfg(not(target_family = "wasm"))]
    pub(super) const fn less_tempo(self, tempo: i32) -> Curve {
        Curve { tempo, ..self }
    }

    fn ratio(self, size: f64) -> f64 {
        let theirs = |ours: f64| (ours / self.factor).powf(1.0 / self.power);
        self.factor * size.max(theirs(FITTED.0)).min(theirs(FITTED.1)).powf(self.power - 1.0)
    }

    /// The score on Stockfish 15.1's scale. A mate stays as it is.
    pub fn apply(self, score: Score) -> Score {
        let Score::Centipawns(cp) = score else { return score };
        // An exact zero is a draw, whoever is to move.
        let cp = if cp == 0 { 0 } else { cp.saturating_sub(self.tempo) };
        Score::Centipawns((f64::from(cp) * self.ratio(f64::from(cp).abs())).round() as i32)
    }

    /// Engines disagree about single positions far more than about how their scores are spread,
    /// so the sizes are paired by rank. The fit matches the mean and the spread of their logarithms.
    pub(super) fn fitted(pairs: &[(i32, i32)]) -> Curve {
        let ranked = |pick: fn(&(i32, i32)) -> i32| {
            let mut sizes: Vec<_> =
                pairs.iter().map(|it| f64::from(pick(it)).abs().max(1.0).ln()).collect();
            sizes.sort_by(f64::total_cmp);
            // The smallest are mostly noise, and the largest may be anything.
            sizes[sizes.len() / 8..sizes.len() - sizes.len() / 16].to_vec()
        };
        let (theirs, ours) = (ranked(|it| it.0), ranked(|it| it.1));
        let mean = |values: &[f64]| values.iter().sum::<f64>() / values.len() as f64;
        let spread = |values: &[f64]| {
            let middle = mean(values);
            values.iter().map(|it| (it - middle).powi(2)).sum::<f64>().sqrt()
        };
        let power = (spread(&ours) / spread(&theirs).max(f64::EPSILON)).clamp(0.5, 2.0);
        let curve = Curve { factor: (mean(&ours) - power * mean(&theirs)).exp(), power, tempo: 0 };
        let is_same = [FITTED.0, FITTED.1].iter().all(|&it| (curve.ratio(it) - 1.0).abs() <= SAME);
        if is_same { Curve::SAME } else { curve }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tempo_is_taken_from_the_side_to_move_but_not_from_a_draw() {
        let curve = Curve::times(0.5).less_tempo(8);
        let scores = [108, -92, 0].map(|cp| curve.apply(Score::Centipawns(cp)).centipawns());
        assert_eq!(scores, [50, -50, 0]);
    }
}
