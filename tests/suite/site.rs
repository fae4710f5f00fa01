//! The site and the JavaScript package, once `npm --prefix web run build` has made them.

#![cfg(unix)]

use serde_json::json;

use crate::host::{FOLDER, Reply, visit};
use crate::support::{
    BLUNDER, Sandbox, assert_has, built, from, node_package, program, project, read, run,
};
use crate::webdriver::{ENTER, ESCAPE, RIGHT, square};

const HOSTILE: &str = "<img src=x onerror=alert(1)>";

#[test]
fn pasted_games_are_downloaded_as_the_command_writes_them() {
    let Some(((page, host), _)) = visit(1280).zip(program("sf19")) else { return };
    let chess960 =
        format!("[Variant \"Chess960\"]\n{}", from("6k1/5ppp/8/8/8/8/r4PPP/2K4R w H", "1. O-O h6"));
    let pgn = format!(
        "{}\n[White \"{HOSTILE}\"]\n\n1. e4 e6 2. Ba6 Ke6 *\n\n[Variant \"Atomic\"]\n\n1. e4 *\n\n{chess960}{}",
        read(project("examples/opera.pgn")),
        from("r3k3/7p/8/P2N4/8/8/7P/4K3 w", "1. h3")
    );
    page.review("pgn", &pgn);
    page.says("h1", "Morphy");
    page.settle();
    let notices = page.text("#notices");
    assert_has(
        &notices,
        &format!(
            "Game 2 ({HOSTILE} – ?) is reviewed only up to a faulty move. 2...Ke6 is not legal"
        ),
    );
    assert_has(&notices, "Game 3 (? – ?) is left out. It is a game of Atomic");
    page.visit("#2.3");
    page.says("#comment", "The bishop on a6 is just hanging");
    page.says("#flaws", "only up to a faulty move");
    page.click("#up");
    assert_eq!((page.text("#shown").as_str(), page.count("img")), ("4 of 4", 0));
    let command =
        |name| page.sandbox.run(&format!("{name} --engine sf19 --effort fast"), &pgn).exits(1).out;
    assert_eq!(page.download("#getPgn", "annotated.pgn"), command("annotate"));
    let puzzles = page.download("#getPuzzles", "puzzles.pgn");
    command("puzzles").split("[Event ").for_each(|it| assert_has(&puzzles, it));
    let own = format!("{}{FOLDER}", host.url);
    assert!(
        page.requests().iter().all(|url| url.starts_with(&own)
            || url.starts_with("blob:")
            || url.starts_with("data:"))
    );
    assert_eq!(page.log("browser"), [""; 0]);
}

#[test]
fn the_board_is_live_on_a_phone_and_a_review_outlasts_the_network() {
    let Some((page, host)) = visit(390) else { return };
    page.review("pgn", BLUNDER);
    page.wait_until("document.querySelector('#board') && !document.querySelector('#cancel') && navigator.serviceWorker.controller");
    host.answer("*", Reply::Silence);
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
    page.press(ESCAPE);
    page.eval("(window.confirm = () => true, null)");
    page.click("#remove");
    page.wait_for("#pgn");
    page.post("/url", json!({"url": address}));
    page.says("#gone", "There is no game 1 here");
}

#[test]
fn each_failure_says_what_to_do_here_in_the_visitors_language() {
    let Some((page, host)) = visit(1280) else { return };
    host.answer("/api/games/user/Busy", Reply::Status(429));
    host.answer("/api/study/abcd1234.pgn", Reply::Status(403));
    for (id, typed, message) in [
        ("account", "Nobody", "Lichess has no user Nobody. Check the spelling"),
        ("account", "Busy", "Try again in a minute"),
        ("account", "a b", "\"a b\" is no user name"),
        ("account", "https://www.chess.com/game/live/123", "Fetch by your user name first"),
        ("account", "https://example.org/game", "Games cannot be fetched from that address"),
        ("pgn", "lichess.org/study/abcd1234", "That study is private"),
        ("pgn", "Dear Ann, see you at the club.", "That is no chess game"),
        ("pgn", "DrNykterstein", "A user name goes in the field for it"),
        ("pgn", "r3k3/7p/8/P2N4/8/8/7P/4K3 w - - 0 1", "That is one position"),
        ("pgn", "1. e5 *", "Game 1 (? – ?) is left out. 1.e5 is not legal there."),
    ] {
        page.review(id, typed);
        page.says("#complaints, #notices", message);
    }
    page.speak("de");
    page.says("#notices", "1.e5 ist dort nicht möglich");
    page.wait_until("document.querySelector('#review')?.textContent != 'Review'");
    page.drop_file(
        "alt.pgn",
        "Uint8Array.from('[White \"Jürgen Müßig\"] 1. e4 e5 *', it => it.charCodeAt(0))",
    );
    page.says("#notices", "Die Datei ist nicht in UTF-8");
    page.says("h1", "Jürgen Müßig");
    host.answer("*", Reply::Silence);
    page.review("account", "Bob");
    page.says(".problem", "Prüfe deine Verbindung");
}

#[test]
fn a_pause_on_an_older_month_keeps_the_newer_one() {
    let Some((page, host)) = visit(1280) else { return };
    let text = |it: serde_json::Value| Reply::Text(it.to_string());
    host.answer(
        "/pub/player/ann/games/archives",
        text(json!({"archives": ["x/2024/04", "x/2024/05"]})),
    );
    host.answer("/pub/player/ann/games/2024/05", text(json!({"games": [{"pgn": BLUNDER}]})));
    host.answer("/pub/player/ann/games/2024/04", Reply::Status(429));
    page.review("account", "https://www.chess.com/member/Ann");
    page.says("h1", "Ann – Bob");
    page.says("#notices", "Some older games could not be fetched");
}

#[test]
fn an_engine_that_does_not_load_is_said_at_once_and_tried_again() {
    for fault in [Reply::Status(503), Reply::Untyped] {
        let Some((host, page)) = crate::host::Host::start()
            .zip(crate::webdriver::Browser::chromium(Sandbox::new(), 1280))
        else {
            return;
        };
        host.answer("engine/stockfish.wasm", fault);
        page.go(&host, "");
        page.review("pgn", BLUNDER);
        page.says("#halt", "The chess engine could not be loaded");
        host.mend("engine/stockfish.wasm");
        page.click("#retryRun");
        page.says("h1", "Ann – Bob");
    }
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
        page.speak(language);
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
    let stored = || page.stored("pages")[0]["page"].take();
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
    let twice = [1, 2].map(|round| format!("[Round \"{round}\"]\n{BLUNDER}\n\n")).concat();
    let record = sandbox.run("review --format json --engine sf19 --player Bob", twice).exits(0);
    let record = &record.json_lines()[0]["player"];
    assert_eq!(record["repeated"][0]["games"], 2);
    for field in ["repeated", "repeatedAnswers", "tables"] {
        assert_eq!(got["player"][field], record[field], "{field}");
    }
    assert_eq!(got["book"], command("review --format book --player Bob --split 2024-01-01").out);
    assert_eq!(got["sheet"], command("puzzles --format sheet --theme hangingPiece").out);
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
    let before = page.text(".saved");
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
    assert_eq!(page.stored("games"), json!([]));
    page.tap("#join");
    page.wait_until("location.search == '?games'");
    page.tap("#home");
    page.wait_for("#all-games");
    assert_eq!(page.text(".saved"), before);
    assert_eq!(page.log("browser"), [""; 0]);
}
