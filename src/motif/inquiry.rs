//! A line under examination, and the scores that a motif may ask for.

use std::cell::OnceCell;

use shakmaty::{Chess, Move};

use super::Outcome;
use super::lure::Judged;
use super::mates::Net;
use crate::board::{Line, Score, Step, sequel};

/// Scores for the few motifs that the board alone cannot settle. `None` means "not known".
pub trait Oracle {
    /// The mover's score after playing `candidate`.
    fn score_of(&self, position: &Chess, candidate: Move) -> Option<Score>;

    /// The mover's score after playing `candidate`, if the other side could then pass.
    fn score_if_they_pass(&self, position: &Chess, candidate: Move) -> Option<Score>;
}

/// What a motif is given. It also holds the work that several motifs share.
pub struct Inquiry<'a> {
    /// The moves as they were given. "We" move first.
    pub line: &'a Line,
    /// `None` where there is no engine, and nothing stands in for one.
    pub oracle: Option<&'a dyn Oracle>,
    played_out: Option<Line>,
    pub(super) hanging: OnceCell<Option<Outcome>>,
    pub(super) deflections: OnceCell<Vec<Judged<'a>>>,
    pub(super) distractions: OnceCell<Vec<Outcome>>,
    net: OnceCell<Option<Net<'a>>>,
}

impl<'a> Inquiry<'a> {
    /// One serves all the motifs that are asked about `line`.
    pub fn new(line: &'a Line, oracle: Option<&'a dyn Oracle>) -> Inquiry<'a> {
        Inquiry {
            line,
            oracle,
            played_out: sequel::played_out(line),
            hanging: OnceCell::new(),
            deflections: OnceCell::new(),
            distractions: OnceCell::new(),
            net: OnceCell::new(),
        }
    }

    /// The line, with two more half-moves where it stops just short of winning by force.
    pub fn played_out(&self) -> &Line {
        self.played_out.as_ref().unwrap_or(self.line)
    }

    /// Our moves in a line that does not mate, less one that simply takes a hanging piece.
    pub(super) fn moves_for_material(&self) -> impl Iterator<Item = Step<'_>> {
        self.played_out()
            .ours()
            .filter(|&step| !self.line.mates() && !self.takes_hanging_piece(step))
    }

    pub(super) fn net(&self) -> Option<&Net<'a>> {
        self.net.get_or_init(|| Net::of(self.line)).as_ref()
    }
}

impl std::fmt::Debug for Inquiry<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Inquiry").field("line", self.line).finish_non_exhaustive()
    }
}
