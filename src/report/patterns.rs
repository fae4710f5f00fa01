//! A player's patterns as tables of figures, each with its positions.

use serde::Serialize;

use super::document::{Block, Document, Style, Text};
use crate::wording::Wording;

/// A move of a game.
#[derive(Clone, Serialize)]
pub(super) struct Place {
    pub game: usize,
    pub index: usize,
    pub label: String,
    #[serde(skip)]
    pub fen: String,
}

#[derive(Serialize)]
pub(super) struct Figure {
    pub of: usize,
    pub places: Vec<Place>,
}

/// A row for each motif, the most frequent first, and a column for each slice.
#[derive(Serialize)]
pub(super) struct Table {
    pub title: String,
    pub columns: Vec<String>,
    pub rows: Vec<(String, Vec<Figure>)>,
}

#[derive(Serialize)]
pub(super) struct Patterns {
    pub title: String,
    pub overview: Vec<String>,
    pub tables: [Table; 2],
}

impl Patterns {
    pub fn document(self, wording: &Wording, style: Style) -> Document {
        let Patterns { title, overview, tables } = self;
        let mut blocks =
            vec![Block::Heading(1, title.into()), Block::Paragraph(overview.join(" "))];
        for (number, table) in tables.iter().enumerate() {
            blocks.push(Block::Heading(2, table.title.clone().into()));
            blocks.extend(
                table
                    .rows
                    .is_empty()
                    .then(|| Block::Paragraph(wording.say(&["report", "player", "none"], &[]))),
            );
            blocks.extend(table.blocks(number, style));
        }
        Document(blocks)
    }
}

impl Table {
    /// The figures, a few columns at a time, then the positions behind them.
    fn blocks(&self, number: usize, style: Style) -> Vec<Block> {
        let anchor = |row: usize, column: usize| format!("#figure-{number}-{row}-{column}");
        let (mut blocks, mut lists) = (Vec::new(), Vec::new());
        let columns: Vec<_> =
            self.columns.iter().enumerate().filter(|_| !self.rows.is_empty()).collect();
        for group in columns.chunks(if style == Style::Markdown { columns.len().max(1) } else { 3 })
        {
            let mut table = vec![
                [Text::default()]
                    .into_iter()
                    .chain(group.iter().map(|&(_, name)| name.into()))
                    .collect::<Vec<_>>(),
            ];
            for (row, (name, figures)) in self.rows.iter().enumerate() {
                let cell = |&(column, _): &(usize, &String)| {
                    let Figure { of, places } = &figures[column];
                    Text {
                        text: format!("{}/{of}", places.len()),
                        link: (!places.is_empty()).then(|| anchor(row, column)),
                    }
                };
                table.push([name.into()].into_iter().chain(group.iter().map(cell)).collect());
            }
            blocks.push(Block::Table(table));
        }
        for (row, (name, figures)) in self.rows.iter().enumerate() {
            // A terminal has no links to follow, so it gets one list for each motif.
            let listed = figures.iter().enumerate().filter(|&(column, figure)| {
                !figure.places.is_empty() && (column == 0 || style == Style::Markdown)
            });
            for (column, figure) in listed {
                let text = if column == 0 {
                    name.clone()
                } else {
                    format!("{name} ({})", self.columns[column])
                };
                let link = |place: &Place| Text {
                    text: place.label.clone(),
                    link: Some(format!(
                        "https://lichess.org/analysis/{}",
                        place.fen.replace(' ', "_")
                    )),
                };
                lists.push(Block::Links(
                    Text { text, link: Some(anchor(row, column)) },
                    figure.places.iter().map(link).collect(),
                ));
            }
        }
        [blocks, lists].concat()
    }
}
