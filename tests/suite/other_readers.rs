//! Other chess programs read what we write, and other makers' files lose nothing.

use std::path::{Path, PathBuf};

use kibitzer::job::{Event, Games};
use serde_json::Value;

use crate::support::{
    Sandbox, assert_has, comment, flat, kibitzer, node_package, program, project, python_with,
    reviewed, run, shared,
};

/// A sandbox with `ours.pgn`: annotated games with all kinds of notes.
fn with_output() -> Sandbox {
    let sandbox = Sandbox::new();
    let names = [
        "several-variations",
        "mixed-encodings",
        "zeros-and-line-comments",
        "black-moves-first",
        "tags-read-as-moves",
        "final-position",
    ];
    let files = names
        .map(|name| project(&format!("tests/reports/{name}.pgn")))
        .into_iter()
        .chain([project("examples/immortal.pgn")]);
    run(sandbox.command("annotate --effort fast --why-not all -o ours.pgn").args(files), "")
        .exits(0);
    sandbox
}

/// The games as python-chess reads them.
fn dump(python: &Path, sandbox: &Sandbox, file: impl AsRef<Path>) -> Option<Vec<Value>> {
    let dumped =
        run(sandbox.outside(python).arg(project("tests/readers/dump.py")).arg(file.as_ref()), "");
    (dumped.status == Some(0)).then(|| dumped.json_lines())
}

/// Another program's copy of our output must hold the same games, moves and comments.
fn assert_same_games(python: &Path, sandbox: &Sandbox, copy: &str) {
    let content = |file: &str| -> Vec<_> {
        let games = dump(python, sandbox, file).unwrap().into_iter();
        games
            .map(|game| [&game["tags"]["White"], &game["moves"], &game["errors"]].map(Value::clone))
            .collect()
    };
    // pgn-extract leaves a blank line after a game's first comment, where python-chess ends the game.
    sandbox.write("joined.pgn", copy.replace("}\n\n", "}\n")).write("copy.pgn", copy);
    assert_eq!(content("joined.pgn"), content("ours.pgn"));
    assert!(
        !sandbox.run("strip copy.pgn", "").exits(0).out.contains("[%"),
        "strip must still know what is ours"
    );
}

#[test]
fn python_chess_reads_our_output() {
    let Some(python) = python_with("chess") else { return };
    let sandbox = with_output();
    let games = dump(&python, &sandbox, "ours.pgn").unwrap();
    assert_eq!(
        games.iter().map(|game| game["moves"].as_array().unwrap().len()).collect::<Vec<_>>(),
        [4, 1, 1, 1, 10, 2, 1, 4, 1, 45]
    );
    assert!(games.iter().all(|game| game["errors"] == serde_json::json!([])));
    assert_has(games[5]["moves"][0]["comment"].as_str().unwrap(), "the queen on d5");
    let is_too_long = |line: &&str| line.chars().count() > 80 && !line.starts_with(['{', '[']);
    assert_eq!(sandbox.read("ours.pgn").lines().find(is_too_long), None);
}

/// The Immortal Game annotated, and the prose on each of its moves.
fn immortal() -> (String, Vec<String>) {
    let game = std::fs::read(project("examples/immortal.pgn")).unwrap();
    let prose =
        reviewed("--effort fast", &game).concat().iter().map(|it| comment(it).into()).collect();
    (kibitzer("annotate --effort fast", game).exits(0).out, prose)
}

#[test]
fn chessops_shows_our_prose_and_nothing_else() {
    let Some((node, _)) = program("node").zip(node_package("chessops")) else { return };
    let ((pgn, prose), sandbox) = (immortal(), Sandbox::new());
    let read = run(sandbox.outside(node).arg(project("web/readers/chessops.js")), pgn).exits(0);
    let moves = read.json_lines()[0]["moves"].as_array().unwrap().clone();
    assert_eq!(moves.iter().map(|it| it["text"].as_str().unwrap()).collect::<Vec<_>>(), prose);
    assert_eq!(moves.iter().position(|it| it["evaluation"].is_null()), Some(moves.len() - 1));
    assert!(moves.iter().any(|it| it["shapes"] != 0));
}

#[cfg(unix)]
#[test]
fn lichesss_viewer_shows_our_prose_and_nothing_else() {
    let Some(viewer) = node_package("@lichess-org/pgn-viewer") else { return };
    let ((pgn, mut prose), sandbox) = (immortal(), Sandbox::new());
    let script = std::fs::read_to_string(viewer.join("dist/lichess-pgn-viewer.min.js")).unwrap();
    let (script, pgn) = (Value::from(script), Value::from(pgn));
    let page = format!(
        "<meta charset=utf-8><div></div><script type=module>
        const viewer = await import('data:text/javascript,' + encodeURIComponent({script}));
        viewer.default(document.querySelector('div'), {{pgn: {pgn}}});</script>"
    );
    sandbox.write("viewer.html", page);
    let Some(browser) = crate::webdriver::Browser::at(sandbox, "viewer.html", 1280) else { return };
    browser.wait_for("comment");
    let shown = "[...document.querySelectorAll('comment:not(.result)')].map(it => it.textContent)";
    prose.retain(|text| !text.is_empty());
    let game = std::fs::read(project("examples/immortal.pgn")).unwrap();
    let review = kibitzer("review --effort fast --format json", game).json_lines().remove(0);
    prose.insert(0, review["story"].as_str().unwrap().to_owned());
    assert_eq!(browser.eval(shown), Value::from(prose));
}

