//! Our tags: those that hold the record, and those that we supplied or completed.

use std::collections::HashMap;

use shakmaty::fen::Fen;
use shakmaty::{Chess, Position};

use super::record::Entry;
use super::{checksum, wrapping};
use crate::board::notation;
use crate::pgn::{Cause, Game, Tags};

/// The format of a game with notes on its main line only.
const MAIN_LINE: u32 = 2;
/// And with notes in its side lines too. It is the latest.
const SIDE_LINES: u32 = 3;

const NAME: &str = "Kibitzer";
/// Holds the user's FEN where we had to complete it.
const SLOPPY_FEN: &str = "KibitzerFEN";
/// Scid refuses a tag whose name and value have over 240 characters. A longer record goes on in further tags.
const RECORD_A_TAG: usize = 216;
const SEAL_LENGTH: usize = 5;
/// The tags that we supply where they are missing. The record has a bit for each, in this order.
const SUPPLIED: [&str; 9] =
    ["Event", "Site", "Date", "Round", "White", "Black", "Result", "SetUp", "Annotator"];
const SUPPLIED_DIGITS: usize = 2;
/// Export format wants the first so many of them in this order.
const ROSTER: usize = 7;
/// The next bit says that white space at the end of a comment's line is the user's.
const OWN_LINE_ENDS: usize = 1 << SUPPLIED.len();
const ANNOTATOR: &str = "kibitzer";

/// The value that we give a tag that is missing.
fn placeholder(game: &Game, name: &str) -> &'static str {
    match name {
        "Date" => "????.??.??",
        "Result" => game.result.as_str(),
        "SetUp" => "1",
        "Annotator" => ANNOTATOR,
        _ => "?",
    }
}

/// What follows `Kibitzer` in the names of the record's tags: nothing, `B`, `C`, ... `BA`. Lichess
/// refuses a game that has a digit in a tag's name.
fn suffix(index: usize) -> String {
    if index == 0 {
        return String::new();
    }
    format!("{}{}", suffix(index / 26), char::from(b'A' + (index % 26) as u8))
}

/// The FEN has its six fields, and claims nothing that the board rules out.
fn is_strict(fen: &str, start: &Chess) -> bool {
    let fields: Vec<_> = fen.split(' ').collect();
    let parsed = fen
        .parse::<Fen>()
        .ok()
        .and_then(|fen| fen.into_position::<Chess>(start.castles().mode()).ok());
    fields.len() == 6 && !fields.contains(&"") && parsed.is_some()
}

/// Where a tag of `SUPPLIED` goes. The user's tags keep their order.
fn place_for(tags: &Tags, index: usize) -> usize {
    let after = |name: &str| tags.0.iter().position(|(known, _)| known.eq_ignore_ascii_case(name));
    match index {
        0 => 0,
        1..ROSTER => after(SUPPLIED[index - 1]).map_or(0, |at| at + 1),
        _ => tags.0.len(),
    }
}

pub(super) fn add(game: &mut Game, entries: &[Entry]) {
    let mut supplied = if wrapping::has_spaced_breaks(&mut game.main) { OWN_LINE_ENDS } else { 0 };
    for (bit, name) in SUPPLIED.into_iter().enumerate() {
        if game.tags.get(name).is_none() && (name != "SetUp" || game.tags.fen().is_some()) {
            let tag = (name.to_owned(), placeholder(game, name).to_owned());
            game.tags.0.insert(place_for(&game.tags, bit), tag);
            supplied |= 1 << bit;
        }
    }
    if game.tags.fen().is_some_and(|fen| !is_strict(fen, &game.start))
        && let Some((_, fen)) =
            game.tags.0.iter_mut().find(|(name, _)| name.eq_ignore_ascii_case("FEN"))
    {
        let theirs = std::mem::replace(fen, notation::fen(&game.start));
        game.tags.push(SLOPPY_FEN, theirs);
    }
    let mut record = checksum::digits(supplied, SUPPLIED_DIGITS);
    entries.iter().for_each(|entry| entry.write(&mut record));
    let format =
        if entries.iter().any(|it| it.instead_of.is_some()) { SIDE_LINES } else { MAIN_LINE };
    for (index, part) in record.as_bytes().chunks(RECORD_A_TAG).enumerate() {
        let text = format!("{format} {}", String::from_utf8_lossy(part));
        let seal = checksum::digest(&text, SEAL_LENGTH);
        game.tags.push(format!("{NAME}{}", suffix(index)), format!("{text} {seal}"));
    }
}

