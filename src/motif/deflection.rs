//! A forced reply takes a defender off a square that we then capture or mate on.
//!
//! Quiet about plain trades. A king that is merely chased down a mating line is found, but is
//! never the headline.

use shakmaty::{Bitboard, Position, Square};

use super::lure::{Judged, Lure};
use super::{Gates, Inquiry, Lesson, Outcome, Profile, Rank, Reason, Rule};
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

const PROFILE: Profile = Profile::of(Rank::Idea).superseding(&["overloading"]).behind_mate(0);

pub(super) const RULE: Rule = Rule::profiled("deflection", PROFILE, candidates).gates(GATES);

/// A candidate that fails one of these is often taken for a deflection.
const CLOSE_CALLS: [Reason; 4] =
    [Reason::JustHanging, Reason::SpareGuard, Reason::CanKeepGuarding, Reason::PayoffTooLate];

fn candidates(inquiry: &Inquiry) -> Vec<Outcome> {
    let line = inquiry.line;
    // A rejection is a claim too, and these lines do win something.
    let wins_otherwise = |judged: &Judged| {
        let distractions = inquiry.distractions().iter().filter_map(Outcome::as_found);
        line.mates() || distractions.map(|found| found.ply).any(|ply| ply == judged.lure.bait.ply())
    };
    let outcome = |&Judged { lure, payoff, ref walk }: &Judged| {
        let key = payoff.to();
        let mut evidence = lure.evidence(key).with("payoff", payoff).arrow(payoff.from(), key);
        if walk.fails_at(Reason::CanKeepGuarding) {
            evidence = refuge(lure, key)
                .into_iter()
                .fold(evidence, |evidence, square| evidence.with("refuge", square));
        }
        let evidence = match lure.bait.captured().filter(|man| !man.is_pawn()) {
            _ if !lure.bait.is_taken() => evidence.phrased("driven"),
            Some(man) if !lure.defender().is_king() => {
                evidence.with("guarded", man).phrased("overloaded")
            }
            _ => evidence,
        };
        let chased = line.mates() && lure.defender().is_king();
        let is_close =
            lure.bait.is_first() && walk.end.is_err_and(|gate| CLOSE_CALLS.contains(&gate));
        evidence
            .teaching_if(Lesson::WhatItIsNot, is_close)
            .incidental_if(chased)
            .walked(walk.clone())
    };
    let judged = inquiry.deflections().iter();
    judged
        .filter(|judged| !judged.walk.fails_at(Reason::WinsNothing) || !wins_otherwise(judged))
        .map(outcome)
        .collect()
}

pub(super) fn judge_all<'a>(inquiry: &Inquiry<'a>) -> Vec<Judged<'a>> {
    let judge = |lure: Lure<'a>| {
        let payoffs = lure.bait.later().filter(move |&payoff| is_candidate(lure, payoff));
        payoffs.map(move |payoff| {
            let walk = Gates::walk(|gates| pass(gates, inquiry, lure, payoff).map(|()| payoff));
            Judged { lure, payoff, walk }
        })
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

fn pass(gates: &mut Gates, inquiry: &Inquiry, lure: Lure, payoff: Step) -> Result<(), Reason> {
    let key = payoff.to();
    let mates = starts_mate(payoff);
    gates.pass(Reason::WinsNothing, payoff.played().is_capture() || mates)?;
    lure.is_forced(gates)?;
    gates.pass(Reason::PayoffTooLate, lure.moves_before(payoff).all(Step::is_forcing))?;
    if lure.left_under_threat() {
        gates.pass(Reason::CanKeepGuarding, refuge(lure, key).is_none())?;
    }
    if !mates {
        let force = |side| exchange::force_on(payoff.board_before(), key, side);
        gates.pass(Reason::StillDefended, force(payoff.side()) >= force(!payoff.side()))?;
    }
    if !mates && lure.left_under_threat() {
        gates.pass(Reason::SpareGuard, needs_the_guard_gone(lure, payoff))?;
    }
    gates.pass(Reason::JustHanging, !inquiry.takes_hanging_piece(lure.bait))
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

impl<'a> Inquiry<'a> {
    pub(super) fn deflections(&self) -> &[Judged<'a>] {
        self.deflections.get_or_init(|| judge_all(self))
    }
}
