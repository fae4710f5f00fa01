//! What is said of one move.

use serde::Serialize;
use shakmaty::Move;

use super::claim::Claim;
use super::{Advice, Cause, Judge, JudgedTree, Part, Tactic, Unsaid, Why, Win, fault, merit};
use crate::analysis::{Judgment, Moment, Standing, is_worse};
use crate::board::{Known, Man, Score};
use crate::config::Config;
use crate::motif::Verdict;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Praise {
    /// `!`: a combination, or the only good move where that is hard to find.
    OnlyMove,
    /// `!!`: a real sacrifice that is far better than any other move, or mates.
    Brilliant,
}

/// What a move without a tactic costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    Win,
    Advantage,
    Worse,
    Losing,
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

/// What a comment says.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Remark {
    Tactic(Box<Tactic>),
    /// The move stalemates; with the mate that it missed, if any.
    Stalemates(Option<Box<Tactic>>),
    /// The move lets a repetition, the fifty-move rule or bare kings end the game.
    Draws,
    /// No reason was found. `reply` is the answer to the move, where that is a forcing one.
    Slip {
        slip: Slip,
        reply: Option<Move>,
    },
    OnlyMove(Standing),
    Sacrifice(Man),
    /// The move takes a man that was given up on purpose.
    Accepts(Man),
    /// A reason that is no tactic.
    Cause(Box<Cause>),
    /// The move changes the known result of an ending to this one.
    Result(Known),
    /// The only move that keeps this known result.
    OnlyWay(Known),
}

/// The kind of reason that a comment gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Kind {
    Mate,
    Tactic,
    Material,
    King,
    Pieces,
    Pawns,
    Ending,
    Opening,
    Rule,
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

    pub fn named(name: &str) -> Option<Kind> {
        Kind::ALL.into_iter().find(|kind| kind.name() == name)
    }

    /// A feature has the name of its kind.
    pub(super) fn of_feature(name: &str) -> Kind {
        Kind::named(name).unwrap_or(Kind::Unknown)
    }
}

impl Remark {
    /// The tactic that it tells.
    pub fn tactic(&self) -> Option<&Tactic> {
        match self {
            Remark::Tactic(tactic) => Some(tactic),
            Remark::Stalemates(missed) => missed.as_deref(),
            _ => None,
        }
    }

    /// Whether it tells what a move played, allowed or missed, where it is one of those.
    pub(super) fn part(&self) -> Option<Part> {
        match self {
            Remark::Tactic(tactic) => Some(tactic.part),
            Remark::Cause(cause) => Some(cause.part),
            Remark::Slip { .. } | Remark::Result(_) => Some(Part::Allowed),
            _ => None,
        }
    }

    /// The motifs that its prose names.
    pub fn motifs(&self) -> Vec<&'static str> {
        match self {
            Remark::Cause(cause) => {
                cause.findings.iter().filter_map(crate::feature::motif_in).collect()
            }
            _ => self.tactic().map(Tactic::motifs).unwrap_or_default(),
        }
    }

    pub fn kind(&self) -> Kind {
        match self {
            Remark::Tactic(tactic) => match tactic.win {
                Win::Mate(_) => Kind::Mate,
                Win::Material(_) | Win::Recapture if tactic.chapters.is_empty() => Kind::Material,
                _ => Kind::Tactic,
            },
            Remark::Cause(cause) => cause.kind(),
            Remark::Result(_) | Remark::OnlyWay(_) => Kind::Ending,
            Remark::Stalemates(_) | Remark::Draws => Kind::Rule,
            Remark::Sacrifice(_) | Remark::Accepts(_) => Kind::Material,
            Remark::Slip { .. } | Remark::OnlyMove(_) => Kind::Unknown,
        }
    }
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
            && !fault::is_beside_the_point(moment)
            && self.tactics.iter().all(|tactic| tactic.worth().is_some())
    }

    /// Keeps what the features say of one line, and gives the cause and the deed in it.
    pub(super) fn consider(
        &mut self,
        moment: &Moment,
        part: Part,
        config: &Config,
    ) -> (Option<Cause>, Option<Cause>) {
        let weighed =
            super::cause::weigh(moment, part, |name| config.motifs.get(name) != Some(&false));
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

/// What to say of a move, without regard to the other comments of its game.
pub fn decide(moment: &Moment, judge: Judge, config: &Config) -> Decision {
    match moment.judgment {
        Some(_) => fault::decide(moment, judge, config),
        None => merit::decide(moment, judge, config),
    }
}
