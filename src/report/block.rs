//! The parts of a document, whatever it is printed as.

use super::diagram::{Diagram, Graph};

#[derive(Clone, Debug)]
pub(super) enum Block {
    /// With its level, from 1.
    Heading(usize, Text),
    Paragraph(String),
    List(Vec<String>),
    /// The first row is the head.
    Table(Vec<Vec<Text>>),
    Diagram(Diagram),
    /// A diagram, and what it shows.
    Example(Diagram, String),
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
