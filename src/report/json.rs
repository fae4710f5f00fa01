//! Verdicts and games as JSON. Scripts read these fields: add to them, and rename none.

use serde::{Serialize, Serializer};
use shakmaty::san::SanPlus;
use shakmaty::{Color, Square};

use crate::board::{Pawns, Phase, Ply, Score, notation};
use crate::config::WhyNot;
use crate::engine::Nodes;
use crate::motif::Verdict;
use crate::pgn::Tags;
use crate::review::{GameReview, Judgment, MoveReview, Opening, Praise};
use crate::wording::Wording;

#[derive(Serialize)]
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
}

#[derive(Serialize)]
struct MotifRecord<'a> {
    motif: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'static str>,
    ply: Ply,
    #[serde(serialize_with = "as_strings")]
    squares: &'a [Square],
    text: String,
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
    pub fn new(verdict: &'a Verdict, wording: &Wording) -> VerdictRecord<'a> {
        let script = wording.script(&verdict.line);
        let found = verdict.found.iter().map(|it| MotifRecord {
            motif: it.motif,
            reason: None,
            ply: it.evidence.ply,
            squares: &it.evidence.squares,
            text: script.finding(it),
        });
        let rejected = verdict.rejected.iter().map(|it| MotifRecord {
            motif: it.motif,
            reason: Some(it.reason.name()),
            ply: it.evidence.ply,
            squares: &it.evidence.squares,
            text: script.rejection(it),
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
        }
    }

    pub fn with_id(self, id: &'a str) -> VerdictRecord<'a> {
        VerdictRecord { id: Some(id), ..self }
    }
}

#[derive(Serialize)]
struct BySide<T> {
    white: T,
    black: T,
}

#[derive(Serialize)]
pub struct GameRecord<'a> {
    tags: &'a Tags,
    opening: Option<Opening>,
    accuracy: BySide<Option<f64>>,
    nodes: Nodes,
    moves: Vec<MoveRecord<'a>>,
}

#[derive(Serialize)]
pub struct MoveRecord<'a> {
    san: String,
    eval: Score,
    best: Option<String>,
    judgment: Option<Judgment>,
    praise: Option<Praise>,
    phase: Phase,
    comment: Option<String>,
    tactics: Vec<VerdictRecord<'a>>,
}

impl<'a> MoveRecord<'a> {
    pub fn new(reviewed: &'a MoveReview, wording: &Wording, why_not: WhyNot) -> MoveRecord<'a> {
        let told = reviewed.told().map(|tactic| (tactic.part.name(), &tactic.verdict));
        let look_alikes = reviewed.look_alikes(why_not);
        let is_mentioned = |tried: &&Verdict| {
            look_alikes.iter().any(|(verdict, _)| std::ptr::eq(*verdict, *tried))
        };
        let tried =
            reviewed.failed_try.as_ref().filter(is_mentioned).map(|verdict| ("played", verdict));
        let record = |(role, verdict)| VerdictRecord {
            role: Some(role),
            ..VerdictRecord::new(verdict, wording)
        };
        MoveRecord {
            san: reviewed.san.to_string(),
            eval: reviewed.eval,
            best: reviewed.best.map(|best| notation::san(reviewed.position(), best).to_string()),
            judgment: reviewed.judgment,
            praise: reviewed.praise,
            phase: reviewed.phase,
            comment: wording.comment(reviewed, why_not),
            tactics: told.into_iter().chain(tried).map(record).collect(),
        }
    }
}

impl<'a> GameRecord<'a> {
    pub fn new(review: &'a GameReview, wording: &Wording, why_not: WhyNot) -> GameRecord<'a> {
        let accuracy =
            |side| review.accuracy(side, None).map(|accuracy| (accuracy * 10.0).round() / 10.0);
        GameRecord {
            tags: &review.game.tags,
            opening: review.opening,
            accuracy: BySide { white: accuracy(Color::White), black: accuracy(Color::Black) },
            nodes: review.nodes,
            moves: review
                .moves
                .iter()
                .map(|reviewed| MoveRecord::new(reviewed, wording, why_not))
                .collect(),
        }
    }
}
