//! What a verdict rests on: plies, men, squares and arrows.

use shakmaty::{Chess, Move, Square};

use super::{Reason, Walk};
use crate::board::{Line, Man, Pawns, Ply, Step};

/// What a placeholder in a phrase stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Actor {
    /// Written as its name, with its square where the phrase asks for that.
    Man(Man),
    /// Written as `e4`.
    Square(Square),
    /// A move of the line, written with its number.
    Move(Ply),
    /// Written in digits.
    Count(usize),
}

impl From<Man> for Actor {
    fn from(man: Man) -> Actor {
        Actor::Man(man)
    }
}

impl From<Square> for Actor {
    fn from(square: Square) -> Actor {
        Actor::Square(square)
    }
}

impl From<Step<'_>> for Actor {
    fn from(step: Step) -> Actor {
        Actor::Move(step.ply())
    }
}

/// An arrow to draw on the board: a move, an attack or a guard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrow {
    /// Its tail.
    pub from: Square,
    /// Its head.
    pub to: Square,
}

impl Arrow {
    /// Along a move; for castling, along the king's.
    pub fn of(step: Step) -> Arrow {
        Arrow { from: step.from(), to: step.to() }
    }
}

/// What a rejection can teach, which is when a comment mentions it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Lesson {
    /// The player may have believed in it, and that is why the move was played.
    WhyItWasTried,
    /// A reader could take a plain win of material for it.
    WhatItIsNot,
}

/// Built up by a motif, then closed with [`Evidence::found`] or [`Evidence::walked`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Evidence {
    /// Our move that starts the motif.
    pub ply: Ply,
    /// The last move that the motif's phrase speaks of.
    pub told_to: Ply,
    /// The move that collects.
    pub payoff: Ply,
    /// What that move nets on its square; [`Evidence::MATE`] if it mates.
    pub gain: Pawns,
    /// Which of the motif's phrases fits.
    pub phrase: &'static str,
    /// What each placeholder of the phrase stands for.
    pub cast: Vec<(&'static str, Actor)>,
    /// The squares to mark on the board.
    pub squares: Vec<Square>,
    /// The arrows to draw on it.
    pub arrows: Vec<Arrow>,
    /// True of the line, but not its point: never a headline.
    pub incidental: bool,
    /// A proper name for the phrase's `{title}`, such as an opening's.
    pub title: Option<&'static str>,
    /// For the phrase's `{blow}`: the move that would follow if the other side passed.
    pub blow: Option<Box<(Chess, Move)>>,
    /// The moves after `blow` that show what it wins.
    pub(crate) after_blow: Vec<Move>,
    /// Our later move that this one makes possible.
    pub prepares: Option<Ply>,
    /// It is why the move can be played at all, and not what the move then does.
    pub enables: bool,
    /// Where it is rejected: what that can teach.
    pub lesson: Option<Lesson>,
    /// The gates that it passed, where they were recorded.
    pub(super) passed: Option<Vec<Reason>>,
}

impl Evidence {
    /// The gain of a move that mates, which is more than any capture nets.
    pub const MATE: Pawns = Pawns(100);

    /// For a motif that starts, is told and pays at `step`, with no gain yet and the phrase `text`.
    pub fn at(step: Step) -> Evidence {
        Evidence {
            ply: step.ply(),
            told_to: step.ply(),
            payoff: step.ply(),
            gain: Pawns::ZERO,
            phrase: "text",
            cast: Vec::new(),
            squares: Vec::new(),
            arrows: Vec::new(),
            incidental: false,
            title: None,
            blow: None,
            after_blow: Vec::new(),
            prepares: None,
            enables: false,
            lesson: None,
            passed: None,
        }
    }

    /// Gives the phrases a `{placeholder}`.
    pub fn with(mut self, placeholder: &'static str, actor: impl Into<Actor>) -> Evidence {
        self.cast.push((placeholder, actor.into()));
        self
    }

    /// Marks a square, unless it is marked already.
    pub fn square(mut self, square: Square) -> Evidence {
        if !self.squares.contains(&square) {
            self.squares.push(square);
        }
        self
    }

    /// Draws an arrow, and marks neither of its squares.
    pub fn arrow(mut self, from: Square, to: Square) -> Evidence {
        self.arrows.push(Arrow { from, to });
        self
    }

