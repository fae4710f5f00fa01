//! "Try again": the positions of a mistake in which a player is asked for a move, and the answer to each move.

use shakmaty::{Chess, Color, Move, Position};

use super::{
    Cause, GameReview, JudgedBranch, Judgment, MoveReview, Part, Question, Remark, Reviewer, Tactic,
};
use crate::analysis::{Moments, Trial};
use crate::board::{Line, Score};
use crate::config::{Level, Plan};
use crate::engine::{EngineError, Search};
use crate::reason::refute;

/// A combination is followed for at most so many of the player's moves.
const MOST_RIDDLES: usize = 5;

/// A mistake to be played again.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Drill {
    /// Of the mistake, among the moves of its game.
    pub index: usize,
    /// The position of the mistake, then each later one of the combination that it missed.
    pub riddles: Vec<Riddle>,
}

/// A position in which a player is asked for a move.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Riddle {
    before: Search,
    previous: Option<(Chess, Move)>,
    /// The mover's score with the solution, where the review has settled it.
    pub(crate) settled: Option<Score>,
    /// The move that is asked for.
    pub solution: Move,
    /// The solution is a move of a tactic.
    pub has_tactic: bool,
    /// The other moves, the game's too, where they have been judged in advance.
    pub attempts: Vec<Attempt>,
}

/// A move that a player might try, and what is to be said to it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Attempt {
    /// The move.
    pub played: Move,
    /// For the mover.
    pub score: Score,
    /// The best score that a deep search found for any move here.
    pub best: Score,
    /// `None` if the move is about as good as the best.
    pub judgment: Option<Judgment>,
    /// The other side's answer; `None` where the game is over.
    pub reply: Option<Move>,
    /// The tactic that refutes it.
    pub allowed: Option<Tactic>,
    /// What is wrong with it, where that is no tactic.
    pub cause: Option<Cause>,
    /// The reply was threatened before the move, and is as strong after it.
    pub ignores_threat: bool,
}

impl Riddle {
    /// The position at the end of `history`, with nothing judged yet.
    pub fn new(history: &Line, solution: Move, has_tactic: bool) -> Riddle {
        let before = Search::new(history.start().clone()).along(history);
        let previous = history.last().map(|step| (step.before().clone(), step.played()));
        Riddle { before, previous, settled: None, solution, has_tactic, attempts: Vec::new() }
    }

    /// Where the player is to move.
    pub fn position(&self) -> &Chess {
        self.before.position()
    }

    /// The move that led here.
    pub fn previous(&self) -> Option<(&Chess, Move)> {
        self.previous.as_ref().map(|(position, played)| (position, *played))
    }

    fn after(&self, reply: Move, solution: Move) -> Riddle {
        let between = self.before.after(self.solution);
        Riddle {
            before: between.after(reply),
            previous: Some((between.position().clone(), reply)),
            settled: None,
            solution,
            has_tactic: true,
            attempts: Vec::new(),
        }
    }

    pub(crate) fn other_moves(&self) -> Vec<Move> {
        self.position().legal_moves().into_iter().filter(|&it| it != self.solution).collect()
    }
}

impl MoveReview {
    /// The tactic that the better move starts.
    pub fn missed(&self) -> Option<&Tactic> {
        let starts = |it: &&Tactic| it.verdict.line.moves().first() == self.best.as_ref();
        self.tactics.iter().filter(|it| it.part == Part::Missed).find(starts)
    }

    /// The tactic that refutes the move.
    pub fn allowed(&self) -> Option<&Tactic> {
        self.tactics.iter().find(|it| it.part == Part::Allowed)
    }

    /// The move itself as a try, with the review's verdict.
    fn as_attempt(&self) -> Option<Attempt> {
        let tree = self.trees.iter().find(|it| it.part == Part::Allowed);
        let cause = match &self.remark {
            Some(Remark::Cause(cause)) if cause.part == Part::Allowed => Some(*cause.clone()),
            _ => None,
        };
        Some(Attempt {
            played: self.played?,
            score: self.eval.seen_by(self.side()),
            best: self.eval_before.seen_by(self.side()),
            judgment: self.judgment,
            reply: tree.and_then(|it| it.branches[0].verdict.line.moves().first().copied()),
            allowed: self.allowed().cloned(),
            cause,
            ignores_threat: false,
        })
    }

