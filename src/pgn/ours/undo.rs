//! Taking one note off a move. Each format has its own way to tell which note is ours.

use std::ops::Range;

use pgn_reader::Nag;

use super::checksum;
use crate::pgn::{Node, commands};

/// Our prose is written last, so a user's essay before it need not be searched through.
const MOST_WORDS_AFTER: usize = 5000;

/// Removes the evaluation at index `ours` and gives back those that it displaced. They also come
/// back if the move has none left, but not beside one that the user has written since.
pub(super) fn eval(node: &mut Node, ours: Option<usize>, displaced: impl Iterator<Item = String>) {
    let mut evals = commands::values(node, "eval");
    if ours.is_some() || evals.is_empty() {
        evals.splice(ours.map_or(0..0, |at| at..at + 1), displaced);
        commands::set(node, "eval", &evals);
    }
}

pub(super) fn mark(node: &mut Node, is_ours: impl Fn(Nag) -> bool) {
    if let Some(at) = node.nags.iter().position(|&nag| is_ours(nag)) {
        node.nags.remove(at);
    }
}

/// Says which one it removed. `is_ours` is given each variation's [`checksum::plain_variation`].
pub(super) fn variation(node: &mut Node, is_ours: impl Fn(&str) -> bool) -> Option<usize> {
    let at = node.variations.iter().rposition(|it| is_ours(&checksum::plain_variation(it)))?;
    node.variations.remove(at);
    Some(at)
}

pub(super) fn shapes(node: &mut Node, is_ours: impl Fn(&str) -> bool) {
    for command in commands::SHAPES {
        let (ours, theirs): (Vec<_>, Vec<_>) =
            commands::shapes(node, command).into_iter().partition(|shape| is_ours(shape));
        if !ours.is_empty() {
            commands::set_shapes(node, command, &theirs);
        }
    }
}

/// Removes the last run of `count` words that `is_ours`.
pub(super) fn prose(node: &mut Node, count: usize, is_ours: impl Fn(&str) -> bool) {
    let places = node
        .all_comments_mut()
        .filter_map(|comment| Some((find_words(comment, count, &is_ours)?, comment)));
    if let Some((range, comment)) = places.last() {
        commands::cut(comment, range);
    }
}

pub(super) fn find_words(
    comment: &str,
    count: usize,
    is_ours: impl Fn(&str) -> bool,
) -> Option<Range<usize>> {
    let words: Vec<_> = comment.split_whitespace().collect();
    let mut runs = words.windows(count.max(1)).rev().take(MOST_WORDS_AFTER);
    let run = runs.find(|run| is_ours(&run.join(" ")))?;
    let offset = |word: &str| word.as_ptr() as usize - comment.as_ptr() as usize;
    Some(offset(run.first()?)..offset(run.last()?) + run.last()?.len())
}
