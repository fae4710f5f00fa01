//! One thing that a side achieves in a line, and how soon that pays.

use super::{FADES, UNUSED};
use crate::board::{Ply, Step};
use crate::motif::{Evidence, Gates, Reason};

/// How soon a payoff comes, the nearest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Term {
    /// A rule ends the game.
    Rule,
    /// Mate or material, whatever they do.
    Forced,
    /// The result of an ending, or a known trap.
    Known,
    /// A threat, or a king that has to walk.
    Threat,
    /// Material that falls after quiet moves.
    Slow,
    /// An attack, a passed pawn or a gain of time.
    Soon,
    /// A square, a file, a trade or a lead in development.
    Lasting,
    /// As `Lasting`, and slighter still.
    Fine,
    /// A name in a book, which describes a move and cannot be undone.
    Book,
}

/// How a shift is undone, to see what it is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undo {
    /// The move that brings it about is forbidden.
    Move,
    /// The move does no more than a pass, and that is its fault.
    Pass,
    /// It is an attack on the king, which ends when the queens are taken off.
    Attack,
    /// It ends the attack that the other line has.
    OtherAttack,
    /// The pawn that captures at this move goes back to its file.
    Capture(Ply),
}

#[derive(Clone, Debug)]
pub struct Shift {
    pub evidence: Evidence,
    /// Shifts of one family are the same thing, in whichever line they come.
    pub family: &'static str,
    pub term: Term,
    /// The motif that its words name.
    pub names: Option<&'static str>,
    /// It is no help to a beginner.
    pub is_subtle: bool,
    pub undo: Undo,
    lasts: bool,
    is_used: bool,
}

impl Shift {
    /// `phrase` is its family too.
    pub fn at(step: Step, phrase: &'static str, term: Term) -> Shift {
        let evidence = Evidence::at(step).phrased(phrase);
        Shift {
            evidence,
            family: phrase,
            term,
            names: None,
            is_subtle: term >= Term::Fine,
            undo: Undo::Move,
            lasts: true,
            is_used: true,
        }
    }

    pub fn showing(self, add: impl FnOnce(Evidence) -> Evidence) -> Shift {
        Shift { evidence: add(self.evidence), ..self }
    }

    /// Another phrase of the same family.
    pub fn phrased(self, phrase: &'static str) -> Shift {
        self.showing(|evidence| evidence.phrased(phrase))
    }

    pub fn naming(self, motif: &'static str) -> Shift {
        Shift { names: Some(motif), ..self }
    }

    pub fn subtle(self) -> Shift {
        Shift { is_subtle: true, ..self }
    }

    pub fn undone_by(self, undo: Undo) -> Shift {
        Shift { undo, ..self }
    }

    pub fn lasting_if(self, lasts: bool) -> Shift {
        Shift { lasts, ..self }
    }

    pub fn used_if(self, is_used: bool) -> Shift {
        Shift { is_used, ..self }
    }

    /// The gates that its own line decides.
    pub fn holds(&self, gates: &mut Gates) -> Result<(), Reason> {
        gates.pass(FADES, self.lasts)?;
        gates.pass(UNUSED, self.is_used)
    }
}
