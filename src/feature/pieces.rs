//! One side's pieces get better, or the other's worse: time, squares, lines and trades.
//!
//! Quiet about counts of moves. Each shift names a piece, and what it does or can no longer do.

use shakmaty::{Bitboard, Board, Color, Position, Rank, Role, Square, attacks};

use super::{Course, Feature, Shift, TAKES};
use crate::board::geometry::{Alignment, attackers, men, pawn_path, pieces};
use crate::board::{Line, Man, Pawns, Step, exchange};

pub(super) const FEATURE: Feature = Feature { name: "pieces", shifts };

/// Development counts until this move.
const OPENING_MOVES: u32 = 14;
/// The weight of what describes a move, and is too slight to be a reason.
const DEED: i32 = 15;

fn shifts(course: &Course) -> Vec<Shift> {
    let blows = [takes_piece, attacks_two, traps, goes_after, piles_on, pins, invades];
    let gains = [chases, settles, takes_file];
    let by_move = course
        .gains()
        .take(2)
        .enumerate()
        .filter(|&(index, it)| !if index == 0 { it.only_takes_back() } else { it.takes_back() })
        .flat_map(|(index, step)| {
            // `blows` are tried on the side's first two moves, and `gains` only on its first.
            let gains = gains.into_iter().filter(move |_| index == 0);
            blows.into_iter().chain(gains).filter_map(move |find| find(course, step))
        });
    let of_the_line =
        [threatens, retreats, trades_queens, shuts_in, lags, develops, simplifies, wins_pair];
    by_move.chain(of_the_line.into_iter().filter_map(|find| find(course))).collect()
}

/// The men that the move newly puts in danger, the largest first.
pub(super) fn targets(step: Step) -> Vec<Man> {
    let board = step.board_after();
    let mut hit: Vec<_> = men(board, board.by_color(!step.side()))
        .filter(|it| step.newly_endangers(it.square))
        .collect();
    hit.extend(men(board, board.kings() & board.by_color(!step.side())).filter(|_| step.checks()));
    hit.sort_by_key(|man| -man.value());
    hit
}

fn attacks_two(course: &Course, step: Step) -> Option<Shift> {
    let [target, other, ..] = targets(step)[..] else { return None };
    let weight = if other.is_pawn() { 95 } else { 130 };
    let falls = |man: Man| course.gains().any(|it| it.captures_on(man.square));
    let is_first = course.gains().next().is_some_and(|first| first.ply() == step.ply());
    let is_left =
        |man: Man| step.reply().is_some_and(|it| exchange::in_danger(it.board_after(), man.square));
    let cannot_meet = is_first && (!other.is_pawn() || is_left(other) || is_left(target));
    let matters = cannot_meet || falls(other) || falls(target);
    let shift = Shift::at(step, "double", weight).used_if(!step.is_taken() && matters);
    Some(
        shift
            .showing(|it| it.aiming(step.to(), "target", target).aiming(step.to(), "other", other)),
    )
}

/// An attacked piece has nowhere to go, and the reply does not help it.
fn traps(_: &Course, step: Step) -> Option<Shift> {
    let is_stuck = |it: &Man| exchange::safe_moves(step.after(), it.square).next().is_none();
    let is_pinned = |it: &Man| Alignment::onto(step.board_after(), it.square).any(is_pin);
    let mut pieces = targets(step).into_iter().filter(|it| !it.is_pawn() && !step.checks());
    let piece = pieces.find(|it| is_stuck(it) && !is_pinned(it))?;
    let reply = step.reply()?;
    let is_lost = (reply.from() == piece.square && reply.is_taken() && !step.is_taken())
        || (reply.from() != piece.square && exchange::in_danger(reply.board_after(), piece.square));
    let shift = Shift::at(step, "traps", 260).used_if(is_lost);
    Some(shift.showing(|it| it.aiming(step.to(), "target", piece)))
}

/// A piece is attacked, and in the line it is lost for less.
fn goes_after(course: &Course, step: Step) -> Option<Shift> {
    let piece = targets(step).into_iter().find(|it| !it.is_pawn() && !it.is_king())?;
    let takes =
        |it: Step| step.leads_to_capture_of(piece.square, it) && it.exchange_value() >= Pawns(2);
    let shift = Shift::at(step, "goesAfter", 170).used_if(step.later().take(3).any(takes));
    let lead = |board| Pawns::lead(board, course.side);
    let is_won = course.spoils().is_gain() && lead(course.later()) > lead(step.board_before());
    let shift = shift.lasting_if(is_won);
    Some(shift.showing(|it| it.aiming(step.to(), "target", piece)))
}

