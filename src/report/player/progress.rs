//! Two periods side by side, and which of their differences could be chance.

use jiff::civil::Date;
use serde::Serialize;

use super::plan::Heading;
use super::played::{PlayedGame, Topic, Turn};
use super::section::Section;
use crate::board::{Phase, rounded};
use crate::review::Judgment;
use crate::wording::Wording;

/// A difference counts if chance gives one as large less often than this.
const SIGNIFICANCE: f64 = 0.05;
/// A theme gets a row from so many cases.
const FEWEST_CASES: usize = 3;

/// The errors and the moves of one game.
type Count = (usize, usize);

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Row {
    name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    phase: Option<Phase>,
    #[serde(flatten)]
    topic: Option<Topic>,
    /// Each pair is of the earlier period and of the later.
    errors: [usize; 2],
    moves: [usize; 2],
    /// For each hundred moves.
    rates: [Option<f64>; 2],
    could_be_chance: bool,
    #[serde(skip)]
    odds: f64,
}

#[derive(Serialize)]
pub(super) struct Progress {
    split: String,
    games: [usize; 2],
    /// Those that cannot be put in either period.
    undated: usize,
    rows: Vec<Row>,
}

/// How often chance gives so large a difference. Errors come in clusters, so the games are what is shuffled
/// between the periods. They never count as steadier than errors that fall at random.
fn odds(periods: &[Vec<Count>; 2]) -> f64 {
    let sum = |games: &[Count]| {
        games.iter().fold((0.0, 0.0), |sum, it| (sum.0 + it.0 as f64, sum.1 + it.1 as f64))
    };
    let (earlier, later, all) = (sum(&periods[0]), sum(&periods[1]), periods.concat());
    if earlier.1 * later.1 * (earlier.0 + later.0) == 0.0 {
        return 1.0;
    }
    let rate = (earlier.0 + later.0) / (earlier.1 + later.1);
    let spread: f64 = all.iter().map(|it| (it.0 as f64 - rate * it.1 as f64).powi(2)).sum();
    let shuffled = spread * (periods[0].len() * periods[1].len()) as f64
        / (all.len() * (all.len() - 1)) as f64;
    let random = rate * earlier.1 * later.1 / (earlier.1 + later.1);
    // Half an error is allowed for, since errors are whole.
    let excess = ((earlier.0 - rate * earlier.1).abs() - 0.5).max(0.0);
    libm::erfc(excess / (2.0 * shuffled.max(random)).sqrt())
}

impl Row {
    fn of(
        name: String,
        periods: &[Vec<&PlayedGame>; 2],
        count: impl Fn(&PlayedGame) -> Count,
    ) -> Row {
        let counts =
            periods.each_ref().map(|games| Vec::from_iter(games.iter().map(|it| count(it))));
        let errors = counts.each_ref().map(|games| games.iter().map(|it| it.0).sum());
        let moves = counts.each_ref().map(|games| games.iter().map(|it| it.1).sum());
        let rate = |at: usize| {
            (moves[at] > 0).then(|| rounded(100.0 * errors[at] as f64 / moves[at] as f64))
        };
        let (rates, odds) = ([0, 1].map(rate), odds(&counts));
        Row { name, phase: None, topic: None, errors, moves, rates, could_be_chance: true, odds }
    }

    fn cells(&self, wording: &Wording) -> Vec<String> {
        let cell = |at: usize| {
            self.rates[at].map_or("-".into(), |it| format!("{it:.1} ({})", self.errors[at]))
        };
        let key = match self.could_be_chance {
            true if self.rates.contains(&None) => "unknown",
            true if self.rates[0] == self.rates[1] => "same",
            true => "chance",
            false if self.rates[1] < self.rates[0] => "better",
            false => "worse",
        };
        vec![self.name.clone(), cell(0), cell(1), wording.say(&["report", "progress", key], &[])]
    }
}

