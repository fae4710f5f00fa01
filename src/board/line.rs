//! A line: a position, the move that led to it if known, and the moves that follow.

use serde::Serialize;
use shakmaty::{Chess, Color, EnPassantMode, Move, Position, Role, Square};

use super::spelling::{self, MoveError};
use super::{Haul, Pawns, after, exchange, notation, passed};

const LONGEST_JUDGED: usize = 1000;

/// A half-move of a line, counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Ply(pub usize);

/// A move of a written line that cannot be played.
#[derive(Debug, thiserror::Error)]
#[error("cannot play {number}{word}: {cause}")]
pub struct LineError {
    /// `17.` for White and `17...` for Black.
    pub number: String,
    /// The move as it was written; in SAN where the line is too long.
    pub word: String,
    /// What is wrong with it.
    pub cause: MoveError,
}

/// Legal moves from a position. "We" move first in it.
///
/// ```
/// use kibitzer::board::{Line, Pawns, notation};
///
/// let start = notation::position("r3k3/8/8/3N4/8/8/8/4K3 w - - 0 1")?;
/// let line = Line::read(start, None, "1. Nc7+ Kd7 2. Nxa8")?;
/// assert_eq!(line.gain(), Pawns(5));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Line {
    previous: Option<(Chess, Move)>,
    /// One more than there are moves.
    pub(super) positions: Vec<Chess>,
    pub(super) moves: Vec<Move>,
    /// The recaptures that are still due when the moves run out.
    settling: Vec<Move>,
    gain: Pawns,
    ends_in_mate: bool,
}

impl Line {
    /// The line of `moves` from `start`, up to the first that is not legal.
    pub fn new(start: Chess, moves: impl IntoIterator<Item = Move>) -> Line {
        Line::assemble(None, vec![start], Vec::new()).continued(moves)
    }

    /// Reads moves in SAN or UCI, with or without numbers. `previous` is played first.
    ///
    /// # Errors
    /// For the first word that is unreadable, illegal or ambiguous.
    pub fn read(start: Chess, previous: Option<&str>, moves: &str) -> Result<Line, LineError> {
        let words = previous.into_iter().chain([moves]).flat_map(spelling::move_words);
        let mut positions = Vec::with_capacity(8);
        positions.push(start);
        let mut read = Vec::with_capacity(8);
        for word in words {
            let position = &positions[read.len()];
            let next = spelling::read_move(position, word).map_err(|cause| LineError {
                number: notation::move_number(position),
                word: word.to_owned(),
                cause,
            })?;
            positions.push(after(position, next));
            read.push(next);
        }
        let has_previous = previous.is_some_and(|text| spelling::move_words(text).next().is_some());
        let line = if has_previous {
            Line::assemble(Some((positions.remove(0), read.remove(0))), positions, read)
        } else {
            Line::assemble(None, positions, read)
        };
        Ok(line)
    }

    /// Fails for a line that is too long to judge: the motifs compare its moves in pairs and triples.
    ///
    /// # Errors
    /// For a line of more than 1,000 half-moves.
    pub fn judgeable(self) -> Result<Line, LineError> {
        let Some(step) = self.step(Ply(LONGEST_JUDGED)) else { return Ok(self) };
        Err(LineError {
            number: notation::move_number(step.before()),
            word: notation::san(step.before(), step.played()).to_string(),
            cause: MoveError::BeyondLimit(LONGEST_JUDGED),
        })
    }

    /// The same line with its first move as the one that led to it.
    pub fn advanced(mut self) -> Line {
        if self.moves.is_empty() {
            return self;
        }
        let previous = (self.positions.remove(0), self.moves.remove(0));
        Line::assemble(Some(previous), self.positions, self.moves)
    }

    /// The same line, reached by `played` from `position`.
    pub fn led_to_by(mut self, position: Chess, played: Move) -> Line {
        self.previous = Some((position, played));
        self
    }

    /// The first `plies` of the line.
    pub fn truncated(&self, plies: usize) -> Line {
        let plies = plies.min(self.len());
        let positions = self.positions[..=plies].to_vec();
        Line::assemble(self.previous.clone(), positions, self.moves[..plies].to_vec())
    }

    /// The line with more moves at its end, up to the first that is not legal.
    pub fn continued(&self, more: impl IntoIterator<Item = Move>) -> Line {
        let (mut positions, mut moves) = (self.positions.clone(), self.moves.clone());
        for next in more {
            let position = &positions[moves.len()];
            if !position.is_legal(next) {
                break;
            }
            positions.push(after(position, next));
            moves.push(next);
        }
        Line::assemble(self.previous.clone(), positions, moves)
    }

