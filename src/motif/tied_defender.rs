//! We attack a piece that has safe squares but dare not use them: it alone holds off a mate, or
//! the loss of material.
//!
//! Quiet about a piece that shields another on a line: that is a pin or a skewer.

use shakmaty::{Move, Position};

use super::{Evidence, Inquiry, Outcome, Rank, Rule, payoff};
use crate::board::geometry::{Alignment, men, pieces};
use crate::board::{Man, Pawns, Step, after, exchange, mating, passed, sequel};

pub(super) const RULE: Rule = Rule::new("tiedDefender", Rank::Broad, candidates);

fn candidates(inquiry: &Inquiry) -> Vec<Outcome> {
    let mut outcomes = Vec::new();
    for step in inquiry.moves_for_material().filter(|step| !step.checks() && step.pays()) {
        let board = step.board_after();
        let attacked = men(board, pieces(board, !step.side()))
            .filter(|piece| step.newly_endangers(piece.square));
        outcomes.extend(attacked.filter_map(|piece| judge(step, piece)));
    }
    outcomes
}

/// What a flight gives up.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Duty {
    Mate,
    Guard(Man),
    /// Keeping out a check that wins a piece.
    Check,
}

fn judge(step: Step, piece: Man) -> Option<Outcome> {
    let won = payoff::capture_of(step, piece.square).filter(|&won| payoff::collects(won))?;
    let position = step.after();
    let flights = exchange::safe_moves(position, piece.square);
    let duties: Vec<_> = flights.map(|flight| neglected(step, flight)).collect::<Option<_>>()?;
    let evidence = Evidence::at(step).with("piece", piece).square(piece.square).paid_by(won);
    let first = *duties.first()?;
    let evidence = match first {
        _ if duties.iter().any(|&duty| duty != first) => evidence,
        Duty::Check => evidence,
        Duty::Mate => evidence.phrased("mate"),
        Duty::Guard(man) => evidence.with("guarded", man).square(man.square).phrased("guard"),
    };
    // A mate that comes whether the piece stays or not ties nothing.
    let is_idle = duties.contains(&Duty::Mate) && mating::short_mate(&passed(position)?).is_some();
    let is_shield = Alignment::onto(step.board_after(), piece.square)
        .any(|line| line.back.is_king() || duties.contains(&Duty::Guard(line.back)));
    (!is_idle && !is_shield).then(|| evidence.found())
}

fn neglected(step: Step, flight: Move) -> Option<Duty> {
    let position = after(step.after(), flight);
    let falls = |man: &Man| {
        man.square != flight.to()
            && !exchange::in_danger(step.board_after(), man.square)
            && exchange::best_capture(&position, man.square)
                .is_some_and(|(_, net)| net - Pawns::of_move(flight) >= Pawns(2))
    };
    let guarded = men(position.board(), pieces(position.board(), !step.side())).find(falls);
    let least = Pawns(2) + Pawns::of_move(flight);
    guarded
        .map(Duty::Guard)
        .or_else(|| mating::short_mate(&position).map(|_| Duty::Mate))
        .or_else(|| sequel::wins_by_check(&position, least).then_some(Duty::Check))
}
