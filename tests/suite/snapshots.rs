//! Whole annotated games, so that a change of rule or wording shows as a diff. `tests/record`
//! makes them anew.

use kibitzer::Annotator;
use kibitzer::config::{Config, Language};
use kibitzer::wording::Wording;

use crate::invariants::read_one;
use crate::replay::Recording;
use crate::support::project;

fn assert_snapshots(name: &str, path: &str, languages: &[Language]) {
    let recording = Recording::named(name);
    let game = read_one(&std::fs::read_to_string(project(path)).unwrap());
    for &language in languages {
        let mut config = Config::default();
        config.language = language;
        let wording = Wording::new(&config).unwrap();
        let annotator = Annotator::from_parts(recording.reviewer(config), wording);
        let annotated = annotator.annotate(game.clone()).unwrap_or_else(|error| panic!("{error}"));
        recording.save();
        let name = format!("{name}-{language:?}").to_lowercase();
        insta::assert_snapshot!(name, annotated.game.to_string(), path);
    }
}

#[test]
fn the_opera_game() {
    assert_snapshots("opera", "examples/opera.pgn", &[Language::En, Language::De, Language::Es]);
}

#[test]
fn the_immortal_game() {
    assert_snapshots("immortal", "examples/immortal.pgn", &[Language::En]);
}

#[test]
fn reti_against_tartakower() {
    assert_snapshots("reti-tartakower", "examples/reti-tartakower.pgn", &[Language::En]);
}

#[test]
fn a_long_game_with_notes_of_the_users() {
    assert_snapshots("long", "tests/stored/format-1-long-stripped.pgn", &[Language::En]);
}
