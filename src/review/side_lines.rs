//! Checking the owner's side lines as the game is checked.

use std::collections::{BTreeSet, HashMap};
use std::num::NonZeroU32;

use shakmaty::{Chess, Color, Move, Position};

use super::{GameReview, MoveReview, Reviewer, Searcher};
use crate::analysis::{Moments, SharedPositions};
use crate::board::PositionKey;
use crate::engine::EngineError;
use crate::pgn::{Game, Variation, advance};

/// A move in a position. The number belongs to it, since the comment quotes moves by their numbers.
type Choice = (PositionKey, NonZeroU32, Option<Move>);

fn choice(position: &Chess, played: Option<Move>) -> Choice {
    (PositionKey::of(position), position.fullmoves(), played)
}

/// The side lines of one game, while they are gone through.
struct Walk<'a> {
    reviewer: &'a Reviewer,
    game: &'a Game,
    has_prose: &'a dyn Fn(Color) -> bool,
    positions: SharedPositions,
    /// A move that several lines make gets one verdict.
    verdicts: HashMap<Choice, MoveReview>,
}

/// A marked move in a side line.
pub(crate) struct SideFault<'a> {
    /// Of the main line's move on which the side line hangs.
    pub index: usize,
    /// The way from there: each time which variation, and how many of its moves.
    pub path: Vec<[usize; 2]>,
    /// The moves from where the main line is left, itself the last.
    pub moves: Vec<&'a MoveReview>,
    pub reviewed: &'a MoveReview,
}

impl Reviewer {
    /// The main line's review stays as it is.
    pub(super) fn review_side_lines(
        &self,
        review: &mut GameReview,
        main: Moments,
        has_prose: &dyn Fn(Color) -> bool,
    ) -> Result<(), EngineError> {
        let (game, (positions, verdicts)) = (&review.game, Default::default());
        let mut walk = Walk { reviewer: self, game, has_prose, positions, verdicts };
        walk.positions.learn(&main.survey);
        walk.remember(review.moves.iter().map(|it| MoveReview {
            clock: None,
            haste: None,
            ..it.clone()
        }));
        review.nodes =
            walk.branch(&game.main, &mut review.moves, Vec::new(), main.searcher)?.spent();
        Ok(())
    }
}

impl<'a> Walk<'a> {
    fn remember(&mut self, moves: impl IntoIterator<Item = MoveReview>) {
        for reviewed in moves {
            self.verdicts.entry(choice(reviewed.position(), reviewed.played)).or_insert(reviewed);
        }
    }

    /// Reviews the variations on each move of `line`, which is reached by `lead`. The searcher is handed on, since
    /// it knows what has been asked.
    fn branch(
        &mut self,
        line: &Variation,
        moves: &mut [MoveReview],
        mut lead: Vec<Option<Move>>,
        mut searcher: Searcher<'a>,
    ) -> Result<Searcher<'a>, EngineError> {
        for (node, reviewed) in line.nodes.iter().zip(moves) {
            for variation in &node.variations {
                let mut own;
                (own, searcher) = self.review(&lead, variation, searcher)?;
                searcher = self.branch(variation, &mut own, lead.clone(), searcher)?;
                reviewed.side_lines.push(own);
            }
            lead.push(node.played);
        }
        Ok(searcher)
    }

    fn review(
        &mut self,
        lead: &[Option<Move>],
        line: &Variation,
        mut searcher: Searcher<'a>,
    ) -> Result<(Vec<MoveReview>, Searcher<'a>), EngineError> {
        let moves =
            Vec::from_iter(lead.iter().copied().chain(line.nodes.iter().map(|it| it.played)));
        let mut position = self.game.start.clone();
        let choices = Vec::from_iter(moves.iter().map(|&played| {
            let choice = choice(&position, played);
            position = advance(&position, played).unwrap_or_else(|| position.clone());
            choice
        }));
        let is_judged = |&ply: &usize| self.verdicts.contains_key(&choices[ply]);
        let judged = BTreeSet::from_iter((0..moves.len()).filter(is_judged));
        if judged.len() < moves.len() {
            let (config, whole) = (&self.reviewer.config, (&self.game.start, moves));
            let (plan, thresholds) = (config.plan(), &config.thresholds);
            let survey = self.positions.survey(whole, judged, &searcher, &plan, thresholds)?;
            let moments = Moments::of_survey(survey, searcher, plan, thresholds)?;
            self.remember(self.reviewer.review_moves(&moments, &self.game.tags, self.has_prose)?);
            searcher = moments.searcher;
        }
        let own = choices[lead.len()..].iter().filter_map(|it| self.verdicts.get(it).cloned());
        Ok((own.collect(), searcher))
    }
}

impl GameReview {
    /// `None` for a game with no side line.
    pub(crate) fn side_lines_checked(&self) -> Option<bool> {
        let index = self.game.main.nodes.iter().position(|it| !it.variations.is_empty())?;
        Some(self.moves.get(index).is_some_and(|it| !it.side_lines.is_empty()))
    }

    /// In the order of the text. A move that several lines make is named once.
    pub(crate) fn side_faults(&self) -> Vec<SideFault<'_>> {
        let mut faults = Vec::new();
        for (index, reviewed) in self.moves.iter().enumerate() {
            let root = SideFault { index, path: Vec::new(), moves: Vec::new(), reviewed };
            root.gather(reviewed, &mut faults);
        }
        let mut seen = std::collections::HashSet::new();
        faults.retain(|it| seen.insert(choice(it.reviewed.position(), it.reviewed.played)));
        faults
    }
}

impl<'a> SideFault<'a> {
    /// Those in the alternatives to `replaced`, which `self.moves` lead to.
    fn gather(&self, replaced: &'a MoveReview, faults: &mut Vec<SideFault<'a>>) {
        for (number, line) in replaced.side_lines.iter().enumerate() {
            for (at, reviewed) in line.iter().enumerate() {
                let with = |count: usize| SideFault {
                    index: self.index,
                    path: [&self.path[..], &[[number, at + 1]]].concat(),
                    moves: self.moves.iter().copied().chain(&line[..count]).collect(),
                    reviewed,
                };
                faults.extend(reviewed.judgment.map(|_| with(at + 1)));
                if !reviewed.side_lines.is_empty() {
                    with(at).gather(reviewed, faults);
                }
            }
        }
    }
}
