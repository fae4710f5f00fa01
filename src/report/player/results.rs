//! How a player scores: by opening, colour and phase, against the clock, and from won positions.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;
use shakmaty::Color;

use super::played::{Clock, PlayedGame, halves};
use super::section::{Place, Section};
use crate::board::{Phase, rounded};
use crate::wording::{Wording, capitalised};

/// An opening is singled out only after so many games, with no more than this score.
const WEAK_OPENING: (usize, f64) = (5, 40.0);
/// A trend needs so many games in each half.
const FEWEST_FOR_A_TREND: usize = 10;
/// The clock is blamed only after so many errors with little of it left.
const FEWEST_IN_A_SCRAMBLE: usize = 5;
const MOST_OPENINGS_LISTED: usize = 10;

/// Some of the games.
#[derive(Serialize)]
struct Score {
    games: usize,
    wins: usize,
    draws: usize,
    losses: usize,
    /// In per cent, of the games that have a result.
    score: Option<f64>,
    accuracy: Option<f64>,
}

#[derive(Serialize)]
struct Split<T> {
    name: T,
    #[serde(skip_serializing_if = "Option::is_none")]
    side: Option<&'static str>,
    #[serde(flatten)]
    score: Score,
}

#[derive(Serialize)]
struct ClockUse {
    left: Clock,
    moves: usize,
    errors: usize,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Results {
    #[serde(flatten)]
    all: Score,
    moves: usize,
    /// The accuracy of the earlier and the later half, where they differ by more than chance.
    trend: Option<[f64; 2]>,
    openings: Vec<Split<String>>,
    /// The games that the table of openings has no row for.
    other_openings: Score,
    colours: Vec<Split<&'static str>>,
    /// The games that ended in each phase, and the accuracy of all moves in it.
    phases: Vec<Split<Phase>>,
    clock: Vec<ClockUse>,
    lost_on_time: usize,
    hasty_blunders: usize,
    /// Finished games in which the player stood to win.
    winning: usize,
    /// The last winning position of each of those that was not won.
    unconverted: Vec<Place>,
}

fn mean(figures: impl Iterator<Item = f64>) -> Option<f64> {
    let (count, sum) = figures.fold((0.0, 0.0), |(count, sum), it| (count + 1.0, sum + it));
    (count > 0.0).then(|| sum / count)
}

fn percent(figure: Option<f64>, decimals: usize) -> String {
    figure.map_or("-".to_owned(), |it| format!("{it:.decimals$}%"))
}

fn side_name(side: Color) -> &'static str {
    side.fold_wb("white", "black")
}

impl Score {
    fn of<'a>(games: impl Iterator<Item = &'a PlayedGame> + Clone) -> Score {
        let points = || games.clone().filter_map(|game| game.points);
        let [wins, draws, losses] =
            [1.0, 0.5, 0.0].map(|of| points().filter(|&it| it == of).count());
        Score {
            games: games.clone().count(),
            wins,
            draws,
            losses,
            score: mean(points()).map(|it| rounded(100.0 * it)),
            accuracy: mean(games.clone().filter_map(|game| game.accuracy)).map(rounded),
        }
    }

    fn row(&self, name: String) -> Vec<String> {
        let Score { games, wins, draws, losses, score, accuracy } = self;
        let record = format!("+{wins} ={draws} −{losses}");
        vec![name, games.to_string(), record, percent(*score, 0), percent(*accuracy, 1)]
    }
}

/// The two halves' means, if they are more than two standard errors apart.
fn trend(games: &[PlayedGame]) -> Option<[f64; 2]> {
    let [earlier, later] = halves(games).map(|half| {
        let figures = || half.iter().filter_map(|game| game.accuracy);
        let middle = mean(figures()).filter(|_| figures().count() >= FEWEST_FOR_A_TREND)?;
        let variance = mean(figures().map(|it| (it - middle).powi(2)))?;
        Some((middle, variance / (figures().count() - 1) as f64))
    });
    let (earlier, later) = earlier.zip(later)?;
    ((earlier.0 - later.0).abs() > 2.0 * (earlier.1 + later.1).sqrt())
        .then(|| [earlier.0, later.0].map(rounded))
}

