//! What decides an ending: a race, the square of a pawn, the opposition, an active king or rook,
//! the wrong bishop, or the trade of the last pieces.

use shakmaty::{Bitboard, Board, Color, File, Position, Rank, Role, Square, attacks};

use super::{Course, Feature, Shift, Term};
use crate::board::geometry::{
    is_bare_ending, is_passed, is_pawn_ending, men, pieces, queening_square,
};
use crate::board::{Man, Score, Standing, Step, holds_the_corner};
use crate::motif::names::PROMOTION;

pub(super) const FEATURE: Feature = Feature { name: "ending", shifts };

/// Endings are played out this far.
const LONGEST: usize = 16;
/// In centipawns.
const WON_PAWN_ENDING: i32 = 200;

fn shifts(course: &Course) -> Vec<Shift> {
    let mut shifts = Vec::from_iter(trades_down(course));
    if Color::ALL.into_iter().all(|side| pieces(course.start(), side).count() <= 2) {
        let finders =
            [wrong_bishop, races, takes_key_square, opposes, walks_in, cuts_off, gets_behind];
        shifts.extend(finders.into_iter().filter_map(|find| find(course)));
    }
    shifts
}

fn trades_down(course: &Course) -> Option<Shift> {
    let mut steps = course.line.steps().take(6).take_while(|it| {
        it.ply().0 < 2 || it.played().is_capture() || it.checks() || it.before().is_check()
    });
    let last = steps
        .find(|it| is_pawn_ending(it.board_after()))
        .filter(|_| !is_pawn_ending(course.start()) && course.start().pawns().any())?;
    // With only pawns left, a clear edge is a win.
    let standing = |score: Score| match score.centipawns() {
        WON_PAWN_ENDING.. => Standing::Winning,
        _ => Standing::of(score),
    };
    let (here, there) = course.scores.map(|(here, there)| (standing(here), Standing::of(there)))?;
    let is_own = course.mistake().is_some() && last.ply().0 <= 2;
    let phrase = match (here, is_own) {
        (Standing::Winning, false) => "tradeWins",
        (Standing::Winning, true) => "ownTradeLoses",
        (Standing::Level, false) if there < here => "tradeDraws",
        (Standing::Level, true) if there < here => "ownTradeDraws",
        _ => return None,
    };
    let step = course.mistake().filter(|_| is_own).or(course.gains().next())?;
    let shift = Shift::at(step, "trade", Term::Known).phrased(phrase);
    Some(if is_own { shift } else { shift.showing(|it| it.told_to(last)) })
}

fn wrong_bishop(course: &Course) -> Option<Shift> {
    let holds = |board: &Board| holds_the_corner(board, course.side);
    let step = course.line.steps().take(LONGEST).find(|it| holds(it.board_after()))?;
    let pawn = step.board_after().by_piece((!course.side).pawn()).first()?;
    let corner = queening_square(pawn, !course.side);
    let phrase = if step.board_after().bishops().any() { "wrongBishop" } else { "corner" };
    let shift = Shift::at(course.gains().next()?, "corner", Term::Known).phrased(phrase);
    Some(shift.showing(|it| it.with("square", corner).square(corner)))
}

/// Their king is outside the square of the pawn, with `side` to move.
fn outruns(board: &Board, pawn: Square, side: Color) -> bool {
    let goal = queening_square(pawn, side);
    let steps = pawn.distance(goal).min(5);
    board.king_of(!side).is_some_and(|king| king.distance(goal) > steps)
        && is_passed(board, pawn, side)
}

/// A pawn queens: first where both sides have one, or out of reach of a lone king.
fn races(course: &Course) -> Option<Shift> {
    let first = course.gains().next()?;
    let promotions: Vec<_> =
        course.line.steps().take(LONGEST).filter(|it| it.promotes_to().is_some()).collect();
    let queening = promotions.first().filter(|it| it.side() == course.side && !it.is_taken())?;
    let pawns = first.board_before().by_piece(course.side.pawn()).into_iter();
    let home = pawns
        .into_iter()
        .find(|&it| course.line.follow(it, first.ply(), queening.ply()) == Some(queening.from()))?;
    let is_bare = pieces(first.board_before(), !course.side).is_empty();
    let rivals = first.board_before().by_piece((!course.side).pawn());
    let is_race = rivals.into_iter().any(|it| is_passed(first.board_before(), it, !course.side))
        && first
            .reply()
            .into_iter()
            .chain(first.reply().into_iter().flat_map(Step::later))
            .take(4)
            .any(|it| it.mover().is_pawn());
    let (phrase, term) = match () {
        _ if is_race && queening.checks() => ("raceCheck", Term::Known),
        _ if is_race => ("race", Term::Known),
        _ if is_bare && outruns(first.board_before(), home, course.side) => ("square", Term::Known),
        _ => ("queens", Term::Slow),
    };
    let pawn = Man { role: Role::Pawn, square: home };
    let shift = Shift::at(first, "race", term).phrased(phrase).naming(PROMOTION);
    let is_tied = queening.reply().is_some_and(|it| it.promotes_to().is_some());
    let shift = shift.showing(|it| it.with("pawn", pawn).square(home).arrow(home, queening.to()));
    Some(shift.lasting_if(!is_tied))
}

