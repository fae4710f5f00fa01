//! The positions in which a player has gone wrong more than once.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::Hash;

use serde::Serialize;
use shakmaty::uci::UciMove;
use shakmaty::{Bitboard, Chess, Move, Position};

use super::played::{Lapse, PlayedGame};
use super::section::{Example, Place, Section};
use crate::board::{Line, PositionKey, notation};
use crate::report::diagram::Diagram;
use crate::report::point::Point;
use crate::wording::Wording;

/// The words tell of so many. The JSON has them all.
const MOST_TOLD: usize = 5;
/// Positions that differ are taken for one question only this early, while they are still much alike.
const ALIKE_PLIES: usize = 24;

/// The opponent's move that a lapse answers. It asks the same in two games only if it attacks the same squares,
/// or, attacking nothing, comes in the same opening.
#[derive(PartialEq, Eq, Hash)]
struct Question {
    played: Move,
    hit: Bitboard,
    opening: Option<String>,
}

/// A lapse, with the way to it.
struct Case<'a> {
    game: &'a PlayedGame,
    lapse: &'a Lapse,
    lead: Line,
    played: Move,
    better: Move,
}

impl<'a> Case<'a> {
    fn of(game: &'a PlayedGame, lapse: &'a Lapse) -> Option<Case<'a>> {
        let line = game.line(lapse.spot.index + 1);
        let (played, lead) =
            (*line.moves().get(lapse.spot.index)?, line.truncated(lapse.spot.index));
        let better = lapse.better.parse::<UciMove>().ok()?.to_move(lead.end()).ok()?;
        Some(Case { game, lapse, lead, played, better })
    }

    fn position(&self) -> &Chess {
        self.lead.end()
    }

    fn question(&self) -> Option<Question> {
        let step = self.lead.last().filter(|_| self.lead.len() < ALIKE_PLIES)?;
        let board = step.board_after();
        let hit = board.attacks_from(step.to()) & board.by_color(!step.side());
        let opening = self.game.opening.clone().filter(|_| hit.is_empty());
        Some(Question { played: step.played(), hit, opening })
    }
}

#[derive(Serialize)]
struct Repeat {
    fen: String,
    games: usize,
    /// In SAN, as is `better`. Of several, the commonest.
    played: String,
    better: String,
    comment: String,
    places: Vec<Place>,
    #[serde(skip)]
    section: Section,
}

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Repeats {
    repeated: Vec<Repeat>,
    /// The same move of the opponent's was met wrongly in positions that differ a little.
    repeated_answers: Vec<Repeat>,
}

/// The groups with cases from several games, the largest first.
fn recurring<'a, K: Eq + Hash>(
    cases: &'a [Case<'a>],
    key: impl Fn(&Case) -> Option<K>,
) -> Vec<Vec<&'a Case<'a>>> {
    let mut groups = HashMap::<_, Vec<&Case>>::new();
    for (key, case) in cases.iter().filter_map(|it| Some((key(it)?, it))) {
        let group = groups.entry(key).or_default();
        if group.last().is_none_or(|it| it.game.number != case.game.number) {
            group.push(case);
        }
    }
    let mut groups = Vec::from_iter(groups.into_values().filter(|it| it.len() > 1));
    let lost = |group: &[&Case]| group.iter().map(|it| it.lapse.loss).sum::<f64>() as u32;
    groups.sort_by_key(|it| (Reverse((it.len(), lost(it))), it[0].game.number, it[0].lead.len()));
    groups
}

