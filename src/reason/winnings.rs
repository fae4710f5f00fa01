//! The part of one line that wins material for good.

use shakmaty::Position;

use super::Why;
use crate::board::{Line, Pawns, Step, mating, replies};

/// Beyond this an engine's line is too unsure, and a reader too tired, for a claim about material.
const LONGEST_WIN: usize = 13;
/// Beyond this a win of two pawns is too unsure.
const LONGEST_SMALL_WIN: usize = 9;
/// A gain must last for so many of our moves.
const LASTING: usize = 3;
/// Engines agree on lines of up to this many half-moves far more often than on longer ones.
pub(super) const SURE_LENGTH: usize = 5;
/// A line that wins nothing is shown about this far.
const LONGEST_QUIET_LINE: usize = 8;

/// The start of a line up to where it has won, and what it has won.
#[derive(Clone, Debug)]
pub struct Winnings {
    pub line: Line,
    pub net: Pawns,
}

impl Winnings {
    /// The loser gives a piece away in it.
    pub fn is_thrown(&self) -> bool {
        has_throw(&self.line)
    }

    /// They answer a quiet move by giving up a piece, which another search need not repeat.
    pub fn is_volunteered(&self) -> bool {
        let gives = |reply: Step| reply.is_taken() && reply.exchange_value() <= Pawns(-2);
        self.line.first().is_some_and(|first| is_quiet(first) && first.reply().is_some_and(gives))
    }

    /// After its first move the line leaves them at most one free move, and none for one pawn.
    pub fn is_forced(&self) -> bool {
        let later = self.line.ours().skip(1).filter(|&step| is_quiet(step)).count();
        let only_evades =
            |step: Step| step.before().is_check() && !step.takes_or_promotes() && !step.checks();
        let starts_quietly = self.line.first().is_some_and(|it| is_quiet(it) || only_evades(it));
        // One pawn is not won by force if the line has them give material up while not in check.
        let is_offer = |reply: Step| {
            !reply.before().is_check() && reply.is_taken() && reply.exchange_value() < Pawns::ZERO
        };
        let is_their_choice = self.line.ours().filter_map(Step::reply).any(is_offer);
        // A line beyond `SURE_LENGTH` must start by winning a piece, or have only checks, captures, pawn runs
        // and mate threats. A mere attack leaves a choice of squares, and a small search may pick the wrong
        // one.
        let is_sharp = self.line.ours().all(|it| {
            it.checks()
                || it.takes_or_promotes()
                || is_pawn_run(it)
                || mating::threatens_mate(it.after())
        });
        let takes_at_once = self.line.first().is_some_and(|it| it.exchange_value() >= Pawns(3));
        match self.net {
            _ if self.line.len() > SURE_LENGTH && !is_sharp && !takes_at_once => false,
            _ if starts_quietly && self.net <= Pawns(3) && self.line.len() > SURE_LENGTH - 1 => {
                false
            }
            Pawns(..=1) => {
                later == 0 && !is_their_choice && !starts_quietly && self.line.len() <= 7
            }
            Pawns(2) if self.line.len() > 3 => later == 0 && self.line.len() <= LONGEST_SMALL_WIN,
            _ => later == 0 || (later == 1 && (!starts_quietly || self.line.len() <= SURE_LENGTH)),
        }
    }
}

/// The shortest start of the line that is ahead by more than `owed` for good. What the loser
/// throws in after that is the engine's despair, and no part of the idea.
///
/// A pawn on the way does not count where more follows at once, or where `wants_more`.
pub fn winnings(line: &Line, owed: Pawns, wants_more: bool) -> Result<Winnings, Why> {
    let mut stops = line.steps().take(LONGEST_WIN).filter_map(|step| stop_after(step, owed));
    let first = stops.next().ok_or(Why::NoGain)?;
    let is_the_point = |more: &Winnings| {
        let further = more.line.len().saturating_sub(first.line.len());
        let is_soon = further <= 4 && more.line.ours().skip(1).all(|step| !is_quiet(step));
        match first.net {
            Pawns(1) => more.net > first.net && (is_soon || (wants_more && further <= 8)),
            _ => more.net >= first.net + Pawns(3) && further <= 2 && is_soon,
        }
    };
    Ok(stops.find(is_the_point).unwrap_or(first))
}

