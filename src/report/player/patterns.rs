//! Counting a player's oversights by theme, and by phase, colour, clock and date.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use shakmaty::Color;

use super::figures::{Figure, Row, Table};
use super::plan::idea;
use super::played::{Clock, Event, PlayedGame, Topic, Turn, halves};
use crate::board::Phase;
use crate::review::{Kind, Part};
use crate::wording::{Wording, capitalised};

/// The moves that one column counts, and what happened on them.
struct Column<'a> {
    title: String,
    moves: usize,
    events: Vec<(&'a PlayedGame, &'a Event)>,
}

impl<'a> Column<'a> {
    fn of(title: String, games: Vec<&'a PlayedGame>, counts: impl Fn(&Turn) -> bool) -> Column<'a> {
        let events = games.iter().flat_map(|&game| game.events.iter().map(move |it| (game, it)));
        Column {
            title,
            moves: games.iter().flat_map(|game| &game.turns).filter(|it| counts(it)).count(),
            events: events.filter(|it| counts(&it.1.turn)).collect(),
        }
    }

    /// A missed motif is counted against the chances to play it. A plain capture that is made
    /// gets no comment, so its chances are not known.
    fn figure(&self, topic: &Topic, wording: &Wording) -> Figure {
        let with = |role| {
            self.events
                .iter()
                .filter(move |(_, it)| it.topic.role == role && it.topic.name == topic.name)
        };
        let places: Vec<_> =
            with(topic.role).map(|(game, it)| game.place(&it.spot, wording)).collect();
        let has_chances = topic.role == Some(Part::Missed) && !topic.is(Kind::Material);
        let (count, chances) =
            (places.len().to_string(), places.len() + with(Some(Part::Played)).count());
        let text = match has_chances && chances > 0 {
            true => wording.say(
                &["report", "page", "shown"],
                &[("shown", &count), ("count", &chances.to_string())],
            ),
            false => count,
        };
        Figure { of: if has_chances { chances } else { self.moves }, text, places }
    }
}

fn columns<'a>(games: &[&'a PlayedGame], wording: &Wording) -> Vec<Column<'a>> {
    let say = |key| wording.say(&["report", "player", key], &[]);
    let (all, [earlier, later]) = (|| games.to_vec(), halves(games));
    let mut columns = vec![Column::of(say("all"), all(), |_| true)];
    columns.extend(
        Phase::ALL.map(|phase| Column::of(wording.phase(phase), all(), |it| it.phase == phase)),
    );
    columns.extend([Color::White, Color::Black].map(|side| {
        let games = games.iter().copied().filter(|game| game.side() == side).collect();
        Column::of(capitalised(wording.side(side)), games, |_| true)
    }));
    columns.extend(
        Clock::ALL.map(|left| Column::of(left.title(wording), all(), |it| it.clock == Some(left))),
    );
    columns.push(Column::of(say("earlier"), earlier, |_| true));
    columns.push(Column::of(say("later"), later, |_| true));
    columns.retain(|column| column.moves > 0);
    columns
}

/// Tactics missed, tactics allowed, and the other reasons; none for a single game.
pub(super) fn tables(games: &[&PlayedGame], wording: &Wording) -> Vec<Table> {
    let say = |key| wording.say(&["report", "player", key], &[]);
    let columns = columns(games, wording);
    let has_phase =
        |phase: &&Phase| games.iter().flat_map(|game| &game.turns).any(|it| it.phase == **phase);
    let shown = 1 + Phase::ALL.iter().filter(has_phase).count();
    let topics: BTreeSet<_> =
        games.iter().flat_map(|game| &game.events).map(|it| &it.topic).collect();
    let row = |&topic: &&Topic| Row {
        topic: topic.clone(),
        name: wording.title(&idea(topic, wording)),
        figures: columns.iter().map(|column| column.figure(topic, wording)).collect(),
    };
    let table = |(role, key): (Option<Part>, _)| {
        let mut rows: Vec<_> = topics.iter().filter(|it| it.role == role).map(row).collect();
        rows.sort_by_key(|row| Reverse(row.figures[0].places.len()));
        let has_chances =
            role == Some(Part::Missed) && rows.iter().any(|it| !it.topic.is(Kind::Material));
        let chances = has_chances.then(|| say("chances"));
        Table {
            title: say(key),
            note: Vec::from_iter(chances.into_iter().chain([say("counted")])).join(" "),
            columns: columns.iter().map(|it| it.title.clone()).collect(),
            shown,
            rows,
        }
    };
    let tables =
        [(Some(Part::Missed), "missed"), (Some(Part::Allowed), "allowed"), (None, "others")];
    tables.into_iter().map(table).filter(|it| games.len() > 1 && !it.rows.is_empty()).collect()
}
