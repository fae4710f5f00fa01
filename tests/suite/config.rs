//! The user's config, and the phrase files.

use crate::support::{BLUNDER, Sandbox, assert_has};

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

#[test]
fn a_retired_phrase_key_still_loads() {
    let sandbox = Sandbox::new();
    sandbox.write("c.yaml", "phrases: {words: {combination: a blow}, story: {where: '{first}'}}");
    assert_has(&sandbox.run("annotate --config c.yaml", BLUNDER).exits(0).flat(), "Bc5 $4");
}
