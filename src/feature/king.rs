//! A king loses its safety: its cover, its right to castle or a defender, or attackers gather.
//!
//! Quiet where too little is left to attack with, and where no threat follows in the line.

use shakmaty::{Bitboard, Board, Color, File, Position, Rank, Role, Square, attacks};

use super::pieces::OPENING_MOVES;
use super::{Course, Feature, Shift, Term, Undo, pressure, threat};
use crate::board::geometry::{men, pieces};
use crate::board::{Line, Pawns, Step, exchange, mating};
use crate::motif::Gates;

pub(super) const FEATURE: Feature = Feature { name: "king", shifts };

/// The pressure of a queen and one helper.
const ATTACK: i32 = 7;
/// An attack shows within so many half-moves.
const ATTACK_PLIES: usize = 10;

fn shifts(course: &Course) -> Vec<Shift> {
    let mut shifts = Vec::from_iter(ends_attack(course));
    shifts.extend(threat::of_mate(course).into_iter().chain(castles(course)));
    if can_attack(course.at_rest(), course.side) {
        let attacks = [
            loses_castling,
            hunts,
            castles_into_attack,
            tears_cover,
            opens_file,
            storms,
            gathers,
            removes_defender,
        ];
        let found = attacks.into_iter().filter_map(|find| find(course));
        let undo = if course.at_rest().queens().any() { Undo::Attack } else { Undo::Move };
        shifts.extend(found.map(|it| it.undone_by(undo)));
        let is_told = shifts.iter().any(|it| it.holds(&mut Gates::default()).is_ok());
        shifts.extend(
            [starts_attack, loosens]
                .into_iter()
                .filter(|_| !is_told)
                .filter_map(|find| find(course)),
        );
    }
    shifts
}

/// `side` keeps its queen, and comes at the king again and again in the first moves of `line`.
pub(crate) fn is_attacked_in(line: &Line, side: Color) -> bool {
    let own = || line.steps().take(ATTACK_PLIES).filter(move |it| it.side() == side);
    let strikes = |it: &Step| {
        let is_near = zone(it.board_before(), side).contains(it.to());
        is_threatening(*it) || it.checks() || (it.played().is_capture() && is_near)
    };
    let is_strong = |it: Step| pressure(it.board_after(), side) >= ATTACK - 2;
    own().all(|it| it.board_after().by_piece(side.queen()).any())
        && own().filter(strikes).count() >= 2
        && own().any(is_strong)
}

/// An attack that none of the other shifts describes.
fn starts_attack(course: &Course) -> Option<Shift> {
    let first = course.gains().next().filter(|_| is_attacked_in(course.line, course.side))?;
    let mut steps = [first].into_iter().chain(first.later()).take(2);
    let blow =
        steps.find(|&it| (is_threatening(it) || is_storming(it)) && course.leads_to(it.ply()))?;
    let shift = Shift::at(first, "attack", Term::Soon).phrased("startsAttack");
    // With nothing to compare it with it cannot be measured, and a pin or a double attack says more.
    let is_plain = course.other.is_some() && pressure::presses(course).is_none();
    is_plain
        .then(|| mark_king(course, shift.showing(|it| it.told_to(blow))).undone_by(Undo::Attack))
}

/// The mistake pushes the g-pawn from before a king, or the f-pawn from beside one that has yet to castle.
fn loosens(course: &Course) -> Option<Shift> {
    let push = course.mistake().filter(|it| it.mover().is_pawn() && !it.played().is_capture())?;
    let (board, side) = (course.start(), push.side());
    let is_behind =
        |it: Square| it.file() == File::E || (it.file() > File::E && push.from().file() == File::G);
    let is_home = |it: Square| is_behind(it) && it.rank() == side.backrank();
    let is_cover = matches!(push.from().file(), File::F | File::G)
        && side.relative_rank(push.from().rank()) == Rank::Second
        && board.king_of(side).is_some_and(is_home);
    let next = course.other?.steps().take(6).any(|it| it.from() == push.from());
    let is_fianchetto =
        push.later().take(2).any(|it| it.to() == push.from() && it.mover().role == Role::Bishop);
    let shift = Shift::at(push, "cover", Term::Lasting).phrased("weakens");
    (is_cover && !is_fianchetto && course.at_rest().queens().any())
        .then(|| mark_king(course, shift).used_if(!next))
}

/// A queen and a helper, or two rooks and two helpers.
fn can_attack(board: &Board, side: Color) -> bool {
    let count = pieces(board, side).count();
    (board.by_piece(side.queen()).any() && count >= 2)
        || (board.by_piece(side.rook()).count() == 2 && count >= 4)
}

