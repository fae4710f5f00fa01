//! `kibitzer explain`, `motifs`, `man` and `completions`.

use serde_json::json;

use crate::support::{BLUNDER, Sandbox, assert_has, kibitzer};

const HANGING: &str =
    "explain --fen 'r3k2r/pp2bppp/4p3/8/8/Pn2PN2/1B2BPPP/R3K2R b KQkq - 0 18' --no-engine";

#[test]
fn a_verdict_has_the_fields_that_scripts_read() {
    let verdict =
        &kibitzer(&format!("{HANGING} --line '18... Nxa1 19.Bxa1 e7a3' --format json"), "")
            .exits(0)
            .json_lines()[0];
    assert_eq!(
        [&verdict["line"], &verdict["gain"], &verdict["headline"]],
        [&json!(["Nxa1", "Bxa1", "Bxa3"]), &json!(3), &json!(["hangingPiece"])]
    );
    assert_eq!(
        verdict["found"],
        json!([{"motif": "hangingPiece", "ply": 0, "squares": ["a1"], "text": "18...Nxa1 takes the rook on a1, which is just hanging."}])
    );
    let text = "Not a deflection: what 18...Nxa1 takes is just hanging.";
    assert_eq!(
        verdict["rejected"][0],
        json!({"motif": "deflection", "reason": "justHanging", "ply": 0, "squares": ["a3"], "text": text})
    );
}

#[test]
fn the_gates_show_which_failed_on_which_move_and_square() {
    let text =
        kibitzer(&format!("{HANGING} --line 'Nxa1 Bxa1 O-O O-O Bxa3' --motif deflection"), "")
            .exits(0)
            .flat();
    for part in [
        "1 R . . K . . . (R)",
        "Candidate: 18...Nxa1 19.Bxa1, then 20...Bxa3, on a3",
        "passed our move checks, is taken by the reply",
        "FAILED each of our moves until the payoff is forcing; so it is rejected as payoffTooLate",
        "skipped our move does not simply take a hanging piece",
    ] {
        assert_has(&text, part);
    }
    assert_has(&text, "White has time to guard a3 again");
}

#[test]
fn the_engine_continues_a_single_move_or_none() {
    for line in ["", "--line Nd6+"] {
        let verdict = &kibitzer(
            &format!("explain --fen '2q1k3/pp3ppp/8/8/4N3/8/PP3PPP/4K3 w' {line} --format json"),
            "",
        )
        .exits(0)
        .json_lines()[0];
        assert_eq!([&verdict["headline"], &verdict["gain"]], [&json!(["fork"]), &json!(6)]);
    }
}

#[test]
fn a_move_of_a_game_shows_what_it_allowed() {
    let text =
        kibitzer("explain - --game 2 --move 2...", format!("1. d4 *\n\n{BLUNDER}")).exits(0).flat();
    assert!(text.starts_with("2...Bc5??"));
    assert_has(&text[text.find("What it allowed").unwrap()..], "Line 3.dxc5 Gain +3 for White");
}

#[test]
fn a_printed_case_passes_as_it_is() {
    for arguments in [
        format!("{HANGING} --line 'Nxa1 Bxa1 Bxa3'"),
        "explain --move 2...".into(),
        "explain --fen '8/2P5/8/8/3r4/8/2K5/k7 w' --line c8=R".into(),
    ] {
        let case = kibitzer(&format!("{arguments} --as-case"), BLUNDER).exits(0).out;
        assert!(case.contains("hangingPiece") || case.contains("underPromotion"), "{case}");
        Sandbox::new().write("c.yaml", case).run("check c.yaml", "").exits(0);
    }
}

#[test]
fn a_bad_question_gets_its_cause() {
    for (arguments, cause) in [
        (format!("{HANGING} --line 'Nxa1 Nxa1'"), "cannot play 19.Nxa1: it is illegal"),
        (format!("{HANGING} --line Nxa1 --motif frok"), "unknown motif \"frok\""),
        (HANGING.into(), "give the moves to judge"),
        ("explain --fen nonsense".into(), "the FEN \"nonsense\" cannot be read"),
        ("explain --move 9.".into(), "the game has no move 9."),
        ("explain --move 9b".into(), "the game has no move 9..."),
        ("explain --move 1. --game 2".into(), "the input has no game 2"),
    ] {
        kibitzer(&arguments, BLUNDER).exits(2).says(cause);
    }
}

#[test]
fn motifs_lists_them_and_shows_the_gates_of_one() {
    assert_has(
        &kibitzer("motifs", "").exits(0).flat(),
        "mate The line ends in our mate. hangingPiece",
    );
    assert_has(
        &kibitzer("motifs trapped-piece", "").exits(0).flat(),
        "canEscape the piece has no safe square",
    );
}

