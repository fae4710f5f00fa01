//! Puzzles from a game: what a player missed, and the defences to what they allowed.

use shakmaty::{Color, Move, Position};

use super::{
    GameReview, Judgment, Kind, MoveReview, Part, Remark, Reviewer, Standing, Tactic, Win,
};
use crate::board::{Line, Phase, Score, Step, mating};
use crate::engine::{EngineError, Search};

/// A solver is not asked for a longer line than this, in half-moves.
const LONGEST_SOLUTION: usize = 9;
/// Where two moves both win, win% hardly tells them apart, and so many centipawns do.
const CLEAR_LEAD: i32 = 300;
/// A threat can often be met in more ways than one. With more than so many others, it is no puzzle.
const MOST_ALTERNATIVES: usize = 2;
/// The same move to find within so many half-moves is the same puzzle.
const SAME_WITHIN: usize = 6;

/// A position of a game in which the right move is clearly better than the rest.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Problem {
    /// The index of the game's move that went wrong there.
    pub index: usize,
    /// What the solver is asked to do.
    pub goal: Goal,
    /// The moves to find, for as long as each of the solver's is clearly the best.
    pub solution: Vec<Move>,
    /// For a defence: the other moves that hold as well.
    pub alternatives: Vec<Move>,
    /// What the game's move missed or allowed, where that is a tactic.
    pub tactic: Option<Tactic>,
    /// On the scale of Lichess's puzzles, where there is a model of how people play.
    pub rating: Option<u32>,
}

/// What a puzzle asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// In so many moves.
    Mate(u32),
    /// A winning position.
    Win,
    /// Material, short of a winning position.
    Material,
    /// A level ending, or a draw by force, where all else loses.
    Draw,
    /// The answer to what the other side has in store.
    Defence,
    /// The refutation of the mistake, from the other side of the board.
    Refutation,
    /// The best move, where none of the above can be promised.
    Best,
}

/// The best move that is not among those asked about.
struct RunnerUp {
    played: Option<Move>,
    score: Score,
    is_far_behind: bool,
}

impl Reviewer {
    /// The puzzles of one side, or of both.
    ///
    /// # Errors
    /// If the engine fails.
    pub fn problems(
        &self,
        review: &GameReview,
        side: Option<Color>,
    ) -> Result<Vec<Problem>, EngineError> {
        self.problems_of(review, side, false)
    }

    /// With `is_themed`, a tactic that was allowed is set for the solver to play, however plain it is: the
    /// homework on forks should be forks.
    pub(crate) fn problems_of(
        &self,
        review: &GameReview,
        side: Option<Color>,
        is_themed: bool,
    ) -> Result<Vec<Problem>, EngineError> {
        let is_due = |(_, it): &(usize, &MoveReview)| {
            it.judgment.is_some() && side.is_none_or(|side| side == it.side())
        };
        let due = review.moves.iter().enumerate().filter(is_due);
        let mut found: Vec<_> = due.map(|it| (it, None)).collect();
        self.pool().side_by_side(found.iter_mut(), |((index, reviewed), slot)| {
            let own = || self.problem(*index, reviewed);
            let refutation = || self.refutation_problem(*index, reviewed, is_themed);
            *slot = match is_themed {
                true => refutation()?.map_or_else(own, |it| Ok(Some(it)))?,
                false => own()?.map_or_else(refutation, |it| Ok(Some(it)))?,
            };
            Ok(())
        })?;
        let mut problems: Vec<Problem> = Vec::new();
        for problem in found.into_iter().filter_map(|(_, problem)| problem) {
            let is_repeat = |earlier: &Problem| {
                earlier.index + SAME_WITHIN >= problem.index
                    && earlier.solution[0] == problem.solution[0]
            };
            // A refutation that the other side then missed is set as their puzzle.
            problems.retain(|it| {
                !(it.goal == Goal::Refutation && is_repeat(it) && problem.index == it.index + 1)
            });
            if !problems.iter().any(is_repeat) {
                problems.push(self.rated(problem, review));
            }
        }
        Ok(problems)
    }

    fn problem(&self, index: usize, reviewed: &MoveReview) -> Result<Option<Problem>, EngineError> {
        let Some((part, tactic, line)) = candidate(reviewed) else { return Ok(None) };
        let Some(first) = line.first() else { return Ok(None) };
        let mates = part == Part::Missed && line.mates();
        let mut alternatives = Vec::new();
        let runner_up = loop {
            let runner_up = self.runner_up(&reviewed.before, first, &alternatives, mates)?;
            let has_room = part == Part::Allowed && alternatives.len() < MOST_ALTERNATIVES;
            match runner_up.played.filter(|&it| has_room && Some(it) != reviewed.played) {
                _ if runner_up.is_far_behind => break runner_up,
                Some(other) => alternatives.push(other),
                None => return Ok(None),
            }
        };
        // A puzzle accepts no move that Try again refuses.
        if let Some(riddle) = reviewed.riddles().first().filter(|_| !alternatives.is_empty()) {
            let trial = self.trial(riddle, alternatives.clone())?;
            alternatives.retain(|&it| trial.judgment(it).is_none());
        }
        let found = 1 + self.clear_moves(&reviewed.before, line.ours().skip(1), mates)?;
        let (score, win) = (reviewed.eval_before.seen_by(reviewed.side()), tactic.map(|it| it.win));
        let saves_a_draw = score.centipawns().abs() <= 20
            && Standing::of(runner_up.score) == Standing::Losing
            && (win == Some(Win::Resource) || reviewed.phase == Phase::Endgame);
        // What only the game's move allowed needs no defence.
        let is_threatened = first.before().is_check() || tactic.is_none_or(|it| it.was_threatened);
        let goal = match (part, win) {
            // A mate must be single to its end; of other tactics the first move is the point.
            _ if mates && found < line.ours().count() => return Ok(None),
            _ if mates => Goal::Mate(found as u32),
            _ if saves_a_draw => Goal::Draw,
            _ if Standing::of(score) == Standing::Winning => Goal::Win,
            (Part::Allowed, _) if is_threatened || !alternatives.is_empty() => Goal::Defence,
            (Part::Missed, Some(Win::Material(_))) if Standing::of(score) > Standing::Level => {
                Goal::Material
            }
            _ => Goal::Best,
        };
        let solution = line.truncated(2 * found - 1).moves().to_vec();
        Ok(Some(Problem {
            index,
            goal,
            solution,
            alternatives,
            tactic: tactic.cloned(),
            rating: None,
        }))
    }

