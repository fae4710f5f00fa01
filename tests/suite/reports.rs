//! Faults that users have reported of other annotators. The inputs are in `tests/reports`.

use serde_json::{Value, json};

use crate::support::{Run, assert_has, comment, kibitzer, project, reviewed};

fn input(name: &str) -> Vec<u8> {
    std::fs::read(project(&format!("tests/reports/{name}.pgn"))).unwrap()
}

fn games(name: &str) -> Vec<Vec<Value>> {
    reviewed("", input(name))
}

fn annotated(name: &str) -> Run {
    kibitzer("annotate", input(name))
}

fn found(reviewed: &Value) -> Vec<&str> {
    let tactics = reviewed["tactics"].as_array().unwrap().iter();
    tactics
        .flat_map(|tactic| tactic["found"].as_array().unwrap())
        .map(|it| it["motif"].as_str().unwrap())
        .collect()
}

fn lengths(games: &[Vec<Value>]) -> Vec<usize> {
    games.iter().map(Vec::len).collect()
}

#[test]
fn castling_that_is_best_is_not_faulted() {
    let castling = &games("best-move-castling")[0][0];
    assert_eq!((&castling["best"], &castling["judgment"]), (&json!("O-O-O+"), &Value::Null));
}

#[test]
fn a_slower_mate_gets_no_mark() {
    let slower = &games("slower-mate")[0][0];
    assert_eq!((&slower["judgment"], &slower["comment"]), (&Value::Null, &Value::Null));
}

#[test]
fn a_queen_left_hanging_is_named() {
    let capture = &games("queen-left-hanging")[0][4];
    assert_eq!(capture["judgment"], "blunder");
    assert_has(comment(capture), "Ignores the threat to the queen on g4, which is just hanging");
}

#[test]
fn black_may_move_first() {
    let moves = &games("black-moves-first")[0];
    assert_eq!((&moves[0]["judgment"], &moves[1]["judgment"]), (&json!("blunder"), &Value::Null));
    assert_has(&annotated("black-moves-first").exits(0).out, "\n31... Ke7 $4");
}

#[test]
fn a_finished_position_is_scored_by_the_rules() {
    let games = games("final-position");
    assert_eq!(games[0][3]["eval"], json!({"mate": 0}));
    assert_eq!(
        (&games[1][0]["eval"], &games[1][0]["judgment"]),
        (&json!({"cp": 0}), &json!("blunder"))
    );
    assert_has(comment(&games[1][0]), "Stalemate");
}

#[test]
fn the_same_board_with_another_history_is_another_position() {
    let games = reviewed("--jobs 1", input("cache-ignores-history"));
    assert!(games[0][6]["eval"]["cp"].as_i64().unwrap().abs() < 10);
    assert!(games[1][0]["eval"]["cp"].as_i64().is_none_or(|cp| cp > 300));
}

#[test]
fn a_name_excuses_only_an_inaccuracy() {
    assert_eq!(games("book-move")[0][2]["judgment"], Value::Null);
    assert_eq!(reviewed("", "1. f3 e5 2. g4 Qh4# 0-1")[0][2]["judgment"], "blunder");
}

#[test]
fn a_promotion_or_a_trade_is_no_sacrifice() {
    let (promotion, trade) = (games("promotion-not-sacrifice"), games("trade-not-sacrifice"));
    for reviewed in promotion[0].iter().chain(&trade[0]) {
        assert!(
            reviewed["praise"] != "brilliant" && !found(reviewed).contains(&"sacrifice"),
            "{reviewed}"
        );
    }
    assert_eq!(trade[1][0]["tactics"][0]["headline"], json!(["fork"]));
}

#[test]
fn relative_pins_and_king_forks_are_named() {
    let games = games("relative-pin-king-fork");
    assert_has(comment(&games[0][0]), "the knight on d5, which is pinned to the rook on d8");
    assert_eq!(games[1][0]["tactics"][0]["headline"], json!(["fork"]));
}

#[test]
fn a_hanging_bishop_is_the_only_motif_and_is_told_once() {
    let moves = &games("too-many-themes")[0];
    assert_eq!(moves.iter().flat_map(found).collect::<Vec<_>>(), ["hangingPiece"]);
    assert_eq!(
        comment(&moves[3]),
        "The bishop on c5 is just hanging: 3.dxc5 takes it. 2...d5 was better."
    );
}

