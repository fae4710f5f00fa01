//! What a move threatens: they pass, after the first move of a forcing line that leaves them a choice.

use super::limits::{A_PAWN, A_PAWN_AT_LEAST, CLEAR_MATE, SURE_LENGTH};
use super::{Judge, ledger};
use crate::board::reach::targets;
use crate::board::{Line, Pawns, Ply, Score, Step, mating};
use crate::feature::{Course, Threat};

/// `score` is the gaining side's in the course's line.
pub(super) fn of(course: &Course, score: Score, judge: Judge) -> Option<Threat> {
    let first = course.gains().next()?;
    let moves = [first].into_iter().chain(first.later()).take(3);
    let quiet = moves.filter(|it| !it.checks() && !it.is_taken() && course.leads_to(it.ply()));
    // After a trade they have had a say, so only a mate is still what the first move threatens.
    let counts = |it: &Threat| it.made_by == first.ply() || first.checks() || it.mates;
    quiet.take(2).filter_map(|step| after(step, course, score, judge)).find(counts)
}

fn after(step: Step, course: &Course, score: Score, judge: Judge) -> Option<Threat> {
    let stem = course.line.truncated(step.ply().0 + 1).with_pass()?;
    let answer = judge.ask(&stem, &[])?;
    let free = if course.side == stem.us() { answer.score } else { -answer.score };
    let line = Line::new(stem.end().clone(), answer.line.moves()[stem.len()..].iter().copied());
    let rise = free.centipawns().saturating_sub(score.centipawns());
    let won = ledger::first_win(&line, Pawns::ZERO);
    // The blow threatens mate, and the only defences cost material.
    let is_mating_attack = line.first().is_some_and(|it| {
        let hits_piece = targets(it).iter().any(|it| !it.is_pawn());
        mating::threatens_mate(it.after()) && !it.is_taken() && !it.takes_piece() && !hits_piece
    }) && rise >= A_PAWN
        && (free.mates() || won.as_ref().is_some_and(|it| it.net > Pawns(1)));
    let (told, mates) = match free {
        Score::Mates(_) if is_mating(&line, 0) => (line, true),
        _ if is_mating_attack => (line.truncated(1), true),
        _ => {
            let won = won.filter(|it| {
                it.is_forced() && it.line.len() <= SURE_LENGTH && !ledger::has_despair(&it.line)
            });
            // A threat that the score does not rise by is poisoned, unless it is carried out anyway.
            let real = won
                .map(|it| it.line)
                .filter(|it| rise >= A_PAWN_AT_LEAST || is_carried_out(step, it));
            // Where their defence muddles the count, the blow alone may show what it does.
            let is_large = rise >= A_PAWN || is_carried_out(step, &line);
            (real.or_else(|| is_large.then(|| line.truncated(1)))?, false)
        }
    };
    Some(Threat { made_by: step.ply(), verdict: judge.motifs.judge(told, None), mates })
}

/// From its move at `blow` on the line is a short mate, and not the win of a piece with a mate behind it.
pub(super) fn is_mating(line: &Line, blow: usize) -> bool {
    let wins_piece = |it: Step| it.takes_piece() && !it.checks() && it.exchange_value() > Pawns(1);
    line.mates()
        && line.ours().count() as u32 <= CLEAR_MATE
        && !line.step(Ply(blow)).is_some_and(wins_piece)
}

fn is_carried_out(step: Step, threat: &Line) -> bool {
    step.later().take(2).any(|it| Some(&it.played()) == threat.moves().first())
}
