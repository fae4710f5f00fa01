//! Undoing something on the board itself, where forbidding a move would undo all else that it does.

use shakmaty::{Board, Chess, Color, FromSetup, Position};

use super::Judge;
use super::limits::{SURE_LENGTH, gap};
use crate::board::geometry::moved;
use crate::board::{Line, Pawns, Score, Step, exchange, geometry};

/// What `side`'s attack on the king is worth in `line`: the score that goes when the queens do.
/// `None` if that cannot be asked, as where a queen is gone or the line does not come to rest.
pub(super) fn attack(line: &Line, side: Color, judge: Judge) -> Option<i32> {
    let queenless = |step: Step| {
        let (mut board, queens) = (step.board_after().clone(), step.board_after().queens());
        let has_one = |side| (queens & board.by_color(side)).count() == 1;
        Color::ALL.into_iter().all(has_one).then_some(())?;
        queens.into_iter().for_each(|it| board.discard_piece_at(it));
        // What only a queen guards would fall for a reason that is not the attack.
        let is_calm = !step.checks() && !step.is_taken() && !is_loose(&board, !step.side());
        is_calm.then(|| edited(step.after(), board))?
    };
    let mut steps = line.steps().take(SURE_LENGTH + 2).skip(1);
    let (step, undone) = steps.find_map(|it| Some((it, queenless(it)?)))?;
    worth(step.after(), undone, side, judge)
}

/// What it is worth to the other side that the pawn of `capture` has left its file.
pub(super) fn pawn_capture(capture: Step, judge: Judge) -> Option<i32> {
    let board = moved(capture.board_after(), capture.to(), capture.from());
    worth(capture.after(), edited(capture.after(), board)?, !capture.side(), judge)
}

/// `taker` can win more than a pawn at once.
fn is_loose(board: &Board, taker: Color) -> bool {
    geometry::pieces(board, !taker).into_iter().any(|it| exchange::threat(board, it) > Pawns(1))
}

fn edited(position: &Chess, board: Board) -> Option<Chess> {
    let setup = position.to_setup(shakmaty::EnPassantMode::Legal);
    let setup = shakmaty::Setup { board, ep_square: None, ..setup };
    Chess::from_setup(setup, position.castles().mode()).ok()
}

fn worth(position: &Chess, undone: Chess, side: Color, judge: Judge) -> Option<i32> {
    let score = |position: Chess| -> Option<Score> {
        let is_ours = position.turn() == side;
        judge
            .ask(&Line::new(position, []), &[])
            .map(|it| if is_ours { it.score } else { -it.score })
    };
    Some(gap(score(position.clone())?, score(undone)?))
}
