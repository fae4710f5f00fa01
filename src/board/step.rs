//! One move of a line, with the positions around it.

use shakmaty::{Bitboard, Board, Chess, Color, Move, Position, Role, Square};

use super::geometry::{men, pieces};
use super::{Line, Man, Pawns, Ply, exchange, mating};

/// A cursor on one move of a [`Line`].
#[derive(Clone, Copy, Debug)]
pub struct Step<'a> {
    line: &'a Line,
    ply: Ply,
}

impl Line {
    /// `None` beyond the last move.
    pub fn step(&self, ply: Ply) -> Option<Step<'_>> {
        (ply.0 < self.len()).then_some(Step { line: self, ply })
    }

    /// Our first move; `None` for an empty line.
    pub fn first(&self) -> Option<Step<'_>> {
        self.step(Ply(0))
    }

    /// The last move, whoever makes it; `None` for an empty line.
    pub fn last(&self) -> Option<Step<'_>> {
        self.step(Ply(self.len().checked_sub(1)?))
    }

    /// Both sides' moves, in order.
    pub fn steps(&self) -> impl DoubleEndedIterator<Item = Step<'_>> + ExactSizeIterator + Clone {
        (0..self.len()).map(|ply| Step { line: self, ply: Ply(ply) })
    }

    /// Our moves.
    pub fn ours(&self) -> impl DoubleEndedIterator<Item = Step<'_>> + Clone {
        self.steps().step_by(2)
    }
}

