//! Accuracy, as Lichess computes it.

use shakmaty::Color;

use crate::board::{Score, WinChance};

/// Lichess counts no lead, and no mate, as more than ten pawns.
fn capped(score: Score) -> Score {
    Score::Centipawns(score.centipawns().clamp(-1000, 1000))
}

/// From 0 to 100, for a move that gave away `loss`.
pub fn move_accuracy(loss: WinChance) -> f64 {
    if loss <= 0.0 {
        return 100.0;
    }
    (103.1668 * (-0.043544 * loss).exp() - 3.1669 + 1.0).clamp(0.0, 100.0)
}

/// The mean of the harmonic mean of a side's moves and their mean weighted by how sharp the game was.
///
/// `evals` are White's, before the first move and after each. `counts` picks plies by index.
pub fn game_accuracy(
    evals: &[Score],
    first_mover: Color,
    side: Color,
    counts: impl Fn(usize) -> bool,
) -> Option<f64> {
    let chances: Vec<_> =
        evals.iter().map(|eval| capped(eval.seen_by(side)).win_chance()).collect();
    let plies = chances.len().checked_sub(1)?;
    let width = (plies / 10).clamp(2, 8).min(chances.len());
    let weighed = |ply: usize| {
        // The window ends after the move; the first moves share the first window.
        let start = (ply + 2).saturating_sub(width);
        (
            move_accuracy(chances[ply] - chances[ply + 1]),
            deviation(&chances[start..start + width]).clamp(0.5, 12.0),
        )
    };
    let own = (usize::from(side != first_mover)..plies).step_by(2).filter(|&ply| counts(ply));
    let moves: Vec<_> = own.map(weighed).collect();
    let weights: f64 = moves.iter().map(|(_, weight)| weight).sum();
    let weighted = moves.iter().map(|(accuracy, weight)| accuracy * weight).sum::<f64>() / weights;
    // A floor of 1 keeps a single move of accuracy 0 from making the harmonic mean 0.
    let harmonic =
        moves.len() as f64 / moves.iter().map(|(accuracy, _)| 1.0 / accuracy.max(1.0)).sum::<f64>();
    (!moves.is_empty()).then_some((weighted + harmonic) / 2.0)
}

fn deviation(values: &[f64]) -> f64 {
    let mean = values.iter().sum::<f64>() / values.len() as f64;
    (values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / values.len() as f64).sqrt()
}
