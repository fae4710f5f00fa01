//! A recapture waits for a stronger move, and is made afterwards.

use super::{Actor, Evidence, Gates, Inquiry, Oracle, Outcome, Rank, Reason, Rule};
use crate::board::{Line, Man, Pawns, Score, Step, WinChance, exchange};

pub(super) const RULE: Rule = Rule::new("intermezzo", Rank::MoveOrder, candidates)
    .gates(&[Reason::NotForcing, Reason::WinsNothing])
    .told_if(is_the_point);

/// In points of win%.
const BETTER: WinChance = 10.0;

fn candidates(inquiry: &Inquiry) -> Vec<Outcome> {
    inquiry.played_out().ours().filter_map(|step| judge(step, inquiry.oracle)).collect()
}

fn judge(step: Step, oracle: Option<&dyn Oracle>) -> Option<Outcome> {
    let theirs = step.answered()?;
    let square = theirs.to();
    let waiting = Man::at(step.board_before(), square).filter(|_| step.to() != square)?;
    let recapture = step
        .later()
        .take(2)
        .find(|later| later.captures_on(square) && step.track(square, *later) == Some(square))?;
    let (capture, at_once) = exchange::captures_of(step.before(), square)
        .map(|capture| (capture, exchange::value(step.before(), capture)))
        .max_by_key(|&(_, value)| value)?;
    // Where they have not captured, taking is expected only of a piece that they have put en prise.
    let is_expected = if theirs.is_capture() {
        at_once >= Pawns::ZERO
    } else {
        at_once >= Pawns(2) && step.played().is_capture()
    };
    if !is_expected {
        return None;
    }
    let inserted = || {
        std::iter::once(step)
            .chain(step.later())
            .take_while(|between| between.ply() < recapture.ply())
    };
    // Getting a threatened man away with tempo, or trading it, is a gain too.
    let rescues = exchange::in_danger(step.board_before(), step.from());
    // Taking at once may fail to something that no count of the exchange shows.
    let scores_better = || {
        let oracle =
            oracle.filter(|_| step.is_first() && step.is_forcing() && !waiting.is_pawn())?;
        let chance = |it| oracle.score_of(step.before(), it).map(Score::win_chance);
        Some(chance(step.played())? - chance(capture)? >= BETTER)
    };
    let does_better = step.line().mates()
        || step.gain_onward() > at_once
        || rescues
        || (step.pays() && scores_better() == Some(true));
    let walk = Gates::walk(|gates| {
        gates.pass(Reason::NotForcing, inserted().all(Step::is_forcing))?;
        let trades_first = step.played().is_capture() && step.gain_onward() >= at_once;
        gates.pass(Reason::WinsNothing, step.pays() && (does_better || trades_first))?;
        Ok(recapture)
    });
    let evidence =
        Evidence::at(step).with("piece", waiting).square(square).with("payoff", recapture);
    // A trade thrown in before the recapture may be mere move order.
    Some(evidence.arrow(recapture.from(), square).incidental_if(!does_better).walked(walk))
}

/// Nobody feels bound to take a pawn at once, so putting that off is no idea.
fn is_the_point(found: &Evidence, _: &Line) -> Result<(), Reason> {
    let is_pawn = matches!(found.actor("piece"), Some(Actor::Man(man)) if man.is_pawn());
    if !is_pawn { Ok(()) } else { Err(super::INCIDENTAL) }
}
