//! `--since` and `--last` on files.

use crate::support::{Sandbox, kibitzer};

/// Out of order, as when exports are joined. Each game is named for its place in time.
fn games() -> String {
    let game = |(name, white, tags): (&str, &str, &str)| {
        format!("[Event \"{name}\"]\n[White \"{white}\"]\n{tags}\n\n1. e4 *\n\n")
    };
    [
        ("e", "Bob", "[UTCDate \"2024.03.31\"]\n[UTCTime \"18:00:00\"]"),
        ("d", "Ann", "[Date \"2024.03.31\"]\n[UTCTime \"09:00:00\"]"),
        ("a", "Ann", "[Date \"????.??.??\"]"),
        ("c", "Bob", "[Date \"2024.??.??\"]"),
        ("b", "Ann", "[Date \"2023.12.31\"]"),
    ]
    .map(game)
    .concat()
}

fn names(pgn: &str) -> String {
    pgn.split("[Event \"").skip(1).map(|game| &game[..1]).collect()
}

#[test]
fn the_latest_games_are_taken_in_the_files_order() {
    for (flags, expected) in [
        ("--last 1", "e"),
        ("--last 4", "edcb"),
        ("--last 9", "edacb"),
        ("--last 2 --player Ann", "db"),
        ("--since 2024-03-31", "edc"),
        ("--until 2024-03-30", "cb"),
        ("--until 2024-03-31 --since 2024-03-31", "edc"),
        ("--until 2024-03-30 --last 1", "c"),
        ("--since 2023.12.31 --last 2", "ed"),
        ("--since 2023-01-01 --shard 2/2", "cb"),
    ] {
        assert_eq!(
            names(&kibitzer(&format!("strip {flags}"), games()).exits(0).out),
            expected,
            "{flags}"
        );
    }
}

#[test]
fn several_files_count_as_one_and_undated_games_go_by_their_place() {
    let sandbox = Sandbox::new();
    sandbox
        .write("1.pgn", "[Event \"a\"] 1. e4 * [Event \"b\"] 1. e4 *")
        .write("2.pgn", "[Event \"c\"] 1. e4 *");
    assert_eq!(names(&sandbox.run("strip 1.pgn 2.pgn --last 2", "").exits(0).out), "bc");
}

#[test]
fn what_is_left_out_is_said_and_never_lost() {
    kibitzer("strip --since 2024-01-01", games()).says("leaves out a game that has no date");
    kibitzer("strip --since 2030-01-01", games())
        .says("no game in standard input since 2030-01-01");
    let sandbox = Sandbox::new();
    sandbox
        .write("g.pgn", games())
        .run("strip g.pgn -o g.pgn --last 1", "")
        .exits(2)
        .says("only some");
    sandbox.run("strip -o g.pgn --last 1", games()).exits(1).says("g.new.pgn");
    assert_eq!(sandbox.read("g.pgn"), games());
}
