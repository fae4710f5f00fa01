//! What is ours in a PGN, and what stays the user's.

use crate::support::{BLUNDER, Sandbox, assert_has, flat, kibitzer, project};

const THEIRS: &str = "[Event \"Club\"]\n\n1. e4 { [%clk 0:05:00] [%eval 0.24,18] } 1... e6 2. d4 Bc5 $5 { Bold! [%cal Yh7h5] } { [%cal Ba7a5] } 3. dxc5 *";

fn annotate(pgn: &str) -> String {
    kibitzer("annotate", pgn).exits(0).out
}

fn strip(pgn: &str) -> String {
    kibitzer("strip", pgn).exits(0).flat()
}

#[test]
fn our_notes_merge_with_the_users() {
    let pgn = flat(&annotate(THEIRS));
    assert_eq!([pgn.matches("[%eval").count(), pgn.matches("[%cal").count()], [5, 1]);
    assert_has(&pgn, "Bc5 $5 { [%eval");
    assert_has(&pgn, "Bold! [%cal Yh7h5,Ba7a5,Rd4c5] The bishop on c5 is just hanging");
}

#[test]
fn strip_gives_back_the_users_evaluations_arrows_and_marks() {
    assert_eq!(strip(&annotate(THEIRS)), flat(&THEIRS.replace("h5] } { [%cal ", "h5,")));
}

#[test]
fn annotating_twice_is_annotating_once_even_with_other_settings_between() {
    let once = annotate(THEIRS);
    assert_eq!(annotate(&once), once);
    assert_eq!(annotate(&kibitzer("annotate --lang es --nodes 300", &once).exits(0).out), once);
}

#[test]
fn what_the_user_has_edited_becomes_theirs() {
    let ours = flat(&annotate(BLUNDER));
    let first_eval = &ours[ours.find("[%eval").unwrap()..ours.find("] }").unwrap()];
    for (old, new, expected) in [
        ("The bishop", "Oh no. The bishop", "Bc5 { Oh no. } 3. dxc5"),
        (
            "just hanging",
            "sadly hanging",
            "Bc5 { The bishop on c5 is sadly hanging: 3.dxc5 takes it. } 3. dxc5",
        ),
        ("$4", "$2", "Bc5 $2 3. dxc5"),
        ("[%cal Rd4c5]", "[%cal Rd4c5,Ga2a4]", "Bc5 { [%cal Ga2a4] } 3. dxc5"),
        (" ) 3. dxc5", " { I like this } ) 3. dxc5", "{ I like this } ) 3. dxc5 *"),
        (first_eval, "[%eval 9.99", "1. e4 { [%eval 9.99] } 1... e6 2. d4 Bc5 3. dxc5 *"),
        (
            "[Event \"?\"]",
            "[Event \"Club\"]",
            "[Event \"Club\"] [White \"Ann\"] [Black \"Bob\"] 1. e4",
        ),
    ] {
        assert_has(&strip(&ours.replacen(old, new, 1)), expected);
    }
}

#[test]
fn text_that_only_looks_like_ours_stays() {
    let pgn = "[Kibitzer \"1 my friend\"] 1. e4 { [%eval 0.30] [%kibitzer said so] } *";
    assert_eq!(strip(pgn), pgn);
    assert_eq!(strip(&annotate(pgn)), pgn);
}

#[test]
fn a_phrase_or_a_name_cannot_break_the_pgn() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "c.yaml",
        "phrases: {comments: {allowed: {free: \"a } b\\n\\n[Event \\\"x\\\"] {{ [%eval 1] 1-0\"}}}",
    );
    let game = BLUNDER.replace("Ann", r#"A } \" \\ { n"#);
    let pgn = sandbox.run("annotate --config c.yaml", &game).exits(0).out;
    assert_has(&flat(&pgn), "A ｝ b [Event \"x\"] { [ %eval 1] 1-0");
    assert_eq!(strip(&pgn), flat(&game));
}

/// These files are never regenerated: users keep such files for years.
#[test]
fn a_file_in_format_1_is_stripped_whole() {
    let read =
        |name: &str| std::fs::read_to_string(project(&format!("tests/stored/{name}.pgn"))).unwrap();
    assert_eq!(kibitzer("strip", read("format-1")).exits(0).out, read("format-1-stripped"));
}

#[test]
fn the_annotated_examples_strip_to_their_sources() {
    for name in ["opera", "immortal", "reti-tartakower"] {
        let read = |suffix: &str| {
            std::fs::read_to_string(project(&format!("examples/{name}{suffix}.pgn"))).unwrap()
        };
        assert_eq!(strip(&read(".annotated")), flat(&read("")));
    }
}
