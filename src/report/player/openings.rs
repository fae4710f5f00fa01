//! A player's games, grouped by the positions that they reach.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;
use shakmaty::{Bitboard, Color, Square};

use super::played::PlayedGame;
use super::score::{self, Score, side_name};
use super::section::Section;
use crate::board::{Line, PositionKey};
use crate::wording::Wording;

/// An opening is singled out only after so many games, with no more than this score.
const WEAK_OPENING: (usize, f64) = (5, 40.0);
const MOST_LISTED: usize = 10;
const MOST_BRANCHES: usize = 3;
/// Move orders are followed for so many half-moves, and a title has at most so many.
const PLIES: usize = 20;
const LONGEST_TITLE: usize = 8;
/// A system is known by its first four moves.
const SET_UP_PLIES: usize = 8;

/// The start of a game.
struct Path<'a> {
    game: &'a PlayedGame,
    line: Line,
    /// After each move.
    keys: Vec<PositionKey>,
}

/// What games must share to be one opening.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Shared {
    Position(PositionKey),
    /// Where White's men stand, whatever Black has played.
    SetUp(Bitboard),
}

impl Path<'_> {
    fn after(&self, plies: usize) -> Option<Shared> {
        self.keys.iter().take(plies).next_back().map(|&it| Shared::Position(it))
    }

    /// What it reaches after `common` half-moves. Within an opening only whole positions count.
    fn trail(&self, common: usize) -> impl Iterator<Item = Shared> {
        let is_system = common < 2 && matches!(self.opening(), Some(Shared::SetUp(_)));
        let steps = self.line.steps().zip(&self.keys).skip(common.max(2));
        steps.map(move |(step, &key)| {
            match is_system && step.ply().0 < SET_UP_PLIES && step.side().is_white() {
                true => Shared::SetUp(step.board_after().white()),
                false => Shared::Position(key),
            }
        })
    }

    /// Black chooses the opening with the first reply. So does the reply to 1.e4, while after other first moves
    /// White can play one system against everything.
    fn opening(&self) -> Option<Shared> {
        let is_system = self.game.is_white && self.line.first()?.to() != Square::E4;
        let second = self.line.steps().nth(2).filter(|_| is_system);
        second.map(|it| Shared::SetUp(it.board_after().white())).or(self.after(2))
    }
}

/// The largest first. A game that transposes goes with the larger group, unless the position is far more its own group's.
fn grouped<'a>(
    paths: &[&'a Path<'a>],
    shared: impl Fn(&Path) -> Option<Shared>,
) -> Vec<Vec<&'a Path<'a>>> {
    let mut by_key = BTreeMap::<_, Vec<_>>::new();
    paths.iter().for_each(|&path| by_key.entry(shared(path)).or_default().push(path));
    let mut groups = Vec::from_iter(by_key.into_values());
    let order = |group: &Vec<&Path>| (Reverse(group.len()), group[0].game.number);
    groups.sort_by_key(order);
    // For each position: how many games of each group reach it.
    let (mut reached, common) = (BTreeMap::<_, BTreeMap<_, usize>>::new(), common_plies(paths));
    for (rank, group) in groups.iter().enumerate() {
        for key in group.iter().flat_map(|path| path.trail(common)) {
            *reached.entry(key).or_default().entry(rank).or_default() += 1;
        }
    }
    let larger = |key: Shared, own: usize| {
        let counts = &reached[&key];
        counts.range(..own).find(|&(_, &count)| 2 * count >= counts[&own]).map(|it| *it.0)
    };
    let mut merged = vec![Vec::new(); groups.len()];
    for (rank, group) in groups.iter().enumerate() {
        for &path in group {
            merged[path.trail(common).find_map(|key| larger(key, rank)).unwrap_or(rank)].push(path);
        }
    }
    // A group's title is that of a game which did not transpose.
    for (merged, own) in merged.iter_mut().zip(&groups) {
        merged.sort_by_key(|path| shared(path) != shared(own[0]));
    }
    merged.retain(|group| !group.is_empty());
    merged.sort_by_key(order);
    merged
}

/// After how many half-moves all the games last stand alike.
fn common_plies(paths: &[&Path]) -> usize {
    let Some(first) = paths.first() else { return 0 };
    let is_common =
        |(at, key): &(usize, &PositionKey)| paths.iter().all(|it| it.keys.get(*at) == Some(key));
    first.keys.iter().enumerate().rfind(is_common).map_or(0, |(at, _)| at + 1)
}

#[derive(Serialize)]
struct Group {
    /// The name that all its games have, or else `moves`.
    name: String,
    moves: String,
    side: &'static str,
    numbers: Vec<usize>,
    #[serde(flatten)]
    score: Score,
    /// The ways in which its games went on more than once.
    branches: Vec<Group>,
}

