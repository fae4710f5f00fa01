//! What a coach asks of a player's games: openings, a plan, homework and progress.

use serde_json::{Value, json};

use crate::invariants::read_one;
use crate::players_files::{game, record};
use crate::support::{Sandbox, assert_has, from, kibitzer, program};

/// Ann's games as White, each in a round of its own.
fn as_white<'a>(games: impl IntoIterator<Item = &'a str>) -> String {
    (1..)
        .zip(games)
        .map(|(round, it)| game(&format!("White=Ann|Round={round}"), &format!("{it} 0-1")))
        .collect()
}

fn fields(rows: &Value, name: &str) -> Value {
    rows.as_array().unwrap().iter().map(|it| it[name].clone()).collect()
}

#[test]
fn one_mistake_is_noticed_across_move_orders() {
    let pgn = as_white([
        "1. d4 Nf6 2. Bf4 d5 3. e3 e6 4. Nf3 Nh5 5. Ba6",
        "1. d4 d5 2. Nf3 Nf6 3. Bf4 e6 4. e3 Nh5 5. Ba6",
        "1. Nf3 e6 2. d4 Nf6 3. Bf4 d5 4. e3 Nh5 5. Bxc7",
        "1. d4 d5 2. Bf4 Nf6 3. e3 e6 4. Nf3 Nh5 5. Bg5",
    ]);
    let player = record("--player Ann", &pgn);
    let [repeat] = &player["repeated"].as_array().unwrap()[..] else {
        panic!("{}", player["repeated"])
    };
    assert_eq!((&repeat["games"], &repeat["played"]), (&json!(3), &json!("Ba6")));
    assert_has(
        repeat["fen"].as_str().unwrap(),
        "rnbqkb1r/ppp2ppp/4p3/3p3n/3P1B2/4PN2/PPP2PPP/RN1QKB1R w",
    );
    assert_has(repeat["comment"].as_str().unwrap(), repeat["better"].as_str().unwrap());
    assert_has(
        &kibitzer("review --effort fast --player Ann", pgn).flat(),
        "You went wrong in this position in 3 games",
    );
}

#[test]
fn one_wrong_answer_is_noticed_in_positions_that_differ() {
    let pgn = as_white([
        "1. d4 Nf6 2. Bf4 e6 3. e3 Nh5 4. Ba6",
        "1. d4 Nf6 2. Bf4 d5 3. e3 c6 4. Nf3 Nh5 5. Ba6",
    ]);
    let player = record("--player Ann", &pgn);
    assert_eq!(
        (&player["repeated"], fields(&player["repeatedAnswers"], "games")),
        (&json!([]), json!([2]))
    );
    assert_has(&player["sections"].to_string(), "You met ...Nh5 wrongly in 2 games");
    assert_has(&player["sections"].to_string(), "Each time you played Ba6.");
    // In these, ...Nc6 asks two different things.
    let unrelated = as_white(["1. e4 e6 2. d4 Nc6 3. Ba6", "1. e4 c5 2. Nf3 Nc6 3. Ba6"]);
    assert_eq!(record("--player Ann", &unrelated)["repeatedAnswers"], json!([]));
}

#[test]
fn games_are_grouped_by_what_was_played() {
    let pgn = as_white([
        "1. d4 d5 2. Bf4 Nf6 3. Nf3",
        "1. d4 Nf6 2. Bf4 g6 3. Nf3",
        "1. d4 e6 2. Bf4 c5",
        "1. d4 f5 2. Nf3 Nf6 3. Bf4",
        "1. e4 c5 2. Nf3 d6",
        "1. e4 c5 2. Nf3 Nc6",
        "1. Nf3 c5 2. e4 d6",
        "1. e4 e5 2. Nf3 Nc6",
    ]);
    let openings = &record("--player Ann", &pgn)["openings"];
    assert_eq!(fields(openings, "numbers"), json!([[1, 2, 3, 4], [5, 6, 7], [8]]));
    assert_eq!(
        fields(openings, "moves"),
        json!(["1.d4 and 2.Bf4", "1.e4 c5 2.Nf3", "1.e4 e5 2.Nf3"])
    );
    assert_eq!(openings[1]["name"], "Sicilian Defense");
}

