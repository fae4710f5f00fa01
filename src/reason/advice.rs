//! The second sentence of a comment: what the better move does, or what a miss also allows.

use shakmaty::{Move, Position};

use super::{Cause, Kind, Part, Remark, Tactic, Win};
use crate::analysis::Moment;
use crate::board::geometry::{attackers, is_bare_ending};
use crate::board::{Known, Man, Pawns, Ply, Score, Step, exchange};

/// The second sentence of a comment: what the better move does, or what a miss also allows.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Advice {
    /// A tactic that the move misses or allows, beside the one that is told.
    Tactic(Box<Tactic>),
    /// What the better move achieves, or a miss also allows, where that is no tactic.
    Cause(Box<Cause>),
    /// It keeps a known result.
    Keeps(Known),
    /// It keeps an ending level.
    Holds,
    /// It takes the man that is lost out of reach.
    Saves(Man),
    /// It leaves the man that is lost where it stands, and makes it safe there.
    Guards(Man),
    /// It takes the man that makes the reply.
    Removes(Man),
    /// It trades that man off.
    Trades(Man),
    /// The reply would then be illegal, or lose the man that makes it.
    Stops(Move),
    /// It takes the same man in another way.
    OtherCapture,
    /// Nothing more can be said of it.
    Plain,
}

fn result(moment: &Moment) -> Option<Advice> {
    match moment.known {
        (Some(before), Some(after)) if after < before => Some(Advice::Keeps(before)),
        _ => {
            let is_level =
                moment.before.centipawns().abs() <= 30 && moment.after < Score::Centipawns(-200);
            let advice = match moment.draws.1 {
                Some(_) => Some(Advice::Keeps(Known::Draw)),
                None => is_bare_ending(moment.line.start().board()).then_some(Advice::Holds),
            };
            advice.filter(|_| is_level)
        }
    }
}

/// Advice shows one move, so a win must be plain from that move.
fn fits_a_sentence(tactic: &Tactic) -> bool {
    tactic.win != Win::Initiative
        && (!matches!(tactic.win, Win::Material(_))
            || tactic.takes_at_once()
            || tactic.deed.is_some()
            || tactic.idea().next().is_some())
}

/// `half` is the move's other large payoff, and `deed` what is true of the other line. `None` where nothing
/// more needs saying.
pub(super) fn of(
    moment: &Moment,
    remark: &Remark,
    half: Option<Remark>,
    deed: Option<Cause>,
) -> Option<Advice> {
    let half = match half {
        Some(Remark::Tactic(tactic)) => Some(Advice::Tactic(Box::new(tactic.in_one_move()))),
        Some(Remark::Cause(cause)) => Some(Advice::Cause(cause)),
        _ => None,
    };
    let is_win = |it: &Advice| matches!(it, Advice::Tactic(it) if fits_a_sentence(it));
    let win = half.clone().filter(is_win);
    // A line of several moves is too long for advice, unless it leads to the king.
    let is_brief = |it: &Cause| {
        it.findings[0].evidence.told_to <= Ply(if it.kind() == Kind::King { 2 } else { 1 })
    };
    let half = half
        .filter(|it| matches!(it, Advice::Cause(it) if is_brief(it) || it.kind() == Kind::Rule));
    // Beside a tactic, a reader would take what was not measured for a second reason.
    let deed = deed.filter(|_| remark.tactic().is_none()).map(|it| Advice::Cause(Box::new(it)));
    let reply = match remark {
        _ if remark.part()? != Part::Allowed => return win.or(result(moment)).or(half).or(deed),
        Remark::Tactic(tactic) => tactic.verdict.line.moves().first(),
        Remark::Cause(cause) => cause.line.moves().get(1),
        _ => moment.line.moves().get(1),
    };
    let is_ending = |it: &Advice| matches!(it, Advice::Cause(it) if it.kind() == Kind::Ending);
    let decisive = win.or(half.clone().filter(is_ending)).or(result(moment));
    let is_own = matches!(remark, Remark::Cause(it) if it.is_own());
    let point = match defence(moment, reply) {
        // That it stops a move says nothing where that move is not shown to do harm.
        Some(Advice::Stops(_)) if matches!(remark, Remark::Slip { .. }) || is_own => {
            decisive.or(half).or(deed)
        }
        Some(Advice::OtherCapture) => decisive.or(half).or(deed).or(Some(Advice::OtherCapture)),
        defence => decisive.or(defence).or(half).or(deed),
    };
    // Where the game is decided, a small search cannot tell which move is the least bad.
    point.or((!moment.is_beside_the_point()).then_some(Advice::Plain))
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
        let is_trade = better.takes_piece() && better.exchange_value() == Pawns::ZERO;
        return better.captured().map(if is_trade { Advice::Trades } else { Advice::Removes });
    }
    let prize =
        reply.captured().filter(|_| reply.exchange_value().is_gain() && !moment.after.is_mated());
    let is_safe = |square| !exchange::in_danger(better.board_after(), square);
    // A better move that checks does not count as a guard or a stop: the reply may still come after it.
    let is_met = |step: Step| !step.checks();
    let stays = |man: Man| moment.better_line().follow(man.square, Ply(0), Ply(4)).is_some();
    match prize.filter(|it| exchange::in_danger(better.board_before(), it.square)) {
        Some(man)
            if better.from() == man.square
                && attackers(better.board_after(), better.to(), !better.side()).is_empty() =>
        {
            Some(Advice::Saves(man))
        }
        Some(man)
            if is_safe(man.square)
                && is_met(better)
                && better.from() != man.square
                && stays(man) =>
        {
            Some(Advice::Guards(man))
        }
        Some(_) => None,
        None => {
            let works = |position: &shakmaty::Chess| {
                position.is_legal(reply.played())
                    && exchange::value(position, reply.played()) >= Pawns(-1)
            };
            let was_on = crate::board::passed(better.before()).is_some_and(|it| works(&it));
            (was_on && is_met(better) && better.to() != reply.to() && !works(better.after()))
                .then_some(Advice::Stops(reply.played()))
        }
    }
}