/// The squares around the king that `side` attacks.
fn zone(board: &Board, side: Color) -> Bitboard {
    board.king_of(!side).map_or(Bitboard::EMPTY, |king| attacks::king_attacks(king).with(king))
}

fn bears_on_king(board: &Board, from: Square, side: Color) -> bool {
    board.attacks_from(from).intersects(zone(board, side))
}

/// The weight of `side`'s pieces that bear on the squares around the other king.
fn pressure(board: &Board, side: Color) -> i32 {
    let attackers =
        men(board, pieces(board, side)).filter(|man| bears_on_king(board, man.square, side));
    let weight = |role| match role {
        Role::Queen => 5,
        Role::Rook => 3,
        _ => 2,
    };
    attackers.map(|man| weight(man.role)).sum()
}

/// The pawns in front of the king that `side` attacks, each counting double next to it.
fn cover(board: &Board, side: Color) -> usize {
    let Some(king) = board.king_of(!side) else { return 0 };
    let ahead = |squares: Bitboard| squares.shift((!side).fold_wb(8, -8));
    let near = ahead(attacks::king_attacks(king).with(king) & king.rank());
    let pawns = board.by_piece((!side).pawn());
    2 * (pawns & near).count() + (pawns & ahead(near)).count()
}

/// The move checks, threatens mate, or brings a piece to bear on the king.
fn is_threatening(step: Step) -> bool {
    let joins =
        pressure(step.board_after(), step.side()) > pressure(step.board_before(), step.side());
    !step.is_taken() && (step.checks() || joins || mating::threatens_mate(step.after()))
}

/// The gaining side's first such move from `step` on, a little beyond the point of rest too.
fn first_threat<'a>(course: &Course<'a>, step: Step) -> Option<Step<'a>> {
    let sequel = course.line.steps().skip(step.ply().0).take(6);
    sequel.filter(|it| it.side() == course.side).find(|&it| is_threatening(it))
}

fn mark_king(course: &Course, shift: Shift) -> Shift {
    shift.showing(|it| {
        course.start().king_of(!course.side).into_iter().fold(it, |it, king| it.square(king))
    })
}

/// The check can be met without a king move, and without losing the man that meets it.
fn can_block(check: Step) -> bool {
    let position = check.after();
    position
        .legal_moves()
        .into_iter()
        .any(|it| it.role() != Role::King && exchange::value(position, it) >= Pawns::ZERO)
}

fn loses_castling(course: &Course) -> Option<Shift> {
    let victim = !course.side;
    let walks =
        |step: &Step| step.side() == victim && step.mover().is_king() && !step.played().is_castle();
    let walk = course
        .steps()
        .take(5)
        .find(walks)
        .filter(|step| step.before().castles().has_color(victim))?;
    // With the queens off, a king in the centre is only a nuisance.
    let term = if course.at_rest().queens().any() { Term::Soon } else { Term::Fine };
    let shift = match walk.prior() {
        Some(cause) if walk.takes_back() || (cause.checks() && can_block(cause)) => {
            Shift::at(cause, "castling", term).showing(|it| it.told_to(walk))
        }
        // A check that also hits a piece is about that piece.
        Some(check) if check.checks() && !check.threatens() => {
            Shift::at(check, "castling", Term::Threat).phrased("walk")
        }
        Some(_) => return None,
        None => Shift::at(walk, "castling", Term::Soon).phrased("ownCastling"),
    };
    Some(mark_king(course, shift))
}

/// The better move castles, where the other line leaves the king in the middle under fire.
fn castles(course: &Course) -> Option<Shift> {
    let castling =
        course.line.first().filter(|it| it.side() == course.side && it.played().is_castle())?;
    let other = course.rival()?;
    let is_stuck = other
        .later()
        .king_of(course.side)
        .is_some_and(|it| (File::D..=File::F).contains(&it.file()));
    let is_hit =
        other.line.steps().take(8).any(|it| it.side() != course.side && is_threatening(it));
    Some(Shift::at(castling, "castles", Term::Soon).used_if(is_stuck && is_hit))
}

