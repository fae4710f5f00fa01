//! The cache of searches.

#![cfg(all(unix, feature = "builtin-engine"))]

use crate::engines::SOUND;
use crate::support::{BLUNDER, Sandbox, project};

const FILE: &str = "cache/searches-v1.sqlite";

/// The output of a command, and how many searches it asked of the engine.
fn searched(sandbox: &Sandbox, arguments: &str) -> (String, usize) {
    let out = sandbox
        .write("heard", "")
        .run(&format!("{arguments} --engine ./engine"), BLUNDER)
        .exits(0)
        .out;
    (out, sandbox.read("heard").matches("go nodes").count())
}

fn logging() -> Sandbox {
    let sandbox = Sandbox::with_own_cache();
    // Logged before the engine hears it, so that no search is answered and not yet counted.
    sandbox.script(
        "engine",
        &SOUND.replace(
            "tee -a heard",
            "while read -r line; do echo \"$line\" >> heard; echo \"$line\"; done",
        ),
    );
    sandbox
}

#[test]
fn nothing_is_searched_twice_and_the_bytes_are_the_same() {
    let sandbox = logging();
    let uncached = searched(&sandbox, "review --format json --no-cache");
    assert!(uncached.1 > 0 && !sandbox.path("cache").exists());
    assert_eq!(searched(&sandbox, "annotate").1, uncached.1);
    assert_eq!(searched(&sandbox, "review --format json"), (uncached.0, 0));
    assert_eq!(searched(&sandbox, "annotate --lang de --why-not all --player Bob").1, 0);
}

#[test]
fn another_engine_or_setting_is_searched_anew() {
    let sandbox = logging();
    searched(&sandbox, "annotate --nodes 500");
    assert!(searched(&sandbox, "annotate --nodes 501").1 > 0);
    assert!(
        searched(
            sandbox.write("c.yaml", "engine: {hash_megabytes: 8}"),
            "annotate --nodes 500 --config c.yaml"
        )
        .1 > 0
    );
    let upgraded = sandbox.read("engine") + "# upgraded";
    assert!(searched(sandbox.script("engine", &upgraded), "annotate --nodes 500").1 > 0);
}

#[test]
fn a_damaged_cache_is_never_fatal() {
    let sandbox = logging();
    let (expected, _) = searched(&sandbox, "annotate --nodes 500");
    let sound = std::fs::read(sandbox.path(FILE)).unwrap();
    let mut altered = sound.clone();
    let score = altered.windows(3).position(|bytes| bytes == b"cp ").unwrap() + 3;
    altered[score] = if altered[score] == b'9' { b'8' } else { b'9' };
    let scrambled = [&sound[..4096], &vec![0x5a; sound.len() - 4096]].concat();
    for damaged in [
        b"not a database, though long enough to have a header".repeat(9),
        sound[..5000].to_vec(),
        scrambled,
        altered,
    ] {
        assert_eq!(searched(sandbox.write(FILE, damaged), "annotate --nodes 500").0, expected);
        assert_eq!(searched(&sandbox, "annotate --nodes 500").1, 0);
    }
    std::fs::remove_dir_all(sandbox.path("cache")).unwrap();
    assert_eq!(
        sandbox
            .write("cache", "a file")
            .run("annotate --nodes 500 --engine ./engine", BLUNDER)
            .exits(0)
            .says("going on without it")
            .out,
        expected
    );
}

#[test]
fn two_processes_share_it() {
    let sandbox = Sandbox::with_own_cache();
    let arguments = format!("annotate '{}' --effort fast", project("examples/immortal.pgn"));
    let runs = std::thread::scope(|scope| {
        [(); 2]
            .map(|()| scope.spawn(|| sandbox.run(&arguments, "").exits(0)))
            .map(|run| run.join().unwrap())
    });
    assert!(
        runs.iter().all(|run| run.out == runs[0].out && !run.err.contains("cache")),
        "{runs:?}"
    );
}

#[test]
fn it_stays_under_its_size_limit() {
    use kibitzer::board::Score;
    use kibitzer::engine::{Analysis, Cache, Engine, EngineError, Launcher, Pool, Search};

    struct Instant;
    impl Launcher for Instant {
        fn launch(&self) -> Result<Box<dyn Engine>, EngineError> {
            Ok(Box::new(Instant))
        }
        fn identity(&self) -> Result<String, EngineError> {
            Ok("instant".into())
        }
    }
    impl Engine for Instant {
        fn reset(&mut self) -> Result<(), EngineError> {
            Ok(())
        }
        fn search(&mut self, _: &Search) -> Result<Analysis, EngineError> {
            Ok(Analysis::by_the_rules(Score::DRAW))
        }
    }

    let sandbox = Sandbox::with_own_cache();
    let pool = Pool::new(Instant, 1, Some(Cache::open(&sandbox.path("cache"), 100_000)));
    pool.run((1..5000).map(|nodes| vec![Search::new(Default::default()).at(nodes)]).collect())
        .unwrap();
    assert_eq!(pool.cache_trouble(), None);
    drop(pool);
    assert!((40_000..=100_000).contains(&sandbox.path(FILE).metadata().unwrap().len()));
}