impl Results {
    pub fn of(games: &[PlayedGame]) -> Results {
        let mut by_opening = BTreeMap::<_, Vec<_>>::new();
        for game in games {
            let key = game.opening.as_ref().map(|name| (name, side_name(game.side)));
            key.into_iter().for_each(|key| by_opening.entry(key).or_default().push(game));
        }
        let mut openings = Vec::from_iter(by_opening.into_iter().map(|((name, side), games)| {
            Split { name: name.clone(), side: Some(side), score: Score::of(games.into_iter()) }
        }));
        openings.sort_by_key(|it| (Reverse(it.score.games), Reverse(it.score.losses)));
        let is_listed = |game: &PlayedGame| {
            let mut listed = openings.iter().take(MOST_OPENINGS_LISTED);
            listed.any(|it| {
                game.opening.as_ref() == Some(&it.name) && it.side == Some(side_name(game.side))
            })
        };
        let other_openings = Score::of(games.iter().filter(|game| !is_listed(game)));
        let colour = |side: Color| Split {
            name: side_name(side),
            side: None,
            score: Score::of(games.iter().filter(|game| game.side == side)),
        };
        let phase = |(at, phase): (usize, Phase)| {
            let ended = Score::of(games.iter().filter(|game| game.last_phase == Some(phase)));
            let accuracy = mean(games.iter().filter_map(|game| game.accuracy_by_phase[at]))?;
            let score = Score { accuracy: Some(rounded(accuracy)), ..ended };
            Some(Split { name: phase, side: None, score })
        };
        let turns = || games.iter().flat_map(|game| &game.turns);
        let clock = |left: Clock| {
            let turns = || turns().filter(|turn| turn.clock == Some(left));
            ClockUse {
                left,
                moves: turns().count(),
                errors: turns().filter(|it| it.is_error).count(),
            }
        };
        let winning =
            || games.iter().filter_map(|game| game.points.zip(game.last_winning.as_ref()));
        Results {
            all: Score::of(games.iter()),
            moves: turns().count(),
            trend: trend(games),
            openings,
            other_openings,
            colours: [Color::White, Color::Black]
                .map(colour)
                .into_iter()
                .filter(|it| it.score.games > 0)
                .collect(),
            phases: Phase::ALL.into_iter().enumerate().filter_map(phase).collect(),
            clock: Clock::ALL.map(clock).into_iter().filter(|it| it.moves > 0).collect(),
            lost_on_time: games.iter().filter(|game| game.is_lost_on_time).count(),
            hasty_blunders: games.iter().map(|game| game.hasty).sum(),
            winning: winning().count(),
            unconverted: winning().filter(|it| it.0 < 1.0).map(|it| it.1.clone()).collect(),
        }
    }

    pub fn overview(&self, wording: &Wording) -> Vec<String> {
        let say = |key, values: &[(&str, &str)]| wording.say(&["report", "player", key], values);
        let (games, moves) = (self.all.games.to_string(), self.moves.to_string());
        let accuracy = percent(self.all.accuracy, 1);
        let overview =
            say("overview", &[("games", &games), ("moves", &moves), ("accuracy", &accuracy)]);
        let trend = self.trend.map(|halves| {
            let [earlier, later] = halves.map(|it| percent(Some(it), 1));
            say("trend", &[("earlier", &earlier), ("later", &later)])
        });
        [overview].into_iter().chain(trend).collect()
    }

    /// None for a single game, which has its own figures.
    pub fn sections(&self, wording: &Wording) -> Vec<Section> {
        let sections = [
            self.by_opening(wording),
            Some(self.by_colour_and_phase(wording)),
            self.by_clock(wording),
            self.conversion(wording),
        ];
        sections.into_iter().flatten().filter(|_| self.all.games > 1).collect()
    }

