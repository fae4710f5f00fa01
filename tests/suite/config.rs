//! The user's config, and the phrase files.

use std::collections::BTreeSet;

use kibitzer::config::Config;
use kibitzer::motif::{Motif, Motifs};
use serde_yaml::Value;

use crate::support::{BLUNDER, Sandbox, assert_has, project};

#[test]
fn a_users_file_overrides_any_part() {
    let sandbox = Sandbox::new();
    let with = |config: &str| {
        sandbox
            .write("settings/kibitzer/config.yaml", config)
            .run("annotate --config settings/kibitzer/config.yaml", BLUNDER)
            .exits(0)
            .flat()
    };
    assert_has(
        &with(
            "\u{feff}phrases:\r\n  comments:\r\n    allowed: {free: \"Oops: {piece.a}, {piece.square}.\"}\r\n",
        ),
        "Oops: a bishop, c5.",
    );
    assert_has(
        &with("motifs: {hangingPiece: false}\ncomments: {why_not: off}"),
        "Loses a bishop to 3.dxc5.",
    );
    assert_has(&with("thresholds: {blunder: '90'}\neffort: Fast\nengine:\n"), "Bc5 $2");
}

#[cfg(target_os = "linux")]
#[test]
fn the_file_in_the_config_folder_is_read_unasked() {
    assert_has(
        &Sandbox::new()
            .write("settings/kibitzer/config.yaml", "language: de")
            .run("annotate", BLUNDER)
            .exits(0)
            .flat(),
        "Der Läufer auf c5",
    );
}

#[test]
fn a_fault_is_named_with_its_file_and_line() {
    for (config, message) in [
        ("engine:\n  pth: x", "c.yaml:3: engine.pth: unknown field `pth`"),
        (
            "engine:\n  path: x\n  hash_megabytes: lots",
            "c.yaml:4: engine.hash_megabytes: invalid type",
        ),
        ("effort: hard", "c.yaml:2: effort: unknown variant `hard`"),
        ("jobs: 0", "c.yaml:2: jobs: 0 is not between 1 and 1024"),
        (
            "thresholds:\n  mistake: 40",
            "c.yaml:2: thresholds: inaccuracy, mistake and blunder must rise",
        ),
        (
            "efforts:\n  fast:\n    passes:\n      - {nodes: 9, from: 1, to: 2}\n      - {nodes: 0, from: 1, to: 2}",
            "c.yaml:6: efforts.fast.passes.nodes",
        ),
        ("motifs:\n  fork: true\n  frok: true", "c.yaml:4: motifs.frok: unknown motif"),
        ("jobs: 1\neffort: fast\njobs: 2", "c.yaml:4: duplicate entry"),
        (
            "engine:\n  options:\n    Hash: \"1\\nquit\"",
            "c.yaml:4: engine.options.Hash: expected one line",
        ),
        ("phrases:\n  comments:\n    drws: x", "c.yaml:4: phrases.comments.drws: unknown phrase"),
        (
            "phrases:\n  comments:\n    draws: a {bettr}",
            "c.yaml:4: phrases.comments.draws: unknown placeholder {bettr}; this phrase has: better, them",
        ),
        (
            "phrases:\n  motifs:\n    fork:\n      text: a {target.dat}",
            "c.yaml:5: phrases.motifs.fork.text: unknown placeholder form",
        ),
        ("phrases:\n  comments:\n    draws: !", "c.yaml:4: phrases.comments.draws: "),
        (
            "phrases:\n  comments:\n    draws: !oops a draw",
            "c.yaml:4: phrases.comments.draws: text that starts with \"!\" must be in quotes",
        ),
        ("engine:\n\tpath: x", "c.yaml:3: "),
    ] {
        Sandbox::new()
            .write("c.yaml", format!("# mine\n{config}\n"))
            .run("motifs --config c.yaml", "")
            .exits(2)
            .says(message);
    }
}

fn keys(value: &Value, path: &str, into: &mut BTreeSet<String>) {
    match value.as_mapping() {
        Some(map) => map.iter().for_each(|(key, child)| {
            keys(child, &format!("{path}.{}", key.as_str().unwrap()), into)
        }),
        None => drop(into.insert(path.to_owned())),
    }
}

fn phrase_keys(names: &[&str]) -> BTreeSet<String> {
    let mut all = BTreeSet::new();
    for name in names {
        keys(
            &serde_yaml::from_str(
                &std::fs::read_to_string(project(&format!("config/phrases/{name}.yaml"))).unwrap(),
            )
            .unwrap(),
            "",
            &mut all,
        );
    }
    all
}

#[test]
fn the_translations_leave_no_sentence_in_english() {
    for language in ["de", "es"] {
        assert_eq!(
            phrase_keys(&["en", "en-reasons", "en-report"])
                .difference(&phrase_keys(&[language, &format!("{language}-reasons")]))
                .collect::<Vec<_>>(),
            [""; 0]
        );
    }
}

#[test]
fn every_motif_has_its_switch_its_rule_and_its_phrases() {
    let (phrases, config) = (phrase_keys(&["en", "en-reasons", "en-rules"]), Config::default());
    let has = |own: String, shared: String| {
        assert!(phrases.contains(&own) || phrases.contains(&shared), "{own}")
    };
    let (motifs, features) = (Motifs::default(), kibitzer::feature::FEATURES);
    let all = motifs.iter().chain(features.iter().map(|it| it as &dyn Motif));
    for (motif, name) in all.map(|motif| (motif, motif.name())) {
        assert_eq!(config.motifs.get(name), Some(&true), "{name}");
        [format!(".motifs.{name}.name"), format!(".rules.{name}.found")]
            .into_iter()
            .for_each(|key| has(key, String::new()));
        for reason in motif.reasons().iter().map(|reason| reason.name()) {
            has(format!(".motifs.{name}.not"), String::new());
            has(format!(".motifs.{name}.rejected.{reason}"), format!(".reasons.{reason}"));
            has(format!(".rules.{name}.{reason}"), format!(".gates.{reason}"));
        }
    }
}

#[test]
fn every_silence_has_its_sentence() {
    let phrases = phrase_keys(&["en-rules"]);
    let features = kibitzer::feature::FEATURES[0].reasons().iter().map(|it| it.name());
    for name in kibitzer::review::Why::ALL.iter().map(|why| why.name()).chain(features) {
        assert!(phrases.contains(&format!(".unsaid.{name}")), "{name}");
    }
}

#[test]
fn a_retired_phrase_key_still_loads() {
    let sandbox = Sandbox::new();
    sandbox.write("c.yaml", "phrases: {words: {combination: a blow}, story: {where: '{first}'}}");
    assert_has(&sandbox.run("annotate --config c.yaml", BLUNDER).exits(0).flat(), "Bc5 $4");
}