#[test]
fn the_man_page_and_completions_cover_the_commands_and_flags() {
    let page = kibitzer("man", "").exits(0).out;
    [".TH kibitzer 1", "KIBITZER ANNOTATE", r"\-\-why\-not"]
        .iter()
        .for_each(|part| assert_has(&page, part));
    for shell in ["bash", "zsh", "fish"] {
        assert_has(&kibitzer(&format!("completions {shell}"), "").exits(0).out, "why-not");
    }
}

#[test]
fn a_line_that_is_too_long_to_judge_is_refused_with_the_limit() {
    let line = "Nf3 Nf6 Ng1 Ng8 ".repeat(2500);
    let fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w";
    let run = kibitzer(&format!("explain --no-engine --fen '{fen}' --line '{line}'"), "");
    run.exits(2).says("cannot play 501.Nf3: a line to be judged is limited to 1000 half-moves");
}

#[test]
fn the_json_has_the_gates_that_really_ran() {
    let question =
        format!("{HANGING} --line 'Nxa1 Bxa1 O-O O-O Bxa3' --motif deflection --format json");
    let verdict = kibitzer(&question, "").exits(0).json_lines().remove(0);
    let text = verdict["gates"].to_string();
    let places = ["passed", "failed", "skipped"].map(|state| text.find(state));
    assert!(places.iter().all(Option::is_some) && places.is_sorted(), "{text}");
}

#[test]
fn a_position_and_the_reported_move_are_enough_to_reject_a_label() {
    let fen = "r3k2r/pp2bppp/4p3/8/8/Pn2PN2/1B2BPPP/R3K2R b KQkq - 0 18";
    let run = kibitzer(&format!("explain --fen '{fen}' --line Nxa1 --motif deflection"), "");
    assert_has(&run.exits(0).flat(), "Not a deflection");
}

#[test]
fn an_underpromotion_that_no_search_has_checked_is_not_praised() {
    let run =
        kibitzer("explain --no-engine --fen '8/8/4P3/8/8/k7/7P/K7 w' --line 'e7 Kb3 e8=N'", "");
    let text = run.exits(0).flat();
    assert_has(&text, "underPromotion: 2.e8=N promotes to a knight.");
    assert!(!text.contains("stronger"));
}

#[test]
fn a_move_of_a_game_becomes_a_case_that_holds_its_comment() {
    let case = kibitzer("explain --move 2... --as-case", BLUNDER).exits(0).out;
    ["move: Bc5", "judgment: blunder", "is just hanging"]
        .iter()
        .for_each(|it| assert_has(&case, it));
    let sandbox = Sandbox::new();
    sandbox.write("c.yaml", case.replace("is just hanging", "is pinned"));
    assert_has(&sandbox.run("check c.yaml", "").exits(1).flat(), "is pinned");
}

#[test]
fn another_tools_labels_are_audited_in_bulk() {
    let labels = "id,fen,line,motif\n\
        a,2q1k3/pp3ppp/8/8/4N3/8/PP3PPP/4K3 w,Nd6+ Kd7 Nxc8,fork\n\
        b,r3k2r/pp2bppp/4p3/8/8/Pn2PN2/1B2BPPP/R3K2R b KQkq,Nxa1 Bxa1 Bxa3,deflection\n\
        c,2q1k3/pp3ppp/8/8/4N3/8/PP3PPP/4K3 w,Nd6+ Kd7 Nxc8,skewer\n\
        d,nonsense,e4,fork\n";
    let sandbox = Sandbox::new();
    let run =
        sandbox.write("l.csv", labels).run("check --labels l.csv --no-engine --format json", "");
    let report = run.exits(1).json_lines().remove(0);
    let audits = report["labels"].as_array().unwrap();
    let statuses: Vec<_> = audits.iter().map(|it| it["status"].as_str().unwrap()).collect();
    assert_eq!(statuses, ["confirmed", "rejected", "absent", "error"]);
    assert_eq!(audits[1]["reason"], "justHanging");
}

#[test]
fn a_move_of_a_game_is_explained_by_its_proof() {
    let game = crate::support::from("4k2r/pp1n1ppp/8/1B2n3/8/8/PP3PPP/4R1K1 b", "1... h6");
    let sandbox = Sandbox::new();
    sandbox.write("game.pgn", game);
    let text = sandbox.run("explain game.pgn --move 1...", "").exits(0).flat();
    for part in
        ["The payoffs, in centipawns", "forced: 2.Rxe5+ wins 3", "Chosen. Test:", "pin (named)"]
    {
        assert_has(&text, part);
    }
}
