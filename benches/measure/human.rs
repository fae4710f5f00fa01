//! The model of people against what people did: their moves, what they found, and how their puzzles are rated.

use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result};
use kibitzer::board::{Line, notation};
use kibitzer::config::WhyNot;
use kibitzer::engine::Search;
use kibitzer::human::{Human, Maia};
use kibitzer::pgn::Game;
use kibitzer::review::{GameReview, MoveReview, Reviewer};
use kibitzer::wording::Wording;
use nix::sys::resource::UsageWho;
use shakmaty::{Color, Position};

use crate::corpus::{Sample, cpu_seconds, in_parallel, percent};

#[derive(Clone, Copy, clap::ValueEnum)]
enum Part {
    /// How often the likeliest move is the one that was played
    Moves,
    /// The stated chance of a good move against how often one was played
    Chances,
    /// Fits the puzzles' ratings on every other puzzle, and tries the product's on the rest
    Puzzles,
    /// A review's time with the networks and without
    Time,
    /// The comments that differ, with a deep engine's lines, for a reader to compare
    Changes,
}

#[derive(clap::Args)]
pub struct Args {
    part: Part,
    #[command(flatten)]
    sample: Sample,
}

impl Args {
    fn networks(&self) -> PathBuf {
        self.sample.data.join("maia")
    }

    fn reviewer(&self, is_human: bool, is_cached: bool) -> Result<Reviewer> {
        let mut config = self.sample.config()?;
        (config.human.folder, config.human.enabled) = (Some(self.networks()), is_human);
        config.cache.enabled = is_cached;
        Ok(Reviewer::new(config)?)
    }

    /// No bullet, by Lichess's rule: under three minutes for forty moves.
    fn games(&self) -> Result<Vec<Game>> {
        let seconds = |game: &Game| {
            let (base, increment) = game.tags.get("TimeControl")?.split_once('+')?;
            Some(base.parse::<u32>().ok()? + 40 * increment.parse::<u32>().ok()?)
        };
        Ok(self.sample.load()?.into_iter().filter(|it| seconds(it) >= Some(180)).collect())
    }

    fn reviews(&self, reviewer: &Reviewer) -> Result<Vec<GameReview>> {
        in_parallel(&self.games()?, |game| Ok(reviewer.review(game.clone(), |_| true)?))
    }
}

pub fn run(args: &Args) -> Result<()> {
    match args.part {
        Part::Moves => moves(args),
        Part::Chances => chances(args),
        Part::Puzzles => puzzles(args),
        Part::Time => time(args),
        Part::Changes => changes(args),
    }
}

fn rating(game: &Game, side: Color) -> Option<u32> {
    game.tags.get(side.fold_wb("WhiteElo", "BlackElo"))?.parse().ok()
}

fn moves(args: &Args) -> Result<()> {
    let (maia, games, started) = (Maia::open(&args.networks())?, args.games()?, Instant::now());
    let mut ranks = Vec::new();
    for game in &games {
        let line = Line::new(game.start.clone(), game.main.nodes.iter().map_while(|it| it.played));
        for step in line.steps() {
            let odds = rating(game, step.side())
                .and_then(|it| maia.odds(&line.truncated(step.ply().0), it));
            ranks.extend(odds.and_then(|it| it.moves.iter().position(|it| it.0 == step.played())));
        }
    }
    let within = |count| percent(ranks.iter().filter(|&&it| it < count).count(), ranks.len());
    let each = started.elapsed().as_secs_f64() * 1000.0 / ranks.len() as f64;
    println!(
        "{} positions: {} matched, {} in the first three, {each:.1} ms each",
        ranks.len(),
        within(1),
        within(3)
    );
    Ok(())
}

