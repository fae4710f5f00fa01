//! What a move threatens: they pass, after the first move of a forcing line that leaves them a choice.

use super::limits::{A_PAWN_AT_LEAST, CLEAR_MATE, SURE_LENGTH};
use super::{Judge, ledger};
use crate::board::{Line, Pawns, Score, Step};
use crate::feature::{Course, Threat};

/// `score` is the gaining side's in the course's line.
pub(super) fn of(course: &Course, score: Score, judge: Judge) -> Option<Threat> {
    let first = course.gains().next()?;
    let mut moves = [first].into_iter().chain(first.later()).take(3);
    let step = moves.find(|it| !it.checks() && !it.is_taken())?;
    let stem = course.line.truncated(step.ply().0 + 1).with_pass()?;
    let answer = judge.ask(&stem, &[])?;
    let free = if course.side == stem.us() { answer.score } else { -answer.score };
    let line = Line::new(stem.end().clone(), answer.line.moves()[stem.len()..].iter().copied());
    let told = match free {
        Score::Mates(_) if line.mates() && line.ours().count() as u32 <= CLEAR_MATE => line,
        _ => {
            let won = ledger::first_win(&line, Pawns::ZERO)?;
            // A threat that the score does not rise by would have been carried out anyway, or is poisoned.
            let rise = free.centipawns().saturating_sub(score.centipawns());
            let is_real = rise >= A_PAWN_AT_LEAST || is_carried_out(step, &won.line);
            let is_clear = won.is_forced() && won.line.len() <= SURE_LENGTH;
            Some(won.line).filter(|it| is_real && is_clear && !ledger::has_despair(it))?
        }
    };
    let mates = told.mates();
    Some(Threat { made_by: step.ply(), verdict: judge.motifs.judge(told, None), mates })
}

fn is_carried_out(step: Step, threat: &Line) -> bool {
    step.later().take(2).any(|it| Some(&it.played()) == threat.moves().first())
}
