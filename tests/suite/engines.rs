//! Choosing an engine, and surviving one that misbehaves.

#![cfg(all(unix, feature = "builtin-engine"))]

use std::process::Stdio;
use std::time::{Duration, Instant};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use crate::support::{BLUNDER, Sandbox, assert_has, kibitzer, program, project, run};

/// A sound engine for a script to hand over to, which logs what it is told.
pub const SOUND: &str = "tee -a heard | \"$KIBITZER\" __builtin-engine";

/// An engine that gets as far as its first search, and then does `on_go`.
pub fn faulty(on_go: &str) -> String {
    format!(
        "while read -r word _; do case $word in uci) echo uciok;; isready) echo readyok;; go) {on_go};; esac; done"
    )
}

const FAULTS: [(&str, &str); 6] = [
    ("exit 1", "the engine exited"),
    ("sleep 600", "the engine hung"),
    ("yes rubbish", "the engine hung"),
    ("printf '\\377\\000 junk\\nbestmove\\n'", "illegal move"),
    ("echo info score cp 1 pv a1a8; echo bestmove a1a8", "illegal move \"a1a8\""),
    ("echo 'bestmove (none)'", "illegal move \"(none)\""),
];

const IMPATIENT: &str =
    "annotate --engine ./engine --config c.yaml --nodes 300 --jobs 1 --no-cache";

fn with_engine(body: &str, seconds: u32) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox
        .write("c.yaml", format!("engine: {{timeout_seconds: {seconds}}}"))
        .script("engine", body);
    sandbox
}

#[test]
fn an_engine_that_keeps_failing_passes_the_game_through() {
    let scripts = FAULTS.map(|(fault, cause)| (faulty(fault), cause)).into_iter();
    for (script, cause) in scripts.chain([
        ("echo hello".to_owned(), "is not a UCI engine"),
        ("cat".to_owned(), "is not a UCI engine"),
    ]) {
        let run = with_engine(&script, 2)
            .run(IMPATIENT, BLUNDER)
            .exits(1)
            .says("game 1 (Ann - Bob)")
            .says(cause);
        assert_eq!(run.out, format!("{BLUNDER}\n"));
    }
}

#[test]
fn an_engine_that_fails_once_is_restarted_and_the_bytes_are_the_same() {
    let expected = with_engine(SOUND, 10).run(IMPATIENT, BLUNDER).exits(0).out;
    for (fault, _) in FAULTS {
        let script =
            format!("if [ -e failed ]; then {SOUND}; else touch failed; {}; fi", faulty(fault));
        assert_eq!(
            with_engine(&script, 8).run(IMPATIENT, BLUNDER).exits(0).out,
            expected,
            "{fault}"
        );
    }
}

fn eventually(mut holds: impl FnMut() -> bool) -> bool {
    let deadline = Instant::now() + Duration::from_secs(60);
    while !holds() && Instant::now() < deadline {
        std::thread::sleep(Duration::from_millis(20));
    }
    holds()
}

#[test]
fn a_signal_damages_no_file_and_leaves_no_engine() {
    for signal in [Signal::SIGINT, Signal::SIGTERM, Signal::SIGKILL] {
        let sandbox = with_engine(
            &faulty("trap '' INT TERM HUP; sleep 600 & echo $! > next; mv next pid; wait"),
            600,
        );
        // A shell's background job inherits SIGINT as ignored, and would pass that on.
        let mut child = sandbox
            .write("g.pgn", BLUNDER)
            .outside("env")
            .args(["--default-signal", crate::support::BINARY])
            .args(format!("{IMPATIENT} g.pgn -o g.pgn").split_whitespace())
            .stdin(Stdio::null())
            .spawn()
            .unwrap();
        assert!(eventually(|| sandbox.path("pid").exists()));
        kill(Pid::from_raw(child.id() as i32), signal).unwrap();
        assert!(!child.wait().unwrap().success());
        let state = || {
            run(sandbox.outside("ps").args(["-o", "stat=", "-p", sandbox.read("pid").trim()]), "")
                .out
        };
        assert!(
            eventually(|| state().trim().chars().next().is_none_or(|state| state == 'Z')),
            "the engine outlived {signal}"
        );
        assert_eq!(sandbox.read("g.pgn"), BLUNDER);
        assert_eq!(sandbox.names(), ["c.yaml", "engine", "g.pgn", "pid"]);
    }
}

