//! A game as PGN.

use std::fmt;

use shakmaty::{Color, Position};

use super::layout::Page;
use super::{Game, Variation};

/// PGN cannot escape a `}`, so one in a comment is written as its full-width twin.
pub(super) fn comment_text(text: &str) -> String {
    text.replace('}', "｝").replace('\r', "\n").replace('\0', "\u{fffd}")
}

pub(super) fn tag_line(name: &str, value: &str) -> String {
    let value = value.replace('\\', "\\\\").replace('"', "\\\"").replace(['\n', '\r', '\0'], " ");
    format!("[{name} \"{value}\"]\n")
}

/// Text from between games as `%` lines, which PGN readers skip.
pub fn escaped_lines(text: &str) -> String {
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    lines
        .map(|line| if line.starts_with('%') { format!("{line}\n") } else { format!("% {line}\n") })
        .collect()
}

#[derive(Clone, Copy)]
struct Turn {
    side: Color,
    number: u32,
}

fn write_comments(page: &mut Page, comments: &[String]) {
    comments.iter().for_each(|comment| page.comment(&comment_text(comment)));
}

fn write_moves(page: &mut Page, variation: &Variation, mut turn: Turn) {
    write_comments(page, &variation.intro);
    let mut interrupted = true;
    for node in &variation.nodes {
        let numbered = match turn.side {
            Color::White => format!("{}. {}", turn.number, node.san),
            Color::Black if interrupted => format!("{}... {}", turn.number, node.san),
            Color::Black => node.san.to_string(),
        };
        // A move's mark stays on its line.
        page.word(
            &node.nags.iter().take(1).fold(numbered, |numbered, nag| format!("{numbered} {nag}")),
        );
        node.nags.iter().skip(1).for_each(|nag| page.word(&nag.to_string()));
        write_comments(page, &node.comments);
        for alternative in &node.variations {
            page.word("(");
            write_moves(page, alternative, turn);
            page.word(")");
            write_comments(page, &alternative.outro);
        }
        interrupted = !node.comments.is_empty() || !node.variations.is_empty();
        turn = Turn {
            side: !turn.side,
            number: turn.number.saturating_add(u32::from(turn.side.is_black())),
        };
    }
}

/// Ends in an empty line, so games can be written one after another.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (name, value) in &self.tags.0 {
            f.write_str(&tag_line(name, value))?;
        }
        let mut page = Page::default();
        write_moves(
            &mut page,
            &self.main,
            Turn { side: self.start.turn(), number: self.start.fullmoves().get() },
        );
        page.word(self.result.as_str());
        write!(f, "{}{}\n\n", if self.tags.0.is_empty() { "" } else { "\n" }, page.text)
    }
}
