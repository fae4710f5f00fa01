//! The results and the accuracy of some games, as figures and as a row of a table.

use serde::Serialize;
use shakmaty::Color;

use super::played::PlayedGame;
use crate::board::rounded;
use crate::wording::Wording;

#[derive(Serialize)]
pub(super) struct Score {
    pub games: usize,
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
    /// In per cent, of the games that have a result.
    pub score: Option<f64>,
    pub accuracy: Option<f64>,
}

pub(super) fn mean(figures: impl Iterator<Item = f64>) -> Option<f64> {
    let (count, sum) = figures.fold((0.0, 0.0), |(count, sum), it| (count + 1.0, sum + it));
    (count > 0.0).then(|| sum / count)
}

pub(super) fn percent(figure: Option<f64>, decimals: usize) -> String {
    figure.map_or("-".to_owned(), |it| format!("{it:.decimals$}%"))
}

pub(super) fn side_name(side: Color) -> &'static str {
    side.fold_wb("white", "black")
}

impl Score {
    pub fn of<'a>(games: impl Iterator<Item = &'a PlayedGame> + Clone) -> Score {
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

    pub fn row(&self, name: String) -> Vec<String> {
        let Score { games, wins, draws, losses, score, accuracy } = self;
        let record = format!("+{wins} ={draws} −{losses}");
        vec![name, games.to_string(), record, percent(*score, 0), percent(*accuracy, 1)]
    }
}

/// `rows` under their head.
pub(super) fn table(
    rows: impl Iterator<Item = Vec<String>>,
    wording: &Wording,
) -> Vec<Vec<String>> {
    let [games, record, score] =
        ["games", "record", "score"].map(|key| wording.say(&["report", "results", key], &[]));
    let head = vec![String::new(), games, record, score, wording.say(&["report", "accuracy"], &[])];
    [head].into_iter().chain(rows).collect()
}
