//! How a player scores: by colour and phase, against the clock, and from won positions.

use serde::Serialize;
use shakmaty::Color;

use super::played::{Clock, PlayedGame, halves};
use super::score::{self, Score, mean, percent, side_name};
use super::section::{Place, Section};
use crate::board::{Phase, rounded};
use crate::wording::{Wording, capitalised};

/// A trend needs so many games in each half.
const FEWEST_FOR_A_TREND: usize = 10;
/// The clock is blamed only after so many errors with little of it left.
const FEWEST_IN_A_SCRAMBLE: usize = 5;

#[derive(Serialize)]
struct Split<T> {
    name: T,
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

/// The two halves' means, if they are more than two standard errors apart.
fn trend(games: &[&PlayedGame]) -> Option<[f64; 2]> {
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
    pub fn of(games: &[&PlayedGame], wording: &Wording) -> Results {
        let all = || games.iter().copied();
        let colour = |side: Color| Split {
            name: side_name(side),
            score: Score::of(all().filter(|game| game.side() == side)),
        };
        let phase = |(at, phase): (usize, Phase)| {
            let ended = Score::of(all().filter(|game| game.last_phase == Some(phase)));
            let accuracy = mean(games.iter().filter_map(|game| game.accuracy_by_phase[at]))?;
            let score = Score { accuracy: Some(rounded(accuracy)), ..ended };
            Some(Split { name: phase, score })
        };
        let turns = || games.iter().flat_map(|game| &game.turns);
        let clock = |left: Clock| {
            let turns = || turns().filter(|turn| turn.clock == Some(left));
            ClockUse {
                left,
                moves: turns().count(),
                errors: turns().filter(|it| it.is_error()).count(),
            }
        };
        let winning = || {
            all().filter_map(|game| {
                Some((game.points?, game.place(game.last_winning.as_ref()?, wording)))
            })
        };
        Results {
            all: Score::of(all()),
            moves: turns().count(),
            trend: trend(games),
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
            unconverted: winning().filter(|it| it.0 < 1.0).map(|it| it.1).collect(),
        }
    }

    /// In per cent.
    pub fn score(&self) -> Option<f64> {
        self.all.score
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
            Some(self.by_colour_and_phase(wording)),
            self.by_clock(wording),
            self.conversion(wording),
        ];
        sections.into_iter().flatten().filter(|_| self.all.games > 1).collect()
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
            table: score::table(colours.chain(phases), wording),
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
