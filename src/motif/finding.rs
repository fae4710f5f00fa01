//! What one motif says of a line: that it is there, or why it only seems to be.

use super::{Evidence, Motif, Profile, Rank, Reason};

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    pub motif: &'static str,
    pub evidence: Evidence,
    pub is_mate_pattern: bool,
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

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rejection {
    pub motif: &'static str,
    pub reason: Reason,
    pub evidence: Evidence,
}
