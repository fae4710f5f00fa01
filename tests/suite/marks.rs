//! Marks and evaluations that agree with each other, on Stockfish.

use kibitzer::board::{Score, WinChance};
use serde_json::Value;

use crate::support::{assert_has, comment, from, program, project, read, reviewed, shared};

fn game(path: &str, flags: &str) -> Option<Vec<Value>> {
    program("stockfish")?;
    Some(reviewed(flags, read(project(path))).remove(0))
}

fn mark<'a>(moves: &'a [Value], san: &str) -> &'a Value {
    &moves.iter().rfind(|it| it["san"] == san).unwrap()["judgment"]
}

/// White's win% after the move.
fn chance(reviewed: &Value) -> WinChance {
    match (reviewed["eval"]["cp"].as_i64(), reviewed["eval"]["mate"].as_i64()) {
        (Some(cp), _) => Score::Centipawns(cp as i32).win_chance(),
        (_, mate) => 50.0 + 50.0 * mate.unwrap().signum() as f64,
    }
}

fn assert_one_story(moves: &[Value]) {
    for pair in moves.windows(2).filter(|pair| !pair[1]["san"].as_str().unwrap().ends_with('#')) {
        let (reviewed, rise) = (&pair[1], chance(&pair[1]) - chance(&pair[0]));
        let gain = if reviewed["fen"].as_str().unwrap().contains(" w ") { rise } else { -rise };
        assert!(gain < 5.0, "the mover gains: {reviewed}");
        assert!(gain > -10.0 || !reviewed["judgment"].is_null(), "no mark: {reviewed}");
        let best =
            reviewed["best"].as_array().and_then(|it| it.first()).unwrap_or(&reviewed["best"]);
        assert!(reviewed["judgment"].is_null() || *best != reviewed["san"], "{reviewed}");
    }
}

#[test]
fn a_move_that_the_small_search_liked_is_marked_when_it_allows_mate() {
    let Some(moves) = game("examples/reti-tartakower.pgn", "--effort fast") else { return };
    assert_eq!(mark(&moves, "Nxe4"), "blunder");
    assert_eq!(moves.iter().filter(|it| it["judgment"] == "blunder").count(), 1);
}

#[test]
fn the_evaluation_jumps_only_with_a_mark_and_never_for_the_mover() {
    for flags in ["--effort fast", "--effort normal", "--nodes 300"] {
        game("examples/immortal.pgn", flags).inspect(|moves| assert_one_story(moves));
    }
    if let Some((_, games)) = program("stockfish").zip(shared("cases/faults/games.pgn")) {
        reviewed("--effort fast", read(games)).iter().for_each(|moves| assert_one_story(moves));
    }
}

#[test]
fn a_move_is_not_marked_where_every_move_is_mated_as_soon() {
    if program("stockfish").is_some() {
        let pgn = from("r1b2rk1/pp4q1/6p1/3pp1p1/6P1/1P4K1/P3P2P/8 w", "1. h3");
        assert_eq!(mark(&reviewed("", pgn)[0], "h3"), &Value::Null);
    }
}

#[test]
fn the_routine_of_a_won_ending_gets_no_praise() {
    let Some(moves) = game("tests/faults/won-ending-marks.pgn", "") else { return };
    assert!(moves.iter().all(|it| it["praise"].is_null()), "{moves:?}");
    let run = from("8/8/8/8/pk6/8/6K1/8 b", "1... a3 2. Kf2 a2 3. Ke2 a1=Q");
    assert!(reviewed("", run)[0].iter().all(|it| it["praise"].is_null()));
    if let Some(games) = shared("cases/faults/games.pgn") {
        let first = reviewed("--effort fast", read(games)).remove(0);
        let is_routine =
            |it: &&Value| ["Kb8", "a3", "a2", "a1=Q", "h8=Q"].iter().any(|san| it["san"] == *san);
        assert!(first.iter().filter(is_routine).all(|it| it["praise"].is_null()));
    }
}

#[test]
fn a_game_that_a_stalemate_trick_has_drawn_is_not_thrown_away_again() {
    let Some(moves) = game("tests/faults/desperado-stalemate.pgn", "") else { return };
    assert!(
        moves[1..].iter().all(|it| it["judgment"].is_null() && it["eval"]["cp"] == 0),
        "{moves:?}"
    );
    assert!(!comment(&moves[2]).contains("just hanging"));
    assert_has(comment(&moves[0]), "stalemate");
}
