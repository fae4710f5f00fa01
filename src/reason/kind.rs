//! The kinds of reason, and what a move costs where none is found.

use serde::Serialize;

use crate::board::{Score, Standing};

/// What a move without a tactic costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    Win,
    Advantage,
    Worse,
    Losing,
    Ground,
}

impl Slip {
    pub(super) fn between(before: Score, after: Score) -> Slip {
        match (Standing::of(before), Standing::of(after)) {
            (before, after) if before == after => Slip::Ground,
            (_, Standing::Losing) => Slip::Losing,
            (_, Standing::Worse) => Slip::Worse,
            (Standing::Winning, Standing::Level) => Slip::Win,
            (_, Standing::Level) => Slip::Advantage,
            _ => Slip::Ground,
        }
    }
}

/// The kind of reason that a comment gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Kind {
    Mate,
    Tactic,
    Material,
    King,
    Pieces,
    Pawns,
    Ending,
    Opening,
    Rule,
    Unknown,
}

impl Kind {
    const ALL: [Kind; 10] = [
        Kind::Mate,
        Kind::Tactic,
        Kind::Material,
        Kind::King,
        Kind::Pieces,
        Kind::Pawns,
        Kind::Ending,
        Kind::Opening,
        Kind::Rule,
        Kind::Unknown,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Kind::Mate => "mate",
            Kind::Tactic => "tactic",
            Kind::Material => "material",
            Kind::King => "king",
            Kind::Pieces => "pieces",
            Kind::Pawns => "pawns",
            Kind::Ending => "ending",
            Kind::Opening => "opening",
            Kind::Rule => "rule",
            Kind::Unknown => "unknown",
        }
    }

    pub fn named(name: &str) -> Option<Kind> {
        Kind::ALL.into_iter().find(|kind| kind.name() == name)
    }

    /// A feature has the name of its kind.
    pub(super) fn of_feature(name: &str) -> Kind {
        Kind::named(name).unwrap_or(Kind::Unknown)
    }
}
