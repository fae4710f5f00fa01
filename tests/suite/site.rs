//! The site and the JavaScript package, once `npm --prefix web run build` has made them.

#![cfg(unix)]

use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use serde_json::json;

use crate::support::{
    BLUNDER, Sandbox, assert_has, built, from, node_package, program, project, read, run,
};
use crate::webdriver::{Browser, ENTER, ESCAPE, RIGHT, square};

const FOLDER: &str = "/some/where/";
const HOSTILE: &str = "<img src=x onerror=alert(1)>";

/// A plain static server with the site in a folder, which also answers for Lichess and chess.com.
struct Host {
    url: String,
    is_down: Arc<AtomicBool>,
}

fn answer(path: &str, url: &str, site: &Path) -> (u32, Vec<u8>) {
    let accounts = json!({"lichess_url": url, "chesscom_url": url});
    let text = match path {
        "/some/where/config.json" => json!({"effort": "fast", "accounts": accounts}).to_string(),
        "/api/games/user/Bob" => BLUNDER.replace('*', "1-0\n").repeat(2),
        "/api/games/user/Busy" => return (429, Vec::new()),
        "/pub/player/ann/games/archives" => json!({"archives": ["x/2024/05"]}).to_string(),
        "/pub/player/ann/games/2024/05" => json!({"games": [{"pgn": BLUNDER}]}).to_string(),
        _ => {
            let file =
                path.strip_prefix(FOLDER).map(|it| if it.is_empty() { "index.html" } else { it });
            return file
                .and_then(|it| std::fs::read(site.join(it)).ok())
                .map_or((404, Vec::new()), |it| (200, it));
        }
    };
    (200, text.into_bytes())
}

fn serve(mut stream: TcpStream, url: &str, site: &Path) -> Option<()> {
    let head: Vec<_> = BufReader::new(&stream)
        .lines()
        .map_while(Result::ok)
        .take_while(|it| !it.is_empty())
        .collect();
    let path = head.first()?.split([' ', '?']).nth(1)?;
    let kind = match path.rsplit('.').next() {
        Some("js") => "text/javascript",
        Some("css") => "text/css",
        Some("wasm") => "application/wasm",
        _ => "text/html",
    };
    let (status, body) = answer(path, url, site);
    let length = body.len();
    write!(stream, "HTTP/1.1 {status} X\r\nConnection: close\r\nContent-Type: {kind}\r\nContent-Length: {length}\r\n\r\n").ok()?;
    stream.write_all(&body).ok()
}

/// The front page, in a browser so many pixels wide.
fn visit(width: u32) -> Option<(Browser, Host)> {
    let (site, listener) = (built("dist")?, TcpListener::bind("127.0.0.1:0").unwrap());
    let host =
        Host { url: format!("http://{}", listener.local_addr().unwrap()), is_down: Arc::default() };
    let (url, is_down) = (host.url.clone(), host.is_down.clone());
    std::thread::spawn(move || {
        for stream in listener.incoming().flatten().filter(|_| !is_down.load(Ordering::Relaxed)) {
            let (url, site) = (url.clone(), site.clone());
            std::thread::spawn(move || serve(stream, &url, &site));
        }
    });
    let page = Browser::chromium(Sandbox::new(), width)?;
    page.post("/url", json!({"url": format!("{}{FOLDER}", host.url)}));
    page.wait_for("#pgn");
    Some((page, host))
}

impl Browser {
    fn enter(&self, id: &str, text: &str) {
        self.wait_for(&format!("#{id}"));
        let set =
            format!("it => (it.value = {}, it.dispatchEvent(new Event('input')))", json!(text));
        self.eval(&format!("({set})(document.getElementById('{id}'))"));
    }

    fn review(&self, id: &str, text: &str) {
        self.click("#home");
        self.enter(id, text);
        self.click("#review");
    }

    fn says(&self, selector: &str, text: &str) {
        self.wait_until(&format!(
            "[...document.querySelectorAll({selector:?})].some(it => it.textContent.includes({}))",
            json!(text)
        ));
    }