/// With one pawn left, the king gets to a square from which it queens by force.
fn takes_key_square(course: &Course) -> Option<Shift> {
    let step = course
        .gains()
        .next()
        .filter(|it| it.mover().is_king() && is_pawn_ending(it.board_after()))?;
    let pawn = step
        .board_after()
        .pawns()
        .single_square()
        .filter(|&it| step.board_after().color_at(it) == Some(course.side))?;
    let lead = (step.to().rank() - pawn.rank()) * course.side.fold_wb(1, -1);
    let is_far = course.side.relative_rank(pawn.rank()) >= Rank::Fifth;
    let is_key = (step.to().file() - pawn.file()).abs() <= 1
        && (lead == 2 || (lead == 1 && is_far))
        && !matches!(pawn.file(), File::A | File::H);
    let wins = course.scores.is_none_or(|(score, _)| Standing::of(score) == Standing::Winning);
    (is_key && wins).then(|| Shift::at(step, "key", Term::Known).showing(|it| it.square(step.to())))
}

fn opposes(course: &Course) -> Option<Shift> {
    let step = course
        .gains()
        .next()
        .filter(|it| it.mover().is_king() && is_pawn_ending(it.board_after()))?;
    let king = step.board_after().king_of(!course.side)?;
    let apart = ((king.file() - step.to().file()).abs(), (king.rank() - step.to().rank()).abs());
    // With more than two pawns on the board, a spare pawn move can take the opposition back.
    let is_decisive = step.board_after().pawns().count() <= 2;
    let gives_way = step.reply().is_none_or(|it| it.mover().is_king()) || is_decisive;
    matches!(apart, (0, 2) | (2, 0)).then(|| {
        Shift::at(step, "opposition", if is_decisive { Term::Known } else { Term::Soon })
            .used_if(gives_way)
            .showing(|it| it.arrow(step.to(), king))
    })
}

/// The king goes for a pawn and takes it, or comes up to the centre.
fn walks_in(course: &Course) -> Option<Shift> {
    let walk = course.gains().next().filter(|it| {
        let is_chased = it.before().is_check() && !is_pawn_ending(it.board_before());
        it.mover().is_king() && !it.played().is_capture() && !is_chased
    })?;
    let is_raid = |it: &Step| {
        it.mover().is_king() && it.captured().is_some_and(Man::is_pawn) && !it.takes_back()
    };
    let stood_there =
        |it: &Man| walk.board_after().by_piece((!course.side).pawn()).contains(it.square);
    let attacked = || {
        let board = walk.board_after();
        let near = attacks::king_attacks(walk.to()) & board.by_piece((!course.side).pawn());
        men(board, near).next().filter(|_| is_pawn_ending(board))
    };
    let prey = walk
        .later()
        .take(4)
        .find(is_raid)
        .and_then(Step::captured)
        .filter(stood_there)
        .or_else(attacked);
    if let Some(pawn) =
        prey.filter(|it| walk.to().distance(it.square) < walk.from().distance(it.square))
    {
        let is_bare = is_pawn_ending(walk.board_after());
        let wins = course.scores.is_some_and(|(it, _)| Standing::of(it) == Standing::Winning);
        let term = if is_bare && wins { Term::Known } else { Term::Soon };
        let shift = Shift::at(walk, "king", term).phrased("raid");
        return Some(shift.showing(|it| it.aiming(walk.to(), "pawn", pawn)));
    }
    let from_centre =
        |square: Square| Bitboard::CENTER.into_iter().map(|it| it.distance(square)).min();
    let arrives = course
        .later()
        .king_of(course.side)
        .is_some_and(|it| from_centre(it) < from_centre(walk.from()));
    (from_centre(walk.to()) < from_centre(walk.from()))
        .then(|| Shift::at(walk, "king", Term::Lasting).lasting_if(arrives))
}

fn rook_move<'a>(course: &Course<'a>) -> Option<Step<'a>> {
    let step = course
        .gains()
        .next()
        .filter(|it| it.mover().role == Role::Rook && is_bare_ending(it.board_after()));
    step.filter(|it| !it.played().is_capture() && !it.checks() && !it.is_taken())
}

fn passed_pawns(board: &Board) -> impl Iterator<Item = (Square, Color)> + '_ {
    let pawns = board.pawns().into_iter().filter_map(|it| Some((it, board.color_at(it)?)));
    pawns.filter(|&(pawn, owner)| is_passed(board, pawn, owner))
}

/// The rook takes the file between their king and our passed pawn.
fn cuts_off(course: &Course) -> Option<Shift> {
    let step = rook_move(course).filter(|it| it.from().file() != it.to().file())?;
    let (board, file) = (step.board_after(), step.to().file());
    let king = board.king_of(!course.side)?;
    let is_between =
        |pawn: Square| (king.file() - file).signum() * (pawn.file() - file).signum() < 0;
    let (pawn, _) =
        passed_pawns(board).find(|&(pawn, owner)| owner == course.side && is_between(pawn))?;
    let bars = board
        .attacks_from(step.to())
        .with(step.to())
        .contains(Square::from_coords(file, king.rank()));
    let shift = Shift::at(step, "cutOff", Term::Soon)
        .showing(|it| it.with("pawn", Man { role: Role::Pawn, square: pawn }).square(king));
    bars.then(|| shift.lasting_if(course.stays(step)))
}

fn gets_behind(course: &Course) -> Option<Shift> {
    let step = rook_move(course).filter(|it| it.from().file() != it.to().file())?;
    let board = step.board_after();
    let is_behind = |&(pawn, owner): &(Square, Color)| {
        let is_seen = pawn.file() == step.to().file()
            && attacks::rook_attacks(step.to(), board.occupied()).contains(pawn);
        is_seen && owner.relative_rank(step.to().rank()) < owner.relative_rank(pawn.rank())
    };
    let (pawn, _) = passed_pawns(board).find(is_behind)?;
    Some(
        Shift::at(step, "behind", Term::Soon)
            .showing(|it| it.aiming(step.to(), "pawn", Man { role: Role::Pawn, square: pawn })),
    )
}
