//! Counting a player's oversights by theme, and by phase, colour, clock and date.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use shakmaty::Color;

use super::figures::{Figure, Row, Table};
use super::played::{Clock, Event, PlayedGame, Turn, halves};
use crate::board::Phase;
use crate::review::{Kind, Part, Theme};
use crate::wording::{Wording, capitalised};

/// The moves that one column counts, and what happened on them.
struct Column<'a> {
    title: String,
    moves: usize,
    events: Vec<&'a Event>,
}

impl<'a> Column<'a> {
    fn of(title: String, games: Vec<&'a PlayedGame>, counts: impl Fn(&Turn) -> bool) -> Column<'a> {
        Column {
            title,
            moves: games.iter().flat_map(|game| &game.turns).filter(|it| counts(it)).count(),
            events: games
                .iter()
                .flat_map(|game| &game.events)
                .filter(|it| counts(&it.turn))
                .collect(),
        }
    }

    /// A missed motif is counted against the chances to play it. A plain capture that is made
    /// gets no comment, so its chances are not known.
    fn figure(&self, theme: Theme) -> Figure {
        let with = |theme: Theme| self.events.iter().filter(move |it| it.theme == theme);
        let places: Vec<_> = with(theme).map(|it| it.place.clone()).collect();
        let has_chances = theme.role == Some(Part::Missed) && theme.name != Kind::Material.name();
        let found = with(Theme { role: Some(Part::Played), ..theme }).count();
        Figure { of: if has_chances { places.len() + found } else { self.moves }, places }
    }
}

fn columns<'a>(games: &'a [PlayedGame], wording: &Wording) -> Vec<Column<'a>> {
    let say = |key| wording.say(&["report", "player", key], &[]);
    let (all, [earlier, later]) = (|| games.iter().collect(), halves(games));
    let mut columns = vec![Column::of(say("all"), all(), |_| true)];
    columns.extend(
        Phase::ALL.map(|phase| Column::of(wording.phase(phase), all(), |it| it.phase == phase)),
    );
    columns.extend([Color::White, Color::Black].map(|side| {
        let games = games.iter().filter(|game| game.side == side).collect();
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
pub(super) fn tables(games: &[PlayedGame], wording: &Wording) -> Vec<Table> {
    let say = |key| wording.say(&["report", "player", key], &[]);
    let columns = columns(games, wording);
    let events = games.iter().flat_map(|game| &game.events);
    let themes: BTreeSet<_> = events.map(|it| it.theme).collect();
    let row = |&theme: &Theme| Row {
        theme,
        name: capitalised(match Kind::named(theme.name) {
            Some(Kind::Material) => say("material"),
            Some(Kind::Tactic) => say("tactic"),
            Some(Kind::Unknown) => say("unknown"),
            _ => wording.motif_name(theme.name),
        }),
        figures: columns.iter().map(|column| column.figure(theme)).collect(),
    };
    let table = |(role, key): (Option<Part>, _)| {
        let mut rows: Vec<_> = themes.iter().filter(|it| it.role == role).map(row).collect();
        rows.sort_by_key(|row| Reverse(row.figures[0].places.len()));
        Table {
            title: say(key),
            columns: columns.iter().map(|it| it.title.clone()).collect(),
            rows,
        }
    };
    let tables =
        [(Some(Part::Missed), "missed"), (Some(Part::Allowed), "allowed"), (None, "others")];
    tables.into_iter().map(table).filter(|it| games.len() > 1 && !it.rows.is_empty()).collect()
}
