//! One case: its keys, checking a verdict against it, and writing one from a verdict.

use indexmap::IndexMap;
use serde::{Deserialize, Deserializer, Serialize};

use super::scores::Recorder;
use crate::board::{Line, notation};
use crate::motif::{Motifs, Oracle, Verdict};

/// A line or a move, and what is expected of it. `docs/motifs.md` says what each key means.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Case {
    /// Free text that says what the case is about.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// Free text that says where it comes from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<String>,
    /// The id of a Lichess puzzle, instead of `fen`, `previous` and `line`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub puzzle: Option<String>,
    /// The position, before `previous` if there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fen: Option<String>,
    /// One move that is played from `fen` first, and leads to the line.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub previous: Option<String>,
    /// The moves to judge, in SAN or UCI.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<String>,
    /// Instead of `line`: one move, judged with the engine as in a game.
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    pub played: Option<String>,
    /// With `move`: the PGN of the game in which to judge it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<String>,
    /// With `move`: `inaccuracy`, `mistake`, `blunder` or `none`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub judgment: Option<String>,
    /// With `move`: the motifs that its comment must name.
    #[serde(default, deserialize_with = "one_or_many", skip_serializing_if = "Vec::is_empty")]
    pub names: Vec<String>,
    /// With `move`: texts that its comment must hold.
    #[serde(default, deserialize_with = "one_or_many", skip_serializing_if = "Vec::is_empty")]
    pub says: Vec<String>,
    /// With `move`: texts that its comment must not hold.
    #[serde(default, deserialize_with = "one_or_many", skip_serializing_if = "Vec::is_empty")]
    pub never: Vec<String>,
    /// With `move`: it must have no comment.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub silent: bool,
    /// The engine continues `line` before it is judged.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub engine: bool,
    /// The mover's centipawns for first moves, standing in for an engine. `--` is the score after the line's
    /// first move if the other side could pass.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub scores: IndexMap<String, i32>,
    /// The exact headline, in order. With `None`, any will do.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub headline: Option<Vec<String>>,
    /// Motifs that must be found, among any others.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub found: Vec<String>,
    /// Motifs that must not be found. They may be rejected.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub absent: Vec<String>,
    /// Motifs that must be rejected, each with the name of its reason.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub rejected: IndexMap<String, String>,
}

fn one_or_many<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "expected text, or a list of texts")]
    enum Texts {
        One(String),
        Many(Vec<String>),
    }
    Ok(match Texts::deserialize(deserializer)? {
        Texts::One(text) => vec![text],
        Texts::Many(texts) => texts,
    })
}

/// One expectation of a case that is not met.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mismatch {
    /// In words, such as "fork found".
    pub expected: String,
    /// What there is instead, such as "fork rejected as forkerLost".
    pub actual: String,
}

impl Case {
    /// A case that expects what the motifs say of `line` today. It needs no engine: whatever
    /// `oracle` was asked about the first move is kept as `scores`.
    pub fn of(line: &Line, motifs: &Motifs, oracle: Option<&dyn Oracle>) -> Case {
        let recorder = Recorder::new(line, oracle);
        let verdict = motifs.judge(line.clone(), Some(&recorder));
        let sans: Vec<_> = line
            .steps()
            .map(|step| notation::san(step.before(), step.played()).to_string())
            .collect();
        let start = line.previous().map_or(line.start(), |(position, _)| position);
        Case {
            name: Some(format!(
                "{}{}",
                notation::move_number(line.start()),
                sans.first().map_or("", String::as_str)
            )),
            fen: Some(notation::unambiguous_fen(start)),
            previous: line
                .previous()
                .map(|(position, played)| notation::san(position, played).to_string()),
            line: Some(sans.join(" ")),
            scores: recorder.into_scores(),
            headline: Some(verdict.headline.iter().map(|&motif| motif.to_owned()).collect()),
            found: verdict.found.iter().map(|finding| finding.motif.to_owned()).collect(),
            rejected: verdict
                .rejected
                .iter()
                .map(|it| (it.motif.to_owned(), it.reason.name().to_owned()))
                .collect(),
            ..Case::default()
        }
    }

    /// As an item of a case file.
    pub fn to_yaml(&self) -> String {
        serde_yaml::to_string(&[self]).unwrap_or_default()
    }

    /// It has a key that could fail. A case file may hold no other cases.
    pub fn expects_something(&self) -> bool {
        self.expects_a_verdict() || self.expects_a_comment()
    }

    pub(super) fn expects_a_comment(&self) -> bool {
        self.judgment.is_some()
            || self.silent
            || [&self.names, &self.says, &self.never].iter().any(|it| !it.is_empty())
    }

    /// It has `headline`, `found`, `absent` or `rejected`.
    pub fn expects_a_verdict(&self) -> bool {
        self.headline.is_some()
            || !self.found.is_empty()
            || !self.absent.is_empty()
            || !self.rejected.is_empty()
    }

    /// Of `found`, `absent`, `rejected` and `headline`. Empty when all of them hold.
    pub fn mismatches(&self, verdict: &Verdict) -> Vec<Mismatch> {
        let state = |motif: &str| match (verdict.finding(motif), verdict.rejection(motif)) {
            (Some(_), _) => format!("{motif} found"),
            (_, Some(rejection)) => format!("{motif} rejected as {}", rejection.reason.name()),
            _ => format!("{motif} absent"),
        };
        let found = self.found.iter().map(|motif| (format!("{motif} found"), state(motif)));
        let present = self.absent.iter().filter(|motif| verdict.finding(motif).is_some());
        let absent = present.map(|motif| (format!("{motif} absent"), state(motif)));
        let rejected = self
            .rejected
            .iter()
            .map(|(motif, reason)| (format!("{motif} rejected as {reason}"), state(motif)));
        let headline = self.headline.iter().map(|expected| {
            (
                format!("headline [{}]", expected.join(", ")),
                format!("headline [{}]", verdict.headline.join(", ")),
            )
        });
        let pairs = found.chain(absent).chain(rejected).chain(headline);
        pairs
            .filter(|(expected, actual)| expected != actual)
            .map(|(expected, actual)| Mismatch { expected, actual })
            .collect()
    }
}
