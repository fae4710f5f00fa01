//! Chromium, Firefox and WebKit, driven through WebDriver.

#![cfg(unix)]

use std::io::{BufRead, BufReader};
use std::os::unix::fs::MetadataExt;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};

use nix::sys::signal::{Signal, killpg};
use nix::unistd::Pid;
use serde_json::{Value, json};

use crate::support::{Sandbox, program};

pub const ENTER: &str = "\u{e007}";
pub const ESCAPE: &str = "\u{e00c}";
pub const END: &str = "\u{e010}";
pub const HOME: &str = "\u{e011}";
pub const LEFT: &str = "\u{e012}";
pub const UP: &str = "\u{e013}";
pub const RIGHT: &str = "\u{e014}";

/// The middle of a square, from White's side.
pub fn square(name: &str) -> (f64, f64) {
    let [file, rank] = [0, 1].map(|at| f64::from(name.as_bytes()[at] - b"a1"[at]));
    ((file + 0.5) / 8.0, (7.5 - rank) / 8.0)
}

pub struct Browser {
    driver: Child,
    agent: ureq::Agent,
    /// The session's URL.
    base: String,
    pub sandbox: Sandbox,
}

impl Browser {
    /// Starts a driver, which prints its port after `announcement`, and a browser with `options`.
    fn start(
        sandbox: Sandbox,
        mut driver: Command,
        announcement: &str,
        mut options: Value,
    ) -> Browser {
        let port = |line: String| {
            line.split(announcement).nth(1)?.trim_end_matches('.').parse::<u16>().ok()
        };
        // A driver exits if the port that it was given for IPv6 is taken for IPv4.
        let start = |_| {
            let mut driver = driver
                .process_group(0)
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .unwrap();
            let lines = BufReader::new(driver.stdout.as_mut().unwrap()).lines();
            match lines.map(Result::unwrap).find_map(port) {
                Some(port) => Some((driver, port)),
                None => driver.wait().ok().and(None),
            }
        };
        let (driver, port) = (0..3).find_map(start).expect("the driver does not start");
        let base = format!("http://127.0.0.1:{port}/session");
        let agent =
            ureq::Agent::config_builder().proxy(None).http_status_as_error(false).build().into();
        let mut browser = Browser { driver, agent, base, sandbox };
        options["timeouts"] = json!({"implicit": 60_000, "script": 60_000});
        let session = browser.post("", json!({"capabilities": {"alwaysMatch": options}}));
        browser.base += &format!("/{}", session["sessionId"].as_str().unwrap());
        browser
    }

    pub fn open_file(self, page: &str) -> Browser {
        self.post("/url", json!({"url": format!("file://{}", self.sandbox.path(page).display())}));
        self
    }

    pub fn firefox(sandbox: Sandbox) -> Option<Browser> {
        let (firefox, geckodriver) = program("firefox-esr").zip(program("geckodriver"))?;
        let mut driver = sandbox.outside(geckodriver);
        driver.args(["--port=0", "--websocket-port=0"]);
        let options = json!({"moz:firefoxOptions": {"binary": firefox, "args": ["-headless"]}});
        Some(Browser::start(sandbox, driver, "Listening on 127.0.0.1:", options))
    }

    /// Safari's engine. It has no headless mode, and its driver neither picks a port nor says when it listens.
    pub fn webkit(sandbox: Sandbox) -> Option<Browser> {
        let (driver, screen) = program("WebKitWebDriver").zip(program("xvfb-run"))?;
        let port = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let script = format!(
            "{} --port={port} & until (: </dev/tcp/127.0.0.1/{port}) 2>/dev/null; do sleep 0.1; done; echo port {port}; wait",
            driver.display()
        );
        let mut command = sandbox.outside(screen);
        command.args([
            "--auto-servernum",
            "--server-args=-screen 0 1400x1000x24 -nolisten tcp",
            "bash",
            "-c",
            &script,
        ]);
        command.env("HOME", sandbox.path("."));
        let browser = Browser::start(sandbox, command, "port ", json!({}));
        browser.post("/window/rect", json!({"width": 1280, "height": 950}));
        Some(browser)
    }

    /// Opens a page of the sandbox in Chromium.
    pub fn at(sandbox: Sandbox, page: &str, width: u32) -> Option<Browser> {
        Some(Browser::chromium(sandbox, width)?.open_file(page))
    }

    pub fn chromium(sandbox: Sandbox, width: u32) -> Option<Browser> {
        let (chromium, chromedriver) = program("chromium").zip(program("chromedriver"))?;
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
        arguments
            .extend((sandbox.path(".").metadata().unwrap().uid() == 0).then_some("--no-sandbox"));
        let height = if width < 600 { 700 } else { 900 };
        let metrics = json!({"deviceMetrics": {"width": width, "height": height, "touch": false, "mobile": width < 600}});
        let prefs = json!({"download.default_directory": sandbox.path("downloads")});
        let options = json!({
            "goog:chromeOptions": {"binary": chromium, "args": arguments, "mobileEmulation": metrics, "prefs": prefs},
            "goog:loggingPrefs": {"browser": "ALL", "performance": "ALL"},
        });
        let mut driver = sandbox.outside(chromedriver);
        driver.arg("--port=0");
        let browser = Browser::start(sandbox, driver, "successfully on port ", options);
        browser.log("performance");
        Some(browser)
    }

    pub fn visit(&self, hash: &str) {
        self.eval(&format!("location.hash = {hash:?}"));
    }

