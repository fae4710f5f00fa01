//! A tactic is told once: the moves that carry it out are not told it again.

use shakmaty::{Color, Move};

use super::{MoveReview, Part, Remark, Tactic, Win};

/// A tactic that was on the board this many half-moves ago is still fresh in the reader's mind.
const MEMORY: usize = 6;

/// A tactic that the reader knows of.
struct Told {
    /// The side that plays it.
    side: Color,
    /// The index of the game's move at which its line starts.
    start: usize,
    moves: Vec<Move>,
    mates: bool,
    /// Its side has made no error since.
    is_running: bool,
}

impl Told {
    fn of(tactic: &Tactic, index: usize) -> Told {
        let line = &tactic.verdict.line;
        let start = index + usize::from(tactic.part == Part::Allowed);
        let mates = matches!(tactic.win, Win::Mate(_));
        Told {
            side: line.us(),
            start,
            moves: line.moves().to_vec(),
            mates,
            is_running: tactic.part != Part::Missed,
        }
    }

    fn is_same_as(&self, other: &Told) -> bool {
        self.side == other.side
            && self.mates == other.mates
            && self.moves.first() == other.moves.first()
            && other.start <= self.start + MEMORY
    }

    fn is_carried_out_by(&self, reviewed: &MoveReview, index: usize) -> bool {
        let mates = reviewed.eval.seen_by(self.side).mates();
        let in_line = reviewed
            .played
            .is_some_and(|played| self.moves.iter().step_by(2).any(|&ours| ours == played));
        let on_time = index < self.start + self.moves.len() + 2;
        let collects =
            on_time && index > self.start && reviewed.played.is_some_and(Move::is_capture);
        self.is_running
            && self.side == reviewed.side()
            && if self.mates { mates } else { (in_line && on_time) || collects }
    }
}

/// Drops or shortens the remarks that repeat an earlier one, and all of the side that `player` is not.
pub(super) fn tell_once(moves: &mut [MoveReview], has_prose: impl Fn(Color) -> bool) {
    let mut told: Vec<Told> = Vec::new();
    for (index, reviewed) in moves.iter_mut().enumerate() {
        told.retain(|earlier| {
            (earlier.mates && earlier.is_running)
                || index <= earlier.start + earlier.moves.len() + MEMORY
        });
        let (side, is_fault) = (reviewed.side(), reviewed.judgment.is_some());
        let starts_mate = reviewed.told().is_some_and(|tactic| matches!(tactic.win, Win::Mate(_)));
        let carries_out = |earlier: &Told| {
            (earlier.mates || !starts_mate) && earlier.is_carried_out_by(reviewed, index)
        };
        if !has_prose(side) || (!is_fault && told.iter().any(carries_out)) {
            reviewed.remark = None;
        }
        if is_fault {
            told.iter_mut()
                .filter(|earlier| earlier.side == side)
                .for_each(|earlier| earlier.is_running = false);
        }
        if let Some(Remark::Tactic(tactic)) = &mut reviewed.remark {
            let now = Told::of(tactic, index);
            tactic.told_before = is_fault && told.iter().any(|earlier| earlier.is_same_as(&now));
            told.push(now);
        }
    }
}
