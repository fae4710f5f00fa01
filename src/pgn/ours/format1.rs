//! Stripping format 1, which kept each move's record in a `[%kibitzer ...]` command, and the checks
//! of the evaluations in the tags `Kibitzer`, `Kibitzer2` and so on.

use std::collections::BTreeMap;

use percent_encoding::percent_decode_str;
use pgn_reader::Nag;

use super::{checksum, header, undo};
use crate::pgn::{Game, Node, Variation, commands};

const COMMAND: &str = "kibitzer";
const LONGEST_PROSE: usize = 5000;
const PLIES_A_TAG: usize = 80;
const EVAL_CHECK: usize = 2;
const TEXT_CHECK: usize = 5;

pub(super) fn strip(game: &mut Game) {
    let checks = take_tags(game);
    strip_line(&mut game.main, &checks);
}

/// Removes the tags, and returns the check for each move of the main line.
fn take_tags(game: &mut Game) -> Vec<String> {
    let (mut runs, mut supplied) = (BTreeMap::new(), Vec::new());
    for (suffix, words) in header::take_sealed(game, 1) {
        let index = suffix.parse::<usize>().map_or(0, |number| number.saturating_sub(1));
        for word in words {
            match word.strip_prefix('+') {
                Some(name) => supplied.push(name.to_owned()),
                None => drop(runs.insert(index, word)),
            }
        }
    }
    header::withdraw(game, supplied.iter().map(String::as_str));
    let check = |ply: usize| {
        let at = ply % PLIES_A_TAG * EVAL_CHECK;
        let run = runs.get(&(ply / PLIES_A_TAG));
        run.and_then(|run| run.get(at..at + EVAL_CHECK)).unwrap_or_default().to_owned()
    };
    (0..game.main.nodes.len()).map(check).collect()
}

/// `checks` are the header's, which speak only of the main line.
fn strip_line(line: &mut Variation, checks: &[String]) {
    for (index, node) in line.nodes.iter_mut().enumerate() {
        let records = Record::take_all(node);
        let displaced: Vec<_> = records.iter().flat_map(|record| &record.displaced).collect();
        let expected = displaced.first().map(|(check, _)| check).or(checks.get(index));
        let is_ours = |eval: &String| {
            let text = format!("{} {}", node.san.san, checksum::plain_eval(eval));
            Some(&checksum::digest(&text, EVAL_CHECK)) == expected
        };
        let ours = commands::values(node, "eval").iter().position(is_ours);
        undo::eval(node, ours, displaced.iter().map(|(_, value)| value.clone()));
        records.iter().for_each(|record| record.undo(node));
        commands::drop_empty_comments(node);
        node.variations.iter_mut().for_each(|variation| strip_line(variation, &[]));
    }
}

#[derive(Debug, Default, PartialEq, Eq)]
struct Record {
    mark: Option<Nag>,
    /// How many words, and their checksum.
    prose: Option<(usize, String)>,
    shapes: Vec<String>,
    variation: Option<String>,
    /// The check of our evaluation, with each evaluation of the user's that it displaced.
    displaced: Vec<(String, String)>,
}

impl Record {
    /// `None` for a command that we did not write, which stays as the user's text.
    fn parse(value: &str) -> Option<Record> {
        let mut fields = value.split_whitespace();
        let mut record = Record::default();
        fields.next().filter(|version| version.parse() == Ok(1))?;
        for field in fields {
            let (key, value) = field.split_once('=')?;
            match (key, value.split_once(':')) {
                ("n", _) => record.mark = Some(Nag(value.parse().ok()?)),
                ("t", Some((count, sum))) => {
                    let count = count.parse().ok().filter(|&count| count <= LONGEST_PROSE)?;
                    record.prose = Some((count, sum.to_owned()))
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
    fn take_all(node: &mut Node) -> Vec<Record> {
        let mut records = Vec::new();
        for comment in node.all_comments_mut() {
            let found: Vec<_> = commands::find(comment, COMMAND)
                .filter_map(|(range, value)| Some((range, Record::parse(value)?)))
                .collect();
            for (range, record) in found.into_iter().rev() {
                commands::cut(comment, range);
                records.push(record);
            }
        }
        records
    }

    fn undo(&self, node: &mut Node) {
        undo::mark(node, |nag| Some(nag) == self.mark);
        if let Some(sum) = &self.variation {
            undo::variation(node, |text| checksum::digest(text, TEXT_CHECK) == *sum);
        }
        undo::shapes(node, |shape| self.shapes.iter().any(|ours| ours == shape));
        if let Some((count, sum)) = &self.prose {
            undo::prose(node, *count, |text| checksum::digest(text, TEXT_CHECK) == *sum);
        }
    }
}
