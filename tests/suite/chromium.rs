//! Headless Chromium, driven through ChromeDriver.

#![cfg(unix)]

use std::io::{BufRead, BufReader};
use std::os::unix::fs::MetadataExt;
use std::process::{Child, Stdio};

use serde_json::{Value, json};

use crate::support::{Sandbox, program};

pub struct Browser {
    driver: Child,
    agent: ureq::Agent,
    /// The session's URL.
    base: String,
    pub sandbox: Sandbox,
}

impl Browser {
    /// Opens a page in the sandbox.
    pub fn at(sandbox: Sandbox, page: &str, width: u32) -> Option<Browser> {
        let (chromium, chromedriver) = program("chromium").zip(program("chromedriver"))?;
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
            (browser.sandbox.path(page).metadata().unwrap().uid() == 0).then_some("--no-sandbox"),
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
            json!({"url": format!("file://{}", browser.sandbox.path(page).display())}),
        );
        Some(browser)
    }

    pub fn post(&self, path: &str, body: Value) -> Value {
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
        let _ = self.driver.kill();
        let _ = self.driver.wait();
    }
}
