//! What the prose says, and where.

use serde_json::{Value, json};

use crate::support::{Sandbox, assert_has, comment, from, kibitzer, program, project, reviewed};

fn example(name: &str) -> Vec<Value> {
    reviewed("", std::fs::read(project(&format!("examples/{name}.pgn"))).unwrap()).remove(0)
}

#[test]
fn a_combination_is_one_story() {
    let moves = &reviewed(
        "",
        from("3q2k1/pp3pp1/8/4N3/8/6P1/PP3PK1/7R w", "1. Rh8+ Kxh8 2. Nxf7+ Kg8 3. Nxd8"),
    )[0];
    assert_eq!(
        comment(&moves[0]),
        "A decoy: 1.Rh8+ gives up the rook and lures the king to h8. \
         Then 1...Kxh8 2.Nxf7+ forks the king and the queen on d8, \
         and 2...Kh7 3.Nxd8 wins the queen and a pawn for a rook."
    );
    assert_eq!(moves[0]["praise"], "brilliant");
    assert_has(comment(&moves[2]), "A fork: 2.Nxf7+");
    assert!([1, 3, 4].iter().all(|&at| moves[at]["comment"].is_null()), "{moves:?}");
}

#[test]
fn a_deflection_is_told_with_its_arrows() {
    let pgn = kibitzer(
        "annotate",
        from("rn1qkb1r/ppp1nppp/3p4/4P3/2B5/2N5/PPP2PPP/RN1Q1RK1 b", "1... dxe5"),
    )
    .exits(0)
    .flat();
    assert_has(&pgn, "[%csl Rd8] [%cal Rc4f7,Rd1d8] Allows a deflection: 2.Bxf7+");
    assert_has(&pgn, "the king away from guarding d8");
}

#[test]
fn a_piece_whose_guard_is_pinned_is_not_called_hanging() {
    let moves = &reviewed("", from("4k2r/pp1n1ppp/8/1B2n3/8/8/PP3PPP/4R1K1 b", "1... h6"))[0];
    assert_has(comment(&moves[0]), "The knight on d7 is pinned to the king");
}

#[test]
fn a_wrong_recapture_is_not_said_to_fail_to_take_back() {
    let game = from("1qr2rk1/1p1bbppp/2n5/pN2n3/P1BNp3/1P2P1P1/1B3P1P/2RQ1RK1 w", "1. Nxc6 bxc6");
    assert_has(
        comment(&reviewed("", game)[0][1]),
        "2.Bxe5 removes the knight on e5, the defender of d7",
    );
}

#[test]
fn a_capture_in_between_is_not_called_hanging() {
    let game = from("rn1q1rk1/p1p1bppp/1p6/n2Q1N2/5PP1/4B2P/PPP5/2KR1B1R b", "1... Qxd5");
    let moves = &reviewed("", game)[0];
    assert_has(comment(&moves[0]), "2.Nxe7+");
    assert!(!comment(&moves[0]).contains("hanging"), "{}", comment(&moves[0]));
}

#[test]
fn a_piece_that_was_taken_is_not_said_to_be_left_hanging() {
    if program("stockfish").is_some() {
        let game = from("r4r2/p2b2kp/2p1P1p1/5p1n/2B5/2b1B3/PPP2PPP/3R1RK1 w", "1. exd7");
        let moves = &reviewed("", game)[0];
        assert_has(comment(&moves[0]), "1.Rxd7+");
        assert!(!comment(&moves[0]).contains("hanging"), "{}", comment(&moves[0]));
    }
}

#[test]
fn a_slow_loss_of_material_is_a_reason() {
    if program("stockfish").is_some() {
        let game = from("rnq1r3/pp4kp/3p2p1/3Np3/1Q2P3/8/PPP3PP/R4RK1 b", "1... Qc5+");
        assert_has(comment(&reviewed("", game)[0][0]), "Allows a fork: 2.Qxc5");
    }
}

#[test]
fn a_failed_sacrifice_is_not_called_free_of_tactics() {
    let game = from("r1q2rk1/ppp2pp1/2nbbn1p/1N1p4/3P4/P2B1N1P/1PP2PP1/R1BQR1K1 b", "1... Bxh3");
    assert_has(comment(&reviewed("", game)[0][0]), "2.gxh3");
}

#[test]
fn a_trade_into_a_lost_pawn_ending_is_named() {
    if program("stockfish").is_some() {
        let game = from("8/5k2/3r1p1p/6p1/6P1/P4P1P/4RK2/8 b", "1... Re6");
        assert_has(comment(&reviewed("", game)[0][0]), "Trades into a lost pawn ending");
    }
}

