//! What a review holds. Every report is printed from this.

use std::time::Duration;

use shakmaty::san::SanPlus;
use shakmaty::{Chess, Color, Move, Position};

use super::{
    Advice, Chances, Haste, JudgedTree, Judgment, Opening, Part, Praise, Remark, Tactic, Unsaid,
    game_accuracy,
};
use crate::analysis::Record;
use crate::board::{Known, Phase, Score, WinChance, after};
use crate::config::WhyNot;
use crate::engine::{Nodes, Search};
use crate::motif::{Rejection, Verdict};
use crate::pgn::Game;
use crate::reason::Proof;

/// What was found in one game. Every report is printed from this.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GameReview {
    /// The user's game, without any notes of ours.
    pub game: Game,
    /// One for each half-move of the main line, null moves too.
    pub moves: Vec<MoveReview>,
    /// The last position of the game that has a name; `None` if none has.
    pub opening: Option<Opening>,
    /// Every node searched for the game, now or when the result was cached.
    pub nodes: Nodes,
    /// The engine, where it is not the Stockfish that a reader takes for granted.
    pub(crate) engine: Option<String>,
}

/// What was found for one half-move, and what its comment says.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct MoveReview {
    pub(super) before: Search,
    /// The position and the move that led to it.
    pub(super) previous: Option<(Chess, Move)>,
    /// `None` is a null move.
    pub played: Option<Move>,
    /// In English letters, whatever the language of the comments.
    pub san: SanPlus,
    /// From White's side, as is `eval`.
    pub eval_before: Score,
    /// White's score after the move.
    pub eval: Score,
    /// The first move of `better`; else the game's, if the engine would play it; else the engine's.
    pub best: Option<Move>,
    /// The line that the mover should have chosen, where the move is faulted.
    pub better: Vec<Move>,
    /// `None` where the move is not faulted.
    pub judgment: Option<Judgment>,
    /// Only for a move that is not faulted.
    pub praise: Option<Praise>,
    /// Of the position before the move. It never goes back to an earlier one.
    pub phase: Phase,
    /// The mover's time left after the move.
    pub clock: Option<Duration>,
    /// What the comment says.
    pub remark: Option<Remark>,
    /// What it would say, where prose was asked for the other player only.
    pub(super) untold: Option<Remark>,
    /// The tactics that could explain the move, told or not. Those that were set aside are in `unsaid`.
    pub tactics: Vec<Tactic>,
    /// The played line of a faulted move, where it looks like a tactic and is none.
    pub failed_try: Option<Verdict>,
    /// What was searched for the move, whether or not it came to a tactic.
    pub trees: Vec<JudgedTree>,
    /// What the reasons that are no tactic say of the move's line, and of the better one.
    pub features: Vec<(Part, Verdict)>,
    /// What the comment says of the better move.
    pub advice: Option<Advice>,
    /// The known result after the move, for the mover, where the move has changed it.
    pub result: Option<Known>,
    /// What the clock says of a blunder.
    pub haste: Option<Haste>,
    /// How a person of the mover's rating would do here, where the move was looked into and that is known.
    pub human: Option<Chances>,
    /// The engine's move, where one that is as good and more natural is advised instead.
    pub(crate) displaced: Option<Move>,
    /// Each finding that was set aside, and each claim that was not made.
    pub unsaid: Vec<Unsaid>,
    pub(crate) proof: Proof,
    /// What is known of the position's moves.
    pub(super) record: Record,
    /// The moves of each of the owner's variations on this move, where those were checked.
    pub(crate) side_lines: Vec<Vec<MoveReview>>,
}

impl MoveReview {
    /// The position in which the move is played.
    pub fn position(&self) -> &Chess {
        self.before.position()
    }

    /// `None` for a null move.
    pub fn position_after(&self) -> Option<Chess> {
        self.played.map(|played| after(self.position(), played))
    }

    /// Who makes the move.
    pub fn side(&self) -> Color {
        self.position().turn()
    }

    /// The win% that the move gave away.
    pub fn loss(&self) -> WinChance {
        let chance = |eval: Score| eval.seen_by(self.side()).win_chance();
        (chance(self.eval_before) - chance(self.eval)).max(0.0)
    }

    /// What there is to say of the move, whoever is reading.
    pub(crate) fn reason(&self) -> Option<&Remark> {
        self.remark.as_ref().or(self.untold.as_ref())
    }

    /// The tactic that the comment tells.
    pub fn told(&self) -> Option<&Tactic> {
        self.remark.as_ref()?.tactic()
    }

    /// The rejections that go with the comment, each with its verdict.
    pub fn look_alikes(&self, why_not: WhyNot) -> Vec<(&Verdict, &Rejection)> {
        let of = |remark| crate::reason::look_alikes(remark, self.failed_try.as_ref(), why_not);
        self.remark.as_ref().map(of).unwrap_or_default()
    }

    /// `??`, `!` and the like.
    pub fn mark(&self) -> Option<(&'static str, pgn_reader::Nag)> {
        use pgn_reader::Nag;
        Some(match (self.judgment, self.praise) {
            (Some(Judgment::Blunder), _) => ("??", Nag::BLUNDER),
            (Some(Judgment::Mistake), _) => ("?", Nag::MISTAKE),
            (Some(Judgment::Inaccuracy), _) => ("?!", Nag::DUBIOUS_MOVE),
            (None, Some(Praise::Brilliant)) => ("!!", Nag::BRILLIANT_MOVE),
            (None, Some(Praise::OnlyMove)) => ("!", Nag::GOOD_MOVE),
            (None, None) => return None,
        })
    }
}

impl GameReview {
    /// A side's accuracy over the game or one phase of it; `None` if it made no move there.
    pub fn accuracy(&self, side: Color, phase: Option<Phase>) -> Option<f64> {
        let first = self.moves.first()?;
        let evals: Vec<_> =
            [first.eval_before].into_iter().chain(self.moves.iter().map(|m| m.eval)).collect();
        let counts = |ply: usize| {
            self.moves[ply].played.is_some()
                && phase.is_none_or(|phase| self.moves[ply].phase == phase)
        };
        game_accuracy(&evals, first.side(), side, counts)
    }

    /// How many of a side's moves have exactly this judgment.
    pub fn count(&self, side: Color, judgment: Judgment) -> usize {
        self.moves.iter().filter(|m| m.side() == side && m.judgment == Some(judgment)).count()
    }

    /// The indices of the few commented moves that decided the game, in order.
    pub fn key_moments(&self) -> Vec<usize> {
        const MOST: usize = 5;
        let weight = |reviewed: &MoveReview| match (reviewed.judgment, reviewed.praise) {
            _ if reviewed.remark.is_none() => None,
            (Some(Judgment::Inaccuracy), _) => None,
            // A second chance at the same tactic teaches less than the first.
            (Some(_), _) if reviewed.told().is_some_and(|tactic| tactic.told_before) => {
                Some(reviewed.loss() * reviewed.reach() / 2.0)
            }
            (Some(_), _) => Some(reviewed.loss() * reviewed.reach()),
            (None, Some(Praise::Brilliant)) => Some(30.0),
            (None, _) => reviewed.told().map(|_| 5.0),
        };
        let mut ranked: Vec<_> = self
            .moves
            .iter()
            .enumerate()
            .filter_map(|(index, m)| Some((index, weight(m)?)))
            .collect();
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        let mut moments: Vec<_> = ranked.into_iter().take(MOST).map(|(index, _)| index).collect();
        moments.sort_unstable();
        moments
    }
}
