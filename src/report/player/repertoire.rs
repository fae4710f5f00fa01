//! Where each game left the lines that the player has prepared.

use std::cmp::Reverse;
use std::collections::HashMap;

use indexmap::IndexMap;
use serde::Serialize;
use shakmaty::{Chess, Move, Position};

use super::census::listed;
use super::played::{PlayedGame, Spot};
use super::section::{Place, Section};
use crate::board::{PositionKey, notation};
use crate::pgn::{Game, Variation, advance};
use crate::wording::Wording;

/// The prepared moves of each position.
#[derive(Debug, Default)]
pub(crate) struct Repertoire(HashMap<PositionKey, Vec<Move>>);

impl Repertoire {
    pub fn add(&mut self, game: &Game) {
        self.add_line(game.start.clone(), &game.main);
    }

    fn add_line(&mut self, mut position: Chess, line: &Variation) {
        for node in &line.nodes {
            let prepared = self.0.entry(PositionKey::of(&position)).or_default();
            prepared.extend(node.played.filter(|it| !prepared.contains(it)));
            node.variations.iter().for_each(|it| self.add_line(position.clone(), it));
            position = advance(&position, node.played).unwrap_or(position);
        }
        self.0.entry(PositionKey::of(&position)).or_default();
    }

    pub fn has_moves(&self) -> bool {
        self.0.values().any(|it| !it.is_empty())
    }
}

/// How a game came out of the prepared lines.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "camelCase")]
enum Exit {
    Player,
    Opponent,
    /// The line that was prepared came to its end.
    End,
    /// The game ended within the lines, or starts from a position that they do not have.
    Never,
}

#[derive(Serialize)]
struct Departure {
    #[serde(flatten)]
    place: Place,
    left: Exit,
    /// In SAN, as are `prepared`.
    played: Option<String>,
    prepared: Vec<String>,
    /// The moves before it, the move, and those that were prepared, for a reader.
    #[serde(skip)]
    words: [String; 3],
    #[serde(skip)]
    key: (PositionKey, Option<Move>),
}

#[derive(Serialize)]
#[serde(transparent)]
pub(super) struct Departures(Vec<Departure>);

impl Departure {
    /// From the last position of the game that is prepared, since a game may transpose back into the lines.
    fn of(game: &PlayedGame, repertoire: &Repertoire, wording: &Wording) -> Departure {
        let line = game.line(usize::MAX);
        let positions = line.steps().map(|it| it.before()).chain([line.end()]);
        let known = |(index, it)| Some((index, it, repertoire.0.get(&PositionKey::of(it))?));
        let last = positions.enumerate().filter_map(known).last();
        let (index, position, prepared) =
            last.map_or((0, line.start(), &[][..]), |it| (it.0, it.1, &it.2[..]));
        let played = line.moves().get(index).copied().filter(|_| last.is_some());
        let left = match played {
            None => Exit::Never,
            _ if prepared.is_empty() => Exit::End,
            _ if position.turn() == game.side() => Exit::Player,
            _ => Exit::Opponent,
        };
        let (san, numbered) =
            (|it| notation::san(position, it).to_string(), |it| wording.numbered(position, it));
        let label = played.map(numbered).unwrap_or_default();
        let spot = Spot { index, label: label.clone(), fen: notation::fen(position) };
        let choices = listed(prepared.iter().copied().map(numbered), ", ");
        Departure {
            place: game.place(&spot, wording),
            left,
            played: played.map(san),
            prepared: prepared.iter().copied().map(san).collect(),
            words: [wording.script(&line.truncated(index)).all_moves(), label, choices],
            key: (PositionKey::of(position), played),
        }
    }

    fn sentence(alike: &[&Departure], wording: &Wording) -> String {
        let Departure { left, words: [moves, played, prepared], place, .. } = alike[0];
        let key = match left {
            Exit::Never => "never",
            Exit::Player if place.index == 0 => "ownStart",
            Exit::Opponent if place.index == 0 => "theirStart",
            Exit::Player => "player",
            Exit::Opponent => "opponent",
            Exit::End => "end",
        };
        let games =
            listed(alike.iter().map(|it| super::played::game_name(it.place.game, wording)), ", ");
        let values =
            [("moves", &moves[..]), ("played", played), ("prepared", prepared), ("games", &games)];
        wording.say(&["report", "repertoire", key], &values)
    }
}

impl Departures {
    pub fn of(games: &[&PlayedGame], repertoire: &Repertoire, wording: &Wording) -> Departures {
        Departures(games.iter().map(|game| Departure::of(game, repertoire, wording)).collect())
    }

    /// The player's own departures come first, and the frequent before the rare.
    pub fn section(&self, wording: &Wording) -> Section {
        let mut groups = IndexMap::<_, Vec<_>>::new();
        for it in &self.0 {
            groups
                .entry((it.left, Some(it.key).filter(|_| it.left != Exit::Never)))
                .or_default()
                .push(it);
        }
        groups.sort_by_cached_key(|(left, _), alike| {
            (alike[0].place.index == 0, *left, Reverse(alike.len()))
        });
        // The repertoire may be for the other colour.
        let is_uncovered = |it: &&Departure| it.left == Exit::Player && it.place.index == 0;
        let covered = || self.0.iter().filter(|it| !is_uncovered(it));
        let [player, opponent, end] = [Exit::Player, Exit::Opponent, Exit::End]
            .map(|left| covered().filter(|it| it.left == left).count().to_string());
        let uncovered = Some(self.0.iter().filter(is_uncovered).count()).filter(|&it| it > 0);
        let uncovered = uncovered.map(|it| {
            wording.say(&["report", "repertoire", "uncovered"], &[("count", &it.to_string())])
        });
        let counts = [("player", &player[..]), ("opponent", &opponent), ("end", &end)];
        let own = covered().filter(|it| it.left == Exit::Player);
        Section {
            title: wording.say(&["report", "repertoire", "title"], &[]),
            sentences: [wording.say(&["report", "repertoire", "counts"], &counts)]
                .into_iter()
                .chain(uncovered)
                .collect(),
            items: groups.values().map(|alike| Departure::sentence(alike, wording)).collect(),
            caption: wording.say(&["report", "repertoire", "own"], &[]),
            places: own.map(|it| it.place.clone()).collect(),
            ..Section::default()
        }
    }
}
