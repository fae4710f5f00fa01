//! Whether the moves that a review recommends hold at a million nodes.

use anyhow::Result;
use kibitzer::board::{Score, notation};
use kibitzer::engine::Search;
use kibitzer::review::{GameReview, MoveReview, Reviewer};

use crate::corpus::{self, Sample, in_parallel, percent};

const NODES: u64 = 1_000_000;
/// In points of win%.
const LOSS: f64 = 5.0;

/// The mover's deep scores: with the best move, and with the recommended one.
fn scores(search: &Search, reviewed: &MoveReview, reviewer: &Reviewer) -> Result<[Score; 2]> {
    let searcher = reviewer.searcher();
    let deep = searcher.search(search.at(NODES))?;
    Ok(match reviewed.best.filter(|&it| !deep.prefers(it)) {
        Some(advice) => {
            [deep.score, searcher.search(search.after(advice).at(NODES))?.score.one_ply_earlier()]
        }
        None => [deep.score; 2],
    })
}

/// Each faulted move, with its place and its position.
fn faults(review: &GameReview) -> Vec<(String, Search, &MoveReview)> {
    let (mut search, mut faults) = (Search::new(review.game.start.clone()), Vec::new());
    for (ply, reviewed) in review.moves.iter().enumerate() {
        if reviewed.judgment.is_some() {
            let place = format!("{}#{}", corpus::id(&review.game), ply + 1);
            faults.push((place, search.clone(), reviewed));
        }
        let Some(played) = reviewed.played else { break };
        search = search.after(played);
    }
    faults
}

pub fn run(sample: &Sample) -> Result<()> {
    let reviewer = Reviewer::new(sample.config()?)?;
    let reviews = sample.reviews(&reviewer)?;
    let faults: Vec<_> = reviews.iter().flat_map(faults).collect();
    let scores = in_parallel(&faults, |(_, search, it)| scores(search, it, &reviewer))?;
    let (mut losing, mut mated) = (0, 0);
    for ((place, search, reviewed), [best, advised]) in faults.iter().zip(scores) {
        let loses = best.win_chance() - advised.win_chance() >= LOSS;
        let is_mated = advised.is_mated() && !best.is_mated();
        (losing, mated) = (losing + usize::from(loses), mated + usize::from(is_mated));
        if let Some(advice) = reviewed.best.filter(|_| loses || is_mated) {
            let (position, mark) = (search.position(), reviewed.mark().map_or("", |it| it.0));
            let (advice, thought) =
                (notation::san(position, advice), reviewed.eval_before.seen_by(reviewed.side()));
            println!(
                "{place} {}{mark}: {advice} was put at {thought}, and is {advised} beside {best} in {}",
                reviewed.san,
                notation::fen(position)
            );
        }
    }
    let moves: usize = reviews.iter().map(|it| it.moves.len()).sum();
    let nodes: u64 = reviews.iter().map(|it| it.nodes).sum();
    println!(
        "{} games, {} nodes a move. Of {} recommended moves, {losing} ({}) lose {LOSS} points, and {mated} allow a mate.",
        reviews.len(),
        nodes / moves.max(1) as u64,
        faults.len(),
        percent(losing, faults.len()),
    );
    Ok(())
}