    pub fn reload(&self) {
        self.post("/refresh", json!({}));
    }

    pub fn wait_until(&self, condition: &str) {
        let script = format!(
            "(function look(done) {{ ({condition}) ? done() : setTimeout(look, 50, done) }})(arguments[0])"
        );
        self.post("/execute/async", json!({"script": script, "args": []}));
    }

    pub fn count(&self, selector: &str) -> usize {
        self.eval(&format!("document.querySelectorAll({selector:?}).length")).as_u64().unwrap()
            as usize
    }

    pub fn piece_on(&self, square: &str) -> Value {
        self.eval(&format!(
            "document.querySelector('[data-on={square}]')?.getAttribute('href') ?? null"
        ))
    }

    /// What `action` puts on the clipboard.
    pub fn copied(&self, action: impl FnOnce()) -> String {
        self.eval("(navigator.clipboard.writeText = async text => { window.copied = text }, null)");
        action();
        self.eval("window.copied").as_str().unwrap().to_owned()
    }

    /// The addresses that the page has asked for since the last call.
    pub fn requests(&self) -> Vec<String> {
        let events = self.log("performance").into_iter();
        let events =
            events.map(|entry| serde_json::from_str::<Value>(&entry).unwrap()["message"].take());
        let sent = events.filter(|event| event["method"] == "Network.requestWillBeSent");
        sent.map(|event| event["params"]["request"]["url"].as_str().unwrap().to_owned()).collect()
    }

    pub fn post(&self, path: &str, body: Value) -> Value {
        let value = self.try_post(path, &body);
        assert!(value["error"].is_null(), "{path} {body}: {value}");
        value
    }

    /// While the page may be loading anew, which makes a script fail.
    pub fn try_eval(&self, expression: &str) -> Value {
        self.try_post(
            "/execute/sync",
            &json!({"script": format!("return {expression}"), "args": []}),
        )
    }

    pub fn close_first_tab(&self) {
        let list = self
            .agent
            .get(format!("{}/window/handles", self.base))
            .call()
            .unwrap()
            .into_body()
            .read_to_string();
        let tabs = &serde_json::from_str::<Value>(&list.unwrap()).unwrap()["value"];
        self.post("/window", json!({"handle": tabs[0]}));
        self.agent.delete(format!("{}/window", self.base)).call().unwrap();
        self.post("/window", json!({"handle": tabs[1]}));
    }

    fn try_post(&self, path: &str, body: &Value) -> Value {
        let text = self
            .agent
            .post(format!("{}{path}", self.base))
            .send(body.to_string())
            .unwrap()
            .into_body()
            .read_to_string()
            .unwrap();
        serde_json::from_str::<Value>(&text).unwrap()["value"].take()
    }

    pub fn eval(&self, expression: &str) -> Value {
        self.post("/execute/sync", json!({"script": format!("return {expression}"), "args": []}))
    }

    /// A link changes the view only after its click has returned.
    pub fn wait_for(&self, selector: &str) {
        self.post("/element", json!({"using": "css selector", "value": selector}));
    }

    pub fn text(&self, selector: &str) -> String {
        self.wait_for(selector);
        self.eval(&format!("document.querySelector({selector:?}).textContent"))
            .as_str()
            .unwrap()
            .to_owned()
    }

    /// A pointer's move to a place in an element, given in shares of its width and height.
    pub fn towards(&self, selector: &str, (across, down): (f64, f64)) -> Value {
        self.wait_for(selector);
        let frame = self.eval(&format!("(e => (e.scrollIntoView({{block: 'nearest'}}), e.getBoundingClientRect()))(document.querySelector({selector:?}))"));
        let at = |edge: &str, size: &str, share: f64| {
            (frame[edge].as_f64().unwrap() + frame[size].as_f64().unwrap() * share) as i32
        };
        json!({"type": "pointerMove", "x": at("left", "width", across), "y": at("top", "height", down)})
    }

    pub fn drag(&self, selector: &str, from: (f64, f64), to: (f64, f64)) {
        self.point(vec![
            self.towards(selector, from),
            json!({"type": "pointerDown", "button": 0}),
            self.towards(selector, to),
            json!({"type": "pointerUp", "button": 0}),
        ]);
    }

    pub fn point(&self, actions: Vec<Value>) {
        let mouse = json!({"type": "pointer", "id": "mouse", "actions": actions});
        self.post("/actions", json!({"actions": [mouse]}));
    }

    pub fn click(&self, selector: &str) {
        self.drag(selector, (0.5, 0.5), (0.5, 0.5));
    }

    pub fn press(&self, keys: &str) {
        let actions: Vec<_> = keys
            .chars()
            .flat_map(|key| ["keyDown", "keyUp"].map(|kind| json!({"type": kind, "value": key})))
            .collect();
        self.post(
            "/actions",
            json!({"actions": [{"type": "key", "id": "keys", "actions": actions}]}),
        );
    }

    pub fn log(&self, kind: &str) -> Vec<String> {
        self.post("/se/log", json!({"type": kind}))
            .as_array()
            .unwrap()
            .iter()
            .map(|entry| entry["message"].as_str().unwrap().to_owned())
            .collect()
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        let _ = self.agent.delete(&self.base).call();
        let _ = killpg(Pid::from_raw(self.driver.id() as i32), Signal::SIGTERM);
        let _ = self.driver.wait();
    }
}
