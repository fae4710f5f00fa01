//! What a user should know about a game that could be read. The messages are the command's.

use serde::Serialize;

#[derive(Clone, Debug, thiserror::Error, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum Warning {
    #[error("{word:?} is no move or symbol, and is kept as a comment")]
    UnknownWord { word: String },
    #[error(
        "the last move {word} is not legal; an electronic board signals the result so, and it is kept as a comment"
    )]
    ResultSignal { word: String },
    #[error(
        "kibitzer has annotated this game, but another program has dropped its Kibitzer tags. The old notes now \
         count as yours: strip leaves them, and annotate writes beside them"
    )]
    LostRecord,
    #[error("the piece letters are read as {taken}, and could be {other}")]
    DoubtfulLetters { taken: &'static str, other: &'static str },
    #[error("the Result tag says {given}, but the moves end in {counted}; reports count that")]
    TwoResults { given: &'static str, counted: &'static str },
    #[error(
        "the result is given as {given}, but {}; reports count it as {counted}",
        ending(counted)
    )]
    WrongResult { given: &'static str, counted: &'static str },
}

fn ending(result: &str) -> &'static str {
    match result {
        "1-0" => "White mates",
        "0-1" => "Black mates",
        _ => "the last position is a draw by rule",
    }
}