fn chances(args: &Args) -> Result<()> {
    const NODES: u64 = 15_000;
    let (plain, reviewer) = (args.reviewer(false, true)?, args.reviewer(true, true)?);
    let of_game = |review: &GameReview| {
        let stated = |(index, it): (usize, &MoveReview)| {
            // Where the game is decided, every move passes for good.
            let is_open = it.eval_before.centipawns().abs() < 650;
            let chances =
                reviewer.chances(review, index, NODES)?.filter(|known| is_open || known.1.is_only);
            Ok(chances.map(|(best, known)| {
                let was_found =
                    if known.is_only { it.played == Some(best) } else { it.judgment.is_none() };
                (known.is_only, (known.better, was_found))
            }))
        };
        review.moves.iter().enumerate().map(stated).collect::<Result<Vec<_>>>()
    };
    let stated = Vec::from_iter(
        in_parallel(&args.reviews(&plain)?, of_game)?.into_iter().flatten().flatten(),
    );
    for (title, is_only) in [("one good move", true), ("several good moves", false)] {
        println!("{title}:");
        calibration(&Vec::from_iter(stated.iter().filter(|it| it.0 == is_only).map(|it| it.1)));
    }
    Ok(())
}

/// Of stated chances, each with whether the move was found.
fn calibration(stated: &[(f64, bool)]) {
    for bounds in [0.0, 0.14, 0.25, 0.38, 0.6, 0.8, 1.0].windows(2) {
        let within =
            Vec::from_iter(stated.iter().filter(|it| it.0 > bounds[0] && it.0 <= bounds[1]));
        let (mean, found) = (
            within.iter().map(|it| it.0).sum::<f64>() / within.len() as f64,
            within.iter().filter(|it| it.1),
        );
        println!(
            "up to {:.3}: {} positions, {:.1}% stated, {} found",
            bounds[1],
            within.len(),
            100.0 * mean,
            percent(found.count(), within.len())
        );
    }
    // Logistic regression, by small steps.
    let mut line = (0.0, 1.0);
    for _ in 0..5000 {
        let step = stated.iter().fold((0.0, 0.0), |sum, &(chance, was_found)| {
            let log_odds = (chance / (1.0 - chance)).ln().clamp(-7.0, 7.0);
            let error = f64::from(was_found) - 1.0 / (1.0 + f64::exp(-line.0 - line.1 * log_odds));
            (sum.0 + error, sum.1 + error * log_odds)
        });
        line = (line.0 + step.0 / stated.len() as f64, line.1 + step.1 / stated.len() as f64);
    }
    println!("the real log-odds are {:.2} + {:.2} times the stated ones", line.0, line.1);
}

/// With ties at their mean rank.
fn ranks(values: &[f64]) -> Vec<f64> {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    let rank = |value: &f64| {
        sorted.partition_point(|it| it < value) + sorted.partition_point(|it| it <= value)
    };
    values.iter().map(|it| rank(it) as f64 / 2.0).collect()
}

fn correlation(a: &[f64], b: &[f64]) -> f64 {
    let mean = |values: &[f64]| values.iter().sum::<f64>() / values.len() as f64;
    let product = |a: &[f64], b: &[f64]| {
        mean(&Vec::from_iter(a.iter().zip(b).map(|(a, b)| a * b))) - mean(a) * mean(b)
    };
    product(a, b) / (product(a, a) * product(b, b)).sqrt()
}

/// Least squares, one weight at a time until they settle.
fn fitted(rows: &[([f64; 3], f64)]) -> [f64; 3] {
    let mut weights = [0.0; 3];
    for at in (0..3).cycle().take(6000) {
        let error = |(terms, rating): &([f64; 3], f64)| {
            rating - terms.iter().zip(weights).map(|(a, b)| a * b).sum::<f64>()
        };
        let step = rows.iter().map(|it| error(it) * it.0[at]).sum::<f64>();
        weights[at] += step / rows.iter().map(|it| it.0[at].powi(2)).sum::<f64>();
    }
    weights
}

