//! Verdicts and games as JSON. Scripts read these fields: add to them, and rename none.

use serde::{Serialize, Serializer};
use shakmaty::san::SanPlus;
use shakmaty::{Color, Square};

use crate::board::{Pawns, Phase, Ply, Score, notation, rounded};
use crate::config::WhyNot;
use crate::engine::Nodes;
use crate::motif::{GateState, Motif, Reason, Verdict};
use crate::pgn::Tags;
use crate::review::{
    Chances, GameReview, JudgedBranch, Judgment, Kind, MoveReview, Opening, Oversight, Part,
    Praise, Remark, Unsaid,
};
use crate::wording::Wording;

/// A verdict as JSON: the position, the line, and a sentence for each finding and rejection.
#[derive(Debug, Serialize)]
pub struct VerdictRecord<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    role: Option<&'static str>,
    fen: String,
    #[serde(serialize_with = "as_strings")]
    line: Vec<SanPlus>,
    gain: Pawns,
    headline: &'a [&'static str],
    found: Vec<MotifRecord<'a>>,
    rejected: Vec<MotifRecord<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    branches: Option<Vec<BranchRecord<'a>>>,
}

/// Its line starts where the verdict's does; `--` is a pass.
#[derive(Debug, Serialize)]
struct BranchRecord<'a> {
    why: &'static str,
    /// From White's side.
    eval: Score,
    #[serde(flatten)]
    verdict: VerdictRecord<'a>,
}

/// Something that a comment leaves out, as JSON.
#[derive(Debug, Serialize)]
pub struct UnsaidRecord {
    role: &'static str,
    motif: Option<&'static str>,
    reason: &'static str,
    text: String,
}

impl UnsaidRecord {
    /// With the reason both by its name and as a sentence.
    pub fn new(unsaid: &Unsaid, wording: &Wording) -> UnsaidRecord {
        let Unsaid { part, motif, why } = *unsaid;
        UnsaidRecord { role: part.name(), motif, reason: why.name(), text: wording.unsaid(unsaid) }
    }
}

/// One gate of a motif, and what became of it.
#[derive(Debug, Serialize)]
pub struct GateRecord {
    motif: &'static str,
    /// What a candidate that fails the gate is rejected as.
    reason: &'static str,
    requires: String,
    state: GateState,
}

impl GateRecord {
    /// The gates of the motif's best candidate in `verdict`.
    pub fn all(verdict: &Verdict, motif: &dyn Motif, wording: &Wording) -> Vec<GateRecord> {
        let record = |(gate, state): (Reason, GateState)| GateRecord {
            motif: motif.name(),
            reason: gate.name(),
            requires: super::explain::requirement(motif.name(), gate, wording),
            state,
        };
        verdict.gates(motif).into_iter().flatten().map(record).collect()
    }
}

#[derive(Debug, Serialize)]
struct ReasonRecord {
    kind: Kind,
    motifs: Vec<&'static str>,
}

#[derive(Debug, Serialize)]
struct MotifRecord<'a> {
    motif: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'static str>,
    ply: Ply,
    #[serde(serialize_with = "as_strings")]
    squares: &'a [Square],
    text: String,
    /// Where it is about another line than the verdict's own.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    line: Vec<String>,
}

fn as_strings<S: Serializer, T: std::fmt::Display>(
    items: &[T],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    struct Shown<'a, T>(&'a T);
    impl<T: std::fmt::Display> Serialize for Shown<'_, T> {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            serializer.collect_str(self.0)
        }
    }
    serializer.collect_seq(items.iter().map(Shown))
}

impl<'a> VerdictRecord<'a> {
    /// With no `id`, `role` or `branches`.
    pub fn new(verdict: &'a Verdict, wording: &Wording) -> VerdictRecord<'a> {
        let script = wording.script(&verdict.line);
        let found = verdict.found.iter().map(|it| MotifRecord {
            motif: it.motif,
            reason: None,
            ply: it.evidence.ply,
            squares: &it.evidence.squares,
            text: script.finding(it),
            line: Vec::new(),
        });
        let rejected = verdict.rejected.iter().map(|it| MotifRecord {
            motif: it.motif,
            reason: Some(it.reason.name()),
            ply: it.evidence.ply,
            squares: &it.evidence.squares,
            text: script.rejection(it),
            line: Vec::new(),
        });
        VerdictRecord {
            id: None,
            role: None,
            fen: notation::fen(verdict.line.start()),
            line: script.sans().to_vec(),
            gain: verdict.line.gain(),
            headline: &verdict.headline,
            found: found.collect(),
            rejected: rejected.collect(),
            branches: None,
        }
    }

    /// The verdict on the best defence, with every branch.
    pub fn of_tree(
        part: Part,
        branches: &'a [JudgedBranch],
        wording: &Wording,
    ) -> Option<VerdictRecord<'a>> {
        let record = |branch: &'a JudgedBranch| BranchRecord {
            why: branch.question.name(),
            eval: branch.score.seen_by(branch.verdict.line.us()),
            verdict: VerdictRecord::new(&branch.verdict, wording),
        };
        Some(VerdictRecord {
            role: Some(part.name()),
            branches: Some(branches.iter().map(record).collect()),
            ..VerdictRecord::new(&branches.first()?.verdict, wording)
        })
    }

    /// Adds what `other`, a line with the same first move, says of motifs that this has nothing on.
    pub fn including(mut self, other: &'a Verdict, wording: &Wording) -> VerdictRecord<'a> {
        let VerdictRecord { line, found, rejected, .. } = VerdictRecord::new(other, wording);
        for mut record in found.into_iter().chain(rejected) {
            record.line = line.iter().map(ToString::to_string).collect();
            let is_found = record.reason.is_none();
            self.rejected.retain(|it| !is_found || it.motif != record.motif);
            if self.found.iter().chain(&self.rejected).all(|it| it.motif != record.motif) {
                if is_found { self.found.push(record) } else { self.rejected.push(record) }
            }
        }
        self
    }

    /// With the motifs that a comment would name, whichever branch shows them.
    pub fn headlined(self, headline: &'a [&'static str]) -> VerdictRecord<'a> {
        VerdictRecord { headline, ..self }
    }

    /// Adds `role`: `played`, `missed` or `allowed`.
    pub fn in_role(self, part: Part) -> VerdictRecord<'a> {
        VerdictRecord { role: Some(part.name()), ..self }
    }

    /// Adds `id` as the first field, such as a puzzle's.
    pub fn with_id(self, id: &'a str) -> VerdictRecord<'a> {
        VerdictRecord { id: Some(id), ..self }
    }
}

