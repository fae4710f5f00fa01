//! Moves as people spell them: SAN, long algebraic, UCI, figurines, other languages, lower case.

use shakmaty::uci::UciMove;
use shakmaty::{CastlingSide, Chess, File, Move, Position, Rank, Role, Square};

pub use super::letters::Letters;
use super::notation;

/// Why a word is no move in a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// It has the shape of no move.
    #[error("it is not a move in any notation that kibitzer reads")]
    Unreadable,
    /// Its piece letter is not one of this language, in which the moves are read.
    #[error("the moves are read with {0} piece letters, and it has another")]
    OtherLanguage(&'static str),
    /// With the reason in words, such as "the king would be in check".
    #[error("it is illegal, as {0}")]
    Illegal(String),
    /// With the moves that it could be, such as "Nbd2 or Nfd2".
    #[error("it is ambiguous, and could be {0}")]
    Ambiguous(String),
    /// It comes after so many half-moves, the most that are judged.
    #[error("a line to be judged is limited to {0} half-moves")]
    BeyondLimit(usize),
}

/// What a word says about a move, before it meets a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spelled {
    /// A pass: `--`, `Z0`, `0000` or `@@@@`.
    Null,
    /// `O-O` or `O-O-O`, with letters or with zeros.
    Castle(CastlingSide),
    /// `prefix` is what stands before the target square, less capture signs and dashes.
    To {
        /// The piece's letter, and the file and rank that it leaves, as far as they are written.
        prefix: [Option<char>; 3],
        /// The target square.
        to: Square,
        /// The new piece's letter in upper case, or its figurine.
        promotion: Option<char>,
    },
}

pub(crate) fn is_dash(c: char) -> bool {
    matches!(c, '-' | '‐' | '‑' | '–' | '—' | '−')
}

pub(crate) fn is_piece_sign(c: char) -> bool {
    c.is_ascii_alphabetic() || Letters::known().any(|letters| letters.role(c).is_some())
}

/// Cyrillic keyboards have letters that look like the files a, c and e, and like `x`.
fn latin(c: char) -> char {
    match c {
        'а' => 'a',
        'с' => 'c',
        'е' => 'e',
        'х' => 'x',
        other => other,
    }
}

impl Spelled {
    /// Reads the move that `word` starts with, and returns the rest: check signs and glyphs.
    pub fn split(word: &str) -> Option<(Spelled, &str)> {
        Spelled::null(word).or_else(|| Spelled::castling(word)).or_else(|| Spelled::ordinary(word))
    }

    fn null(word: &str) -> Option<(Spelled, &str)> {
        let rest =
            ["--", "Z0", "z0", "0000", "@@@@"].iter().find_map(|null| word.strip_prefix(null))?;
        (!rest.starts_with(['+', '-'])).then_some((Spelled::Null, rest))
    }

    fn castling(word: &str) -> Option<(Spelled, &str)> {
        // The Cyrillic letter looks the same.
        let is_ring = |c| matches!(c, 'O' | 'o' | '0' | 'О');
        let mut rest = word.strip_prefix(is_ring)?;
        let mut rings = 1;
        while let Some(shorter) = rest.strip_prefix(is_dash).unwrap_or(rest).strip_prefix(is_ring) {
            (rest, rings) = (shorter, rings + 1);
        }
        match rings {
            2 => Some((Spelled::Castle(CastlingSide::KingSide), rest)),
            3 => Some((Spelled::Castle(CastlingSide::QueenSide), rest)),
            _ => None,
        }
    }

    fn ordinary(word: &str) -> Option<(Spelled, &str)> {
        let rank = word.rfind(|c| ('1'..='8').contains(&c))?;
        let (head, rest) = (&word[..rank], &word[rank + 1..]);
        // The Russian king has two letters, and no other language has them.
        let king = head.strip_prefix(['К', 'K']).and_then(|head| head.strip_prefix(['р', 'p']));
        let mut head = king.unwrap_or(head).chars().map(latin);
        let file = File::from_char(head.next_back()?.to_ascii_lowercase())?;
        let to = Square::from_coords(file, Rank::from_char(char::from(word.as_bytes()[rank]))?);
        let mut signs = king.map(|_| '♔').into_iter().chain(head).filter(|&c| {
            !matches!(c, 'x' | 'X' | ':' | '×' | '\u{fe0e}' | '\u{fe0f}') && !is_dash(c)
        });
        let prefix = [signs.next(), signs.next(), signs.next()];
        let plausible = prefix[0].is_none_or(is_piece_sign)
            && prefix[1..].iter().flatten().all(char::is_ascii_alphanumeric);
        if signs.next().is_some() || !plausible {
            return None;
        }
        let (promotion, rest) = match to.rank() {
            Rank::First | Rank::Eighth => Spelled::promotion(rest),
            _ => (None, rest),
        };
        let rest = rest.strip_prefix(':').unwrap_or(rest);
        Some((Spelled::To { prefix, to, promotion }, rest))
    }

