//! One player over many games: what to train, how they score, and the tables behind that.

mod figures;
mod patterns;
mod plan;
mod played;
mod results;
mod section;

use std::collections::BTreeMap;

use serde::Serialize;

use super::block::Block;
use super::document::{Document, Style};
use crate::review::GameReview;
use crate::wording::Wording;
use played::PlayedGame;
pub(super) use played::{opening_family, points};
use section::Section;

/// Gathers the games of one player. [`Report`](super::Report) does that for you.
#[derive(Debug)]
pub struct PlayerRecord {
    name: String,
    games: Vec<PlayedGame>,
}

/// All that is said of a player. Every format prints this, and the JSON holds it as it is.
#[derive(Serialize)]
pub(super) struct Assessment {
    name: String,
    /// Each name in the tags that matched, with its number of games.
    names: BTreeMap<String, usize>,
    title: String,
    overview: Vec<String>,
    #[serde(flatten)]
    plan: plan::Plan,
    #[serde(flatten)]
    results: results::Results,
    /// The plan, and then the results, in words.
    sections: [Vec<Section>; 2],
    tables: Vec<figures::Table>,
}

impl PlayerRecord {
    /// `name` matches as in [`Tags::side_of`](crate::pgn::Tags::side_of).
    pub fn new(name: &str) -> PlayerRecord {
        PlayerRecord { name: name.to_owned(), games: Vec::new() }
    }

    /// How many of the games were the player's.
    pub fn games(&self) -> usize {
        self.games.len()
    }

    /// `number` is what the report calls the game. One that is not the player's is ignored.
    pub fn add(&mut self, review: &GameReview, number: usize, wording: &Wording) {
        let side = review.game.tags.side_of(&self.name);
        self.games.extend(side.map(|side| PlayedGame::of(review, side, number, wording)));
    }

    pub(super) fn assessment(&self, wording: &Wording) -> Assessment {
        let say = |key, values: &[(&str, &str)]| wording.say(&["report", "player", key], values);
        let mut names = BTreeMap::new();
        self.games.iter().for_each(|game| *names.entry(game.name.clone()).or_default() += 1);
        let (plan, results) =
            (plan::Plan::of(&self.games, wording), results::Results::of(&self.games));
        let mut overview = results.overview(wording);
        if names.len() > 1 {
            let listed: Vec<_> =
                names.iter().map(|(name, games)| format!("{name} ({games})")).collect();
            overview.push(say("names", &[("names", &listed.join("; "))]));
        }
        Assessment {
            name: self.name.clone(),
            names,
            title: say("planTitle", &[("name", &self.name)]),
            overview,
            sections: [plan.sections(wording), results.sections(wording)],
            tables: patterns::tables(&self.games, wording),
            plan,
            results,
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
    fn opening(&self) -> Document {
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
