//! The `[%kibitzer ...]` command: what is ours on one move.

use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};
use pgn_reader::Nag;

use super::FORMAT;
use crate::pgn::{Node, commands};

const NAME: &str = "kibitzer";
const ESCAPED: &AsciiSet = &CONTROLS.add(b' ').add(b'%').add(b'[').add(b']').add(b'{').add(b'}');
const LONGEST_PROSE: usize = 5000;

#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Record {
    pub mark: Option<Nag>,
    /// How many words, and their checksum.
    pub prose: Option<(usize, String)>,
    pub shapes: Vec<String>,
    pub variation: Option<String>,
    /// The check of our evaluation, with each evaluation of the user's that it displaced.
    pub displaced: Vec<(String, String)>,
}

impl Record {
    /// `None` if there is nothing to record.
    pub fn command(&self) -> Option<String> {
        let mut fields = Vec::new();
        fields.extend(self.mark.map(|mark| format!("n={}", mark.0)));
        fields.extend(self.prose.as_ref().map(|(count, sum)| format!("t={count}:{sum}")));
        fields.extend((!self.shapes.is_empty()).then(|| format!("a={}", self.shapes.join(","))));
        fields.extend(self.variation.as_ref().map(|sum| format!("v={sum}")));
        fields.extend(
            self.displaced.iter().map(|(check, value)| {
                format!("was={check}:{}", utf8_percent_encode(value, ESCAPED))
            }),
        );
        (!fields.is_empty()).then(|| format!("[%{NAME} {FORMAT} {}]", fields.join(" ")))
    }

    /// `None` for a command that we did not write, which stays as the user's text.
    fn parse(value: &str) -> Option<Record> {
        let mut fields = value.split_whitespace();
        let mut record = Record::default();
        fields.next().filter(|version| version.parse() == Ok(FORMAT))?;
        for field in fields {
            let (key, value) = field.split_once('=')?;
            match (key, value.split_once(':')) {
                ("n", _) => record.mark = Some(Nag(value.parse().ok()?)),
                ("t", Some((count, sum))) => {
                    record.prose = Some((
                        count.parse().ok().filter(|&count| count <= LONGEST_PROSE)?,
                        sum.to_owned(),
                    ))
                }
                ("a", _) => record.shapes = value.split(',').map(str::to_owned).collect(),
                ("v", _) => record.variation = Some(value.to_owned()),
                ("was", Some((check, eval))) => {
                    let eval = percent_decode_str(eval)
                        .decode_utf8()
                        .ok()
                        .filter(|eval| !eval.contains(['[', ']', '}']))?;
                    record.displaced.push((check.to_owned(), eval.into_owned()));
                }
                _ => return None,
            }
        }
        Some(record).filter(|record| *record != Record::default())
    }

    /// Cuts the records out of a move's comments.
    pub fn take_all(node: &mut Node) -> Vec<Record> {
        let mut records = Vec::new();
        for comment in node.all_comments_mut() {
            let found: Vec<_> = commands::find(comment, NAME)
                .filter_map(|(range, value)| Some((range, Record::parse(value)?)))
                .collect();
            for (range, record) in found.into_iter().rev() {
                commands::cut(comment, range);
                records.push(record);
            }
        }
        records
    }
}