/// The first move threatens to win a piece or the exchange, by more than taking what it attacks.
fn threatens(course: &Course) -> Option<Shift> {
    let (step, blow, Some(gain)) = course.blow()? else { return None };
    let is_plain = blow.exchange_value().is_gain();
    // A threat that is simply met explains nothing, so the blow has to come in the line itself.
    let comes = step.later().take(3).any(|it| it.played() == blow.played());
    let shift = Shift::at(step, "threatens", if comes { 130 } else { DEED });
    let shift = match targets(blow)[..] {
        [_, other, ..] if !other.is_pawn() => shift.phrased("threatensFork"),
        _ => shift,
    };
    let shift = shift.showing(|it| it.threatening(blow)).used_if(!step.is_taken());
    (gain >= Pawns(2) && !is_plain).then_some(shift)
}

/// A piece is taken for less. No tree has proved what that comes to.
fn takes_piece(course: &Course, step: Step) -> Option<Shift> {
    let piece = step.captured().filter(|_| step.exchange_value() >= Pawns(2))?;
    let spoils = course.spoils();
    let shift = Shift::at(step, TAKES, 60 * spoils.0.min(4));
    let shift = shift.showing(|it| it.aiming(step.from(), "target", piece));
    // A side that is three pawns ahead and scores under one is about to give it back, so its capture does not
    // count.
    let tells = Pawns::lead(course.at_rest(), course.side) < Pawns(3)
        || course.scores.is_none_or(|(it, _)| it.centipawns() >= 100);
    let is_taken_too =
        course.other.and_then(Line::first).is_some_and(|it| it.captures_on(piece.square));
    Some(shift.lasting_if(spoils >= Pawns(2)).used_if(!is_taken_too && tells))
}

/// The queens come off by force, and the gaining side has the better of what is left.
fn trades_queens(course: &Course) -> Option<Shift> {
    let gone = course.first_with(|board| board.queens().is_empty()).filter(|it| it.takes_back())?;
    let (trade, (score, _)) = gone.prior().zip(course.scores)?;
    let is_first = course.gains().next().is_some_and(|first| first.ply() == trade.ply());
    let keeps_them = course.rival().is_some_and(|it| it.later().queens().more_than_one());
    let shift = Shift::at(trade, "ahead", 90).phrased("queenless");
    (is_first && score.centipawns() >= 100 && pieces(gone.board_after(), course.side).count() <= 4)
        .then(|| shift.used_if(keeps_them))
}

/// A piece is attacked, and has to spend a move on getting away.
fn chases(course: &Course, step: Step) -> Option<Shift> {
    let flight = step.reply()?;
    let target = targets(step)
        .into_iter()
        .find(|it| it.square == flight.from() && !it.is_pawn() && !it.is_king())
        .filter(|it| it.role != step.mover().role)?;
    let has_just_moved = course.mistake().is_some_and(|it| it.to() == target.square);
    let retreats =
        relative_rank(flight.to(), flight.side()) < relative_rank(flight.from(), flight.side());
    let weight = 40
        + 25 * i32::from(has_just_moved)
        + 20 * i32::from(retreats)
        + 15 * i32::from(is_developing(step));
    let shift =
        Shift::at(step, "tempo", weight).phrased(if retreats { "drivesBack" } else { "tempo" });
    Some(
        shift
            .showing(|it| it.aiming(step.to(), "target", target))
            .used_if(!flight.played().is_capture() && !flight.checks()),
    )
}

pub(super) fn is_pin(line: Alignment) -> bool {
    !line.front.is_pawn()
        && line.back.value() > line.front.value()
        && line.back.value() > line.slider.value()
}

/// The move attacks a piece that another of our men pins.
fn piles_on(_: &Course, step: Step) -> Option<Shift> {
    let board = step.board_after();
    let hit = board.attacks_from(step.to()) & !step.board_before().attacks_from(step.from());
    let mut pins =
        (hit & pieces(board, !step.side())).into_iter().flat_map(|it| Alignment::onto(board, it));
    let pin = pins.find(|&it| is_pin(it) && it.slider.square != step.to())?;
    let weight = if exchange::in_danger(board, pin.front.square) { 150 } else { 80 };
    let shift = Shift::at(step, "pin", weight).phrased("pilesOn").used_if(!step.is_taken());
    Some(shift.showing(|it| it.aiming(step.to(), "target", pin.front).with("other", pin.back)))
}

fn pins(course: &Course, step: Step) -> Option<Shift> {
    let pin = Alignment::from_slider(step.board_after(), step.to()).find(|&it| is_pin(it))?;
    let holds = Alignment::through(course.at_rest(), step.to(), pin.front.square).is_some();
    let is_pressed = |board| attackers(board, pin.front.square, course.side).count();
    let wins = pin.front.value() >= pin.slider.value() + Pawns(2)
        && step.newly_endangers(pin.front.square);
    let weight = match () {
        _ if wins => 200,
        _ if is_pressed(course.later()) > is_pressed(course.start()).max(1) => 95,
        _ => DEED,
    };
    let shift = Shift::at(step, "pin", weight).lasting_if(holds || wins).used_if(!step.is_taken());
    Some(shift.showing(|it| {
        it.with("target", pin.front).square(pin.front.square).aiming(step.to(), "other", pin.back)
    }))
}

