//! What one motif says of a line: that it is there, or why it only seems to be.

use super::{Evidence, Motif, Profile, Rank, Reason};

/// A motif that is true of a line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// Its [`Motif::name`].
    pub motif: &'static str,
    /// Of its strongest candidate, where the line has several.
    pub evidence: Evidence,
    /// It names a kind of mate, which the prose may say but the headline never holds.
    pub is_mate_pattern: bool,
    /// How the motif stands among the others.
    pub profile: Profile,
}

impl Finding {
    pub(crate) fn of(motif: &dyn Motif, evidence: Evidence) -> Finding {
        Finding {
            motif: motif.name(),
            evidence,
            is_mate_pattern: motif.is_mate_pattern(),
            profile: motif.profile(),
        }
    }

    /// It is the mate itself, or a name for it.
    pub(crate) fn is_mate(&self) -> bool {
        self.is_mate_pattern || self.profile.rank == Rank::Mate
    }

    /// One of `found` says more about the same move, or about the same goal.
    pub(crate) fn is_superseded(&self, found: &[Finding]) -> bool {
        found.iter().any(|other| {
            let is_same =
                other.evidence.ply == self.evidence.ply || self.profile.rank == Rank::Goal;
            is_same && other.profile.supersedes.contains(&self.motif) && !other.evidence.incidental
        })
    }
}

/// A look-alike: the line has a motif's shape, and fails one of its gates.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rejection {
    /// Its [`Motif::name`].
    pub motif: &'static str,
    /// The gate that failed.
    pub reason: Reason,
    /// Of the candidate that got furthest.
    pub evidence: Evidence,
}
