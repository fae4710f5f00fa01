//! A part of a player's report in words, which the page and the documents print alike.

use serde::Serialize;

use crate::report::block::{Block, Text};
use crate::report::point::Point;
use crate::wording::Wording;

/// A move of a game.
#[derive(Clone, Debug, Serialize)]
pub(super) struct Place {
    /// From 1.
    pub game: usize,
    /// Among the moves of that game, from 0.
    pub index: usize,
    pub label: String,
    /// Before the move.
    pub fen: String,
}

/// The clearest case of what a section tells.
#[derive(Clone, Serialize)]
pub(super) struct Example {
    #[serde(flatten)]
    point: Point,
    place: Place,
}

impl Example {
    pub fn of(point: Point, place: Place, wording: &Wording) -> Example {
        let game = wording.say(&["report", "game"], &[("number", &place.game.to_string())]);
        Example { point: Point { caption: format!("{game}. {}", point.caption), ..point }, place }
    }
}

#[derive(Clone, Default, Serialize)]
pub(super) struct Section {
    pub title: String,
    pub sentences: Vec<String>,
    pub items: Vec<String>,
    pub example: Option<Example>,
    /// The first row is the head.
    pub table: Vec<Vec<String>>,
    /// What `places` are.
    pub caption: String,
    pub places: Vec<Place>,
    /// The places are mistakes to be tried again.
    pub drills: bool,
}

impl Place {
    pub fn link(&self) -> Text {
        let link = format!("https://lichess.org/analysis/{}", self.fen.replace(' ', "_"));
        Text { text: self.label.clone(), link: Some(link) }
    }
}

impl Section {
    pub fn blocks(&self) -> Vec<Block> {
        let mut blocks = vec![Block::Heading(2, (&self.title).into())];
        if !self.sentences.is_empty() {
            blocks.push(Block::Paragraph(self.sentences.join(" ")));
        }
        blocks.extend(self.items.first().map(|_| Block::List(self.items.clone())));
        blocks.extend(self.example.as_ref().map(|Example { point, .. }| {
            let text = [&point.caption[..], &point.text].join(": ");
            Block::Example(point.diagram.clone(), text.trim_end_matches([':', ' ']).to_owned())
        }));
        if !self.table.is_empty() {
            let row = |row: &Vec<String>| row.iter().map(Text::from).collect();
            blocks.push(Block::Table(self.table.iter().map(row).collect()));
        }
        if !self.places.is_empty() {
            let links = self.places.iter().map(Place::link).collect();
            blocks.push(Block::Links((&self.caption).into(), links));
        }
        blocks
    }
}