fn relative_rank(square: Square, side: Color) -> Rank {
    side.relative_rank(square.rank())
}

/// No pawn of the other side can ever attack the square.
pub(super) fn is_hole(board: &Board, square: Square, side: Color) -> bool {
    let ahead = pawn_path(square, side).with(square).into_iter();
    let watchers: Bitboard = ahead.flat_map(|it| attacks::pawn_attacks(side, it)).collect();
    let is_inland = (2..=5).contains(&(square.file() as u8));
    is_inland
        && relative_rank(square, side) >= Rank::Fifth
        && !watchers.intersects(board.by_piece((!side).pawn()))
}

fn settles(course: &Course, step: Step) -> Option<Shift> {
    let is_post = step.mover().role == Role::Knight
        && !step.played().is_capture()
        && is_hole(step.board_after(), step.to(), course.side);
    let shift = Shift::at(step, "outpost", 65)
        .showing(|it| it.with("piece", step.landed()).square(step.to()));
    let stays = course.stays(step) && course.later().role_at(step.to()) == Some(Role::Knight);
    is_post.then(|| shift.lasting_if(stays).fine())
}

/// A rook or queen gets among their pawns on the seventh rank, or a rook behind them.
fn invades(course: &Course, step: Step) -> Option<Shift> {
    let (board, rank) = (step.board_after(), step.to().rank());
    let prey = board.attacks_from(step.to()) & board.by_color(!course.side) & rank;
    let phrase = match (step.mover().role, course.side.relative_rank(rank)) {
        (Role::Rook | Role::Queen, Rank::Seventh) if prey.any() => "seventh",
        (Role::Rook, Rank::Eighth) => "backRank",
        _ => return None,
    };
    let was_there =
        (course.start().rooks_and_queens() & course.start().by_color(course.side)).intersects(rank);
    let enters = !was_there && !step.played().is_capture() && !step.checks();
    let shift = Shift::at(step, "seventh", 90).phrased(phrase);
    let shift = shift.showing(|it| it.with("piece", step.mover()).square(step.to()));
    let heavy = course.at_rest().rooks_and_queens() & course.at_rest().by_color(course.side);
    enters.then(|| shift.lasting_if(heavy.intersects(rank) && !step.is_taken()))
}

fn takes_file(course: &Course, step: Step) -> Option<Shift> {
    let (file, board) = (step.to().file(), step.board_after());
    let is_open =
        !board.pawns().intersects(file) && !board.by_piece((!course.side).rook()).intersects(file);
    let takes = step.mover().role == Role::Rook
        && step.from().file() != file
        && is_open
        && !step.played().is_capture();
    let goes_down = step.later().take(4).any(|it| {
        it.from().file() == file && it.to().file() == file && it.mover().role == Role::Rook
    });
    let shift = Shift::at(step, "file", 60).showing(|it| it.square(step.to()));
    takes.then(|| shift.used_if(goes_down || !targets(step).is_empty()).fine())
}

/// The squares that a piece could go to without being taken by a smaller man.
fn room(board: &Board, square: Square) -> usize {
    let Some(piece) = board.piece_at(square) else { return 0 };
    let smaller: Bitboard = men(board, board.by_color(!piece.color))
        .filter(|it| it.value() < Pawns::of(piece.role))
        .flat_map(|it| board.attacks_from(it.square))
        .collect();
    (board.attacks_from(square) & !board.by_color(piece.color) & !smaller).count()
}

/// A bishop that had room has next to none, behind pawns or its own men.
fn shuts_in(course: &Course) -> Option<Shift> {
    let step = course.line.first()?;
    let bishops = men(course.start(), course.start().by_piece((!course.side).bishop()));
    let is_shut = |board: &Board, it: &Man| {
        board.role_at(it.square) == Some(Role::Bishop) && room(board, it.square) <= 2
    };
    let mut shut = bishops
        .filter(|it| room(course.start(), it.square) >= 5 && is_shut(step.board_after(), it));
    let bishop = shut.next()?;
    let shift =
        Shift::at(step, "shutIn", 55).showing(|it| it.with("target", bishop).square(bishop.square));
    let is_free = course.rival().is_none_or(|it| {
        room(it.later(), bishop.square) >= 4
            || it.later().role_at(bishop.square) != Some(Role::Bishop)
    });
    Some(
        shift
            .used_if(is_free)
            .lasting_if(is_shut(course.later(), &bishop) && is_shut(course.at_rest(), &bishop)),
    )
}

