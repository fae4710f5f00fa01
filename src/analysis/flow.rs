//! Making the scores of a game agree: what a later search finds is carried back to earlier positions.

use shakmaty::Move;

use super::Record;
use crate::board::{Score, WinChance};
use crate::engine::Analysis;

/// Neighbouring searches differ by up to so many points of win% from noise alone.
pub(super) const NOISE: WinChance = 4.0;

/// What has been searched in one position of a game.
#[derive(Clone, Debug)]
pub(super) struct Searched {
    pub analysis: Analysis,
    /// The game's move. `None` at the end, for a null move, and where the game went on past a draw that could
    /// be claimed: no score is carried back through those.
    pub played: Option<Move>,
    /// The best of the other moves, where the engine chose the game's and that then failed.
    pub rival: Rival,
    /// The moves that have failed a test, each as its test found it. No smaller search may bring one back.
    pub refuted: Record,
}

#[derive(Clone, Debug)]
pub(super) enum Rival {
    Unasked,
    /// There is no other move, or none that could matter.
    Absent,
    /// The engine would not leave the game's move out.
    Unknown,
    Best(Analysis),
}

/// In points of win%: how much better the mover stands by the next search than by this one.
pub(super) fn surprise(analysis: &Analysis, next: &Analysis) -> WinChance {
    next.score.one_ply_earlier().win_chance() - analysis.score.win_chance()
}

/// The engine chose the move, and the next search finds it worse than was thought.
pub(super) fn has_failed(analysis: &Analysis, played: Move, next: &Analysis) -> bool {
    analysis.prefers(played) && surprise(analysis, next) < -NOISE
}

/// Each position's analysis, corrected by its neighbours. Mates are carried forward. Then, from the end back,
/// a position takes the next one's score where the game's move turns out better than the engine thought.
/// Where the engine's own move fails, it takes the better of that score and the rival's.
pub(super) fn flowed(searched: &[Searched]) -> Vec<Analysis> {
    let mut analyses: Vec<_> = searched.iter().map(|it| it.analysis.clone()).collect();
    let moves = || searched.iter().enumerate().filter_map(|(ply, it)| Some((ply, it.played?)));
    for (ply, played) in moves() {
        if let Some(mate) = rest_of_mate(&analyses[ply], played, &analyses[ply + 1]) {
            analyses[ply + 1] = mate;
        }
    }
    for (ply, played) in moves().rev() {
        let (analysis, next) = (&analyses[ply], &analyses[ply + 1]);
        let reached = next.reached_by(played, analysis.nodes);
        analyses[ply] = match &searched[ply].rival {
            _ if surprise(analysis, next) > NOISE => reached,
            _ if !has_failed(analysis, played, next) => continue,
            Rival::Unasked | Rival::Unknown => continue,
            // A deeper search of all the moves has found none better than its own choice.
            Rival::Best(rival)
                if rival.score > analysis.score
                    && rival.nodes < analysis.nodes
                    && !rival.score.mates() =>
            {
                Analysis { score: analysis.score, ..rival.clone() }
            }
            Rival::Best(rival) if rival.score > reached.score => rival.clone(),
            _ => reached,
        };
    }
    analyses
}

/// A mate is a proof, so it holds one move on although the search there has missed it.
fn rest_of_mate(analysis: &Analysis, played: Move, next: &Analysis) -> Option<Analysis> {
    let score = match analysis.score {
        Score::Mates(moves) if !next.score.is_mated() => Score::Mated(moves.checked_sub(1)?),
        Score::Mated(moves) if !next.score.mates() => Score::Mates(moves),
        _ => return None,
    };
    let (_, rest) = analysis.line.split_first().filter(|(first, _)| **first == played)?;
    let choice = Some(*rest.first().filter(|_| !next.line.is_empty())?);
    Some(Analysis { score, line: rest.to_vec(), choice, nodes: next.nodes })
}
