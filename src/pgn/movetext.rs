//! Movetext tokens into the one spelling that pgn-reader never drops.

use std::fmt::Write;

use pgn_reader::Nag;
use shakmaty::{Bitboard, Chess, KnownOutcome, Move, Position};

use super::game::{Node, advance};
use super::lexer::{Lexeme, Token, is_separator};
use super::split::is_move;
use super::write::comment_text;
use super::{Cause, glyph, ours};
use crate::board::notation;
use crate::board::spelling::{self, Letters, MoveError, Spelled};

/// A move number that is wrong is still one, unless it is as large as this.
const EARLIEST_YEAR: u32 = 1000;

/// A cause, and the offset in the game's text that it concerns.
pub(super) type Fault = (usize, Cause);

/// How the words of one game are to be read.
#[derive(Clone, Copy)]
pub(super) struct Reading<'a> {
    pub letters: Letters,
    /// The game writes pieces in lower case, so `bxc3` may be a bishop's move.
    pub lower_case: bool,
    /// For each such word so far, whether to take the second meaning.
    pub choices: &'a [bool],
    /// A release of ours wrapped the comments.
    pub is_wrapped: bool,
}

/// One line of the tree that is being walked.
struct Branch {
    /// Before its last move; `None` until it has one.
    before: Option<Chess>,
    now: Chess,
    /// Symbols that wait for the next move.
    early_nags: Vec<Nag>,
    opened_at: usize,
}

impl Branch {
    fn at(now: Chess, opened_at: usize) -> Branch {
        Branch { before: None, now, early_nags: Vec::new(), opened_at }
    }
}

#[derive(Default)]
pub(super) struct Walked {
    pub text: String,
    pub result: Option<&'static str>,
    /// What the rules make of the last position.
    pub ending: Option<KnownOutcome>,
    /// Words that were kept as comments, with their offsets.
    pub unknown: Vec<(usize, String)>,
    /// Illegal last moves that were kept as comments, with their offsets.
    pub result_signals: Vec<(usize, String)>,
    /// The words that had two legal meanings.
    pub doubts: Vec<Fault>,
    pub fault: Option<Fault>,
}

struct Walk<'a> {
    source: &'a str,
    reading: Reading<'a>,
    line: Branch,
    outer: Vec<Branch>,
    out: Walked,
    /// Where the token before ended, if it was an unknown word too.
    prose_end: Option<usize>,
    /// The last move number that the text gave.
    last_number: Option<u32>,
}

pub(super) fn walk(source: &str, lexemes: &[Lexeme], start: &Chess, reading: Reading) -> Walked {
    let mut walk = Walk {
        source,
        reading,
        line: Branch::at(start.clone(), 0),
        outer: Vec::new(),
        out: Walked::default(),
        prose_end: None,
        last_number: None,
    };
    let mut walked = lexemes.iter().enumerate().try_for_each(|(index, lexeme)| {
        walk.token(lexeme, &lexemes[index + 1..]).map_err(|cause| (lexeme.start, cause))
    });
    if walked.is_ok() && !walk.outer.is_empty() {
        walked = Err((walk.line.opened_at, Cause::UnclosedVariation));
    }
    walk.keep_early_nags();
    Walked { fault: walked.err(), ending: walk.line.now.outcome().known(), ..walk.out }
}