    /// Where many moves would have done, the thing to learn is to see what this one allows. Taking a
    /// man that hangs is too plain to ask for.
    fn refutation_problem(
        &self,
        index: usize,
        reviewed: &MoveReview,
        is_themed: bool,
    ) -> Result<Option<Problem>, EngineError> {
        let is_plain = |it: &Tactic| it.told_before || it.motifs().is_empty() || it.takes_at_once();
        let is_worth_setting = |it: &&Tactic| {
            reviewed.judgment >= Some(Judgment::Mistake)
                && it.part == Part::Allowed
                && (is_themed || !is_plain(it))
                && it.verdict.line.len() <= LONGEST_SOLUTION
        };
        let Some((tactic, played)) = reviewed.told().filter(is_worth_setting).zip(reviewed.played)
        else {
            return Ok(None);
        };
        let line = &tactic.verdict.line;
        let found = self.clear_moves(&reviewed.before.after(played), line.ours(), line.mates())?;
        let is_whole = found > 0 && (!line.mates() || found == line.ours().count());
        Ok(is_whole.then(|| Problem {
            index,
            goal: Goal::Refutation,
            solution: line.truncated(2 * found - 1).moves().to_vec(),
            alternatives: Vec::new(),
            tactic: Some(tactic.clone()),
            rating: None,
        }))
    }

    /// How many of `steps`, from the first, are clearly the best.
    fn clear_moves<'a>(
        &self,
        start: &Search,
        steps: impl Iterator<Item = Step<'a>>,
        must_mate: bool,
    ) -> Result<usize, EngineError> {
        let mut found = 0;
        for step in steps {
            if !self.runner_up(start, step, &[], must_mate)?.is_far_behind {
                break;
            }
            found += 1;
        }
        Ok(found)
    }

    fn runner_up(
        &self,
        start: &Search,
        step: Step,
        alternatives: &[Move],
        must_mate: bool,
    ) -> Result<RunnerUp, EngineError> {
        let nodes = self.config.plan().confirm.saturating_mul(3);
        let here = start.along(&step.line().truncated(step.ply().0)).at(nodes);
        let mut others = here.excluding(step.played()).unwrap_or(here.clone());
        others.among.retain(|it| !alternatives.contains(it));
        if others.among.is_empty() {
            // A move that is the only legal one goes with a solution, and is none by itself.
            return Ok(RunnerUp {
                played: None,
                score: Score::Mated(0),
                is_far_behind: !step.is_first(),
            });
        }
        let answers = self.searcher().run_each([here.after(step.played()).at(nodes), others])?;
        let (own, other) = (answers[0].score.one_ply_earlier(), answers[1].score);
        let (lead, thresholds) = (own.win_chance() - other.win_chance(), &self.config.thresholds);
        let is_far_behind = match must_mate {
            // Trainers accept any move that mates at once, but only as the last of several.
            true if step.mates() => {
                !step.is_first() || mating::mates_in_one(step.before()).count() == 1
            }
            true => own.mates() && !other.mates(),
            false => {
                let is_rout = own.centipawns() - other.centipawns() >= CLEAR_LEAD;
                lead >= thresholds.clearly_better
                    || (is_rout && 2.0 * lead >= thresholds.clearly_better)
            }
        };
        Ok(RunnerUp { played: answers[1].best(), score: other, is_far_behind })
    }
}

/// What a coach would set: a tactic to play, or else a mistake that has a reason, in a game that is not lost.
fn candidate(reviewed: &MoveReview) -> Option<(Part, Option<&Tactic>, Line)> {
    let best = Line::new(reviewed.position().clone(), reviewed.best);
    // Taking back is what anyone would do.
    let takes_back = reviewed.previous.as_ref().is_some_and(|(_, theirs)| {
        theirs.is_capture() && best.first().is_some_and(|it| it.captures_on(theirs.to()))
    });
    let is_idea = |it: &&Tactic| !takes_back || it.verdict.line.len() > 1;
    let is_short =
        |it: &&Tactic| it.win != Win::Recapture && it.verdict.line.len() <= LONGEST_SOLUTION;
    match (reviewed.missed().filter(is_short).filter(is_idea), reviewed.allowed(), &reviewed.remark)
    {
        _ if Standing::of(reviewed.eval_before.seen_by(reviewed.side())) == Standing::Losing => {
            None
        }
        (Some(missed), ..) if missed.win == Win::Initiative => {
            Some((Part::Missed, Some(missed), best))
        }
        (Some(missed), ..) => Some((Part::Missed, Some(missed), missed.verdict.line.clone())),
        _ if takes_back || reviewed.judgment < Some(Judgment::Mistake) => None,
        (_, Some(allowed), _) => Some((Part::Allowed, Some(allowed), best)),
        (.., Some(Remark::Cause(cause))) if cause.kind() != Kind::Unknown => {
            Some((cause.part, None, best))
        }
        (.., Some(Remark::Result(_))) => Some((Part::Missed, None, best)),
        _ => None,
    }
}
