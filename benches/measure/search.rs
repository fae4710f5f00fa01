//! How well each way of searching finds the reference's mistakes, and at what cost.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Result, bail};
use kibitzer::board::WinChance;
use kibitzer::config::{Config, Effort, Plan};
use kibitzer::pgn::Game;
use kibitzer::review::{Judgment, Kind, MoveReview, Remark, Reviewer, Survey};
use nix::sys::resource::UsageWho;
use serde::{Deserialize, Serialize};

use crate::corpus::{self, Sample, cpu_seconds, in_parallel, percent};
use crate::{peers, reference};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    sample: Sample,
    /// Uniform budgets in nodes, efforts, EFFORT:ENGINE, and peers by name
    #[arg(
        long,
        value_delimiter = ',',
        default_value = "5000,20000,80000,fast,normal,normal:builtin"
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
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Marks {
    /// For each move: 0 for no mark, then 1, 2 and 3 for an inaccuracy, a mistake and a blunder.
    pub grades: Vec<u8>,
    /// The blunders whose reason is not `unknown`.
    pub explained: usize,
    /// The moves on which the evaluation jumps with no mark, or in favour of the mover.
    pub jumps: usize,
    pub nodes: u64,
    pub seconds: f64,
}

fn configured(row: &str, mut config: Config) -> Result<Config> {
    let (row, engine) = row.split_once(':').map_or((row, None), |(row, it)| (row, Some(it.into())));
    config.engine.path = engine;
    match (row, row.parse()) {
        (_, Ok(nodes)) => config.nodes = Some(nodes),
        ("fast", _) => config.effort = Effort::Fast,
        ("normal", _) => config.effort = Effort::Normal,
        ("deep", _) => config.effort = Effort::Deep,
        _ => bail!("unknown row {row}"),
    }
    Ok(config)
}

/// In points of win%.
const JUMP: WinChance = 10.0;

fn marks(reviewer: &Reviewer, game: &Game) -> Result<Marks> {
    let grade = |judgment: Option<Judgment>| judgment.map_or(0, |it| it as u8 + 1);
    // The baseline pays for its positions only, and for no tree.
    if let Some(nodes) = reviewer.config.nodes {
        let (searcher, thresholds) = (reviewer.searcher(), &reviewer.config.thresholds);
        let survey = Survey::of(game, &searcher, &Plan::uniform(nodes), thresholds)?;
        let plies = 0..game.main.nodes.len();
        let grades = plies.map(|ply| grade(survey.judgment(ply, thresholds))).collect();
        return Ok(Marks { grades, nodes: searcher.spent(), ..Marks::default() });
    }
    let review = reviewer.review(game.clone(), |_| true)?;
    let is_explained = |it: &&MoveReview| {
        let kind = it.remark.as_ref().map_or(Kind::Unknown, Remark::kind);
        it.judgment == Some(Judgment::Blunder) && kind != Kind::Unknown
    };
    let jumps = |it: &&MoveReview| {
        let [before, after] =
            [it.eval_before, it.eval].map(|eval| eval.seen_by(it.side()).win_chance());
        after - before >= JUMP || (before - after >= JUMP && it.judgment.is_none())
    };
    Ok(Marks {
        grades: review.moves.iter().map(|it| grade(it.judgment)).collect(),
        explained: review.moves.iter().filter(is_explained).count(),
        jumps: review.moves.iter().filter(jumps).count(),
        nodes: review.nodes,
        seconds: 0.0,
    })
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
    let path = corpus::store("rows")?.join(format!("{}.json", row.replace(['/', ':'], "-")));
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
    let losses: Vec<Option<WinChance>> = {
        let reviewer = Reviewer::new(args.sample.config()?)?;
        in_parallel(&games, |game| reference::losses(game, &reviewer.searcher()))?.concat()
    };
    let at_least = |points| losses.iter().flatten().filter(|&&loss| loss >= points).count();
    println!(
        "{} games, {} moves, {} in open games; by the reference {} mistakes or worse, {} of them blunders\n",
        games.len(),
        losses.len(),
        losses.iter().flatten().count(),
        at_least(10.0),
        at_least(15.0)
    );
    println!(
        "| search | nodes a move | CPU seconds a game | blunders flagged | false alarms | F1 | ?! | ? | ?? | ?? with a reason | jumps |\n|---{}|",
        "|--:".repeat(10)
    );
    for row in &args.rows {
        print_row(row, &row_marks(row, &games, args)?, &losses);
    }
    Ok(())
}

fn print_row(row: &str, marks: &[Marks], losses: &[Option<WinChance>]) {
    let grades = || marks.iter().flat_map(|it| it.grades.iter().copied());
    let open = || grades().zip(losses).filter_map(|(grade, &loss)| Some((grade >= 2, loss?)));
    let count = |test: &dyn Fn(bool, WinChance) -> bool| {
        open().filter(|&(flag, loss)| test(flag, loss)).count()
    };
    let hits = count(&|flag, loss| flag && loss >= 10.0);
    let f1 = 2.0 * hits as f64 / (count(&|flag, _| flag) + count(&|_, loss| loss >= 10.0)) as f64;
    let nodes = marks.iter().map(|it| it.nodes).sum::<u64>() as f64 / losses.len() as f64;
    let [inaccuracies, mistakes, blunders] =
        [1, 2, 3].map(|it| grades().filter(|&grade| grade == it).count());
    let sum = |of: fn(&Marks) -> usize| marks.iter().map(of).sum::<usize>();
    let is_ours = row.parse::<u64>().is_err() && !peers::NAMES.contains(&row);
    let ours = |figure: String| if is_ours { figure } else { "-".to_owned() };
    println!(
        "| {} | {} | {:.1} | {} | {} | {f1:.3} | {inaccuracies} | {mistakes} | {blunders} | {} | {} |",
        if row.parse::<u64>().is_ok() { "uniform" } else { row },
        if nodes > 0.0 { format!("{:.1}k", nodes / 1000.0) } else { "-".to_owned() },
        marks.iter().map(|it| it.seconds).sum::<f64>() / marks.len() as f64,
        percent(count(&|flag, loss| flag && loss >= 15.0), count(&|_, loss| loss >= 15.0)),
        count(&|flag, loss| flag && loss < 5.0),
        ours(percent(sum(|it| it.explained), blunders)),
        ours(sum(|it| it.jumps).to_string()),
    );
}
