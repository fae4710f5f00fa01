//! Movetext tokens into the one spelling that pgn-reader never drops.

use std::fmt::Write;

use pgn_reader::Nag;
use shakmaty::{Chess, Move, Position};

use super::game::{Node, advance};
use super::lexer::{Lexeme, Token};
use super::write::comment_text;
use super::{Cause, glyph, layout};
use crate::board::notation;
use crate::board::spelling::{self, Letters, MoveError, Spelled};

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
    /// Words that were kept as comments, with their offsets.
    pub unknown: Vec<(usize, String)>,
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
    /// The token before was an unknown word too.
    in_prose: bool,
}

pub(super) fn walk(source: &str, lexemes: &[Lexeme], start: &Chess, reading: Reading) -> Walked {
    let mut walk = Walk {
        source,
        reading,
        line: Branch::at(start.clone(), 0),
        outer: Vec::new(),
        out: Walked::default(),
        in_prose: false,
    };
    let mut walked = lexemes
        .iter()
        .try_for_each(|lexeme| walk.token(lexeme).map_err(|cause| (lexeme.start, cause)));
    if walked.is_ok() && !walk.outer.is_empty() {
        walked = Err((walk.line.opened_at, Cause::UnclosedVariation));
    }
    walk.keep_early_nags();
    Walked { fault: walked.err(), ..walk.out }
}

impl Walk<'_> {
    fn token(&mut self, lexeme: &Lexeme) -> Result<(), Cause> {
        let in_prose = std::mem::take(&mut self.in_prose);
        let spelled = &self.source[lexeme.start..lexeme.end];
        match lexeme.token {
            Token::Comment(text) => {
                let column = self.source[..=lexeme.start]
                    .chars()
                    .rev()
                    .take(200)
                    .take_while(|&c| c != '\n')
                    .count();
                self.comment(&layout::unwrapped(text, column));
            }
            Token::Remark(text) => self.comment(text.trim()),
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
            Token::Number(_) if self.out.result.is_some() => {
                self.unknown(lexeme.start, spelled, in_prose)
            }
            Token::Number(_) => self.in_prose = false,
            Token::Result(result)
                if self.outer.is_empty() && self.out.result.is_none_or(|first| first == result) =>
            {
                self.out.result = Some(result);
            }
            Token::Result(_) => self.comment(spelled),
            Token::Word(word) => self.word(lexeme.start, word, in_prose)?,
            Token::StrayBrace => return Err(Cause::Stray('}')),
            Token::Unclosed => return Err(Cause::UnclosedComment),
            Token::Tag { .. } | Token::BadTag => {
                return Err(Cause::Tag(spelled.chars().take(80).collect()));
            }
        }
        Ok(())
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
    fn unknown(&mut self, at: usize, word: &str, in_prose: bool) {
        match self.out.unknown.last_mut().filter(|_| in_prose) {
            Some((_, prose)) => {
                self.out.text.truncate(self.out.text.len() - "} ".len());
                let _ = write!(self.out.text, " {word}}} ");
                prose.extend([" ", word]);
            }
            None => {
                self.comment(word);
                self.out.unknown.push((at, word.to_owned()));
            }
        }
        self.in_prose = true;
    }

    fn word(&mut self, at: usize, word: &str, in_prose: bool) -> Result<(), Cause> {
        if let Some(nags) = glyph::nags(word) {
            if word.starts_with(glyph::PREFIXES) {
                self.line.early_nags.extend(nags)
            } else {
                self.nags(nags)
            }
            return Ok(());
        }
        if glyph::is_redundant(word) && self.line.before.is_some() {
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
            self.unknown(at, word, in_prose);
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
