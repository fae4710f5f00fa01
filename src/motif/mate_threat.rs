//! They give up material because anything else gets mated.

use shakmaty::{Move, Position};

use super::{Evidence, Inquiry, Outcome, Rule, payoff};
use crate::board::{Pawns, Step, after, exchange, mating, passed};

pub(super) const RULE: Rule = Rule { name: "mateThreat", reasons: &[], candidates };

/// A mate is looked for this many moves ahead, by checks alone.
const HORIZON: u32 = 3;

fn candidates(inquiry: &Inquiry) -> Vec<Outcome> {
    inquiry.moves_for_material().filter_map(judge).collect()
}

fn judge(step: Step) -> Option<Outcome> {
    let reply = step.reply().filter(|_| step.pays())?;
    // A spite check or a desperate capture may come before the price is paid.
    let won = step
        .forced_sequel()
        .take(2)
        .find(|&later| payoff::collects(later) && later.gain_onward().is_gain())?;
    let concedes = won.mates()
        || step.line().gain_before(won.ply()) + won.exchange_value()
            > step.line().gain_before(reply.ply());
    let king = step.board_after().king_of(reply.side()).filter(|_| concedes)?;
    let evidence = Evidence::at(step).square(king).paid_by(won);
    if !step.checks() {
        let again = passed(step.after())?;
        let at_once = mating::mate_in_one(&again);
        let mate = at_once.or_else(|| mating::mate_by_checks(&again, HORIZON))?;
        let is_new = mating::mate_by_checks(step.before(), HORIZON).is_none();
        let evidence = evidence.with("square", mate.to()).arrow(mate.from()?, mate.to());
        return is_new
            .then(|| evidence.phrased(if at_once.is_some() { "text" } else { "longer" }).found());
    }
    let position = step.after();
    let gives_up = |evasion: Move| exchange::value(position, evasion) < Pawns::ZERO;
    let is_mated =
        |evasion: Move| mating::mate_by_checks(&after(position, evasion), HORIZON).is_some();
    let evasions = position.legal_moves();
    let phrase = if evasions.iter().copied().all(gives_up) { "forced" } else { "check" };
    let mut evasions = evasions.into_iter();
    (gives_up(reply.played()) && evasions.all(|evasion| gives_up(evasion) || is_mated(evasion)))
        .then(|| evidence.phrased(phrase).found())
}
