//! They give up material because anything else gets mated, or loses more to another check.

use shakmaty::{Move, Position};

use super::{Evidence, Inquiry, Outcome, Rank, Rule, payoff};
use crate::board::geometry::men;
use crate::board::{Man, Pawns, Step, after, exchange, mating, passed, sequel};

pub(super) const RULE: Rule = Rule::new("mateThreat", Rank::Broad, candidates);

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
        let mate = at_once.or_else(|| mating::short_mate(&again))?;
        let is_new = mating::short_mate(step.before()).is_none();
        let evidence = evidence.with("square", mate.to()).arrow(mate.from()?, mate.to());
        let is_hit = |man: &Man| {
            !man.is_pawn()
                && step.newly_endangers(man.square)
                && step.leads_to_capture_of(man.square, won)
        };
        let board = step.board_after();
        if let Some(target) = men(board, board.by_color(reply.side()))
            .find(is_hit)
            .filter(|_| is_new && at_once.is_some())
        {
            return Some(evidence.aiming(step.to(), "target", target).phrased("double").found());
        }
        return is_new
            .then(|| evidence.phrased(if at_once.is_some() { "text" } else { "longer" }).found());
    }
    let position = step.after();
    let gives_up = |evasion: Move| exchange::value(position, evasion) < Pawns::ZERO;
    let is_mated = |evasion: Move| mating::short_mate(&after(position, evasion)).is_some();
    let loses_later = |evasion: Move| {
        sequel::wins_by_check(&after(position, evasion), Pawns(2) + Pawns::of_move(evasion))
    };
    if !gives_up(reply.played()) {
        return None;
    }
    let (mated, others): (Vec<_>, Vec<_>) = position
        .legal_moves()
        .into_iter()
        .filter(|&it| !gives_up(it))
        .partition(|&it| is_mated(it));
    let phrase = match (&mated[..], &others[..]) {
        ([], []) => "forced",
        (_, []) => "check",
        _ => "costly",
    };
    others.into_iter().all(loses_later).then(|| evidence.phrased(phrase).found())
}
