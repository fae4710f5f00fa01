//! PGN text as tokens. Every character but separators ends up in one.

use super::glyph;
use crate::board::spelling::{is_dash, is_piece_sign};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    Tag {
        name: &'a str,
        value: String,
    },
    /// A line that starts like a tag and is none.
    BadTag,
    /// What stands between the braces.
    Comment(&'a str),
    /// What follows `;`, or `%` at the start of a line; also a `[%command]` outside braces.
    Remark(&'a str),
    /// A `{` with no `}`, up to the next game's tags or the end of the text.
    Unclosed,
    Open,
    Close,
    StrayBrace,
    /// A move number; `true` for White's `1.`, which starts a game.
    Number(bool),
    Result(&'static str),
    Word(&'a str),
}

#[derive(Clone, Debug)]
pub(super) struct Lexeme<'a> {
    pub token: Token<'a>,
    pub start: usize,
    pub end: usize,
    /// Line ends between it and the token before.
    pub breaks: usize,
}

pub(super) struct Lexer<'a> {
    text: &'a str,
    at: usize,
    /// No `}` is left in the text, so there is no need to look again.
    braceless: bool,
}

pub(super) fn is_separator(c: char) -> bool {
    // U+001A ends DOS files; U+200B and its neighbours come from web pages.
    c.is_whitespace() || matches!(c, '\u{1a}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}')
}

fn is_name(c: char) -> bool {
    c.is_ascii_alphanumeric() || matches!(c, '_' | '+' | '#' | '=' | ':' | '-')
}

/// The line starts with `[Name "`.
pub(super) fn is_tag_line(line: &str) -> bool {
    let rest = line.trim_start_matches([' ', '\t']).strip_prefix('[').unwrap_or_default();
    rest.starts_with(|c: char| c.is_ascii_alphabetic())
        && rest.trim_start_matches(is_name).starts_with(" \"")
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Lexer<'a> {
        Lexer { text, at: 0, braceless: false }
    }

    /// The token that `rest` starts with, and its length.
    fn token(&mut self, rest: &'a str, first: char, starts_line: bool) -> (Token<'a>, usize) {
        let line = || &rest[..rest.find('\n').unwrap_or(rest.len())];
        match first {
            '{' => self.comment(rest),
            ';' => (Token::Remark(&line()[1..]), line().len()),
            '%' if starts_line => (Token::Remark(&line()[1..]), line().len()),
            '(' => (Token::Open, 1),
            ')' => (Token::Close, 1),
            '}' => (Token::StrayBrace, 1),
            sign if glyph::PREFIXES.contains(&sign) => {
                (Token::Word(&rest[..sign.len_utf8()]), sign.len_utf8())
            }
            '[' => tag(rest).or_else(|| bare_command(rest)).unwrap_or_else(|| match starts_line {
                true => (Token::BadTag, line().len()),
                false => word(rest),
            }),
            _ => result(rest).or_else(|| number(rest)).unwrap_or_else(|| word(rest)),
        }
    }

    fn comment(&mut self, rest: &'a str) -> (Token<'a>, usize) {
        let closing = (!self.braceless).then(|| rest.find('}')).flatten();
        let body = &rest[..closing.unwrap_or(rest.len())];
        let next_tags =
            body.match_indices('\n').map(|(at, _)| at).find(|&at| is_tag_line(&body[at + 1..]));
        let Some(mut end) = closing else {
            self.braceless = true;
            return (Token::Unclosed, next_tags.unwrap_or(rest.len()));
        };
        // A comment may quote tags. But a `{` after them owns the `}`, in a later game.
        if let Some(tags) = next_tags.filter(|&tags| body[tags..].contains('{')) {
            return (Token::Unclosed, tags);
        }
        // Some programs nest comments. Braces pair up only where a `}` would be left over.
        let mut depth = body.matches('{').count() - 1;
        while depth > 0
            && let Some(next) = rest[end + 1..].find(['{', '}', '[']).map(|at| at + end + 1)
            && rest[next..].starts_with('}')
        {
            (depth, end) = (depth - 1, next);
        }
        (Token::Comment(&rest[1..end]), end + 1)
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Lexeme<'a>;

    fn next(&mut self) -> Option<Lexeme<'a>> {
        let rest = after_gap(&self.text[self.at..]);
        let start = self.text.len() - rest.len();
        let breaks = self.text[self.at..start].matches('\n').count();
        let starts_line = self.at == 0 || breaks > 0;
        let (token, length) = self.token(rest, rest.chars().next()?, starts_line);
        self.at = start + length;
        Some(Lexeme { token, start, end: self.at, breaks })
    }
}

