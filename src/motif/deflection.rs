//! A forced reply takes a defender off a square that we then capture or mate on.
//!
//! Quiet about plain trades. A king that is merely chased down a mating line is found, but is
//! never the headline.

use shakmaty::{Bitboard, Position, Square};

use super::lure::Lure;
use super::{Inquiry, Outcome, Reason, Rule};
use crate::board::geometry::{covers, covers_through};
use crate::board::{Step, exchange};

pub(super) const GATES: &[Reason] = &[
    Reason::WinsNothing,
    Reason::NotForcing,
    Reason::PressureElsewhere,
    Reason::PayoffTooLate,
    Reason::CanKeepGuarding,
    Reason::StillDefended,
    Reason::SpareGuard,
    Reason::JustHanging,
];

pub(super) const RULE: Rule = Rule { name: "deflection", reasons: GATES, candidates };

/// A candidate, and the first gate that it fails.
pub(super) struct Judged<'a> {
    pub lure: Lure<'a>,
    pub payoff: Step<'a>,
    pub gates: Result<(), Reason>,
}

fn candidates(inquiry: &Inquiry) -> Vec<Outcome> {
    let line = inquiry.line;
    // A rejection is a claim too, and these lines do win something.
    let wins_otherwise = |judged: &Judged| {
        let distractions = inquiry.distractions().iter().filter_map(Outcome::as_found);
        line.mates() || distractions.map(|found| found.ply).any(|ply| ply == judged.lure.bait.ply())
    };
    let outcome = |&Judged { lure, payoff, gates }: &Judged| {
        let key = payoff.to();
        let mut evidence = lure.evidence(key).with("payoff", payoff).arrow(payoff.from(), key);
        if gates == Err(Reason::CanKeepGuarding) {
            evidence = refuge(lure, key)
                .into_iter()
                .fold(evidence, |evidence, square| evidence.with("refuge", square));
        }
        let phrase = if lure.bait.is_taken() { "text" } else { "driven" };
        let chased = line.mates() && lure.defender().is_king();
        evidence.phrased(phrase).incidental_if(chased).gated(gates.map(|()| payoff))
    };
    let judged = inquiry.deflections().iter();
    judged
        .filter(|judged| judged.gates != Err(Reason::WinsNothing) || !wins_otherwise(judged))
        .map(outcome)
        .collect()
}

pub(super) fn judge_all<'a>(inquiry: &Inquiry<'a>) -> Vec<Judged<'a>> {
    let judge = |lure: Lure<'a>| {
        let payoffs = lure.bait.later().filter(move |&payoff| is_candidate(lure, payoff));
        payoffs.map(move |payoff| Judged { lure, payoff, gates: gates(inquiry, lure, payoff) })
    };
    Lure::all(inquiry.line).flat_map(judge).collect()
}

fn is_candidate(lure: Lure, payoff: Step) -> bool {
    let (key, reply) = (payoff.to(), lure.reply);
    let abandoned = covers(reply.board_before(), reply.from(), key)
        && !covers(reply.board_after(), reply.to(), key);
    if !abandoned || !(payoff.played().is_capture() || payoff.checks()) {
        return false;
    }
    let now = lure.defender_at(payoff);
    let is_trade = key == lure.bait.to() || key == reply.to() || now == Some(key);
    let stood_there = payoff.mates()
        || payoff.captured().is_none_or(|man| {
            reply.board_before().by_color(reply.side()).contains(man.square)
                && reply.track(man.square, payoff) == Some(man.square)
        });
    let is_back =
        now.is_some_and(|now| covers_through(payoff.board_before(), now, key, Bitboard::EMPTY));
    !is_trade && stood_there && !is_back
}

fn gates(inquiry: &Inquiry, lure: Lure, payoff: Step) -> Result<(), Reason> {
    let key = payoff.to();
    let mates = starts_mate(payoff);
    Reason::WinsNothing.unless(payoff.played().is_capture() || mates)?;
    lure.is_forced()?;
    lure.is_cashed_in_time(payoff)?;
    Reason::CanKeepGuarding.unless(refuge(lure, key).is_none())?;
    if !mates {
        let force = |side| exchange::force_on(payoff.board_before(), key, side);
        Reason::StillDefended.unless(force(payoff.side()) >= force(!payoff.side()))?;
        Reason::SpareGuard
            .unless(!lure.left_under_threat() || needs_the_guard_gone(lure, payoff))?;
    }
    Reason::JustHanging.unless(!inquiry.takes_hanging_piece(lure.bait))
}

/// The move mates, or is a check that cannot be taken and that more checks turn into mate.
pub(super) fn starts_mate(step: Step) -> bool {
    step.mates()
        || (step.line().mates()
            && step.after().is_check()
            && !step.is_taken()
            && step.later().all(Step::checks))
}

fn refuge(lure: Lure, key: Square) -> Option<Square> {
    lure.refuge(|board, square| covers(board, square, key))
}

fn needs_the_guard_gone(lure: Lure, payoff: Step) -> bool {
    let at_home = exchange::threat_by(&lure.with_defender_home(payoff), payoff.from(), payoff.to());
    at_home.is_none_or(|at_home| payoff.exchange_value() > at_home)
}