fn at_home(board: &Board, side: Color) -> usize {
    ((board.knights() | board.bishops()) & board.by_color(side) & side.backrank()).count()
}

fn is_developing(step: Step) -> bool {
    at_home(step.board_after(), step.side()) < at_home(step.board_before(), step.side())
        || step.played().is_castle()
}

/// The mistake does nothing for pieces that are still at home, and the better move does.
fn lags(course: &Course) -> Option<Shift> {
    let step = course.mistake().filter(|it| it.before().fullmoves().get() <= OPENING_MOVES)?;
    let other = course.rival()?;
    let is_idle = !is_developing(step)
        && !step.is_forcing()
        && !step.played().is_capture()
        && at_home(course.start(), step.side()) >= 2;
    let is_forced =
        step.before().is_check() || exchange::in_danger(step.board_before(), step.from());
    let phrase = match step.mover().role {
        Role::Queen if step.from().rank() == step.side().backrank() => "earlyQueen",
        Role::Knight | Role::Bishop => "again",
        Role::Pawn if !(2..=5).contains(&(step.from().file() as u8)) => "pawnMove",
        _ => return None,
    };
    let is_due = other.line.first().is_some_and(is_developing);
    let stays_behind =
        at_home(course.at_rest(), step.side()) > at_home(other.at_rest(), step.side());
    let shift =
        Shift::at(step, "lags", 55).phrased(phrase).showing(|it| it.with("piece", step.mover()));
    (is_idle && !is_forced).then(|| shift.lasting_if(stays_behind).used_if(is_due))
}

/// The mistake puts a knight or bishop back on the first rank, where it then stays.
fn retreats(course: &Course) -> Option<Shift> {
    let goes_home =
        |it: &Step| at_home(it.board_after(), it.side()) > at_home(it.board_before(), it.side());
    let step = course.mistake().filter(|it| goes_home(it) && !it.played().is_capture())?;
    let shift = Shift::at(step, "retreats", 100).showing(|it| it.with("piece", step.mover()));
    let stays = course.later().piece_at(step.to()) == step.board_after().piece_at(step.to());
    Some(shift.lasting_if(stays).used_if(!course.other?.first().is_some_and(|it| goes_home(&it))))
}

/// The better move brings a piece out.
fn develops(course: &Course) -> Option<Shift> {
    let step = course
        .line
        .first()
        .filter(|it| it.side() == course.side && is_developing(*it) && !it.played().is_castle())?;
    let is_early = step.before().fullmoves().get() <= OPENING_MOVES && !step.played().is_capture();
    is_early.then(|| Shift::at(step, "develops", DEED).showing(|it| it.with("piece", step.mover())))
}

/// The side that is ahead gets pieces off.
fn simplifies(course: &Course) -> Option<Shift> {
    let lead = course.lead().min(Pawns::lead(course.at_rest(), course.side));
    let is_trade =
        |it: &Step| it.is_taken() && it.takes_piece() && it.exchange_value() == Pawns::ZERO;
    let trade = course.steps().take(3).find(is_trade).filter(|_| lead.is_gain())?;
    let (phrase, own_phrase, weight) = match trade.mover().role {
        Role::Queen => ("queens", "ownQueens", 120),
        Role::Rook => ("rooks", "ownRooks", 90),
        _ => ("minors", "ownMinors", 90),
    };
    let shift = match course.mistake().filter(|_| trade.ply().0 <= 1) {
        Some(own) => Shift::at(own, "ahead", weight).phrased(own_phrase),
        None => Shift::at(trade, "ahead", weight).phrased(phrase),
    };
    // A lead of one pawn counts only where the side has at most two pieces left.
    let is_thin = pieces(course.at_rest(), course.side).count() <= 2;
    let is_ahead = course.scores.is_none_or(|(score, _)| score.centipawns() >= 100);
    Some(shift.used_if(is_ahead && (lead >= Pawns(2) || is_thin)))
}

fn wins_pair(course: &Course) -> Option<Shift> {
    let has_pair = |board: &Board, side: Color| board.by_piece(side.bishop()).count() == 2;
    let loss = course.first_with(|board| !has_pair(board, !course.side))?;
    let is_trade = loss.captured().is_some_and(|it| it.role == Role::Bishop)
        && loss.is_taken() != loss.takes_back();
    let lasts = has_pair(course.later(), course.side)
        && pieces(course.later(), course.side).count()
            == pieces(course.later(), !course.side).count();
    let shift = match course
        .mistake()
        .filter(|it| it.is_taken() && loss.ply().0 == 1 && it.played().is_capture())
    {
        Some(own) => Shift::at(own, "pair", 55).phrased("ownPair"),
        None => Shift::at(loss, "pair", 55),
    };
    is_trade.then(|| shift.lasting_if(lasts).fine())
}