    /// Names `target`, marks its square, and points at it from `from`.
    pub fn aiming(self, from: Square, placeholder: &'static str, target: Man) -> Evidence {
        self.with(placeholder, target).square(target.square).arrow(from, target.square)
    }

    /// The phrase speaks of the moves up to and including `step`.
    pub fn told_to(self, step: Step) -> Evidence {
        Evidence { told_to: step.ply(), ..self }
    }

    /// `step` collects. The gain is what it nets on its square, or [`Evidence::MATE`].
    pub fn paid_by(self, step: Step) -> Evidence {
        let gain = if step.mates() { Evidence::MATE } else { step.exchange_value() };
        Evidence { payoff: step.ply(), gain, ..self }
    }

    /// Picks another of the motif's phrases than `text`, by its key.
    pub fn phrased(self, phrase: &'static str) -> Evidence {
        Evidence { phrase, ..self }
    }

    /// With `true`, the finding stays out of the headline.
    pub fn incidental_if(self, incidental: bool) -> Evidence {
        Evidence { incidental, ..self }
    }

    /// Gives the phrase its `{title}`.
    pub fn titled(self, title: &'static str) -> Evidence {
        Evidence { title: Some(title), ..self }
    }

    /// `blow` is a move of another line, in which the other side passes.
    pub fn threatening(self, blow: Step) -> Evidence {
        let played = (blow.before().clone(), blow.played());
        Evidence { blow: Some(Box::new(played)), ..self }
            .arrow(blow.from(), blow.to())
            .square(blow.to())
    }

    pub(crate) fn with_after_blow(self, after_blow: Vec<Move>) -> Evidence {
        Evidence { after_blow, ..self }
    }

    /// `step` is our later move that this one makes possible.
    pub fn preparing(self, step: Step) -> Evidence {
        Evidence { prepares: Some(step.ply()), ..self }
    }

    /// The motif is why the move can be played at all.
    pub fn enabling(self) -> Evidence {
        Evidence { enables: true, ..self }
    }

    /// What a rejection can teach. With `false` it teaches nothing, whatever was set before.
    pub fn teaching_if(self, lesson: Lesson, teaches: bool) -> Evidence {
        Evidence { lesson: teaches.then_some(lesson), ..self }
    }

    /// Records that these gates, and no others, were run and passed.
    pub fn having_passed(self, gates: &[Reason]) -> Evidence {
        Evidence { passed: Some(gates.to_vec()), ..self }
    }

    /// What a placeholder stands for; `None` if the cast does not have it.
    pub fn actor(&self, placeholder: &str) -> Option<Actor> {
        self.cast.iter().find(|(name, _)| *name == placeholder).map(|&(_, actor)| actor)
    }

    /// The motif happens in the moves that were given, even if it is paid after them.
    pub(super) fn is_within(&self, line: &Line) -> bool {
        self.told_to.0 < line.len()
    }

    pub(super) fn names_only_moves_of(&self, line: &Line) -> bool {
        self.cast.iter().all(|(_, actor)| !matches!(actor, Actor::Move(ply) if ply.0 >= line.len()))
    }

    /// Closes it as a motif that is there.
    pub fn found(self) -> Outcome {
        Outcome::Found(self)
    }

    /// Closes it as a look-alike that fails the gate `reason`.
    pub fn rejected(self, reason: Reason) -> Outcome {
        Outcome::Rejected(reason, self)
    }

    /// As [`Evidence::gated`], with a record of the gates that ran.
    pub fn walked(self, walk: Walk<Step>) -> Outcome {
        Evidence { passed: Some(walk.passed), ..self }.gated(walk.end)
    }

    /// Found if the gates passed, with the move that collects; else rejected by the one that failed.
    pub fn gated(self, gates: Result<Step, Reason>) -> Outcome {
        match gates {
            Ok(payoff) => self.paid_by(payoff).found(),
            Err(reason) => self.rejected(reason),
        }
    }
}

/// What one motif says of one candidate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It passed every gate.
    Found(Evidence),
    /// It has the motif's shape, and fails this gate.
    Rejected(Reason, Evidence),
}

impl Outcome {
    /// `None` for a rejection.
    pub fn as_found(&self) -> Option<&Evidence> {
        match self {
            Outcome::Found(evidence) => Some(evidence),
            Outcome::Rejected(..) => None,
        }
    }
}
