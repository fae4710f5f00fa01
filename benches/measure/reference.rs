//! The reference: a million nodes in every position, backwards in chunks of five, as Lichess does.

use anyhow::Result;
use kibitzer::board::{Score, WinChance};
use kibitzer::engine::Search;
use kibitzer::pgn::Game;
use kibitzer::review::Searcher;
use serde::{Deserialize, Serialize};
use shakmaty::{CastlingMode, Position};

use crate::corpus;

pub const NODES: u64 = 1_000_000;

/// `None` where the game is over.
type Stored = Vec<Option<Look>>;

#[derive(Serialize, Deserialize)]
struct Look {
    score: StoredScore,
    best: String,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum StoredScore {
    Cp(i32),
    Mate(i32),
}

pub fn positions(game: &Game) -> Vec<Search> {
    let mut positions = vec![Search::new(game.start.clone())];
    for played in game.main.nodes.iter().map_while(|node| node.played) {
        positions.push(positions[positions.len() - 1].after(played));
    }
    positions
}

fn build(positions: &[Search], searcher: &Searcher) -> Result<Stored> {
    let backwards: Vec<_> = positions.iter().rev().map(|search| search.at(NODES)).collect();
    let analyses = searcher.run(backwards.chunks(5).map(<[_]>::to_vec).collect())?;
    let analysis = |analysis: &kibitzer::engine::Analysis| {
        let score = serde_json::to_value(analysis.score).and_then(serde_json::from_value).ok()?;
        Some(Look { score, best: analysis.best()?.to_uci(CastlingMode::Standard).to_string() })
    };
    Ok(analyses.iter().rev().map(analysis).collect())
}

/// Built the first time that it is needed.
fn stored(game: &Game, positions: &[Search], searcher: &Searcher) -> Result<Stored> {
    let path = corpus::store("reference")?.join(corpus::id(game) + ".json");
    if !path.exists() {
        std::fs::write(&path, serde_json::to_vec(&build(positions, searcher)?)?)?;
    }
    Ok(serde_json::from_slice(&std::fs::read(&path)?)?)
}

/// White's score in each position.
fn evals(analyses: &Stored, positions: &[Search]) -> Vec<Score> {
    let eval = |(analysis, search): (&Option<Look>, &Search)| {
        let score = match analysis.as_ref().map(|analysis| analysis.score) {
            Some(StoredScore::Cp(cp)) => Score::Centipawns(cp),
            Some(StoredScore::Mate(moves)) if moves > 0 => Score::Mates(moves.unsigned_abs()),
            Some(StoredScore::Mate(moves)) => Score::Mated(moves.unsigned_abs()),
            None => search.score_by_the_rules().unwrap_or(Score::DRAW),
        };
        score.seen_by(search.position().turn())
    };
    analyses.iter().zip(positions).map(eval).collect()
}

/// The win% that each move loses; `None` where the game is no longer open.
pub fn losses(game: &Game, searcher: &Searcher) -> Result<Vec<Option<WinChance>>> {
    let positions = positions(game);
    let analyses = stored(game, &positions, searcher)?;
    let evals = evals(&analyses, &positions);
    let loss = |(ply, node): (usize, &kibitzer::pgn::Node)| {
        let played = node.played.map(|played| played.to_uci(CastlingMode::Standard).to_string());
        let is_best = analyses[ply].as_ref().map(|analysis| &analysis.best) == played.as_ref();
        let [before, after] =
            [ply, ply + 1].map(|index| evals[index].seen_by(positions[ply].position().turn()));
        let is_decided = before.min(after) >= Score::WON || before.max(after) <= -Score::WON;
        (!is_decided).then(|| if is_best { 0.0 } else { before.win_chance() - after.win_chance() })
    };
    Ok(game.main.nodes.iter().enumerate().map(loss).collect())
}