    /// `=Q`, `Q`, `/Q` or `(Q)`.
    fn promotion(rest: &str) -> (Option<char>, &str) {
        let mut signs = rest.trim_start_matches(['=', '/', '(']).chars();
        match signs.next().filter(|&c| is_piece_sign(c)) {
            Some(letter) => {
                (Some(letter.to_ascii_uppercase()), signs.as_str().trim_start_matches(')'))
            }
            None => (None, rest),
        }
    }

    /// The first letter, where the word has one before its target square.
    pub fn initial(self) -> Option<char> {
        match self {
            Spelled::To { prefix, .. } => prefix[0],
            _ => None,
        }
    }

    /// The legal moves that the word can mean. The standard reading comes first; a second one
    /// takes a letter in the other case, as `bxc3` for `Bxc3`.
    ///
    /// # Errors
    /// If the word means no legal move, or does not say which of several men moves.
    pub fn readings(self, position: &Chess, letters: Letters) -> Result<Vec<Move>, MoveError> {
        let (prefix, to, promotion) = match self {
            Spelled::Null => {
                return Err(MoveError::Illegal("a line cannot hold a null move".into()));
            }
            Spelled::Castle(wing) => {
                let castling = position.castling_moves(wing).first().map(|&legal| vec![legal]);
                return castling.ok_or(MoveError::Illegal("castling is not possible here".into()));
            }
            Spelled::To { prefix, to, promotion } => (prefix, to, promotion),
        };
        let promotion = match promotion {
            // UCI writes its promotions in English whatever the player's language.
            Some(letter) => Some(
                letters
                    .role(letter)
                    .or(Letters::ENGLISH.role(letter))
                    .ok_or(MoveError::Unreadable)?,
            ),
            None => None,
        };
        let named = prefix[0].and_then(|letter| letters.role(letter.to_ascii_uppercase()));
        let as_piece = named.and_then(|role| Pattern::new(Some(role), &prefix[1..], to, promotion));
        // Nobody writes `bb4` for a pawn's step.
        let is_pawn_step = |pattern: &Pattern| {
            as_piece.is_some() && pattern.file == Some(to.file()) && pattern.rank.is_none()
        };
        let as_file =
            Pattern::new(None, &prefix, to, promotion).filter(|pattern| !is_pawn_step(pattern));
        let lower_case = prefix[0].is_some_and(|letter| letter.is_ascii_lowercase());
        let patterns = match (lower_case, as_piece) {
            (true, _) => [as_file, as_piece],
            // A capital that names a piece is never a file: `Bxc3` must not become `bxc3`.
            (false, Some(_)) => [as_piece, None],
            (false, None) => [as_file, None],
        };
        let (mut found, mut error) = (Vec::new(), None);
        for pattern in patterns.into_iter().flatten() {
            match pattern.resolve(position) {
                Ok(legal) if !found.contains(&legal) => found.push(legal),
                Ok(_) => {}
                Err(cause) => error = error.or(Some(cause)),
            }
        }
        let is_foreign = prefix[0]
            .is_some_and(|letter| Letters::known().any(|other| other.role(letter).is_some()));
        let unread = if is_foreign {
            MoveError::OtherLanguage(letters.language)
        } else {
            MoveError::Unreadable
        };
        if found.is_empty() { Err(error.unwrap_or(unread)) } else { Ok(found) }
    }
}

/// One way to read a word.
#[derive(Clone, Copy)]
struct Pattern {
    role: Option<Role>,
    file: Option<File>,
    rank: Option<Rank>,
    to: Square,
    promotion: Option<Role>,
}