    /// The line with a pass at its end, to show what its last move threatens; `None` in check.
    /// The pass is held as a king move that goes nowhere: see `Step::is_pass`.
    pub(crate) fn with_pass(&self) -> Option<Line> {
        let king = self.end().board().king_of(self.end().turn())?;
        let pass =
            Move::Normal { role: Role::King, from: king, to: king, capture: None, promotion: None };
        let mut setup = passed(self.end())?.to_setup(EnPassantMode::Legal);
        setup.fullmoves = after(self.end(), pass).fullmoves();
        let again = setup.position(self.end().castles().mode()).ok()?;
        let positions = self.positions.iter().cloned().chain([again]).collect();
        Some(Line::assemble(self.previous.clone(), positions, [&self.moves[..], &[pass]].concat()))
    }

    /// The line with the recaptures that are still due at its end.
    pub fn settled(&self) -> Line {
        self.continued(self.settling.iter().copied())
    }

    /// It ends in a check or a threat of ours, or where something can be taken with profit.
    pub(crate) fn stops_early(&self) -> bool {
        let end = self.end();
        let pays = |capture: &Move| exchange::value(end, *capture).is_gain();
        let forces =
            self.last().is_some_and(|it| it.checks() || (it.side() == self.us() && it.threatens()));
        !end.is_game_over() && (forces || end.capture_moves().iter().any(pays))
    }

    /// It ends with our move, and they are stalemated.
    pub(crate) fn stalemates(&self) -> bool {
        self.end().is_stalemate() && self.end().turn() != self.us()
    }

    fn assemble(previous: Option<(Chess, Move)>, positions: Vec<Chess>, moves: Vec<Move>) -> Line {
        let end = &positions[moves.len()];
        let ends_in_mate = end.is_checkmate();
        let mut settling = Vec::new();
        if let Some(last) = moves.last().filter(|m| !ends_in_mate && Pawns::of_move(**m).is_gain())
        {
            let mut position = end.clone();
            while let Some((recapture, _)) = exchange::best_capture(&position, last.to()) {
                position.play_unchecked(recapture);
                settling.push(recapture);
            }
        }
        let gain = net(moves.iter().chain(&settling));
        Line { previous, positions, moves, settling, gain, ends_in_mate }
    }

    /// The position before the first move, and after the one that led to the line.
    pub fn start(&self) -> &Chess {
        &self.positions[0]
    }

    /// The position after the last move, even in mid-exchange.
    pub fn end(&self) -> &Chess {
        &self.positions[self.moves.len()]
    }

    /// The position and move that led to the line.
    pub fn previous(&self) -> Option<(&Chess, Move)> {
        self.previous.as_ref().map(|(position, played)| (position, *played))
    }

    /// Both sides' moves, without the one that led to the line.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// In half-moves.
    pub fn len(&self) -> usize {
        self.moves.len()
    }

    /// It has no move of its own, though one may have led to it.
    pub fn is_empty(&self) -> bool {
        self.moves.is_empty()
    }

    /// The side to move at the start.
    pub fn us(&self) -> Color {
        self.start().turn()
    }

    /// Either side is mated at the end.
    pub fn ends_in_mate(&self) -> bool {
        self.ends_in_mate
    }

    /// We give mate at the end.
    pub fn mates(&self) -> bool {
        self.ends_in_mate && self.end().turn() != self.us()
    }

    /// We are mated at the end.
    pub fn is_mated(&self) -> bool {
        self.ends_in_mate && self.end().turn() == self.us()
    }

    /// What we have won when the line comes to rest: an exchange that it ends in is played out.
    pub fn gain(&self) -> Pawns {
        self.gain
    }

    /// What we have won before `ply` is played, in mid-exchange or not.
    pub fn gain_before(&self, ply: Ply) -> Pawns {
        net(self.moves.iter().take(ply.0))
    }

    /// The line mates or wins material.
    pub fn profits(&self) -> bool {
        self.mates() || (self.gain.is_gain() && !self.is_mated())
    }

    /// The men behind [`Line::gain`]; `with_previous` also counts what the move before took.
    pub fn haul(&self, with_previous: bool) -> Haul {
        let previous = self.previous().filter(|_| with_previous).map(|(_, played)| (played, false));
        let moves = self.moves.iter().chain(&self.settling).enumerate();
        Haul::of(previous.into_iter().chain(moves.map(|(ply, &played)| (played, ply % 2 == 0))))
    }

    /// Where the man on `square` before `from` stands before `until`; `None` once it is taken.
    pub fn follow(&self, square: Square, from: Ply, until: Ply) -> Option<Square> {
        self.steps()
            .take(until.0)
            .skip(from.0)
            .try_fold(square, |square, step| step.carries(square))
    }
}

/// The material that alternating moves win for the side that starts.
fn net<'a>(moves: impl Iterator<Item = &'a Move>) -> Pawns {
    moves.enumerate().fold(Pawns::ZERO, |sum, (ply, &played)| {
        let taken = Pawns::of_move(played);
        if ply % 2 == 0 { sum + taken } else { sum - taken }
    })
}