    fn download(&self, button: &str, name: &str) -> String {
        self.wait_until("!document.querySelector('#cancel')");
        self.click(button);
        let path = self.sandbox.path("downloads").join(name);
        (0..600)
            .find(|_| (std::thread::sleep(std::time::Duration::from_millis(100)), path.exists()).1);
        read(path)
    }
}

#[test]
fn a_pasted_game_is_downloaded_as_the_command_writes_it() {
    let Some(((page, host), _)) = visit(1280).zip(program("sf19")) else { return };
    let chess960 =
        format!("[Variant \"Chess960\"]\n{}", from("6k1/5ppp/8/8/8/8/r4PPP/2K4R w H", "1. O-O h6"));
    let pgn = format!(
        "{}\n[White \"{HOSTILE}\"]\n\n1. e4 Ke7 *\n\n{chess960}{}",
        read(project("examples/opera.pgn")),
        from("r3k3/7p/8/P2N4/8/8/7P/4K3 w", "1. h3")
    );
    page.review("pgn", &pgn);
    page.says("h1", "Morphy");
    let command =
        |name| page.sandbox.run(&format!("{name} --engine sf19 --effort fast"), &pgn).exits(1);
    let title = page.text("h1").replace(", 1-0", "");
    let stem = title
        .split(|it: char| !it.is_alphanumeric())
        .filter(|it| !it.is_empty())
        .collect::<Vec<_>>()
        .join("-");
    let annotated = command("annotate");
    assert_eq!(page.download("#getPgn", &format!("{stem}.annotated.pgn")), annotated.out);
    assert_eq!(
        page.download("#getPuzzles", &format!("{stem}.puzzles.pgn")),
        command("puzzles").out
    );
    let message = annotated.err.trim().replace("kibitzer: standard input", "the pasted text");
    assert_eq!((page.text("#messages li"), page.count("img")), (message, 0));
    page.click("#up");
    assert_eq!(page.text("#shown"), "3 of 3");
    let own = format!("{}{FOLDER}", host.url);
    assert!(page.requests().iter().all(|url| url.starts_with(&own) || url.starts_with("blob:")));
    assert_eq!(page.log("browser"), [""; 0]);
}

#[test]
fn the_board_is_live_on_a_phone_and_a_review_outlasts_the_network() {
    let Some((page, host)) = visit(390) else { return };
    page.review("pgn", BLUNDER);
    page.wait_until("document.querySelector('#board') && !document.querySelector('#cancel') && navigator.serviceWorker.controller");
    host.is_down.store(true, Ordering::Relaxed);
    page.reload();
    page.wait_for("#board");
    page.press(&RIGHT.repeat(2));
    page.wait_for("#label");
    page.drag("#board", square("f1"), square("a6"));
    page.says("#comment", "The bishop on a6 is just hanging");
    page.reload();
    page.says("#comment", "The bishop on a6 is just hanging");

    page.click("#learn");
    page.wait_for("#prompt");
    page.press(&["Qg5", ENTER].concat());
    assert_has(&page.text("#verdict"), "2...Qg5 does not work. The queen on g5 is just hanging");
    page.press(&[ESCAPE, "t", "d5", ENTER].concat());
    assert_eq!(
        (page.text("#outcome").as_str(), page.eval("document.documentElement.scrollWidth")),
        ("✓ 2...d5", json!(390))
    );

    let address = page.eval("location.href");
    page.click("#home");
    page.eval("(window.confirm = () => true, null)");
    page.click(".remove");
    page.wait_until("!document.querySelector('.saved')");
    page.post("/url", json!({"url": address}));
    page.says(".problem", "not in this browser");
}

