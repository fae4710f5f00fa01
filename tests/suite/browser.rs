//! The HTML review, in a browser.

#![cfg(unix)]

use serde_json::{Value, json};

use crate::chromium::Browser;
use crate::review::anns_games;
use crate::support::{Sandbox, assert_has};

const RIGHT: &str = "\u{e014}";
const UP: &str = "\u{e013}";
const LEFT: &str = "\u{e012}";
const ENTER: &str = "\u{e007}";
const ESCAPE: &str = "\u{e00c}";

const HOSTILE: &str = "</script><img src=x onerror=alert(1)><!--";

impl Browser {
    /// Opens the page that `review` writes with these flags.
    fn open(flags: &str, pgn: &str, width: u32) -> Option<Browser> {
        let sandbox = Sandbox::new();
        sandbox.run(&format!("review -o review.html {flags}"), pgn).exits(0);
        Browser::at(sandbox, "review.html", width)
    }

    fn piece_on(&self, square: &str) -> Value {
        self.eval(&format!(
            "document.querySelector('[data-on={square}]')?.getAttribute('href') ?? null"
        ))
    }

    fn assert_no_error_and_no_request(&self) {
        assert_eq!(self.log("browser"), [""; 0]);
        let events = self
            .log("performance")
            .into_iter()
            .map(|entry| serde_json::from_str::<Value>(&entry).unwrap()["message"].take());
        let urls: Vec<_> = events
            .filter(|event| event["method"] == "Network.requestWillBeSent")
            .map(|mut event| event["params"]["request"]["url"].take())
            .collect();
        assert!(
            !urls.is_empty()
                && urls.iter().all(|url| url.as_str().unwrap().ends_with("/review.html")),
            "{urls:?}"
        );
    }
}

/// The middle of a square, from White's side.
fn square(name: &str) -> (f64, f64) {
    let [file, rank] = [0, 1].map(|at| f64::from(name.as_bytes()[at] - b"a1"[at]));
    ((file + 0.5) / 8.0, (7.5 - rank) / 8.0)
}

fn game() -> String {
    format!(
        "[White \"{HOSTILE}\"]\n\n1. Nf3 {{[%clk 0:03:00]}} Nf6 2. Ng5 {{[%clk 0:02:50]}} e6 3. Nxf7 {{ {HOSTILE} }} Kxf7 *"
    )
}

#[test]
fn the_page_steps_flips_and_shows_hostile_text_as_text() {
    let Some(page) = Browser::open("", &game(), 1280) else { return };
    assert_has(&page.text("h1"), HOSTILE);
    page.press(RIGHT);
    assert_eq!((page.piece_on("f3"), page.piece_on("g1")), (json!("#n"), Value::Null));
    page.drag("#eval", (0.83, 0.5), (0.83, 0.5));
    assert_has(&page.text("#comment"), "Gives up the knight for too little");
    assert_eq!(
        (page.text("blockquote").as_str(), page.eval("document.images.length")),
        (HOSTILE, json!(0))
    );
    assert_eq!(
        page.eval(
            "[document.querySelectorAll('.arrow').length, Boolean(document.querySelector('#time'))]"
        ),
        json!([1, true])
    );

    page.click("#showTactic");
    assert_eq!(page.piece_on("f7"), "#k");
    page.press(LEFT);
    assert_eq!(page.piece_on("f7"), "#n");
    page.press(ESCAPE);
    page.press("f");
    assert_eq!(page.eval("document.querySelector('[data-on=h1]').getAttribute('y')"), "0");

    assert_eq!(page.text("summary"), "Why not a fork?");
    page.eval("(navigator.clipboard.writeText = async text => { window.copied = text }, null)");
    page.click("summary");
    page.click(".copy");
    let case = page.eval("window.copied");
    assert_has(case.as_str().unwrap(), "fork: forkerLost");
    page.sandbox.write("case.yaml", case.as_str().unwrap()).run("check case.yaml", "").exits(0);
    page.assert_no_error_and_no_request();
}

#[test]
fn try_again_is_failed_and_solved_by_pointer_and_by_keyboard_on_a_phone() {
    let Some(page) = Browser::open("--player Ann", &anns_games(), 390) else { return };
    page.click("td button");
    page.click(".positions a");
    assert_has(&page.text("#comment"), "Misses a fork");
    assert_eq!(page.eval("document.documentElement.scrollWidth"), 390);

    page.click("#tryAgain");
    page.drag("#board", square("d5"), square("e7"));
    assert_eq!(
        page.text("#verdict"),
        "1.Ne7 does not work. The knight on e7 is just hanging: 1...Kxe7 takes it."
    );
    page.click("#retry");
    ["d5", "c7"].into_iter().for_each(|name| page.drag("#board", square(name), square(name)));
    assert_has(&page.text("#verdict"), "1.Nc7+ is the best move. A fork");

    // The cursor starts on e4.
    page.press(&[ESCAPE, "t", UP, UP, LEFT, ENTER, UP, UP, LEFT, ENTER].concat());
    assert_eq!(page.text("#outcome"), "✓ 1.Nc7+");
    page.press(&[ESCAPE, "t"].concat());
    page.click("#typed");
    page.press(&["h3", ENTER].concat());
    assert_has(&page.text("#verdict"), "1.h3 is what was played.");

    let background = || page.eval("getComputedStyle(document.body).backgroundColor");
    let before = background();
    page.click("#theme");
    assert_ne!(background(), before);
    page.assert_no_error_and_no_request();
}
