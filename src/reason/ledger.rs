//! The one ledger of material: what a line has won at each quiet position, and whether that stays won.

use shakmaty::Position;

use super::limits::{A_PIECE, FORCED_LENGTH, LASTING, LONGEST_WIN, SURE_LENGTH};
use crate::board::geometry::pieces;
use crate::board::{Line, Pawns, Step, exchange, mating, replies};

/// The start of a line up to where it has won, and what it has won.
#[derive(Clone, Debug)]
pub struct Count {
    pub line: Line,
    pub net: Pawns,
}

impl Count {
    /// They answer a quiet move by putting a pawn where it is taken, which nothing makes them do.
    pub fn needs_their_help(&self) -> bool {
        let gives = |it: Step| it.mover().is_pawn() && it.is_taken() && !it.played().is_capture();
        self.net < A_PIECE
            && self.line.first().is_some_and(|it| is_quiet(it) && it.reply().is_some_and(gives))
    }

    /// The line is short, and leaves them hardly a free move. A pawn is within a search's noise, so it has
    /// to come sooner.
    pub fn is_forced(&self) -> bool {
        let (line, is_pawn) = (&self.line, self.net <= Pawns(1));
        let starts_quietly = line.first().is_some_and(is_quiet);
        let is_sharp = line.ours().all(|it| it.checks() || it.takes_or_promotes() || is_run(it));
        let longest = match (line.ours().skip(1).filter(|&it| is_quiet(it)).count(), is_pawn) {
            (0, false) if is_sharp => LONGEST_WIN,
            (0, false) if !starts_quietly => FORCED_LENGTH,
            _ if starts_quietly && self.net < A_PIECE => SURE_LENGTH - 1,
            _ if self.needs_their_help() => 0,
            (0, true) if starts_quietly => SURE_LENGTH - 1,
            (0, true) if !is_sharp => SURE_LENGTH,
            (0, _) => SURE_LENGTH + 2,
            (1, false) => SURE_LENGTH + 1,
            _ => 0,
        };
        let is_taken = line.first().is_some_and(|it| it.exchange_value() >= self.net.max(Pawns(2)));
        line.len() <= longest || is_taken
    }
}

/// Each point at which the line is further ahead of `owed` than before, and stays so. The nearest first.
pub fn counts(line: &Line, owed: Pawns) -> impl Iterator<Item = Count> + '_ {
    let mut most = Pawns::ZERO;
    let all = line.steps().take(LONGEST_WIN).filter_map(move |step| count_after(step, owed));
    all.filter(move |count| {
        let is_more = count.net > most;
        most = most.max(count.net);
        is_more
    })
}

/// The line up to `last`, if that ends the captures and the gain then lasts.
fn count_after(last: Step, owed: Pawns) -> Option<Count> {
    let line = last.line();
    let is_ours = last.side() == line.us();
    let cashes = |next: Step| next.takes_or_promotes() && next.exchange_value().is_gain();
    let checks_and_cashes = |it: Step| it.checks() && it.follow_up().is_some_and(cashes);
    let goes_on = last.is_taken()
        || checks_and_cashes(last)
        || (is_ours && last.reply().is_some_and(|reply| cashes(reply) || checks_and_cashes(reply)));
    if !last.takes_or_promotes() || goes_on {
        return None;
    }
    let mut part = line.truncated(last.ply().0 + 1);
    // A recapture is possible, and the line does not play it. It is counted as made, unless our capture
    // only pays because it cannot be.
    if part.settled().len() > part.len() {
        let is_declined = last.reply().is_some() && !(is_ours && last.exchange_value().is_gain());
        part = if is_declined { line.truncated(part.len() + 1) } else { part.settled() };
        let (end, us) = (part.end(), line.us());
        let hangs = |it| exchange::threat(end.board(), it) > Pawns(1);
        if !is_declined && end.turn() != us && pieces(end.board(), us).into_iter().any(hangs) {
            return None;
        }
    }
    let net = part.gain() - owed;
    // A knight up may become a knight for a pawn, and a dip that the next move makes good is none.
    let least = part.gain() - Pawns((net.0 + 1) / 3);
    let keeps = |step: Step| {
        step.standing() >= least || step.follow_up().is_some_and(|next| next.standing() >= least)
    };
    let later = line
        .ours()
        .filter(|step| step.ply() > last.ply())
        .take(LASTING + usize::from(net == Pawns(1)));
    let lasts = later.take_while(|&it| !is_given_freely(it)).all(keeps);
    (net.is_gain() && lasts && !line.is_mated()).then_some(Count { line: part, net })
}

