//! What a motif is.

use super::{Evidence, Inquiry, Outcome, Profile, Rank, Reason};
use crate::board::Line;

/// A tactical idea that can be looked for in a line. This program adds one:
///
/// ```standalone_crate
#[doc = include_str!("../../examples/own_motif.rs")]
/// ```
pub trait Motif: Send + Sync {
    /// In camelCase, as in case files, phrases and JSON.
    fn name(&self) -> &'static str;

    /// The motif's gates in order, each by the reason it rejects with.
    fn reasons(&self) -> &'static [Reason] {
        &[]
    }

    /// One outcome for each place in the line that has the motif's shape. One that is found
    /// wins; else the one that passed most gates gives the reason.
    fn candidates(&self, inquiry: &Inquiry) -> Vec<Outcome>;

    /// Its phrases as YAML, laid out as in `config/phrases/en.yaml` and `en-rules.yaml`. `language`
    /// is `en`, `de` or `es`. English must be whole; a translation may have gaps, or be empty.
    fn phrases(&self, _language: &str) -> &str {
        ""
    }

    /// Whether this names a kind of mate, which the prose may say but the headline never holds.
    fn is_mate_pattern(&self) -> bool {
        false
    }

    /// Its rank in a headline, and what it supersedes.
    fn profile(&self) -> Profile {
        Profile::of(Rank::Idea)
    }

    /// Whether a finding in an engine's line is worth a comment, as far as this motif can tell.
    /// The reason's words stand under `unsaid` in the phrases.
    ///
    /// # Errors
    /// The reason to leave the finding out of the comment.
    fn is_the_point(&self, _found: &Evidence, _line: &Line) -> Result<(), Reason> {
        Ok(())
    }
}

impl std::fmt::Debug for dyn Motif + '_ {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.name())
    }
}

/// A built-in motif.
#[derive(Clone, Copy)]
pub(super) struct Rule {
    name: &'static str,
    reasons: &'static [Reason],
    candidates: fn(&Inquiry) -> Vec<Outcome>,
    profile: Profile,
    is_the_point: fn(&Evidence, &Line) -> Result<(), Reason>,
}

impl Rule {
    pub const fn new(
        name: &'static str,
        rank: Rank,
        candidates: fn(&Inquiry) -> Vec<Outcome>,
    ) -> Rule {
        Rule::profiled(name, Profile::of(rank), candidates)
    }

    pub const fn profiled(
        name: &'static str,
        profile: Profile,
        candidates: fn(&Inquiry) -> Vec<Outcome>,
    ) -> Rule {
        Rule { name, reasons: &[], candidates, profile, is_the_point: |_, _| Ok(()) }
    }

    pub const fn gates(self, reasons: &'static [Reason]) -> Rule {
        Rule { reasons, ..self }
    }

    pub const fn told_if(self, is_the_point: fn(&Evidence, &Line) -> Result<(), Reason>) -> Rule {
        Rule { is_the_point, ..self }
    }
}

impl Motif for Rule {
    fn name(&self) -> &'static str {
        self.name
    }

    fn reasons(&self) -> &'static [Reason] {
        self.reasons
    }

    fn candidates(&self, inquiry: &Inquiry) -> Vec<Outcome> {
        (self.candidates)(inquiry)
    }

    fn profile(&self) -> Profile {
        self.profile
    }

    fn is_the_point(&self, found: &Evidence, line: &Line) -> Result<(), Reason> {
        (self.is_the_point)(found, line)
    }
}

/// Why a rule keeps a finding out of a comment, where it has no closer reason.
pub(super) const INCIDENTAL: Reason = Reason::Other("incidental");
