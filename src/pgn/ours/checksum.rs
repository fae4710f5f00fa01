//! Short checksums that survive what other programs do to a file: rewrapping, and respelling numbers.

use crate::pgn::Variation;

const DIGITS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// The low bits of a number, six to a character.
pub(super) fn digits(number: usize, length: usize) -> String {
    (0..length).map(|place| char::from(DIGITS.as_bytes()[(number >> (6 * place)) % 64])).collect()
}

/// The inverse of [`digits`].
pub(super) fn number(digits: &str) -> Option<usize> {
    digits.chars().rev().try_fold(0, |number, digit| Some(number * 64 + DIGITS.find(digit)?))
}

/// The low bits of the text's CRC-32.
pub(super) fn digest(text: &str, length: usize) -> String {
    digits(crc32fast::hash(text.as_bytes()) as usize, length)
}

/// An evaluation in one spelling, whether it was written `0.3` or `+0.30`.
pub(super) fn plain_eval(value: &str) -> String {
    // Adding zero makes -0.00 plain zero.
    value.parse::<f64>().map_or_else(|_| value.to_owned(), |pawns| format!("{:.2}", pawns + 0.0))
}

/// A variation with all that is written in it, in one spelling.
pub(super) fn plain_variation(variation: &Variation) -> String {
    let mut text = String::new();
    spell(variation, &mut text);
    text.split_whitespace().collect::<Vec<_>>().join(" ")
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