/// The winner gives up a piece that could have been saved, which is a choice and no part of the count.
fn is_given_freely(step: Step) -> bool {
    let Some(piece) = step.reply().and_then(Step::captured).filter(|it| !it.is_pawn()) else {
        return false;
    };
    let (board, home) =
        (step.board_before(), if step.is_taken() { step.from() } else { piece.square });
    let mut attacked =
        pieces(board, step.side()).into_iter().filter(|&it| exchange::in_danger(board, it));
    let is_loss =
        if step.is_taken() { step.exchange_value() < Pawns::ZERO } else { !step.takes_back() };
    is_loss
        && !step.before().is_check()
        && attacked
            .all(|it| it == home && exchange::safe_moves(step.before(), home).next().is_some())
}

/// What the line has won or lost when it first comes to rest.
pub fn at_rest(line: &Line) -> Pawns {
    let strikes = |step: Step| {
        step.takes_or_promotes()
            || (step.is_forcing() && step.follow_up().is_some_and(Step::takes_or_promotes))
    };
    let is_calm = |step: &Step| !strikes(*step) && step.reply().is_some_and(|it| !strikes(it));
    line.steps().skip(1).find(is_calm).map_or(line.gain(), |step| line.gain_before(step.ply()))
}

/// The other side gives a piece away unasked, as an engine does that sees worse coming.
pub fn has_despair(line: &Line) -> bool {
    let is_gift = |it: Step| replies::throws_material(it) && !it.takes_back();
    line.ours().filter_map(Step::reply).any(is_gift)
}

/// Their move that throws away a man which was in no danger, for half of what the line wins or more.
pub fn gift(line: &Line) -> Option<Step<'_>> {
    line.ours().filter_map(Step::reply).find(|it| {
        let cost = -it.exchange_value().0;
        line.ours().any(|taker| taker.ply() > it.ply() && taker.captures_on(it.to()))
            && !it.takes_back()
            && !it.before().is_check()
            && !exchange::in_danger(it.board_before(), it.from())
            && cost > 0
            && 2 * cost >= line.gain().0
    })
}

/// They put a piece where it is taken, in check or not.
pub fn is_given(line: &Line) -> bool {
    let gives = |it: Step| it.is_taken() && !it.takes_back() && it.exchange_value() < Pawns(-1);
    line.ours().filter_map(Step::reply).any(gives)
}

/// The move leaves them a free choice.
pub fn is_quiet(step: Step) -> bool {
    !step.takes_or_promotes()
        && !step.before().is_check()
        && !step.is_forcing()
        && !is_run(step)
        && !mating::threatens_mate(step.after())
}

/// A pawn on its way to queen.
fn is_run(step: Step) -> bool {
    let promotes = |later: Step| {
        later.promotes_to().is_some() && step.track(step.to(), later) == Some(later.from())
    };
    step.mover().is_pawn() && step.later().any(promotes)
}

/// The first moves of a line that wins nothing, not stopping in the middle of an exchange.
pub fn opening_moves(line: &Line, plies: usize) -> Line {
    let rest = line.steps().skip(plies.saturating_sub(1));
    line.truncated(plies + rest.take_while(|it| it.played().is_capture() && it.is_taken()).count())
}

/// The nearest win of more than a pawn; else the pawn.
pub fn first_win(line: &Line, owed: Pawns) -> Option<Count> {
    let is_more = |it: &Count| it.net > Pawns(1) && it.line.len() <= FORCED_LENGTH;
    counts(line, owed).find(is_more).or_else(|| counts(line, owed).next())
}

/// As much of an engine's line as is worth judging: up to the mate, the win or a promotion.
pub fn told_part(line: &Line) -> Line {
    if line.end().is_game_over() {
        return line.clone();
    }
    first_win(line, Pawns::ZERO).map(|won| won.line).unwrap_or_else(|| {
        let promotion = line.ours().find(|step| step.promotes_to().is_some());
        opening_moves(line, promotion.map_or(0, |step| step.ply().0 + 1).max(FORCED_LENGTH - 1))
    })
}
