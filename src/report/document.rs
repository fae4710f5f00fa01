//! What the terminal and Markdown reports have in common: their content.

use super::diagram::{Diagram, Graph};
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

#[derive(Clone, Debug)]
pub(super) enum Block {
    /// With its level, from 1.
    Heading(usize, Text),
    Paragraph(String),
    /// The first row is the head.
    Table(Vec<Vec<Text>>),
    Diagram(Diagram),
    Graph(Graph),
    /// A label, and what belongs to it.
    Links(Text, Vec<Text>),
}

#[derive(Clone, Debug, Default)]
pub(super) struct Text {
    pub text: String,
    /// A URL or `#anchor` of our own making; on a heading or label, its own anchor.
    pub link: Option<String>,
}

impl<T: Into<String>> From<T> for Text {
    fn from(text: T) -> Text {
        Text { text: text.into(), link: None }
    }
}

impl Document {
    pub fn print(&self, style: Style) -> String {
        let print = |block| match style {
            Style::Markdown => markdown::print(block),
            _ => terminal::print(block, style == Style::Coloured),
        };
        self.0.iter().map(|block| print(block) + "\n").collect()
    }
}