#[test]
fn a_search_of_one_node_gives_legal_pgn() {
    let pgn = kibitzer("annotate --nodes 1", input("tiny-search")).exits(0).out;
    assert_eq!(pgn.matches("[%eval").count(), 6);
    assert_has(&kibitzer("strip", pgn).exits(0).out, "1. e4 e5 2. Bc4 Nc6 3. Qf3 a6 4. Qxf7# 1-0");
}

#[test]
fn the_users_variations_stay_and_a_second_run_adds_nothing() {
    let once = annotated("several-variations").exits(0);
    assert_has(
        &once.flat(),
        "( 1... c5 2. Nf3 ( 2. c3 { my own note } 2... d5 ) 2... d6 ) ( 1... e6 ) ( 1... c6 )",
    );
    assert_eq!(kibitzer("annotate", &once.out).exits(0).out, once.out);
    assert_eq!(lengths(&games("several-variations")), [4]);
}

#[test]
fn mixed_encodings_keep_their_names_and_comments() {
    let pgn = annotated("mixed-encodings").exits(0).out;
    ["\"Đ Player\"", "\"Jouéur\"", "“quiet”"].iter().for_each(|text| assert_has(&pgn, text));
}

#[test]
fn standard_variants_are_analysed_and_others_pass_through() {
    let run = annotated("variant-standard").exits(1).says(":32: game 3").says("\"Atomic\"");
    assert_eq!(run.out.matches("[%eval").count(), 3);
    assert!(run.out.ends_with("[Variant \"Atomic\"]\n\n1. Nf3 f6 *\n\n"));
}

#[test]
fn chess960_castles_in_both_spellings_and_then_standard_chess_does() {
    let games = reviewed("--jobs 1", input("chess960-castling"));
    assert_eq!(lengths(&games), [4, 4, 8]);
    assert_eq!(games[0], games[1]);
    assert!(games.concat().iter().all(|it| it["eval"]["cp"].as_i64().unwrap().abs() < 200));
}

#[test]
fn blank_lines_split_no_game() {
    assert_eq!(lengths(&games("blank-lines")), [2, 2, 0, 1]);
}

#[test]
fn tags_are_not_read_as_moves() {
    let pgn = annotated("tags-read-as-moves").exits(0).out;
    assert!(pgn.starts_with("[Event \"Plans after 1...e6\"]\n"));
    assert_has(&pgn, r#"[Opening "Side line [rare] \"sharp\""]"#);
}

#[test]
fn null_moves_are_kept() {
    let pgn = annotated("null-moves").exits(0).flat();
    assert_has(&pgn, "( 1... -- 2. e4 )");
    assert_has(&pgn, "1... -- { [%eval");
}

#[test]
fn zeros_castle_and_line_comments_survive() {
    let moves = &games("zeros-and-line-comments")[0];
    assert_eq!(
        (moves.len(), &moves[8]["san"], &moves[9]["san"]),
        (10, &json!("O-O-O"), &json!("O-O-O"))
    );
    let pgn = annotated("zeros-and-line-comments").exits(0).flat();
    assert!(pgn.starts_with("% made by hand [Event"));
    assert_has(&pgn, "a note with { and 3. e4 in it");
}

#[test]
fn the_recommended_move_is_not_faulted() {
    let moves = &reviewed("", std::fs::read(project("examples/opera.pgn")).unwrap())[0];
    let improved = |(ply, faulted): (usize, &Value)| {
        let sans = moves[..ply].iter().map(|it| &it["san"]).chain([&faulted["best"]]);
        format!("1. {} *\n\n", sans.map(|san| san.as_str().unwrap()).collect::<Vec<_>>().join(" "))
    };
    let pgn: String = moves
        .iter()
        .enumerate()
        .filter(|(_, it)| !it["judgment"].is_null())
        .map(improved)
        .collect();
    let again = reviewed("", pgn);
    assert!(again.len() >= 2);
    again.iter().for_each(|game| {
        assert_eq!(game.last().unwrap()["judgment"], Value::Null, "{}", game.last().unwrap())
    });
}
