//! Puzzles from a game: the tactics that a player missed, and the defences to those that they allowed.

use shakmaty::{Color, Move};

use super::{GameReview, Judgment, MoveReview, Part, Reviewer, Standing, Tactic, Win};
use crate::board::{Line, Pawns, Score, Step, mating};
use crate::engine::{EngineError, Search};

/// A solver is not asked for a longer line than this, in half-moves.
const LONGEST_SOLUTION: usize = 9;
/// Where two moves both win, win% hardly tells them apart, and so many centipawns do.
const CLEAR_LEAD: i32 = 300;

/// A position of a game with one clearly best move.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Exercise {
    /// The index of the game's move that went wrong there.
    pub index: usize,
    /// What that move missed, or what it allowed.
    pub tactic: Tactic,
    /// The moves to find, for as long as each of the solver's is clearly the best.
    pub solution: Vec<Move>,
    /// What the solver is asked to do.
    pub goal: Goal,
}

/// What an exercise asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// In so many moves.
    Mate(u32),
    /// A winning position.
    Win,
    /// Material, short of a winning position.
    Material,
    /// A level game, where all else loses.
    Draw,
    /// The one good answer to what the other side has in store.
    Defence,
    /// The best move, where none of the above can be promised.
    Best,
}

impl Reviewer {
    /// Those of one side, or of both.
    ///
    /// # Errors
    /// If the engine fails.
    pub fn exercises(
        &self,
        review: &GameReview,
        side: Option<Color>,
    ) -> Result<Vec<Exercise>, EngineError> {
        let is_due = |(_, it): &(usize, &MoveReview)| {
            it.judgment >= Some(Judgment::Mistake) && side.is_none_or(|side| side == it.side())
        };
        let mut found: Vec<_> =
            review.moves.iter().enumerate().filter(is_due).map(|it| (it, None)).collect();
        self.desk().side_by_side(found.iter_mut(), |((index, reviewed), slot)| {
            *slot = self.exercise(*index, reviewed)?;
            Ok(())
        })?;
        let mut exercises: Vec<Exercise> = Vec::new();
        for exercise in found.into_iter().filter_map(|(_, exercise)| exercise) {
            let is_repeat = |earlier: &Exercise| {
                earlier.index + 6 >= exercise.index && earlier.solution[0] == exercise.solution[0]
            };
            if !exercises.iter().any(is_repeat) {
                exercises.push(exercise);
            }
        }
        Ok(exercises)
    }

    fn exercise(
        &self,
        index: usize,
        reviewed: &MoveReview,
    ) -> Result<Option<Exercise>, EngineError> {
        let Some((tactic, line)) = candidate(reviewed) else { return Ok(None) };
        let mates = tactic.part == Part::Missed && line.mates();
        let (mut found, mut runner_up) = (0, None);
        for step in line.ours() {
            let Some(other) = self.clearly_best(&reviewed.before, step, mates)? else { break };
            (found, runner_up) = (found + 1, runner_up.or(Some(other)));
        }
        // A mate must be single to its end; of other tactics the first move is the point.
        let Some(runner_up) = runner_up.filter(|_| !mates || found == line.ours().count()) else {
            return Ok(None);
        };
        let score = reviewed.eval_before.seen_by(reviewed.side());
        let is_dead_level = score.centipawns().abs() <= 20;
        let goal = match (tactic.part, tactic.win, Standing::of(score)) {
            _ if mates => Goal::Mate(found as u32),
            (Part::Missed, _, Standing::Winning) => Goal::Win,
            _ if is_dead_level
                && Standing::of(runner_up) == Standing::Losing
                && (tactic.win == Win::Resource
                    || reviewed.phase == crate::board::Phase::Endgame) =>
            {
                Goal::Draw
            }
            (Part::Allowed, ..) => Goal::Defence,
            (_, Win::Material(_), _) => Goal::Material,
            _ => Goal::Best,
        };
        let solution = line.truncated(2 * found - 1).moves().to_vec();
        Ok(Some(Exercise { index, tactic: tactic.clone(), solution, goal }))
    }

    /// The score of the next best move, if `step` is clearly better than that.
    fn clearly_best(
        &self,
        start: &Search,
        step: Step,
        must_mate: bool,
    ) -> Result<Option<Score>, EngineError> {
        let nodes = self.config.plan().confirm.saturating_mul(3);
        let here = start.along(&step.line().truncated(step.ply().0)).at(nodes);
        let Some(others) = here.excluding(step.played()) else { return Ok(Some(Score::Mated(0))) };
        let answers = self.desk().run_each([here.after(step.played()).at(nodes), others])?;
        let (own, other) = (answers[0].score.one_ply_earlier(), answers[1].score);
        let (lead, thresholds) = (own.win_chance() - other.win_chance(), &self.config.thresholds);
        let is_clear = match must_mate {
            // Trainers accept any move that mates at once, but only as the last of several.
            true if step.mates() => {
                !step.is_first() || mating::mates_in_one(step.before()).count() == 1
            }
            true => own.mates() && !other.mates(),
            false => {
                let is_far_ahead = own.centipawns() - other.centipawns() >= CLEAR_LEAD;
                lead >= thresholds.mistake || (is_far_ahead && lead >= thresholds.inaccuracy)
            }
        };
        Ok(is_clear.then_some(other))
    }
}

/// What a coach would set: a tactic to play, or else a defence to find in a game that it saves.
fn candidate(reviewed: &MoveReview) -> Option<(&Tactic, Line)> {
    let standing = Standing::of(reviewed.eval_before.seen_by(reviewed.side()));
    let is_proved = |tactic: &&Tactic| match tactic.win {
        Win::Recapture => false,
        Win::Initiative | Win::Material(Pawns(1)) => !tactic.motifs().is_empty(),
        _ => true,
    };
    let is_short = |tactic: &&Tactic| tactic.verdict.line.len() <= LONGEST_SOLUTION;
    let missed = reviewed.missed().filter(is_proved).filter(is_short);
    let attack = missed.map(|tactic| (tactic, tactic.verdict.line.clone()));
    let defence = reviewed.allowed().filter(is_proved).and_then(|tactic| {
        let line = Line::new(reviewed.position().clone(), reviewed.best);
        // Taking back is what anyone would do.
        let is_recapture = reviewed.previous.as_ref().is_some_and(|(_, theirs)| {
            theirs.is_capture() && line.first().is_some_and(|it| it.captures_on(theirs.to()))
        });
        (!is_recapture).then_some((tactic, line))
    });
    attack.or(defence).filter(|_| standing > Standing::Losing)
}
