//! A player's games as they are really kept: nothing is miscounted, or left out in silence.

use serde_json::{Value, json};

use crate::support::{assert_has, comment, kibitzer, reviewed};

const MATE: &str = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#";
const QUEEN: &str = "1. d4 d5 2. Nf3 Nf6 3. e3 Qd6 4. Bd3 Qe5 5. dxe5";

/// `tags` are as in `White=Ann|Round=2`.
pub fn game(tags: &str, moves: &str) -> String {
    let tag = |it: &str| it.split_once('=').map(|(name, value)| format!("[{name} \"{value}\"]\n"));
    format!("{}\n{moves}\n\n", String::from_iter(tags.split('|').filter_map(tag)))
}

pub fn record(flags: &str, pgn: &str) -> Value {
    kibitzer(&format!("review --effort fast --format json {flags}"), pgn).exits(0).json_lines()[0]["player"].take()
}

fn overview(player: &Value) -> String {
    player["overview"].to_string()
}

#[test]
fn other_spellings_are_matched_and_near_ones_are_named() {
    let names = [
        "Anna Schmidt",
        "Schmidt,A",
        "WFM SCHMIDT, Änna",
        "Schmitt, Anna",
        "Schmitt, Anna",
        "Meier, Bo",
    ];
    let pgn = String::from_iter(
        (1..).zip(names).map(|(round, it)| game(&format!("White={it}|Round={round}"), MATE)),
    );
    let player = record("--player 'Anna Schmidt'", &pgn);
    assert_eq!([&player["games"], &player["otherGames"]], [3, 3]);
    assert_has(&overview(&player), "close to yours: Schmitt, Anna (2).");
    kibitzer("annotate --nodes 100 --player 'Anna Schmidt'", pgn)
        .exits(0)
        .says("other players: Schmitt, Anna (2)");
}

#[test]
fn games_that_were_not_played_are_given_and_not_counted() {
    let pgn = [
        game("White=Ann", &format!("{MATE} 1-0")),
        game("White=Ann|Black=bye", "1-0"),
        game("White=Ann|Termination=unplayed", "1. d4 d5 0-1"),
        game("White=Ann|Termination=Abandoned", "1. e4 1-0"),
        game("White=Ann|Result=+/-", "*"),
        game("White=Ann|Termination=Bo won - game abandoned", &format!("{QUEEN} 0-1")),
    ];
    let games = kibitzer("review --effort fast --player Ann --format json", pgn.concat())
        .exits(0)
        .json_lines();
    let player = &games[0]["player"];
    assert_eq!(
        (games.len(), [&player["games"], &player["wins"], &player["losses"]]),
        (6, [&json!(2), &json!(1), &json!(1)])
    );
    assert_has(&overview(player), "called off (4): Game 2, Game 3, Game 4, Game 5.");
}

#[test]
fn a_duplicate_counts_once_and_a_trap_that_came_again_twice() {
    let tags = "White=Bo Meier|Black=Ann|Date=2026.01.01|Round=1";
    let copies = [
        game(tags, QUEEN),
        game(tags, &QUEEN.replace("Qe5", "Qe5 { Oh. }")),
        game("White=Meier,B|Black=Ann|Date=2026.??.??|Round=1.4", QUEEN),
    ];
    let player = record("--player Ann", &copies.concat());
    assert_eq!(
        (&player["games"], &player["plan"], &player["repeated"]),
        (&json!(1), &json!([]), &json!([]))
    );
    assert_has(&overview(&player), "duplicate (2): Game 2, Game 3.");
    let others = [tags, &tags.replace("01.01", "01.02"), &tags.replace("Bo Meier", "Cy")]
        .map(|it| game(it, QUEEN));
    assert_eq!(record("--player Ann", &others.concat())["plan"][0]["cases"], 3);
}

#[test]
fn the_board_outranks_a_wrong_result() {
    let pgn = game("White=Ann|Result=0-1", &format!("{MATE} 0-1"));
    let run = kibitzer("annotate --nodes 100", &pgn).exits(0).says("given as 0-1, but White mates");
    assert_has(&run.out, "Qxf7# 0-1");
    let player = record("--player Ann", &pgn);
    assert_eq!((&player["wins"], &player["corrected"]), (&json!(1), &json!([1])));
    kibitzer("strip", game("Result=1-0", "1. e4 e5 0-1"))
        .says("the Result tag says 1-0, but the moves end in 0-1");
}

#[test]
fn a_game_that_cannot_be_read_is_named_in_the_report() {
    let pgn = game("White=Ann", MATE) + &game("White=Ann", "1. e4 e5 2. Ke3");
    assert_has(
        &kibitzer("review --nodes 100 --player Ann", pgn).exits(1).flat(),
        "could not be reviewed, and are left out: 1.",
    );
}

#[test]
fn a_clock_remark_is_made_only_where_the_clocks_bear_it() {
    for (control, [first, before, after], remark) in [
        ("1/259200", ["0:35:02.1", "0:00:41.3", "0:00:27.9"], None),
        ("7200", ["2:00:00", "1:54:00", "1:54:00"], None),
        ("7200", ["1:59", "1:20", "1:20"], None),
        ("90+30", ["1:30:11", "1:22:10", "1:22:39"], Some("in a second")),
        ("90+30", ["0:01:58", "0:01:10", "0:01:39"], None),
        ("5400d5", ["1:29:51", "0:01:10", "0:00:50"], Some("with 70 seconds left")),
        ("G/90;d5", ["1:29:51", "1:22:10", "1:22:10"], Some("in 5 seconds or less")),
        ("G/90;d5", ["1:29:51", "1:22:10", "1:22:09"], None),
    ] {
        let moves = format!(
            "1. d4 d5 {{[%clk {first}]}} 2. Nf3 Nf6 3. e3 Qd6 {{[%clk {before}]}} 4. Bd3 Qe5 {{[%clk {after}]}} 5. dxe5 1-0"
        );
        let moves = reviewed("--effort fast", game(&format!("TimeControl={control}"), &moves));
        let said = comment(&moves[0][7]);
        assert!(
            remark.map_or(!said.contains("second"), |it| said.contains(it)),
            "{control}: {said}"
        );
    }
}

#[test]
fn daily_games_have_no_time_graph_and_no_use_of_the_clock() {
    let moves = "1. d4 {[%clk 0:21:10.4]} d5 {[%clk 0:35:02]} 2. c4 {[%clk 0:02:44]} e6 {[%clk 0:00:31]} 1-0";
    let pgn = game("White=Ann|TimeControl=1/259200", moves);
    assert_eq!(record("--player Ann", &pgn)["clock"], json!([]));
    let has_graph =
        |pgn: &str| kibitzer("review --nodes 100 --format html", pgn).out.contains("\"spent\":");
    assert!(!has_graph(&pgn) && has_graph(&pgn.replace("1/259200", "2400")));
}
