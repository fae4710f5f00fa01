//! Where an engine's line comes to rest, and how forcing it is on the way.

use shakmaty::Position;

use crate::board::{Line, Pawns, Ply, Step};

/// Engines agree on lines of up to this many half-moves far more often than on longer ones.
pub(super) const SURE_LENGTH: usize = 5;

/// The move changes the material or is a check.
pub(super) fn is_sharp(step: Step) -> bool {
    step.checks() || step.takes_or_promotes()
}

/// The plies at which nothing is in mid-exchange, with what we have won by then.
pub(super) fn rests(line: &Line) -> impl Iterator<Item = (Ply, Pawns)> + '_ {
    let is_calm = |step: &Step| {
        let takes = |step: Step| step.takes_or_promotes();
        // A check or a threat is only a pause if a capture comes straight after it.
        let strikes_soon =
            |step: Step| step.follow_up().is_some_and(takes) && (step.checks() || step.threatens());
        !takes(*step)
            && !step.reply().is_some_and(takes)
            && !strikes_soon(*step)
            && !step.reply().is_some_and(strikes_soon)
    };
    let calm = line.steps().skip(1).filter(|step| step.reply().is_some()).filter(is_calm);
    let end = line.end().is_game_over().then(|| (Ply(line.len()), line.gain()));
    calm.map(|step| (step.ply(), line.gain_before(step.ply()))).chain(end)
}

/// What the line has won when it first comes to rest.
pub(super) fn settled_gain(line: &Line) -> Pawns {
    rests(line).next().map_or(line.gain(), |(_, gain)| gain)
}

/// Neither side checks, offers a piece or wins anything in the first moves.
pub(super) fn is_quiet(line: &Line) -> bool {
    let offers_piece = |step: Step| !step.mover().is_pawn() && step.exchange_value() < Pawns::ZERO;
    let is_level = |(ply, gain): (Ply, Pawns)| match ply.0 {
        ..=6 => gain == Pawns::ZERO,
        // Further on an engine's line wanders, and a pawn there means little.
        7..=12 => gain.0.abs() <= 1,
        _ => true,
    };
    line.len() >= 4
        && !line.steps().take(4).any(|step| step.checks() || offers_piece(step))
        && rests(line).all(is_level)
        && (settled_gain(line) == Pawns::ZERO || !line.steps().take(4).any(is_sharp))
}

/// After its first move the line leaves them at most one free move, and none for a single pawn.
pub(super) fn is_direct(part: &Line, net: Pawns) -> bool {
    let is_quiet = |&step: &Step| {
        !is_sharp(step) && !step.before().is_check() && !step.is_forcing() && !is_pawn_run(step)
    };
    let later_quiet = part.ours().skip(1).filter(is_quiet).count();
    let starts_quietly = part.first().is_some_and(|first| is_quiet(&first));
    match net {
        Pawns(..=1) => later_quiet == 0 && part.len() <= if starts_quietly { 3 } else { 7 },
        _ => {
            later_quiet + usize::from(starts_quietly) <= 1
                || (later_quiet == 1 && part.len() <= SURE_LENGTH)
        }
    }
}

/// A pawn on its way to queen.
fn is_pawn_run(step: Step) -> bool {
    step.mover().is_pawn()
        && step.later().any(|later| {
            later.promotes_to().is_some() && step.track(step.to(), later) == Some(later.from())
        })
}