#[test]
fn the_engine_hears_no_text_of_the_users_and_no_null_move() {
    let sandbox = with_engine(SOUND, 10);
    sandbox.run(IMPATIENT, "[White \"quit\"]\n[FEN \"4k3/8/8/8/8/8/4P3/4K3 w - - ; quit\"]\n1. Kd1 {\nquit\n} -- 2. e4 *").exits(0);
    let heard = sandbox.read("heard");
    assert_has(&heard, "position fen 4k3/8/8/8/8/8/4P3/4K3 w - - 0 1 moves e1d1\ngo nodes 300");
    assert!(!heard.contains("quit") && !heard.contains("0000"), "{heard}");
}

#[test]
fn options_reach_the_engine_and_an_unknown_one_is_an_error() {
    let sandbox = with_engine(SOUND, 10);
    sandbox
        .write("c.yaml", "engine: {options: {UCI_ShowWDL: true, Clear Hash: null}}")
        .run(IMPATIENT, BLUNDER)
        .exits(0);
    assert_has(
        &sandbox.read("heard"),
        "setoption name Clear Hash\nsetoption name UCI_ShowWDL value true\n",
    );
    sandbox
        .write("c.yaml", "engine: {options: {Speed: 11}}")
        .run(IMPATIENT, BLUNDER)
        .exits(1)
        .says("no option \"Speed\"");
}

#[test]
fn the_engine_is_the_flag_then_the_config_then_stockfish_then_the_built_in_one() {
    let sandbox = Sandbox::new();
    for name in ["flagged", "configured", "stockfish"] {
        sandbox.script(name, &format!("echo {name} > used; exec \"$KIBITZER\" __builtin-engine"));
    }
    let used = |flags: &str, config: &str, path: &str| {
        let mut command = sandbox
            .write("used", "builtin")
            .write("c.yaml", config)
            .command(&format!("annotate --nodes 50 --no-cache --config c.yaml {flags}"));
        let hints = run(command.env("PATH", sandbox.path(path)), BLUNDER.repeat(3))
            .exits(0)
            .err
            .matches("Stockfish would be stronger")
            .count();
        (sandbox.read("used").trim().to_owned(), hints)
    };
    assert_eq!(
        used("--engine ./flagged", "engine: {path: ./configured}", ""),
        ("flagged".into(), 0)
    );
    assert_eq!(used("", "engine: {path: ./configured}", ""), ("configured".into(), 0));
    assert_eq!(used("", "engine: {search_folders: []}", ""), ("stockfish".into(), 0));
    assert_eq!(used("", "engine: {search_folders: [.]}", "empty"), ("stockfish".into(), 0));
    assert_eq!(used("", "engine: {search_folders: []}", "empty"), ("builtin".into(), 1));
    assert_eq!(used("--engine builtin", "", ""), ("builtin".into(), 0));
}

fn assert_jobs_do_not_matter(engine: &str) {
    let games = ["immortal", "opera"]
        .map(|name| format!("'{}'", project(&format!("examples/{name}.pgn"))))
        .join(" ");
    let annotated = |jobs: u32| {
        kibitzer(
            &format!("annotate {games} --engine '{engine}' --effort fast --no-cache --jobs {jobs}"),
            "",
        )
        .exits(0)
        .out
    };
    let one = annotated(1);
    assert!(one.find("Anderssen").unwrap() < one.find("Morphy").unwrap());
    assert_eq!(annotated(3), one);
}

#[test]
fn the_built_in_engine_gives_the_same_bytes_whatever_the_jobs() {
    assert_jobs_do_not_matter("builtin");
}

#[test]
fn stockfish_gives_the_same_bytes_whatever_the_jobs() {
    program("stockfish").inspect(|path| assert_jobs_do_not_matter(path.to_str().unwrap()));
}

#[test]
fn the_built_in_engine_runs_whatever_the_limit_on_stacks() {
    for limit in ["1024", "2048", "$(ulimit -Hs)"] {
        let script = format!(
            "ulimit -s {limit}; exec $KIBITZER annotate --engine builtin --nodes 20000 --no-cache"
        );
        let sandbox = Sandbox::new();
        let run = crate::support::run(sandbox.outside("sh").args(["-c", &script]), BLUNDER);
        assert_has(&run.exits(0).out, "Bc5 $4");
    }
}
