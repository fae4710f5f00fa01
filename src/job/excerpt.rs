//! One piece of an input: working on it, and what to tell the user about it.

use std::io::{self, Read};
use std::sync::Arc;

use super::Error;
use crate::input::CodePage;
use crate::pgn::{Cause, Cleaned, Piece, RawGame, Splitter, Tags};

/// A game, the text between two games, or a failure to read, with the input that it comes from.
#[derive(Debug)]
pub struct Excerpt {
    input: Arc<str>,
    is_unpacked: bool,
    /// Given once for each input that is not UTF-8.
    code_page: Option<CodePage>,
    piece: io::Result<Piece>,
}

/// What has become of an excerpt.
pub(crate) enum Item<T> {
    Done(T),
    /// A game that could not be worked on.
    Failed(RawGame),
    Loose(String),
    /// Text that cannot go with the other games, perhaps in several pieces.
    Rejected(String),
}

/// An item, and what to tell the user about it.
pub(crate) struct Processed<T> {
    /// `None` where reading failed.
    pub item: Option<Item<T>>,
    pub messages: Vec<String>,
    pub is_game: bool,
    pub is_failure: bool,
    pub is_lossy: bool,
    pub code_page: Option<CodePage>,
    /// Of a game that could be told from its neighbours.
    pub tags: Option<Tags>,
}

impl Excerpt {
    /// All of one input. Messages call it `name`.
    pub fn all<R: Read>(
        name: &str,
        mut pieces: Splitter<R>,
    ) -> impl Iterator<Item = Excerpt> + use<R> {
        let (input, mut is_told) = (Arc::<str>::from(name), false);
        std::iter::from_fn(move || {
            let piece = pieces.next()?;
            let code_page = pieces.code_page().filter(|_| !is_told);
            is_told |= code_page.is_some();
            Some(Excerpt {
                input: input.clone(),
                is_unpacked: pieces.is_expanding(),
                code_page,
                piece,
            })
        })
    }

    /// Stands for an input that could not be read.
    pub fn unreadable(name: &str, error: io::Error) -> Excerpt {
        Excerpt { input: name.into(), is_unpacked: false, code_page: None, piece: Err(error) }
    }

    /// It stands for a failure to read.
    pub fn is_unreadable(&self) -> bool {
        self.piece.is_err()
    }

    /// It is a game, or the start of one, whether or not that can be read.
    pub fn starts_game(&self) -> bool {
        matches!(self.piece, Ok(Piece::Game(_) | Piece::Rejected(..)))
    }

    /// Those that can be read, of the game that it starts.
    pub fn tags(&self) -> Option<Tags> {
        match &self.piece {
            Ok(Piece::Game(game) | Piece::Rejected(game, _)) => Some(game.tags()),
            _ => None,
        }
    }

    /// It is more of the game before it.
    pub fn continues_game(&self) -> bool {
        matches!(self.piece, Ok(Piece::RejectedRest(_)))
    }

    /// Takes over what an excerpt that is left out had to tell of the input's encoding.
    pub fn in_place_of(self, skipped: Excerpt) -> Excerpt {
        Excerpt { code_page: self.code_page.or(skipped.code_page), ..self }
    }

    /// `fate` is what becomes of a game that fails.
    pub(crate) fn process<T>(
        &self,
        work: impl FnOnce(&Cleaned) -> Result<T, Error>,
        fate: &str,
    ) -> Processed<T> {
        let input = &self.input;
        let guess = self.code_page.and_then(|page| page.warning(input, "use --encoding"));
        let mut done = Processed {
            item: None,
            messages: Vec::from_iter(guess),
            is_game: false,
            is_failure: false,
            is_lossy: self.is_unpacked,
            code_page: self.code_page,
            tags: None,
        };
        let about = |game: &RawGame, line: Option<usize>, text: &str| {
            let title: String = game.tags().title().chars().take(100).collect();
            format!("{input}:{}: game {} ({title}): {text}", line.unwrap_or(game.line), game.number)
        };
        match &self.piece {
            Ok(Piece::Game(game)) => {
                (done.is_game, done.tags) = (true, Some(game.tags()));
                match game.clean().map_err(Error::from).and_then(|it| Ok((work(&it)?, it.warnings)))
                {
                    Ok((result, warnings)) => {
                        done.messages
                            .extend(warnings.iter().map(|(line, it)| about(game, Some(*line), it)));
                        done.item = Some(Item::Done(result));
                    }
                    Err(error) => {
                        let line = if let Error::Game(error) = &error { error.line } else { None };
                        done.messages.push(about(
                            game,
                            line,
                            &format!("{error}; the game is {fate}"),
                        ));
                        (done.item, done.is_failure) = (Some(Item::Failed(game.clone())), true);
                    }
                }
            }
            Ok(Piece::Rejected(game, error)) => {
                done.messages.push(about(
                    game,
                    error.line,
                    &format!("{error}; the game is rejected"),
                ));
                // Binary junk does not make a file a PGN.
                done.is_game = !matches!(error.cause, Cause::Binary) || !game.tags().0.is_empty();
                (done.is_failure, done.is_lossy) = (true, true);
                done.item = Some(Item::Rejected(format!("\n\n{}", game.text)));
            }
            Ok(Piece::RejectedRest(text)) => done.item = Some(Item::Rejected(text.clone())),
            Ok(Piece::Loose { text, line }) => {
                if !text.lines().all(|line| line.starts_with('%') || line.trim().is_empty()) {
                    done.messages.push(format!("{input}:{line}: this text is no game; annotate and strip keep it as % lines"));
                }
                done.item = Some(Item::Loose(text.clone()));
            }
            Err(error) => {
                done.messages.push(format!("{input}: {error}"));
                (done.is_failure, done.is_lossy) = (true, true);
            }
        }
        done
    }
}
