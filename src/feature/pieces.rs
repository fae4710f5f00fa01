//! One side's pieces get better, or the other's worse: time, squares and lines.
//!
//! Quiet about counts of moves. Each shift names a piece, and what it does or can no longer do.

use shakmaty::{Bitboard, Board, Color, Position, Rank, Role, Square, attacks};

use super::{Course, Feature, Shift, Term, Undo, pressure, threat, trade};
use crate::board::geometry::men;
use crate::board::reach::{is_hole, room, targets};
use crate::board::{Man, Pawns, Step, exchange};

pub(super) const FEATURE: Feature = Feature { name: "pieces", shifts };

/// Development counts until this move.
pub(super) const OPENING_MOVES: u32 = 14;

fn shifts(course: &Course) -> Vec<Shift> {
    let first = course.gains().next().filter(|it| !it.only_takes_back());
    let by_move = [chases, invades, settles, takes_file];
    let of_the_line = [threat::of_material, pressure::presses, retreats, shuts_in, lags];
    let by_move = by_move.into_iter().filter_map(|find| find(course, first?));
    by_move
        .chain(of_the_line.into_iter().filter_map(|find| find(course)))
        .chain(trade::shifts(course))
        .collect()
}

/// A piece is attacked, and has to spend a move on getting away.
fn chases(course: &Course, step: Step) -> Option<Shift> {
    let flight = step.reply()?;
    let target = targets(step)
        .into_iter()
        .find(|it| it.square == flight.from() && !it.is_pawn() && !it.is_king())
        .filter(|it| it.role != step.mover().role)?;
    // Any piece can be attacked. That costs time only if its own move is undone.
    let has_just_moved = course.mistake().is_some_and(|it| it.to() == target.square);
    let goes_home =
        relative_rank(flight.to(), flight.side()) == Rank::First && target.value() < Pawns(5);
    let retreats =
        relative_rank(flight.to(), flight.side()) < relative_rank(flight.from(), flight.side());
    let shift =
        Shift::at(step, "tempo", Term::Soon).phrased(if retreats { "drivesBack" } else { "tempo" });
    Some(shift.showing(|it| it.aiming(step.to(), "target", target)).used_if(
        !flight.played().is_capture() && !flight.checks() && (has_just_moved || goes_home),
    ))
}

fn relative_rank(square: Square, side: Color) -> Rank {
    side.relative_rank(square.rank())
}

fn settles(course: &Course, step: Step) -> Option<Shift> {
    let is_post = step.mover().role == Role::Knight
        && !step.played().is_capture()
        && is_hole(step.board_after(), step.to(), course.side);
    let shift = Shift::at(step, "outpost", Term::Lasting)
        .subtle()
        .showing(|it| it.with("piece", step.landed()).square(step.to()));
    let stays = course.stays(step) && course.later().role_at(step.to()) == Some(Role::Knight);
    is_post.then(|| shift.lasting_if(stays))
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
    let shift = Shift::at(step, "seventh", Term::Soon).phrased(phrase);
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
        && !step.checks()
        && !step.played().is_capture();
    let goes_down = step.later().take(4).any(|it| {
        it.from().file() == file && it.to().file() == file && it.mover().role == Role::Rook
    });
    let shift = Shift::at(step, "file", Term::Fine).showing(|it| it.square(step.to()));
    takes.then(|| shift.used_if(goes_down || !targets(step).is_empty()))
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
    let shift = Shift::at(step, "shutIn", Term::Lasting)
        .showing(|it| it.with("target", bishop).square(bishop.square));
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
    let frees_bishop = attacks::bishop_attacks(step.from(), Bitboard::FULL)
        .intersects(course.start().by_piece(step.side().bishop()));
    let phrase = match step.mover().role {
        Role::Queen if step.from().rank() == step.side().backrank() => "earlyQueen",
        Role::Knight | Role::Bishop => "again",
        Role::Pawn if !(2..=5).contains(&(step.from().file() as u8)) && !frees_bishop => "pawnMove",
        _ => return None,
    };
    let is_due = other.line.first().is_some_and(|it| {
        is_developing(it) || (it.mover().is_pawn() && Bitboard::CENTER.contains(it.to()))
    });
    let stays_behind =
        at_home(course.at_rest(), step.side()) >= at_home(other.at_rest(), step.side());
    let shift = Shift::at(step, "lags", Term::Lasting)
        .phrased(phrase)
        .undone_by(Undo::Pass)
        .showing(|it| it.with("piece", step.mover()));
    (is_idle && !is_forced).then(|| shift.lasting_if(stays_behind).used_if(is_due))
}

/// The mistake puts a knight or bishop back on the first rank, where it then stays.
fn retreats(course: &Course) -> Option<Shift> {
    let goes_home =
        |it: &Step| at_home(it.board_after(), it.side()) > at_home(it.board_before(), it.side());
    let step = course.mistake().filter(|it| goes_home(it) && !it.played().is_capture())?;
    let shift =
        Shift::at(step, "retreats", Term::Lasting).showing(|it| it.with("piece", step.mover()));
    let stays = course.later().piece_at(step.to()) == step.board_after().piece_at(step.to());
    Some(shift.lasting_if(stays).used_if(!course.other?.first().is_some_and(|it| goes_home(&it))))
}
