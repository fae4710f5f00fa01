//! Another tool's labels, as rows of a CSV, and what our rules say of each.

use std::io::{self, Read};

use serde::{Deserialize, Serialize};

use super::puzzles::{DELIMITERS, HEADER_WITHIN};
use super::{Answer, motif_called};
use crate::board::{Line, notation};
use crate::motif::{Motifs, Verdict};
use crate::wording::Wording;

#[derive(Deserialize)]
struct Row {
    #[serde(default)]
    id: String,
    fen: String,
    #[serde(default)]
    previous: String,
    line: String,
    motif: String,
}

/// A claim that a line holds a motif.
#[derive(Debug)]
#[non_exhaustive]
pub struct Label {
    /// Its line in the file.
    pub row: u64,
    /// The row's `id`, else its line in the file.
    pub id: String,
    /// In our spelling where the motif is known, else as the row has it.
    pub motif: String,
    /// The moves, or why the row cannot be judged.
    pub line: Result<Line, String>,
}

/// What our rules say of a label.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum LabelStatus {
    /// The motif is found in the line, though it may not be the headline.
    Confirmed,
    /// The line has the motif's shape, and fails one of its gates.
    Rejected,
    /// No move of the line has the motif's shape.
    Absent,
    /// The row cannot be judged.
    Error,
}

/// What became of a label.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Audit {
    /// As [`Label::id`].
    pub id: String,
    /// The motif that the label claims.
    pub motif: String,
    /// Whether the claim holds.
    pub status: LabelStatus,
    /// The same for a player, who may use another name or stop the line early. [`Label::audit`] leaves it
    /// to [`Checker::label`](crate::job::Checker::label), and a row that cannot be judged has none.
    pub answer: Option<Answer>,
    /// The gate that failed.
    pub reason: Option<&'static str>,
    /// One sentence: the finding, the rejection, or why there is neither.
    pub text: String,
    /// What we would name.
    pub headline: Vec<&'static str>,
}

/// Reads a CSV, with commas, semicolons or tabs, whose header names `fen`, `line` and `motif`, and perhaps `id` and `previous`.
///
/// # Errors
/// If the text cannot be read, or the header lacks a column. A row that cannot be judged is no error: its
/// [`Label::line`] says why.
pub fn read_labels(text: impl Read, motifs: &Motifs) -> io::Result<Vec<Label>> {
    let text = io::read_to_string(text)?;
    let with_header = |delimiter: char| {
        let mut builder = csv::ReaderBuilder::new();
        builder.delimiter(delimiter as u8).has_headers(false).trim(csv::Trim::All).flexible(true);
        let mut records = builder.from_reader(text.as_bytes()).into_records();
        let names = |record: csv::StringRecord| record.iter().map(str::to_lowercase).collect();
        let mut first = records.by_ref().take(HEADER_WITHIN).flatten().map(names);
        let header = first.find(|it: &csv::StringRecord| {
            ["fen", "line", "motif"].iter().all(|&name| it.iter().any(|has| has == name))
        })?;
        Some((header, records))
    };
    let (header, records) = DELIMITERS.into_iter().find_map(with_header).ok_or_else(|| {
        io::Error::other("line 1: expected a header with the columns fen, line and motif")
    })?;
    let label = |record: csv::StringRecord| {
        let row = record.position().map_or(0, csv::Position::line);
        let Ok(Row { id, fen, previous, line, motif }) = record.deserialize(Some(&header)) else {
            let line = Err("the row has fewer columns than the header".to_owned());
            return Label { row, id: row.to_string(), motif: String::new(), line };
        };
        let known = motif_called(motifs, &motif).map(|it| it.name().to_owned());
        let read = || {
            known
                .as_ref()
                .ok_or(format!("unknown motif {motif:?}; `kibitzer motifs` lists them"))?;
            let start = notation::position(&fen).map_err(|it| it.to_string())?;
            let line = Line::read(start, Some(&previous), &line).and_then(Line::judgeable);
            let line = line.map_err(|it| it.to_string())?;
            if line.is_empty() { Err("the line has no move".to_owned()) } else { Ok(line) }
        };
        let (line, id) = (read(), if id.is_empty() { row.to_string() } else { id });
        Label { row, id, motif: known.unwrap_or(motif), line }
    };
    let is_blank =
        |it: &csv::Result<csv::StringRecord>| it.as_ref().is_ok_and(|it| it.as_slice().is_empty());
    records.filter(|it| !is_blank(it)).map(|record| Ok(label(record?))).collect()
}

impl Label {
    /// `verdict` is on the label's line; `None` where that could not be read.
    pub fn audit(&self, verdict: Option<&Verdict>, wording: &Wording) -> Audit {
        let script = verdict.map(|verdict| wording.script(&verdict.line));
        let finding = verdict.and_then(|verdict| verdict.finding(&self.motif));
        let rejection = verdict.and_then(|verdict| verdict.rejection(&self.motif));
        let (status, text) = match (script, finding, rejection) {
            (Some(script), Some(finding), _) => (LabelStatus::Confirmed, script.finding(finding)),
            (Some(script), _, Some(rejection)) => {
                (LabelStatus::Rejected, script.rejection(rejection))
            }
            (Some(_), ..) => {
                (LabelStatus::Absent, "No move of the line has that shape.".to_owned())
            }
            (None, ..) => {
                (LabelStatus::Error, self.line.as_ref().err().cloned().unwrap_or_default())
            }
        };
        Audit {
            id: self.id.clone(),
            motif: self.motif.clone(),
            status,
            answer: None,
            reason: rejection.map(|it| it.reason.name()),
            text,
            headline: verdict.map(|it| it.headline.clone()).unwrap_or_default(),
        }
    }
}