#[test]
fn pgn_extract_reads_our_output() {
    let Some((python, extract)) = python_with("chess").zip(program("pgn-extract")) else { return };
    let sandbox = with_output();
    let copy = run(sandbox.outside(extract).args(["--quiet", "-s", "ours.pgn"]), "").exits(0);
    assert_eq!(copy.err, "");
    assert_same_games(&python, &sandbox, &copy.out);
}

#[test]
fn scid_reads_our_output() {
    let Some((python, scid)) = python_with("chess").zip(program("tkscid")) else { return };
    let sandbox = with_output();
    let copy =
        run(sandbox.outside(scid).arg(project("tests/readers/scid.tcl")).arg("ours.pgn"), "")
            .exits(0);
    assert_eq!(copy.err, "");
    assert_same_games(&python, &sandbox, &copy.out);
}

fn files_in(folder: PathBuf) -> Vec<PathBuf> {
    let entries = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files_in(path) } else { vec![path] }).collect()
}

/// Every word of letters in a text, so that a lost comment or tag shows whatever the layout.
fn words(text: &str) -> std::collections::BTreeSet<&str> {
    text.split(|c: char| !c.is_alphanumeric())
        .filter(|word| word.len() > 2 && word.chars().all(char::is_alphabetic))
        .collect()
}

fn assert_nothing_is_lost(folder: &str) {
    let Some((folder, python)) =
        shared(folder).and_then(|folder| Some((folder, python_with("chess")?)))
    else {
        return;
    };
    let annotator = crate::dice::annotator();
    for file in files_in(folder) {
        let sandbox = Sandbox::new();
        let (mut annotated, mut messages) = (String::new(), String::new());
        let games = Games::new("the file", std::fs::File::open(&file).unwrap());
        let tally = annotator.annotate_all(games, |event| {
            match event {
                Event::Text(pgn) => annotated += &pgn,
                Event::Message(message) => messages += &(message + "\n"),
                _ => {}
            }
            Ok::<_, kibitzer::Error>(())
        });
        let is_whole = tally.unwrap().failed == 0;
        sandbox.write("annotated.pgn", annotated);
        let is_explained = |line: &str| {
            ["does not play the variant", "cannot play", "cannot read the tag"]
                .iter()
                .any(|cause| line.contains(cause))
        };
        assert_eq!(is_whole, !messages.lines().any(is_explained), "{file:?}: {messages}");
        sandbox.run("strip annotated.pgn -o stripped.pgn", "");
        let (original, stripped) =
            (kibitzer::input::read_text(&file).unwrap(), sandbox.read("stripped.pgn"));
        assert_eq!(
            words(&original).difference(&words(&stripped)).collect::<Vec<_>>(),
            [&""; 0],
            "{file:?}"
        );
        let sorted = |pgn: &str| {
            let mut words: Vec<_> = flat(pgn).split(' ').map(str::to_owned).collect();
            words.sort();
            words
        };
        assert!(
            sorted(&stripped) == sorted(&run(sandbox.command("strip").arg(&file), "").out),
            "{file:?}: notes of ours are left"
        );

        // Where python-chess can read the file at all, it must see the same games afterwards. It
        // takes dashes in nested comments for null moves, so lines are compared up to the first.
        sandbox.write("original.pgn", &original);
        let main_lines = |file: &str| {
            let games = dump(&python, &sandbox, file)
                .filter(|games| games.iter().all(|game| game["errors"] == serde_json::json!([])))?;
            let sans = |game: &Value| {
                game["moves"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .map(|it| it["san"].clone())
                    .take_while(|san| san != "--")
                    .collect::<Vec<_>>()
            };
            Some(games.iter().map(sans).filter(|sans| !sans.is_empty()).collect::<Vec<_>>())
        };
        // Its time grows with a game's length times its variations, which rules out the longest possible game.
        let is_comparable =
            is_whole && !original.split_whitespace().any(|word| word.starts_with("5000."));
        if let Some(before) = is_comparable.then(|| main_lines("original.pgn")).flatten() {
            let after = main_lines("annotated.pgn")
                .unwrap_or_else(|| panic!("python-chess complains of {file:?}"));
            assert!(
                before.iter().all(|game| after.iter().any(|ours| ours.starts_with(game))),
                "{file:?}"
            );
        }
    }
}

#[test]
fn files_from_other_programs_lose_nothing() {
    assert_nothing_is_lost("data/wild");
}

#[test]
fn other_parsers_test_files_lose_nothing() {
    assert_nothing_is_lost("data/format");
}
