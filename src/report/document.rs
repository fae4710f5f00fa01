//! What the terminal and Markdown reports have in common: their content.

use super::block::Block;
use super::{markdown, terminal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    Plain,
    Coloured,
    Markdown,
}

/// All text in it is plain. Each printer makes it safe for its own format.
#[derive(Clone, Debug, Default)]
pub struct Document(pub(super) Vec<Block>);

impl Document {
    pub fn print(&self, style: Style) -> String {
        let print = |block| match style {
            Style::Markdown => markdown::print(block),
            _ => terminal::print(block, style == Style::Coloured),
        };
        self.0.iter().map(|block| print(block) + "\n").collect()
    }
}
