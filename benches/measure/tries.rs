//! How often "Try again" refuses a good move or accepts a bad one, by a deep search.

use std::ops::Add;

use anyhow::Result;
use kibitzer::board::WinChance;
use kibitzer::engine::Search;
use kibitzer::review::{Reviewer, Riddle, Searcher};

use crate::corpus::{Sample, in_parallel, percent};
use crate::reference;

/// A move that loses less is good, and one that loses the other or more is bad.
const GOOD_AND_BAD: (WinChance, WinChance) = (3.0, 10.0);

#[derive(Default)]
struct Tally {
    positions: usize,
    refused: usize,
    good_but_refused: usize,
    with_a_reason: usize,
    accepted: usize,
    bad_but_accepted: usize,
}

impl Add for Tally {
    type Output = Tally;
    fn add(self, other: Tally) -> Tally {
        Tally {
            positions: self.positions + other.positions,
            refused: self.refused + other.refused,
            good_but_refused: self.good_but_refused + other.good_but_refused,
            with_a_reason: self.with_a_reason + other.with_a_reason,
            accepted: self.accepted + other.accepted,
            bad_but_accepted: self.bad_but_accepted + other.bad_but_accepted,
        }
    }
}

/// Each accepted move gets a deep search. The refused ones share one, whose best move is taken out
/// for as long as it is good.
fn tally(riddle: &Riddle, before: &Search, searcher: &Searcher) -> Result<Tally> {
    let moves = |is_refused: bool| {
        let attempts = riddle.attempts.iter().filter(move |it| it.judgment.is_some() == is_refused);
        attempts.map(|it| it.played)
    };
    let accepted = [riddle.solution].into_iter().chain(moves(false));
    let answers = searcher.run_each(accepted.map(|it| before.after(it).at(reference::NODES)))?;
    let accepted: Vec<_> =
        answers.iter().map(|it| it.score.one_ply_earlier().win_chance()).collect();
    let (mut best, mut good) = (accepted.iter().copied().fold(0.0, f64::max), Vec::new());
    let mut rest = before.at(reference::NODES);
    rest.among = moves(true).collect();
    let refused = rest.among.len();
    while !rest.among.is_empty() {
        let found = searcher.search(rest.clone())?;
        best = best.max(found.score.win_chance());
        if best - found.score.win_chance() >= GOOD_AND_BAD.0 {
            break;
        }
        good.push(found.score.win_chance());
        rest.among.retain(|&it| Some(it) != found.best());
    }
    let has_reason = |it: &&kibitzer::review::Attempt| {
        it.judgment.is_some()
            && (it.allowed.is_some()
                || it.cause.is_some()
                || it.ignores_threat
                || riddle.has_tactic)
    };
    Ok(Tally {
        positions: 1,
        refused,
        good_but_refused: good.iter().filter(|&it| best - it < GOOD_AND_BAD.0).count(),
        with_a_reason: riddle.attempts.iter().filter(has_reason).count(),
        accepted: accepted.len(),
        bad_but_accepted: accepted.iter().filter(|&it| best - it >= GOOD_AND_BAD.1).count(),
    })
}

pub fn run(sample: &Sample) -> Result<()> {
    let reviewer = Reviewer::new(sample.config()?)?;
    let tallies = in_parallel(&sample.load()?, |game| {
        let review = reviewer.review(game.clone(), |_| true)?;
        let (positions, mut sum) = (reference::positions(game), Tally::default());
        for drill in reviewer.drills(&review, None)? {
            let mut before = positions[drill.index].clone();
            for (at, riddle) in drill.riddles.iter().enumerate() {
                sum = sum + tally(riddle, &before, &reviewer.searcher())?;
                if let Some((_, reply)) = drill.riddles.get(at + 1).and_then(Riddle::previous) {
                    before = before.after(riddle.solution).after(reply);
                }
            }
        }
        Ok(sum)
    })?;
    let (games, all) = (tallies.len(), tallies.into_iter().fold(Tally::default(), Tally::add));
    println!("{games} games, {} positions", all.positions);
    let Tally { refused, good_but_refused, with_a_reason, accepted, bad_but_accepted, .. } = all;
    let share = |part, whole| format!("{part} of {whole}, {}", percent(part, whole));
    println!("refused, though within 3 points of the best: {}", share(good_but_refused, refused));
    println!("accepted, though they lose 10: {}", share(bad_but_accepted, accepted));
    println!("refused with a reason in words: {}", share(with_a_reason, refused));
    Ok(())
}