#[test]
fn accounts_are_fetched_and_each_failure_says_what_to_do() {
    let Some((page, host)) = visit(1280) else { return };
    page.review("account", "Bob");
    page.click("#up");
    page.says("h1", "Training plan for Bob");
    page.review("account", "https://www.chess.com/member/Ann");
    page.says("h1", "Ann – Bob");
    for (id, typed, message) in [
        ("account", "Nobody", "Lichess has no user Nobody"),
        ("account", "Busy", "Try again in a minute"),
        ("account", "a b", "\"a b\" is no user name"),
        ("account", "https://www.chess.com/game/live/123", "Type the user name of either side"),
        ("pgn", "Dear Ann", "no game could be read from the pasted text"),
        ("pgn", "1. e5 *", "the pasted text:1: game 1 (? - ?): cannot play 1.e5"),
    ] {
        page.review(id, typed);
        page.says(".problem", message);
    }
    page.enter("player", "Anne");
    page.review("pgn", BLUNDER);
    page.says(".problem", "The players are: Ann (1); Bob (1)");
    host.is_down.store(true, Ordering::Relaxed);
    page.review("account", "Bob");
    page.says(".problem", "Check your connection");
}

#[test]
fn the_first_game_of_a_dropped_file_is_read_while_the_rest_run_and_they_can_be_cancelled() {
    let Some((page, _)) = visit(1280) else { return };
    page.enter("effort", "normal");
    let pgn = json!(
        BLUNDER.to_owned()
            + &read(project("examples/immortal.pgn"))
            + &read(project("examples/opera.pgn"))
    );
    let files =
        format!("(it => (it.items.add(new File([{pgn}], 'games.pgn')), it))(new DataTransfer())");
    page.eval(&format!("dispatchEvent(new DragEvent('drop', {{dataTransfer: {files}}}))"));
    page.click("#move-4");
    assert_has(&page.text("#comment"), "just hanging");
    let board = || page.eval("document.querySelector('#view').offsetTop");
    let before = board();
    page.click("#cancel");
    page.wait_for("#unfinished");
    assert_eq!(board(), before, "the board must not move when a run ends");
    page.review("pgn", &(BLUNDER.to_owned() + &read(project("examples/immortal.pgn"))));
    page.says("h1", "Ann – Bob");
    page.click("#home");
    page.wait_for("a#doing");
    let before = board();
    page.click("#cancel");
    page.wait_until("!document.querySelector('#cancel')");
    assert_eq!(board(), before, "nor must the form");
    page.review("pgn", "1. f3 e5 2. g4 *");
    page.says(".moves", "g4??");
}

#[test]
fn a_label_is_checked_from_a_link_and_copied_as_a_case() {
    let Some((page, host)) = visit(1280) else { return };
    let open = |question: &str| {
        page.post("/url", json!({"url": "about:blank"}));
        page.post("/url", json!({"url": format!("{}{FOLDER}?label#{question}", host.url)}));
    };
    open("fen=r3k3/8/3b4/3N4/8/8/8/4K3+w&line=Nc7%2B+Bxc7&motif=fork");
    assert_has(&page.text("#verdict"), "No: the knight on c7 can be taken");
    assert_has(&page.text("#mark"), "1.Nc7+ is");
    assert_eq!((page.count(".gates .failed"), page.count(".arrow.red")), (1, 2));
    let case = page.copied(|| page.click(".copy"));
    page.sandbox.write("case.yaml", case).run("check case.yaml", "").exits(0);

    open("fen=r3k3/7p/8/P2N4/8/8/7P/4K3+w&motif=fork");
    page.wait_for("#board.live");
    page.drag("#board", square("d5"), square("c7"));
    page.says("#verdict.yes", "Yes: 1.Nc7+ forks");
    assert_has(page.eval("location.hash").as_str().unwrap(), "line=d5c7");
    page.wait_for("#board.live");
    page.drag("#board", square("e8"), square("d7"));
    page.wait_until("location.hash.includes('line=d5c7+e8d7')");
    page.says("#verdict.yes", "played on with 2.Nxa8");
    page.wait_for("#step-2[aria-current=true]");
    let value = |id: &str| page.eval(&format!("document.querySelector('#{id}').value"));
    assert_eq!(value("line"), "1.Nc7+ Kd7");
    page.eval("(it => (it.value = '4k3/8/8/8/8/8/4P3/4K3 w', it.dispatchEvent(new Event('change', {bubbles: true}))))(document.querySelector('#fen'))");
    page.says("#panel", "Give a position and a move");
    assert_eq!(value("line"), "");

    open(&format!("fen={HOSTILE}"));
    page.says(".problem", HOSTILE);
    assert_eq!(page.count("img"), 0);
    for (language, title) in [("de", "Motiv prüfen"), ("es", "Comprobar una etiqueta")] {
        page.eval(&format!("(it => (it.value = '{language}', it.dispatchEvent(new Event('change'))))(document.querySelector('#language'))"));
        page.says("h1", title);
    }
    page.enter("fen", "r3k3/7p/8/P2N4/8/8/7P/4K3 w");
    page.enter("line", "1.Cc7+ Rd7 2.Cxa8");
    page.click("#check");
    page.wait_until("location.hash.includes('line=d5c7+e8d7+c7a8')");
    page.wait_for("#verdict");
}

