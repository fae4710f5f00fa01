//! `--variations`: proofreading the owner's side lines.

use std::collections::HashSet;

use kibitzer::pgn::{Game, Variation};

use crate::invariants::read_one;
use crate::support::{Sandbox, assert_has, comment, kibitzer, program, project, read, reviewed};

/// One side line is mated, and one loses the queen.
pub const REPERTOIRE: &str = "1. e4 c6 2. d4 (2. Nc3 d5 3. d4 (3. Nf3 Bg4) 3... dxe4) 2... d5 3. Nc3 dxe4 4. Nxe4 Bf5 \
    (4... Nd7 5. Qe2 Ngf6 {natural development} 6. Nd6#) (4... Nf6 5. Nxf6+ exf6 6. c3 Qxd4 {wins a pawn}) 5. Ng3 Bg6 *";

fn checked(pgn: &str) -> String {
    kibitzer("annotate --effort fast --variations", pgn).exits(0).out
}

fn stripped(pgn: &str) -> String {
    kibitzer("strip", pgn).exits(0).out
}

#[test]
fn side_lines_get_marks_and_reasons_and_the_game_keeps_its_own() {
    let (with, without) =
        (reviewed("--effort fast --variations", REPERTOIRE), reviewed("--effort fast", REPERTOIRE));
    let lines = &with[0][7]["variations"];
    assert_has(comment(&lines[0][2]), "6.Nd6#");
    assert_has(comment(&lines[1][4]), "Loses the queen");
    for (with, without) in with[0].iter().zip(&without[0]) {
        assert_eq!([&with["eval"], &with["comment"]], [&without["eval"], &without["comment"]]);
    }
    let text = kibitzer("review --effort fast --variations", REPERTOIRE).exits(0).flat();
    assert_has(&text, "look at 5...Ngf6??, 6...Qxd4?? again");
    assert_has(&text, "- 4...Nd7 5.Qe2 Ngf6?? Allows a smothered mate");
}

#[test]
fn a_review_says_that_it_has_not_checked_them() {
    let text = kibitzer("review --effort fast", REPERTOIRE).exits(0).flat();
    assert_has(&text, "The side lines were not checked.");
    assert!(!text.contains("every move is theory"), "{text}");
    assert!(!kibitzer("review --effort fast", "1. e4 c6 *").out.contains("side lines"));
}

#[test]
fn the_notes_come_out_again_and_are_not_written_twice() {
    let annotated = checked(REPERTOIRE);
    assert_has(&annotated, "[Kibitzer \"3 ");
    assert_eq!(stripped(&annotated), stripped(REPERTOIRE));
    assert_eq!(checked(&annotated), annotated);
    let plain = |pgn: &str| kibitzer("annotate --effort fast", pgn).exits(0).out;
    assert_eq!(plain(&annotated), plain(REPERTOIRE));
    assert_has(&plain(REPERTOIRE), "[Kibitzer \"2 ");
}

#[test]
fn the_stored_file_of_format_3_strips_whole() {
    let [annotated, original] = ["format-3", "format-3-stripped"]
        .map(|it| read(project(&format!("tests/stored/{it}.pgn"))));
    assert_eq!(stripped(&annotated), original);
}

#[test]
fn odd_side_lines_strip_whole() {
    for pgn in [
        "1. f3 e5 2. g4 (2. e4 d5 3. g4 (3. d4) 3... Nc6 (3... Qh4+)) (2. g4 d6 (2... Qh4#)) 2... d5 (2... Qh4#) *",
        "1. e4 (1. d4 (1. c4 (1. Nf3) e5) d5) (1. d4 d5) (1. e4 -- 2. Qh5 { [%eval 9.99] }) e5 *",
        "1. Nf3 (1. Nc3 Nc6 2. Nb1 Nb8 3. Nc3 Nc6 4. Nb1 Nb8 5. Nc3) Nf6 *",
    ] {
        assert_eq!(stripped(&checked(pgn)), stripped(pgn));
    }
}

/// Makes the variation at `number` of the move at `index` the main line.
fn promote(game: &mut Game, index: usize, number: usize) {
    let mut rest = game.main.nodes.split_off(index);
    let mut others = std::mem::take(&mut rest[0].variations);
    let mut promoted = others.remove(number);
    let mut demoted = Variation::default();
    demoted.nodes = rest;
    promoted.nodes[0].variations.extend([demoted].into_iter().chain(others));
    game.main.nodes.extend(promoted.nodes);
}

#[test]
fn they_come_out_after_the_owner_has_rearranged_the_lines() {
    let edits: [fn(&mut Game); 4] = [
        |game| promote(game, 7, 1),
        |game| promote(game, 2, 0),
        |game| game.main.nodes[7].variations.swap(0, 1),
        |game| drop(game.main.nodes[2].variations.remove(0)),
    ];
    for edit in edits {
        let [mut annotated, mut original] =
            [checked(REPERTOIRE), stripped(REPERTOIRE)].map(|it| read_one(&it));
        edit(&mut annotated);
        edit(&mut original);
        assert_eq!(stripped(&annotated.to_string()), original.to_string());
    }
}

#[test]
#[cfg(unix)]
fn a_position_that_several_lines_share_is_searched_once() {
    let Some(stockfish) = program("stockfish") else { return };
    let sandbox = Sandbox::new();
    sandbox.script("engine", &format!("tee -a log | {}", stockfish.display()));
    let pgn = "1. d4 (1. Nf3 d5 2. d4 Nf6 3. c4 e6) (1. c4 e6 2. Nf3 d5 3. d4 Nf6 4. Nc3) 1... d5 2. Nf3 Nf6 3. c4 *";
    sandbox
        .run("annotate --variations --engine ./engine --nodes 20001 --jobs 1 --no-cache", pgn)
        .exits(0);
    let log = sandbox.read("log");
    let lines = Vec::from_iter(log.lines());
    let scans = lines
        .windows(2)
        .filter(|it| it[1] == "go nodes 20001")
        .filter_map(|it| it[0].strip_prefix("position fen "));
    let board = |text: &str| {
        let (fen, moves) = text.split_once(" moves ").unwrap_or((text, ""));
        let start = kibitzer::board::notation::position(fen).unwrap();
        let line = kibitzer::board::Line::read(start, None, moves).unwrap();
        kibitzer::shakmaty::Position::board(line.end()).to_string()
    };
    let boards = Vec::from_iter(scans.map(board));
    assert!(boards.len() >= 15, "{log}");
    assert_eq!(HashSet::<_>::from_iter(&boards).len(), boards.len(), "{log}");
}
