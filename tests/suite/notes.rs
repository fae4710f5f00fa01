//! What is ours in a PGN, and what stays the user's.

use kibitzer::pgn::{Game, Variation};

use crate::invariants::read_one;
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
            "Bc5 { The bishop on c5 is sadly hanging: 3.dxc5 takes it. 2...d5 was better. } 3. dxc5",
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

#[test]
fn the_annotated_examples_strip_to_their_sources() {
    for name in ["opera", "immortal", "reti-tartakower"] {
        let read = |suffix: &str| {
            std::fs::read_to_string(project(&format!("examples/{name}{suffix}.pgn"))).unwrap()
        };
        assert_eq!(strip(&read(".annotated")), flat(&read("")));
    }
}

fn stored(name: &str) -> String {
    std::fs::read_to_string(project(&format!("tests/stored/{name}.pgn"))).unwrap()
}

#[test]
fn the_record_is_in_a_few_short_tags_whose_names_are_letters() {
    let pgn = kibitzer("annotate --nodes 2000", stored("format-1-long-stripped")).exits(0).out;
    let ours: Vec<_> = pgn.lines().filter(|line| line.starts_with("[Kibitzer")).collect();
    let name = |line: &str| line[1..].split(' ').next().unwrap().to_owned();
    assert!((2..=5).contains(&ours.len()), "{ours:?}");
    assert!(ours.iter().all(|it| it.len() < 255 && name(it).chars().all(char::is_alphabetic)));
    let is_shown =
        |command: &str| ["eval ", "cal ", "csl "].iter().any(|it| command.starts_with(it));
    assert!(pgn.split("[%").skip(1).all(is_shown));
    assert!(pgn.contains("[%eval #1]") && !pgn.contains("[%eval #0]"));
}

#[test]
fn the_annotator_is_set_only_where_there_is_none() {
    assert_has(&annotate(BLUNDER), "[Annotator \"kibitzer\"]");
    let theirs = annotate(&format!("[Annotator \"Ann\"]\n{BLUNDER}"));
    assert_eq!(theirs.matches("[Annotator").count(), 1);
    assert_has(&strip(&theirs), "[Annotator \"Ann\"]");
}

#[test]
fn an_evaluation_of_the_users_on_the_mating_move_stays() {
    let pgn = "1. f3 e5 2. g4 Qh4# { [%eval #-1] } 0-1";
    assert_has(&flat(&annotate(pgn)), "Qh4# { [%eval #-1]");
    assert_eq!(strip(&annotate(pgn)), pgn);
}

#[test]
fn moves_may_be_inserted_or_deleted() {
    let (annotated, plain) = (stored("format-2-long"), stored("format-1-long-stripped"));
    let inserted = |pgn: &str| pgn.replacen("\n1. e4", "\n1. Nf3 Nf6 2. Ng1 Ng8 3. e4", 1);
    assert_eq!(strip(&inserted(&annotated)), strip(&inserted(&plain)));

    let shuffled = annotate(&BLUNDER.replace("1. e4 e6", "1. e4 e6 Nf3 Nf6 Ng1 Ng8"));
    let mut game = read_one(&shuffled);
    game.main.nodes.drain(2..6);
    assert_eq!(strip(&game.to_string()), flat(BLUNDER));
}

/// As a chess program does it: the variation and the rest of the game change places.
fn promote(game: &mut Game, ply: usize) {
    let mut old = Variation::default();
    old.nodes = game.main.nodes.split_off(ply);
    let mut siblings = std::mem::take(&mut old.nodes[0].variations);
    game.main.nodes.extend(std::mem::replace(&mut siblings[0], old).nodes);
    game.main.nodes[ply].variations = siblings;
}

#[test]
fn our_variation_may_be_promoted() {
    let mut annotated = read_one(&stored("format-2-long"));
    let ply = annotated.main.nodes.iter().position(|node| !node.variations.is_empty()).unwrap();
    let mut expected = read_one(&stored("format-1-long-stripped"));
    expected.main.nodes[ply].variations.push(annotated.main.nodes[ply].variations[0].clone());
    [&mut annotated, &mut expected].into_iter().for_each(|game| promote(game, ply));
    assert_eq!(strip(&annotated.to_string()), flat(&expected.to_string()));
}

#[test]
fn our_notes_are_known_where_a_program_has_dropped_the_evaluations() {
    let annotated = stored("format-2-long");
    let mut parts = annotated.split("[%eval");
    let head = parts.next().unwrap().to_owned();
    let bare = parts.fold(head, |pgn, part| pgn + part.split_once(']').unwrap().1);
    assert_eq!(strip(&bare), flat(&stored("format-1-long-stripped")));
}

#[test]
fn nothing_is_repeated_where_a_program_has_dropped_our_record() {
    let once = annotate(BLUNDER);
    let mut studied = read_one(&once);
    studied.tags.0.retain(|(name, _)| !name.starts_with("Kibitzer"));
    let twice = annotate(&studied.to_string());
    assert_eq!(read_one(&twice).main, read_one(&once).main);
}

#[test]
fn what_we_write_at_the_limits_we_read() {
    let sandbox = Sandbox::new();
    sandbox.write("c.yaml", "limits: {comment_bytes: 300, game_bytes: 400, tag_bytes: 30}");
    let game = BLUNDER.replace("Bc5", &format!("Bc5 {{{}}}", "word ".repeat(60).trim()));
    let run = |command: &str, pgn: &str| {
        sandbox.run(&format!("{command} --config c.yaml"), pgn).exits(0).out
    };
    let once = run("annotate", &game);
    assert_eq!(run("annotate", &once), once);
    assert_eq!(run("strip", &run("strip", &once)), run("strip", &game));

    // Move numbers would take this one over the limit.
    let unnumbered = "Nf3 Nf6 Ng1 Ng8 ".repeat(24) + "*";
    let refused = sandbox.run("strip --config c.yaml", &unnumbered).exits(1);
    assert_eq!(refused.says("in the output, the game's size").out.trim(), unnumbered);
}
