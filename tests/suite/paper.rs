//! The book and the sheet, printed to PDF in Chromium.

#![cfg(unix)]

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;

use crate::support::{Sandbox, assert_has, flat, from, kibitzer, program, project, read, run};
use crate::webdriver::Browser;

/// In centimetres.
const A4: [f64; 2] = [21.0, 29.7];
const LETTER: [f64; 2] = [21.59, 27.94];

impl Browser {
    /// The text of each page.
    pub fn printed(&self, [width, height]: [f64; 2]) -> Option<Vec<String>> {
        let pdf = self.post("/print", json!({"page": {"width": width, "height": height}}));
        let pdf = BASE64_STANDARD.decode(pdf.as_str().unwrap()).unwrap();
        let text = run(self.sandbox.outside(program("pdftotext")?).args(["-raw", "-", "-"]), pdf)
            .exits(0)
            .out;
        Some(text.split_terminator('\x0c').map(flat).collect())
    }
}

fn opened(command: &str, pgn: &str) -> Option<Browser> {
    let sandbox = Sandbox::new();
    sandbox.run(&format!("{command} --effort fast -o paper.html"), pgn).exits(0);
    Browser::at(sandbox, "paper.html", 1280)
}

#[test]
fn the_book_has_the_whole_game_and_the_page_prints_the_same() {
    let note = "{ <script>alert(1)</script> Hm.<br />Again. } $14 ( 1... c5 { Sharper. } )";
    let pgn = read(project("examples/opera.pgn")).replacen(" e5 ", &format!(" e5 {note} "), 1);
    let Some(book) = opened("review --format book", &pgn) else { return };
    assert_eq!(book.count("script, img, link[href^=http]"), 0);
    assert!(book.count(".diagram") >= 3);
    let Some(pages) = book.printed(A4) else { return };
    let text = pages.join(" ");
    for part in [
        "1.e4 e5+= <script>alert(1)</script> Hm. Again. [1...c5 Sharper.]",
        "16.♕b8+!!",
        "17.♖d8# 1–0",
    ] {
        assert_has(&text.replace(' ', ""), &part.replace(' ', ""));
    }
    let page = opened("review", &pgn).unwrap();
    page.wait_for("#board");
    // The two need not break at the same word, so the pages' numbers are left out.
    let running = |pages: Vec<String>| {
        let words = pages.iter().flat_map(|it| it.split(' '));
        String::from_iter(words.filter(|it| it.parse::<u8>().is_err()))
    };
    assert_eq!(running(page.printed(A4).unwrap()), running(pages));
}

#[test]
fn a_sheet_has_six_diagrams_a_page_and_the_answers_apart() {
    let mate = |(pawn, file): (&str, char)| {
        from(
            &format!("6k1/5ppp/8/8/8/{pawn}/r4PPP/{}R{}K1 w", file as u8 - b'a', b'f' - file as u8),
            "1. h3",
        )
    };
    let positions = ['b', 'c', 'd', 'e'].into_iter().flat_map(|file| [("8", file), ("P7", file)]);
    let Some(sheet) = opened("puzzles --format sheet", &String::from_iter(positions.map(mate)))
    else {
        return;
    };
    for paper in [A4, LETTER] {
        let Some(pages) = sheet.printed(paper) else { return };
        let counts = |part: &str| Vec::from_iter(pages.iter().map(|it| it.matches(part).count()));
        assert_eq!(
            (counts("White to play and mate in 1"), counts("In the game")),
            (vec![6, 2, 0], vec![0, 0, 8])
        );
    }
}

#[test]
fn the_book_names_a_move_once_and_explains_a_second_mark() {
    let Some(_) = program("stockfish") else { return };
    let book = |pgn: &str| kibitzer("review --format book", pgn).exits(0).out;
    let legend = "A mark in brackets";
    assert_has(&book("1. e4 e5 2. Ba6?! *"), legend);
    assert!(!book("1. e4 e5 2. Ba6?? *").contains(legend));
    let famous = book(&read(project("examples/immortal.pgn")));
    let paragraphs = famous.split("<p><b>").filter_map(|it| it.split_once("</b>"));
    for (moves, remark) in paragraphs {
        let last = moves.rsplit("<span>").next().unwrap().split(['<', '!', '?']).next().unwrap();
        let first = remark.split_whitespace().next().unwrap_or_default();
        assert!(last.is_empty() || !first.ends_with(last), "{moves}{remark}");
    }
}
