//! A candidate's way through a motif's gates, recorded as it goes.

use super::Reason;

/// The gates that a candidate has passed so far.
#[derive(Debug, Default)]
pub struct Gates(Vec<Reason>);

/// The gates that a candidate passed, and the one that it failed or what it came to.
#[derive(Clone, Debug)]
pub struct Walk<T> {
    pub(super) passed: Vec<Reason>,
    /// What it came to, or the gate that stopped it.
    pub end: Result<T, Reason>,
}

/// What became of one gate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub enum GateState {
    /// The candidate meets it.
    Passed,
    /// It is the one that rejects the candidate.
    Failed,
    /// An earlier gate failed, or this one does not apply to the candidate.
    Skipped,
}

impl Gates {
    /// Runs a candidate's gates, and keeps a record of those that it passes.
    pub fn walk<T>(run: impl FnOnce(&mut Gates) -> Result<T, Reason>) -> Walk<T> {
        let mut gates = Gates::default();
        let end = run(&mut gates);
        Walk { passed: gates.0, end }
    }

    /// Fails with `gate` unless `passes`.
    ///
    /// # Errors
    /// `gate`, for `?` to end the walk with.
    pub fn pass(&mut self, gate: Reason, passes: bool) -> Result<(), Reason> {
        self.need(gate, passes.then_some(()))
    }

    /// Fails with `gate` unless there is a `value`.
    ///
    /// # Errors
    /// `gate`, for `?` to end the walk with.
    pub fn need<T>(&mut self, gate: Reason, value: Option<T>) -> Result<T, Reason> {
        self.0.extend(value.as_ref().map(|_| gate));
        value.ok_or(gate)
    }
}

impl<T> Walk<T> {
    /// `gate` is the one that stopped the walk.
    pub fn fails_at(&self, gate: Reason) -> bool {
        self.end.as_ref().err() == Some(&gate)
    }
}
