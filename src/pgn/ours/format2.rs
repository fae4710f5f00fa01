//! Stripping formats 2 and 3: finding each entry's move in a game that the user may have edited since.
//!
//! The entries are in the order of the main line as it was. An evaluation whose check comes where
//! it is expected ties its move to an entry. So do two in a row anywhere, which finds the line
//! again after moves were deleted. An entry whose evaluation is nowhere is tied by its other notes.
//! The first move of a side line is expected wherever the move that it replaces is.

use std::collections::HashMap;

use super::record::{Checks, Entry};
use super::undo;
use crate::pgn::{Node, Variation, commands};

pub(super) fn strip(main: &mut Variation, entries: &[Entry]) {
    if entries.is_empty() {
        return;
    }
    let (tied, lost) = (vec![false; entries.len()], vec![false; entries.len()]);
    let (by_check, side_lines) = Default::default();
    let mut record = Record { entries, by_check, side_lines, tied, lost };
    for (index, entry) in entries.iter().enumerate() {
        record.by_check.entry(&entry.eval).or_default().push(index);
        if let Some(replaced) = entry.instead_of {
            record.side_lines.entry(replaced).or_default().push(index);
        }
    }
    let mut places = record.place(main, Cursor::default());
    if record.tied.contains(&false) {
        record.lost = record.tied.iter().map(|tied| !tied).collect();
        record.tied.fill(false);
        places = record.place(main, Cursor::default());
    }
    let mut unfound: Vec<_> = entries.iter().map(|entry| entry.variations.clone()).collect();
    // Only what is not on its own move is looked for elsewhere. A line that stands inside a
    // variation, ours or the user's, may well be the same as one of ours on a later move.
    let own_entry = |place: &Place| Vec::from_iter(place.entry);
    take_variations(main, &mut places, &mut unfound, &own_entry);
    // A move that was promoted has the variations of the move that it replaced.
    let replaced = |place: &Place| match place.entry {
        Some(index) => Vec::from_iter(entries[index].instead_of),
        None => place.cursor.expected().collect(),
    };
    take_variations(main, &mut places, &mut unfound, &replaced);
    record.strip_line(main, places);
}

/// How far a line has come through the entries.
#[derive(Clone, Copy, Default)]
struct Cursor {
    /// The entry after the last one that was tied to a move.
    next: usize,
    /// How many moves have gone by since.
    since: usize,
}

impl Cursor {
    /// Those moves either had their evaluations edited, or were inserted.
    fn expected(self) -> impl Iterator<Item = usize> {
        [self.next + self.since].into_iter().chain((self.since > 0).then_some(self.next))
    }
}

/// Where a move stands in the record.
struct Place {
    cursor: Cursor,
    entry: Option<usize>,
    variations: Vec<Vec<Place>>,
}

struct Record<'a> {
    entries: &'a [Entry],
    by_check: HashMap<&'a str, Vec<usize>>,
    /// The first entries of the side lines that replace each move.
    side_lines: HashMap<usize, Vec<usize>>,
    /// An entry is for one move only.
    tied: Vec<bool>,
    /// No move has the entry's evaluation.
    lost: Vec<bool>,
}

/// The check of each of the move's evaluations.
fn eval_checks(node: &Node) -> Vec<String> {
    commands::values(node, "eval").iter().map(|value| Checks(node.played).eval(value)).collect()
}

/// The move has one of the entry's notes, or is the move whose evaluation we displaced.
fn has_note_of(node: &Node, entry: &Entry) -> bool {
    let checks = Checks(node.played);
    let mut shapes = commands::SHAPES.iter().flat_map(|command| commands::shapes(node, command));
    let is_said = |(count, check): &(usize, String)| {
        let is_ours = |words: &str| checks.prose(words) == *check;
        node.all_comments().any(|comment| undo::find_words(comment, *count, is_ours).is_some())
    };
    entry.displaced.iter().any(|(check, _)| *check == checks.bare())
        || node.nags.iter().any(|nag| entry.mark == Some(checks.short(&nag.to_string())))
        || shapes.any(|shape| entry.shapes.contains(&checks.short(&shape)))
        || entry.prose.iter().any(is_said)
}

