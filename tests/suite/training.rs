//! A player's training plan, results and puzzles.

use serde_json::{Value, json};

use crate::invariants::read_one;
use crate::support::{assert_has, from, kibitzer, program};

/// Ann hangs a bishop in five French games, misses a fork twice in one game, spoils a won ending,
/// wins one game, and hangs her last rook in a game that is long lost.
pub fn club_games() -> String {
    let tags = |white: &str, black: &str, round: usize, result: &str| {
        format!(
            "[White \"{white}\"]\n[Black \"{black}\"]\n[Date \"2024.05.0{round}\"]\n[Round \"{round}\"]\n[Result \"{result}\"]\n"
        )
    };
    let french =
        |(name, round)| tags(name, "Ann", round, "1-0") + "\n1. e4 e6 2. d4 Bc5 3. dxc5 1-0\n\n";
    let set_up = |round, result, fen, moves| {
        tags("Ann", "Cy", round, result) + &from(fen, moves).replace('*', result)
    };
    let mut games: String =
        ["Bob", "Müller", "Cy", "Di", "Ed"].into_iter().zip(1..).map(french).collect();
    games += &set_up(6, "1/2-1/2", "r3k3/p6p/8/3N4/8/8/P5PP/4K3 w", "1. h3 h6 2. h4 Kd7");
    games += &set_up(7, "1/2-1/2", "7k/8/5K2/8/8/8/8/6Q1 w", "1. Qg2 Kh7 2. Qg5 Kh8 3. Qg6");
    games += &(tags("Ann", "Bob", 8, "1-0") + "\n1. e4 e5 2. Nf3 Nc6 1-0\n\n");
    games + &set_up(9, "0-1", "2q3k1/5ppp/8/8/8/7P/5PPK/4R3 w", "1. Rc1 Qxc1")
}

fn player(pgn: &str) -> Value {
    let games =
        kibitzer("review --effort fast --player Ann --format json", pgn).exits(0).json_lines();
    assert!(games.iter().all(|game| game["moves"].is_array()));
    games[0]["player"].clone()
}

#[test]
fn the_plan_counts_open_games_only_and_names_no_weakness_from_too_few_cases() {
    let Some(_) = program("stockfish") else { return };
    let player = player(&club_games());
    let [weakness] = &player["plan"].as_array().unwrap()[..] else { panic!("{}", player["plan"]) };
    assert_eq!(
        [&weakness["theme"], &weakness["role"], &weakness["cases"]],
        [&json!("hangingPiece"), &json!("allowed"), &json!(5)]
    );
    let rest = player["costliest"].as_array().unwrap().iter().map(|it| &it["game"]);
    // The fork that was missed twice is one oversight.
    assert_eq!(rest.filter(|&game| game == 6).count(), 1);
    assert_eq!((&player["trend"], &player["unconverted"][1]["game"]), (&Value::Null, &json!(7)));
}

#[test]
fn a_report_opens_with_the_plan_and_ends_with_the_tables() {
    let Some(_) = program("stockfish") else { return };
    for format in ["text", "md"] {
        let text =
            kibitzer(&format!("review --effort fast --player Ann --format {format}"), club_games())
                .exits(0)
                .flat();
        let parts = [
            "Training plan for Ann",
            "You leave pieces hanging",
            "you lost 5 of 5 games",
            "By colour and phase",
            "Of those, not won: 2",
            "Game 1: Bob - Ann",
            "Tactics allowed",
        ];
        assert!(parts.map(|part| text.find(part).expect(part)).is_sorted(), "{text}");
    }
}

#[test]
fn one_game_names_its_costliest_mistake_and_no_weakness() {
    let player =
        player(crate::support::BLUNDER.replace("Ann", "Al").replace("Bob", "Ann").as_str());
    assert_eq!(
        (&player["plan"], &player["costliest"][0]["label"]),
        (&json!([]), &json!("Game 1, 2...Bc5??"))
    );
}

