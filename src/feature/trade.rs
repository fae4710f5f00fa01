//! A trade that is even by the count, and bad all the same.

use shakmaty::{Board, Color, Rank, Role};

use super::{Course, Shift, Term};
use crate::board::geometry::pieces;
use crate::board::reach::room;
use crate::board::{Man, Pawns, Ply, Step};

/// A piece with so many more squares than another is clearly the better one.
const MORE_ROOM: usize = 3;

pub(super) fn shifts(course: &Course) -> Vec<Shift> {
    let trade = course.mistake().filter(|it| it.played().is_capture() && it.is_taken());
    let own = [gives_two_pieces, gives_the_better_piece, improves_the_taker];
    let own = own.into_iter().filter_map(move |find| find(trade?));
    let by_the_count =
        [trades_queens, simplifies, wins_pair].into_iter().filter_map(|find| find(course));
    by_the_count.chain(own).collect()
}

fn gives_two_pieces(trade: Step) -> Option<Shift> {
    let line = trade.line().truncated(4);
    let haul = line.haul(false);
    let is_so =
        haul.lost.knight + haul.lost.bishop == 2 && haul.won.rook == 1 && haul.won.pawn <= 2;
    let last = trade.line().step(Ply(3))?;
    is_so.then(|| Shift::at(trade, "twoForRook", Term::Soon).showing(|it| it.preparing(last)))
}

/// The man that is taken, where it is worth as much as the taker.
fn equal_of(trade: Step) -> Option<Man> {
    trade.captured().filter(|it| !it.is_pawn() && it.value() == trade.mover().value())
}

fn gives_the_better_piece(trade: Step) -> Option<Shift> {
    let (ours, theirs, board) = (trade.mover(), equal_of(trade)?, trade.board_before());
    let rank = |man: Man, side: Color| side.relative_rank(man.square.rank());
    let is_better = rank(ours, trade.side()) >= Rank::Fourth
        && rank(theirs, !trade.side()) <= Rank::Second
        && room(board, ours.square) + 1 >= room(board, theirs.square) + MORE_ROOM;
    let shift = Shift::at(trade, "goodForBad", Term::Lasting);
    (is_better && !trade.takes_back())
        .then(|| shift.showing(|it| it.with("piece", ours).with("target", theirs)))
}

/// The recapture brings a piece out, and it stays out.
fn improves_the_taker(trade: Step) -> Option<Shift> {
    let comes_out = |it: &Step| {
        let home = it.side().backrank();
        !it.mover().is_king() && it.from().rank() == home && it.to().rank() != home
    };
    let taker = trade.reply().filter(comes_out)?;
    let was = room(trade.board_before(), taker.from());
    let is_freer = room(taker.board_after(), taker.to()) >= was + MORE_ROOM;
    let shift = Shift::at(taker, "helps", Term::Lasting)
        .showing(|it| it.with("piece", taker.mover()).square(taker.to()));
    let is_even = trade.exchange_value() == Pawns::ZERO && !trade.takes_back();
    (is_freer && is_even).then(|| shift.lasting_if(!taker.is_taken()))
}

/// The queens come off by force, and the gaining side has the better of what is left.
fn trades_queens(course: &Course) -> Option<Shift> {
    let gone = course.first_with(|board| board.queens().is_empty()).filter(|it| it.takes_back())?;
    let (trade, (score, _)) = gone.prior().zip(course.scores)?;
    let is_first = course.gains().next().is_some_and(|first| first.ply() == trade.ply());
    let keeps_them = course.rival().is_some_and(|it| it.later().queens().more_than_one());
    let shift = Shift::at(trade, "ahead", Term::Lasting).phrased("queenless");
    (is_first && score.centipawns() >= 100 && pieces(gone.board_after(), course.side).count() <= 4)
        .then(|| shift.used_if(keeps_them))
}

/// The side that is ahead gets pieces off.
fn simplifies(course: &Course) -> Option<Shift> {
    let lead = course.lead().min(Pawns::lead(course.at_rest(), course.side));
    let is_trade =
        |it: &Step| it.is_taken() && it.takes_piece() && it.exchange_value() == Pawns::ZERO;
    let trade = course.steps().take(3).find(is_trade).filter(|_| lead.is_gain())?;
    let (phrase, own_phrase) = match trade.mover().role {
        Role::Queen => ("queens", "ownQueens"),
        Role::Rook => ("rooks", "ownRooks"),
        _ => ("minors", "ownMinors"),
    };
    // With at most two pieces left, a trade can decide the game, and a lead of one pawn counts.
    let is_thin = pieces(course.at_rest(), course.side).count() <= 2;
    let term = if is_thin { Term::Soon } else { Term::Lasting };
    let shift = match course.mistake().filter(|_| trade.ply().0 <= 1) {
        Some(own) => Shift::at(own, "ahead", term).phrased(own_phrase),
        None => Shift::at(trade, "ahead", term).phrased(phrase),
    };
    let is_ahead = course.scores.is_none_or(|(score, _)| score.centipawns() >= 100);
    Some(shift.used_if(is_ahead && (lead >= Pawns(2) || is_thin)))
}

fn wins_pair(course: &Course) -> Option<Shift> {
    let has_pair = |board: &Board, side: Color| board.by_piece(side.bishop()).count() == 2;
    let loss = course.first_with(|board| !has_pair(board, !course.side))?;
    let is_trade = loss.captured().is_some_and(|it| it.role == Role::Bishop)
        && loss.is_taken() != loss.takes_back()
        && Pawns::lead(course.at_rest(), course.side) == course.lead();
    let lasts = has_pair(course.later(), course.side)
        && pieces(course.later(), course.side).count()
            == pieces(course.later(), !course.side).count();
    let shift = match course
        .mistake()
        .filter(|it| it.is_taken() && loss.ply().0 == 1 && it.played().is_capture())
    {
        Some(own) => Shift::at(own, "pair", Term::Lasting).phrased("ownPair"),
        None => Shift::at(loss, "pair", Term::Lasting),
    };
    is_trade.then(|| shift.lasting_if(lasts).subtle())
}
