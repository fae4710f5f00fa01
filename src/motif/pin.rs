//! A man may not move, or may not afford to, because of the king or a bigger piece behind it.
//!
//! Found only where the pin wins the pinned man, or voids its guard of a square that we use.

use shakmaty::{Bitboard, Board, Color, Position, attacks};

use super::{Evidence, Inquiry, Outcome, Reason, Rule, payoff};
use crate::board::geometry::{Alignment, attackers, moved, without};
use crate::board::{Pawns, Step, exchange};

pub(super) const RULE: Rule =
    Rule { name: "pin", reasons: &[Reason::AttackerLost, Reason::WinsNothing], candidates };

fn candidates(inquiry: &Inquiry) -> Vec<Outcome> {
    let mut outcomes = Vec::new();
    for step in inquiry.line.ours() {
        for pin in pins(step.board_after(), step.side()) {
            outcomes.extend(
                wins_pinned_man(step, pin)
                    .or_else(|| voids_guard(step, pin))
                    .or_else(|| idle(step, pin)),
            );
        }
    }
    outcomes
}

fn pins(board: &Board, side: Color) -> impl Iterator<Item = Alignment> + '_ {
    let sliders = (board.sliders() & board.by_color(side)).into_iter();
    let lines = sliders.flat_map(|slider| Alignment::from_slider(board, slider));
    lines.filter(|line| line.back.value() > line.front.value() && stake(board, *line) >= Pawns(2))
}

/// What it costs the pinned man's side to let the slider through.
fn stake(board: &Board, pin: Alignment) -> Pawns {
    if pin.back.is_king() {
        return pin.back.value();
    }
    exchange::threat_by(&without(board, pin.front.square), pin.slider.square, pin.back.square)
        .unwrap_or_default()
}

fn evidence(step: Step, pin: Alignment) -> Evidence {
    let evidence = Evidence::at(step).with("pinner", pin.slider).with("pinned", pin.front);
    evidence
        .square(pin.front.square)
        .with("behind", pin.back)
        .arrow(pin.slider.square, pin.back.square)
}

fn is_new(step: Step, pin: Alignment) -> bool {
    let before = Alignment::through(step.board_before(), pin.slider.square, pin.front.square);
    let slid_along = step.to() == pin.slider.square
        && Alignment::through(step.board_before(), step.from(), pin.front.square)
            .is_some_and(|old| old.back == pin.back);
    before != Some(pin) && !slid_along
}

/// The move pins a man or attacks a pinned one, and it falls, or the piece behind it does.
fn wins_pinned_man(step: Step, pin: Alignment) -> Option<Outcome> {
    let (board, square) = (step.board_after(), pin.front.square);
    let won = payoff::capture_of(step, square).filter(|capture| pin.holds(capture.to()));
    let steps_aside = step.reply().is_some_and(|reply| reply.from() == square);
    let exposed = || {
        step.follow_up().filter(|next| {
            steps_aside && next.from() == pin.slider.square && next.captures_on(pin.back.square)
        })
    };
    let capture =
        won.or_else(exposed).filter(|&capture| step.pays() && payoff::collects(capture))?;
    let (new, threat) = (is_new(step, pin), exchange::threat(board, square));
    let presses = new || threat > exchange::threat(step.board_before(), square);
    // After a check the man would have had no time to run, pinned or not.
    if !presses || !threat.is_gain() || step.checks() || !could_run(board, pin) {
        return None;
    }
    let phrase = if new { "text" } else { "piled" };
    let evidence = evidence(step, pin).phrased(phrase).paid_by(capture);
    Some(if new { evidence } else { evidence.arrow(step.to(), square) }.found())
}

/// But for the pin, the man has a move off the line that saves it.
fn could_run(board: &Board, pin: Alignment) -> bool {
    let (from, Some(side)) = (pin.front.square, board.color_at(pin.front.square)) else {
        return false;
    };
    let mut reach = board.attacks_from(from) & !board.by_color(side);
    if pin.front.is_pawn() {
        let ahead = Bitboard::from(from).shift(side.fold_wb(8, -8));
        reach = (reach & board.by_color(!side)) | (ahead & !board.occupied());
    }
    reach.into_iter().filter(|&to| !pin.holds(to)).any(|to| {
        let taken = board.role_at(to).map_or(Pawns::ZERO, Pawns::of);
        exchange::threat(&moved(board, from, to), to) <= taken
    })
}

/// Our man lands where the pinned one seems to guard, or mates where it seems able to block.
fn voids_guard(step: Step, pin: Alignment) -> Option<Outcome> {
    let (board, square, guard) = (step.board_after(), step.to(), pin.front.square);
    if pin.holds(square) || step.after().checkers().without(square).any() {
        return None;
    }
    let about = |phrase, key| evidence(step, pin).phrased(phrase).with("square", key).square(key);
    if !attackers(board, square, !step.side()).contains(guard) {
        let king = board.king_of(!step.side()).filter(|_| step.mates() && !pin.front.is_pawn())?;
        let block = (attacks::between(square, king) & board.attacks_from(guard)).first()?;
        return Some(about("block", block).paid_by(step).found());
    }
    if step.mates() {
        return Some(about("guard", square).paid_by(step).found());
    }
    let unpinned = exchange::threat_by(&without(board, pin.back.square), guard, square)?;
    let pinned = if pin.back.is_king() {
        exchange::threat(board, square)
    } else {
        exchange::threat(&without(board, guard), square)
    };
    // Without the pin the move must fail, not merely win less.
    let matters = unpinned > pinned
        && unpinned >= Pawns::of_move(step.played())
        && stake(board, pin) >= unpinned;
    let is_pointed = Pawns::of_move(step.played()).is_gain() || step.is_forcing();
    let answered = step.reply().filter(|_| step.is_taken());
    let holds = answered.is_none_or(|reply| {
        reply.from() == guard && reply.reply().is_some_and(|next| next.captures_on(pin.back.square))
    });
    let won = payoff::of(step).filter(|_| matters && is_pointed && holds)?;
    Some(about("guard", square).paid_by(won).found())
}

/// The look-alike: our first move pins a piece, and nothing comes of it.
fn idle(step: Step, pin: Alignment) -> Option<Outcome> {
    let is_shown = step.is_first() && payoff::is_played_out(step) && !step.line().profits();
    if !is_shown || pin.slider.square != step.to() || pin.front.is_pawn() || !is_new(step, pin) {
        return None;
    }
    let reason = if step.is_taken() { Reason::AttackerLost } else { Reason::WinsNothing };
    Some(evidence(step, pin).with("reply", step.reply()?).rejected(reason))
}