#[test]
fn the_clock_is_blamed_only_where_errors_come_with_it() {
    let game = |left: &str| {
        let game = |round| {
            format!(
                "[Black \"Ann\"]\n[Round \"{round}\"]\n[Termination \"Time forfeit\"]\n\n1. e4 e6 {{[%clk 0:05:00]}} 2. Nf3 a6 {{[%clk {left}]}} 3. d4 Bc5 {{[%clk 0:00:01]}} 1-0\n\n"
            )
        };
        String::from_iter((1..=5).map(game))
    };
    let report = |left| kibitzer("review --effort fast --player Ann", game(left)).exits(0).flat();
    assert_has(&report("0:00:20"), "once your time runs short. Games lost on time: 5.");
    assert!(!report("0:04:50").contains("runs short"));
}

#[test]
fn several_players_of_one_name_are_listed() {
    let games = ["Judit", "Susan", "Sofia"]
        .map(|name| format!("[White \"Polgar, {name}\"]\n\n1. e4 *\n\n"));
    let names = "Polgar, Judit (1); Polgar, Sofia (1); Polgar, Susan (1)";
    assert_has(
        &kibitzer("review --nodes 100 --player Polgar", games.concat()).exits(0).says(names).flat(),
        names,
    );
    assert_eq!(
        kibitzer("review --nodes 100 --player 'Judit Polgar'", games.concat())
            .exits(0)
            .err
            .matches("several")
            .count(),
        0
    );
}

#[test]
fn a_puzzle_says_what_to_play_for() {
    let Some(_) = program("stockfish") else { return };
    for (fen, played, solution, prompt) in [
        ("r3k3/7p/8/P2N4/8/8/7P/4K3 w", "1. h3", "Nc7+", "White to play, to win."),
        ("6k1/5ppp/8/8/8/8/r4PPP/3R2K1 w", "1. h3", "Rd8#", "White to play and mate in 1."),
        (
            "r1bq1rk1/ppp2ppp/2n5/3pP1NQ/3P4/8/PPP2PPP/R3KB1R b KQ - 0 11",
            "11... Nxd4",
            "Bf5",
            "Black to play: find the defence.",
        ),
        ("6k1/6p1/8/7Q/8/8/qr4PP/7K w", "1. h3", "Qe8+", "White to play, to draw."),
        (
            "rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2",
            "2. g4",
            "Qh4#",
            "Black to play: what did 2.g4?? allow?",
        ),
        (
            "2n5/p5kp/5qp1/8/Q7/P5P1/5P1P/6K1 w - - 4 39",
            "39. Qxa7+",
            "Qd7+",
            "White to play, to keep the game level.",
        ),
        // Other moves keep an edge too.
        ("r3k3/p7/8/3N4/8/8/PP3PPP/4K3 w", "1. a3", "Nc7+", "White to play, to win."),
    ] {
        let puzzle = read_one(&kibitzer("puzzles", from(fen, played)).exits(0).out);
        assert_eq!(
            (puzzle.main.nodes[0].san.to_string(), &puzzle.main.intro[0][..]),
            (solution.to_owned(), prompt)
        );
    }
}

#[test]
fn taking_a_piece_that_hangs_is_not_set_from_the_other_side() {
    let pgn = "[Black \"Ann\"]\n\n1. e4 d5 2. exd5 Qxd5 3. Nf3 Qxf3 *";
    assert_eq!(kibitzer("puzzles --player Ann", pgn).exits(0).out, "");
}

#[test]
fn the_table_of_openings_accounts_for_every_game() {
    let firsts = ["a3", "a4", "b3", "b4", "c3", "c4", "d3", "d4", "e3", "e4", "f4", "g4"];
    let games = firsts.map(|first| format!("[White \"Ann\"]\n\n1. {first} d5 1-0\n\n")).concat();
    assert_has(
        &kibitzer("review --nodes 100 --player Ann", games).exits(0).flat(),
        "All others 2 +2",
    );
}

#[test]
fn a_win_that_was_there_for_one_move_is_a_won_position() {
    let game = "[White \"Ann\"]\n".to_owned()
        + &from("r3k3/7p/8/P2N4/8/8/7P/4K3 w", "1. h3 Rxa5").replace('*', "0-1");
    assert_eq!(player(&game)["unconverted"][0]["index"], 0);
}