impl Record<'_> {
    fn fits(&self, index: usize, node: &Node) -> bool {
        self.entries.get(index).filter(|_| !self.tied[index]).is_some_and(|entry| {
            eval_checks(node).contains(&entry.eval)
                || entry.eval == Checks(node.played).bare()
                || (self.lost[index] && has_note_of(node, entry))
        })
    }

    fn entry_for(&self, node: &Node, following: Option<&Node>, cursor: Cursor) -> Option<usize> {
        let elsewhere = || {
            let checks = eval_checks(node);
            let indices = checks.iter().filter_map(|check| self.by_check.get(check.as_str()));
            let following = following?;
            let is_pair = |&index: &usize| !self.tied[index] && self.fits(index + 1, following);
            indices.flatten().copied().find(is_pair)
        };
        let starts_line =
            |index: &usize| self.entries.get(*index).is_some_and(|it| it.instead_of.is_some());
        let starts =
            |replaced: usize| self.side_lines.get(&replaced).into_iter().flatten().copied();
        let expected = (cursor.expected().filter(|it| !starts_line(it)))
            .chain(cursor.expected().flat_map(starts))
            .chain(starts(cursor.next).map(|start| start + cursor.since));
        expected.into_iter().find(|&index| self.fits(index, node)).or_else(elsewhere)
    }

    /// A line goes before its variations, so that in a game as we wrote it they get no entry.
    fn place(&mut self, line: &Variation, mut cursor: Cursor) -> Vec<Place> {
        let mut places = Vec::new();
        for (index, node) in line.nodes.iter().enumerate() {
            let entry = self.entry_for(node, line.nodes.get(index + 1), cursor);
            places.push(Place { cursor, entry, variations: Vec::new() });
            cursor.since += 1;
            if let Some(entry) = entry {
                self.tied[entry] = true;
                cursor = Cursor { next: entry + 1, since: 0 };
            }
        }
        for (place, node) in places.iter_mut().zip(&line.nodes) {
            let cursor = place.cursor;
            place.variations = node.variations.iter().map(|it| self.place(it, cursor)).collect();
        }
        places
    }

    fn strip_line(&self, line: &mut Variation, places: Vec<Place>) {
        for (node, place) in line.nodes.iter_mut().zip(places) {
            for (variation, places) in node.variations.iter_mut().zip(place.variations) {
                self.strip_line(variation, places);
            }
            if let Some(index) = place.entry {
                undo_notes(node, &self.entries[index]);
            }
        }
    }
}

/// Removes from each move the variations that its `candidates` among the entries have left in `unfound`.
fn take_variations(
    line: &mut Variation,
    places: &mut [Place],
    unfound: &mut [Vec<String>],
    candidates: &impl Fn(&Place) -> Vec<usize>,
) {
    for (node, place) in line.nodes.iter_mut().zip(places) {
        for index in candidates(place) {
            let Some(checks) = unfound.get_mut(index) else { continue };
            checks.retain(|check| {
                let found = undo::variation(node, |plain| Checks::variation(plain) == *check);
                found.map(|at| place.variations.remove(at)).is_none()
            });
        }
        for (variation, places) in node.variations.iter_mut().zip(&mut place.variations) {
            take_variations(variation, places, unfound, candidates);
        }
    }
}

fn undo_notes(node: &mut Node, entry: &Entry) {
    let checks = Checks(node.played);
    let ours = eval_checks(node).iter().position(|check| *check == entry.eval);
    undo::eval(node, ours, entry.displaced.iter().map(|(_, value)| value.clone()));
    undo::mark(node, |nag| entry.mark == Some(checks.short(&nag.to_string())));
    undo::shapes(node, |shape| entry.shapes.contains(&checks.short(shape)));
    undo_prose(node, entry);
    commands::drop_empty_comments(node);
}

pub(super) fn undo_prose(node: &mut Node, entry: &Entry) {
    let checks = Checks(node.played);
    for (count, check) in entry.prose.iter().rev() {
        undo::prose(node, *count, |words| checks.prose(words) == *check);
    }
}
