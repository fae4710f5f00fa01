//! What follows a win of material that is too small for its score.

use super::Stakes;
use crate::analysis::Branch;
use crate::board::{Line, Pawns, Step};
use shakmaty::Position;

/// An engine rates each pawn of a lead at about so many centipawns.
const CENTIPAWNS_A_PAWN: i32 = 140;
/// A sequel is told only where the score and the swing are so many centipawns beyond what the material
/// explains.
const SURPLUS: i32 = 150;
/// A larger win speaks for itself.
const LARGEST_SMALL_WIN: Pawns = Pawns(4);
/// The line is read for so many more of our moves.
const MOVES: usize = 4;

/// What follows a win of material that is too small for its score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sequel {
    /// Checks follow.
    Attack,
    /// A pawn promotes within four more of our moves.
    Promotion,
    /// At least two more pawns' worth falls.
    Material,
}

/// `told` is the start of a sound defence's line, in which `net` is won.
pub(super) fn of(best: &Branch, told: &Line, net: Pawns, stakes: &Stakes) -> Option<Sequel> {
    let lead = Pawns::lead(told.start().board(), told.us()) + told.gain();
    let beyond_lead = best.score.centipawns() - CENTIPAWNS_A_PAWN * lead.0.max(0);
    let beyond_net = stakes.swing.map_or(SURPLUS, |swing| swing - CENTIPAWNS_A_PAWN * net.0);
    if net > LARGEST_SMALL_WIN || beyond_lead.min(beyond_net) < SURPLUS {
        return None;
    }
    let later = || best.line.ours().filter(|step| step.ply().0 >= told.len()).take(MOVES);
    let checks = best.line.ours().skip(1).take(told.ours().count() + MOVES - 1);
    let wins_more = |step: Step| step.standing() >= told.gain() + Pawns(2);
    match () {
        _ if later().any(|it| it.promotes_to().is_some()) => Some(Sequel::Promotion),
        _ if later().any(Step::checks) && checks.filter(|it| it.checks()).count() >= 2 => {
            Some(Sequel::Attack)
        }
        _ => later().last().is_some_and(wins_more).then_some(Sequel::Material),
    }
}
