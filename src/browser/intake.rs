//! What a text holds, found with no engine: its games, whose they are, and what is wrong with it.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use shakmaty::Color;

use super::fault::Fault;
use crate::config::Limits;
use crate::input::packing::Packing;
use crate::pgn::{Cleaned, Game, GameError, Piece, RawGame, Splitter, ours};
use crate::report::Identity;

/// A game as each side knows it, White first.
#[derive(Serialize, Deserialize)]
pub(super) struct Fingerprint([Identity; 2]);

/// A game that can be reviewed.
pub(super) struct Readable {
    pub cleaned: Cleaned,
    pub game: Game,
    /// Where only a part of it can be played: why no more.
    pub cut: Option<Fault>,
}

impl Readable {
    pub fn of(raw: &RawGame) -> Result<Readable, GameError> {
        let (cleaned, cut) = match raw.clean() {
            Ok(cleaned) => (cleaned, None),
            Err(error) => match raw.legal_part() {
                Some(part) => (part, Some(Fault::of_game(&error.cause))),
                None => return Err(error),
            },
        };
        let mut game = cleaned.game()?;
        ours::strip(&mut game)?;
        Ok(Readable { cleaned, game, cut })
    }
}

fn entry(raw: &RawGame, readable: Result<Readable, GameError>) -> Value {
    let tags = raw.tags();
    let players = [Color::White, Color::Black].map(|side| tags.player(side).to_owned());
    let mut entry = json!({ "place": raw.number, "players": players, "pgn": raw.text });
    match readable {
        Ok(Readable { game, cut, .. }) => {
            entry["fingerprint"] =
                json!(Fingerprint([Color::White, Color::Black].map(|it| Identity::of(&game, it))));
            entry["day"] = json!(tags.timestamp().day().map(|it| it.to_string()));
            entry["cut"] = json!(cut);
        }
        Err(error) => entry["fault"] = json!(Fault::of_game(&error.cause)),
    }
    entry
}

/// `games`, of which those that cannot be reviewed have a `fault`, and the `faults` of the text as a whole.
pub(super) fn survey(bytes: &[u8], limits: Limits) -> Value {
    if Packing::of(bytes).is_some() {
        return json!({ "games": [], "faults": [Fault::Archive] });
    }
    let (mut pieces, mut games, mut loose) = (Splitter::new(bytes, limits), Vec::new(), None);
    for piece in pieces.by_ref().flatten() {
        match piece {
            Piece::Game(raw) => games.push(entry(&raw, Readable::of(&raw))),
            Piece::Rejected(raw, error) => games.push(entry(&raw, Err(error))),
            Piece::Loose { text, line }
                if text.lines().any(|it| !it.starts_with('%') && !it.trim().is_empty()) =>
            {
                loose.get_or_insert(Fault::LooseText { line });
            }
            _ => {}
        }
    }
    // Words that only look like moves are no game that went wrong.
    let text = String::from_utf8_lossy(bytes);
    let is_prose = !text.contains('[')
        && games.iter().all(|it| it["fault"].is_object())
        && !text.trim_start().starts_with("1.");
    if games.is_empty() || is_prose {
        return json!({ "games": [], "faults": [Fault::of_text(&text)] });
    }
    let guess = pieces.code_page().filter(|it| it.is_guess);
    let guess = guess.map(|it| Fault::GuessedEncoding { name: it.encoding.name() });
    json!({ "games": games, "faults": Vec::from_iter(guess.into_iter().chain(loose)) })
}

/// For each game: the index of its first copy.
pub(super) fn originals(games: &[Fingerprint]) -> Vec<usize> {
    let mut seen = HashMap::<_, Vec<usize>>::new();
    let original = |(at, Fingerprint(sides)): (usize, &'_ Fingerprint)| {
        let (fen, moves) = sides[0].start();
        let alike = seen.entry((fen.map(str::to_owned), moves.to_owned())).or_default();
        let is_same =
            |&other: &usize| sides.iter().zip(&games[other].0).all(|(a, b)| a.is_same_game(b));
        alike.iter().copied().find(is_same).unwrap_or_else(|| {
            alike.push(at);
            at
        })
    };
    games.iter().enumerate().map(original).collect()
}
