//! What the motifs say of a line.

use super::{Evidence, Reason};
use crate::board::Line;

/// What one motif says of one candidate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    Found(Evidence),
    Rejected(Reason, Evidence),
}

impl Outcome {
    pub fn as_found(&self) -> Option<&Evidence> {
        match self {
            Outcome::Found(evidence) => Some(evidence),
            Outcome::Rejected(..) => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    pub motif: &'static str,
    pub evidence: Evidence,
    pub is_mate_pattern: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rejection {
    pub motif: &'static str,
    pub reason: Reason,
    pub evidence: Evidence,
}

/// Everything that is true of a line, and the look-alikes that are not.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Verdict {
    pub line: Line,
    pub found: Vec<Finding>,
    pub rejected: Vec<Rejection>,
    /// The one or two motifs that a coach would name.
    pub headline: Vec<&'static str>,
}

impl Verdict {
    pub fn finding(&self, motif: &str) -> Option<&Finding> {
        self.found.iter().find(|finding| finding.motif == motif)
    }

    pub fn rejection(&self, motif: &str) -> Option<&Rejection> {
        self.rejected.iter().find(|rejection| rejection.motif == motif)
    }

    /// The same verdict, with the findings that `is_aside` picks kept out of the headline.
    pub fn setting_aside(mut self, is_aside: impl Fn(&Finding) -> bool) -> Verdict {
        for finding in &mut self.found {
            finding.evidence.incidental |= is_aside(finding);
        }
        Verdict { headline: super::headline::choose(&self.found), ..self }
    }

    /// The findings of the headline, in its order.
    pub fn leading(&self) -> impl Iterator<Item = &Finding> {
        self.headline.iter().filter_map(|motif| self.finding(motif))
    }
}
