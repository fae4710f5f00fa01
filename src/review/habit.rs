//! How a mistake came about, which is what tells one player's mistakes from another's.

use serde::{Deserialize, Serialize};
use shakmaty::{Board, Position, Role};

use super::{Kind, MoveReview, Part, Remark, Tactic, Win};
use crate::board::geometry::is_pawn_ending;
use crate::board::{Change, Line, Looseness, Pawns, Step, replies};
use crate::motif::keys::{BACK_RANK_MATE, FORK, PIN, SKEWER};

/// A circumstance of a mistake. Where two are as frequent, the earlier says more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Habit {
    ByPawn,
    ByKnight,
    ByBishop,
    ByRook,
    ByQueen,
    BackRank,
    MateInOne,
    /// A piece stood where a pawn could take it.
    PawnAttack,
    /// The man that moved was taken.
    JustMoved,
    /// The man that the opponent had just moved was there to be taken.
    JustOffered,
    Threatened,
    GuardMoved,
    LineOpened,
    Outnumbered,
    Backward,
    Check,
    /// A pawn in front of the player's own king moved.
    KingsPawn,
    /// The reply attacked the piece that moved.
    Chased,
    Trade,
    PawnEnding,
    RookEnding,
}

impl Habit {
    pub fn name(self) -> &'static str {
        match self {
            Habit::ByPawn => "byPawn",
            Habit::ByKnight => "byKnight",
            Habit::ByBishop => "byBishop",
            Habit::ByRook => "byRook",
            Habit::ByQueen => "byQueen",
            Habit::BackRank => "backRank",
            Habit::MateInOne => "mateInOne",
            Habit::PawnAttack => "pawnAttack",
            Habit::JustMoved => "justMoved",
            Habit::JustOffered => "justOffered",
            Habit::Threatened => "threatened",
            Habit::GuardMoved => "guardMoved",
            Habit::LineOpened => "lineOpened",
            Habit::Outnumbered => "outnumbered",
            Habit::Backward => "backward",
            Habit::Check => "check",
            Habit::KingsPawn => "kingsPawn",
            Habit::Chased => "chased",
            Habit::Trade => "trade",
            Habit::PawnEnding => "pawnEnding",
            Habit::RookEnding => "rookEnding",
        }
    }

    /// It says which man strikes.
    pub fn is_of_a_man(self) -> bool {
        self <= Habit::ByQueen
    }

    fn by(role: Role) -> Option<Habit> {
        use Habit::{ByBishop, ByKnight, ByPawn, ByQueen, ByRook};
        [ByPawn, ByKnight, ByBishop, ByRook, ByQueen].get(role as usize - 1).copied()
    }
}

fn those(habits: impl IntoIterator<Item = (Habit, bool)>) -> Vec<Habit> {
    habits.into_iter().filter_map(|(habit, holds)| holds.then_some(habit)).collect()
}

fn of_tactic(tactic: &Tactic, first: Step) -> Vec<Habit> {
    let (is_allowed, mates) = (tactic.part == Part::Allowed, matches!(tactic.win, Win::Mate(_)));
    let is_named = |motif| tactic.motifs().first() == Some(&motif);
    let striker = tactic.idea().find_map(|(it, line)| {
        let is_one_mans = [FORK, PIN, SKEWER].contains(&it.motif) && is_named(it.motif);
        Habit::by(line.step(it.evidence.ply).filter(|_| is_one_mans)?.landed().role)
    });
    let looseness = Looseness::of(first).filter(|_| !mates);
    let takes_mover =
        looseness.is_some() && first.answered().is_some_and(|it| first.captures_on(it.to()));
    let change = Change::behind(first).filter(|_| is_allowed && !tactic.was_threatened);
    let height = |square: shakmaty::Square| first.side().relative_rank(square.rank());
    let by_pawn = looseness.is_some() && first.mover().is_pawn() && first.takes_piece();
    let circumstances = those([
        (Habit::BackRank, tactic.motifs().contains(&BACK_RANK_MATE)),
        (Habit::MateInOne, tactic.win == Win::Mate(1)),
        (Habit::PawnAttack, is_allowed && by_pawn),
        (Habit::JustMoved, is_allowed && takes_mover),
        (Habit::JustOffered, !is_allowed && takes_mover),
        (Habit::Threatened, is_allowed && tactic.was_threatened),
        (Habit::GuardMoved, matches!(change, Some(Change::Unguards(..) | Change::Blocks(..)))),
        (Habit::LineOpened, matches!(change, Some(Change::Opens(_) | Change::Uncovers(_)))),
        (Habit::Outnumbered, matches!(looseness, Some(Looseness::Outnumbered { .. }))),
        (Habit::Backward, !is_allowed && height(first.to()) < height(first.from())),
        (Habit::Check, first.checks() && !mates && !tactic.takes_at_once()),
    ]);
    striker.into_iter().chain(circumstances).collect()
}

/// Of the mistake `played`, whose line goes on with the reply.
fn of_cause(kind: Kind, played: Step) -> Vec<Habit> {
    let (mover, king) = (played.mover(), played.board_before().king_of(played.side()));
    let is_cover = king.is_some_and(|it| it.file().distance(played.from().file()) <= 1);
    let is_hit = played.reply().is_some_and(|it| it.newly_endangers(played.to()));
    those([
        (Habit::KingsPawn, kind == Kind::King && mover.is_pawn() && is_cover),
        (Habit::Chased, kind == Kind::Pieces && !mover.is_pawn() && is_hit),
        (Habit::Trade, played.played().is_capture() && played.is_taken()),
    ])
}

fn of_ending(board: &Board) -> Vec<Habit> {
    let has_only_rooks = board.occupied() == board.kings() | board.pawns() | board.rooks();
    those([
        (Habit::PawnEnding, is_pawn_ending(board)),
        (Habit::RookEnding, has_only_rooks && board.rooks().any()),
    ])
}

/// How hard the idea of `line` is to see, by how its first move looks and then by its length.
pub(crate) fn obscurity(line: &Line) -> usize {
    let look = match line.first() {
        Some(it) if it.mates() || it.exchange_value() >= Pawns(2) => 0,
        Some(it) if replies::largest_offer(it).is_gain() => 4,
        Some(it) if it.checks() || it.played().is_capture() => 1,
        _ => 3,
    };
    look + line.ours().count().min(5)
}

impl MoveReview {
    /// Of the reason that its comment gives.
    pub(crate) fn habits(&self) -> Vec<Habit> {
        let Some(remark) = &self.remark else { return Vec::new() };
        if let Some(tactic) = remark.tactic() {
            return tactic.verdict.line.first().map(|it| of_tactic(tactic, it)).unwrap_or_default();
        }
        let own = match remark {
            Remark::Cause(it) if it.part == Part::Allowed => {
                it.line.first().map(|played| of_cause(it.kind(), played))
            }
            _ => None,
        };
        [own.unwrap_or_default(), of_ending(self.position().board())].concat()
    }

    /// How hard it was to see what the comment tells. Any tactic is plainer than a reason that is none.
    pub(crate) fn obscurity(&self) -> usize {
        self.told().map_or(10, |it| obscurity(&it.verdict.line))
    }
}
