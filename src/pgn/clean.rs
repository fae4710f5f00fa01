//! One game's text into PGN that pgn-reader reads without loss.

use pgn_reader::{Reader, Visitor};
use shakmaty::{Chess, Outcome, Position};

use super::lexer::{Lexeme, Lexer, Token};
use super::movetext::{Fault, Reading, Walked, walk};
use super::split::is_move;
use super::warning::Warning;
use super::write::tag_line;
use super::{Cause, Game, GameBuilder, GameError, RawGame, Tags, ours};
use crate::board::spelling::{Letters, Spelled};

/// How many ways through a game's doubtful words are tried before it is called ambiguous.
const MOST_ATTEMPTS: usize = 64;

/// One game as standard PGN, with every move checked.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Cleaned {
    /// The tags, the moves in English SAN, and a result.
    pub pgn: String,
    /// Things that the user should know, by line.
    pub warnings: Vec<(usize, String)>,
    /// The same, for the site to word.
    #[cfg(feature = "browser")]
    pub(crate) typed_warnings: Vec<Warning>,
}

impl Cleaned {
    /// Hands the game to a visitor.
    ///
    /// # Errors
    /// If pgn-reader cannot read the text, or finds no game in it.
    pub fn visit<V: Visitor>(&self, visitor: &mut V) -> Result<V::Output, GameError> {
        let longest_tag = self.pgn.lines().take_while(|line| !line.is_empty()).map(str::len).max();
        let reader = Reader::build(self.pgn.as_bytes())
            .set_supported_tag_line_length(longest_tag.unwrap_or(0) + 2);
        match reader.finish().read_game(visitor) {
            Ok(Some(output)) => Ok(output),
            Ok(None) => Err(Cause::Refused("it is empty".into()).into()),
            Err(error) => Err(Cause::Refused(error.to_string()).into()),
        }
    }

    /// The game as a tree.
    ///
    /// # Errors
    /// As [`Cleaned::visit`], or if [`GameBuilder`] refuses the game.
    pub fn game(&self) -> Result<Game, GameError> {
        self.visit(&mut GameBuilder)?
    }
}

/// A warning, where the board, the moves and the `Result` tag disagree on the result.
fn wrong_result(walked: &Walked, tagged: Outcome) -> Option<Warning> {
    let written = walked.result.and_then(|it| it.parse::<Outcome>().ok()?.known());
    let Some(ending) = walked.ending else {
        let (written, tagged) = written.zip(tagged.known()).filter(|(a, b)| a != b)?;
        return Some(Warning::TwoResults { given: tagged.as_str(), counted: written.as_str() });
    };
    let wrong = written.into_iter().chain(tagged.known()).find(|&it| it != ending)?;
    Some(Warning::WrongResult { given: wrong.as_str(), counted: ending.as_str() })
}

impl RawGame {
    /// The tags that can be read, whatever the moves are like.
    pub fn tags(&self) -> Tags {
        let head = Lexer::new(&self.text).take_while(|lexeme| !is_move(lexeme));
        let pair = |lexeme: Lexeme| match lexeme.token {
            Token::Tag { name, value } => Some((name.to_owned(), value)),
            _ => None,
        };
        Tags(head.filter_map(pair).collect())
    }

    fn line_at(&self, offset: usize) -> usize {
        self.line + self.text[..offset].matches('\n').count()
    }

    /// Rewrites the game as standard PGN, whatever the notation and the language of its moves.
    ///
    /// # Errors
    /// For a tag, a move or a bracket that cannot be read, with its line in the input.
    pub fn clean(&self) -> Result<Cleaned, GameError> {
        self.read().map_err(|(at, cause)| GameError { line: Some(self.line_at(at)), cause })
    }

    pub(super) fn read(&self) -> Result<Cleaned, Fault> {
        let (head, mut lexemes): (Vec<_>, Vec<_>) =
            Lexer::new(&self.text).partition(|lexeme| matches!(lexeme.token, Token::Tag { .. }));
        let tags = self.tags();
        if let Some(late) = head.get(tags.0.len()) {
            return Err((
                late.start,
                Cause::Tag(self.text[late.start..late.end].chars().take(80).collect()),
            ));
        }
        let start = tags.start().map_err(|cause| {
            let culprit = if matches!(cause, Cause::Variant(_)) { "Variant" } else { "FEN" };
            let index = tags.0.iter().position(|(name, _)| name.eq_ignore_ascii_case(culprit));
            (index.map_or(0, |index| head[index].start), cause)
        })?;
        // Both players lost. It is the one place where `0-0` is not castling.
        if tags.get("Result") == Some("0-0")
            && let Some(last) = lexemes
                .iter_mut()
                .rfind(|lexeme| !matches!(lexeme.token, Token::Comment(_) | Token::Remark(_)))
            && last.token == Token::Word("0-0")
        {
            last.token = Token::Result("*");
        }
        let (walked, doubt) = self.read_moves(&lexemes, &start, ours::is_wrapped(&tags))?;
        let tagged = tags
            .get("Result")
            .and_then(|result| result.parse::<Outcome>().ok())
            .unwrap_or(Outcome::Unknown);
        let mut pgn: String = tags.0.iter().map(|(name, value)| tag_line(name, value)).collect();
        pgn += &format!("\n{}{}\n\n", walked.text, walked.result.unwrap_or(tagged.as_str()));
        let unknown = walked.unknown.iter().take(20).map(|(at, words)| {
            (*at, Warning::UnknownWord { word: words.chars().take(60).collect() })
        });
        let signals = walked
            .result_signals
            .iter()
            .map(|(at, word)| (*at, Warning::ResultSignal { word: word.clone() }));
        let orphaned = ours::has_lost_record(&tags).then_some(Warning::LostRecord);
        let of_game = [doubt, orphaned, wrong_result(&walked, tagged)].into_iter().flatten();
        let warnings = Vec::from_iter(of_game.map(|it| (0, it)).chain(unknown).chain(signals));
        Ok(Cleaned {
            pgn,
            warnings: warnings.iter().map(|(at, it)| (self.line_at(*at), it.to_string())).collect(),
            #[cfg(feature = "browser")]
            typed_warnings: warnings.into_iter().map(|it| it.1).collect(),
        })
    }