    fn by_opening(&self, wording: &Wording) -> Option<Section> {
        let name = |it: &Split<String>| {
            let side = wording.side(Color::from_white(it.side == Some(side_name(Color::White))));
            say(wording, "openingAs", &[("name", &it.name), ("side", &side)])
        };
        let is_weak = |it: &&Split<String>| {
            let is_low = |score: f64| score <= WEAK_OPENING.1 && Some(score) < self.all.score;
            it.score.games >= WEAK_OPENING.0 && it.score.score.is_some_and(is_low)
        };
        let weakest = self
            .openings
            .iter()
            .filter(is_weak)
            .min_by_key(|it| it.score.score.map(|score| score as u32))
            .map(|it| {
                let (losses, games) = (it.score.losses.to_string(), it.score.games.to_string());
                say(
                    wording,
                    "weakOpening",
                    &[("opening", &name(it)), ("losses", &losses), ("games", &games)],
                )
            });
        let rows = self.openings.iter().take(MOST_OPENINGS_LISTED).map(|it| it.score.row(name(it)));
        let rest = Some(&self.other_openings).filter(|it| it.games > 0);
        let rows = rows.chain(rest.map(|it| it.row(say(wording, "otherOpenings", &[]))));
        self.openings.first().map(|_| Section {
            title: say(wording, "openings", &[]),
            sentences: Vec::from_iter(weakest),
            table: score_table(rows, wording),
            ..Section::default()
        })
    }

    fn by_colour_and_phase(&self, wording: &Wording) -> Section {
        let colours = self.colours.iter().map(|it| {
            let side = Color::from_white(it.name == side_name(Color::White));
            it.score.row(capitalised(wording.side(side)))
        });
        let phases = self.phases.iter().map(|it| it.score.row(wording.phase(it.name)));
        Section {
            title: say(wording, "coloursAndPhases", &[]),
            sentences: vec![say(wording, "phaseGames", &[])],
            table: score_table(colours.chain(phases), wording),
            ..Section::default()
        }
    }

    fn by_clock(&self, wording: &Wording) -> Option<Section> {
        let rate = |it: &ClockUse| 100.0 * it.errors as f64 / it.moves as f64;
        let (calm, tense) = self.clock.first().zip(self.clock.last())?;
        let is_to_blame = tense.errors >= FEWEST_IN_A_SCRAMBLE && rate(tense) >= 1.5 * rate(calm);
        let count = |key, count: usize| {
            (count > 0).then(|| say(wording, key, &[("count", &count.to_string())]))
        };
        let sentences = [
            (is_to_blame && calm.left != tense.left).then(|| say(wording, "rushed", &[])),
            count("lostOnTime", self.lost_on_time),
            count("hasty", self.hasty_blunders),
        ];
        let head = [String::new(), say(wording, "moves", &[]), say(wording, "errors", &[])];
        let rows = self.clock.iter().map(|it| {
            let errors = format!("{} ({})", it.errors, percent(Some(rate(it)), 0));
            vec![it.left.title(wording), it.moves.to_string(), errors]
        });
        Some(Section {
            title: say(wording, "clock", &[]),
            sentences: sentences.into_iter().flatten().collect(),
            table: [head.to_vec()].into_iter().chain(rows).collect(),
            ..Section::default()
        })
    }

    fn conversion(&self, wording: &Wording) -> Option<Section> {
        let (winning, spoiled) = (self.winning.to_string(), self.unconverted.len().to_string());
        (self.winning > 0).then(|| Section {
            title: say(wording, "unconverted", &[]),
            sentences: vec![say(
                wording,
                "conversion",
                &[("winning", &winning), ("spoiled", &spoiled)],
            )],
            caption: say(wording, "lastWinning", &[]),
            places: self.unconverted.clone(),
            ..Section::default()
        })
    }
}

fn say(wording: &Wording, key: &str, values: &[(&str, &str)]) -> String {
    wording.say(&["report", "results", key], values)
}

fn score_table(rows: impl Iterator<Item = Vec<String>>, wording: &Wording) -> Vec<Vec<String>> {
    let [games, record, score] = ["games", "record", "score"].map(|key| say(wording, key, &[]));
    let head = vec![String::new(), games, record, score, wording.say(&["report", "accuracy"], &[])];
    [head].into_iter().chain(rows).collect()
}
