//! A stream of text into games, holding no more than one game at a time.

use std::collections::HashSet;
use std::io::{self, Read};

use super::lexer::{Lexeme, Lexer, Token, is_separator, is_tag_line};
use super::{Cause, GameError, ours};
use crate::board::spelling::Spelled;
use crate::config::Limits;
use crate::input::{CodePage, Encoding, TextReader};

const LOOKAHEAD: usize = 16 * 1024;

/// One game's text as it stood in the input, in UTF-8.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RawGame {
    /// Tags and moves, not yet checked, with `\n` for each line end.
    pub text: String,
    /// Counted from 1 in its input, as is `line`.
    pub number: usize,
    /// The line on which it starts.
    pub line: usize,
}

/// A stretch of the input. Only the blank space between them is dropped.
#[derive(Debug)]
pub enum Piece {
    /// A whole game. Its moves may still turn out to be illegal.
    Game(RawGame),
    /// Text between games, such as a mail header or `%` lines.
    Loose {
        /// As it stood in the input, in UTF-8.
        text: String,
        /// Where it starts, counted from 1.
        line: usize,
    },
    /// A game that would corrupt its neighbours or is over a limit.
    Rejected(RawGame, GameError),
    /// More text of the game that was just rejected.
    RejectedRest(String),
}

/// An iterator that cuts a stream into games and the text between them. It holds one game at a time.
#[derive(Debug)]
pub struct Splitter<R> {
    source: TextReader<R>,
    limits: Limits,
    expanding: bool,
    buffer: String,
    start: usize,
    ended: bool,
    /// A read error, which is reported after the games that came whole.
    failure: Option<io::Error>,
    line: usize,
    games: usize,
    /// Bytes consumed since the last game.
    since_game: usize,
    overflowing: bool,
}

impl<R: Read> Splitter<R> {
    /// A game that is over one of `limits` comes as [`Piece::Rejected`].
    pub fn new(source: R, limits: Limits) -> Splitter<R> {
        Splitter {
            source: TextReader::new(source),
            limits,
            expanding: false,
            buffer: String::new(),
            start: 0,
            ended: false,
            failure: None,
            line: 1,
            games: 0,
            since_game: 0,
            overflowing: false,
        }
    }

    /// Says that the source is an archive, so that `limits.expansion_bytes` applies.
    pub fn expanding(self, expanding: bool) -> Splitter<R> {
        Splitter { expanding, ..self }
    }

    pub(crate) fn is_expanding(&self) -> bool {
        self.expanding
    }

    /// Names the encoding of text that is not UTF-8, which is otherwise guessed.
    pub fn with_encoding(self, encoding: Option<&'static Encoding>) -> Splitter<R> {
        Splitter { source: self.source.with_encoding(encoding), ..self }
    }

    /// The code page of the text read so far, if any of it was in one.
    pub fn code_page(&self) -> Option<CodePage> {
        self.source.code_page()
    }

    fn rest(&self) -> &str {
        &self.buffer[self.start..]
    }

    fn fill(&mut self, wanted: usize) {
        if self.rest().len() < wanted && !self.ended {
            self.buffer.drain(..std::mem::take(&mut self.start));
        }
        while self.rest().len() < wanted && !self.ended {
            match self.source.read_piece(&mut self.buffer) {
                Ok(more) => self.ended = !more,
                Err(error) => (self.ended, self.failure) = (true, Some(error)),
            }
        }
    }

    fn take(&mut self, length: usize) -> String {
        let text = self.rest()[..length].to_owned();
        self.start += length;
        self.line += text.matches('\n').count();
        self.since_game += length;
        text
    }

    fn stop(&mut self, error: io::Error) -> Option<io::Result<Piece>> {
        (self.ended, self.start) = (true, self.buffer.len());
        Some(Err(io::Error::new(
            error.kind(),
            format!("reading stopped at line {}: {error}", self.line),
        )))
    }

    /// Takes text up to the next game's tags, or as much as is surely before them.
    fn skip_overflow(&mut self, from: usize) -> String {
        let rest = self.rest();
        let starts_game = |&at: &usize| {
            let line = &rest[at + 1..];
            is_tag_line(line) && (line.starts_with("[Event ") || rest[..at].ends_with('\n'))
        };
        let next = rest[from..].match_indices('\n').map(|(at, _)| at + from).find(starts_game);
        let unsure = if self.ended { 0 } else { rest.len().min(256) };
        let length = next.map_or(rest.floor_char_boundary(rest.len() - unsure), |at| at + 1);
        self.overflowing = next.is_none();
        self.take(length)
    }

