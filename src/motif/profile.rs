//! How a motif stands among the others.

/// What kind of thing a motif says of a line, which decides who leads a headline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Rank {
    /// Leads whenever it is found.
    Mate,
    /// Saves a game that was lost.
    Draw,
    /// A capture that needs no help.
    Capture,
    /// A tactical idea, such as a fork or a deflection.
    Idea,
    /// What the play is aimed at, however many moves it takes.
    Goal,
    /// The means to an idea, which leads only for want of one.
    MoveOrder,
    /// Fits many lines loosely, and gives way to any closer description.
    Broad,
    /// What an idea costs.
    Price,
    /// Describes a line, and is never given as the reason for it.
    Description,
}

impl Rank {
    /// Lower leads. Within a tier, the finding that accounts for the gain does.
    pub(crate) fn tier(self) -> Rank {
        if matches!(self, Rank::Capture | Rank::Goal) { Rank::Idea } else { self }
    }
}

/// How a motif stands among the others, when several are true of one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Profile {
    /// Of two ranks, the earlier usually leads a headline.
    pub rank: Rank,
    /// The motifs that say less than this one about the same move.
    pub supersedes: &'static [&'static str],
    /// Its turn for the place after mate in a headline, the lowest first.
    pub behind_mate: Option<u8>,
    /// It collects what an earlier move prepared, and itself prepares nothing but a goal.
    pub collects: bool,
    /// It is a result by itself, with no material won.
    pub is_result: bool,
}

impl Profile {
    /// It supersedes nothing, has no turn behind mate, does not collect and is no result.
    pub const fn of(rank: Rank) -> Profile {
        Profile { rank, supersedes: &[], behind_mate: None, collects: false, is_result: false }
    }

    /// With the names of the motifs that say less about the same move.
    pub const fn superseding(self, supersedes: &'static [&'static str]) -> Profile {
        Profile { supersedes, ..self }
    }

    /// It may follow mate in a headline. Of several that may, the lowest `turn` does.
    pub const fn behind_mate(self, turn: u8) -> Profile {
        Profile { behind_mate: Some(turn), ..self }
    }

    /// It collects what an earlier move prepared, as a fork does after an attraction.
    pub const fn collecting(self) -> Profile {
        Profile { collects: true, ..self }
    }

    /// It is a result with no material won, as a perpetual check is.
    pub const fn as_result(self) -> Profile {
        Profile { is_result: true, ..self }
    }
}