/// A pawn advances on the wing of their king: against its cover, or with our own king elsewhere.
fn is_storming(step: Step) -> bool {
    let wing = |square: Square| match square.file() {
        File::A | File::B | File::C => -1,
        File::D | File::E => 0,
        _ => 1,
    };
    let king = |side| step.board_after().king_of(side).map_or(0, wing);
    let (ours, theirs) = (king(step.side()), king(!step.side()));
    let is_far = step.side().relative_rank(step.to().rank()) >= Rank::Fourth;
    let board = step.board_after();
    let cover = board.by_piece((!step.side()).pawn()) & zone(board, step.side());
    let is_apart = ours == -theirs || board.attacks_from(step.to()).intersects(cover);
    step.mover().is_pawn() && is_far && theirs != 0 && wing(step.to()) == theirs && is_apart
}

fn storms(course: &Course) -> Option<Shift> {
    let step = course.gains().next().filter(|&it| is_storming(it) && !it.played().is_capture())?;
    let opens = cover(course.later(), course.side) < cover(course.start(), course.side);
    let shift = Shift::at(step, "storm", Term::Soon);
    Some(mark_king(course, shift.used_if(opens || step.later().take(3).any(is_storming))))
}

/// The mistake is to castle, and pawns or pieces come for the king there.
fn castles_into_attack(course: &Course) -> Option<Shift> {
    let castling = course.mistake().filter(|it| it.played().is_castle())?;
    let mut sequel = castling.line().steps().skip(1).step_by(2).take(4);
    let is_open = cover(castling.board_after(), course.side) <= 4;
    let blow = sequel.find(|&it| is_storming(it) || (is_open && is_threatening(it)))?;
    let phrase = if is_storming(blow) { "castlesIntoStorm" } else { "castlesInto" };
    Some(
        Shift::at(castling, "castlesInto", Term::Soon)
            .phrased(phrase)
            .showing(|it| it.with("threat", blow)),
    )
}

/// A trade takes a pawn off a file by the king, where a rook or queen waits.
fn opens_file(course: &Course) -> Option<Shift> {
    let trade = course.steps().take(2).find(|it| it.played().is_capture())?;
    let takers = [Some(trade), trade.reply().filter(|it| it.takes_back())];
    let taker =
        takers.into_iter().flatten().find(|it| it.mover().is_pawn() && it.side() == course.side)?;
    let (board, file) = (taker.board_after(), taker.from().file());
    let king = board
        .king_of(!course.side)
        .filter(|it| (it.file() - file).abs() <= 1 && !matches!(it.file(), File::D | File::E))?;
    let heavy = board.rooks_and_queens() & board.by_color(course.side);
    let piece = men(board, heavy).min_by_key(|it| (it.square.file() != file, it.value()))?;
    let name = ["a", "b", "c", "d", "e", "f", "g", "h"][file as usize];
    let shift = Shift::at(trade, "opensFile", Term::Soon)
        .showing(|it| it.with("piece", piece).titled(name).square(king));
    let uses_it = |it: &Step| it.side() == course.side && it.to().file() == file;
    let is_used = piece.square.file() == file
        || course.line.steps().skip(taker.ply().0 + 1).take(8).any(|it| uses_it(&it));
    (!board.by_piece(course.side.pawn()).intersects(file)).then(|| shift.used_if(is_used))
}

fn tears_cover(course: &Course) -> Option<Shift> {
    let (side, start) = (course.side, course.start());
    let whole = cover(start, side);
    let is_breach = |step: &Step| {
        let (before, after) = (step.board_before(), step.board_after());
        // Lost cover counts only if our move, the line's first move or a recapture brings it about.
        let is_made = step.side() == side || step.is_first() || step.takes_back();
        is_made
            && before.king_of(!side) == after.king_of(!side)
            && cover(after, side) < cover(before, side)
    };
    let breach = course.steps().find(is_breach)?;
    let threat = first_threat(course, breach);
    let is_central = start.king_of(!side).is_some_and(|it| matches!(it.file(), File::D | File::E));
    let force = pressure(course.at_rest(), side).max(pressure(course.later(), side));
    let shift = match threat.filter(|_| breach.is_first() && breach.side() != side) {
        Some(threat) => Shift::at(breach, "cover", Term::Soon)
            .phrased("ownCover")
            .showing(|it| it.with("threat", threat).preparing(threat)),
        None if breach.side() == side && breach.exchange_value() <= Pawns(-2) => {
            let shift = Shift::at(breach, "cover", Term::Soon).phrased("sacrifice");
            shift.showing(|it| it.with("piece", breach.mover()))
        }
        None => {
            Shift::at(course.cause_of(breach), "cover", Term::Soon).showing(|it| it.told_to(breach))
        }
    };
    // For a king on the d- or e-file it counts only if a check follows at once and the right to castle was
    // gone already. Elsewhere any check will do, or a threat with a queen's pressure.
    let is_at_once = |it: Step| it.ply().0 <= breach.ply().0 + 2;
    let is_used = threat.is_some_and(|it| {
        if is_central {
            it.checks() && is_at_once(it) && !course.line.start().castles().has_color(!side)
        } else {
            it.checks() || force >= 5
        }
    });
    Some(mark_king(course, shift).lasting_if(cover(course.later(), side) < whole).used_if(is_used))
}

