//! A position as a person of the player's rating sees it: which moves occur to them, and whether those are good.

use serde::Serialize;
use shakmaty::Move;

use super::{Judgment, Searcher};
use crate::board::{Line, Score};
use crate::config::{Plan, Thresholds};
use crate::engine::{Analysis, EngineError, Search};
use crate::human::{Human, Odds};

/// So many of the likeliest moves are searched, if they are at least so likely.
const SCREENED: (usize, f64) = (3, 0.05);
/// A reply that so many would play is one that they would ask about.
const NATURAL: f64 = 0.3;
/// A move that at most so many find is rare.
const FEW: f64 = 1.0 / 3.0;
/// The network of club players.
const CLUB: u32 = 1500;
/// People do better than the networks' odds of the good moves say, since a network does not calculate. These are the
/// lines from its log-odds to the real ones, for one good move and for several. `measure human chances` fits them.
const ONLY_MOVE: (f64, f64) = (0.84, 0.63);
const SEVERAL_MOVES: (f64, f64) = (1.10, 0.30);
/// Odds below this say no more than that a move is rare.
const LEAST_ODDS: f64 = 0.005;

/// How a person of the mover's rating would do in the position of a move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Chances {
    /// Of the network that was asked.
    pub rating: u32,
    /// That they play this move, from 0 to 1.
    pub played: f64,
    /// That they play a good one.
    pub better: f64,
    /// There is only one good move.
    #[serde(skip)]
    pub is_only: bool,
    /// That they play the very move that is advised.
    #[serde(skip)]
    pub(crate) advised: f64,
}

impl Chances {
    /// So many would play the move that it earns no `!`. Below club level, any tactic that is found earns one.
    pub(crate) fn is_routine(self) -> bool {
        self.played > FEW && self.rating >= CLUB
    }
}

#[derive(Clone, Copy)]
pub struct Onlooker<'a> {
    pub human: &'a dyn Human,
    pub rating: u32,
}

/// One position, with the likely moves that a small search finds as good as the best.
pub struct Outlook {
    pub odds: Odds,
    /// The likeliest first.
    pub sound: Vec<Move>,
    /// The chance of the best move, of those, and of the unlikely moves that are probably good.
    better: f64,
    /// Every other move is a mistake.
    is_only: bool,
    failed: Option<Move>,
}

impl Onlooker<'_> {
    pub fn odds(self, history: &Line) -> Option<Odds> {
        self.human.odds(history, self.rating)
    }

    /// The move that they would think of first, if there is one.
    pub fn natural(self, history: &Line) -> Option<Move> {
        self.odds(history)?.moves.first().filter(|it| it.1 >= NATURAL).map(|it| it.0)
    }
}

impl Outlook {
    /// `failed` is a move that is known to be none of the good ones.
    pub fn of(
        odds: Odds,
        (position, best, score): (&Search, Move, Score),
        failed: Option<Move>,
        searcher: &Searcher,
        (plan, thresholds): (&Plan, &Thresholds),
    ) -> Result<Outlook, EngineError> {
        let likely =
            odds.moves.iter().filter(|it| it.0 != best && it.1 >= SCREENED.1).take(SCREENED.0);
        let due = Vec::from_iter(likely.map(|it| it.0).filter(|&it| Some(it) != failed));
        let unit = Vec::from_iter(due.iter().map(|&it| position.after(it).at(plan.screen)));
        let answers = searcher.run(Vec::from_iter(Some(unit).filter(|it| !it.is_empty())))?;
        let is_sound = |(_, answer): &(Move, Analysis)| {
            super::judge(score, answer.score.one_ply_earlier(), thresholds).is_none()
        };
        let sound =
            Vec::from_iter(due.iter().copied().zip(answers).filter(is_sound).map(|it| it.0));
        let good: f64 = sound.iter().map(|&it| odds.of(it)).sum();
        let known: f64 = due.iter().copied().chain(failed).map(|it| odds.of(it)).sum();
        // The moves that were not searched are taken to be good as often as those that were.
        let share = if known > 0.0 { good / known } else { 0.0 };
        let better = odds.of(best) + share * (1.0 - odds.of(best));
        let others = position.excluding(best).filter(|_| sound.is_empty());
        let rival = others.map(|it| searcher.search(it.at(plan.branch))).transpose()?;
        let is_only = rival
            .is_some_and(|it| super::judge(score, it.score, thresholds) >= Some(Judgment::Mistake));
        Ok(Outlook { odds, sound, better, is_only, failed })
    }

    pub fn chances(&self, played: Move, advised: Move) -> Chances {
        let better = match self.is_only {
            true => calibrated(self.odds.of(advised), ONLY_MOVE),
            false => calibrated(self.better, SEVERAL_MOVES),
        };
        let better = better.min(1.0 - self.failed.map_or(0.0, |it| self.odds.of(it)));
        let [played, better, advised] =
            [self.odds.of(played), better, self.odds.of(advised)].map(rounded);
        Chances { rating: self.odds.rating, played, better, is_only: self.is_only, advised }
    }
}

/// Of a good move that stands out, so that finding a good move is finding this one.
pub fn chances_of_merit(odds: &Odds, played: Move) -> Chances {
    let chance = rounded(odds.of(played));
    Chances { rating: odds.rating, played: chance, better: chance, is_only: false, advised: chance }
}

fn calibrated(chance: f64, (level, slope): (f64, f64)) -> f64 {
    let chance = chance.clamp(LEAST_ODDS, 1.0 - LEAST_ODDS);
    let log_odds = level + slope * libm::log(chance / (1.0 - chance));
    1.0 / (1.0 + libm::exp(-log_odds))
}

fn rounded(chance: f64) -> f64 {
    (chance.clamp(0.0, 1.0) * 1000.0).round() / 1000.0
}