impl Group {
    /// The title has at least so many half-moves.
    fn of(paths: &[&Path], least: usize, wording: &Wording) -> Group {
        let (leader, common) = (paths[0], common_plies(paths));
        let plies = if paths.len() > 1 { common.min(LONGEST_TITLE) } else { 3 }.max(least);
        let own =
            |at| leader.line.steps().nth(at).map(|it| wording.numbered(it.before(), it.played()));
        let moves = match (leader.opening(), own(0).zip(own(2))) {
            (Some(Shared::SetUp(_)), Some((first, second))) if plies < 3 => {
                wording.say(&["words", "both"], &[("first", &first), ("second", &second)])
            }
            _ => wording.script(&leader.line.truncated(plies)).all_moves(),
        };
        let family = leader.game.opening.as_ref();
        let family = family.filter(|_| paths.iter().all(|it| it.game.opening.as_ref() == family));
        let mut numbers = Vec::from_iter(paths.iter().map(|it| it.game.number));
        numbers.sort_unstable();
        Group {
            name: family.unwrap_or(&moves).clone(),
            moves,
            side: side_name(leader.game.side()),
            numbers,
            score: Score::of(paths.iter().map(|it| it.game)),
            branches: Vec::new(),
        }
    }

    fn with_branches(paths: &[&Path], wording: &Wording) -> Group {
        let plies = (common_plies(paths) + 1).max(3);
        let branches = grouped(paths, |it| it.after(plies)).into_iter().take(MOST_BRANCHES);
        let is_told = |it: &Vec<_>| (2..paths.len()).contains(&it.len()) && plies <= LONGEST_TITLE;
        let branches = branches.filter(is_told).map(|it| Group::of(&it, plies, wording));
        Group { branches: branches.collect(), ..Group::of(paths, 2, wording) }
    }

    fn title(&self, wording: &Wording) -> String {
        let name = match self.name == self.moves {
            true => self.moves.clone(),
            false => format!("{} ({})", self.moves, self.name),
        };
        let side = wording.side(Color::from_white(self.side == side_name(Color::White)));
        wording.say(&["report", "results", "openingAs"], &[("name", &name), ("side", &side)])
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Openings {
    openings: Vec<Group>,
    /// The games that the table has no row for.
    other_openings: Score,
}

impl Openings {
    pub fn of(games: &[&PlayedGame], wording: &Wording) -> Openings {
        let paths =
            Vec::from_iter(games.iter().filter(|it| it.identity.fen.is_none()).map(|&game| {
                let line = game.line(PLIES);
                Path {
                    game,
                    keys: line.steps().map(|it| PositionKey::of(it.after())).collect(),
                    line,
                }
            }));
        let groups = Color::ALL.into_iter().flat_map(|side| {
            let is_own = |it: &&Path| it.game.side() == side && !it.line.is_empty();
            grouped(&Vec::from_iter(paths.iter().filter(is_own)), |it| it.opening())
        });
        let mut openings = Vec::from_iter(groups.map(|it| Group::with_branches(&it, wording)));
        openings
            .sort_by_key(|it| (Reverse(it.score.games), Reverse(it.score.losses), it.numbers[0]));
        let is_listed = |game: &PlayedGame| {
            openings
                .iter()
                .take(MOST_LISTED)
                .any(|it| it.numbers.binary_search(&game.number).is_ok())
        };
        let other_openings = Score::of(games.iter().copied().filter(|game| !is_listed(game)));
        Openings { openings, other_openings }
    }

    /// `usual` is the player's score over all games.
    pub fn section(&self, usual: Option<f64>, wording: &Wording) -> Option<Section> {
        let say = |key, values: &[(&str, &str)]| wording.say(&["report", "results", key], values);
        let is_weak = |it: &&Group| {
            let is_low = |score: f64| score <= WEAK_OPENING.1 && Some(score) < usual;
            it.score.games >= WEAK_OPENING.0 && it.score.score.is_some_and(is_low)
        };
        let all = self.openings.iter().flat_map(|it| [it].into_iter().chain(&it.branches));
        let weakest = all.filter(is_weak).min_by_key(|it| it.score.score.map(|score| score as u32));
        let weakest = weakest.map(|it| {
            let (losses, games) = (it.score.losses.to_string(), it.score.games.to_string());
            let values =
                [("opening", &it.title(wording)[..]), ("losses", &losses), ("games", &games)];
            say("weakOpening", &values)
        });
        let rows = self.openings.iter().take(MOST_LISTED).flat_map(|it| {
            let branch =
                |it: &Group| it.score.row(format!("– {}", say("branch", &[("moves", &it.moves)])));
            [it.score.row(it.title(wording))].into_iter().chain(it.branches.iter().map(branch))
        });
        let rest = Some(&self.other_openings).filter(|it| it.games > 0);
        let rows = rows.chain(rest.map(|it| it.row(say("otherOpenings", &[]))));
        self.openings.first().map(|_| Section {
            title: say("openings", &[]),
            sentences: weakest.into_iter().chain([say("transpositions", &[])]).collect(),
            table: score::table(rows, wording),
            ..Section::default()
        })
    }
}