#[test]
fn the_repertoire_says_who_left_it_first() {
    let sandbox = Sandbox::new();
    let lines = "1. d4 d5 (1... Nf6 2. Bf4) 2. Bf4 Nf6 3. e3 c5 4. c3 *";
    // The better lines that we have added are no preparation of the player's.
    sandbox.run("annotate --nodes 500 -o lines.pgn", lines).exits(0);
    let pgn = as_white([
        "1. d4 d5 2. c4 e6",
        "1. d4 f5 2. c4",
        "1. d4 Nf6 2. Bf4 d5 3. e3 c5 4. c3 Nc6",
        "1. d4 d5",
    ]);
    let flags = "review --nodes 500 --player Ann --repertoire lines.pgn";
    let exits = &sandbox.run(&format!("{flags} --format json"), &pgn).exits(0).json_lines()[0]["player"]
        ["repertoire"];
    assert_eq!(fields(exits, "left"), json!(["player", "opponent", "end", "never"]));
    assert_eq!(fields(exits, "played"), json!(["c4", "f5", "Nc6", null]));
    assert_has(
        &sandbox.run(flags, &pgn).flat(),
        "After 1.d4 d5 you left it with 2.c4; you had prepared 2.Bf4 (Game 1).",
    );
    sandbox.run(&format!("{flags} -o lines.pgn"), &pgn).exits(2).says("is an input");
    sandbox
        .write("lines.pgn", "1. d4 d5 *\n\n1. e4 Ke6 *")
        .run(flags, &pgn)
        .exits(2)
        .says("lines.pgn:3: game 2");
}

#[test]
fn progress_is_in_errors_for_each_hundred_moves_and_says_what_could_be_chance() {
    let month = |month: usize, games: usize, second: &str| -> String {
        let moves = format!("1. e4 e6 2. d4 {second} 1-0");
        (1..=games)
            .map(|day| game(&format!("Black=Ann|Date=2026.{month:02}.{day:02}"), &moves))
            .collect()
    };
    let progress = |games| {
        let pgn = month(1, games, "Bc5")
            + &month(2, games, "d5")
            + &game("Black=Ann|Date=2026.??.??", "1. c4 e5 *");
        record("--player Ann --split 2026-02-01", &pgn)["progress"].take()
    };
    let (few, many) = (progress(2), progress(12));
    assert_eq!((&many["games"], &many["undated"]), (&json!([12, 12]), &json!(1)));
    let theme =
        many["rows"].as_array().unwrap().iter().find(|it| it["theme"] == "hangingPiece").unwrap();
    assert_eq!((&theme["rates"], &theme["couldBeChance"]), (&json!([50.0, 0.0]), &json!(false)));
    assert_eq!(
        (&few["rows"][0]["rates"], &few["rows"][0]["couldBeChance"]),
        (&json!([50.0, 0.0]), &json!(true))
    );
    kibitzer("review --split 2026-02-01", "").exits(2).says("--player");
}

/// Ann allows three knight forks, misses a mate, and twice leaves a piece to a pawn.
pub fn forked() -> String {
    let games = [
        ("r3k3/1p5p/8/3N4/8/8/1P4PP/4K3 b", "1... h6 2. Nc7+"),
        ("r3k3/1p4p1/8/1N6/8/8/1P4PP/6K1 b", "1... g6 2. Nc7+"),
        ("2r3k1/1p3ppp/8/3N4/8/7P/1P3PP1/6K1 b", "1... b6 2. Ne7+"),
        ("3r2k1/R4ppp/8/8/8/8/5PPP/6K1 b", "1... h6 2. h3"),
        ("rnbqkbnr/pppp1ppp/4p3/8/3PP3/8/PPP2PPP/RNBQKBNR b KQkq - 0 2", "2... Bc5 3. dxc5"),
    ];
    games.map(|(fen, moves)| format!("[Black \"Ann\"]\n{}", from(fen, moves))).concat()
}

#[test]
fn a_heading_is_as_specific_as_the_games_allow_and_shows_a_case() {
    let Some(_) = program("stockfish") else { return };
    let section = &record("--player Ann", &forked())["sections"][0][0];
    assert_eq!(section["title"], "1. You allow a fork: 3 times, always by a knight");
    assert_has(section["example"]["text"].as_str().unwrap(), "fork");
    assert_eq!(section["places"].as_array().unwrap().len(), 3);
}

