//! What a comment says.

use shakmaty::Move;

use super::{Cause, Kind, Part, Slip, Tactic, Win};
use crate::board::{Known, Man, Standing};

/// What a comment says.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Remark {
    /// A tactic that the move plays, misses or allows.
    Tactic(Box<Tactic>),
    /// The move stalemates; with the mate that it missed, if any.
    Stalemates(Option<Box<Tactic>>),
    /// The move lets a repetition, the fifty-move rule or bare kings end the game.
    Draws,
    /// No reason was found, so the comment says only what the move costs.
    Slip {
        /// How the mover's standing changes.
        slip: Slip,
        /// The engine's answer to the move; `None` where its line has none.
        reply: Option<Move>,
    },
    /// A good move with no tactic or cause to tell, and how the mover stands after it.
    OnlyMove(Standing),
    /// The move gives this man up. Reviews tell a sacrifice as a [`Remark::Tactic`], and never give this.
    Sacrifice(Man),
    /// The move takes a man that was given up on purpose.
    Accepts(Man),
    /// A reason that is no tactic.
    Cause(Box<Cause>),
    /// The move changes the known result of an ending to this one.
    Result(Known),
    /// The only move that keeps this known result.
    OnlyWay(Known),
}

impl Remark {
    /// The tactic that it tells.
    pub fn tactic(&self) -> Option<&Tactic> {
        match self {
            Remark::Tactic(tactic) => Some(tactic),
            Remark::Stalemates(missed) => missed.as_deref(),
            _ => None,
        }
    }

    /// Whether it tells what a move played, allowed or missed, where it is one of those.
    pub(crate) fn part(&self) -> Option<Part> {
        match self {
            Remark::Tactic(tactic) => Some(tactic.part),
            Remark::Cause(cause) => Some(cause.part),
            Remark::Slip { .. } | Remark::Result(_) => Some(Part::Allowed),
            _ => None,
        }
    }

    /// The motifs that its prose names.
    pub fn motifs(&self) -> Vec<&'static str> {
        match self {
            Remark::Cause(cause) => cause.names.clone(),
            _ => self.tactic().map(Tactic::motifs).unwrap_or_default(),
        }
    }

    /// What sort of reason it gives, for grouping mistakes.
    pub fn kind(&self) -> Kind {
        match self {
            Remark::Tactic(tactic) => match tactic.win {
                Win::Mate(_) => Kind::Mate,
                Win::Material(_) | Win::Recapture if tactic.names().next().is_none() => {
                    Kind::Material
                }
                _ => Kind::Tactic,
            },
            Remark::Cause(cause) => cause.kind(),
            Remark::Result(_) | Remark::OnlyWay(_) => Kind::Ending,
            Remark::Stalemates(_) | Remark::Draws => Kind::Rule,
            Remark::Sacrifice(_) | Remark::Accepts(_) => Kind::Material,
            Remark::Slip { .. } | Remark::OnlyMove(_) => Kind::Unknown,
        }
    }
}
