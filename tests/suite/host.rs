//! A server for the built site, which also answers for Lichess and chess.com, and a visitor's ways with it.

#![cfg(unix)]

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use serde_json::json;

use crate::support::{BLUNDER, Sandbox, built, read};
use crate::webdriver::Browser;

pub const FOLDER: &str = "/some/where/";

#[derive(Clone)]
pub enum Reply {
    Text(String),
    Bytes(Vec<u8>),
    Status(u32),
    /// The file, as if its type were unknown.
    Untyped,
    Redirect(&'static str),
    Silence,
}

/// A plain static server with the site in a folder.
#[derive(Clone)]
pub struct Host {
    pub url: String,
    pub site: PathBuf,
    /// By path, where `*` stands for all.
    replies: Arc<Mutex<HashMap<String, Reply>>>,
    pub asked: Arc<Mutex<Vec<String>>>,
}

impl Host {
    pub fn start() -> Option<Host> {
        built("dist").map(Host::of)
    }

    pub fn of(site: PathBuf) -> Host {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let host = Host { url, site, replies: Arc::default(), asked: Arc::default() };
        let accounts = json!({"lichess_url": host.url, "chesscom_url": host.url});
        host.answer(
            "config.json",
            Reply::Text(json!({"effort": "fast", "accounts": accounts}).to_string()),
        );
        host.answer("/api/games/user/Bob", Reply::Text(BLUNDER.replace('*', "1-0\n").repeat(2)));
        let server = host.clone();
        std::thread::spawn(move || {
            for (stream, server) in listener.incoming().flatten().zip(std::iter::repeat(server)) {
                std::thread::spawn(move || server.serve(stream));
            }
        });
        host
    }

    fn path(name: &str) -> String {
        if name.starts_with(['/', '*']) { name.to_owned() } else { format!("{FOLDER}{name}") }
    }

    /// `name` is a file of the site, or a path from the root.
    pub fn answer(&self, name: &str, reply: Reply) {
        self.replies.lock().unwrap().insert(Host::path(name), reply);
    }

    pub fn mend(&self, name: &str) {
        self.replies.lock().unwrap().remove(&Host::path(name));
    }

    fn serve(&self, mut stream: TcpStream) -> Option<()> {
        let lines = BufReader::new(&stream).lines().map_while(Result::ok);
        let head = Vec::from_iter(lines.take_while(|it| !it.is_empty()));
        let address = head.first()?.split(' ').nth(1)?;
        self.asked.lock().unwrap().push(address.to_owned());
        let path = address.split('?').next()?;
        let mut field = match path.rsplit('.').next() {
            Some("js") => "Content-Type: text/javascript",
            Some("css") => "Content-Type: text/css",
            Some("wasm") => "Content-Type: application/wasm",
            _ => "Content-Type: text/html",
        }
        .to_owned();
        let file =
            path.strip_prefix(FOLDER).map(|it| if it.is_empty() { "index.html" } else { it });
        let file = || {
            file.and_then(|it| std::fs::read(self.site.join(it)).ok())
                .map_or((404, Vec::new()), |it| (200, it))
        };
        let reply =
            ["*", path].into_iter().find_map(|it| self.replies.lock().unwrap().get(it).cloned());
        let (status, body) = match reply {
            None => file(),
            Some(Reply::Text(text)) => (200, text.into_bytes()),
            Some(Reply::Bytes(bytes)) => (200, bytes),
            Some(Reply::Status(status)) => (status, Vec::new()),
            Some(Reply::Untyped) => {
                (field = "Content-Type: application/octet-stream".into(), file()).1
            }
            Some(Reply::Redirect(to)) => (field = format!("Location: {to}"), (308, Vec::new())).1,
            Some(Reply::Silence) => return None,
        };
        let length = body.len();
        write!(stream, "HTTP/1.1 {status} X\r\nConnection: close\r\nAccess-Control-Allow-Origin: *\r\n{field}\r\nContent-Length: {length}\r\n\r\n").ok()?;
        stream.write_all(&body).ok()
    }
}

/// The front page, in Chromium so many pixels wide.
pub fn visit(width: u32) -> Option<(Browser, Host)> {
    let (host, page) = Host::start().zip(Browser::chromium(Sandbox::new(), width))?;
    page.go(&host, "");
    page.wait_for("#pgn");
    Some((page, host))
}

impl Browser {
    pub fn go(&self, host: &Host, address: &str) {
        self.post("/url", json!({"url": format!("{}{FOLDER}{address}", host.url)}));
    }

    pub fn enter(&self, id: &str, text: &str) {
        self.wait_for(&format!("#{id}"));
        let set =
            format!("it => (it.value = {}, it.dispatchEvent(new Event('input')))", json!(text));
        self.eval(&format!("({set})(document.getElementById('{id}'))"));
    }

    /// A view that is drawn anew may move a button from under the pointer.
    pub fn tap(&self, selector: &str) {
        self.wait_until(&format!(
            "(it => it && (it.click(), true))(document.querySelector({selector:?}))"
        ));
    }

    /// Fills only this field of the form, and sends it.
    pub fn review(&self, id: &str, text: &str) {
        self.eval("document.querySelector('#add')?.remove()");
        self.tap("#home");
        ["pgn", "account"]
            .into_iter()
            .for_each(|it| self.enter(it, if it == id { text } else { "" }));
        self.tap("#review");
    }

    /// `bytes` is an expression of the script's.
    pub fn drop_file(&self, name: &str, bytes: &str) {
        self.wait_for("#pgn");
        let files = format!(
            "(it => (it.items.add(new File([{bytes}], {name:?})), it))(new DataTransfer())"
        );
        self.eval(&format!("dispatchEvent(new DragEvent('drop', {{dataTransfer: {files}}}))"));
    }

    pub fn says(&self, selector: &str, text: &str) {
        self.wait_until(&format!(
            "[...document.querySelectorAll({selector:?})].some(it => it.textContent.includes({}))",
            json!(text)
        ));
    }

    /// Until a game is on show and the run is over.
    pub fn settle(&self) {
        self.wait_until("document.querySelector('#board') && !document.querySelector('#cancel')");
    }

    pub fn speak(&self, language: &str) {
        self.eval(&format!("(it => (it.value = '{language}', it.dispatchEvent(new Event('change'))))(document.querySelector('#language'))"));
        self.wait_until(&format!("document.documentElement.lang == '{language}'"));
    }

    /// The file that a button gives, by the end of its name.
    pub fn download(&self, button: &str, ending: &str) -> String {
        // Chromium allows one download for each real click.
        self.click("#footer");
        self.tap(button);
        let found = || {
            std::thread::sleep(std::time::Duration::from_millis(100));
            let mut files =
                self.sandbox.path("downloads").read_dir().ok()?.map(|it| it.unwrap().path());
            files.find(|it| it.to_string_lossy().ends_with(ending))
        };
        read((0..600).find_map(|_| found()).expect(ending))
    }

    /// All rows of one of the library's stores.
    pub fn stored(&self, store: &str) -> serde_json::Value {
        self.eval(&format!("import('./site/library.js').then(it => it.stored.all('{store}')).then(it => JSON.parse(JSON.stringify(it)))").replace("'./site/library.js'", "new URL('site/library.js', location.href).href"))
    }
}
