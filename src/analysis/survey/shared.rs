//! The positions that the lines of one game have in common, so that each is searched once.

use std::collections::{BTreeSet, HashMap};

use shakmaty::{Chess, Move, Position};

use super::{Samples, Searcher, Survey, flow};
use crate::board::PositionKey;
use crate::config::{Plan, Thresholds};
use crate::engine::{Analysis, EngineError, Nodes, Search};

/// A side line of a move or two may spend as if it had this many half-moves.
const SHORTEST_LINE: usize = 10;
/// From so many half-moves without a capture or a pawn move, a search may see the fifty-move rule.
const RULE_IN_SIGHT: u32 = 60;

/// What the lines so far have found.
#[derive(Default)]
pub(crate) struct SharedPositions(HashMap<(PositionKey, usize, u32), (Analysis, Samples)>);

/// The position, and as much of its history as can change its score.
fn key(search: &Search) -> (PositionKey, usize, u32) {
    let position = search.position();
    (PositionKey::of(position), search.occurrences(), position.halfmoves().max(RULE_IN_SIGHT))
}

impl SharedPositions {
    /// Keeps the deepest that is known of each position.
    pub fn learn(&mut self, survey: &Survey) {
        let found = survey.analyses.iter().zip(&survey.samples);
        for (search, (analysis, samples)) in survey.positions.iter().zip(found) {
            let known = self.0.get(&key(search)).and_then(|it| it.1.deepest());
            if samples.deepest() > known {
                self.0.insert(key(search), (analysis.clone(), samples.clone()));
            }
        }
    }

    /// Surveys a line from the start of the game, but for the moves that have been `judged`.
    pub fn survey(
        &mut self,
        (start, moves): (&Chess, Vec<Option<Move>>),
        judged: BTreeSet<usize>,
        searcher: &Searcher,
        plan: &Plan,
        thresholds: &Thresholds,
    ) -> Result<Survey, EngineError> {
        let mut survey = Survey { judged, ..Survey::unsearched(start, moves) };
        for (index, search) in survey.positions.iter().enumerate() {
            if let Some(known) = self.0.get(&key(search)) {
                (survey.searched[index].analysis, survey.samples[index]) = known.clone();
            }
        }
        survey.analyses = flow::flowed(&survey.searched);
        let allowance =
            plan.limit.saturating_mul(survey.plies().count().max(SHORTEST_LINE) as Nodes);
        survey.search(searcher, allowance, plan, thresholds)?;
        self.learn(&survey);
        Ok(survey)
    }
}
