//! One player over many games: which motifs they miss and allow, when, and whether it is changing.

use std::cmp::Reverse;

use shakmaty::Color;

use super::document::{Document, Style};
use super::patterns::{Figure, Patterns, Place, Table};
use super::summary::label;
use crate::board::{Phase, notation};
use crate::review::{GameReview, MoveReview, Part, Tactic};
use crate::wording::{Wording, capitalised};

/// A share of the player's moves that a figure is given for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Slice {
    All,
    Phase(Phase),
    Side(Color),
    /// By its phrase key.
    Clock(&'static str),
    Later(bool),
}

const CLOCKS: [&str; 3] = ["plenty", "short", "scramble"];

struct PlayedGame {
    date: String,
    side: Color,
    accuracy: Option<f64>,
    /// The phase and the state of the clock at each of the player's moves.
    moves: Vec<(Phase, Option<&'static str>)>,
}

struct Event {
    game: usize,
    /// Among the player's moves of that game.
    turn: usize,
    part: Part,
    motif: Option<&'static str>,
    place: Place,
}

pub struct PlayerRecord {
    name: String,
    games: Vec<PlayedGame>,
    events: Vec<Event>,
}

impl PlayerRecord {
    pub fn new(name: &str) -> PlayerRecord {
        PlayerRecord { name: name.to_owned(), games: Vec::new(), events: Vec::new() }
    }

    pub fn games(&self) -> usize {
        self.games.len()
    }

    /// `number` is what the report calls the game.
    pub fn add(&mut self, review: &GameReview, number: usize, wording: &Wording) {
        let tags = &review.game.tags;
        let Some(side) = tags.side_of(&self.name) else { return };
        let own: Vec<_> = review
            .moves
            .iter()
            .enumerate()
            .filter(|(_, reviewed)| reviewed.side() == side)
            .collect();
        let full_clock =
            own.first().and_then(|(_, first)| first.clock).filter(|clock| !clock.is_zero());
        let mut moves = Vec::new();
        for (turn, &(index, reviewed)) in own.iter().enumerate() {
            let earlier = turn.checked_sub(1).map(|earlier| own[earlier].1);
            let share = earlier
                .unwrap_or(reviewed)
                .clock
                .zip(full_clock)
                .map(|(left, full)| left.div_duration_f64(full));
            moves.push((
                reviewed.phase,
                share.map(|share| CLOCKS[usize::from(share <= 0.5) + usize::from(share < 0.2)]),
            ));
            for tactic in reviewed.tactics.iter().filter(|tactic| counts(tactic, earlier)) {
                let game = wording.say(&["report", "game"], &[("number", &number.to_string())]);
                let place = Place {
                    game: number,
                    index,
                    label: format!("{game}, {}", label(reviewed, wording)),
                    fen: notation::fen(reviewed.position()),
                };
                let motif = tactic.motifs().first().copied();
                self.events.push(Event {
                    game: self.games.len(),
                    turn,
                    part: tactic.part,
                    motif,
                    place,
                });
            }
        }
        let stamp = |names: [&str; 2]| {
            names.into_iter().find_map(|name| tags.get(name)).unwrap_or_default()
        };
        let date = format!("{} {}", stamp(["UTCDate", "Date"]), stamp(["UTCTime", "Time"]));
        self.games.push(PlayedGame { date, side, accuracy: review.accuracy(side, None), moves });
    }

    /// For each game, whether it is in the later half by date, or by order where dates are equal.
    fn later_half(&self) -> Vec<bool> {
        let mut order: Vec<_> = (0..self.games.len()).collect();
        order.sort_by_key(|&game| &self.games[game].date);
        let mut later = vec![false; order.len()];
        order[order.len() / 2..].iter().for_each(|&game| later[game] = true);
        later
    }