/// A piece joins an attack that then has a queen and a helper, and strikes.
fn gathers(course: &Course) -> Option<Shift> {
    let side = course.side;
    let step = course.gains().next().filter(|&step| {
        !step.mover().is_pawn()
            && course.threat.is_none_or(|it| !it.mates || it.made_by != step.ply())
            && !step.takes_back()
            && is_threatening(step)
            && bears_on_king(step.board_after(), step.to(), side)
    })?;
    let force = pressure(course.at_rest(), side).max(pressure(step.board_after(), side));
    let strikes = |it: Step| {
        let at_king = it.played().is_capture() && zone(it.board_before(), side).contains(it.to());
        at_king || (it.checks() && !it.is_taken()) || mating::threatens_mate(it.after())
    };
    let is_strong = force >= ATTACK && force > pressure(course.start(), side);
    let shift = Shift::at(step, "attack", Term::Soon)
        .showing(|it| it.with("piece", step.mover()).arrow(step.from(), step.to()));
    Some(
        mark_king(course, shift)
            .lasting_if(pressure(course.later(), side) >= 5)
            .used_if(is_strong && step.later().take(3).any(strikes)),
    )
}

/// A knight or bishop by the king is traded off, and threats follow.
fn removes_defender(course: &Course) -> Option<Shift> {
    let step = course.gains().next().filter(|it| !it.takes_back() && it.is_taken())?;
    let king = step
        .board_before()
        .king_of(!course.side)
        .filter(|it| !matches!(it.file(), File::D | File::E))?;
    let guard = step.captured().filter(|it| {
        matches!(it.role, Role::Knight | Role::Bishop) && it.square.distance(king) <= 2
    })?;
    let shift = Shift::at(step, "defender", Term::Soon)
        .showing(|it| it.aiming(step.from(), "guard", guard));
    Some(mark_king(course, shift).used_if(step.later().take(3).any(is_threatening)))
}

/// Checks drive the king up the board, away from its pawns.
fn hunts(course: &Course) -> Option<Shift> {
    let check = course.gains().next().filter(|it| it.checks() && !it.is_taken())?;
    let (home, now) =
        course.start().king_of(!course.side).zip(course.later().king_of(!course.side))?;
    let checks = 1 + check.later().take(3).filter(|it| it.checks()).count() as i32;
    let is_driven = check.reply().is_some_and(|it| it.mover().is_king())
        && (!course.side).relative_rank(now.rank()) > (!course.side).relative_rank(home.rank())
        && cover(course.later(), course.side) <= 2;
    Some(
        mark_king(course, Shift::at(check, "hunt", Term::Threat)).used_if(is_driven && checks >= 2),
    )
}

/// The queens come off while the gaining side's own king is under attack.
fn ends_attack(course: &Course) -> Option<Shift> {
    let (attacker, start) = (!course.side, course.start());
    let gone = course.first_with(|board| board.queens().is_empty()).filter(|it| it.ply().0 <= 3)?;
    let other = course.rival()?;
    let danger = pressure(other.at_rest(), attacker).max(pressure(other.later(), attacker));
    let checks = other.line.steps().take(8).any(|it| it.side() == attacker && it.checks());
    let is_central =
        start.king_of(course.side).is_some_and(|it| matches!(it.file(), File::D | File::E));
    let is_late = course.line.start().fullmoves().get() > OPENING_MOVES;
    let is_open = (cover(start, attacker) <= 3 && checks) || (is_central && is_late);
    let is_even = Pawns::lead(course.at_rest(), course.side) == course.lead();
    let shift = Shift::at(gone.prior()?, "queensOff", Term::Soon).showing(|it| it.told_to(gone));
    let is_own =
        gone.ply().0 <= 2 && course.mistake().is_some_and(|it| it.mover().role == Role::Queen);
    let shift = match course.mistake().filter(|_| is_own) {
        Some(own) => Shift::at(own, "queensOff", Term::Soon).phrased("ownQueensOff"),
        None => shift,
    };
    Some(
        shift
            .undone_by(Undo::OtherAttack)
            .used_if(is_even && other.at_rest().queens().any() && (danger >= ATTACK || is_open)),
    )
}