#[test]
fn the_label_of_a_comment_is_checked_on_its_own_line() {
    let Some((page, _)) = visit(1280) else { return };
    page.review("pgn", &from("r3k3/7p/8/P2N4/8/8/7P/4K3 w", "1. h3"));
    page.click("#move-1");
    page.says("#comment", "Misses a fork");
    page.click("#label");
    assert_has(&page.text("#verdict"), "Yes: 1.Nc7+");
    assert_eq!(page.eval("document.querySelector('#motif').value"), "fork");
}

#[test]
fn each_move_of_ones_own_is_answered_in_view_and_again_after_a_reload() {
    let Some((page, _)) = visit(390) else { return };
    page.review("pgn", BLUNDER);
    page.click("#move-2");
    page.wait_for("#label");
    page.eval("scrollTo(0, 9999)");
    page.drag("#board", square("f1"), square("a6"));
    page.says("#comment", "just hanging");
    let top =
        |selector| format!("document.querySelector('{selector}').getBoundingClientRect().top");
    page.wait_until(&format!("{} > {} && {0} < innerHeight", top("#comment"), top(".controls")));
    page.wait_for("#board.live");
    page.drag("#board", square("b8"), square("a6"));
    page.says("#comment", "Nxa6");
    page.reload();
    page.says("#comment", "Nxa6");
    page.click("#step-1");
    page.says("#comment", "The bishop on a6 is just hanging");
}

#[test]
fn the_board_gives_the_reviews_own_verdict_on_its_advice() {
    let Some((page, _)) = visit(1280) else { return };
    let opera = "4kb1r/p2r1ppp/4qn2/1B2p1B1/4P3/1Q6/PPP2PPP/2KR4 w k - 2 15";
    page.review("pgn", &from(opera, "15. Bxd7+ Nxd7 16. Qb8+ Nxb8 17. Rd8#"));
    page.click("#move-1");
    page.wait_for("#board.live");
    page.drag("#board", square("e6"), square("d7"));
    page.says("#comment", "15...Qxd7 is the best move");
}

#[test]
fn what_the_board_finds_is_kept_with_the_review_and_try_again_agrees() {
    let Some((page, _)) = visit(1280) else { return };
    page.review("pgn", BLUNDER);
    page.wait_until("document.querySelector('#move-4') && !document.querySelector('#cancel')");
    let stored = || {
        page.eval(
            "new Promise(done => indexedDB.open('kibitzer').onsuccess = ({target}) =>
                target.result.transaction('games').objectStore('games').getAll().onsuccess =
                    ({target}) => done(target.result[0]))",
        )
    };
    let before = stored();
    page.click("#move-3");
    page.wait_for("#board.live");
    page.drag("#board", square("f8"), square("a3"));
    page.says("#comment", "just hanging");
    let after = stored();
    let searched = after["records"][3]["searched"].as_array().unwrap();
    assert!(searched.iter().any(|it| it["line"].as_str().unwrap().starts_with("f8a3")));
    assert_eq!(after["records"][3]["advice"], before["records"][3]["advice"]);
    assert_eq!(after["moves"], before["moves"]);

    page.click("#move-4");
    page.press("t");
    page.wait_for("#typed");
    page.drag("#board", square("f8"), square("a3"));
    page.says("#verdict", "just hanging");
    assert_eq!(stored()["records"], after["records"], "nothing is searched twice");
}

