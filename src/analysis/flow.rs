//! Making the scores of a game tell one story: what a later search finds holds earlier too.

use shakmaty::Move;

use crate::board::{Score, WinChance};
use crate::engine::Analysis;

/// Neighbouring searches differ by up to so many points of win% from noise alone.
pub(super) const NOISE: WinChance = 4.0;

/// What has been searched in one position of a game.
#[derive(Clone)]
pub(super) struct Searched {
    pub look: Analysis,
    /// `None` where nothing flows back through it.
    pub played: Option<Move>,
    /// The best of the other moves, where the engine chose the game's and that then failed.
    pub rival: Rival,
}

#[derive(Clone)]
pub(super) enum Rival {
    Unasked,
    /// There is no other move, or none that could matter.
    Absent,
    /// The engine would not leave the game's move out.
    Unknown,
    Best(Analysis),
}

/// In points of win%: how much better the mover stands by the next search than by this one.
pub(super) fn surprise(look: &Analysis, next: &Analysis) -> WinChance {
    next.score.one_ply_earlier().win_chance() - look.score.win_chance()
}

/// The engine chose the move, and the next search finds it worse than was thought.
pub(super) fn has_failed(look: &Analysis, played: Move, next: &Analysis) -> bool {
    look.prefers(played) && surprise(look, next) < -NOISE
}

/// Each position's view, with what the later ones know.
pub(super) fn flowed(searched: &[Searched]) -> Vec<Analysis> {
    let mut looks: Vec<_> = searched.iter().map(|it| it.look.clone()).collect();
    let moves = || searched.iter().enumerate().filter_map(|(ply, it)| Some((ply, it.played?)));
    for (ply, played) in moves() {
        if let Some(mate) = rest_of_mate(&looks[ply], played, &looks[ply + 1]) {
            looks[ply + 1] = mate;
        }
    }
    for (ply, played) in moves().rev() {
        let (look, next) = (&looks[ply], &looks[ply + 1]);
        let reached = next.reached_by(played, look.nodes);
        looks[ply] = match &searched[ply].rival {
            _ if surprise(look, next) > NOISE => reached,
            _ if !has_failed(look, played, next) => continue,
            Rival::Unasked | Rival::Unknown => continue,
            Rival::Best(rival) if rival.score > reached.score => rival.clone(),
            _ => reached,
        };
    }
    looks
}

/// A mate is a proof, so it holds one move on although the search there has missed it.
fn rest_of_mate(look: &Analysis, played: Move, next: &Analysis) -> Option<Analysis> {
    let score = match look.score {
        Score::Mates(moves) if !next.score.is_mated() => Score::Mated(moves.checked_sub(1)?),
        Score::Mated(moves) if !next.score.mates() => Score::Mates(moves),
        _ => return None,
    };
    let (_, rest) = look.line.split_first().filter(|(first, _)| **first == played)?;
    let choice = Some(*rest.first().filter(|_| !next.line.is_empty())?);
    Some(Analysis { score, line: rest.to_vec(), choice, nodes: next.nodes })
}
