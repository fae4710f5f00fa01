//! The factor that brings the built-in engine's verdicts closest to the reference's.

use anyhow::Result;
use kibitzer::board::Score;
use kibitzer::config::{Plan, Thresholds};
use kibitzer::review::{Reviewer, Survey};
use shakmaty::Color;

use crate::corpus::{Sample, in_parallel};
use crate::reference;

const NODES: u64 = 30_000;

/// Least squares on what each move loses. Fitting the evaluations themselves would give a larger
/// factor, and with it more of the engine's noise in the verdicts.
pub fn run(sample: &Sample) -> Result<()> {
    let (stockfish, mut config) = (Reviewer::new(sample.config()?)?, sample.config()?);
    (config.engine.path, config.engine.builtin_score_scale) = (Some("builtin".into()), 1.0);
    let builtin = Reviewer::new(config)?;
    let mut any_loss: Thresholds = builtin.config.thresholds.clone();
    any_loss.inaccuracy = 0.0;
    let moves = in_parallel(&sample.load()?, |game| {
        let survey = Survey::of(game, &builtin.desk(), &Plan::uniform(NODES), &any_loss)?;
        let scores = |(ply, truth): (usize, f64)| {
            let own = |index| survey.eval(index).seen_by(Color::from_white(ply % 2 == 0));
            (survey.judgment(ply, &any_loss).map(|_| (own(ply), own(ply + 1))), truth)
        };
        Ok(reference::losses(game, &stockfish.desk())?
            .into_iter()
            .enumerate()
            .map(scores)
            .collect::<Vec<_>>())
    })?
    .concat();
    for scale in (10..=22).map(|twentieths| f64::from(twentieths) / 20.0) {
        let chance = |score| match score {
            Score::Centipawns(cp) => Score::Centipawns((f64::from(cp) * scale) as i32).win_chance(),
            mate => mate.win_chance(),
        };
        let losses = || {
            moves.iter().map(|&(scores, truth)| {
                (scores.map_or(0.0, |(before, after)| chance(before) - chance(after)), truth)
            })
        };
        let error = (losses().map(|(loss, truth)| (loss - truth).powi(2)).sum::<f64>()
            / moves.len() as f64)
            .sqrt();
        let false_alarms = losses().filter(|&(loss, truth)| loss >= 10.0 && truth < 5.0).count();
        let missed = losses().filter(|&(loss, truth)| loss < 10.0 && truth >= 15.0).count();
        println!(
            "scale {scale:.2}: off by {error:.2} points; {missed} blunders missed, {false_alarms} false alarms"
        );
    }
    Ok(())
}