#[test]
fn a_reply_that_opens_the_way_is_spelled_out() {
    let moves = &reviewed("", from("7q/pp6/8/4k3/8/8/PP4PP/4B1K1 w", "1. Bc3+"))[0];
    assert_has(comment(&moves[0]), "with the queen on h8 behind it, and 1...K");
}

#[test]
fn a_mate_is_told_once_and_its_sacrifice_is_praised() {
    let moves = example("reti-tartakower");
    assert_has(
        comment(&moves[15]),
        "mate in 3 by a decoy: 9.Qd8+ gives up the queen and lures the king to d8",
    );
    assert_eq!(moves[16]["praise"], "brilliant");
    assert!(!comment(&moves[16]).contains("Bg5"), "{}", comment(&moves[16]));
}

#[test]
fn every_mistake_has_a_reason_and_no_recapture_has_praise() {
    let moves = example("opera");
    let faults: Vec<_> = moves
        .iter()
        .filter(|it| it["judgment"] == "mistake" || it["judgment"] == "blunder")
        .collect();
    assert!(!faults.is_empty() && faults.iter().all(|it| !comment(it).is_empty()));
    assert_eq!((&moves[8]["san"], &moves[8]["praise"]), (&json!("Qxf3"), &Value::Null));
}

#[test]
fn why_not_sets_how_many_rejections_are_written() {
    let game = "1. Nf3 Nf6 2. Ng5 e6 3. Nxf7 Kxf7 *";
    let said =
        |level: &str| comment(&reviewed(&format!("--why-not {level}"), game)[0][4]).to_owned();
    assert!(said("off").starts_with("Loses a knight for a pawn") && !said("off").contains("Not a"));
    assert_eq!(said("brief"), said("off") + " Not a fork: the knight on f7 can be taken.");
    assert!(said("all").len() > said("brief").len());
}

#[test]
fn a_player_gets_the_prose_of_their_own_moves_only() {
    let game = "[White \"Ann\"]\n\n1. e4 e6 2. d4 Qg5 3. Bxg5 *";
    let hers = kibitzer("annotate --player ann", game).exits(0).flat();
    assert_has(&hers, "Takes the queen on g5, which was just hanging.");
    assert!(hers.contains("Qg5 $4") && !hers.contains("is just hanging"));
}

#[test]
fn german_and_spanish_have_their_own_letters_and_grammar() {
    let said = |language: &str| {
        comment(
            &reviewed(
                &format!("--lang {language}"),
                from("2q1k3/pp3ppp/8/8/4N3/8/PP3PPP/4K3 w", "1. Nd6+"),
            )[0][0],
        )
        .to_owned()
    };
    assert_eq!(
        said("de"),
        "Findet eine Gabel: 1.Sd6+ greift den König und die Dame auf c8 zugleich an, und nach 1...Kd7 2.Sxc8 Kxc8 hat Weiß die Dame für einen Springer gewonnen."
    );
    assert_eq!(
        said("es"),
        "Una horquilla: 1.Cd6+ ataca a la vez al rey y a la dama de c8, y tras 1...Rd7 2.Cxc8 Rxc8 las blancas han ganado la dama por un caballo."
    );
    assert_has(&kibitzer("annotate --lang de", "1. Nf3 *").exits(0).out, "1. Nf3 {");
}

#[test]
fn a_declined_offer_is_told_by_what_happens_if_they_take() {
    if program("stockfish").is_some() {
        let pgn = std::fs::read(project("examples/opera.pgn")).unwrap();
        let annotated = kibitzer("annotate", pgn).exits(0).flat();
        assert_has(&annotated, "If 10...cxb5, then 11.Bxb5+");
        let game =
            from("rnb1kb1r/pp3ppp/2p2n2/4q3/4N3/3Q4/PPPB1PPP/R3KBNR w KQkq - 0 8", "8. O-O-O Be7");
        let annotated = kibitzer("annotate", game).exits(0).flat();
        assert_has(&annotated, "If 8...Nxe4");
        assert_has(&annotated, "Nxe4 9. Qd8+ Kxd8");
    }
}

#[test]
fn the_key_moves_of_the_examples_get_their_ideas() {
    if program("stockfish").is_some() {
        let (opera, immortal) = (example("opera"), example("immortal"));
        for (reviewed, idea) in [
            (&opera[18], "10...cxb5"),
            (&opera[24], "pinned"),
            (&opera[26], "pinned"),
            (&opera[30], "lures the knight"),
            (&immortal[42], "a deflection"),
        ] {
            assert_has(comment(reviewed), idea);
            assert!(!reviewed["praise"].is_null(), "{reviewed}");
        }
        assert_has(comment(&immortal[31]), "17.d4");
    }
}

