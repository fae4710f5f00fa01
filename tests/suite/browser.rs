//! The HTML review, driven in headless Chromium through ChromeDriver.

#![cfg(unix)]

use std::io::{BufRead, BufReader};
use std::os::unix::fs::MetadataExt;
use std::process::{Child, Stdio};

use serde_json::{Value, json};

use crate::review::anns_games;
use crate::support::{Sandbox, assert_has, program};

const RIGHT: &str = "\u{e014}";
const UP: &str = "\u{e013}";
const LEFT: &str = "\u{e012}";
const ENTER: &str = "\u{e007}";
const ESCAPE: &str = "\u{e00c}";

const HOSTILE: &str = "</script><img src=x onerror=alert(1)><!--";

struct Browser {
    driver: Child,
    agent: ureq::Agent,
    /// The session's URL.
    base: String,
    sandbox: Sandbox,
}

impl Browser {
    /// Opens the page that `review` writes with these flags.
    fn open(flags: &str, pgn: &str, width: u32) -> Option<Browser> {
        let ((chromium, chromedriver), sandbox) =
            (program("chromium").zip(program("chromedriver"))?, Sandbox::new());
        sandbox.run(&format!("review -o review.html {flags}"), pgn).exits(0);
        let mut driver =
            sandbox.outside(chromedriver).arg("--port=0").stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(driver.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
        let port = lines
            .find_map(|line| {
                line.split("successfully on port ")
                    .nth(1)?
                    .trim_end_matches('.')
                    .parse::<u16>()
                    .ok()
            })
            .unwrap();
        let agent =
            ureq::Agent::config_builder().proxy(None).http_status_as_error(false).build().into();
        let mut browser =
            Browser { driver, agent, base: format!("http://127.0.0.1:{port}/session"), sandbox };
        let mut arguments = vec![
            "--headless",
            "--disable-gpu",
            "--disable-quic",
            "--no-first-run",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
        ];
        // Chromium refuses to run as root with its sandbox on.
        arguments.extend(
            (browser.sandbox.path("review.html").metadata().unwrap().uid() == 0)
                .then_some("--no-sandbox"),
        );
        let metrics = json!({"deviceMetrics": {"width": width, "height": 900, "touch": false, "mobile": width < 600}});
        let options = json!({
            "goog:chromeOptions": {"binary": chromium, "args": arguments, "mobileEmulation": metrics},
            "timeouts": {"implicit": 30_000},
            "goog:loggingPrefs": {"browser": "ALL", "performance": "ALL"},
        });
        let session = browser.post("", json!({"capabilities": {"alwaysMatch": options}}));
        browser.base += &format!("/{}", session["sessionId"].as_str().unwrap());
        browser.log("performance");
        browser.post(
            "/url",
            json!({"url": format!("file://{}", browser.sandbox.path("review.html").display())}),
        );
        Some(browser)
    }

    fn post(&self, path: &str, body: Value) -> Value {
        let text = self
            .agent
            .post(format!("{}{path}", self.base))
            .send(body.to_string())
            .unwrap()
            .into_body()
            .read_to_string()
            .unwrap();
        let value = serde_json::from_str::<Value>(&text).unwrap()["value"].take();
        assert!(value["error"].is_null(), "{path} {body}: {value}");
        value
    }

    fn eval(&self, expression: &str) -> Value {
        self.post("/execute/sync", json!({"script": format!("return {expression}"), "args": []}))
    }

    /// A link changes the view only after its click has returned.
    fn wait_for(&self, selector: &str) {
        self.post("/element", json!({"using": "css selector", "value": selector}));
    }

    fn text(&self, selector: &str) -> String {
        self.wait_for(selector);
        self.eval(&format!("document.querySelector({selector:?}).textContent"))
            .as_str()
            .unwrap()
            .to_owned()
    }

    /// A pointer's move to a place in an element, given in shares of its width and height.
    fn towards(&self, selector: &str, (across, down): (f64, f64)) -> Value {
        self.wait_for(selector);
        let frame = self.eval(&format!("(e => (e.scrollIntoView({{block: 'nearest'}}), e.getBoundingClientRect()))(document.querySelector({selector:?}))"));
        let at = |edge: &str, size: &str, share: f64| {
            (frame[edge].as_f64().unwrap() + frame[size].as_f64().unwrap() * share) as i32
        };
        json!({"type": "pointerMove", "x": at("left", "width", across), "y": at("top", "height", down)})
    }

    fn drag(&self, selector: &str, from: (f64, f64), to: (f64, f64)) {
        let actions = [
            self.towards(selector, from),
            json!({"type": "pointerDown", "button": 0}),
            self.towards(selector, to),
            json!({"type": "pointerUp", "button": 0}),
        ];
        self.post(
            "/actions",
            json!({"actions": [{"type": "pointer", "id": "mouse", "actions": actions}]}),
        );
    }

    fn click(&self, selector: &str) {
        self.drag(selector, (0.5, 0.5), (0.5, 0.5));
    }

    fn press(&self, keys: &str) {
        let actions: Vec<_> = keys
            .chars()
            .flat_map(|key| ["keyDown", "keyUp"].map(|kind| json!({"type": kind, "value": key})))
            .collect();
        self.post(
            "/actions",
            json!({"actions": [{"type": "key", "id": "keys", "actions": actions}]}),
        );
    }

    fn piece_on(&self, square: &str) -> Value {
        self.eval(&format!(
            "document.querySelector('[data-on={square}]')?.getAttribute('href') ?? null"
        ))
    }

    fn log(&self, kind: &str) -> Vec<String> {
        self.post("/se/log", json!({"type": kind}))
            .as_array()
            .unwrap()
            .iter()
            .map(|entry| entry["message"].as_str().unwrap().to_owned())
            .collect()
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

impl Drop for Browser {
    fn drop(&mut self) {
        let _ = self.agent.delete(&self.base).call();
        let _ = self.driver.kill();
        let _ = self.driver.wait();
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
    assert_has(&page.text("#comment"), "The knight on f7 is just hanging");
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
