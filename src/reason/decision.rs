//! What is said of one move.

use serde::Serialize;
use shakmaty::Move;

use super::cause::{self, Weighed};
use super::claim::Claim;
use super::{
    Advice, Judge, JudgedTree, Part, Proof, Remark, Tactic, Unsaid, Why, Win, fault, merit,
};
use crate::analysis::{Chances, Judgment, Moment, is_worse};
use crate::config::Config;
use crate::motif::{Rejection, Verdict};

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
    /// The remark on a move of the side that gets no prose.
    pub untold: Option<Remark>,
    pub praise: Option<Praise>,
    /// Many at this level would find it: it is told as a praised move is, and gets no mark.
    pub is_common: bool,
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
    pub proof: Proof,
}

/// What to say of a move, without regard to the other comments of its game.
pub fn decide(moment: &Moment, judge: Judge, config: &Config) -> Decision {
    match moment.judgment {
        Some(_) => fault::decide(moment, judge, config),
        None => {
            let decision = merit::decide(moment, judge, config);
            let is_short =
                decision.remark.as_ref().and_then(Remark::tactic).is_none_or(Tactic::is_short);
            let is_common = is_short && moment.chances.is_some_and(Chances::is_routine);
            Decision { is_common, ..decision }
        }
    }
}

impl Decision {
    /// Keeps what the features say of one line.
    pub(super) fn consider(
        &mut self,
        moment: &Moment,
        part: Part,
        judge: Judge,
        config: &Config,
    ) -> Weighed {
        let weighed = cause::weigh(moment, part, judge, config);
        let unsaid =
            |it: &Rejection| Unsaid { part, motif: Some(it.motif), why: Why::Motif(it.reason) };
        self.unsaid.extend(weighed.verdict.rejected.iter().map(unsaid));
        self.features.push((part, weighed.verdict.clone()));
        weighed
    }

    /// The move is a mistake or far the best, and a line wins material that no claim could vouch for.
    pub fn is_in_doubt(&self, moment: &Moment) -> bool {
        let is_far_best = moment.rival.is_some_and(|rival| is_worse(rival, moment.after));
        let is_unproved =
            |it: &Unsaid| it.motif.is_none() && matches!(it.why, Why::NotForced | Why::Unconfirmed);
        let is_explained =
            |it: &Tactic| (it.win != Win::Initiative && !it.is_slow) || !it.links.is_empty();
        (is_far_best || moment.judgment >= Some(Judgment::Mistake))
            && (self.unsaid.iter().any(is_unproved) || self.tactics.iter().any(|it| it.is_slow))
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
