//! What the terminal and Markdown reports have in common: their content.

use super::block::Block;
use super::{markdown, terminal};

/// How a [`Document`] is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// For a terminal or a file, with no escape codes.
    Plain,
    /// For a terminal, with ANSI colours.
    Coloured,
    /// With the text escaped, so that a player's name is never markup.
    Markdown,
}

/// A report that can be printed as text or Markdown.
///
/// All text in it is plain. Each printer makes it safe for its own format.
#[derive(Clone, Debug, Default)]
pub struct Document(pub(super) Vec<Block>);

impl Document {
    /// The whole text, with a line end after each block.
    pub fn print(&self, style: Style) -> String {
        let print = |block| match style {
            Style::Markdown => markdown::print(block),
            _ => terminal::print(block, style == Style::Coloured),
        };
        self.0.iter().map(|block| print(block) + "\n").collect()
    }
}
