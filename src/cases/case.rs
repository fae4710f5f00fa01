//! One case: its keys, checking a verdict against it, and writing one from a verdict.

use indexmap::IndexMap;
use serde::{Deserialize, Deserializer, Serialize};

use super::scores::Recorder;
use crate::board::{Line, notation};
use crate::motif::{Motifs, Oracle, Verdict};

/// `docs/motifs.md` says what each key means.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Case {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub puzzle: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fen: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub previous: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<String>,
    /// Instead of `line`: one move, judged with the engine as in a game.
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    pub played: Option<String>,
    /// With `move`: the PGN of the game in which to judge it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub judgment: Option<String>,
    #[serde(default, deserialize_with = "one_or_many", skip_serializing_if = "Vec::is_empty")]
    pub names: Vec<String>,
    #[serde(default, deserialize_with = "one_or_many", skip_serializing_if = "Vec::is_empty")]
    pub says: Vec<String>,
    #[serde(default, deserialize_with = "one_or_many", skip_serializing_if = "Vec::is_empty")]
    pub never: Vec<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub engine: bool,
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub scores: IndexMap<String, i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub headline: Option<Vec<String>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub found: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub absent: Vec<String>,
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mismatch {
    pub expected: String,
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
            fen: Some(notation::fen(start)),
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

    pub fn expects_something(&self) -> bool {
        self.expects_a_verdict() || self.expects_a_comment()
    }

    pub(super) fn expects_a_comment(&self) -> bool {
        self.judgment.is_some()
            || [&self.names, &self.says, &self.never].iter().any(|it| !it.is_empty())
    }

    pub fn expects_a_verdict(&self) -> bool {
        self.headline.is_some()
            || !self.found.is_empty()
            || !self.absent.is_empty()
            || !self.rejected.is_empty()
    }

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