#[test]
fn the_packed_package_works_and_is_typed_outside_the_checkout() {
    let tools = built("package/kibitzer.wasm").and(program("sf19")).and(node_package("typescript"));
    let (Some(typescript), sandbox) = (tools, Sandbox::new()) else { return };
    let outside = |program: &str, arguments: &[&str]| {
        run(sandbox.outside(program).args(arguments), BLUNDER).exits(0)
    };
    sandbox
        .write("package.json", "{\"type\": \"module\"}")
        .write("use.js", read(project("web/readers/package.js")));
    // Packing would build the library again, under the other tests.
    let packed =
        outside("npm", &["pack", "--silent", "--ignore-scripts", &project("web/package")]).out;
    outside("npm", &["install", "--offline", "--no-audit", &format!("./{}", packed.trim())]);
    let (tsc, types) =
        (typescript.join("bin/tsc").display().to_string(), project("web/node_modules/@types"));
    let strict = [
        "--noEmit",
        "--strict",
        "--checkJs",
        "--skipLibCheck",
        "--module",
        "nodenext",
        "--types",
        "node",
        "--typeRoots",
        &types,
    ];
    outside("node", &[&[&tsc[..], "use.js"], &strict[..]].concat());

    let got = &outside("node", &["use.js"]).json_lines()[0];
    let command = |name| sandbox.run(&format!("{name} --engine sf19"), BLUNDER).exits(0);
    assert_eq!(got["annotated"], command("annotate").out);
    assert_eq!(got["reviewed"]["moves"], command("review --format json").json_lines()[0]["moves"]);
    assert_eq!(
        (&got["headline"], &got["error"]),
        (&json!(["fork"]), &json!("no game could be read from the PGN"))
    );
}

/// The site of 68a9c5f stored them. The JSON has the bytes of `pgn` as text.
#[test]
fn reviews_in_storage_of_format_1_open_whole() {
    let Some((page, _host)) = visit(1280) else { return };
    let stored = read(project("tests/stored/site-storage-1.json"));
    page.eval(&format!(
        "new Promise(done => {{
            const stored = {stored}, request = indexedDB.open('kibitzer');
            stored.reviews.forEach(([, it]) => it.pgn = new TextEncoder().encode(it.pgn));
            request.onupgradeneeded = () => Object.keys(stored).forEach(it => request.result.createObjectStore(it));
            request.onsuccess = () => {{
                const all = request.result.transaction(Object.keys(stored), 'readwrite');
                for (const [name, rows] of Object.entries(stored)) {{
                    rows.forEach(([key, row]) => all.objectStore(name).put(row, key));
                }}
                all.oncomplete = () => done(null);
            }};
        }})"
    ));
    page.reload();
    page.says(".saved", "Ann – Bob");
    let front = page.eval("location.origin + location.pathname");
    let stored: serde_json::Value = serde_json::from_str(&stored).unwrap();
    for row in stored["games"].as_array().unwrap() {
        let (review, number) = (row[0][0].as_str().unwrap(), &row[0][1]);
        for (ply, reviewed) in row[1]["moves"].as_array().unwrap().iter().enumerate() {
            let Some(comment) = reviewed["comment"].as_str().filter(|it| !it.is_empty()) else {
                continue;
            };
            let url = format!("{}?review={review}#{number}.{}", front.as_str().unwrap(), ply + 1);
            page.post("/url", json!({"url": url}));
            page.says("#comment", comment);
        }
    }
    assert_eq!(page.log("browser"), [""; 0]);
}