    fn raw_game(&mut self, text: impl FnOnce(&mut Self) -> String) -> RawGame {
        (self.games, self.since_game) = (self.games + 1, 0);
        RawGame { number: self.games, line: self.line, text: text(self) }
    }

    fn next_piece(&mut self) -> Option<io::Result<Piece>> {
        let mut wanted = LOOKAHEAD;
        let scan = loop {
            self.fill(wanted);
            let scan = Scan::of(self.rest(), self.limits);
            if scan.is_whole || self.ended || self.rest().len() > scan.limits.game_bytes {
                break scan;
            }
            wanted = (self.rest().len() * 2).min(scan.limits.game_bytes + 1);
        };
        let Scan { end, is_whole, is_game, mut fault, .. } = scan;
        if !is_whole && let Some(error) = self.failure.take() {
            return self.stop(error);
        }
        let (limit, overflows) = (scan.limits.game_bytes, !is_whole && !self.ended);
        if overflows || end > limit {
            fault = Some((
                0,
                Cause::OverLimit { what: "the game's size in bytes", limit, key: "game_bytes" },
            ));
        } else if let Some(at) = self.rest()[..end].find('\0') {
            fault = Some((at, Cause::Binary));
        } else if is_game && scan.depth > 0 {
            // Some readers would go on with the next game inside it.
            fault = fault.or(Some((scan.opened_at, Cause::UnclosedVariation)));
        }
        let line = self.line;
        let fault = fault.map(|(at, cause)| GameError {
            line: Some(line + self.rest()[..at].matches('\n').count()),
            cause,
        });
        Some(Ok(match fault {
            Some(error) if overflows => {
                Piece::Rejected(self.raw_game(|this| this.skip_overflow(scan.tags_end)), error)
            }
            Some(error) => Piece::Rejected(self.raw_game(|this| this.take(end)), error),
            None if is_game => Piece::Game(self.raw_game(|this| this.take(end))),
            None => Piece::Loose { text: self.take(end), line },
        }))
    }
}

impl<R: Read> Iterator for Splitter<R> {
    type Item = io::Result<Piece>;

    fn next(&mut self) -> Option<io::Result<Piece>> {
        loop {
            self.fill(LOOKAHEAD);
            if self.rest().is_empty() {
                return self.failure.take().and_then(|error| self.stop(error));
            }
            if self.expanding && self.since_game > self.limits.expansion_bytes {
                let (what, limit) =
                    ("what the archive expands to for one game", self.limits.expansion_bytes);
                return self.stop(io::Error::other(Cause::OverLimit {
                    what,
                    limit,
                    key: "expansion_bytes",
                }));
            }
            if self.overflowing {
                return Some(Ok(Piece::RejectedRest(self.skip_overflow(0))));
            }
            match self.rest().len() - self.rest().trim_start_matches(is_separator).len() {
                0 => return self.next_piece(),
                blank => drop(self.take(blank)),
            }
        }
    }
}

/// The limits are for the user's text, so a game that we have annotated gets more.
fn with_room_for_notes(mut limits: Limits) -> Limits {
    limits.game_bytes = 2 * limits.game_bytes + (4 << 20);
    limits.comment_bytes += 64 << 10;
    limits.tag_bytes += 255;
    limits.nesting += 1;
    limits
}

/// Where the first game of a text ends.
#[derive(Default)]
struct Scan {
    limits: Limits,
    /// The game holds our notes, and `limits` has room for them.
    is_annotated: bool,
    end: usize,
    /// What follows has been seen, so more text cannot move the end.
    is_whole: bool,
    /// `false` for loose text.
    is_game: bool,
    fault: Option<(usize, Cause)>,
    tags_end: usize,
    in_moves: bool,
    has_result: bool,
    depth: usize,
    /// Where the outermost open variation starts.
    opened_at: usize,
    plies: usize,
    /// Loose text that is more than comments, and so is no part of a game that follows.
    has_prose: bool,
}

pub(super) fn is_move(lexeme: &Lexeme) -> bool {
    matches!(lexeme.token, Token::Word(word) if Spelled::split(word).is_some_and(|(_, rest)| !rest.starts_with(char::is_alphanumeric) || rest.starts_with('e')))
}

