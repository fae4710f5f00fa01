//! How well each way of searching finds the reference's mistakes, and at what cost.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Result, bail};
use kibitzer::board::WinChance;
use kibitzer::config::{Config, Effort, Plan};
use kibitzer::pgn::Game;
use kibitzer::review::{Judgment, Reviewer, Survey};
use nix::sys::resource::UsageWho;
use serde::{Deserialize, Serialize};

use crate::corpus::{self, Sample, cpu_seconds, in_parallel};
use crate::{peers, reference};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    sample: Sample,
    /// Uniform budgets in nodes, efforts, "builtin", and peers by name
    #[arg(
        long,
        value_delimiter = ',',
        default_value = "5000,20000,80000,160000,400000,fast,normal,deep,builtin"
    )]
    rows: Vec<String>,
    /// Measure again the rows that an earlier run has kept
    #[arg(long)]
    again: bool,
    /// Use the cache of searches, which makes tuning quick and the seconds meaningless
    #[arg(long)]
    cached: bool,
    /// The folders with the peers' commands, joined as in PATH
    #[arg(long, value_name = "FOLDERS")]
    peers: Option<PathBuf>,
}

/// One way of searching, on one game.
#[derive(Clone, Serialize, Deserialize)]
pub struct Marks {
    /// For each move, whether it was called a mistake or worse.
    pub flagged: Vec<bool>,
    pub nodes: u64,
    pub seconds: f64,
}

fn configured(row: &str, mut config: Config) -> Result<Config> {
    match (row, row.parse()) {
        (_, Ok(nodes)) => config.nodes = Some(nodes),
        ("fast", _) => config.effort = Effort::Fast,
        ("normal", _) => config.effort = Effort::Normal,
        ("deep", _) => config.effort = Effort::Deep,
        ("builtin", _) => config.engine.path = Some("builtin".into()),
        _ => bail!("unknown row {row}"),
    }
    Ok(config)
}

fn marks(reviewer: &Reviewer, game: &Game) -> Result<Marks> {
    let is_flagged = |judgment: Option<Judgment>| judgment >= Some(Judgment::Mistake);
    let (flagged, nodes) = match reviewer.config.nodes {
        // The baseline pays for its positions only, and for no second-best move or threat.
        Some(nodes) => {
            let (desk, thresholds) = (reviewer.desk(), &reviewer.config.thresholds);
            let survey = Survey::of(game, &desk, &Plan::uniform(nodes), thresholds)?;
            (
                (0..game.main.nodes.len())
                    .map(|ply| is_flagged(survey.judgment(ply, thresholds)))
                    .collect(),
                desk.spent(),
            )
        }
        None => {
            let review = reviewer.review(game.clone(), |_| true)?;
            (
                review.moves.iter().map(|reviewed| is_flagged(reviewed.judgment)).collect(),
                review.nodes,
            )
        }
    };
    Ok(Marks { flagged, nodes, seconds: 0.0 })
}

fn measure(row: &str, games: &[&Game], args: &Args) -> Result<Vec<Marks>> {
    let clock = || cpu_seconds(UsageWho::RUSAGE_CHILDREN);
    let started = clock();
    let mut config = args.sample.config()?;
    config.cache.enabled = args.cached;
    if let Some(folder) = args.peers.as_ref().filter(|_| peers::NAMES.contains(&row)) {
        return games.iter().map(|game| peers::marks(row, folder, game)).collect();
    }
    let reviewer = Reviewer::new(configured(row, config)?)?;
    let mut all = in_parallel(games, |game| marks(&reviewer, game))?;
    // An engine's time counts once it has ended.
    drop(reviewer);
    let seconds = (clock() - started) / games.len() as f64;
    all.iter_mut().for_each(|marks| marks.seconds = seconds);
    Ok(all)
}

/// A row's marks for each game, measured where no earlier run has kept them.
fn row_marks(row: &str, games: &[Game], args: &Args) -> Result<Vec<Marks>> {
    let path = corpus::store("rows")?.join(format!("{row}.json"));
    let mut kept: BTreeMap<String, Marks> =
        std::fs::read(&path).map_or(Ok(BTreeMap::new()), |json| serde_json::from_slice(&json))?;
    let due: Vec<_> = games
        .iter()
        .filter(|game| args.again || args.cached || !kept.contains_key(&corpus::id(game)))
        .collect();
    if !due.is_empty() {
        kept.extend(due.iter().map(|game| corpus::id(game)).zip(measure(row, &due, args)?));
    }
    if !due.is_empty() && !args.cached {
        std::fs::write(&path, serde_json::to_vec(&kept)?)?;
    }
    Ok(games.iter().map(|game| kept[&corpus::id(game)].clone()).collect())
}

pub fn run(args: &Args) -> Result<()> {
    let games = args.sample.load()?;
    let losses: Vec<WinChance> = {
        let reviewer = Reviewer::new(args.sample.config()?)?;
        in_parallel(&games, |game| reference::losses(game, &reviewer.desk()))?.concat()
    };
    let at_least = |points| losses.iter().filter(|&&loss| loss >= points).count();
    println!(
        "{} games, {} moves; by the reference {} mistakes or worse, {} of them blunders\n",
        games.len(),
        losses.len(),
        at_least(10.0),
        at_least(15.0)
    );
    println!(
        "| search | nodes a move | CPU seconds a game | blunders missed | false alarms | F1 |\n|---|--:|--:|--:|--:|--:|"
    );
    for row in &args.rows {
        let marks = row_marks(row, &games, args)?;
        let flagged: Vec<_> = marks.iter().flat_map(|marks| &marks.flagged).collect();
        let count = |test: &dyn Fn(bool, WinChance) -> bool| {
            flagged.iter().zip(&losses).filter(|&(&&flag, &loss)| test(flag, loss)).count()
        };
        let f1 = 2.0 * count(&|flag, loss| flag && loss >= 10.0) as f64
            / (count(&|flag, _| flag) + at_least(10.0)) as f64;
        let nodes = marks.iter().map(|marks| marks.nodes).sum::<u64>() as f64 / losses.len() as f64;
        println!(
            "| {} | {} | {:.1} | {} | {} | {f1:.3} |",
            if row.parse::<u64>().is_ok() { "uniform" } else { row },
            if nodes > 0.0 { format!("{:.1}k", nodes / 1000.0) } else { "-".to_owned() },
            marks.iter().map(|marks| marks.seconds).sum::<f64>() / games.len() as f64,
            count(&|flag, loss| !flag && loss >= 15.0),
            count(&|flag, loss| flag && loss < 5.0),
        );
    }
    Ok(())
}