impl<'a> Step<'a> {
    /// The whole line, with the moves before this one too.
    pub fn line(self) -> &'a Line {
        self.line
    }

    /// Its place in the line. Ours are the even ones.
    pub fn ply(self) -> Ply {
        self.ply
    }

    /// It starts the line, so it is ours.
    pub fn is_first(self) -> bool {
        self.ply == Ply(0)
    }

    /// The bare move. For a pass, a king's move to its own square.
    pub fn played(self) -> Move {
        self.line.moves[self.ply.0]
    }

    /// Who makes the move.
    pub fn side(self) -> Color {
        self.before().turn()
    }

    /// The position in which the move is played.
    pub fn before(self) -> &'a Chess {
        &self.line.positions[self.ply.0]
    }

    /// The position that it leads to, with the other side to move.
    pub fn after(self) -> &'a Chess {
        &self.line.positions[self.ply.0 + 1]
    }

    /// The men of [`Step::before`], without the turn and the rights.
    pub fn board_before(self) -> &'a Board {
        self.before().board()
    }

    /// The men of [`Step::after`], without the turn and the rights.
    pub fn board_after(self) -> &'a Board {
        self.after().board()
    }

    /// The square that the man leaves; the king's for castling.
    pub fn from(self) -> Square {
        self.played().from().unwrap_or(self.played().to())
    }

    /// Where the man lands; the king's square for castling.
    pub fn to(self) -> Square {
        match self.played().castling_side() {
            Some(wing) => wing.king_to(self.side()),
            None => self.played().to(),
        }
    }

    /// The man that moves, on the square it leaves.
    pub fn mover(self) -> Man {
        Man { role: self.played().role(), square: self.from() }
    }

    /// The man that moved, as it stands afterwards.
    pub fn landed(self) -> Man {
        Man { role: self.played().promotion().unwrap_or(self.played().role()), square: self.to() }
    }

    /// The man that it takes, where that stood: for en passant, not where the taker lands.
    pub fn captured(self) -> Option<Man> {
        Some(Man {
            role: self.played().capture()?,
            square: exchange::captured_square(self.played())?,
        })
    }

    /// It takes the man that stands on `square`, en passant too.
    pub fn captures_on(self, square: Square) -> bool {
        exchange::captured_square(self.played()) == Some(square)
    }

    /// It captures something other than a pawn.
    pub fn takes_piece(self) -> bool {
        self.captured().is_some_and(|man| !man.is_pawn())
    }

    /// It lands where the other side has just captured.
    pub fn takes_back(self) -> bool {
        self.answered().is_some_and(|theirs| theirs.is_capture() && theirs.to() == self.to())
    }

    /// It takes back, and wins no more than a pawn by that.
    pub fn only_takes_back(self) -> bool {
        let owed = self.answered().map_or(Pawns::ZERO, Pawns::of_move);
        self.takes_back() && self.exchange_value() <= owed + Pawns(1)
    }

    /// It is no move: the line lets this side pass, to show a threat.
    pub fn is_pass(self) -> bool {
        self.played().from() == Some(self.played().to())
    }

    /// What we are ahead after this move of ours, once any exchange on its square is over.
    pub fn standing(self) -> Pawns {
        let is_kept = self.reply().is_some() && !self.is_taken();
        let won = match self.takes_or_promotes() {
            true if is_kept => Pawns::of_move(self.played()),
            true => self.exchange_value(),
            false => Pawns::ZERO,
        };
        self.line.gain_before(self.ply) + won
    }

    /// It changes the material, whatever the reply gets back.
    pub fn takes_or_promotes(self) -> bool {
        Pawns::of_move(self.played()).is_gain()
    }

    /// What the mover nets on the square that it lands on, as [`exchange::value`] counts it.
    pub fn exchange_value(self) -> Pawns {
        exchange::value(self.before(), self.played())
    }

    /// It gives check, or mate.
    pub fn checks(self) -> bool {
        self.after().is_check()
    }

    /// It gives mate, and so ends the line.
    pub fn mates(self) -> bool {
        self.line.ends_in_mate() && self.reply().is_none()
    }

    /// The other side's answer.
    pub fn reply(self) -> Option<Step<'a>> {
        self.line.step(Ply(self.ply.0 + 1))
    }

    /// The same side's next move.
    pub fn follow_up(self) -> Option<Step<'a>> {
        self.line.step(Ply(self.ply.0 + 2))
    }

    /// The other side's move before this one.
    pub fn prior(self) -> Option<Step<'a>> {
        self.line.step(Ply(self.ply.0.checked_sub(1)?))
    }

    /// The other side's move before this one, even if it led to the line.
    pub fn answered(self) -> Option<Move> {
        self.prior().map(Step::played).or(self.line.previous().map(|(_, played)| played))
    }

    /// The same side's later moves.
    pub fn later(self) -> impl Iterator<Item = Step<'a>> + Clone {
        self.line.steps().skip(self.ply.0 + 2).step_by(2)
    }

    /// The same side's next move, then its later ones for as long as the other side gets no free move.
    /// A move that it spends on a check is not a free one.
    pub fn forced_sequel(self) -> impl Iterator<Item = Step<'a>> {
        let mut last: Option<Step> = None;
        self.later().take_while(move |&step| {
            last.replace(step).is_none_or(|last| last.before().is_check() || last.is_forcing())
        })
    }

    /// The reply captures the man that has just moved.
    pub fn is_taken(self) -> bool {
        self.reply().is_some_and(|reply| reply.captures_on(self.to()))
    }

    /// The man that has moved can be captured, whether or not the line does so.
    pub fn can_be_taken(self) -> bool {
        exchange::captures_of(self.after(), self.to()).next().is_some()
    }

    /// The man on `square` is in danger after this move, and was not before.
    pub fn newly_endangers(self, square: Square) -> bool {
        exchange::in_danger(self.board_after(), square)
            && !exchange::in_danger(self.board_before(), square)
    }

    /// The move newly puts a piece (not a pawn) in danger, or threatens mate in one.
    pub fn threatens(self) -> bool {
        pieces(self.board_after(), !self.side())
            .into_iter()
            .any(|square| self.newly_endangers(square))
            || mating::threatens_mate(self.after())
    }

    /// It checks, the reply takes it, or it threatens.
    pub fn is_forcing(self) -> bool {
        self.checks() || self.is_taken() || self.threatens()
    }

    /// The mover's other bishops, rooks and queens whose line this move opened, with what each now attacks.
    pub fn uncovered(self) -> impl Iterator<Item = (Man, Man)> {
        let (before, after, side) = (self.board_before(), self.board_after(), self.side());
        let stayed = before.by_color(side) & after.by_color(side) & after.sliders();
        let mut opened = before.attacks_to(self.from(), side, before.occupied());
        if self.played().is_en_passant() {
            opened = Bitboard::FULL;
        }
        men(after, stayed & opened).flat_map(move |slider| {
            let seen = after.attacks_from(slider.square) & !before.attacks_from(slider.square);
            men(after, seen & after.by_color(!side)).map(move |target| (slider, target))
        })
    }

    /// Where the man on `square` stands after this move; `None` if it is taken.
    pub fn carries(self, square: Square) -> Option<Square> {
        match self.played() {
            Move::Castle { rook, .. } if rook == square => {
                self.played().castling_side().map(|wing| wing.rook_to(self.side()))
            }
            _ if self.from() == square => Some(self.to()),
            _ if self.captures_on(square) => None,
            _ => Some(square),
        }
    }

    /// Where the man that stands on `square` after this move stands when `later` is played.
    pub fn track(self, square: Square, later: Step) -> Option<Square> {
        self.line.follow(square, Ply(self.ply.0 + 1), later.ply)
    }

    /// `later` captures the man that stands on `square` after this move, wherever it has gone.
    pub fn leads_to_capture_of(self, square: Square, later: Step) -> bool {
        later.played().is_capture()
            && self.track(square, later).is_some_and(|now| later.captures_on(now))
    }

    /// What we win from this move on, counted at rest.
    pub fn gain_onward(self) -> Pawns {
        self.line.gain() - self.line.gain_before(self.ply)
    }

    /// The line mates, or wins material both as a whole and from this move on.
    pub fn pays(self) -> bool {
        self.line.mates() || (self.line.profits() && self.gain_onward().is_gain())
    }

    /// `None` unless a pawn reaches the last rank.
    pub fn promotes_to(self) -> Option<Role> {
        self.played().promotion()
    }
}
