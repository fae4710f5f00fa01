//! A tactic: what a move wins against the best defence, and the idea by which it does.

use super::Sequel;
use crate::analysis::Question;
use crate::board::geometry::{is_bare_ending, is_pawn_ending};
use crate::board::{Line, Pawns, Ply, Score, Step, replies};
use crate::motif::names::{MATE, PROMOTION};
use crate::motif::{Finding, Rank, Verdict};
use shakmaty::{Position, Role};

/// The part that a tactic has in a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Part {
    /// The move starts it.
    Played,
    /// The better move would have started it.
    Missed,
    /// The move lets the other side start it.
    Allowed,
}

impl Part {
    /// In lower case, as in a `role` in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Part::Played => "played",
            Part::Missed => "missed",
            Part::Allowed => "allowed",
        }
    }
}

/// What a tactic achieves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Win {
    /// In so many moves.
    Mate(u32),
    /// So much, net of what is given for it.
    Material(Pawns),
    /// It only takes back what the move before took.
    Recapture,
    /// A zugzwang, a trade into a won pawn ending, or a saving draw.
    Resource,
    /// The natural reply fails, and the best defence gives up no material by force.
    Initiative,
}

/// A branch of a move's tree, as far as is worth telling, and what the motifs say of it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct JudgedBranch {
    /// Why this reply was searched.
    pub question: Question,
    /// Its line starts with the tree's own move.
    pub verdict: Verdict,
    /// For the side that makes that move.
    pub score: Score,
    /// The reply that this branch tries.
    pub reply: Ply,
    /// What the line wins, if anything.
    pub win: Option<Win>,
}

impl JudgedBranch {
    /// Its reply takes our first move, which gives up two pawns' worth or more.
    pub(crate) fn is_sacrifice(&self) -> bool {
        let first = self.verdict.line.first().filter(|it| it.is_taken() && self.reply == Ply(1));
        first.is_some_and(|bait| bait.exchange_value() <= Pawns(-2))
    }

    /// Its reply takes what we offer, or takes back what we took.
    pub(crate) fn tempts(&self) -> bool {
        let Some(reply) = self.verdict.line.step(self.reply) else { return false };
        reply.prior().is_some_and(|bait| {
            let seems_to_pay = replies::offered(bait, reply.played()).is_gain();
            let seems_even = bait.is_taken() && reply.exchange_value() >= Pawns::ZERO;
            reply.played().is_capture()
                && (seems_to_pay || seems_even)
                && !ignores_attack(bait, reply)
        })
    }
}

/// The reply takes something else, and leaves the queen to the attack that it had to answer.
fn ignores_attack(bait: Step, reply: Step) -> bool {
    let capture = reply.reply().filter(|_| !bait.is_taken());
    capture
        .and_then(Step::captured)
        .is_some_and(|man| man.role == Role::Queen && bait.newly_endangers(man.square))
        && Pawns::of_move(reply.played()) < Pawns::of(Role::Queen)
}

/// The tree of what a move played, missed or allowed. The best defence comes first.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct JudgedTree {
    /// Whose first move it has: the game's, the better one or the other side's reply.
    pub part: Part,
    /// One for each reply that was tried, and for the threat.
    pub branches: Vec<JudgedBranch>,
}

/// A move that the engine's scores bear out, with its result and its idea.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Tactic {
    /// Whether the game's move played it, missed it or allowed it.
    pub part: Part,
    /// On the best defence.
    pub verdict: Verdict,
    /// For the side that plays it, against the best defence.
    pub win: Win,
    /// `win` is net of what the move before the line took.
    pub counts_previous: bool,
    /// The line leaves them free moves, so how much it wins is not sure.
    pub is_slow: bool,
    /// What follows, where the material is too little for the score.
    pub sequel: Option<Sequel>,
    /// It was threatened already, and the move did nothing about it.
    pub was_threatened: bool,
    /// An earlier comment has told it, so a reminder will do.
    pub told_before: bool,
    /// The reader needs no telling that a capture takes a piece.
    pub is_terse: bool,
    /// The best defence first.
    pub branches: Vec<JudgedBranch>,
    /// The branch that shows the idea.
    pub(crate) shown: usize,
    /// The motifs to name, in the order of their moves, each with the branch it was found in.
    pub(crate) chapters: Vec<(usize, &'static str)>,
}

impl Tactic {
    /// The branch that shows the idea: the best defence, or the natural reply that fails.
    pub fn shown(&self) -> &JudgedBranch {
        &self.branches[self.shown]
    }

    /// The first move is a capture that wins all there is to win.
    pub(crate) fn takes_at_once(&self) -> bool {
        let line = &self.verdict.line;
        matches!(self.win, Win::Material(_))
            && line.first().is_some_and(|first| first.exchange_value() >= line.gain())
    }

    /// The branch that shows the idea, where that is not the best defence.
    pub fn side_line(&self) -> Option<&JudgedBranch> {
        (self.shown != 0).then(|| self.shown())
    }

    /// The findings that make up the idea, in the order of their moves, each with its line.
    pub fn idea(&self) -> impl Iterator<Item = (&Finding, &Line)> {
        self.chapters.iter().filter_map(|&(branch, motif)| {
            let verdict = &self.branches[branch].verdict;
            Some((verdict.finding(motif)?, &verdict.line))
        })
    }

    /// The motifs that a comment names: at most two, and mate first.
    pub fn motifs(&self) -> Vec<&'static str> {
        let mate = matches!(self.win, Win::Mate(_)).then_some(MATE);
        mate.into_iter().chain(self.chapters.iter().map(|&(_, motif)| motif)).collect()
    }

    /// Shortens the idea to how it starts. A mate whose idea comes later is told by its moves.
    pub(super) fn keep_first_chapter(&mut self) {
        let is_later = self.idea().next().is_some_and(|(it, _)| it.evidence.told_to > Ply(0));
        let is_later = is_later && !self.branches.iter().any(JudgedBranch::is_sacrifice);
        let is_threat = self.shown().question == Question::Threat;
        if is_later && !is_threat && matches!(self.win, Win::Mate(_)) {
            self.chapters.clear();
            self.shown = 0;
        }
        self.chapters.truncate(1);
    }

    /// In centipawns, for a tactic so slight that a reason which is no tactic may outweigh it.
    pub(super) fn worth(&self) -> Option<i32> {
        let is_ending = is_pawn_ending(self.verdict.line.start().board());
        let is_vague = self.idea().all(|(it, _)| it.profile.rank >= Rank::Goal);
        match self.win {
            Win::Mate(_) => None,
            _ if !is_ending && self.motifs().contains(&PROMOTION) => None,
            _ if is_ending && is_vague => Some(120),
            Win::Resource if is_vague => Some(250),
            Win::Initiative if self.chapters.is_empty() => {
                Some(if self.shown().win.is_some() { 120 } else { 90 })
            }
            Win::Material(Pawns(1)) if self.chapters.is_empty() => {
                Some(if self.verdict.line.len() <= 3 { 150 } else { 90 })
            }
            _ if is_bare_ending(self.verdict.line.start().board())
                && is_vague
                && self.verdict.line.len() > 2 =>
            {
                Some(280)
            }
            _ => None,
        }
    }

    /// A second chance at a tactic that was told, which is not explained again.
    pub fn is_reminder(&self) -> bool {
        self.told_before && self.part != Part::Played
    }

    /// The tactic's score against the best defence, for the side that plays it.
    pub fn score(&self) -> Score {
        self.branches[0].score
    }
}
