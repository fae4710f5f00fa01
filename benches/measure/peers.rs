//! Other annotators, run with their own defaults on one core, and the marks that they give.

use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use kibitzer::config::Config;
use kibitzer::engine::Program;
use kibitzer::pgn::{Cleaner, Game, GameBuilder, Node};
use pgn_reader::Nag;

use crate::search::Marks;

pub const NAMES: [&str; 2] = ["chess-annotator", "pgn-postmortem"];

/// `folders` is a list like PATH: the two need different versions of python-chess.
pub fn marks(name: &str, folders: &Path, game: &Game) -> Result<Marks> {
    let (scratch, engine) =
        (tempfile::tempdir()?, Program::locate(&Config::default().engine)?.to_string());
    let (input, results) = (scratch.path().join("game.pgn"), scratch.path().join("out"));
    let mut bare = game.clone();
    bare.main
        .nodes
        .iter_mut()
        .for_each(|node| (node.nags, node.comments, node.variations) = Default::default());
    std::fs::write(&input, bare.to_string())?;
    let program = |name| {
        which::which_in(name, Some(folders), ".").with_context(|| format!("no {name} in --peers"))
    };
    // By the wall clock: a peer that does not wait for its engine hides the engine's CPU time.
    let started = Instant::now();
    let output = if name == NAMES[0] {
        Command::new(program("annotator")?)
            .args(["--engine", &engine, "--file"])
            .arg(&input)
            .output()?
    } else {
        Command::new(program("pgn-postmortem")?)
            .arg("analyze")
            .arg(&input)
            .args(["--workers", "1", "--engine", &engine, "--out"])
            .arg(&results)
            .output()?
    };
    let seconds = started.elapsed().as_secs_f64();
    ensure!(output.status.success(), "{name} failed: {}", String::from_utf8_lossy(&output.stderr));
    let written = results
        .read_dir()
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path())
        .find(|path| path.extension().is_some_and(|it| it == "pgn"));
    let pgn = written.map_or(Ok(output.stdout), std::fs::read)?;
    let annotated = pgn_reader::Reader::new(Cleaner::new(&pgn[..]))
        .read_game(&mut GameBuilder)?
        .context("no game came back")??;
    ensure!(annotated.main.nodes.len() == game.main.nodes.len(), "{name} changed the moves");
    let grade = |node: &Node| {
        let marks = [Nag::DUBIOUS_MOVE, Nag::MISTAKE, Nag::BLUNDER];
        marks.iter().rposition(|it| node.nags.contains(it)).map_or(0, |it| it as u8 + 1)
    };
    Ok(Marks {
        grades: annotated.main.nodes.iter().map(grade).collect(),
        seconds,
        ..Marks::default()
    })
}