/// Skips what stands between tokens, including the line breaks of PGN that was copied from HTML.
fn after_gap(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(|c| is_separator(c) || matches!(c, ',' | '.' | '…'));
        match ["<br>", "<br/>", "<br />"].iter().find_map(|html| text.strip_prefix(html)) {
            Some(rest) => text = rest,
            None => return text,
        }
    }
}

fn tag(rest: &str) -> Option<(Token<'_>, usize)> {
    let inside = rest[1..].trim_start_matches(' ');
    let after_name = inside.trim_start_matches(is_name);
    let name = Some(&inside[..inside.len() - after_name.len()])
        .filter(|name| name.starts_with(char::is_alphanumeric))?;
    let value = after_name.trim_start_matches(|c| c != '\n' && is_separator(c));
    let (text, left) = match value.strip_prefix(['"', '“', '„']) {
        Some(quoted) => strictly_quoted(quoted).or_else(|| loosely_quoted(quoted))?,
        None => {
            let end =
                value.find([']', '[', '"', '\n']).filter(|&end| value[end..].starts_with(']'))?;
            let is_plain = name.starts_with(|c: char| c.is_ascii_uppercase())
                && value.len() < after_name.len();
            (is_plain.then(|| value[..end].trim().to_owned())?, &value[end + 1..])
        }
    };
    Some((Token::Tag { name, value: text }, rest.len() - left.len()))
}

fn after_bracket(text: &str) -> Option<&str> {
    text.trim_start_matches([' ', '\t']).strip_prefix(']')
}

fn strictly_quoted(quoted: &str) -> Option<(String, &str)> {
    let mut signs = quoted.char_indices();
    while let Some((at, sign)) = signs.next() {
        match sign {
            '"' => return Some((unescape(&quoted[..at]), after_bracket(&quoted[at + 1..])?)),
            '\\' if !quoted[at + 1..].starts_with('\n') => drop(signs.next()),
            '\n' => break,
            _ => {}
        }
    }
    None
}

/// Unescaped quotes inside, curly quotes, or a missing `]` or closing quote at the end of the line.
fn loosely_quoted(quoted: &str) -> Option<(String, &str)> {
    for (at, sign) in quoted.match_indices(['"', '”', '“', '\n', ']']) {
        let after = &quoted[at + sign.len()..];
        let ends_line =
            after.trim_start_matches([' ', '\t']).chars().next().is_none_or(|next| next == '\n');
        match (sign, after_bracket(after)) {
            ("\n", _) => break,
            ("]", _) if !ends_line => {}
            (_, Some(left)) => return Some((unescape(&quoted[..at]), left)),
            _ if ends_line => return Some((unescape(&quoted[..at]), after)),
            _ => {}
        }
    }
    None
}

/// A backslash that escapes nothing is text.
pub(super) fn unescape(value: &str) -> String {
    let mut text = String::with_capacity(value.len());
    let mut signs = value.chars().peekable();
    while let Some(sign) = signs.next() {
        let escaped = signs.next_if(|next| sign == '\\' && matches!(next, '\\' | '"'));
        text.push(escaped.unwrap_or(sign));
    }
    text
}

