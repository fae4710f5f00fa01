//! The yardstick that puts engines on one scale, and the curve that it gives an engine.

use anyhow::Result;
use kibitzer::board::{Score, after, notation};
use kibitzer::config::Config;
use kibitzer::engine::{Curve, Pool, Program, Search, YARDSTICK_NODES};
use shakmaty::{Chess, Position};

const POSITIONS: i32 = 80;
/// The sizes of the scores rise evenly, in their logarithm, between these.
const CENTIPAWNS: (f64, f64) = (50.0, 750.0);
const DEEP: u64 = 40_000;

#[derive(clap::Args)]
pub struct Args {
    /// The engine to measure. Without one, Stockfish 15.1 prints config/yardstick.txt anew
    engine: Option<std::path::PathBuf>,
}

pub fn run(args: &Args) -> Result<()> {
    let mut settings = Config::default().engine;
    settings.path.clone_from(&args.engine);
    let pool = Pool::new(Program::locate(&settings)?, 1, None);
    if args.engine.is_none() {
        return print_yardstick(&pool);
    }
    let curve = Curve::measured(&pool, YARDSTICK_NODES)?;
    for score in [50, 100, 200, 400, 800].map(Score::Centipawns) {
        println!("{score} becomes {}", curve.apply(score));
    }
    Ok(())
}

/// The positions come from weak games of the engine's own. Each is quiet, and scores the same
/// after a glance as after a longer look, so that any engine's score for it is its scale alone.
fn print_yardstick(pool: &Pool) -> Result<()> {
    let analysis = |position: &Chess, nodes| {
        anyhow::Ok(
            pool.run(vec![vec![Search::new(position.clone()).at(nodes)]])?.concat().remove(0),
        )
    };
    let step = (CENTIPAWNS.1 / CENTIPAWNS.0).ln() / f64::from(POSITIONS);
    let mut due: Vec<_> = (0..POSITIONS).collect();
    for game in 0.. {
        let mut position = Chess::new();
        for ply in 0..30 + game * 7 % 50 {
            let moves = position.legal_moves();
            let Some(best) = analysis(&position, 300)?.best() else { break };
            let strays = ply < 2 || (ply + game) % 23 == 0;
            position = after(
                &position,
                if strays { moves[(game * 5 + ply * game / 3) % moves.len()] } else { best },
            );
        }
        let (glance, deep) = (analysis(&position, YARDSTICK_NODES)?, analysis(&position, DEEP)?);
        let (size, deep_size) = (glance.score.centipawns(), deep.score.centipawns());
        let is_quiet = !position.is_check() && deep.best().is_some_and(|it| !it.is_capture());
        let slot = ((f64::from(size.abs()) / CENTIPAWNS.0).ln() / step).floor() as i32;
        let free = due.iter().position(|it| it.abs_diff(slot) <= 2);
        if let Some(index) =
            free.filter(|_| is_quiet && 6 * size.abs_diff(deep_size) <= size.unsigned_abs())
        {
            due.remove(index);
            println!("{}; {size}", notation::fen(&position));
        }
        // The last sizes would take very long to find.
        if due.len() <= 2 {
            break;
        }
    }
    Ok(())
}
