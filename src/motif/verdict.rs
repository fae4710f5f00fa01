//! What the motifs say of a line.

use super::{Evidence, Finding, GateState, Motif, Reason, Rejection};
use crate::board::Line;

/// Everything that is true of a line, and the look-alikes that are not.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Verdict {
    /// The moves that were judged. Each ply in the evidence counts from its start.
    pub line: Line,
    /// At most one for each motif, incidental ones too.
    pub found: Vec<Finding>,
    /// At most one for each motif, and none for a motif that is found.
    pub rejected: Vec<Rejection>,
    /// The motifs that a coach would name: at most two.
    pub headline: Vec<&'static str>,
}

impl Verdict {
    /// A line of which no motif was asked.
    pub(crate) fn bare(line: Line) -> Verdict {
        Verdict { line, found: Vec::new(), rejected: Vec::new(), headline: Vec::new() }
    }

    /// The first moves, with what is said of those.
    pub(crate) fn truncated(&self, plies: usize) -> Verdict {
        let mut verdict = Verdict { line: self.line.truncated(plies), ..self.clone() };
        let fits = |it: &Evidence| {
            plies >= self.line.len()
                || (it.is_within(&verdict.line) && it.names_only_moves_of(&verdict.line))
        };
        verdict.found.retain(|it| fits(&it.evidence));
        verdict.rejected.retain(|it| fits(&it.evidence));
        Verdict { headline: super::headline::choose(&verdict.found), ..verdict }
    }

    /// What became of each of a motif's gates, for its best candidate; `None` if it has none.
    pub fn gates(&self, motif: &dyn Motif) -> Option<Vec<(Reason, GateState)>> {
        let (evidence, failed) = match self.finding(motif.name()) {
            Some(finding) => (&finding.evidence, None),
            None => self.rejection(motif.name()).map(|it| (&it.evidence, Some(it.reason)))?,
        };
        // A motif that keeps no record has run its gates in the order that it declares.
        let in_order = motif.reasons().split(|&gate| Some(gate) == failed).next()?;
        let passed = evidence.passed.as_deref().unwrap_or(in_order);
        let state = |gate| match gate {
            _ if Some(gate) == failed => GateState::Failed,
            _ if passed.contains(&gate) => GateState::Passed,
            _ => GateState::Skipped,
        };
        Some(motif.reasons().iter().map(|&gate| (gate, state(gate))).collect())
    }

    /// By the motif's exact name; `None` if it is rejected or absent.
    pub fn finding(&self, motif: &str) -> Option<&Finding> {
        self.found.iter().find(|finding| finding.motif == motif)
    }

    /// By the motif's exact name; `None` if it is found or absent.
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