fn puzzles(args: &Args) -> Result<()> {
    let reviewer = args.reviewer(true, false)?;
    let rows = csv::Reader::from_path(args.sample.data.join("puzzles.csv"))?
        .into_records()
        .collect::<Result<Vec<_>, _>>()?;
    let rated = in_parallel(&rows, |row| {
        let line = Line::read(notation::position(&row[1])?, None, &row[2])?;
        let (history, solution) = (line.truncated(1), &line.moves()[1..]);
        let ours = reviewer.puzzle_terms(&history, solution, &[]).zip(reviewer.puzzle_rating(
            &history,
            solution,
            &[],
        ));
        Ok((ours.context("the networks give no odds")?, row[3].parse::<f64>()?))
    })?;
    let training =
        Vec::from_iter(rated.iter().step_by(2).map(|((terms, _), theirs)| (*terms, *theirs)));
    println!("fitted on {}: {:.0?}", training.len(), fitted(&training));
    let (ours, theirs): (Vec<_>, Vec<_>) = rated
        .iter()
        .skip(1)
        .step_by(2)
        .map(|((_, ours), theirs)| (f64::from(*ours), *theirs))
        .unzip();
    let error =
        ours.iter().zip(&theirs).map(|(a, b)| (a - b).abs()).sum::<f64>() / ours.len() as f64;
    println!(
        "on the other {}: rank correlation {:.3}, mean error {error:.0}",
        ours.len(),
        correlation(&ranks(&ours), &ranks(&theirs))
    );
    Ok(())
}

fn time(args: &Args) -> Result<()> {
    let spent = || cpu_seconds(UsageWho::RUSAGE_SELF) + cpu_seconds(UsageWho::RUSAGE_CHILDREN);
    let mut totals = [(0.0, 0); 2];
    // Game by game, so that both meet the machine in the same state.
    for game in args.games()? {
        for (total, is_human) in totals.iter_mut().zip([false, true]) {
            let before = spent();
            let nodes = args.reviewer(is_human, false)?.review(game.clone(), |_| true)?.nodes;
            *total = (total.0 + spent() - before, total.1 + nodes);
        }
    }
    let [without, with] = totals;
    let more = |a: f64, b: f64| 100.0 * (a / b - 1.0);
    println!(
        "{:.1} CPU seconds without, {:.1} with: {:+.1}% time, {:+.1}% nodes",
        without.0,
        with.0,
        more(with.0, without.0),
        more(with.1 as f64, without.1 as f64)
    );
    Ok(())
}

fn changes(args: &Args) -> Result<()> {
    const DEEP: u64 = 400_000;
    let (plain, reviewer) = (args.reviewer(false, true)?, args.reviewer(true, true)?);
    let (wording, before, after) =
        (Wording::new(&plain.config)?, args.reviews(&plain)?, args.reviews(&reviewer)?);
    let told = |it: &MoveReview| (it.mark().map(|it| it.0), wording.comment(it, WhyNot::Brief));
    let pairs = before
        .iter()
        .zip(&after)
        .flat_map(|(a, b)| a.moves.iter().zip(&b.moves).map(move |it| (&a.game, it)));
    let changed = Vec::from_iter(pairs.filter(|(_, (a, b))| told(a) != told(b)));
    let commented = after.iter().flat_map(|it| &it.moves).filter(|it| it.remark.is_some()).count();
    eprintln!("{} of {commented} comments differ", changed.len());
    let records = in_parallel(&changed, |(game, (without, with))| {
        let deep = |played: Option<shakmaty::Move>| -> Result<String> {
            let stem = Line::new(with.position().clone(), played);
            let found = plain.searcher().search(Search::new(stem.end().clone()).at(DEEP))?;
            let moves = wording.script(&stem.continued(found.line).truncated(10)).all_moves();
            Ok(format!("({}) {moves}", found.score.seen_by(stem.end().turn())))
        };
        Ok(serde_json::json!({
            "fen": notation::fen(with.position()), "rating": rating(game, with.side()), "human": with.human,
            "without": told(without), "with": told(with), "best": deep(None)?, "played": deep(with.played)?,
            "advice": (with.best != without.best).then(|| Ok::<_, anyhow::Error>([deep(without.best)?, deep(with.best)?])).transpose()?,
        }))
    })?;
    records.iter().for_each(|record| println!("{record}"));
    Ok(())
}
