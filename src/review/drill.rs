//! "Try again": the positions of a mistake in which a player is asked for a move.

use shakmaty::{Chess, Color, Move, Position};

use super::{
    Cause, GameReview, JudgedBranch, Judgment, MoveReview, Part, Question, Remark, Tactic,
};
use crate::analysis::Record;
use crate::board::{Line, Score};
use crate::engine::Search;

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
    pub(super) before: Search,
    pub(super) previous: Option<(Chess, Move)>,
    pub(crate) record: Record,
    /// The game's move here, with the review's verdict.
    pub(super) own: Option<Attempt>,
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
        let (record, own, attempts) = Default::default();
        Riddle { before, previous, record, own, solution, has_tactic, attempts }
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
            record: Record::default(),
            own: None,
            solution,
            has_tactic: true,
            attempts: Vec::new(),
        }
    }

    /// Neither the solution nor the game's move.
    pub(crate) fn other_moves(&self) -> Vec<Move> {
        let own = self.own.as_ref().map(|it| it.played);
        let moves = self.position().legal_moves().into_iter();
        moves.filter(|&it| it != self.solution && Some(it) != own).collect()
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
            record: self.record.clone(),
            own: self.as_attempt(),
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
