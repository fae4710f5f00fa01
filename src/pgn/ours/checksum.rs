//! Short checksums that survive what other programs do to a file: rewrapping, and respelling numbers.

use std::ops::Range;

use crate::pgn::{Node, Variation};

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// The length of an evaluation's check. Every move has one, so it is kept short.
pub(super) const EVAL_LENGTH: usize = 2;

/// The low bits of the text's CRC-32, six to a character.
fn digest(text: &str, length: usize) -> String {
    let sum = crc32fast::hash(text.as_bytes());
    (0..length).map(|place| char::from(DIGITS[(sum >> (6 * place)) as usize % 64])).collect()
}

pub(super) fn of_words(words: &[&str]) -> String {
    digest(&words.join(" "), 5)
}

pub(super) fn of_eval(node: &Node, value: &str) -> String {
    // Adding zero makes -0.00 plain zero.
    let value = value
        .parse::<f64>()
        .map_or_else(|_| value.to_owned(), |pawns| format!("{:.2}", pawns + 0.0));
    digest(&format!("{} {value}", node.san.san), EVAL_LENGTH)
}

pub(super) fn of_variation(variation: &Variation) -> String {
    let mut text = String::new();
    spell(variation, &mut text);
    of_words(&text.split_whitespace().collect::<Vec<_>>())
}

fn spell(variation: &Variation, text: &mut String) {
    *text += &format!(" ( {} ", variation.intro.join(" "));
    for node in &variation.nodes {
        let nags: Vec<_> = node.nags.iter().map(ToString::to_string).collect();
        *text += &format!(" {} {} {} ", node.san.san, nags.join(" "), node.comments.join(" "));
        node.variations.iter().for_each(|alternative| spell(alternative, text));
    }
    *text += &format!(" ) {} ", variation.outro.join(" "));
}

/// Where the last run of `count` words with this checksum stands in a comment.
pub(super) fn find_words(comment: &str, count: usize, sum: &str) -> Option<Range<usize>> {
    let words: Vec<_> = comment.split_whitespace().collect();
    // Our prose is written last, so a user's essay before it need not be searched through.
    let run = words.windows(count.max(1)).rev().take(5000).find(|run| of_words(run) == sum)?;
    let offset = |word: &str| word.as_ptr() as usize - comment.as_ptr() as usize;
    Some(offset(run.first()?)..offset(run.last()?) + run.last()?.len())
}
