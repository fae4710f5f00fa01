//! A man may not move, or may not afford to, because of the king or a bigger piece behind it.
//!
//! Found only where the pin wins the pinned man, or voids its guard of a square that we use.

use shakmaty::{Bitboard, Board, Color, Position, Rank, Role, Square, attacks};

use super::{Evidence, Gates, Inquiry, Outcome, Profile, Reason, Rule, payoff};
use crate::board::geometry::{Alignment, attackers, covers, men, moved, without};
use crate::board::{Pawns, Step, exchange};

/// A pinned man that takes anyway is lured off its line, but the pin is why.
const PROFILE: Profile = Profile::of(super::Rank::Idea).superseding(&["distraction"]);

pub(super) const RULE: Rule =
    Rule::profiled("pin", PROFILE, candidates).gates(&[Reason::AttackerLost, Reason::WinsNothing]);

fn candidates(inquiry: &Inquiry) -> Vec<Outcome> {
    let mut outcomes = Vec::new();
    for step in inquiry.played_out().ours() {
        for pin in pins(step.board_after(), step.side()) {
            // A capture that a pinned pawn cannot take back is the point, and not the attack on that pawn.
            let is_spared = step.played().is_capture() && pin.front.is_pawn() && !step.is_taken();
            outcomes.extend(
                (is_spared.then(|| voids_guard(step, pin)).flatten())
                    .or_else(|| wins_pinned_man(step, pin))
                    .or_else(|| voids_guard(step, pin))
                    .or_else(|| voids_cover(step, pin))
                    .or_else(|| voids_attack(step, pin))
                    .or_else(|| idle(step, pin)),
            );
        }
    }
    outcomes
}

fn pins(board: &Board, side: Color) -> impl Iterator<Item = Alignment> + '_ {
    let sliders = (board.sliders() & board.by_color(side)).into_iter();
    let lines = sliders.flat_map(|slider| Alignment::from_slider(board, slider));
    lines.filter(|line| line.back.value() >= line.front.value() && stake(board, *line) >= Pawns(2))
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
        .having_passed(&[Reason::WinsNothing])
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
    // A piece that is pinned to the king cannot use the time that a quiet move gives it.
    let at_leisure = || {
        let mut later = step.later().take(3).filter(|_| pin.back.is_king() && !pin.front.is_pawn());
        later.find(|&later| step.leads_to_capture_of(square, later))
    };
    let won = payoff::capture_of(step, square)
        .or_else(at_leisure)
        .filter(|capture| pin.holds(capture.to()));
    let steps_aside = step.reply().is_some_and(|reply| reply.from() == square);
    let exposed = || {
        step.follow_up().filter(|next| {
            steps_aside && next.from() == pin.slider.square && next.captures_on(pin.back.square)
        })
    };
    let capture =
        won.or_else(exposed).filter(|&capture| step.pays() && payoff::collects(capture))?;
    let (new, threat) = (is_new(step, pin), exchange::threat(board, square));
    let attacked_by = |board| attackers(board, square, step.side()).count();
    let joins =
        covers(board, step.to(), square) && !covers(step.board_before(), step.from(), square);
    let piles_on = joins || attacked_by(board) > attacked_by(step.board_before());
    let presses = new || piles_on || threat > exchange::threat(step.board_before(), square);
    let blocked_a_check =
        step.prior().is_some_and(|block| block.before().is_check() && block.to() == square);
    let attacks_checker = board.attacks_from(square).intersects(step.after().checkers());
    let is_helpless = (pin.back.is_king() && !pin.front.is_pawn()) || could_run(board, pin);
    // A count of guards may include one that is itself pinned.
    let is_stuck = pin.back.is_king() && !pin.front.is_pawn();
    let is_overrun = threat.is_gain() || (is_stuck && piles_on && !new && !step.is_taken());
    if pin.back.value() == pin.front.value()
        || !presses
        || !is_overrun
        || (step.checks() && !blocked_a_check && !attacks_checker)
        || !is_helpless
    {
        return None;
    }
    let guards = |board| attackers(board, square, !step.side()).count();
    // An attacker may also join from behind another.
    let bares = !new && !piles_on && guards(board) < guards(step.board_before());
    let phrase = match (new, bares) {
        (true, _) => "text",
        (_, false) => "piled",
        _ => "bared",
    };
    // After a check the man would have had no time to run, pinned or not.
    let evidence = evidence(step, pin).phrased(phrase).paid_by(capture).incidental_if(
        (step.checks() && !blocked_a_check)
            || (bares && step.played().is_capture())
            || (step.is_taken() && !steps_aside),
    );
    Some(if new || !piles_on { evidence } else { evidence.arrow(step.to(), square) }.found())
}

/// But for the pin, the man has a move off the line that saves it.
fn could_run(board: &Board, pin: Alignment) -> bool {
    let from = pin.front.square;
    reach(board, from).into_iter().filter(|&to| !pin.holds(to)).any(|to| {
        let taken = board.role_at(to).map_or(Pawns::ZERO, Pawns::of);
        exchange::threat(&moved(board, from, to), to) <= taken
    })
}

/// Where the man on `from` could go, were it not pinned.
fn reach(board: &Board, from: Square) -> Bitboard {
    let Some(piece) = board.piece_at(from) else { return Bitboard::EMPTY };
    if piece.role != Role::Pawn {
        return board.attacks_from(from) & !board.by_color(piece.color);
    }
    let ahead = |squares: Bitboard| squares.shift(piece.color.fold_wb(8, -8)) & !board.occupied();
    let single = ahead(from.into());
    single
        | ahead(single & piece.color.relative_rank(Rank::Third))
        | (board.attacks_from(from) & board.by_color(!piece.color))
}