impl Progress {
    pub fn of(
        games: &[&PlayedGame],
        split: Date,
        headings: &[Heading],
        wording: &Wording,
    ) -> Progress {
        let eve = split.yesterday().unwrap_or(split);
        let those = |holds: &dyn Fn(&PlayedGame) -> bool| {
            Vec::from_iter(games.iter().copied().filter(|it| holds(it)))
        };
        let periods = [
            those(&|it| it.identity.timestamp.is_before(split)),
            those(&|it| it.identity.timestamp.is_after(eve)),
        ];
        let of_turns = |name: String, counts: &dyn Fn(&Turn) -> bool, least: Judgment| {
            Row::of(name, &periods, |game| {
                let turns = || game.turns.iter().filter(|it| counts(it));
                (turns().filter(|it| it.judgment >= Some(least)).count(), turns().count())
            })
        };
        let mut rows = vec![
            of_turns(
                wording.say(&["report", "results", "errors"], &[]),
                &|_| true,
                Judgment::Mistake,
            ),
            of_turns(
                wording.say(&["report", "progress", "blunders"], &[]),
                &|_| true,
                Judgment::Blunder,
            ),
        ];
        let of_phase = |phase: Phase| Row {
            phase: Some(phase),
            ..of_turns(wording.phase(phase), &|it| it.phase == phase, Judgment::Mistake)
        };
        rows.extend(Phase::ALL.map(of_phase).into_iter().filter(|it| it.moves != [0, 0]));
        let of_heading = |heading: &Heading| Row {
            topic: Some(heading.topic.clone()),
            ..Row::of(heading.name.clone(), &periods, |game| {
                (heading.games.iter().filter(|&&it| it == game.number).count(), game.turns.len())
            })
        };
        let cases = |row: &Row| row.errors[0] + row.errors[1];
        rows.extend(headings.iter().map(of_heading).filter(|it| cases(it) >= FEWEST_CASES));
        // Among many rows one will stand out by chance, so those below the first share one allowance.
        let others = (rows.len() - 1) as f64;
        for (at, row) in rows.iter_mut().enumerate() {
            row.could_be_chance = row.odds * if at == 0 { 1.0 } else { others } >= SIGNIFICANCE;
        }
        let sizes = periods.each_ref().map(Vec::len);
        Progress {
            split: split.to_string(),
            games: sizes,
            undated: games.len() - sizes[0] - sizes[1],
            rows,
        }
    }

    pub fn section(&self, wording: &Wording) -> Section {
        let [earlier, later, undated] =
            [self.games[0], self.games[1], self.undated].map(|it| it.to_string());
        let values = [
            ("date", &self.split[..]),
            ("earlier", &earlier),
            ("later", &later),
            ("count", &undated),
        ];
        let say = |key| wording.say(&["report", "progress", key], &values);
        let is_comparable = !self.games.contains(&0);
        let sentences = [
            Some(say("periods")),
            (self.undated > 0).then(|| say("undated")),
            Some(say(if is_comparable { "method" } else { "empty" })),
        ];
        let head = vec![String::new(), say("before"), say("since"), say("change")];
        let table = [head].into_iter().chain(self.rows.iter().map(|it| it.cells(wording)));
        Section {
            title: say("title"),
            sentences: sentences.into_iter().flatten().collect(),
            table: table.filter(|_| is_comparable).collect(),
            ..Section::default()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Games of 35 moves with so many errors on average, which come in clusters.
    fn games(seed: &mut u64, mean: u64) -> Vec<Count> {
        let mut draw = |below: u64| {
            *seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            (*seed >> 33) % below
        };
        (0..15).map(|_| ((draw(2) * draw(4 * mean + 1)) as usize, 35)).collect()
    }

    #[test]
    fn a_player_who_has_not_changed_is_seldom_told_otherwise() {
        let mut seed = 1;
        let mut told = |later: u64| {
            let is_told =
                |_: &_| odds(&[games(&mut seed, 8), games(&mut seed, later)]) < SIGNIFICANCE;
            (0..1000).filter(is_told).count()
        };
        let (unchanged, improved) = (told(8), told(1));
        assert!(unchanged <= 60 && improved >= 500, "{unchanged} and {improved} of 1,000");
    }

    #[test]
    fn one_bad_game_is_no_change() {
        assert!(
            odds(&[[vec![(12, 35)], vec![(0, 35); 9]].concat(), vec![(0, 35); 10]]) > SIGNIFICANCE
        );
        assert!(odds(&[vec![(1, 35); 10], vec![(0, 35); 10]]) < SIGNIFICANCE);
    }
}