impl Pattern {
    fn new(
        role: Option<Role>,
        origin: &[Option<char>],
        to: Square,
        promotion: Option<Role>,
    ) -> Option<Pattern> {
        let mut origin = origin.iter().flatten().map(char::to_ascii_lowercase).peekable();
        let file = origin.next_if(|&c| File::from_char(c).is_some()).and_then(File::from_char);
        let rank = origin.next_if(|&c| Rank::from_char(c).is_some()).and_then(Rank::from_char);
        origin.next().is_none().then_some(Pattern { role, file, rank, to, promotion })
    }

    fn resolve(self, position: &Chess) -> Result<Move, MoveError> {
        let origin = self.file.zip(self.rank).map(|(file, rank)| Square::from_coords(file, rank));
        let role = match (self.role, origin) {
            (Some(role), _) => role,
            (None, None) => Role::Pawn,
            (None, Some(from)) => (position.board().role_at(from))
                .filter(|_| position.us().contains(from))
                .ok_or_else(|| {
                    MoveError::Illegal(format!("{} has no man on {from}", position.turn()))
                })?,
        };
        if let (Role::King, Some(from), None) = (role, origin, self.promotion)
            && let Ok(legal) =
                (UciMove::Normal { from, to: self.to, promotion: None }).to_move(position)
        {
            return Ok(legal);
        }
        let file = self.file.or((role == Role::Pawn).then_some(self.to.file()));
        let starts_right = |from: Square| {
            file.is_none_or(|file| from.file() == file)
                && self.rank.is_none_or(|rank| from.rank() == rank)
        };
        let mut moves = position.san_candidates(role, self.to);
        moves.retain(|candidate| candidate.from().is_some_and(starts_right));
        let reachable = !moves.is_empty();
        moves.retain(|candidate| candidate.promotion() == self.promotion);
        match moves[..] {
            [only] => Ok(only),
            [] if reachable && self.promotion.is_none() => {
                Err(MoveError::Illegal("it names no piece to promote to".into()))
            }
            [] if reachable => Err(MoveError::Illegal("that promotion is not possible".into())),
            [] => {
                let board = position.board();
                let mut men = (position.our(role).into_iter()).filter(|&from| starts_right(from));
                let is_capture = role != Role::Pawn || position.them().contains(self.to);
                let steps_up = |from: Square| {
                    let step = from.offset(position.turn().fold_wb(8, -8)) == Some(self.to);
                    role == Role::Pawn && step && !board.occupied().contains(self.to)
                };
                let in_reach = men.any(|from| {
                    steps_up(from) || (is_capture && board.attacks_from(from).contains(self.to))
                });
                let name = format!("{role:?}").to_lowercase();
                Err(MoveError::Illegal(if in_reach && !position.us().contains(self.to) {
                    "the king would be in check".into()
                } else {
                    let checked =
                        if position.is_check() { " while the king is in check" } else { "" };
                    format!("no {} {name} can go to {}{checked}", position.turn(), self.to)
                }))
            }
            _ => Err(ambiguity(position, &moves)),
        }
    }
}

/// The error for a word that could be any of `moves`. It lists them in SAN.
pub fn ambiguity(position: &Chess, moves: &[Move]) -> MoveError {
    let names: Vec<_> =
        moves.iter().map(|&legal| notation::san(position, legal).to_string()).collect();
    MoveError::Ambiguous(names.join(" or "))
}

/// Reads one move in English letters, SAN or UCI.
///
/// # Errors
/// If the word is unreadable, illegal or ambiguous.
pub fn read_move(position: &Chess, word: &str) -> Result<Move, MoveError> {
    // Puzzle files hold millions of plain UCI moves.
    if let Some(legal) = word.parse::<UciMove>().ok().and_then(|uci| uci.to_move(position).ok()) {
        return Ok(legal);
    }
    let (spelled, rest) = Spelled::split(word).ok_or(MoveError::Unreadable)?;
    if !matches!(rest.trim_matches(['+', '#', '!', '?']), "" | "e.p." | "ep") {
        return Err(MoveError::Unreadable);
    }
    Ok(spelled.readings(position, Letters::ENGLISH)?[0])
}

/// The words of a written line that are moves, less their numbers.
pub fn move_words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || c == ',')
        .map(|word| {
            let undigited = word.trim_start_matches(|c: char| c.is_ascii_digit());
            let numbered = undigited.is_empty() || undigited.starts_with(['.', '…']);
            if numbered { undigited.trim_start_matches(['.', '…']) } else { word }
        })
        .filter(|word| !matches!(*word, "" | "e.p." | "*" | "1-0" | "0-1" | "1/2-1/2"))
}
