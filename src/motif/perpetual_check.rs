//! The side that is worse checks until the position repeats.

use shakmaty::Position;

use super::{Evidence, Gates, Inquiry, Outcome, Profile, Rank, Reason, Rule};
use crate::board::{Pawns, Step, mating};

const PROFILE: Profile = Profile::of(Rank::Draw).as_result();

pub(super) const RULE: Rule = Rule::profiled("perpetualCheck", PROFILE, candidates)
    .gates(&[Reason::CanEscape, Reason::NotWorse]);

/// Engines score a forced repetition as a draw to within this many points of win%.
const DRAWISH: f64 = 3.0;

fn candidates(inquiry: &Inquiry) -> Vec<Outcome> {
    judge(inquiry).into_iter().collect()
}

fn judge(inquiry: &Inquiry) -> Option<Outcome> {
    let line = inquiry.line;
    let checks = || line.ours().take_while(|step| step.checks());
    let repeats = |step: &Step| {
        checks()
            .take_while(|earlier| earlier.ply() < step.ply())
            .any(|earlier| earlier.after() == step.after())
    };
    let (first, repetition) = (line.first()?, checks().find(repeats)?);
    let walk = Gates::walk(|gates| {
        let score =
            inquiry.oracle.and_then(|oracle| oracle.score_of(first.before(), first.played()));
        if let Some(score) = score {
            gates.pass(Reason::CanEscape, score.win_chance() >= 50.0 - DRAWISH)?;
        }
        let behind = Pawns::lead(repetition.board_after(), line.us()) < Pawns::ZERO;
        let could_win = score.is_some_and(|score| score.win_chance() > 50.0 + DRAWISH);
        gates.pass(
            Reason::NotWorse,
            !could_win && (behind || mating::threatens_mate(line.start())),
        )?;
        Ok(repetition)
    });
    let king = line.start().board().king_of(!line.us())?;
    Some(Evidence::at(first).told_to(repetition).square(king).walked(walk))
}
