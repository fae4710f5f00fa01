//! The answer to a move that a player tries.

use shakmaty::{Color, Move, Position};

use super::{Attempt, Drill, GameReview, Remark, Reviewer, Riddle};
use crate::analysis::{Moments, Trial};
use crate::config::{Level, Plan};
use crate::engine::EngineError;
use crate::reason::refute;

impl Reviewer {
    /// [`GameReview::drills`] with every legal move judged, so that a page needs no engine.
    ///
    /// # Errors
    /// If the engine fails.
    pub fn drills(
        &self,
        review: &GameReview,
        side: Option<Color>,
    ) -> Result<Vec<Drill>, EngineError> {
        let mut drills = review.drills(side);
        for Drill { riddles, .. } in &mut drills {
            for at in 0..riddles.len() {
                let riddle = &mut riddles[at];
                let (attempts, holds) = self.judge_attempts(riddle, riddle.other_moves())?;
                riddle.attempts = attempts.into_iter().chain(riddle.own.clone()).collect();
                // The combination ends where a deeper search does not bear its next move out.
                if at > 0 && !holds {
                    riddles.truncate(at);
                    break;
                }
            }
        }
        Ok(drills)
    }

    /// One move, judged when it is tried. `None` if it is not legal.
    ///
    /// # Errors
    /// If the engine fails.
    pub fn attempt(&self, riddle: &Riddle, played: Move) -> Result<Option<Attempt>, EngineError> {
        match &riddle.own {
            Some(own) if own.played == played => Ok(Some(own.clone())),
            _ if !riddle.position().is_legal(played) => Ok(None),
            _ => Ok(self.judge_attempts(riddle, vec![played])?.0.pop()),
        }
    }

    /// The riddle's record, with as much added as it takes to accept or refuse each of `tries`.
    pub(crate) fn trial<'a>(
        &'a self,
        riddle: &'a Riddle,
        tries: Vec<Move>,
    ) -> Result<Trial<'a>, EngineError> {
        let mut trial = Trial {
            searcher: self.searcher(),
            plan: self.config.plan(),
            thresholds: &self.config.thresholds,
            before: &riddle.before,
            solution: riddle.solution,
            tries,
            record: riddle.record.clone(),
        };
        trial.hold(riddle.has_tactic)?;
        Ok(trial)
    }

    /// With whether the solution is as good as any of them.
    pub(crate) fn judge_attempts(
        &self,
        riddle: &Riddle,
        tries: Vec<Move>,
    ) -> Result<(Vec<Attempt>, bool), EngineError> {
        let trial = self.trial(riddle, tries)?;
        let mut attempts = Vec::from_iter(trial.tries.iter().map(|&played| Attempt {
            played,
            score: trial.record.score(played),
            best: trial.best(),
            judgment: trial.judgment(played),
            reply: trial.record.answer_to(played).best(),
            allowed: None,
            cause: None,
            ignores_threat: false,
        }));
        let refused = attempts.iter_mut().filter(|it| it.judgment.is_some());
        self.pool().side_by_side(refused, |attempt| {
            match self.refutation(riddle, &trial, attempt.played)? {
                Some(Remark::Tactic(tactic)) => {
                    attempt.reply = tactic.verdict.line.moves().first().copied();
                    attempt.allowed = Some(*tactic);
                }
                Some(Remark::Cause(cause)) => {
                    attempt.reply = cause.line.moves().get(1).copied();
                    attempt.cause = Some(*cause);
                }
                _ => {}
            }
            Ok(())
        })?;
        let is_unexplained =
            |it: &&mut Attempt| it.judgment.is_some() && it.allowed.is_none() && it.cause.is_none();
        let unexplained: Vec<_> = attempts.iter_mut().filter(is_unexplained).collect();
        if !unexplained.is_empty()
            && let Some((threat, score)) = trial.threat()?
        {
            for attempt in unexplained {
                let gain = attempt.score.win_chance() - score.win_chance();
                attempt.ignores_threat =
                    attempt.reply == Some(threat) && gain < self.config.thresholds.inaccuracy;
            }
        }
        Ok((attempts, trial.judgment(riddle.solution).is_none()))
    }

    /// What a refused move allows, by the rules for a game's move. The searches are smaller, unless
    /// they find no reason for a blunder.
    fn refutation(
        &self,
        riddle: &Riddle,
        trial: &Trial,
        tried: Move,
    ) -> Result<Option<Remark>, EngineError> {
        let usual = self.config.plan();
        let small =
            Plan { confirm: usual.branch, branch: usual.branch.div_ceil(4), ..usual.clone() };
        match self.refutation_within(small, riddle, trial, tried)? {
            None if trial.is_sharp_blunder(tried) => {
                self.refutation_within(usual, riddle, trial, tried)
            }
            remark => Ok(remark),
        }
    }

    fn refutation_within(
        &self,
        plan: Plan,
        riddle: &Riddle,
        trial: &Trial,
        tried: Move,
    ) -> Result<Option<Remark>, EngineError> {
        let (previous, thresholds) = (riddle.previous.clone(), &self.config.thresholds);
        let moments = Moments::of_try(previous, trial, tried, self.searcher(), plan, thresholds);
        let level = self.config.comments.level.unwrap_or(Level::Club);
        let Some(moment) = moments.refuted(trial.judgment(tried), level)? else { return Ok(None) };
        let remark =
            self.with_judge(&moments.searcher, |judge| refute(&moment, judge, &self.config))?;
        // Where there is a tactic to find, passing it by is the reason, unless the move does worse than that.
        let is_the_reason = riddle.has_tactic && !trial.is_sharp_blunder(tried);
        Ok(remark.filter(|it| it.tactic().is_some() || !is_the_reason))
    }
}
