//! The `Kibitzer` tag: a check for each move's evaluation, and which other tags we supplied.

use std::collections::BTreeMap;

use shakmaty::fen::Fen;
use shakmaty::{Chess, Position};

use super::{FORMAT, checksum};
use crate::board::notation;
use crate::pgn::{Cause, Game};

const NAME: &str = "Kibitzer";
/// Holds the user's FEN where we had to complete it.
const SLOPPY_FEN: &str = "KibitzerFEN";
/// Keeps a tag under PGN's 255 characters. A longer game goes on in `Kibitzer2`, and so on.
const PLIES_A_TAG: usize = 80;
const ROSTER: [&str; 7] = ["Event", "Site", "Date", "Round", "White", "Black", "Result"];

/// The value that we give a tag which export format asks for.
fn placeholder(game: &Game, name: &str) -> &'static str {
    match name {
        "Date" => "????.??.??",
        "Result" => game.result.as_str(),
        "SetUp" => "1",
        _ => "?",
    }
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

pub(super) fn add(game: &mut Game, checks: &[String]) {
    let wanted = ROSTER.into_iter().chain(game.tags.fen().map(|_| "SetUp"));
    let missing: Vec<_> = wanted.filter(|name| game.tags.get(name).is_none()).collect();
    for &name in &missing {
        game.tags.push(name, placeholder(game, name));
    }
    game.tags.0.sort_by_key(|(name, _)| {
        ROSTER.iter().position(|known| known == name).unwrap_or(ROSTER.len())
    });
    if game.tags.fen().is_some_and(|fen| !is_strict(fen, &game.start))
        && let Some((_, fen)) =
            game.tags.0.iter_mut().find(|(name, _)| name.eq_ignore_ascii_case("FEN"))
    {
        let theirs = std::mem::replace(fen, notation::fen(&game.start));
        game.tags.push(SLOPPY_FEN, theirs);
    }
    for index in 0..checks.len().div_ceil(PLIES_A_TAG).max(1) {
        let mut words = vec![FORMAT.to_string()];
        words.extend(checks.chunks(PLIES_A_TAG).nth(index).map(<[String]>::concat));
        words.extend(missing.iter().filter(|_| index == 0).map(|name| format!("+{name}")));
        words.push(checksum::of_words(&words.iter().map(String::as_str).collect::<Vec<_>>()));
        game.tags.push(
            if index == 0 { NAME.to_owned() } else { format!("{NAME}{}", index + 1) },
            words.join(" "),
        );
    }
}

/// A tag of ours: its place in the sequence, its format, and its words.
fn parse<'a>(name: &str, value: &'a str) -> Option<(usize, u32, Vec<&'a str>)> {
    let number = name.strip_prefix(NAME)?;
    let index = if number.is_empty() { 0 } else { number.parse::<usize>().ok()?.checked_sub(1)? };
    let mut words: Vec<_> = value.split_whitespace().collect();
    let sum = words.pop()?;
    let format = words.first()?.parse().ok()?;
    (checksum::of_words(&words) == sum).then(|| (index, format, words.split_off(1)))
}

/// Removes our tags, and returns the check for each move of the main line.
pub(super) fn take(game: &mut Game) -> Result<Vec<String>, Cause> {
    let (mut runs, mut supplied) = (BTreeMap::new(), Vec::new());
    for (index, format, words) in game.tags.0.iter().filter_map(|(name, value)| parse(name, value))
    {
        if format > FORMAT {
            return Err(Cause::LaterFormat(format));
        }
        for word in words {
            match word.strip_prefix('+') {
                Some(name) => supplied.push((name.to_owned(), placeholder(game, name).to_owned())),
                None => drop(runs.insert(index, word.to_owned())),
            }
        }
    }
    game.tags.0.retain(|tag| parse(&tag.0, &tag.1).is_none() && !supplied.contains(tag));
    restore_fen(game);
    let check = |ply: usize| {
        let at = ply % PLIES_A_TAG * checksum::EVAL_LENGTH;
        runs.get(&(ply / PLIES_A_TAG))
            .and_then(|run| run.get(at..at + checksum::EVAL_LENGTH))
            .unwrap_or_default()
            .to_owned()
    };
    Ok((0..game.main.nodes.len()).map(check).collect())
}

/// Unless the user has set up another position since.
fn restore_fen(game: &mut Game) {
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
