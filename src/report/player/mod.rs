//! One player over many games: what to train, how they score, and the tables behind that.

mod census;
mod figures;
mod identity;
mod openings;
mod patterns;
mod plan;
mod played;
mod progress;
mod repeated;
mod repertoire;
mod results;
mod score;
mod section;

use std::sync::Arc;

use jiff::civil::Date;
use serde::Serialize;

use super::block::Block;
use super::document::{Document, Style};
use crate::review::GameReview;
use crate::wording::Wording;
pub(crate) use census::Absent;
use census::Census;
#[cfg(feature = "browser")]
pub(crate) use identity::Identity;
pub(crate) use played::PlayedGame;
pub(super) use played::{game_name, opening_family, points};
pub(crate) use repertoire::Repertoire;
use section::Section;

/// Gathers the games of one player. [`Report`](super::Report) does that for you.
#[derive(Debug)]
pub struct PlayerRecord {
    name: String,
    games: Vec<PlayedGame>,
    pub(crate) absent: Absent,
    pub(crate) comparisons: Comparisons,
}

/// What a player's games are set against.
#[derive(Clone, Debug, Default)]
pub(crate) struct Comparisons {
    pub repertoire: Option<Arc<Repertoire>>,
    /// The first day of the later of two periods.
    pub split: Option<Date>,
}

/// All that is said of a player. Every format prints this, and the JSON holds it as it is.
#[derive(Serialize)]
pub(super) struct Assessment {
    name: String,
    #[serde(flatten)]
    census: Census,
    title: String,
    overview: Vec<String>,
    #[serde(flatten)]
    plan: plan::Plan,
    #[serde(flatten)]
    results: results::Results,
    #[serde(flatten)]
    openings: openings::Openings,
    #[serde(flatten)]
    repeats: repeated::Repeats,
    repertoire: Option<repertoire::Departures>,
    progress: Option<progress::Progress>,
    /// The plan, and then the results, in words.
    sections: [Vec<Section>; 2],
    tables: Vec<figures::Table>,
}

impl PlayerRecord {
    /// `name` matches as in [`Tags::side_of`](crate::pgn::Tags::side_of).
    pub fn new(name: &str) -> PlayerRecord {
        let (games, absent, comparisons) = Default::default();
        PlayerRecord { name: name.to_owned(), games, absent, comparisons }
    }

    /// How many of the games were the player's.
    pub fn games(&self) -> usize {
        self.games.len()
    }

    /// `number` is what the report calls the game. One that is not the player's is ignored.
    pub fn add(&mut self, review: &GameReview, number: usize, wording: &Wording) {
        if let Some(side) = review.game.tags.side_of(&self.name) {
            self.add_played(PlayedGame::of(review, side, wording), number);
        }
    }

    pub(crate) fn add_played(&mut self, mut game: PlayedGame, number: usize) {
        game.number = number;
        self.games.push(game);
    }

    /// The day that parts the games most evenly, where each period then has a few.
    #[cfg(feature = "browser")]
    pub(crate) fn middle_day(&self) -> Option<Date> {
        const FEWEST: usize = 3;
        let mut days =
            Vec::from_iter(self.games.iter().filter_map(|it| it.identity.timestamp.day()));
        days.sort_unstable();
        let starts =
            (FEWEST..=days.len().saturating_sub(FEWEST)).filter(|&at| days[at - 1] < days[at]);
        starts.min_by_key(|at| (2 * at).abs_diff(days.len())).map(|at| days[at])
    }

    /// As `player` in the command's JSON.
    #[cfg(feature = "browser")]
    pub(crate) fn json(&self, wording: &Wording) -> serde_json::Value {
        serde_json::json!(self.assessment(wording))
    }

    /// For each weakness of the plan: the game and the move of each of its cases.
    pub(crate) fn planned(&self, wording: &Wording) -> Vec<Vec<(usize, usize)>> {
        plan::Plan::of(&Census::of(&self.games, &self.absent).1, wording).cases()
    }

    pub(super) fn assessment(&self, wording: &Wording) -> Assessment {
        let (census, games) = Census::of(&self.games, &self.absent);
        let (plan, results) =
            (plan::Plan::of(&games, wording), results::Results::of(&games, wording));
        let (openings, repeats) =
            (openings::Openings::of(&games, wording), repeated::Repeats::of(&games, wording));
        let Comparisons { repertoire, split } = &self.comparisons;
        let repertoire =
            repertoire.as_ref().map(|it| repertoire::Departures::of(&games, it, wording));
        let progress =
            split.map(|day| progress::Progress::of(&games, day, &plan.headings, wording));
        let findings = (progress.iter().map(|it| it.section(wording)))
            .chain(repeats.sections())
            .chain(repertoire.iter().map(|it| it.section(wording)))
            .chain(openings.section(results.score(), wording).filter(|_| games.len() > 1))
            .chain(results.sections(wording));
        let lessons = if games.is_empty() { Vec::new() } else { plan.sections(wording) };
        Assessment {
            name: self.name.clone(),
            title: wording.say(&["report", "player", "planTitle"], &[("name", &self.name)]),
            overview: [results.overview(wording), census.sentences(wording)].concat(),
            sections: [lessons, findings.collect()],
            tables: patterns::tables(&games, wording),
            census,
            plan,
            results,
            openings,
            repeats,
            repertoire,
            progress,
        }
    }

    /// The training plan, the results, and the tables.
    pub fn document(&self, wording: &Wording, style: Style) -> Document {
        Document(self.documents(wording, style).map(|part| part.0).concat())
    }

    /// The same in two parts: what stands before the games, and what after them.
    pub(super) fn documents(&self, wording: &Wording, style: Style) -> [Document; 2] {
        let assessment = self.assessment(wording);
        [assessment.opening(), assessment.tables(wording, style)]
    }
}

impl Assessment {
    /// Without the long lists that only programs read, which would slow a page of many games.
    pub fn into_shown(mut self) -> Assessment {
        for table in &mut self.tables {
            table.columns.truncate(table.shown);
            table.rows.iter_mut().for_each(|row| row.figures.truncate(table.shown));
        }
        Assessment { repeats: Default::default(), ..self }
    }

    pub fn opening(&self) -> Document {
        let head =
            [Block::Heading(1, (&self.title).into()), Block::Paragraph(self.overview.join(" "))];
        let sections = self.sections.iter().flatten().flat_map(Section::blocks);
        Document(head.into_iter().chain(sections).collect())
    }

    fn tables(&self, wording: &Wording, style: Style) -> Document {
        let title = wording.say(&["report", "player", "title"], &[("name", &self.name)]);
        let head = self.tables.first().map(|_| Block::Heading(1, title.into()));
        let tables = self.tables.iter().enumerate().flat_map(|(at, table)| table.blocks(at, style));
        Document(head.into_iter().chain(tables).collect())
    }
}
