//! What a line that stops early still wins by force.
//!
//! A puzzle ends when the result is clear, which is often with the fork or pin on the board and
//! nothing taken yet. Two more half-moves show whether it really wins.

use shakmaty::{Chess, Move, Position};

use super::{Line, Pawns, Step, after, exchange, mating};

const MATE: Pawns = Pawns(100);
const CAPTURE_DEPTH: u32 = 4;

/// The line with their best reply and our answer, if every reply loses material or gets mated.
pub fn played_out(line: &Line) -> Option<Line> {
    let last = line.last().filter(|last| last.side() == line.us() && !line.ends_in_mate())?;
    if line.profits() && last.exchange_value().is_gain() {
        return None;
    }
    let (end, settled) = (line.end(), line.gain() - line.gain_before(super::Ply(line.len())));
    let mut best: Option<(Pawns, [Move; 2])> = None;
    for reply in end.legal_moves() {
        let (position, taken) = (after(end, reply), Pawns::of_move(reply));
        let enough = best.map_or(MATE, |(net, _)| net) + taken;
        let (won, answer) = match captures(&position, Pawns::ZERO, enough, CAPTURE_DEPTH) {
            (won, Some(answer)) if won - taken > settled => (won, answer),
            // They leave us what we have just taken.
            (_, None) if -taken > settled && !position.is_checkmate() => continue,
            _ if only_delays(&position, settled + taken) => continue,
            _ => (MATE + taken, mating::mate_in_one(&position)?),
        };
        if best.is_none_or(|(net, _)| won - taken < net) {
            best = Some((won - taken, [reply, answer]));
        }
    }
    best.map(|(_, moves)| line.continued(moves))
}

/// The side to move has a check after which every reply loses at least `least`.
pub fn wins_by_check(position: &Chess, least: Pawns) -> bool {
    let wins = |line: Line| played_out(&line).is_some_and(|whole| whole.gain() >= least);
    let checks = position.legal_moves().into_iter().filter(|&it| after(position, it).is_check());
    checks.map(|check| Line::new(position.clone(), [check])).any(wins)
}

/// Whatever they answer to `step`, it nets material or mates in a few forcing moves. A check in return
/// is taken only to delay that.
pub fn is_unanswerable(step: Step) -> bool {
    let fails = |reply: Move| {
        let position = after(step.after(), reply);
        let needed = Pawns(1) + Pawns::of_move(reply) - Pawns::of_move(step.played());
        // A check in return only puts it off, for all that so short a search can tell.
        captures(&position, Pawns::ZERO, MATE, CAPTURE_DEPTH).0 >= needed
            || (position.is_check() && !position.is_checkmate())
            || mating::short_mate(&position).is_some()
            || wins_by_check(&position, needed)
    };
    step.after().legal_moves().into_iter().all(fails)
}

/// We are in check, but can get out, and what we threatened is still there.
fn only_delays(position: &Chess, needed: Pawns) -> bool {
    let still_hangs = |square| {
        !position.checkers().contains(square)
            && exchange::threat(position.board(), square) > needed.max(Pawns::ZERO)
    };
    position.is_check() && !position.is_checkmate() && position.them().into_iter().any(still_hangs)
}

/// What the side to move nets by captures that pay, within `floor..=ceiling`, and the first of them.
fn captures(position: &Chess, floor: Pawns, ceiling: Pawns, depth: u32) -> (Pawns, Option<Move>) {
    let mut best = (floor.max(Pawns::ZERO), None);
    if depth == 0 || best.0 >= ceiling {
        return best;
    }
    for capture in position.legal_moves() {
        let taken = Pawns::of_move(capture);
        if taken <= best.0 || !exchange::value(position, capture).is_gain() {
            continue;
        }
        let net = taken
            - captures(&after(position, capture), taken - ceiling, taken - best.0, depth - 1).0;
        if net > best.0 {
            best = (net, Some(capture));
        }
        if best.0 >= ceiling {
            break;
        }
    }
    best
}
