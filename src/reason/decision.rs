//! What is said of one move.

use serde::Serialize;
use shakmaty::Move;

use super::claim::Claim;
use super::{Advice, Cause, JudgedTree, Part, Remark, Tactic, Unsaid, Why, Win};
use crate::analysis::{Judgment, Moment, is_worse};
use crate::config::Config;
use crate::motif::Verdict;

/// The mark of a good move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Praise {
    /// `!`: a combination, or the only good move where that is hard to find.
    OnlyMove,
    /// `!!`: a real sacrifice that is far better than any other move, or mates.
    Brilliant,
}

#[derive(Clone, Debug, Default)]
pub struct Decision {
    pub remark: Option<Remark>,
    pub praise: Option<Praise>,
    /// The line that the mover should have chosen.
    pub better: Vec<Move>,
    /// Told or not.
    pub tactics: Vec<Tactic>,
    /// The played line of a faulted move, where it looks like a tactic and is none.
    pub failed_try: Option<Verdict>,
    pub advice: Option<Advice>,
    pub trees: Vec<JudgedTree>,
    /// What the features say of the move's line, and of the better one.
    pub features: Vec<(Part, Verdict)>,
    pub unsaid: Vec<Unsaid>,
}

impl Decision {
    /// No tactic explains the move, or only one that is small.
    pub fn wants_probes(&self, moment: &Moment) -> bool {
        moment.judgment.is_some()
            && !moment.is_beside_the_point()
            && self.tactics.iter().all(|tactic| tactic.worth().is_some())
    }

    /// Keeps what the features say of one line, and gives the cause and the deed in it.
    pub(super) fn consider(
        &mut self,
        moment: &Moment,
        part: Part,
        config: &Config,
    ) -> (Option<Cause>, Option<Cause>) {
        let weighed = super::cause::weigh(moment, part, |name| config.is_on(name));
        self.features.push((part, weighed.verdict));
        self.unsaid.extend(weighed.unsaid);
        (weighed.cause, weighed.deed)
    }

    /// The move is a blunder or far the best, and a line wins material that no claim could vouch for.
    pub fn is_in_doubt(&self, moment: &Moment) -> bool {
        let is_far_best = moment.rival.is_some_and(|rival| is_worse(rival, moment.after));
        let is_unproved =
            |it: &Unsaid| it.motif.is_none() && matches!(it.why, Why::NotForced | Why::Unconfirmed);
        let is_explained = |it: &Tactic| it.win != Win::Initiative || !it.chapters.is_empty();
        (is_far_best || moment.judgment == Some(Judgment::Blunder))
            && self.unsaid.iter().any(is_unproved)
            && !self.tactics.iter().any(is_explained)
    }

    /// Keeps the claim's tree and its silences, and gives its tactic.
    pub(super) fn weigh(&mut self, claim: Claim) -> Option<Tactic> {
        self.trees.push(claim.tree);
        self.unsaid.extend(claim.unsaid);
        claim.tactic
    }

    /// Records that nothing of `tactic` is said.
    pub(super) fn withhold(&mut self, tactic: &Tactic, why: Why) {
        let (part, motifs) = (tactic.part, tactic.motifs());
        if motifs.is_empty() {
            self.keep_silent(part, why);
        }
        self.unsaid.extend(motifs.into_iter().map(|it| Unsaid { part, motif: Some(it), why }));
    }

    pub(super) fn keep_silent(&mut self, part: Part, why: Why) {
        self.unsaid.push(Unsaid { part, motif: None, why });
    }
}