/// The format and the words of a tag of ours. In every format its value is the format's number,
/// some words, and the checksum of those.
pub(in crate::pgn) fn unseal<'a>(name: &str, value: &'a str) -> Option<(u32, Vec<&'a str>)> {
    name.strip_prefix(NAME)?;
    let mut words: Vec<_> = value.split_whitespace().collect();
    let seal = words.pop()?;
    let format = words.first()?.parse().ok()?;
    (checksum::digest(&words.join(" "), SEAL_LENGTH) == seal).then(|| (format, words.split_off(1)))
}

pub(super) fn check_format(tags: &Tags) -> Result<(), Cause> {
    formats(tags).find(|&it| it > SIDE_LINES).map_or(Ok(()), |it| Err(Cause::LaterFormat(it)))
}

/// Removes our tags of one format, and returns the suffix of each one's name with its words.
pub(super) fn take_sealed(game: &mut Game, format: u32) -> Vec<(String, Vec<String>)> {
    let mut taken = Vec::new();
    game.tags.0.retain(|(name, value)| {
        let ours = unseal(name, value).filter(|(found, _)| *found == format);
        let Some((_, words)) = ours else { return true };
        taken.push((name[NAME.len()..].to_owned(), words.into_iter().map(str::to_owned).collect()));
        false
    });
    taken
}

/// Removes the tags that we supplied, unless the user has filled them in.
pub(super) fn withdraw<'a>(game: &mut Game, names: impl Iterator<Item = &'a str>) {
    for name in names {
        let ours = placeholder(game, name);
        game.tags.0.retain(|(known, value)| known != name || value != ours);
    }
}

/// Removes the record of format 2 or 3, and returns its entries as far as its tags have survived.
pub(super) fn take(game: &mut Game) -> Vec<Entry> {
    let parts: HashMap<_, _> =
        [MAIN_LINE, SIDE_LINES].into_iter().flat_map(|it| take_sealed(game, it)).collect();
    let record: String =
        (0..).map_while(|index| Some(parts.get(&suffix(index))?.concat())).collect();
    let Some((supplied, mut rest)) = record.split_at_checked(SUPPLIED_DIGITS) else {
        return Vec::new();
    };
    let supplied = checksum::number(supplied).unwrap_or(0);
    let names = SUPPLIED.into_iter().enumerate().filter(|(bit, _)| supplied >> bit & 1 == 1);
    withdraw(game, names.map(|(_, name)| name));
    if supplied & OWN_LINE_ENDS == 0 {
        wrapping::trim_line_ends(&mut game.main);
    }
    std::iter::from_fn(|| Entry::read(&mut rest)).collect()
}

/// Unless the user has set up another position since.
pub(super) fn restore_fen(game: &mut Game) {
    let chess960 = game.start.castles().mode().is_chess960();
    let is_current = |fen: &str| {
        notation::position_in(fen, chess960)
            .is_ok_and(|old| notation::fen(&old) == notation::fen(&game.start))
    };
    if let Some(at) =
        game.tags.0.iter().position(|(name, fen)| name == SLOPPY_FEN && is_current(fen))
        && let Some(current) =
            game.tags.0.iter().position(|(name, _)| name.eq_ignore_ascii_case("FEN"))
    {
        game.tags.0[current].1 = game.tags.0[at].1.clone();
        game.tags.0.remove(at);
    }
}

fn formats(tags: &Tags) -> impl Iterator<Item = u32> {
    tags.0.iter().filter_map(|(name, value)| Some(unseal(name, value)?.0))
}

/// The game is in the format that wrapped comments.
pub(in crate::pgn) fn is_wrapped(tags: &Tags) -> bool {
    formats(tags).any(|format| format == 1)
}

/// We are the annotator, but what was ours can no longer be told.
pub(crate) fn has_lost_record(tags: &Tags) -> bool {
    tags.get("Annotator") == Some(ANNOTATOR) && formats(tags).next().is_none()
}

/// The tag holds a record of ours, or a part of one.
pub(in crate::pgn) fn is_record(name: &str, value: &str) -> bool {
    unseal(name, value).is_some()
}
