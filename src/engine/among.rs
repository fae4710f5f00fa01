//! A search among some of the moves, for an engine that ignores `searchmoves`.

use shakmaty::Move;

use super::{Analysis, EngineError, Nodes, Search};

/// Half of the budget goes to a short search after each move, and half to the best of them.
pub(super) fn one_by_one(
    search: &Search,
    mut ask: impl FnMut(&Search) -> Result<Analysis, EngineError>,
) -> Result<Analysis, EngineError> {
    let mut spent: Nodes = 0;
    let mut try_move = |candidate: Move, nodes: Nodes| {
        let next = search.after(candidate).at(nodes.max(1));
        let analysis = next
            .score_by_the_rules()
            .map_or_else(|| ask(&next), |it| Ok(Analysis::by_the_rules(it)))?;
        spent = spent.saturating_add(analysis.nodes);
        Ok(analysis.reached_by(candidate, spent))
    };
    let each = search.nodes / 2 / search.among.len().max(1) as Nodes;
    let analyses =
        search.among.iter().map(|&it| try_move(it, each)).collect::<Result<Vec<_>, _>>()?;
    let best = analyses.iter().max_by_key(|analysis| analysis.score).and_then(Analysis::best);
    try_move(best.ok_or(EngineError::Stopped)?, search.nodes / 2)
}
