//! Files that earlier releases wrote. They are never regenerated: users keep such files for years.

use kibitzer::board::Score;
use kibitzer::config::Plan;
use kibitzer::engine::{Cache, Engine, EngineError, Launcher, Pool, Search};

use crate::invariants::read_one;
use crate::support::{BLUNDER, Sandbox, assert_has, kibitzer, project, read, run, shared};

fn assert_strips_and_upgrades(annotated: &str, stripped: &str) {
    assert_eq!(kibitzer("strip", annotated).exits(0).out, stripped);
    let annotate = |pgn: &str| kibitzer("annotate --nodes 300", pgn).exits(0).out;
    let upgraded = annotate(annotated);
    assert!(!upgraded.contains("[%kibitzer") && !upgraded.contains("Kibitzer2"), "{upgraded}");
    assert_eq!(upgraded, annotate(stripped));
}

#[test]
fn annotated_games_of_each_format_are_stripped_whole_and_upgraded() {
    for (annotated, stripped) in [
        ("format-1", "format-1-stripped"),
        ("format-1-long", "format-1-long-stripped"),
        ("format-2-long", "format-1-long-stripped"),
    ] {
        let stored = |name: &str| read(project(&format!("tests/stored/{name}.pgn")));
        assert_strips_and_upgrades(&stored(annotated), &stored(stripped));
    }
}

#[test]
fn the_files_of_each_release_open() {
    let Some(folder) = shared("cases/released") else { return };
    for (annotated, config) in [("format-1.pgn", "config.yaml"), ("format-2.pgn", "config-2.yaml")]
    {
        assert_strips_and_upgrades(
            &read(folder.join(annotated)),
            &read(folder.join("stripped.pgn")),
        );
        let mut command = Sandbox::new().command("annotate --config");
        command.current_dir(&folder).arg(config);
        assert_has(&run(&mut command, BLUNDER).exits(0).flat(), "Bc5 $4");
    }
}

/// Each phrase in it has every placeholder that it could have in 68a9c5f.
#[test]
fn a_config_that_overrides_every_phrase_loads_in_each_language() {
    for language in ["en", "de", "es"] {
        let sandbox = Sandbox::new();
        let mut command = sandbox.command(&format!("annotate --lang {language} --config"));
        command.arg(project("tests/stored/every-phrase.yaml"));
        let comments = run(&mut command, read(project("examples/opera.pgn"))).exits(0).flat();
        assert_has(&comments, "Qb8+ $3");
        assert!(!comments.contains("{{") && !comments.contains("}}"), "{comments}");
    }
}

/// The release wrote it for the Réti game, with the built-in engine at 500 nodes.
#[test]
fn a_cache_of_format_1_answers_without_an_engine() {
    struct Absent;
    impl Launcher for Absent {
        fn launch(&self) -> Result<Box<dyn Engine>, EngineError> {
            Err(EngineError::NoneFound)
        }
        fn identity(&self) -> Result<String, EngineError> {
            Ok("rsffish 0.0.20 16 0.75 {}".to_owned())
        }
    }

    let sandbox = Sandbox::new();
    let stored = std::fs::read(project("tests/stored/searches-v1.sqlite")).unwrap();
    sandbox.write("cache/searches-v1.sqlite", stored);
    let game = read_one(&read(project("examples/reti-tartakower.pgn")));
    let mut unit = vec![Search::new(game.start.clone()).at(Plan::uniform(500).scan)];
    for node in &game.main.nodes[..5] {
        unit.insert(0, unit[0].after(node.played.unwrap()).at(500));
    }
    let pool = Pool::new(Absent, 1, Some(Cache::open(&sandbox.path("cache"), 1 << 20)));
    let answers = pool.run(vec![unit]).unwrap().concat();
    let scores: Vec<_> = answers.iter().map(|answer| answer.score).take(5).collect();
    assert_eq!(scores, [185, 56, -34, 115, -17].map(Score::Centipawns));
    assert_eq!(pool.cache_trouble(), None);
}
