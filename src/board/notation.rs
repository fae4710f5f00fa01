//! FEN in and out, and moves out.

use std::fmt::Write;

use shakmaty::fen::Fen;
use shakmaty::san::SanPlus;
use shakmaty::{
    CastlingMode, Chess, EnPassantMode, Move, Position, PositionError, PositionErrorKinds,
};

/// A FEN that cannot be read, or is no legal position.
#[derive(Debug, thiserror::Error)]
#[error("the FEN \"{fen}\" {cause}")]
pub struct FenError {
    /// Its first 120 characters.
    pub fen: String,
    /// The rest of a sentence about it: "is no legal position: a king is missing".
    pub cause: String,
}

/// Reads a FEN. Missing fields, odd spacing, and rights that the board rules out are forgiven.
///
/// # Errors
/// If the text is no FEN, or the position is not legal.
pub fn position(fen: &str) -> Result<Chess, FenError> {
    position_in(fen, false)
}

/// As [`position`]. With `chess960`, `KQkq` may also mean rooks that are not in the corners.
///
/// # Errors
/// As [`position`].
pub fn position_in(fen: &str, chess960: bool) -> Result<Chess, FenError> {
    let fail = |cause: String| FenError { fen: fen.chars().take(120).collect(), cause };
    let setup = Fen::from_ascii(fen.as_bytes())
        .or_else(|_| Fen::from_ascii(tidied(fen).as_bytes()))
        .map_err(|error| fail(format!("cannot be read: {error}")))?
        .into_setup();
    let names_files = || {
        let rights = fen.split_whitespace().nth(2).unwrap_or_default();
        rights.bytes().any(|right| (b'a'..=b'h').contains(&right.to_ascii_lowercase()))
    };
    let shuffled = chess960
        || (CastlingMode::detect(&setup) == CastlingMode::Chess960
            && (names_files() || is_shuffled_start(&setup.board)));
    setup
        .position(CastlingMode::from_chess960(shuffled))
        .or_else(PositionError::ignore_invalid_castling_rights)
        .or_else(PositionError::ignore_invalid_ep_square)
        .or_else(PositionError::ignore_impossible_check)
        .map_err(|error: PositionError<Chess>| {
            fail(format!("is no legal position: {}", flaw(error.kinds())))
        })
}

/// All 32 men are at home, in whatever order.
fn is_shuffled_start(board: &shakmaty::Board) -> bool {
    board.occupied() == shakmaty::Board::new().occupied()
}

/// The six fields, with the usual defaults for those that are missing or are EPD operations.
fn tidied(fen: &str) -> String {
    let fen = fen.replace(['–', '—'], "-");
    let mut fields = fen.split_whitespace();
    let board = fields.next().unwrap_or_default().trim_end_matches('/');
    let turn = fields.next().unwrap_or("w").to_lowercase();
    let mut rest = fields.peekable();
    let mut field =
        |fits: fn(&str) -> bool, default| rest.next_if(|text| fits(text)).unwrap_or(default);
    let is_number = |text: &str| text.parse::<u32>().is_ok();
    let castling = field(|text| !text.contains(|c: char| c.is_ascii_digit()), "-");
    let en_passant = field(|text| text.parse::<u32>().is_err(), "-").to_lowercase();
    let (clock, number) = (field(is_number, "0"), field(is_number, "1"));
    format!("{board} {turn} {castling} {en_passant} {clock} {number}")
}

fn flaw(kinds: PositionErrorKinds) -> &'static str {
    [
        (PositionErrorKinds::EMPTY_BOARD, "the board is empty"),
        (PositionErrorKinds::MISSING_KING, "a king is missing"),
        (PositionErrorKinds::TOO_MANY_KINGS, "a side has more than one king"),
        (PositionErrorKinds::PAWNS_ON_BACKRANK, "a pawn stands on the first or last rank"),
        (PositionErrorKinds::OPPOSITE_CHECK, "the side that is not to move is in check"),
        (PositionErrorKinds::TOO_MUCH_MATERIAL, "a side has more men than a game can give it"),
    ]
    .into_iter()
    .find_map(|(kind, flaw)| kinds.intersects(kind).then_some(flaw))
    .unwrap_or("it breaks the rules of chess")
}

/// All six fields. The en passant square is given only where that capture is legal.
pub fn fen(position: &Chess) -> String {
    let mut text = String::with_capacity(80);
    Fen::from_position(position, EnPassantMode::Legal).append_to_string(&mut text);
    text
}

/// A legal move in English letters, with its `+` or `#`.
pub fn san(position: &Chess, played: Move) -> SanPlus {
    SanPlus::from_move(position.clone(), played)
}

/// `17.` for White and `17...` for Black.
pub fn move_number(position: &Chess) -> String {
    let mut text = String::new();
    push_move_number(&mut text, position);
    text
}

/// Appends what [`move_number`] gives.
pub fn push_move_number(text: &mut String, position: &Chess) {
    let _ = write!(text, "{}", position.fullmoves());
    text.push_str(position.turn().fold_wb(".", "..."));
}

/// In Chess960 the castling rights name their files, since `KQkq` would be read as standard chess.
pub(crate) fn unambiguous_fen(position: &Chess) -> String {
    let (fen, castles) = (fen(position), position.castles());
    let letter = |rook: shakmaty::Square| match shakmaty::Color::White.backrank() == rook.rank() {
        true => rook.file().upper_char(),
        false => rook.file().char(),
    };
    let files: String = castles.castling_rights().into_iter().map(letter).collect();
    let mut fields: Vec<_> = fen.split(' ').collect();
    if castles.mode().is_chess960() && castles.any() {
        fields[2] = &files;
    }
    fields.join(" ")
}
