//! What a move would win if the other side passed. The engine finds it, and the motifs say how.

use shakmaty::{Position, Role};

use super::{Course, Shift, Term, Threat};
use crate::board::geometry::covers;
use crate::board::reach::{is_cornered, targets};
use crate::board::{Man, Pawns, Ply, Step};
use crate::motif::Evidence;
use crate::motif::keys::{BACK_RANK_MATE, DISCOVERED_ATTACK, FORK, PIN, SKEWER, TRAPPED_PIECE};
use crate::motif::names::PROMOTION;

/// The move that threatens, the blow, and the threat.
fn of<'a>(course: &Course<'a>) -> Option<(Step<'a>, Step<'a>, &'a Threat)> {
    let threat = course.threat?;
    Some((course.line.step(threat.made_by)?, threat.verdict.line.first()?, threat))
}

pub(super) fn of_mate(course: &Course) -> Option<Shift> {
    let (step, blow, threat) = of(course).filter(|(.., threat)| threat.mates)?;
    let shift = Shift::at(step, "mate", Term::Threat);
    let shift = match threat.verdict.finding(BACK_RANK_MATE) {
        Some(_) => shift.phrased("backRank"),
        None if blow.mates() => shift,
        None if threat.verdict.line.mates() => shift.phrased("longMate"),
        None => shift.phrased("matingAttack"),
    };
    Some(shift.showing(|it| it.threatening(blow).with("square", blow.to())))
}

pub(super) fn of_queening(course: &Course) -> Option<Shift> {
    let (step, blow, threat) = of(course).filter(|(.., threat)| !threat.mates)?;
    let shift = Shift::at(step, "threatensToQueen", Term::Threat).naming(PROMOTION);
    let shift = if blow.promotes_to().is_some() { shift.phrased("threatensQueen") } else { shift };
    (threat.verdict.line.haul(false).promoted
        && (blow.promotes_to().is_some() || !blow.played().is_capture()))
    .then(|| shift.showing(|it| it.threatening(blow)))
}

pub(super) fn of_material(course: &Course) -> Option<Shift> {
    let (step, blow, threat) = of(course).filter(|(.., threat)| !threat.mates)?;
    let line = Some(&threat.verdict.line).filter(|it| !it.haul(false).promoted)?;
    let shift = |term| Shift::at(step, "threatens", term);
    let aimed = |shift: Shift, prize: Man| {
        Some(shift.showing(|it| it.threatening(blow).with("target", prize).square(prize.square)))
    };
    let hit = targets(blow).into_iter().find(|&it| is_cornered(it, blow));
    if let Some(piece) = hit.filter(|it| it.value() > Pawns::of_move(blow.played())) {
        return aimed(shift(Term::Threat).phrased("threatensTrap").naming(TRAPPED_PIECE), piece);
    }
    // Where their defence muddles the count, the blow shows what it does by itself.
    if line.len() == 1 && !blow.played().is_capture() && !step.is_forcing() {
        let pieces: Vec<_> = targets(blow).into_iter().filter(|it| !it.is_pawn()).collect();
        let is_hit = |it: Man| covers(blow.board_after(), blow.to(), it.square);
        return match pieces[..] {
            [prize, ..] if blow.uncovered().any(|(_, it)| it == prize) => aimed(
                shift(Term::Threat).phrased("threatensDiscovery").naming(DISCOVERED_ATTACK),
                prize,
            ),
            [prize, other, ..] if [prize, other].into_iter().all(is_hit) => {
                aimed(shift(Term::Threat).phrased("threatensFork").naming(FORK), prize)
            }
            [prize] if blow.mover().is_pawn() && course.gains().next()?.ply() == step.ply() => {
                aimed(shift(Term::Soon).phrased("threatensToHit"), prize)
            }
            _ => None,
        };
    }
    let later = || {
        line.ours().rev().filter(|it| it.played().is_capture()).max_by_key(|it| it.exchange_value())
    };
    let capture = Some(blow).filter(|it| it.exchange_value() > Pawns(1)).or_else(later)?;
    let is_prize = |it: &_| line.follow(*it, Ply(0), capture.ply()) == Some(capture.to());
    let prize = Man::at(line.start().board(), line.start().them().into_iter().find(is_prize)?)?;
    let idea = [
        (DISCOVERED_ATTACK, "threatensDiscovery"),
        (FORK, "threatensFork"),
        (TRAPPED_PIECE, "threatensTrap"),
        (PIN, "threatensPin"),
        (SKEWER, "threatensSkewer"),
    ]
    .into_iter()
    .find(|(motif, _)| {
        let is_blow = |it: &Evidence| it.ply == Ply(0) && !it.incidental && !it.enables;
        threat.verdict.finding(motif).is_some_and(|it| is_blow(&it.evidence))
    });
    let is_direct = blow.captures_on(prize.square);
    let is_given = line
        .steps()
        .any(|it| it.side() != blow.side() && it.ply() < capture.ply() && it.to() == capture.to());
    let shift = match (idea, &targets(step)[..]) {
        (_, &[target, other, ..])
            if (target == prize || other == prize)
                && step.exchange_value() <= Pawns(1)
                && !other.is_pawn() =>
        {
            let aims = |it: Evidence| {
                it.aiming(step.to(), "target", target).aiming(step.to(), "other", other)
            };
            return Some(shift(Term::Threat).phrased("double").showing(aims));
        }
        (Some((motif, phrase)), _) if line.gain() > Pawns(1) && !blow.takes_piece() => {
            shift(Term::Threat).phrased(phrase).naming(motif)
        }
        _ if is_direct && is_cornered(prize, step) => shift(Term::Threat).phrased("cornered"),
        // A piece that is simply attacked simply moves, which gains no more than time.
        _ if is_direct && (blow.from() == step.to() || !prize.is_pawn()) => return None,
        _ if is_direct => {
            shift(Term::Soon).used_if(step.later().take(3).any(|it| it.captures_on(prize.square)))
        }
        _ if line.gain() > Pawns(1) && (blow.checks() || blow.played().is_capture()) => {
            let is_prize_won =
                !is_given && (prize.role == Role::Queen || line.gain() == prize.value());
            // A blow that does not take the prize is a riddle without the moves that do.
            let shown = line.moves().iter().skip(1).take(capture.ply().0.min(2)).copied().collect();
            let after_blow = if is_prize_won { shown } else { Vec::new() };
            let shift = shift(Term::Threat).showing(|it| it.with_after_blow(after_blow));
            shift.phrased(if is_prize_won { "threatens" } else { "threatensMaterial" })
        }
        _ => return None,
    };
    aimed(shift, prize)
}
