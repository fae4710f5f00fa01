//! Our move and the reply that it draws: the gates that deflection shares with its neighbours.

use shakmaty::{Board, Position, Square};

use super::{Evidence, Gates, Reason};
use crate::board::{Line, Man, Step, after, exchange};

#[derive(Clone, Copy, Debug)]
pub(super) struct Lure<'a> {
    pub bait: Step<'a>,
    pub reply: Step<'a>,
}

impl<'a> Lure<'a> {
    /// Each move of ours that is answered and then followed by another.
    pub fn all(line: &'a Line) -> impl Iterator<Item = Lure<'a>> {
        let followed = line.ours().filter(|bait| bait.follow_up().is_some());
        followed.filter_map(|bait| Some(Lure { bait, reply: bait.reply()? }))
    }

    /// The lured man, on the square it leaves.
    pub fn defender(self) -> Man {
        self.reply.mover()
    }

    /// Where the lured man stands when `later` is played; `None` if it has been taken.
    pub fn defender_at(self, later: Step) -> Option<Square> {
        self.reply.track(self.reply.to(), later)
    }

    /// It was neither a check nor a piece to take that moved the defender.
    pub fn left_under_threat(self) -> bool {
        !self.bait.checks() && !self.bait.is_taken()
    }

    /// The gates `notForcing` and `pressureElsewhere`.
    pub fn is_forced(self, gates: &mut Gates) -> Result<(), Reason> {
        let is_compelled = !self.left_under_threat();
        let bait = self.bait;
        gates.pass(Reason::NotForcing, is_compelled || bait.threatens() || bait.can_be_taken())?;
        let is_on_defender = is_compelled || bait.newly_endangers(self.defender().square);
        gates.pass(Reason::PressureElsewhere, is_on_defender)
    }

    /// Our moves between the bait and `payoff`.
    pub fn moves_before(self, payoff: Step) -> impl Iterator<Item = Step<'a>> {
        let end = payoff.ply();
        self.bait.later().take_while(move |step| step.ply() < end)
    }

    /// A safe square on which the threatened defender would still do its duty.
    pub fn refuge(self, does_duty: impl Fn(&Board, Square) -> bool) -> Option<Square> {
        if !self.left_under_threat() {
            return None;
        }
        let position = self.reply.before();
        exchange::safe_moves(position, self.defender().square)
            .filter(|flight| !flight.is_castle())
            .filter(|&flight| does_duty(after(position, flight).board(), flight.to()))
            .map(|flight| flight.to())
            .next()
    }

    /// The board before `later` with the defender back at home.
    pub fn with_defender_home(self, later: Step) -> Board {
        let mut board = later.board_before().clone();
        if let Some(square) = self.defender_at(later) {
            board.discard_piece_at(square);
        }
        if !board.occupied().contains(self.defender().square) {
            board.set_piece_at(self.defender().square, self.defender().role.of(self.reply.side()));
        }
        board
    }

    /// Evidence that names the defender and the reply, and marks `key`.
    pub fn evidence(self, key: Square) -> Evidence {
        Evidence::at(self.bait)
            .told_to(self.reply)
            .with("defender", self.defender())
            .with("reply", self.reply)
            .with("square", key)
            .square(key)
    }
}

/// A candidate, and its way through the gates.
pub(super) struct Judged<'a> {
    pub lure: Lure<'a>,
    pub payoff: Step<'a>,
    pub walk: super::Walk<Step<'a>>,
}