impl Walk<'_> {
    fn token(&mut self, lexeme: &Lexeme, rest: &[Lexeme]) -> Result<(), Cause> {
        let prose_end = self.prose_end.take();
        let spelled = &self.source[lexeme.start..lexeme.end];
        match lexeme.token {
            Token::Comment(text) if self.reading.is_wrapped => {
                self.comment(ours::unwrapped(text, &self.source[..=lexeme.start]).trim())
            }
            Token::Comment(text) | Token::Remark(text) => self.comment(text.trim()),
            Token::Open => {
                let before = self.line.before.clone().ok_or(Cause::EarlyVariation)?;
                self.outer
                    .push(std::mem::replace(&mut self.line, Branch::at(before, lexeme.start)));
                self.out.text += "( ";
            }
            Token::Close => {
                self.keep_early_nags();
                self.line = self.outer.pop().ok_or(Cause::Stray(')'))?;
                self.out.text += ") ";
            }
            Token::Number(_) => match spelled.parse() {
                Ok(number) if self.is_move_number(number, lexeme, rest, prose_end.is_some()) => {
                    self.last_number = Some(number)
                }
                _ => self.unknown(lexeme.start, spelled, prose_end),
            },
            Token::Result(result)
                if self.outer.is_empty() && self.out.result.is_none_or(|first| first == result) =>
            {
                self.out.result = Some(result);
            }
            Token::Result(_) => self.comment(spelled),
            Token::Word(word) if self.signals_result(word, rest) => {
                self.comment(word);
                self.out.result_signals.push((lexeme.start, word.to_owned()));
            }
            Token::Word(word) => self.word(lexeme.start, word, prose_end)?,
            Token::StrayBrace => return Err(Cause::Stray('}')),
            Token::Unclosed => return Err(Cause::UnclosedComment),
            Token::Tag { .. } | Token::BadTag => {
                return Err(Cause::Tag(spelled.chars().take(80).collect()));
            }
        }
        Ok(())
    }

    /// Any other number is the user's text: a year, a rating, seconds spent.
    fn is_move_number(
        &self,
        number: u32,
        lexeme: &Lexeme,
        rest: &[Lexeme],
        in_prose: bool,
    ) -> bool {
        let is_aside = |next: &&Lexeme| match next.token {
            Token::Word(word) => word.starts_with(glyph::PREFIXES),
            Token::Comment(_) | Token::Remark(_) => true,
            _ => false,
        };
        let before_move = rest.iter().find(|next| !is_aside(next)).is_some_and(is_move);
        let is_dotted = self.source[lexeme.end..].trim_start_matches(' ').starts_with(['.', '…']);
        let is_due = number == self.line.now.fullmoves().get();
        // A game from a position often keeps the numbers that it had.
        let counts_on = self.last_number.map_or(self.line.before.is_none(), |last| {
            number == last + u32::from(self.line.now.turn().is_white())
        });
        self.out.result.is_none()
            && match (before_move, is_dotted) {
                (true, true) => is_due || counts_on || number < EARLIEST_YEAR,
                (true, false) => is_due || counts_on,
                (false, _) => (is_due || counts_on) && !in_prose,
            }
    }

    /// An electronic board learns the result from the kings being put in the centre, and may record
    /// that as the game's last move or two. This is one of those, from the first that is illegal.
    fn signals_result(&self, word: &str, rest: &[Lexeme]) -> bool {
        let to_centre = |word: &str| {
            Spelled::split(word).is_some_and(|(spelled, _)| {
                matches!(spelled, Spelled::To { to, .. } if Bitboard::CENTER.contains(to))
                    && spelled.initial() == Some('K')
            })
        };
        let is_last = || {
            let later: Vec<_> = rest.iter().filter(|next| is_move(next)).take(2).collect();
            let is_centre = |next: &&Lexeme| matches!(next.token, Token::Word(it) if to_centre(it));
            later.len() < 2 && later.iter().all(is_centre)
        };
        self.reading.letters == Letters::ENGLISH
            && self.outer.is_empty()
            && self.line.before.is_some()
            && to_centre(word)
            && is_last()
            && (!self.out.result_signals.is_empty()
                || spelling::read_move(&self.line.now, word).is_err())
    }

    fn comment(&mut self, text: &str) {
        if !text.is_empty() {
            let _ = write!(self.out.text, "{{{}}} ", comment_text(text));
        }
    }

    fn nags(&mut self, nags: Vec<Nag>) {
        match self.line.before {
            Some(_) => self.out.text.extend(nags.iter().map(|nag| format!("{nag} "))),
            None => self.line.early_nags.extend(nags),
        }
    }

    /// Symbols that no move followed.
    fn keep_early_nags(&mut self) {
        let nags: Vec<_> = self.line.early_nags.drain(..).map(|nag| nag.to_string()).collect();
        self.comment(&nags.join(" "));
    }

    /// Keeps a word as a comment, joined to the one before it if that was unknown too.
    fn unknown(&mut self, at: usize, word: &str, prose_end: Option<usize>) {
        match self.out.unknown.last_mut().zip(prose_end) {
            Some(((_, prose), end)) => {
                let gap = &self.source[end..at];
                let marks =
                    gap.matches([',', '.', '…']).chain(gap.contains(is_separator).then_some(" "));
                let more = marks.collect::<String>() + word;
                self.out.text.truncate(self.out.text.len() - "} ".len());
                let _ = write!(self.out.text, "{more}}} ");
                *prose += &more;
            }
            None => {
                self.comment(word);
                self.out.unknown.push((at, word.to_owned()));
            }
        }
        self.prose_end = Some(at + word.len());
    }

    fn word(&mut self, at: usize, word: &str, prose_end: Option<usize>) -> Result<(), Cause> {
        if let Some(nags) = glyph::nags(word) {
            if word.starts_with(glyph::PREFIXES) {
                self.line.early_nags.extend(nags)
            } else {
                self.nags(nags)
            }
            return Ok(());
        }
        if self.line.before.is_some()
            && let Some(nags) = glyph::set_apart(word, self.line.now.is_check())
        {
            self.nags(nags);
            return Ok(());
        }
        let number = notation::move_number(&self.line.now);
        let fail = |cause| Cause::Move {
            number: number.clone(),
            word: word.chars().take(40).collect(),
            cause,
        };
        let Some((spelled, suffix)) = Spelled::split(word) else {
            // It may be a mistyped move, and to skip one would hand every later move to the wrong side.
            let is_garbled =
                word.contains(|c: char| c.is_ascii_digit()) && word.contains(char::is_alphabetic);
            if is_garbled && self.out.result.is_none() {
                return Err(fail(MoveError::Unreadable));
            }
            self.unknown(at, word, prose_end);
            return Ok(());
        };
        if self.out.result.is_some() && self.outer.is_empty() {
            return Err(Cause::MoveAfterResult(word.chars().take(40).collect()));
        }
        let played = self.resolve(at, spelled, &fail).map_err(fail)?;
        let next = advance(&self.line.now, played)
            .ok_or_else(|| fail(MoveError::Illegal("a side in check cannot pass".into())))?;
        let own_nags = glyph::after_move(suffix, next.is_check())
            .ok_or_else(|| fail(MoveError::Unreadable))?;
        let _ = write!(self.out.text, "{} ", Node::new(&self.line.now, played).san);
        self.line.before = Some(std::mem::replace(&mut self.line.now, next));
        let early = std::mem::take(&mut self.line.early_nags);
        self.nags([own_nags, early].concat());
        Ok(())
    }

    fn resolve(
        &mut self,
        at: usize,
        spelled: Spelled,
        fail: &dyn Fn(MoveError) -> Cause,
    ) -> Result<Option<Move>, MoveError> {
        if spelled == Spelled::Null {
            return Ok(None);
        }
        let readings = spelled.readings(&self.line.now, self.reading.letters)?;
        if readings.len() == 1 || !self.reading.lower_case {
            return Ok(Some(readings[0]));
        }
        let second = self.reading.choices.get(self.out.doubts.len()) == Some(&true);
        self.out.doubts.push((at, fail(spelling::ambiguity(&self.line.now, &readings))));
        Ok(Some(readings[usize::from(second)]))
    }
}
