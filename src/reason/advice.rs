//! What the better move does, for the second sentence of a comment.

use shakmaty::{Move, Position};

use super::{Cause, Part, Remark, Tactic, Win};
use crate::analysis::Moment;
use crate::board::geometry::{attackers, is_bare_ending};
use crate::board::{Known, Man, Pawns, Ply, Score, Step, exchange};

#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Advice {
    /// It is a tactic of its own.
    Tactic(Box<Tactic>),
    Cause(Box<Cause>),
    /// It keeps a known result.
    Keeps(Known),
    /// It keeps an ending level.
    Holds,
    /// It takes the man that is lost out of reach.
    Saves(Man),
    Guards(Man),
    /// It takes the man that makes the reply.
    Removes(Man),
    /// The reply would then be illegal, or lose the man that makes it.
    Stops(Move),
    /// It takes the same man in another way.
    OtherCapture,
    /// Nothing more can be said of it.
    Plain,
}

/// `None` where the remark is itself about the better move, or that needs no words.
pub(super) fn of(
    moment: &Moment,
    remark: &Remark,
    missed: Option<&Tactic>,
    cause: Option<Cause>,
) -> Option<Advice> {
    let part = match remark {
        Remark::Tactic(tactic) => tactic.part,
        Remark::Cause(cause) => cause.part,
        Remark::Slip { .. } | Remark::Result(_) => Part::Allowed,
        _ => return None,
    };
    let result = match moment.known {
        (Some(before), Some(after)) if after < before => Some(Advice::Keeps(before)),
        _ => {
            let is_level =
                moment.before.centipawns().abs() <= 30 && moment.after < Score::Centipawns(-200);
            (is_level && is_bare_ending(moment.line.start().board())).then_some(Advice::Holds)
        }
    };
    if part == Part::Missed {
        return result;
    }
    let is_worth_telling = |it: &&Tactic| match it.win {
        Win::Material(net) => net >= Pawns(2) || remark.tactic().is_none(),
        win => win != Win::Initiative,
    };
    // With no room for its line, a long win could not be checked by the reader.
    let is_short = |it: &&Tactic| it.verdict.line.len() <= 3 || matches!(it.win, Win::Mate(_));
    let tactic = missed
        .filter(is_worth_telling)
        .filter(is_short)
        .map(|it| Advice::Tactic(Box::new(it.clone())));
    let cause = cause.map(|it| Advice::Cause(Box::new(it)));
    match remark.tactic() {
        Some(told) => {
            tactic.or(result).or_else(|| defence(moment, told.verdict.line.moves().first()))
        }
        None => tactic
            .or(result)
            .or(cause)
            .or_else(|| defence(moment, moment.line.moves().get(1)))
            .or(Some(Advice::Plain)),
    }
}

/// How the better move meets `reply`, the answer to the move that was played.
fn defence(moment: &Moment, reply: Option<&Move>) -> Option<Advice> {
    let (better, played) = moment.better_line().first().zip(moment.line.first())?;
    if better.captured().is_some() && better.captured() == played.captured() {
        return Some(Advice::OtherCapture);
    }
    let line = moment.line.truncated(1).continued(reply.copied());
    let reply = line.step(Ply(1)).filter(|it| it.to() != played.to())?;
    if better.captures_on(reply.from()) {
        return better.captured().map(Advice::Removes);
    }
    let prize = reply.captured().filter(|_| reply.exchange_value().is_gain());
    let is_safe = |square| !exchange::in_danger(better.board_after(), square);
    // A check only puts the reply off.
    let is_met = |step: Step| !step.checks();
    match prize.filter(|it| exchange::in_danger(better.board_before(), it.square)) {
        Some(man)
            if better.from() == man.square
                && attackers(better.board_after(), better.to(), !better.side()).is_empty() =>
        {
            Some(Advice::Saves(man))
        }
        Some(man) if is_safe(man.square) && is_met(better) && better.from() != man.square => {
            Some(Advice::Guards(man))
        }
        Some(_) => None,
        None => {
            let works = |position: &shakmaty::Chess| {
                position.is_legal(reply.played())
                    && exchange::value(position, reply.played()) >= Pawns::ZERO
            };
            let was_on = crate::board::passed(better.before()).is_some_and(|it| works(&it));
            (was_on && is_met(better) && better.to() != reply.to() && !works(better.after()))
                .then_some(Advice::Stops(reply.played()))
        }
    }
}
