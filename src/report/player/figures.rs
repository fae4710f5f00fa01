//! A table of figures, each with the positions behind it.

use serde::Serialize;

use super::played::Topic;
use super::section::Place;
use crate::report::block::{Block, Text};
use crate::report::document::Style;

#[derive(Serialize)]
pub(super) struct Figure {
    pub of: usize,
    /// As a reader sees it: "3", or "3 of 8".
    pub text: String,
    pub places: Vec<Place>,
}

#[derive(Serialize)]
pub(super) struct Row {
    #[serde(flatten)]
    pub topic: Topic,
    pub name: String,
    pub figures: Vec<Figure>,
}

/// A row for each theme, the most frequent first.
#[derive(Serialize)]
pub(super) struct Table {
    pub title: String,
    /// What its figures count.
    pub note: String,
    pub columns: Vec<String>,
    /// So many of the columns are printed. The others are for programs.
    pub shown: usize,
    pub rows: Vec<Row>,
}

impl Table {
    /// The figures, then the positions behind them.
    pub fn blocks(&self, number: usize, style: Style) -> Vec<Block> {
        let anchor = |row: usize, column: usize| format!("#figure-{number}-{row}-{column}");
        let names = self.columns.iter().take(self.shown).map(Text::from);
        let mut table = vec![Vec::from_iter([Text::default()].into_iter().chain(names))];
        for (at, row) in self.rows.iter().enumerate() {
            let cell = |(column, Figure { text, places, .. }): (usize, &Figure)| Text {
                text: text.clone(),
                link: (!places.is_empty()).then(|| anchor(at, column)),
            };
            let cells = row.figures.iter().take(self.shown).enumerate().map(cell);
            table.push([(&row.name).into()].into_iter().chain(cells).collect());
        }
        let head = Block::Heading(2, (&self.title).into());
        let mut blocks = vec![head, Block::Paragraph(self.note.clone()), Block::Table(table)];
        // A terminal has no links to follow, so it gets one list for each theme.
        let lists = if style == Style::Markdown { self.shown } else { 1 };
        for (at, Row { name, figures, .. }) in self.rows.iter().enumerate() {
            let listed = figures.iter().enumerate().take(lists);
            for (column, figure) in listed.filter(|(_, figure)| !figure.places.is_empty()) {
                let text = match column {
                    0 => name.clone(),
                    _ => format!("{name} ({})", self.columns[column]),
                };
                let label = Text { text, link: Some(anchor(at, column)) };
                blocks.push(Block::Links(label, figure.places.iter().map(Place::link).collect()));
            }
        }
        blocks
    }
}
