//! The pawns change for good: one is passed, the structure is spoilt, or the centre goes.

use shakmaty::{Bitboard, Board, Color, File, Rank, Role, Square, attacks};

use super::{Course, Feature, Shift, Term, Undo, threat};
use crate::board::geometry::{is_passed, men, pawn_path, queening_square};
use crate::board::reach::{is_hole, targets};
use crate::board::{Man, Pawns, Ply, Step};

pub(super) const FEATURE: Feature = Feature { name: "pawns", shifts };

fn shifts(course: &Course) -> Vec<Shift> {
    let finders = [
        threat::of_queening,
        passes,
        stops_runner,
        blockades,
        gives_square,
        spoils,
        mends,
        closes,
        releases,
        strikes,
        takes_centre,
    ];
    finders.into_iter().filter_map(|find| find(course)).collect()
}

fn pawns(board: &Board, side: Color) -> Bitboard {
    board.by_piece(side.pawn())
}

fn passed_pawns(board: &Board, side: Color) -> impl Iterator<Item = Square> + '_ {
    pawns(board, side).into_iter().filter(move |&pawn| is_passed(board, pawn, side))
}

fn steps_to_go(pawn: Square, side: Color) -> i32 {
    pawn.distance(queening_square(pawn, side)) as i32
}

/// A passed pawn is made, or runs.
fn passes(course: &Course) -> Option<Shift> {
    let side = course.side;
    let survives = |step: Step, pawn| {
        let later = course.line.follow(pawn, Ply(step.ply().0 + 1), Ply(step.ply().0 + 7));
        later.is_some()
            || course.line.steps().any(|it| it.side() == side && it.promotes_to().is_some())
    };
    let is_run = |it: &Step| it.mover().is_pawn() && is_passed(it.board_before(), it.from(), side);
    if let Some(push) =
        course.gains().next().filter(is_run).filter(|it| steps_to_go(it.to(), side) <= 3)
    {
        // Nobody calls taking a piece a push.
        if push.takes_piece() && !push.takes_back() {
            return None;
        }
        let shift = Shift::at(push, "passed", Term::Soon).phrased("runs");
        let shift = shift.showing(|it| it.arrow(push.to(), queening_square(push.to(), side)));
        return Some(shift.lasting_if(survives(push, push.to())));
    }
    let count = passed_pawns(course.start(), side).count();
    let made = course
        .first_with(|board| passed_pawns(board, side).count() > count)
        .filter(|it| !it.is_taken() || !it.mover().is_pawn())
        .filter(|it| !it.checks())
        .or_else(|| {
            course
                .steps()
                .filter(|it| it.takes_back())
                .find(|it| passed_pawns(it.board_after(), side).count() > count)
        })?;
    let was_passed =
        |&pawn: &Square| passed_pawns(course.start(), side).any(|it| it.file() == pawn.file());
    let pawn = passed_pawns(made.board_after(), side).find(|it| !was_passed(it))?;
    let is_pushed = course
        .line
        .steps()
        .skip(made.ply().0 + 1)
        .take(8)
        .any(|it| it.side() == side && it.mover().is_pawn() && it.from().file() == pawn.file());
    let shift = Shift::at(course.cause_of(made), "passed", Term::Soon);
    let shift =
        if made.is_first() && made.side() != side { shift.phrased("ownPassed") } else { shift };
    let shift = shift.showing(|it| it.told_to(made).with("square", pawn).square(pawn));
    Some(
        shift
            .lasting_if(survives(made, pawn) && passed_pawns(course.later(), side).count() > count)
            .used_if(match course.at_rest().queens().is_empty() {
                true => is_pushed || steps_to_go(pawn, side) <= 3,
                false => is_pushed && steps_to_go(pawn, side) <= 2,
            }),
    )
}

/// The better move deals with a passed pawn that runs in the other line.
fn stops_runner(course: &Course) -> Option<Shift> {
    let step = course.line.first().filter(|it| it.side() == course.side)?;
    let (other, owner) = (course.rival()?, !course.side);
    let is_run = |it: &Step| {
        it.side() == owner && it.mover().is_pawn() && is_passed(it.board_before(), it.from(), owner)
    };
    let push =
        other.steps().find(is_run).filter(|it| pawns(course.start(), owner).contains(it.from()))?;
    let path = pawn_path(push.from(), owner).with(push.from());
    let watches =
        |board: &Board, from: Square| board.attacks_from(from).with(from).intersects(path);
    let stops = step.captures_on(push.from())
        || (watches(step.board_after(), step.to()) && !watches(step.board_before(), step.from()));
    let pawn = Man { role: Role::Pawn, square: push.from() };
    let shift = Shift::at(step, "stops", Term::Soon)
        .showing(|it| it.with("pawn", pawn).square(pawn.square));
    let is_held = !course.steps().any(|it| it.from() == pawn.square && !it.is_taken());
    stops.then(|| shift.lasting_if(is_held))
}

