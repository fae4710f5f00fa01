//! A table of figures, each with the positions behind it.

use serde::Serialize;

use super::section::Place;
use crate::report::block::{Block, Text};
use crate::report::document::Style;
use crate::review::Theme;

/// So many columns fit a terminal.
const NARROW: usize = 3;

#[derive(Serialize)]
pub(super) struct Figure {
    pub of: usize,
    pub places: Vec<Place>,
}

#[derive(Serialize)]
pub(super) struct Row {
    #[serde(flatten)]
    pub theme: Theme,
    pub name: String,
    pub figures: Vec<Figure>,
}

/// A row for each theme, the most frequent first.
#[derive(Serialize)]
pub(super) struct Table {
    pub title: String,
    pub columns: Vec<String>,
    pub rows: Vec<Row>,
}

impl Table {
    /// The figures, a few columns at a time, then the positions behind them.
    pub fn blocks(&self, number: usize, style: Style) -> Vec<Block> {
        let anchor = |row: usize, column: usize| format!("#figure-{number}-{row}-{column}");
        let (mut blocks, has_links) =
            (vec![Block::Heading(2, (&self.title).into())], style == Style::Markdown);
        let columns: Vec<_> = (0..self.columns.len()).collect();
        for group in columns.chunks(if has_links { columns.len().max(1) } else { NARROW }) {
            let names = group.iter().map(|&column| (&self.columns[column]).into());
            let mut table = vec![[Text::default()].into_iter().chain(names).collect::<Vec<_>>()];
            for (at, row) in self.rows.iter().enumerate() {
                let cell = |&column: &usize| {
                    let Figure { of, places } = &row.figures[column];
                    let link = (!places.is_empty()).then(|| anchor(at, column));
                    Text { text: format!("{}/{of}", places.len()), link }
                };
                table
                    .push([(&row.name).into()].into_iter().chain(group.iter().map(cell)).collect());
            }
            blocks.push(Block::Table(table));
        }
        for (at, Row { name, figures, .. }) in self.rows.iter().enumerate() {
            // A terminal has no links to follow, so it gets one list for each theme.
            let listed = figures.iter().enumerate().take(if has_links { figures.len() } else { 1 });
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
