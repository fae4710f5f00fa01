//! One piece of the input: working on it, and what to tell the user about it.

use std::io;
use std::sync::Arc;

use kibitzer::input::CodePage;
use kibitzer::pgn::{Cleaned, Piece, RawGame, Tags};

use super::console;

/// What a command is given, in the order of the input.
pub enum Item<T> {
    Done(T),
    /// A game that could not be worked on.
    Failed(RawGame),
    Loose(String),
    /// Text that cannot go with the other games, perhaps in several pieces.
    Rejected(String),
}

pub struct Arrival {
    pub input: Arc<str>,
    pub expanded: bool,
    /// Given once for each input that is not UTF-8.
    pub code_page: Option<CodePage>,
    pub piece: io::Result<Piece>,
}

/// An item, and what to tell the user about it.
pub struct Worked<T> {
    pub item: Option<Item<T>>,
    pub messages: Vec<String>,
    pub is_game: bool,
    pub is_failure: bool,
    pub is_lossy: bool,
    pub code_page: Option<CodePage>,
    /// Of a game that `--player` did not play in; `None` for any other.
    pub strangers: Option<Tags>,
    /// The name in the tags that `--player` matched.
    pub matched: Option<String>,
}

impl Arrival {
    pub fn work<T>(
        self,
        work: &impl Fn(&Cleaned) -> Result<T, kibitzer::Error>,
        fate: &str,
        player: Option<&str>,
    ) -> Worked<T> {
        let mut worked = Worked {
            item: None,
            messages: Vec::new(),
            is_game: false,
            is_failure: false,
            is_lossy: self.expanded,
            code_page: self.code_page,
            strangers: None,
            matched: None,
        };
        let input = &self.input;
        let about = |game: &RawGame, line: Option<usize>, text: String| {
            let title: String = game.tags().title().chars().take(100).collect();
            format!("{input}:{}: game {} ({title}): {text}", line.unwrap_or(game.line), game.number)
        };
        match self.piece {
            Ok(Piece::Game(game)) => {
                worked.is_game = true;
                worked.strangers = player.and_then(|player| {
                    Some(game.tags()).filter(|tags| tags.side_of(player).is_none())
                });
                worked.matched = player.and_then(|player| {
                    let tags = game.tags();
                    Some(tags.player(tags.side_of(player)?).to_owned())
                });
                let done = game.clean().map_err(kibitzer::Error::from).and_then(|cleaned| {
                    worked.messages.extend(
                        cleaned
                            .warnings
                            .iter()
                            .map(|(line, warning)| about(&game, Some(*line), warning.clone())),
                    );
                    work(&cleaned)
                });
                worked.item = Some(done.map_or_else(
                    |error| {
                        let line = if let kibitzer::Error::Game(error) = &error {
                            error.line
                        } else {
                            None
                        };
                        (worked.messages, worked.is_failure) = (
                            vec![about(&game, line, format!("{error}; the game is {fate}"))],
                            true,
                        );
                        Item::Failed(game.clone())
                    },
                    Item::Done,
                ));
            }
            Ok(Piece::Rejected(game, error)) => {
                worked.messages.push(about(
                    &game,
                    error.line,
                    format!("{error}; the game is rejected"),
                ));
                // Binary junk does not make a file a PGN.
                worked.is_game = !matches!(error.cause, kibitzer::pgn::Cause::Binary)
                    || !game.tags().0.is_empty();
                (worked.is_failure, worked.is_lossy) = (true, true);
                worked.item = Some(Item::Rejected(format!("\n\n{}", game.text)));
            }
            Ok(Piece::RejectedRest(text)) => worked.item = Some(Item::Rejected(text)),
            Ok(Piece::Loose { text, line }) => {
                if !text.lines().all(|line| line.starts_with('%') || line.trim().is_empty()) {
                    worked.messages.push(format!("{input}:{line}: this text is no game; annotate and strip keep it as % lines"));
                }
                worked.item = Some(Item::Loose(text));
            }
            Err(error) => {
                worked.messages.push(format!("{input}: {error}"));
                (worked.is_failure, worked.is_lossy) = (true, true);
            }
        }
        worked.messages.splice(..0, console::guessed(input, self.code_page, "use --encoding"));
        worked
    }
}