/// The better move stands in front of a pawn that is about to queen, and that pawn then falls.
fn blockades(course: &Course) -> Option<Shift> {
    let step = course.line.first().filter(|it| it.side() == course.side)?;
    let is_blocked = |&pawn: &Square| {
        steps_to_go(pawn, !course.side) == 1 && queening_square(pawn, !course.side) == step.to()
    };
    let pawn = Man {
        role: Role::Pawn,
        square: passed_pawns(course.start(), !course.side).find(is_blocked)?,
    };
    let falls = step.later().take(4).any(|it| it.captures_on(pawn.square));
    let shift = Shift::at(step, "stops", Term::Known)
        .showing(|it| it.with("pawn", pawn).square(pawn.square));
    Some(shift.used_if(falls))
}

fn neighbours(square: Square) -> Bitboard {
    [-1, 1]
        .into_iter()
        .filter_map(|step| square.file().offset(step))
        .map(Bitboard::from)
        .fold(Bitboard::EMPTY, |all, file| all | file)
}

fn doubled(board: &Board, side: Color) -> Bitboard {
    pawns(board, side)
        .into_iter()
        .filter(|it| (pawns(board, side) & it.file()).more_than_one())
        .collect()
}

/// The pawns with no friendly pawn on a file beside them. Rook's pawns and passed pawns are left out.
fn isolated(board: &Board, side: Color) -> Bitboard {
    (pawns(board, side) & !Bitboard::from(File::A) & !Bitboard::from(File::H))
        .into_iter()
        .filter(|&it| !pawns(board, side).intersects(neighbours(it)) && !is_passed(board, it, side))
        .collect()
}

/// They capture with a pawn, and are left with doubled or isolated pawns.
fn spoils(course: &Course) -> Option<Shift> {
    let victim = !course.side;
    let damage = |board: &Board| {
        (doubled(board, victim).count() + 2 * isolated(board, victim).count()) as i32
    };
    let worse = damage(course.at_rest()).min(damage(course.later())) - damage(course.start());
    let is_blow = |it: &Step| {
        it.played().is_capture()
            && damage(it.board_after()) > damage(course.start())
            && !it.is_taken()
    };
    let is_theirs = |it: &Step| it.side() == victim && it.mover().is_pawn();
    let step = course.steps().take(3).find(is_blow).filter(is_theirs)?;
    let fresh = |kind: fn(&Board, Color) -> Bitboard| {
        let was = |it: &Square| kind(course.start(), victim).intersects(it.file());
        kind(step.board_after(), victim).into_iter().filter(|it| !was(it)).collect::<Vec<_>>()
    };
    let is_own = step.is_first() && step.side() == victim;
    let shift = Shift::at(course.cause_of(step), "structure", Term::Lasting)
        .subtle()
        .undone_by(Undo::Capture(step.ply()))
        .showing(|it| it.told_to(step));
    let shift = match (&fresh(doubled)[..], &fresh(isolated)[..]) {
        (&[one, other, ..], _) => shift
            .phrased(if is_own { "ownDoubled" } else { "doubled" })
            .showing(|it| it.with("square", one).with("other", other).square(one).square(other)),
        (_, &[one, ..]) => shift
            .phrased(if is_own { "ownIsolated" } else { "isolated" })
            .showing(|it| it.with("square", one).square(one)),
        _ => return None,
    };
    // The structure counts only where the material stays as it was, give or take what the move before took.
    let lead = |board| Pawns::lead(board, course.side);
    let taken = course.line.previous().map_or(Pawns::ZERO, |(_, it)| Pawns::of_move(it));
    let change = lead(course.at_rest()).max(lead(course.later())) - lead(course.start());
    let is_even = change <= taken && change >= -taken;
    let weak = doubled(course.later(), victim) | isolated(course.later(), victim);
    let stays = shift.evidence.squares.iter().all(|it| weak.intersects(it.file()));
    Some(shift.lasting_if(worse > 0 && stays).used_if(is_even && (!is_own || step.takes_back())))
}

/// The mistake starts a trade that rids them of doubled pawns.
fn mends(course: &Course) -> Option<Shift> {
    let trade = course.mistake().filter(|it| it.played().is_capture() && it.is_taken())?;
    let (before, after) = (trade.board_before(), trade.reply()?.board_after());
    let is_mended = doubled(after, course.side).count() < doubled(before, course.side).count();
    (is_mended && trade.exchange_value() == Pawns::ZERO)
        .then(|| Shift::at(trade, "mends", Term::Lasting))
}

