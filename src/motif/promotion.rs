//! A pawn promotes, costs material to stop, or is left free to queen.
//!
//! Reaching the seventh rank is only a candidate.

use shakmaty::{Bitboard, Chess, Color, Position, Rank, Role, Square};

use super::{Evidence, Inquiry, Lesson, Outcome, Reason, Rule};
use crate::board::geometry::{attackers, queening_square};
use crate::board::{Line, Man, Pawns, Step, exchange, passed};

pub(super) const RULE: Rule = Rule::new("promotion", super::Rank::Goal, candidates)
    .gates(&[Reason::TakenForFree, Reason::NeverQueens])
    .told_if(is_the_point);

fn candidates(inquiry: &Inquiry) -> Vec<Outcome> {
    let line = inquiry.line;
    let promotes = |step: Step| {
        step.promotes_to()?;
        let evidence = Evidence::at(step).aiming(step.from(), "piece", step.landed());
        let phrase = match step.promotes_to() {
            Some(Role::Queen) if step.mates() => "mate",
            Some(Role::Queen) => "queen",
            _ => "text",
        };
        Some(evidence.having_passed(&[]).phrased(phrase).paid_by(step).found())
    };
    let promotions: Vec<_> = line.ours().filter_map(promotes).collect();
    if promotions.is_empty() { threat(line).into_iter().collect() } else { promotions }
}

fn is_the_point(found: &Evidence, line: &Line) -> Result<(), Reason> {
    let (Some(first), Some(promotion)) = (line.first(), line.step(found.ply)) else {
        return Ok(());
    };
    // At the end of a longer line they may have made ready to stop the pawn.
    let is_left_free = !line.haul(false).promoted && !found.gain.is_gain();
    Reason::Unchecked.unless(!is_left_free || line.len() <= 3)?;
    let support = |board| attackers(board, promotion.to(), line.us()).count();
    // The pawn was ready to promote, and our quiet first move does nothing for it.
    let is_idle = first.ply() < promotion.ply()
        && line.start().is_legal(promotion.played())
        && !first.is_forcing()
        && !first.takes_or_promotes()
        && support(first.board_after()) <= support(first.board_before())
        && exchange::value(line.start(), promotion.played()) >= promotion.exchange_value();
    Reason::NoHelp.unless(!is_idle)
}

fn seventh_rank_pawns(position: &Chess, side: Color) -> Bitboard {
    position.board().by_piece(side.pawn()) & side.relative_rank(Rank::Seventh)
}

fn pawn(square: Square) -> Man {
    Man { role: Role::Pawn, square }
}

/// A pawn one step from queening that does not promote within the line.
fn threat(line: &Line) -> Option<Outcome> {
    let (first, us) = (line.first()?, line.us());
    let has_free_square = |position: &Chess, square: Square| {
        let (board, ahead) = (position.board(), queening_square(square, us));
        !board.occupied().contains(ahead) && attackers(board, ahead, !us).is_empty()
    };
    let is_candidate = |&square: &Square| {
        square == first.to()
            || has_free_square(first.before(), square)
            || has_free_square(first.after(), square)
    };
    let runner = seventh_rank_pawns(first.after(), us).into_iter().find(is_candidate)?;
    let about = |square: Square| {
        Evidence::at(first)
            .with("pawn", pawn(square))
            .square(square)
            .arrow(square, queening_square(square, us))
    };
    let stops = || {
        line.steps().skip(1).step_by(2).filter_map(|reply| {
            let taken = reply.captured()?.square;
            seventh_rank_pawns(reply.before(), us).contains(taken).then_some((reply, taken))
        })
    };
    if let Some((reply, square)) = stops().find(|&(reply, _)| price(reply).is_gain()) {
        let evidence = about(square)
            .with("reply", reply)
            .phrased("costly")
            .paid_by(reply.reply().unwrap_or(reply));
        return Some(Evidence { gain: price(reply), ..evidence }.found());
    }
    if let Some(square) = free_to_queen(line) {
        return Some(about(square).told_to(line.last()?).phrased("free").found());
    }
    Some(match stops().next() {
        Some((reply, square)) => {
            let evidence = about(square).with("reply", reply).told_to(reply);
            let was_pushed = first.mover().is_pawn() && first.is_taken();
            evidence.teaching_if(Lesson::WhyItWasTried, was_pushed).rejected(Reason::TakenForFree)
        }
        None => about(runner).rejected(Reason::NeverQueens),
    })
}

/// What it costs them to take the pawn.
fn price(reply: Step) -> Pawns {
    let shown = reply.is_taken() || reply.reply().is_none();
    if shown { -reply.exchange_value() } else { Pawns::ZERO }
}

fn free_to_queen(line: &Line) -> Option<Square> {
    let their_move = line.end().turn() != line.us();
    let position = if their_move { passed(line.end())? } else { line.end().clone() };
    let mut promotions = position.promotion_moves().into_iter();
    let safe = promotions.find(|&promotion| {
        let in_danger = |square| their_move && exchange::in_danger(position.board(), square);
        promotion.promotion() == Some(Role::Queen)
            && exchange::value(&position, promotion).is_gain()
            && !promotion.from().is_some_and(in_danger)
    });
    safe.filter(|_| !line.end().is_stalemate())?.from()
}
