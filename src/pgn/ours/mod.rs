//! Adding our notes to a game so that they can be told from the user's, and taken out again.
//!
//! `docs/pgn.md` describes the format. Annotated files outlive releases: what version 1 wrote
//! must stay readable for ever.

mod checksum;
mod header;
mod record;

use pgn_reader::Nag;

use super::write::comment_text;
use super::{Cause, Game, Node, Variation, commands};
use crate::board::Score;
use record::Record;

const FORMAT: u32 = 1;

/// What we have to say about one move of the main line.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Notes {
    /// From White's side.
    pub eval: Score,
    pub mark: Option<Nag>,
    pub prose: Option<String>,
    /// Coloured squares and arrows, as `Rg3` and `Gf8c5`.
    pub shapes: Vec<String>,
    pub variation: Option<Variation>,
}

impl Notes {
    pub fn new(eval: Score) -> Notes {
        Notes { eval, mark: None, prose: None, shapes: Vec::new(), variation: None }
    }
}

/// Writes one [`Notes`] on each move of a game that holds none of ours.
pub fn add(game: &mut Game, notes: impl IntoIterator<Item = Notes>) {
    let checks: Vec<_> =
        game.main.nodes.iter_mut().zip(notes).map(|(node, notes)| add_to(node, notes)).collect();
    header::add(game, &checks);
}

/// Removes what we added and the user has not edited since, and restores what we displaced.
pub fn strip(game: &mut Game) -> Result<(), Cause> {
    let checks = header::take(game)?;
    strip_line(&mut game.main, &checks);
    Ok(())
}

fn shape_command(shape: &str) -> &'static str {
    if shape.len() == 3 { "csl" } else { "cal" }
}

fn shapes_in(node: &Node, command: &str) -> Vec<String> {
    let lists = commands::values(node, command);
    let shapes = lists.iter().flat_map(|list| list.split(|c: char| c == ',' || c.is_whitespace()));
    shapes.filter(|shape| !shape.is_empty()).map(str::to_owned).collect()
}

fn set_shapes(node: &mut Node, command: &str, shapes: &[String]) {
    commands::set(node, command, Some(shapes.join(",")).filter(|list| !list.is_empty()).as_slice());
}

/// Returns the check of the evaluation, for the header.
fn add_to(node: &mut Node, notes: Notes) -> String {
    let mut record = Record::default();
    for command in ["cal", "csl"] {
        let mut shapes = shapes_in(node, command);
        let theirs = shapes.len();
        for shape in notes.shapes.iter().filter(|shape| shape_command(shape) == command) {
            // The user's colour stands, too.
            if !shapes.iter().any(|known| known.get(1..) == shape.get(1..)) {
                shapes.push(shape.clone());
                record.shapes.push(shape.clone());
            }
        }
        if shapes.len() > theirs || commands::values(node, command).len() > 1 {
            set_shapes(node, command, &shapes);
        }
    }
    let eval = notes.eval.to_string();
    let check = checksum::of_eval(node, &eval);
    record.displaced =
        commands::values(node, "eval").into_iter().map(|value| (check.clone(), value)).collect();
    commands::set(node, "eval", &[eval]);

    record.mark = notes.mark.filter(|_| !node.nags.iter().any(|nag| (1..=6).contains(&nag.0)));
    node.nags.splice(..0, record.mark);
    let first_move = |variation: &Variation| variation.nodes.first().map(|first| first.played);
    let is_new = |ours: &Variation| {
        node.variations.iter().all(|theirs| first_move(theirs) != first_move(ours))
    };
    if let Some(variation) = notes.variation.filter(is_new) {
        record.variation = Some(checksum::of_variation(&variation));
        node.variations.push(variation);
    }
    // A phrase of the user's must not pass for a command.
    let prose = comment_text(&notes.prose.unwrap_or_default()).replace("[%", "[ %");
    let mut words: Vec<_> = prose.split_whitespace().collect();
    record.prose = (!words.is_empty()).then(|| (words.len(), checksum::of_words(&words)));
    let command = record.command();
    words.extend(command.as_deref());
    match node.comments.last_mut() {
        _ if words.is_empty() => {}
        Some(last) => *last = format!("{last} {}", words.join(" ")),
        None => node.comments.push(words.join(" ")),
    }
    check
}

/// `checks` are the header's, which speak only of the main line.
fn strip_line(line: &mut Variation, checks: &[String]) {
    for (index, node) in line.nodes.iter_mut().enumerate() {
        let records = Record::take_all(node);
        let displaced: Vec<_> = records.iter().flat_map(|record| &record.displaced).collect();
        let mut evals = commands::values(node, "eval");
        let expected = displaced.first().map(|(check, _)| check).or(checks.get(index));
        let ours = evals.iter().position(|eval| Some(&checksum::of_eval(node, eval)) == expected);
        if ours.is_some() || evals.is_empty() {
            evals.splice(
                ours.map_or(0..0, |at| at..at + 1),
                displaced.iter().map(|(_, value)| value.clone()),
            );
            commands::set(node, "eval", &evals);
        }
        records.iter().for_each(|record| undo(node, record));
        commands::drop_empty_comments(node);
        node.variations.iter_mut().for_each(|variation| strip_line(variation, &[]));
    }
}

fn undo(node: &mut Node, record: &Record) {
    if let Some(at) = node.nags.iter().position(|&nag| Some(nag) == record.mark) {
        node.nags.remove(at);
    }
    if let Some(sum) = &record.variation
        && let Some(at) =
            node.variations.iter().rposition(|variation| checksum::of_variation(variation) == *sum)
    {
        node.variations.remove(at);
    }
    for command in ["cal", "csl"] {
        let (ours, theirs): (Vec<_>, Vec<_>) =
            shapes_in(node, command).into_iter().partition(|shape| record.shapes.contains(shape));
        if !ours.is_empty() {
            set_shapes(node, command, &theirs);
        }
    }
    if let Some((count, sum)) = &record.prose {
        let places = node
            .all_comments_mut()
            .filter_map(|comment| Some((checksum::find_words(comment, *count, sum)?, comment)));
        if let Some((range, comment)) = places.last() {
            commands::cut(comment, range);
        }
    }
}