/// The line up to `last`, if that ends an exchange and the gain then lasts.
fn stop_after(last: Step, owed: Pawns) -> Option<Winnings> {
    let line = last.line();
    let is_ours = last.side() == line.us();
    let takes_on = |next: Step| next.takes_or_promotes() && next.exchange_value().is_gain();
    let goes_on = last.is_taken()
        || last.reply().is_some_and(takes_on)
        || (is_ours && last.checks() && last.follow_up().is_some_and(takes_on));
    if !last.takes_or_promotes() || goes_on {
        return None;
    }
    let mut part = line.truncated(last.ply().0 + 1);
    // A recapture is possible, and the line does not play it. If our capture pays even so, or the line ends
    // here, the recapture is counted as made. Otherwise their actual reply is added to the line.
    if part.settled().len() > part.len() {
        let is_declined = last.reply().is_some() && !(is_ours && last.exchange_value().is_gain());
        part = if is_declined { line.truncated(part.len() + 1) } else { part.settled() };
    }
    let net = part.gain() - owed;
    // The gain may shrink by one pawn for each three won: a knight up may become a knight for a pawn.
    let least = part.gain() - Pawns(net.0 / 3);
    let mut later = line.ours().filter(|step| step.ply() > last.ply()).take(LASTING);
    // A dip below `least` is forgiven if our next move makes it good.
    let keeps = |step: Step| {
        step.standing() >= least || step.follow_up().is_some_and(|next| next.standing() >= least)
    };
    (net.is_gain() && later.all(keeps) && !line.is_mated()).then_some(Winnings { line: part, net })
}

/// The other side gives a piece away, and not to put off a mate in one.
pub(super) fn has_throw(line: &Line) -> bool {
    let is_free = |step: &Step| !mating::threatens_mate(step.after());
    let is_gift =
        |reply: Step| replies::throws_material(reply) && reply.exchange_value() <= Pawns(-4);
    line.ours().filter(is_free).filter_map(Step::reply).any(is_gift)
}

/// The move leaves them a free choice.
pub(super) fn is_quiet(step: Step) -> bool {
    !step.takes_or_promotes()
        && !step.before().is_check()
        && !step.is_forcing()
        && !is_pawn_run(step)
}

/// A pawn on its way to queen.
fn is_pawn_run(step: Step) -> bool {
    let promotes = |later: Step| {
        later.promotes_to().is_some() && step.track(step.to(), later) == Some(later.from())
    };
    step.mover().is_pawn() && step.later().any(promotes)
}

/// The first moves of a line that wins nothing, not stopping in the middle of an exchange.
pub(super) fn opening_moves(line: &Line, plies: usize) -> Line {
    let rest = line.steps().skip(plies.saturating_sub(1));
    line.truncated(plies + rest.take_while(|it| it.played().is_capture() && it.is_taken()).count())
}

/// As much of an engine's line as is worth judging: up to the mate, the win or a promotion.
pub fn told_part(line: &Line) -> Line {
    if line.end().is_game_over() {
        return line.clone();
    }
    winnings(line, Pawns::ZERO, false).map(|won| won.line).unwrap_or_else(|_| {
        let promotion = line.ours().find(|step| step.promotes_to().is_some());
        opening_moves(line, promotion.map_or(0, |step| step.ply().0 + 1).max(LONGEST_QUIET_LINE))
    })
}

/// What the line has won or lost when it first comes to rest.
pub(super) fn gain_at_rest(line: &Line) -> Pawns {
    let strikes = |step: Step| {
        step.takes_or_promotes()
            || (step.is_forcing() && step.follow_up().is_some_and(Step::takes_or_promotes))
    };
    let is_calm = |step: &Step| !strikes(*step) && step.reply().is_some_and(|it| !strikes(it));
    line.steps().skip(1).find(is_calm).map_or(line.gain(), |step| line.gain_before(step.ply()))
}