    /// The position of the move, then each later one of the combination that it missed.
    pub fn riddles(&self) -> Vec<Riddle> {
        let mut riddles = Vec::from_iter(self.best.map(|solution| Riddle {
            before: self.before.clone(),
            previous: self.previous.clone(),
            settled: Some(self.eval_before.seen_by(self.side())),
            solution,
            has_tactic: self.missed().is_some(),
            attempts: Vec::new(),
        }));
        // The reply that shows the idea is the one to play against, though there may be a better.
        let shows_a_win = |it: &&JudgedBranch| it.win.is_some() && it.question != Question::Threat;
        let branch = self
            .missed()
            .and_then(|it| [it.shown(), &it.branches[0]].into_iter().find(shows_a_win));
        let line = branch.map_or(&[][..], |it| it.verdict.line.moves());
        for pair in line.get(1..).unwrap_or_default().chunks_exact(2).take(MOST_RIDDLES - 1) {
            riddles.extend(riddles.last().map(|last| last.after(pair[0], pair[1])));
        }
        riddles
    }
}

impl GameReview {
    /// One for each mistake and blunder of a side, or of both. No other move is judged yet.
    pub fn drills(&self, side: Option<Color>) -> Vec<Drill> {
        let is_due = |(_, it): &(usize, &MoveReview)| {
            it.judgment >= Some(Judgment::Mistake) && side.is_none_or(|side| side == it.side())
        };
        let due = self.moves.iter().enumerate().filter(is_due);
        let drills = due.map(|(index, it)| Drill { index, riddles: it.riddles() });
        drills.filter(|drill| !drill.riddles.is_empty()).collect()
    }
}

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
        for Drill { index, riddles } in &mut drills {
            for at in 0..riddles.len() {
                let mistake = review.moves[*index].as_attempt().filter(|_| at == 0);
                let mut moves = riddles[at].other_moves();
                moves.retain(|&it| mistake.as_ref().is_none_or(|mistake| mistake.played != it));
                let (attempts, holds) = self.judge_attempts(&riddles[at], &moves)?;
                riddles[at].attempts = attempts.into_iter().chain(mistake).collect();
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
        let legal = Some(played).filter(|&it| riddle.position().is_legal(it));
        Ok(self.judge_attempts(riddle, legal.as_slice())?.0.pop())
    }

    /// With whether the solution is as good as any of them.
    pub(crate) fn judge_attempts(
        &self,
        riddle: &Riddle,
        moves: &[Move],
    ) -> Result<(Vec<Attempt>, bool), EngineError> {
        let (searcher, plan) = (self.searcher(), self.config.plan());
        let settings = (&plan, &self.config.thresholds);
        let trial = Trial::of(
            &riddle.before,
            (riddle.solution, moves),
            (riddle.has_tactic, riddle.settled),
            &searcher,
            settings,
        )?;
        let mut attempts = Vec::from_iter(trial.tried[1..].iter().map(|tried| Attempt {
            played: tried.played,
            score: tried.score(),
            best: trial.best(),
            judgment: trial.judgment(tried),
            reply: tried.answer.best(),
            allowed: None,
            cause: None,
            ignores_threat: false,
        }));
        let refused = attempts.iter_mut().enumerate().filter(|(_, it)| it.judgment.is_some());
        self.pool().side_by_side(refused, |(at, attempt)| {
            match self.refutation(riddle, &trial, at + 1)? {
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
        Ok((attempts, trial.judgment(&trial.tried[0]).is_none()))
    }

    /// What a refused move allows, by the rules for a game's move. The searches are smaller, unless
    /// they find no reason for a blunder.
    fn refutation(
        &self,
        riddle: &Riddle,
        trial: &Trial,
        at: usize,
    ) -> Result<Option<Remark>, EngineError> {
        let usual = self.config.plan();
        let small =
            Plan { confirm: usual.branch, branch: usual.branch.div_ceil(4), ..usual.clone() };
        match self.refutation_within(small, riddle, trial, at)? {
            None if trial.is_sharp_blunder(&trial.tried[at]) => {
                self.refutation_within(usual, riddle, trial, at)
            }
            remark => Ok(remark),
        }
    }

    fn refutation_within(
        &self,
        plan: Plan,
        riddle: &Riddle,
        trial: &Trial,
        at: usize,
    ) -> Result<Option<Remark>, EngineError> {
        let place = (riddle.previous.clone(), &riddle.before);
        let moments =
            Moments::of_try(place, trial, at, self.searcher(), plan, &self.config.thresholds);
        let level = self.config.comments.level.unwrap_or(Level::Club);
        let Some(moment) = moments.refuted(trial.judgment(&trial.tried[at]), level)? else {
            return Ok(None);
        };
        let remark =
            self.with_judge(&moments.searcher, |judge| refute(&moment, judge, &self.config))?;
        // Where there is a tactic to find, passing it by is the reason, unless the move does worse than that.
        let is_the_reason = riddle.has_tactic && !trial.is_sharp_blunder(&trial.tried[at]);
        Ok(remark.filter(|it| it.tactic().is_some() || !is_the_reason))
    }
}