#[derive(Debug, Serialize)]
struct BySide<T> {
    white: T,
    black: T,
}

/// A reviewed game as JSON: one line of `review --format json`.
#[derive(Debug, Serialize)]
pub struct GameRecord<'a> {
    tags: &'a Tags,
    opening: Option<Opening>,
    story: Option<String>,
    accuracy: BySide<Option<f64>>,
    nodes: Nodes,
    moments: Vec<usize>,
    oversights: BySide<Vec<Oversight>>,
    /// `None` for a game with no side line.
    #[serde(rename = "variationsChecked")]
    variations_checked: Option<bool>,
    moves: Vec<MoveRecord<'a>>,
}

/// A reviewed move as JSON. Its `fen` is the position before it, and its `eval` White's score after it.
#[derive(Debug, Serialize)]
pub struct MoveRecord<'a> {
    fen: String,
    san: String,
    eval: Score,
    best: Option<String>,
    judgment: Option<Judgment>,
    praise: Option<Praise>,
    phase: Phase,
    comment: Option<String>,
    reason: Option<ReasonRecord>,
    tactics: Vec<VerdictRecord<'a>>,
    unsaid: Vec<UnsaidRecord>,
    #[serde(skip_serializing_if = "Option::is_none")]
    human: Option<Chances>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    variations: Vec<Vec<MoveRecord<'a>>>,
}

impl<'a> MoveRecord<'a> {
    /// Its `tactics` are only those that the comment speaks of.
    pub fn new(reviewed: &'a MoveReview, wording: &Wording, why_not: WhyNot) -> MoveRecord<'a> {
        let told = reviewed.told();
        let told = told.and_then(|it| VerdictRecord::of_tree(it.part, &it.branches, wording));
        let look_alikes = reviewed.look_alikes(why_not);
        let is_mentioned = |tried: &&Verdict| {
            look_alikes.iter().any(|(verdict, _)| std::ptr::eq(*verdict, *tried))
        };
        let tried =
            reviewed.failed_try.as_ref().filter(is_mentioned).map(|verdict| VerdictRecord {
                role: Some(Part::Played.name()),
                branches: Some(Vec::new()),
                ..VerdictRecord::new(verdict, wording)
            });
        let reason =
            |remark: &Remark| ReasonRecord { kind: remark.kind(), motifs: remark.motifs() };
        MoveRecord {
            fen: notation::fen(reviewed.position()),
            san: reviewed.san.to_string(),
            eval: reviewed.eval,
            human: reviewed.human.filter(|_| reviewed.mark().is_some()),
            best: reviewed
                .displaced
                .or(reviewed.best)
                .map(|best| notation::san(reviewed.position(), best).to_string()),
            judgment: reviewed.judgment,
            praise: reviewed.praise,
            phase: reviewed.phase,
            comment: wording.comment(reviewed, why_not),
            reason: reviewed.remark.as_ref().map(reason),
            tactics: told.into_iter().chain(tried).collect(),
            unsaid: reviewed.unsaid.iter().map(|it| UnsaidRecord::new(it, wording)).collect(),
            variations: (reviewed.side_lines.iter())
                .map(|line| line.iter().map(|it| MoveRecord::new(it, wording, why_not)).collect())
                .collect(),
        }
    }
}

impl<'a> GameRecord<'a> {
    /// Accuracies are rounded to one decimal place.
    pub fn new(review: &'a GameReview, wording: &Wording, why_not: WhyNot) -> GameRecord<'a> {
        let accuracy = |side| review.accuracy(side, None).map(rounded);
        GameRecord {
            tags: &review.game.tags,
            opening: review.opening,
            story: wording.game_story(review),
            accuracy: BySide { white: accuracy(Color::White), black: accuracy(Color::Black) },
            nodes: review.nodes,
            moments: review.key_moments(),
            oversights: BySide {
                white: review.oversights(Color::White),
                black: review.oversights(Color::Black),
            },
            variations_checked: review.side_lines_checked(),
            moves: review
                .moves
                .iter()
                .map(|reviewed| MoveRecord::new(reviewed, wording, why_not))
                .collect(),
        }
    }
}