impl Scan {
    fn of(text: &str, limits: Limits) -> Scan {
        let (mut scan, mut names) = (Scan { limits, ..Scan::default() }, HashSet::new());
        let mut lexemes = Lexer::new(text).peekable();
        while let Some(lexeme) = lexemes.next() {
            let is_first = scan.end == 0;
            let moves_start = match lexeme.token {
                Token::Number(_) => lexemes.peek().is_some_and(is_move),
                Token::Result(_) => lexemes.peek().is_none_or(|next| next.breaks > 0),
                _ => is_move(&lexeme) && (!scan.has_prose || lexemes.peek().is_some_and(is_move)),
            } && (is_first || lexeme.breaks > 0 || !scan.has_prose);
            let repeats_tag = matches!(lexeme.token, Token::Tag { name, .. } if !names.insert(name) && (name == "Event" || lexeme.breaks > 1));
            if !is_first && (repeats_tag || scan.ends_before(&lexeme, moves_start)) {
                scan.is_whole = true;
                scan.end += text[scan.end..lexeme.start].trim_end_matches(is_separator).len();
                return scan;
            }
            scan.is_game |= moves_start || matches!(lexeme.token, Token::Tag { .. });
            scan.note(&lexeme);
            // Only the rest of the stream can show that no `}` comes.
            if lexeme.token == Token::Unclosed
                && !text[lexeme.end..].contains('}')
                && text.len() < scan.limits.comment_bytes
            {
                return scan;
            }
        }
        scan.end = text.trim_end_matches(is_separator).len();
        scan
    }

    fn ends_before(&self, next: &Lexeme, moves_start: bool) -> bool {
        match next.token {
            Token::Tag { .. } => !self.is_game || self.in_moves,
            Token::BadTag if self.has_result => true,
            _ if !self.is_game => moves_start && self.has_prose,
            Token::Number(true) if self.has_result => moves_start,
            Token::Number(true) => next.breaks > 1 && self.depth == 0 && self.plies > 1,
            Token::Remark(_) => self.has_result && next.breaks > 0,
            _ => self.has_result && next.breaks > 1,
        }
    }

    fn note(&mut self, lexeme: &Lexeme) {
        if !self.is_annotated
            && matches!(&lexeme.token, Token::Tag { name, value } if ours::is_record(name, value))
        {
            (self.limits, self.is_annotated) = (with_room_for_notes(self.limits), true);
        }
        let limits = self.limits;
        let (size, first) = (lexeme.end - lexeme.start, self.end == 0);
        self.end = lexeme.end;
        let over = |what, amount: usize, limit, key| {
            (amount > limit).then_some(Cause::OverLimit { what, limit, key })
        };
        let is_tag = matches!(lexeme.token, Token::Tag { .. } | Token::BadTag);
        // A broken first tag is still a game's, if more tags follow.
        self.is_game |= first && lexeme.token == Token::BadTag && size > 6;
        let is_junk = matches!(lexeme.token, Token::Word(_)) && !is_move(lexeme);
        let among_tags = is_tag
            || is_junk
            || (matches!(lexeme.token, Token::Remark(_) | Token::Comment(_)) && lexeme.breaks < 2);
        self.in_moves |= self.is_game && !among_tags;
        self.has_prose |= !matches!(lexeme.token, Token::Comment(_));
        let fault = match lexeme.token {
            _ if is_tag => {
                self.tags_end = self.end;
                over("a tag's size in bytes", size, limits.tag_bytes, "tag_bytes")
            }
            Token::Comment(text) | Token::Remark(text) => over(
                "a comment's size in bytes",
                text.trim().len(),
                limits.comment_bytes,
                "comment_bytes",
            ),
            Token::Unclosed => self.is_game.then_some(Cause::UnclosedComment),
            Token::Open => {
                self.opened_at = if self.depth == 0 { lexeme.start } else { self.opened_at };
                self.depth += 1;
                over("the nesting of variations", self.depth, limits.nesting, "nesting")
            }
            Token::Close => {
                self.depth = self.depth.saturating_sub(1);
                None
            }
            Token::Result(_) => {
                self.has_result |= self.is_game && self.depth == 0;
                None
            }
            _ => {
                self.plies += usize::from(self.depth == 0 && is_move(lexeme));
                over("the number of half-moves", self.plies, limits.plies, "plies")
            }
        };
        self.fault = self.fault.take().or(fault.map(|cause| (lexeme.start, cause)));
    }
}
