//! The record: an entry for the head of the game, then one for each move of the main line, saying what is
//! ours on it. Format 3 goes on with the moves of the owner's side lines.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use shakmaty::Move;

use super::checksum;
use crate::pgn::Variation;

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b',').remove(b'-').remove(b'#');
/// The most words that two digits can count.
pub(super) const LONGEST_PROSE: usize = 4095;

/// The checks are as short as is safe, since the header holds them all. Prose gets the longest: it
/// is looked for among many runs of words.
const SHORT_CHECK: usize = 2;
const VARIATION_CHECK: usize = 3;
const PROSE_CHECK: usize = 4;
const INDEX_DIGITS: usize = 4;

/// Checks for the notes on one move. They hold neither its number nor its position, which change
/// when moves are inserted before it.
#[derive(Clone, Copy)]
pub(super) struct Checks(pub Option<Move>);

impl Checks {
    fn of(self, note: &str, length: usize) -> String {
        let name = self.0.map(|played| format!("{}{}", played.role().char(), played.to()));
        checksum::digest(&format!("{} {note}", name.unwrap_or_default()), length)
    }

    /// Of the move alone.
    pub fn bare(self) -> String {
        self.short("")
    }

    /// Of a mark or a shape.
    pub fn short(self, note: &str) -> String {
        self.of(note, SHORT_CHECK)
    }

    pub fn eval(self, value: &str) -> String {
        self.short(&checksum::plain_eval(value))
    }

    pub fn prose(self, words: &str) -> String {
        self.of(words, PROSE_CHECK)
    }

    /// Not tied to the move: a variation passes to whichever move is promoted beside it.
    pub fn variation(plain: &str) -> String {
        checksum::digest(plain, VARIATION_CHECK)
    }

    pub fn of_variation(variation: &Variation) -> String {
        Checks::variation(&checksum::plain_variation(variation))
    }
}

#[derive(Debug, Default)]
pub(super) struct Entry {
    /// On the first move of a side line: the index of the move that it is an alternative to.
    pub instead_of: Option<usize>,
    /// The check of our evaluation; of the bare move where we wrote none.
    pub eval: String,
    pub mark: Option<String>,
    /// How many words, and their check.
    pub prose: Vec<(usize, String)>,
    pub shapes: Vec<String>,
    pub variations: Vec<String>,
    /// Each evaluation of the user's that ours displaced, after the check of the bare move.
    pub displaced: Vec<(String, String)>,
}

impl Entry {
    pub fn write(&self, out: &mut String) {
        out.extend(self.instead_of.map(|it| format!("^{}", checksum::digits(it, INDEX_DIGITS))));
        *out += &self.eval;
        out.extend(self.mark.iter().map(|check| format!("!{check}")));
        for (count, check) in &self.prose {
            *out += &format!(":{}{check}", checksum::digits(*count, 2));
        }
        out.extend(self.shapes.iter().map(|check| format!("+{check}")));
        out.extend(self.variations.iter().map(|check| format!("*{check}")));
        for (check, value) in &self.displaced {
            *out += &format!("={check}{}~", utf8_percent_encode(value, ESCAPED));
        }
    }

    /// Reads the entry that `text` starts with.
    pub fn read(text: &mut &str) -> Option<Entry> {
        let instead_of = match text.starts_with('^') {
            true => checksum::number(take(text, 1 + INDEX_DIGITS)?.get(1..)?),
            false => None,
        };
        let mut entry = Entry { instead_of, eval: take(text, SHORT_CHECK)?, ..Entry::default() };
        while text.starts_with(['!', ':', '+', '*', '=']) {
            match take(text, 1)?.as_str() {
                "!" => entry.mark = Some(take(text, SHORT_CHECK)?),
                ":" => {
                    entry.prose.push((checksum::number(&take(text, 2)?)?, take(text, PROSE_CHECK)?))
                }
                "+" => entry.shapes.push(take(text, SHORT_CHECK)?),
                "*" => entry.variations.push(take(text, VARIATION_CHECK)?),
                _ => {
                    let check = take(text, SHORT_CHECK)?;
                    let (value, rest) = text.split_once('~')?;
                    let value = percent_decode_str(value).decode_utf8().ok();
                    let value = value.filter(|value| !value.contains(['[', ']', '}']))?;
                    entry.displaced.push((check, value.into_owned()));
                    *text = rest;
                }
            }
        }
        Some(entry)
    }
}

fn take(text: &mut &str, length: usize) -> Option<String> {
    let (taken, rest) = text.split_at_checked(length)?;
    *text = rest;
    Some(taken.to_owned())
}
