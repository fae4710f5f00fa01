//! The tree of a move: the questions that a player would ask of it, each answered by a search.

use crate::board::{Line, Ply, Score};
use crate::engine::Analysis;

/// What a branch asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Question {
    /// What is their best defence?
    Best,
    /// What if they take it?
    Accepts,
    /// Why not take back?
    Recaptures,
    /// Why not move it, guard it or block?
    Defends,
    /// What does it threaten? They pass.
    Threat,
    /// What was played?
    Game,
}

impl Question {
    /// In lower case, as in a branch's `why` in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Question::Best => "best",
            Question::Accepts => "accepts",
            Question::Recaptures => "recaptures",
            Question::Defends => "defends",
            Question::Threat => "threat",
            Question::Game => "game",
        }
    }
}

#[derive(Clone, Debug)]
pub struct Branch {
    pub question: Question,
    /// From the tree's own move on.
    pub line: Line,
    /// For the side that makes that move.
    pub score: Score,
    /// The reply that this branch tries.
    pub reply: Ply,
}

#[derive(Clone, Debug)]
pub struct Tree {
    pub best: Branch,
    /// The best line by another search, which must agree before material is claimed.
    pub second_opinion: Option<Line>,
    pub others: Vec<Branch>,
    /// The search of `best` was deep enough to vouch for a line with quiet moves.
    pub is_deep: bool,
}

/// A defence that scores so many centipawns better than another is better, and not only by noise.
const BETTER_DEFENCE: i32 = 40;

impl Branch {
    pub(super) fn defends_better_than(&self, other: &Branch) -> bool {
        !self.score.mates()
            && self.score.centipawns().saturating_add(BETTER_DEFENCE) <= other.score.centipawns()
    }
}

impl Tree {
    /// Where a reply that was asked about turns out better than the engine's choice, the two change places.
    pub(super) fn promote_best_defence(&mut self) {
        let is_reply = |it: &&mut Branch| it.reply == Ply(1) && it.question != Question::Threat;
        let other = self.others.iter_mut().filter(is_reply).min_by_key(|it| it.score);
        // A mate is a proof, which a search that misses it does not undo.
        if let Some(other) =
            other.filter(|it| !self.best.score.mates() && it.defends_better_than(&self.best))
        {
            std::mem::swap(other, &mut self.best);
            let takes = other.line.first().is_some_and(|it| it.is_taken());
            other.question = match other.line.moves()[0].is_capture() {
                _ if !takes => Question::Defends,
                true => Question::Recaptures,
                false => Question::Accepts,
            };
            self.best.question = Question::Best;
        }
    }

    /// The best defence first.
    pub fn branches(&self) -> impl Iterator<Item = &Branch> {
        std::iter::once(&self.best).chain(&self.others)
    }
}

/// `stem`, continued by the search of the position after it.
pub(super) fn answered(question: Question, stem: &Line, analysis: &Analysis) -> Branch {
    let score = stem.steps().fold(analysis.score, |score, _| score.one_ply_earlier());
    let line = stem.continued(analysis.line.iter().copied());
    Branch { question, line, score, reply: Ply(stem.len()) }
}