#[test]
fn each_move_of_a_long_combination_gets_its_idea() {
    let Some((games, _)) =
        crate::support::shared("cases/faults/games.pgn").zip(program("stockfish"))
    else {
        return;
    };
    let sandbox = Sandbox::new();
    for (number, idea) in
        [(15, "lures the king to f2"), (18, "a defender of the king"), (21, "threatens")]
    {
        let question =
            format!("explain '{}' --game 5 --move {number}... --format json", games.display());
        assert_has(comment(&sandbox.run(&question, "").exits(0).json_lines()[0]["move"]), idea);
    }
}

#[test]
fn a_capture_in_passing_can_fork_and_a_pin_is_not_called_a_trap() {
    if program("stockfish").is_some() {
        for (name, idea) in [("en-passant-fork", "Allows a fork"), ("opening-trap", "which pins")] {
            let pgn = std::fs::read(project(&format!("tests/faults/{name}.pgn"))).unwrap();
            let moves = reviewed("", pgn).remove(0);
            assert_has(comment(moves.iter().find(|it| it["judgment"] == "blunder").unwrap()), idea);
        }
    }
}

#[test]
fn a_chance_that_both_sides_overlook_is_spelled_out_once() {
    if program("stockfish").is_some() {
        let fen = "r1b1kb1r/p1pqpppp/1pn2n2/3p4/3P4/2N2NP1/PPP1PPBP/R1BQ1RK1 b kq - 1 6";
        let moves = reviewed("", from(fen, "6... h5 7. Re1 g6")).remove(0);
        assert!(moves.iter().all(|it| comment(it).contains("pinned")), "{moves:?}");
        let words = |it| comment(it).split_whitespace().count();
        assert!(moves[1..].iter().all(|it| words(it) < words(&moves[0])), "{moves:?}");
        assert_eq!(moves.iter().filter(|it| comment(it).contains("Qxd5")).count(), 1);
    }
}

#[test]
fn a_trade_on_the_way_to_mate_is_no_fork() {
    let Some(puzzles) = crate::support::shared("data/puzzles.csv") else { return };
    let sandbox = Sandbox::new();
    sandbox.write("c.yaml", "- {puzzle: 0042j, absent: [fork]}");
    let run = sandbox.run(&format!("check c.yaml --puzzles '{}'", puzzles.display()), "");
    assert_has(&run.exits(0).out, "1 passed");
}

#[test]
fn a_pass_is_told_as_a_threat() {
    let game = from("8/1k1K4/6P1/8/2P5/p7/6P1/8 w - - 0 52", "52. Ke6 Kc6 53. g4 Kc5");
    let moves = reviewed("--nodes 2000", game).remove(0);
    let all: String = moves.iter().map(comment).collect();
    assert!(all.contains("threatens") && !all.contains("--"), "{all}");
}

#[test]
fn a_queen_that_is_offered_is_brilliant() {
    if program("stockfish").is_some() {
        let fen = "r3r1k1/pp3pbp/1qp3p1/2B5/2BP2b1/Q1n2N2/P4PPP/3R1K1R b - - 0 17";
        assert_eq!(reviewed("", from(fen, "17... Be6"))[0][0]["praise"], "brilliant");
    }
}

#[test]
fn a_later_move_is_shown_with_the_line_that_leads_to_it() {
    let fen = "r3k3/pp1bn2r/1q3bpp/5p2/3p1B2/5N2/PP2QPPP/RN2R1K1 b q - 1 19";
    if program("stockfish").is_some() {
        let moves = reviewed("", from(fen, "19... O-O-O")).remove(0);
        assert_has(comment(&moves[0]), "into an attack");
        assert_has(comment(&moves[0]), " 20.");
    }
}

#[test]
fn a_rook_that_can_be_won_back_is_told_as_a_rook_or_with_the_whole_line() {
    let Some(_) = program("stockfish") else { return };
    let game = from("8/8/3kp3/3p2rN/6P1/5P2/5K2/4R3 w - - 2 38", "38. Re4 dxe4 39. Ke3");
    for effort in ["fast", "normal", "deep"] {
        let moves = reviewed(&format!("--effort {effort}"), &game).remove(0);
        let said = comment(&moves[0]);
        assert!(
            said.contains("the rook") || said.contains("a rook") || said.contains("Nxg5"),
            "{said}"
        );
    }
}