/// The mistake pushes a central pawn past, where the better move takes with it.
fn closes(course: &Course) -> Option<Shift> {
    let push = course.mistake().filter(|it| it.mover().is_pawn() && !it.played().is_capture())?;
    let capture = course.other?.first().filter(|it| it.from() == push.from())?;
    let ahead = Bitboard::from(push.to()).shift(push.side().fold_wb(8, -8));
    let is_locked = ahead.intersects(pawns(course.later(), course.side))
        || push
            .board_after()
            .attacks_from(push.to())
            .is_disjoint(push.board_after().by_color(course.side));
    let is_central = Bitboard::CENTER.contains(push.to());
    (is_central && capture.captured().is_some_and(Man::is_pawn)).then(|| {
        Shift::at(push, "closes", Term::Lasting).lasting_if(is_locked && course.stays(push))
    })
}

/// The mistake trades a central pawn, where the better move keeps both on the board.
fn releases(course: &Course) -> Option<Shift> {
    let trade = course.mistake().filter(|it| it.mover().is_pawn() && it.is_taken())?;
    let is_central = Bitboard::CENTER.contains(trade.to()) && trade.captured()?.is_pawn();
    let keeps_it = !course.other?.first()?.played().is_capture();
    let is_even = Pawns::lead(course.later(), course.side) == course.lead();
    (is_central && keeps_it && is_even).then(|| Shift::at(trade, "releases", Term::Lasting))
}

/// A central pawn advances against a pawn, and the position opens.
fn strikes(course: &Course) -> Option<Shift> {
    let step =
        course.gains().next().filter(|it| it.mover().is_pawn() && !it.played().is_capture())?;
    let hit =
        attacks::pawn_attacks(course.side, step.to()) & pawns(step.board_after(), !course.side);
    let is_central = |square: Square| {
        (File::C..=File::F).contains(&square.file())
            && (Rank::Fourth..=Rank::Fifth).contains(&square.rank())
    };
    let target = men(step.board_after(), hit)
        .find(|it| is_central(step.to()) || Bitboard::CENTER.contains(it.square))?;
    let opens = course.line.steps().skip(step.ply().0 + 1).take(4).any(|it| {
        it.mover().is_pawn() && (it.captures_on(step.to()) || it.captures_on(target.square))
    });
    let shift =
        Shift::at(step, "break", Term::Soon).showing(|it| it.aiming(step.to(), "pawn", target));
    let shift = match targets(step).into_iter().find(|it| !it.is_pawn() && !it.is_king()) {
        Some(piece) => {
            shift.phrased("breakWithTempo").showing(|it| it.aiming(step.to(), "target", piece))
        }
        None => shift,
    };
    Some(shift.used_if(opens))
}

/// The mistake is a pawn move that leaves a square for good, and a piece of theirs makes for it.
fn gives_square(course: &Course) -> Option<Shift> {
    let push = course.mistake().filter(|it| it.mover().is_pawn())?;
    let is_given = |&square: &Square| {
        is_hole(push.board_after(), square, course.side)
            && !is_hole(push.board_before(), square, course.side)
    };
    let reply = push.reply()?;
    let is_minor = |it: &Step| matches!(it.mover().role, Role::Knight | Role::Bishop);
    let mut sequel = [reply].into_iter().chain(reply.later()).take(3);
    let entry = sequel.find(|it| is_minor(it) && !it.is_taken() && is_given(&it.to()));
    let aim = || {
        let is_knight = reply.mover().role == Role::Knight && !reply.is_taken();
        let squares = attacks::knight_attacks(reply.to()) & !reply.board_after().occupied();
        Some((reply, squares.into_iter().find(is_given).filter(|_| is_knight)?))
    };
    let (user, square) = entry.map(|it| (it, it.to())).or_else(aim)?;
    Some(Shift::at(push, "hole", Term::Soon).showing(|it| {
        it.with("square", square).with("piece", user.mover()).square(square).preparing(user)
    }))
}

/// A pawn goes to the centre beside another, or gains ground there, and stays.
fn takes_centre(course: &Course) -> Option<Shift> {
    let step = course.gains().next().filter(|it| {
        it.mover().is_pawn() && !it.played().is_capture() && Bitboard::CENTER.contains(it.to())
    })?;
    let edge = |board: &Board| {
        let count = |side| (pawns(board, side) & Bitboard::CENTER).count() as i32;
        count(course.side) - count(!course.side)
    };
    let shift = Shift::at(step, "centre", Term::Lasting).showing(|it| it.square(step.to()));
    (edge(course.at_rest()) > edge(course.start()).max(-1))
        .then(|| shift.lasting_if(course.stays(step)))
}
