//! What went wrong, by kind, so that whoever shows it can word it for their reader.

use std::io;

use serde::Serialize;
use serde_json::{Value, json};

use crate::board::notation;
use crate::board::spelling::MoveError;
use crate::input::fault::AccountFault;
use crate::job::Error;
use crate::pgn::Cause;

/// The site has a phrase under `faults` for each `kind`, with the fields as its placeholders.
#[derive(Debug, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(super) enum Fault {
    /// The text holds no game.
    NoPgn,
    OnlyFen {
        fen: String,
    },
    Archive,
    GuessedEncoding {
        name: &'static str,
    },
    LooseText {
        line: usize,
    },
    Variant {
        name: String,
    },
    BadFen {
        fen: String,
    },
    IllegalMove {
        word: String,
    },
    AmbiguousMove {
        word: String,
    },
    UnreadableMove {
        word: String,
    },
    AmbiguousLetters,
    BadTag {
        word: String,
    },
    Brackets,
    TooLarge,
    LaterFormat,
    Engine,
    Config,
    Other,
}

impl Fault {
    fn of_move(number: &str, word: &str, cause: &MoveError) -> Fault {
        let word = format!("{number}{word}");
        match cause {
            MoveError::Illegal(_) => Fault::IllegalMove { word },
            MoveError::Ambiguous(_) => Fault::AmbiguousMove { word },
            MoveError::BeyondLimit(_) => Fault::TooLarge,
            _ => Fault::UnreadableMove { word },
        }
    }

    pub fn of_game(cause: &Cause) -> Fault {
        match cause {
            Cause::Variant(name) => Fault::Variant { name: name.clone() },
            Cause::Fen(error) => Fault::BadFen { fen: error.fen.clone() },
            Cause::Move { number, word, cause } => Fault::of_move(number, word, cause),
            Cause::AmbiguousLetters(..) => Fault::AmbiguousLetters,
            Cause::Tag(word) => Fault::BadTag { word: word.clone() },
            Cause::EarlyVariation
            | Cause::UnclosedVariation
            | Cause::Stray(_)
            | Cause::UnclosedComment => Fault::Brackets,
            Cause::MoveAfterResult(word) => Fault::UnreadableMove { word: word.clone() },
            Cause::Binary => Fault::NoPgn,
            Cause::OverLimit { .. } => Fault::TooLarge,
            Cause::LaterFormat(_) => Fault::LaterFormat,
            Cause::Refused(_) => Fault::Other,
        }
    }

    /// Of text that holds no game.
    pub fn of_text(text: &str) -> Fault {
        let fen = text.trim().to_owned();
        if fen.matches('/').count() == 7 && notation::position(&fen).is_ok() {
            Fault::OnlyFen { fen }
        } else {
            Fault::NoPgn
        }
    }

    /// As JSON, of any error that a call can end in.
    pub fn of(error: &(dyn std::error::Error + 'static)) -> Value {
        let inner = error.downcast_ref::<io::Error>().and_then(|it| it.get_ref());
        if let Some(fault) = inner.and_then(|it| it.downcast_ref::<AccountFault>()) {
            return json!(fault);
        }
        json!(match error.downcast_ref::<Error>() {
            Some(Error::Game(error)) => Fault::of_game(&error.cause),
            Some(Error::Fen(error)) => Fault::BadFen { fen: error.fen.clone() },
            Some(Error::Line(error)) => Fault::of_move(&error.number, &error.word, &error.cause),
            Some(Error::Engine(_)) => Fault::Engine,
            Some(Error::Config(_)) => Fault::Config,
            _ => Fault::Other,
        })
    }
}
