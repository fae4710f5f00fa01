//! The positions of a game as the engine is told of them. A draw that nobody claims is one event, and the
//! game is then judged as the players went on with it.

use std::collections::BTreeSet;

use shakmaty::{Chess, Move};

use crate::board::{Line, after_null_move};
use crate::engine::Search;

/// One more position than there are moves.
pub(super) struct History {
    /// To be searched.
    pub positions: Vec<Search>,
    /// The same with all that the rules know, where a draw by rule may be told of.
    pub ruled: Vec<Search>,
    /// Where a draw could first be claimed, and the game went on.
    pub unclaimed: BTreeSet<usize>,
}

impl History {
    pub fn of(start: &Chess, moves: &[Option<Move>]) -> History {
        let mut real = vec![Search::new(start.clone())];
        for (index, played) in moves.iter().enumerate() {
            let before = &real[index];
            // An engine cannot be told of a null move, so the history starts again after one.
            let after_pass = || {
                Search::new(
                    after_null_move(before.position()).unwrap_or_else(|| before.position().clone()),
                )
            };
            real.push(played.map_or_else(after_pass, |played| before.after(played)));
        }
        let mut history =
            History { positions: real.clone(), ruled: real.clone(), unclaimed: BTreeSet::new() };
        let (end, indices) = (moves.len(), Vec::from_iter(0..real.len()));
        // No claim outlasts a capture or a pawn move.
        for stretch in indices.chunk_by(|&at, _| !moves[at].is_some_and(Move::is_zeroing)) {
            let Some(&first) = stretch.iter().find(|&&at| at < end && real[at].is_claimable())
            else {
                continue;
            };
            let last = stretch[stretch.len() - 1];
            // Where the game ends in the draw after all, its end is the event.
            let is_drawn = last == end && real[end].is_claimable();
            let waived = if is_drawn { stretch[0]..=end - 1 } else { first..=last };
            history.unclaimed.extend((!is_drawn).then_some(first));
            for at in waived {
                history.positions[at] = real[at].without_claims();
                if !is_drawn || at + 2 < end {
                    history.ruled[at] = history.positions[at].clone();
                }
            }
        }
        history
    }
}

/// The last of `moves`, as far back as a person minds them and not beyond a null move. `before` gives the position of each.
pub(crate) fn recent<'a>(moves: &[Option<Move>], before: impl Fn(usize) -> &'a Chess) -> Line {
    const PLIES: usize = 12;
    let start = moves.len() - moves.iter().rev().take(PLIES).take_while(|it| it.is_some()).count();
    Line::new(before(start).clone(), moves[start..].iter().flatten().copied())
}