    /// Finds the language in which every move is legal; with a warning if a rarer one fits too.
    fn read_moves(
        &self,
        lexemes: &[Lexeme],
        start: &Chess,
        is_wrapped: bool,
    ) -> Result<(Walked, Option<Warning>), Fault> {
        let initial = |lexeme: &Lexeme| match lexeme.token {
            Token::Word(word) => Some(Spelled::split(word)?.0.initial()),
            _ => None,
        };
        let initials: Vec<Option<char>> = lexemes.iter().filter_map(initial).collect();
        let letters = || initials.iter().flatten().copied().filter(|c| c.is_alphabetic());
        let is_piece = |c: char| c > 'h' && c.is_lowercase();
        let lower_case = letters().any(is_piece) && !letters().any(char::is_uppercase);
        let count = |letter| letters().filter(|c| c.to_ascii_uppercase() == letter).count();
        let read = |letters| {
            self.read_with(
                lexemes,
                start,
                Reading { letters, lower_case, choices: &[], is_wrapped },
            )
        };

        let english = read(Letters::ENGLISH);
        if let (Ok(walked), 1..) = (&english, count('P')) {
            // `Pf3` is a pawn's move in English and a knight's in Dutch, where pawns have no letter.
            match read(Letters::DUTCH) {
                Ok(dutch) if initials.contains(&None) => return Ok((dutch, None)),
                Ok(dutch) if dutch.text != walked.text => {
                    return Err((0, Cause::AmbiguousLetters("English", "Dutch")));
                }
                _ => {}
            }
        }
        let mut furthest = match english {
            Ok(walked) => return Ok((walked, None)),
            Err(fault) => fault,
        };
        // One rook's move that a king could make is more likely a slip than French.
        let promotion = |lexeme: &Lexeme| match lexeme.token {
            Token::Word(word) => match Spelled::split(word)?.0 {
                Spelled::To { promotion, .. } => promotion.filter(|c| c.is_alphabetic()),
                _ => None,
            },
            _ => None,
        };
        let mut signs = letters().chain(lexemes.iter().filter_map(promotion));
        let is_foreign = signs.any(|c| !"KQRBN".contains(c) && (c.is_uppercase() || c > 'h'));
        let may_be_french = count('R') >= 2 || start.board().rooks().is_empty();
        let mut legal: Vec<(Letters, Walked)> = Vec::new();
        let is_possible = |letters: &Letters| is_foreign || (may_be_french && letters.is_usual());
        for letters in Letters::known().skip(1).filter(is_possible) {
            match read(letters) {
                Ok(walked) if legal.iter().any(|(_, known)| known.text == walked.text) => {}
                Ok(walked) => legal.push((letters, walked)),
                Err(fault) if fault.0 > furthest.0 && is_foreign => furthest = fault,
                Err(_) => {}
            }
        }
        let mut legal = legal.into_iter();
        match (legal.next().ok_or(furthest)?, legal.next()) {
            ((_, walked), None) => Ok((walked, None)),
            ((letters, walked), Some((other, _))) if letters.is_usual() => {
                let (taken, other) = (letters.language, other.language);
                Ok((walked, Some(Warning::DoubtfulLetters { taken, other })))
            }
            ((letters, _), Some((other, _))) => {
                Err((0, Cause::AmbiguousLetters(letters.language, other.language)))
            }
        }
    }

    /// Where words have two meanings, later moves often rule one out.
    fn read_with(
        &self,
        lexemes: &[Lexeme],
        start: &Chess,
        reading: Reading,
    ) -> Result<Walked, Fault> {
        let (mut untried, mut attempts) = (vec![Vec::new()], 0);
        let (mut legal, mut furthest): (Option<Walked>, Option<Fault>) = (None, None);
        while let Some(choices) = untried.pop() {
            let mut walked =
                walk(&self.text, lexemes, start, Reading { choices: &choices, ..reading });
            for next in (choices.len()..walked.doubts.len()).take(MOST_ATTEMPTS) {
                untried.push([&choices[..], &vec![false; next - choices.len()], &[true]].concat());
            }
            attempts += 1;
            let is_ambiguous =
                (walked.fault.is_none() && legal.is_some()) || attempts > MOST_ATTEMPTS;
            if is_ambiguous
                && let Some(doubt) = walked.doubts.drain(..).nth(choices.len().saturating_sub(1))
            {
                return Err(doubt);
            }
            match walked.fault.take() {
                None => legal = Some(walked),
                Some(fault) => {
                    furthest = furthest.filter(|known| known.0 >= fault.0).or(Some(fault))
                }
            }
        }
        legal.ok_or_else(|| furthest.unwrap_or((0, Cause::Refused("it has no reading".into()))))
    }
}