impl Repeat {
    fn of(cases: &[&Case], is_exact: bool, wording: &Wording) -> Repeat {
        let times = |played: Move| cases.iter().filter(|it| it.played == played).count();
        let clearness =
            |it: &&Case| (times(it.played), !it.lapse.comment.is_empty(), it.lapse.loss as u32);
        let model = cases.iter().copied().max_by_key(clearness).unwrap_or(cases[0]);
        let (position, count) = (model.position(), cases.len().to_string());
        // A move that stands for several games has no one number.
        let shared = |position: &Chess, played| {
            let dots = position.turn().fold_wb("", "...");
            dots.to_owned() + &wording.san(notation::san(position, played))
        };
        let played = match is_exact {
            true => wording.numbered(position, model.played),
            false => shared(position, model.played),
        };
        let better = wording.numbered(position, model.better);
        let question = model.lead.last().map(|it| shared(it.before(), it.played()));
        let values = [
            ("count", &count[..]),
            ("times", &times(model.played).to_string()),
            ("moves", &wording.script(&model.lead).all_moves()),
            ("question", &question.unwrap_or_default()),
            ("played", &played),
            ("better", &better),
        ];
        let say = |key| wording.say(&["report", "repeated", key], &values);
        let comment = Some(model.lapse.comment.clone()).filter(|it| !it.is_empty());
        let comment = comment.unwrap_or_else(|| say("better"));
        let arrow = |colour: char, it: Move| Some(format!("{colour}{}{}", it.from()?, it.to()));
        let shapes = [arrow('R', model.played), arrow('G', model.better)];
        let diagram = Diagram {
            shapes: shapes.into_iter().flatten().collect(),
            ..Diagram::after(&model.lead, position.turn())
        };
        let place = |it: &Case| it.game.place(&it.lapse.spot, wording);
        let places = Vec::from_iter(cases.iter().map(|it| place(it)));
        let sentences = [
            (!model.lead.is_empty()).then(|| say(if is_exact { "way" } else { "oneWay" })),
            Some(say(if times(model.played) == cases.len() { "always" } else { "sometimes" })),
            Some(say(if is_exact { "better" } else { "betterThere" })),
        ];
        let point = Point {
            diagram,
            caption: model.lapse.spot.label.clone(),
            text: model.lapse.comment.clone(),
        };
        Repeat {
            fen: model.lapse.spot.fen.clone(),
            games: cases.len(),
            played: notation::san(position, model.played).to_string(),
            better: notation::san(position, model.better).to_string(),
            section: Section {
                title: say(if is_exact { "position" } else { "answer" }),
                sentences: sentences.into_iter().flatten().collect(),
                example: Some(Example::of(point, place(model), wording)),
                caption: wording.say(&["report", "results", "games"], &[]),
                places: places.clone(),
                ..Section::default()
            },
            comment,
            places,
        }
    }
}

impl Repeats {
    pub fn of(games: &[&PlayedGame], wording: &Wording) -> Repeats {
        let lapses = games.iter().flat_map(|&game| game.lapses.iter().map(move |it| (game, it)));
        let cases = Vec::from_iter(lapses.filter_map(|(game, it)| Case::of(game, it)));
        let exact = recurring(&cases, |it| Some(PositionKey::of(it.position())));
        let mut alike = recurring(&cases, |it| Some((it.question()?, it.better)));
        alike.extend(recurring(&cases, |it| Some((it.question()?, it.played))));
        alike.sort_by_key(|it| Reverse(it.len()));
        // A group is told only if no earlier one holds as many of its cases.
        let mut told = exact.clone();
        for group in alike {
            let overlap = |other: &Vec<&Case>| {
                group.iter().filter(|it| other.iter().any(|case| std::ptr::eq(**it, *case))).count()
            };
            let (positions, answers) = told.split_at(exact.len());
            if positions.iter().all(|it| overlap(it) < group.len())
                && answers.iter().all(|it| overlap(it) == 0)
            {
                told.push(group);
            }
        }
        let repeats = |groups: &[Vec<&Case>], is_exact| {
            groups.iter().map(|it| Repeat::of(it, is_exact, wording)).collect()
        };
        Repeats {
            repeated: repeats(&exact, true),
            repeated_answers: repeats(&told[exact.len()..], false),
        }
    }

    pub fn sections(&self) -> Vec<Section> {
        let mut all = Vec::from_iter(self.repeated.iter().chain(&self.repeated_answers));
        all.sort_by_key(|it| Reverse(it.games));
        all.into_iter().take(MOST_TOLD).map(|it| it.section.clone()).collect()
    }
}
