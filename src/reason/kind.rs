//! The kinds of reason, and what a move costs where none is found.

use serde::Serialize;

use crate::board::{Score, Standing};

/// What a move without a tactic costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// From winning to level.
    Win,
    /// From better to level.
    Advantage,
    /// The mover now stands worse, and did not before.
    Worse,
    /// The mover is now losing, and was not before.
    Losing,
    /// Anything else: the standing is the same, or the mover is still better.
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
    /// A forced mate.
    Mate,
    /// A named motif, a saving resource, or a reply that fails.
    Tactic,
    /// Men are won, lost or given up, with no motif to name.
    Material,
    /// A king's safety: its cover, its castling, or an attack on it.
    King,
    /// What pieces gain or lose: time, squares, lines and trades.
    Pieces,
    /// A pawn is won or passed, or the structure or the centre changes.
    Pawns,
    /// An ending's technique, or its known result.
    Ending,
    /// A known line is left, or a named trap is sprung.
    Opening,
    /// A draw by repetition, fifty moves, stalemate or too little material.
    Rule,
    /// No reason was found.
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

    /// In lower case, as in JSON.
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

    /// The kind with exactly this [`Kind::name`], if there is one.
    pub fn named(name: &str) -> Option<Kind> {
        Kind::ALL.into_iter().find(|kind| kind.name() == name)
    }

    /// A feature has the name of its kind.
    pub(super) fn of_feature(name: &str) -> Kind {
        Kind::named(name).unwrap_or(Kind::Unknown)
    }
}
