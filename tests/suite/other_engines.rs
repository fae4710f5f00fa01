//! Engines other than Stockfish 15.1: their scales, their limits and their own words.

#![cfg(all(unix, feature = "builtin-engine"))]

use serde_json::Value;

use crate::support::{
    BLUNDER, Sandbox, assert_has, comment, program, project, read, reviewed, run,
};

fn assert_sees_the_mate(engine: &str) {
    let Some(path) = program(engine) else { return };
    let flags = format!("--effort fast --engine '{}'", path.display());
    let moves = reviewed(&flags, read(project("examples/reti-tartakower.pgn"))).remove(0);
    let (earlier, blunder) = (&moves[..15], &moves[15]);
    assert_eq!(blunder["judgment"], "blunder");
    assert_has(comment(blunder), "mate in 3");
    assert!(earlier.iter().all(|it| it["eval"]["cp"].as_i64().is_some_and(|cp| cp.abs() < 300)));
}

#[test]
fn stockfish_19_reviews_a_game() {
    assert_sees_the_mate("sf19");
}

#[test]
fn ethereal_reviews_a_game_though_it_ignores_node_limits_and_lists_of_moves() {
    assert_sees_the_mate("ethereal-chess");
}

#[test]
fn glaurung_reviews_a_game_though_it_has_no_move_after_a_tiny_search() {
    assert_sees_the_mate("glaurung");
}

/// Stockfish, with `expression` in awk for each score `cp` that it prints.
fn distorted(expression: &str) -> Option<Sandbox> {
    let sandbox = Sandbox::new();
    let filter = format!(
        "{{ for (i = 1; i < NF; i++) if ($i == \"cp\") {{ cp = $(i + 1); $(i + 1) = int({expression}) }} print; fflush() }}"
    );
    // mawk reads ahead unless it is told not to.
    let awk = "awk $(awk -W version 2>&1 | grep -q mawk && echo -W interactive)";
    sandbox.script("engine", &format!("'{}' | {awk} '{filter}'", program("stockfish")?.display()));
    Some(sandbox)
}

#[test]
fn an_engine_with_another_scale_gives_the_same_evaluations_with_no_setting() {
    let Some(sandbox) = distorted("cp * (2 + (cp < 0 ? -cp : cp) / 1000)") else { return };
    let evals = |flags: &str| {
        let run = sandbox.run(&format!("review --format json --nodes 4000 {flags}"), BLUNDER);
        let moves = run.exits(0).json_lines().remove(0)["moves"].as_array().unwrap().clone();
        moves.iter().map(|it: &Value| it["eval"]["cp"].as_i64().unwrap()).collect::<Vec<_>>()
    };
    let (plain, scaled) = (evals(""), evals("--engine ./engine"));
    assert!(plain.last() > Some(&300));
    for (plain, scaled) in plain.iter().zip(&scaled) {
        assert!((plain - scaled).abs() <= 10 + plain.abs() / 12, "{plain} became {scaled}");
    }
    sandbox.write("c.yaml", "engine: {score_scale: 2}");
    assert!(evals("--engine ./engine --config c.yaml").last() > Some(&1500));
}

#[test]
fn an_engine_that_cannot_tell_who_is_better_is_refused() {
    for expression in ["0", "-cp"] {
        let Some(sandbox) = distorted(expression) else { return };
        sandbox
            .run("annotate --nodes 500 --engine ./engine", BLUNDER)
            .exits(1)
            .says("misjudged who is better");
    }
}

#[test]
fn an_engine_that_heeds_no_limit_is_refused() {
    let sandbox = Sandbox::new();
    let answer = "echo info depth 1 score cp 9 nodes 20 pv e2e4; echo bestmove e2e4";
    sandbox.script("engine", &crate::engines::faulty(answer));
    sandbox.run("annotate --engine ./engine", BLUNDER).exits(1).says("cannot be limited");
}

#[test]
fn an_engine_that_gives_up_is_quoted_and_a_slow_one_gets_the_setting_named() {
    let sandbox = Sandbox::new();
    sandbox.script("engine", "echo 'no network in /nets' >&2");
    sandbox.run("annotate --engine ./engine", BLUNDER).exits(1).says("saying: no network in /nets");
    sandbox.script("engine", "sleep 12").write("c.yaml", "engine: {timeout_seconds: 1}");
    sandbox
        .run("annotate --engine ./engine --config c.yaml", BLUNDER)
        .exits(1)
        .says("raise engine.timeout_seconds");
    if program("stockfish").is_some() {
        sandbox.write("c.yaml", "engine: {options: {EvalFile: nowhere.nnue}}");
        sandbox
            .run("annotate --config c.yaml", BLUNDER)
            .exits(1)
            .says("nowhere.nnue was not loaded");
    }
}

#[test]
fn a_download_of_stockfish_is_found_under_its_own_name() {
    let sandbox = Sandbox::new();
    sandbox.script("stockfish-ubuntu-x86-64-avx2", ": > used; exec \"$KIBITZER\" __builtin-engine");
    sandbox
        .write("stockfish-ubuntu-x86-64-avx2.tar", "")
        .write("c.yaml", "engine: {search_folders: []}");
    let mut command = sandbox.command("annotate --nodes 50 --no-cache --config c.yaml");
    run(command.env("PATH", sandbox.path("")), BLUNDER).exits(0);
    assert!(sandbox.path("used").exists());
}