fn bare_command(rest: &str) -> Option<(Token<'_>, usize)> {
    let end = rest.strip_prefix("[%")?.find([']', '[', '\n'])? + 2;
    rest[end..].starts_with(']').then(|| (Token::Remark(&rest[..=end]), end + 1))
}

fn result(rest: &str) -> Option<(Token<'_>, usize)> {
    if rest.starts_with('*') {
        return Some((Token::Result("*"), 1));
    }
    let halves = ["1/2", "½", "0.5", "0,5"];
    let pairs = [("1", "0", "1-0"), ("0", "1", "0-1")]
        .into_iter()
        .chain(halves.map(|half| (half, half, "1/2-1/2")));
    let paired = |(white, black, result): (&str, &str, &'static str)| {
        let dashed = rest
            .strip_prefix(white)?
            .trim_start_matches(' ')
            .strip_prefix(['-', '–', '—', '−', '‑', ':'])?;
        Some((dashed.trim_start_matches(' ').strip_prefix(black)?, result))
    };
    let lone_half =
        || halves[..2].iter().find_map(|half| Some((rest.strip_prefix(half)?, "1/2-1/2")));
    let (left, result) = pairs.into_iter().find_map(paired).or_else(lone_half)?;
    (!left.starts_with(|c: char| c.is_alphanumeric() || c == '-'))
        .then_some((Token::Result(result), rest.len() - left.len()))
}

fn number(rest: &str) -> Option<(Token<'_>, usize)> {
    let left = rest.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = &rest[..rest.len() - left.len()];
    let stands_alone = left
        .chars()
        .next()
        .is_none_or(|next| is_separator(next) || next.is_alphabetic() || matches!(next, '.' | '…'));
    let is_blacks = left.trim_start_matches(['.']).len() + 1 < left.len()
        || left.trim_start_matches(['.', ' ']).starts_with('…');
    let is_number = !digits.is_empty()
        && digits.len() < 7
        && !is_fraction(left)
        && (!digits.starts_with('0') || left.starts_with('.'));
    (is_number && stands_alone)
        .then_some((Token::Number(digits == "1" && !is_blacks), digits.len()))
}

/// `.25`, as in an evaluation or a date. `.0-0` is castling.
fn is_fraction(text: &str) -> bool {
    let castles = |rest: &str| rest.strip_prefix('0').is_some_and(|rest| rest.starts_with(is_dash));
    text.strip_prefix('.')
        .is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()) && !castles(rest))
}

fn word(rest: &str) -> (Token<'_>, usize) {
    let mut signs = rest.char_indices().skip(1);
    let mut end = rest.len();
    while let Some((at, sign)) = signs.next() {
        let (before, after) = (&rest[..at], &rest[at + sign.len_utf8()..]);
        if sign == '('
            && before.trim_end_matches('=').ends_with(['1', '8'])
            && is_bracketed_piece(after)
        {
            signs.nth(1);
            continue;
        }
        // In `Qh5+12.` a move number follows, but `+0.30` and `#3` are evaluations.
        let follows_mark = before.ends_with(['#', '+', '!', '?'])
            && !matches!(before, "#" | "+")
            && sign.is_ascii_digit();
        let ends_nag = rest.starts_with('$') && !sign.is_ascii_digit();
        let starts_dots = sign == '.' && after.starts_with('.');
        let is_digit = |c: char| c.is_ascii_digit();
        if sign == ','
            && after.starts_with(is_digit)
            && before.trim_start_matches(['+', '-']).chars().all(is_digit)
        {
            continue;
        }
        if is_separator(sign)
            || "{}();,[$*…".contains(sign)
            || rest[at..].starts_with("<br")
            || follows_mark
            || ends_nag
            || starts_dots
        {
            end = at;
            break;
        }
    }
    (Token::Word(&rest[..end]), end)
}

/// `Q)`, as in `e8(Q)`.
fn is_bracketed_piece(text: &str) -> bool {
    let mut signs = text.chars();
    signs.next().is_some_and(is_piece_sign) && signs.next() == Some(')')
}