#[test]
fn a_heading_for_several_tactics_counts_all_that_no_other_heading_has() {
    let Some(_) = program("stockfish") else { return };
    let pgn = crate::support::read(crate::support::project("benches/famous.pgn"));
    let pgn = pgn.replace("[Black ", "[Black \"Ann\"]\n[Other ");
    let games =
        kibitzer("review --effort fast --player Ann --format json", pgn).exits(0).json_lines();
    let plan = games[0]["player"]["plan"].as_array().unwrap();
    let costly = games
        .iter()
        .flat_map(|it| it["oversights"]["black"].as_array().unwrap())
        .filter(|it| it["cost"] != 0.0);
    let heading = |it: &Value| {
        let with = |theme: &Value| {
            plan.iter().position(|part| part["role"] == it["role"] && part["theme"] == *theme)
        };
        with(&it["theme"]).or(with(&json!("tactic")))
    };
    let headings = Vec::from_iter(costly.map(heading));
    assert!(plan.iter().any(|it| it["theme"] == "tactic"), "{plan:?}");
    for (at, part) in plan.iter().enumerate() {
        assert_eq!(part["cases"], headings.iter().filter(|it| **it == Some(at)).count(), "{part}");
    }
}

#[test]
fn progress_counts_a_theme_as_the_plan_does() {
    let Some(_) = program("stockfish") else { return };
    let dated = forked().replace("[Black ", "[Date \"2026.01.05\"]\n[Black ");
    let player = record("--player Ann --split 2026-02-01", &dated);
    let rows = player["progress"]["rows"].as_array().unwrap();
    let forks = rows.iter().find(|it| it["theme"] == "fork").unwrap();
    assert_eq!(forks["errors"], json!([player["plan"][0]["cases"], 0]));
}

#[test]
fn the_lesson_in_a_players_book_is_theirs_though_they_won() {
    let Some(_) = program("stockfish") else { return };
    let pgn = game("White=Ann|Black=Bo", "1. e4 e5 2. Ba6 Nxa6 3. Nf3 Qh4 4. Nxh4 1-0");
    for (name, own, other) in [("Ann", "White", "Black"), ("Bo", "Black", "White")] {
        let command = format!("review --effort fast --format book --player {name}");
        let book = kibitzer(&command, &pgn).exits(0).out;
        assert_has(&book, &format!("For {own} to learn"));
        assert!(!book.contains(&format!("For {other} to learn")), "{book}");
    }
}

#[test]
fn homework_shows_its_theme_and_starts_with_the_easiest() {
    let Some(_) = program("stockfish") else { return };
    let homework = |flags: &str| {
        let pgn =
            kibitzer(&format!("puzzles --effort fast --player Ann {flags}"), forked().repeat(2))
                .exits(0)
                .out;
        Vec::from_iter(pgn.split("[Event ").skip(1).map(|it| read_one(&format!("[Event {it}"))))
    };
    let forks = homework("--theme forks");
    assert_eq!((forks.len(), &forks), (3, &homework("--theme 1")));
    for puzzle in &forks {
        assert!(puzzle.main.nodes[0].san.to_string().starts_with('N'), "{puzzle}");
        assert_has(&puzzle.main.nodes.last().unwrap().comments[0], "fork");
    }
    assert_eq!(homework("--theme missed:fork"), []);
    assert_eq!(
        Vec::from_iter(homework("--max 1").iter().map(|it| it.main.nodes[0].san.to_string())),
        ["Rd1#"]
    );
    kibitzer("puzzles --theme spoon", forked()).exits(2).says("unknown theme \"spoon\"");
    kibitzer("puzzles --theme plan", forked()).exits(2).says("name its player");
}

#[test]
fn a_short_homework_has_every_part_of_the_plan() {
    let Some(_) = program("stockfish") else { return };
    let mates = ["3r2k1/R4ppp/8/8/8/8/5PPP/6K1", "4r1k1/R4ppp/8/8/8/8/5PPP/6K1"]
        .map(|it| format!("[Black \"Ann\"]\n{}", from(&format!("{it} b"), "1... g6 2. g3")));
    let command = "puzzles --effort fast --player Ann --theme plan --max 2";
    let pgn = kibitzer(command, forked() + &mates.concat()).exits(0).out;
    assert_eq!(["and mate in 1", "allow?"].map(|it| pgn.matches(it).count()), [1, 1], "{pgn}");
}

#[test]
fn a_defence_tells_the_threat_and_is_not_asked_of_a_player_who_is_winning() {
    let Some(_) = program("stockfish") else { return };
    let puzzle =
        |fen, played| read_one(&kibitzer("puzzles", from(fen, played)).exits(0).out).to_string();
    assert_has(
        &puzzle("r1bq1rk1/ppp2ppp/2n5/3pP1NQ/3P4/8/PPP2PPP/R3KB1R b KQ - 0 11", "11... Nxd4"),
        "12.Qxh7#",
    );
    assert!(
        !puzzle("r1bq1rk1/ppp2ppp/2n5/3pP1NQ/3P4/8/PPP2PPP/4K3 b - - 0 11", "11... Nxd4")
            .contains("defence")
    );
}