/// Our man lands where the pinned one seems to guard, or mates where it seems able to block.
fn voids_guard(step: Step, pin: Alignment) -> Option<Outcome> {
    let (board, square, guard) = (step.board_after(), step.to(), pin.front.square);
    if pin.holds(square) || step.after().checkers().without(square).any() {
        return None;
    }
    let about = |phrase, key| {
        evidence(step, pin).enabling().phrased(phrase).with("square", key).square(key)
    };
    if !attackers(board, square, !step.side()).contains(guard) {
        let king = board.king_of(!step.side()).filter(|_| step.checks() && pin.back.is_king())?;
        let block = (attacks::between(square, king) & reach(board, guard)).first()?;
        let would_hold =
            step.line().mates() || !exchange::in_danger(&moved(board, guard, block), block);
        return Some(
            about("block", block)
                .paid_by(payoff::of(step).filter(|_| would_hold && !step.is_taken())?)
                .incidental_if(!step.mates())
                .found(),
        );
    }
    if step.mates() {
        return Some(about("guard", square).paid_by(step).found());
    }
    // Against mate any capture of the checker would do, whatever it costs.
    if step.line().mates() && step.checks() && pin.back.is_king() && !step.is_taken() {
        return Some(about("guard", square).paid_by(step.line().last()?).found());
    }
    let unpinned = exchange::threat_by(&without(board, pin.back.square), guard, square)?;
    let pinned = if pin.back.is_king() {
        exchange::threat(board, square)
    } else {
        exchange::threat(&without(board, guard), square)
    };
    // Without the pin the move must fail, not merely win less.
    let fails_unpinned = (unpinned >= Pawns::of_move(step.played()) || pin.back.is_king())
        && unpinned.is_gain()
        && stake(board, pin) >= unpinned - Pawns::of_move(step.played());
    let is_cheapest = men(board, attackers(board, square, !step.side()).without(guard))
        .all(|other| other.value() > pin.front.value());
    let matters = fails_unpinned && (unpinned > pinned || (pin.back.is_king() && is_cheapest));
    let is_pointed = step.takes_or_promotes() || step.is_forcing();
    let took_anyway = step.reply().filter(|reply| step.is_taken() && reply.from() == guard);
    let holds = took_anyway
        .is_none_or(|reply| reply.reply().is_some_and(|next| next.captures_on(pin.back.square)));
    let is_shown = took_anyway.is_some()
        && !step.line().mates()
        && unpinned.is_gain()
        && pin.back.value() > pin.front.value();
    let slow = || step.later().last().filter(|_| step.pays() && pin.back.is_king());
    let won =
        payoff::of(step).or_else(slow).filter(|_| (matters || is_shown) && is_pointed && holds)?;
    // Where another man takes instead, the pin only chose which.
    let is_aside = step.is_taken()
        && took_anyway.is_none()
        && step.reply().is_some_and(|reply| reply.exchange_value() >= Pawns::ZERO);
    Some(
        about("guard", square)
            .paid_by(won)
            .incidental_if(is_aside || (took_anyway.is_some() && step.line().mates()))
            .found(),
    )
}

/// We attack a man whose guard is pinned, and win it.
fn voids_cover(step: Step, pin: Alignment) -> Option<Outcome> {
    if !pin.back.is_king() {
        return None;
    }
    let (board, guard) = (step.board_after(), pin.front.square);
    let covered = board.attacks_from(guard) & board.by_color(!step.side()) & !board.kings();
    let unpinned = without(board, pin.back.square);
    let falls = |square: Square| {
        let won = step.follow_up().filter(|next| next.captures_on(square) && step.pays())?;
        let needs_pin = step.newly_endangers(square) && !exchange::in_danger(&unpinned, square);
        (needs_pin && !pin.holds(square) && payoff::collects(won)).then_some((square, won))
    };
    let (square, won) = covered.into_iter().find_map(falls)?;
    let evidence = evidence(step, pin).phrased("guard").with("square", square).square(square);
    Some(evidence.paid_by(won).found())
}

/// A man that we need stands where only the pin keeps it from being taken.
fn voids_attack(step: Step, pin: Alignment) -> Option<Outcome> {
    let (board, attacker) = (step.board_after(), pin.front.square);
    let attacked = board.attacks_from(attacker) & board.by_color(step.side()) & !board.kings();
    let is_needed =
        |square| step.later().take(2).any(|later| step.track(square, later) == Some(later.from()));
    let is_spared = |&square: &Square| {
        let unpinned = || exchange::threat_by(&without(board, pin.back.square), attacker, square);
        !pin.holds(square)
            && is_needed(square)
            && unpinned().is_some_and(|net| net > exchange::threat(board, square))
    };
    let square = attacked
        .into_iter()
        .filter(|_| pin.back.is_king() && !step.checks() && step.pays())
        .find(is_spared)?;
    let evidence = evidence(step, pin).phrased("guard").with("square", square).square(square);
    Some(evidence.paid_by(step.later().last()?).incidental_if(true).found())
}

/// The look-alike: our first move pins a piece, and nothing comes of it.
fn idle(step: Step, pin: Alignment) -> Option<Outcome> {
    let is_shown = step.is_first() && payoff::is_played_out(step) && !step.line().profits();
    if !is_shown
        || pin.back.value() == pin.front.value()
        || pin.slider.square != step.to()
        || pin.front.is_pawn()
        || !is_new(step, pin)
    {
        return None;
    }
    let walk = Gates::walk(|gates| {
        gates.pass(Reason::AttackerLost, !step.is_taken())?;
        Err(Reason::WinsNothing)
    });
    Some(evidence(step, pin).with("reply", step.reply()?).walked(walk))
}
