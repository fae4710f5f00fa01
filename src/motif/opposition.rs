//! In a pawn ending our king steps in front of theirs, theirs gives way, and ours walks in.

use super::{Evidence, Inquiry, Outcome, Rank, Rule};
use crate::board::geometry::is_pawn_ending;
use crate::board::{Man, Step};

pub(super) const RULE: Rule = Rule::new("opposition", Rank::Broad, candidates);

fn candidates(inquiry: &Inquiry) -> Vec<Outcome> {
    inquiry.line.ours().filter_map(judge).collect()
}

fn judge(step: Step) -> Option<Outcome> {
    let board = step.board_after();
    if !step.mover().is_king() || step.played().is_capture() || !is_pawn_ending(board) {
        return None;
    }
    let king = Man::at(board, board.king_of(!step.side())?)?;
    let apart = (king.square.file() - step.to().file(), king.square.rank() - step.to().rank());
    if !matches!(apart, (0, 2 | -2) | (2 | -2, 0)) {
        return None;
    }
    let reply = step.reply()?;
    // Spare pawn moves only put it off.
    let gives_way = std::iter::once(reply).chain(reply.later()).find(|it| it.mover().is_king())?;
    let entry = gives_way.reply().filter(|entry| entry.from() == step.to())?;
    let gained = (entry.to().file() - entry.from().file(), entry.to().rank() - entry.from().rank());
    let walks_in = gained.0 * apart.0 + gained.1 * apart.1 > 0;
    let evidence = Evidence::at(step).aiming(step.to(), "king", king);
    (walks_in && !gives_way.played().is_capture()).then(|| evidence.paid_by(entry).found())
}
