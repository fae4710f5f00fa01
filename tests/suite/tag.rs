//! `kibitzer tag`.

use serde_json::json;

use crate::support::kibitzer;

const FEN: &str = "r3k3/7p/8/3N4/8/8/8/4K3 b - - 0 1";
const MOVES: &str = "h7h6 d5c7 e8d7 c7a8";

#[test]
fn rows_are_read_with_any_header_or_none() {
    let expected = kibitzer("tag", format!("p1,{FEN},{MOVES},1500\n")).exits(0);
    assert_eq!(
        [&expected.json_lines()[0]["id"], &expected.json_lines()[0]["headline"]],
        [&json!("p1"), &json!(["fork"])]
    );
    for csv in [
        format!("PuzzleId,FEN,Moves\np1,{FEN},{MOVES}"),
        format!(
            "\u{feff}My puzzles\r\n\r\nmoves;\"Puzzle Id\";fen\r\n\"{MOVES}\";p1;{FEN}\r\n;;\r\n"
        ),
        format!("p1\t{FEN}\t{MOVES}\n"),
        format!("p1,{FEN},{MOVES},\"two\nlines\",x\n"),
    ] {
        assert_eq!(kibitzer("tag", csv).exits(0).out, expected.out);
    }
}

#[test]
fn a_bad_row_gives_an_error_record_and_the_order_holds() {
    let row = |number: usize| match number {
        7 => "7,no fen,e2e4 e7e5\n".to_owned(),
        8 => format!("8,{FEN},h7h6 a1a2\n"),
        9 => "9,\"never closed\n".to_owned(),
        _ => format!("{number},{FEN},{MOVES}\n"),
    };
    let records = kibitzer("tag --jobs 4", (0..3000).map(row).collect::<String>())
        .exits(1)
        .says("standard input:9: cannot play 2.a1a2")
        .json_lines();
    assert_eq!(records.len(), 3000);
    for (number, record) in records.iter().enumerate() {
        assert_eq!(
            (&record["id"], record["error"].is_string()),
            (&json!(number.to_string()), (7..=9).contains(&number))
        );
    }
}
