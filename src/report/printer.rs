//! A report on any number of games, in any format, written as the games come.

use shakmaty::Color;

use super::html::{self, GamePage};
use super::json::GameRecord;
use super::{PlayerRecord, Style, paper, summary};
use crate::config::WhyNot;
use crate::motif::Motifs;
use crate::review::{Drill, GameReview};
use crate::wording::Wording;

/// What a report is written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Text for a terminal, or Markdown.
    Document(Style),
    /// One page that needs nothing else.
    Html,
    /// One line for each game.
    Json,
    /// Whole games as a chess book sets them, in one HTML file for paper.
    Book,
}

/// A report is its [`head`](Report::head), what [`add`](Report::add) gives for each game, and its
/// [`foot`](Report::foot). Ask for the head after the first game is added, or after the last if
/// [`head_comes_last`](Report::head_comes_last). [`Annotator::report_all`](crate::Annotator::report_all)
/// does all that for you.
#[derive(Debug)]
pub struct Report<'a> {
    format: Format,
    wording: &'a Wording,
    motifs: &'a Motifs,
    why_not: WhyNot,
    player: Option<(&'a str, PlayerRecord)>,
    index: html::Index,
    games: usize,
}

impl<'a> Report<'a> {
    /// With `player`, it opens with their training plan.
    pub fn new(
        format: Format,
        (wording, motifs): (&'a Wording, &'a Motifs),
        why_not: WhyNot,
        player: Option<&'a str>,
    ) -> Report<'a> {
        let player = player.map(|name| (name, PlayerRecord::new(name)));
        Report { format, wording, motifs, why_not, player, index: html::Index::default(), games: 0 }
    }

    /// How many games have been added.
    pub fn games(&self) -> usize {
        self.games
    }

    /// The head tells of all the games, so it is known only after the last of them.
    pub fn head_comes_last(&self) -> bool {
        self.player.is_some() && self.format != Format::Html
    }

    /// The part of the report on one game. Only the page uses `drills`.
    pub fn add(&mut self, review: &GameReview, drills: &[Drill]) -> String {
        self.games += 1;
        let (wording, mut side) = (self.wording, None::<Color>);
        if let Some((name, record)) = &mut self.player {
            record.add(review, self.games, wording);
            side = review.game.tags.side_of(name);
        }
        match self.format {
            Format::Document(style) => {
                summary(review, self.games, wording, self.why_not).print(style)
            }
            Format::Html => {
                let page = GamePage::of(review, drills, side, self.motifs, wording);
                self.index.add(&page.with_book(paper::chapter(review, side, wording, self.why_not)))
            }
            Format::Book => paper::numbered(
                &paper::chapter(review, side, wording, self.why_not),
                self.games,
                wording,
            ),
            Format::Json => {
                let line = json(&GameRecord::new(review, wording, self.why_not)) + "\n";
                // Every line is a game, so the player is the first field of the first of them.
                let is_opened_by_head = self.games == 1 && self.player.is_some();
                line[usize::from(is_opened_by_head)..].to_owned()
            }
        }
    }

    /// What stands before the games. With no game there is nothing.
    pub fn head(&self) -> String {
        match (self.format, self.record()) {
            _ if self.games == 0 => String::new(),
            (Format::Html, _) => html::start(self.wording),
            (Format::Book, record) => paper::book_head(record, self.wording),
            (_, None) => String::new(),
            (Format::Document(style), Some(it)) => {
                it.documents(self.wording, style)[0].print(style)
            }
            (Format::Json, Some(it)) => {
                format!("{{\"player\":{},", json(&it.assessment(self.wording)))
            }
        }
    }

    /// What stands after the games.
    pub fn foot(&self) -> String {
        match (self.format, self.record()) {
            _ if self.games == 0 => String::new(),
            (Format::Html, record) => self.index.foot(record, self.wording),
            (Format::Book, _) => paper::FOOT.to_owned(),
            (Format::Document(style), Some(it)) => {
                it.documents(self.wording, style)[1].print(style)
            }
            _ => String::new(),
        }
    }

    pub(crate) fn record_mut(&mut self) -> Option<&mut PlayerRecord> {
        self.player.as_mut().map(|(_, record)| record)
    }

    fn record(&self) -> Option<&PlayerRecord> {
        self.player.as_ref().map(|(_, record)| record)
    }
}

/// Our records have only text for keys, so they always make JSON.
fn json(record: &impl serde::Serialize) -> String {
    serde_json::to_string(record).unwrap_or_else(|_| "{}".to_owned())
}