    pub(super) fn patterns(&self, wording: &Wording) -> Patterns {
        let say = |key, values: &[(&str, &str)]| wording.say(&["report", "player", key], values);
        let later = self.later_half();
        let holds = |slice, game: usize, turn: usize| match slice {
            Slice::All => true,
            Slice::Phase(phase) => self.games[game].moves[turn].0 == phase,
            Slice::Side(side) => self.games[game].side == side,
            Slice::Clock(state) => self.games[game].moves[turn].1 == Some(state),
            Slice::Later(half) => later[game] == half,
        };
        let moves_in = |slice| {
            let games = self.games.iter().enumerate();
            games
                .map(|(game, played)| {
                    (0..played.moves.len()).filter(|&turn| holds(slice, game, turn)).count()
                })
                .sum::<usize>()
        };
        let slices = [Slice::All]
            .into_iter()
            .chain(Phase::ALL.map(Slice::Phase))
            .chain([Color::White, Color::Black].map(Slice::Side));
        let slices = slices.chain(CLOCKS.map(Slice::Clock)).chain([false, true].map(Slice::Later));
        let slices: Vec<_> = slices
            .map(|slice| (slice, moves_in(slice)))
            .filter(|&(slice, moves)| moves > 0 || slice == Slice::All)
            .collect();
        let heading = |&(slice, _): &(Slice, usize)| match slice {
            Slice::All => say("all", &[]),
            Slice::Phase(phase) => wording.say(&["report", "phases", phase.name()], &[]),
            Slice::Side(side) => capitalised(wording.side(side)),
            Slice::Clock(key) => say(key, &[]),
            Slice::Later(half) => say(if half { "later" } else { "earlier" }, &[]),
        };
        let table = |part: Part| {
            let mut motifs: Vec<_> = self
                .events
                .iter()
                .filter(|event| event.part == part)
                .map(|event| event.motif)
                .collect();
            motifs.sort_unstable();
            motifs.dedup();
            let figure = |motif, &(slice, moves): &(Slice, usize)| {
                let events = || {
                    self.events.iter().filter(|event| {
                        event.motif == motif && holds(slice, event.game, event.turn)
                    })
                };
                // A plain win of material is not recorded when it is taken, so it has no count of chances.
                let has_chances = part == Part::Missed && motif.is_some();
                let of = if has_chances {
                    events().filter(|event| event.part != Part::Allowed).count()
                } else {
                    moves
                };
                Figure {
                    of,
                    places: events()
                        .filter(|event| event.part == part)
                        .map(|event| event.place.clone())
                        .collect(),
                }
            };
            let row = |motif: Option<&'static str>| {
                let name =
                    motif.map_or_else(|| say("material", &[]), |motif| wording.motif_name(motif));
                (
                    capitalised(name),
                    slices.iter().map(|slice| figure(motif, slice)).collect::<Vec<_>>(),
                )
            };
            let mut rows: Vec<_> = motifs
                .into_iter()
                .filter(|motif| motif.is_some() || part == Part::Allowed)
                .map(row)
                .collect();
            rows.sort_by_key(|(_, figures)| Reverse(figures[0].places.len()));
            Table {
                title: say(part.name(), &[]),
                columns: slices.iter().map(heading).collect(),
                rows,
            }
        };
        let accuracy = |half: Option<bool>| {
            let games = self
                .games
                .iter()
                .zip(&later)
                .filter(|&(_, &later)| half.is_none_or(|half| half == later));
            let figures: Vec<_> = games.filter_map(|(game, _)| game.accuracy).collect();
            if figures.is_empty() {
                "-".to_owned()
            } else {
                format!("{:.1}%", figures.iter().sum::<f64>() / figures.len() as f64)
            }
        };
        let (games, moves) = (self.games.len().to_string(), moves_in(Slice::All).to_string());
        let overview = vec![
            say("overview", &[("games", &games), ("moves", &moves), ("accuracy", &accuracy(None))]),
            say("trend", &[("earlier", &accuracy(Some(false))), ("later", &accuracy(Some(true)))]),
        ];
        Patterns {
            title: say("title", &[("name", &self.name)]),
            overview,
            tables: [table(Part::Missed), table(Part::Allowed)],
        }
    }

    pub fn document(&self, wording: &Wording, style: Style) -> Document {
        self.patterns(wording).document(wording, style)
    }
}

/// A combination is one chance, however many of its moves were found.
fn counts(tactic: &Tactic, earlier: Option<&MoveReview>) -> bool {
    let was_running = |earlier: &MoveReview| {
        earlier.tactics.iter().any(|it| it.part == Part::Played && it.verdict.line.len() > 1)
    };
    tactic.part != Part::Played || !earlier.is_some_and(was_running)
}
