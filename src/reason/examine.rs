//! Testing a line before it is quoted. A search spends little on the later moves of its line, and a poor
//! one there makes the count wrong.

use shakmaty::Position;

use super::limits::{A_PAWN, FORCED_LENGTH, MOST_AMENDMENTS, gap};
use super::{Judge, ledger};
use crate::board::{Line, Pawns, Ply, Step};

/// `line`, with each move up to its win replaced where the engine has one that is better by a pawn.
/// The first move and the defence have had searches of their own.
pub(super) fn amended(line: &Line, owed: Pawns, judge: Judge) -> Line {
    let (mut line, mut tested) = (line.clone(), 2);
    for _ in 0..MOST_AMENDMENTS {
        let Some(won) = ledger::first_win(&line, owed).filter(|it| it.line.len() > 2) else {
            break;
        };
        let plies = tested..won.line.len().min(FORCED_LENGTH);
        let amendment =
            plies.into_iter().find_map(|ply| Some((ply, improved(line.step(Ply(ply))?, judge)?)));
        let Some((ply, better)) = amendment else { break };
        (line, tested) = (better, ply + 1);
    }
    line
}

/// The line with a better move in the place of `step`.
fn improved(step: Step, judge: Judge) -> Option<Line> {
    // The winner need not find the best move, so long as the plain one wins.
    let cashes = step.side() == step.line().us() && step.exchange_value() > Pawns(1);
    let takes_back = step.only_takes_back() && step.exchange_value() >= Pawns::ZERO;
    let is_plain = cashes || takes_back || step.before().legal_moves().len() == 1;
    let up_to = |plies| judge.ask(&step.line().truncated(plies), &[]);
    let best = (!is_plain).then(|| up_to(step.ply().0))??;
    best.line.moves().get(step.ply().0).filter(|&&it| it != step.played())?;
    let [played, better] = [up_to(step.ply().0 + 1)?.score, best.score]
        .map(|it| if step.side() == step.line().us() { it } else { -it });
    (gap(better, played) >= A_PAWN).then_some(best.line)
}
