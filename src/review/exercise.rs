//! Missed tactics that have a single solution.

use shakmaty::{Color, Move};

use super::{GameReview, Judgment, Part, Reviewer, Tactic, Win};
use crate::board::{Line, Step, mating};
use crate::engine::{EngineError, Search};

/// A solver is not asked for more moves than this.
const LONGEST_SOLUTION: usize = 9;

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Exercise {
    /// The index of the game's move that missed it.
    pub index: usize,
    pub tactic: Tactic,
    /// The tactic's moves, for as long as each of the solver's is the only good one.
    pub solution: Vec<Move>,
}

impl Reviewer {
    /// Those of one side, or of both.
    pub fn exercises(
        &self,
        review: &GameReview,
        side: Option<Color>,
    ) -> Result<Vec<Exercise>, EngineError> {
        let mut exercises: Vec<Exercise> = Vec::new();
        for (index, reviewed) in review.moves.iter().enumerate().filter(|(_, m)| {
            m.judgment >= Some(Judgment::Mistake) && side.is_none_or(|side| side == m.side())
        }) {
            let is_tactic = |tactic: &&Tactic| match tactic.win {
                Win::Mate(_) => tactic.verdict.line.mates(),
                Win::Recapture | Win::Initiative => false,
                _ => !tactic.motifs().is_empty(),
            };
            let Some(tactic) = reviewed
                .tactics
                .iter()
                .filter(|tactic| tactic.part == Part::Missed)
                .find(is_tactic)
            else {
                continue;
            };
            let line = &tactic.verdict.line;
            let is_repeat = exercises.iter().any(|earlier| {
                earlier.index + 6 >= index && earlier.solution.first() == line.moves().first()
            });
            if is_repeat || line.len() > LONGEST_SOLUTION {
                continue;
            }
            let unique = self.only_moves(&reviewed.before, line, tactic.win)?;
            // A mate must be single to its end; of other tactics the first move is the point.
            if unique > 0 && (!line.mates() || unique == line.ours().count()) {
                let solution = line.truncated(2 * unique - 1).moves().to_vec();
                exercises.push(Exercise { index, tactic: tactic.clone(), solution });
            }
        }
        Ok(exercises)
    }

    /// How many of our moves, from the first, have no rival.
    fn only_moves(&self, start: &Search, line: &Line, win: Win) -> Result<usize, EngineError> {
        let (desk, nodes) = (self.desk(), self.config.plan().confirm.saturating_mul(2));
        let position_of = |step: Step| {
            line.moves()[..step.ply().0]
                .iter()
                .fold(start.clone(), |search, &played| search.after(played))
        };
        for (count, step) in line.ours().enumerate() {
            let here = position_of(step).at(nodes);
            let Some(others) = here.excluding(step.played()) else { continue };
            let looks = desk.run_each([here.after(step.played()).at(nodes), others])?;
            let (own, other) = (looks[0].score.one_ply_earlier(), looks[1].score);
            let is_only = match win {
                // Trainers accept any move that mates at once, but only as the last of several.
                Win::Mate(_) if step.mates() => {
                    count > 0 || mating::mates_in_one(step.before()).count() == 1
                }
                Win::Mate(_) => own.mates() && !other.mates(),
                _ => own.win_chance() - other.win_chance() >= self.config.thresholds.blunder,
            };
            if !is_only {
                return Ok(count);
            }
        }
        Ok(line.ours().count())
    }
}
