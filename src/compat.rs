//! What an earlier release made public and the library no longer uses. Each forwards to its successor.

#![allow(deprecated)]

use shakmaty::{Color, Move};

use crate::engine::EngineError;
use crate::motif::Motifs;
use crate::pgn::Game;
use crate::report::html::GamePage;
use crate::review::{
    Attempt, Drill, GameReview, Goal, MoveReview, Part, Problem, Reviewer, Searcher, Tactic,
};
use crate::wording::Wording;

/// The earlier name of [`Searcher`].
#[deprecated = "use `Searcher`"]
pub type Desk<'a> = Searcher<'a>;

/// A missed tactic with a single solution.
#[deprecated = "use `Problem`"]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Exercise {
    /// The index of the game's move that missed it.
    pub index: usize,
    /// What was missed.
    pub tactic: Tactic,
    /// The moves to find.
    pub solution: Vec<Move>,
    goal: Goal,
}

/// An exercise as a game.
#[deprecated = "use `puzzles::of`"]
pub fn exercise_game(review: &GameReview, exercise: &Exercise, wording: &Wording) -> Game {
    let Exercise { index, tactic, solution, goal } = exercise.clone();
    let problem = Problem {
        index,
        goal,
        solution,
        alternatives: Vec::new(),
        tactic: Some(tactic),
        rating: None,
    };
    crate::report::puzzles::of(review, &problem, wording)
}

impl Reviewer {
    /// The engines, with a count of nodes that starts at zero.
    #[deprecated = "use `Reviewer::searcher`"]
    pub fn desk(&self) -> Searcher<'_> {
        self.searcher()
    }

    /// The problems that are missed tactics.
    ///
    /// # Errors
    /// As [`Reviewer::problems`].
    #[deprecated = "use `Reviewer::problems`"]
    pub fn exercises(
        &self,
        review: &GameReview,
        side: Option<Color>,
    ) -> Result<Vec<Exercise>, EngineError> {
        let exercise = |Problem { index, goal, solution, tactic, .. }| {
            Some(Exercise {
                index,
                tactic: tactic.filter(|it| it.part == Part::Missed)?,
                solution,
                goal,
            })
        };
        Ok(self.problems(review, side)?.into_iter().filter_map(exercise).collect())
    }

    /// The legal moves other than the best one and the one played.
    ///
    /// # Errors
    /// If the engine fails.
    #[deprecated = "use `Reviewer::drills`"]
    pub fn attempts(&self, reviewed: &MoveReview) -> Result<Vec<Attempt>, EngineError> {
        let Some(riddle) = reviewed.riddles().into_iter().next() else { return Ok(Vec::new()) };
        Ok(self.judge_attempts(&riddle, riddle.other_moves())?.0)
    }
}

impl GamePage {
    /// `attempts` holds the other legal moves of some mistakes, by index.
    #[deprecated = "use `GamePage::of`"]
    pub fn new(
        review: &GameReview,
        attempts: &[(usize, Vec<Attempt>)],
        view: Color,
        motifs: &Motifs,
        wording: &Wording,
    ) -> GamePage {
        let drill = |(index, attempts): &(usize, Vec<Attempt>)| {
            let mut riddle = review.moves.get(*index)?.riddles().into_iter().next()?;
            riddle.attempts.clone_from(attempts);
            Some(Drill { index: *index, riddles: vec![riddle] })
        };
        let drills: Vec<_> = attempts.iter().filter_map(drill).collect();
        let mut page = GamePage::of(review, &drills, None, motifs, wording);
        page.flipped = view.is_black();
        page
    }
}

pub mod names {
    macro_rules! names {
        ($($constant:ident $name:literal)*) => {$(
            /// The name of a built-in motif.
            #[deprecated = "write the name itself"]
            pub const $constant: &str = $name;
        )*};
    }

    names! {
        ACTIVE_KING "activeKing"
        KING_HUNT "kingHunt"
        ADVANCED_PAWN "advancedPawn"
        DOUBLE_ATTACK "doubleAttack"
        FORK "fork"
        SKEWER "skewer"
        MATE_THREAT "mateThreat"
        ATTRACTION "attraction"
        CLEARANCE "clearance"
        DEFLECTION "deflection"
        DISCOVERED_ATTACK "discoveredAttack"
        DISCOVERED_CHECK "discoveredCheck"
        DISTRACTION "distraction"
        DOUBLE_CHECK "doubleCheck"
        INTERMEZZO "intermezzo"
        OVERLOADING "overloading"
        PERPETUAL_CHECK "perpetualCheck"
        PIN "pin"
        SACRIFICE "sacrifice"
        SIMPLIFICATION "simplification"
        DESPERADO "desperado"
        OPPOSITION "opposition"
        TIED_DEFENDER "tiedDefender"
        STALEMATE "stalemate"
        UNDER_PROMOTION "underPromotion"
        ZUGZWANG "zugzwang"
    }
}
