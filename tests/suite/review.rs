//! `kibitzer review` as text and Markdown, a player's patterns, and `kibitzer puzzles`.

use crate::invariants::read_one;
use crate::support::{BLUNDER, Sandbox, assert_has, from, kibitzer};

/// Ann's games: she misses a fork, and finds it in the later game.
pub fn anns_games() -> String {
    let game = |date: &str, moves: &str| {
        format!(
            "[White \"Ann\"]\n[Date \"{date}\"]\n{}",
            from("r3k3/7p/8/P2N4/8/8/7P/4K3 w", moves)
        )
    };
    game("2024.05.02", "1. Nc7+ { [%clk 0:05:00] } Kd7 2. Nxa8")
        + &game("2024.05.01", "1. h3 { [%clk 0:05:00] } Rxa5")
        + "[White \"Cy\"]\n1. e4 *\n\n"
}

#[test]
fn the_text_has_the_opening_the_figures_a_graph_and_the_moments() {
    let text = kibitzer("review", BLUNDER).exits(0).flat();
    for part in [
        "Ann - Bob",
        "Opening: French Defense",
        "White Black Accuracy",
        "Blunders 0 1",
        "50% │",
        "2...Bc5?? (Blunder,",
        "(b)",
        "just hanging",
        "Better: 2...",
    ] {
        assert_has(&text, part);
    }
}

#[test]
fn the_format_follows_the_extension() {
    let sandbox = Sandbox::new();
    for (name, start) in [
        ("r.md", "# Game 1"),
        ("r.HTML", "<!DOCTYPE html>"),
        ("r.json", "{\"tags\""),
        ("r.txt", "Game 1"),
    ] {
        sandbox.run(&format!("review -o {name} --nodes 500"), BLUNDER).exits(0);
        assert!(sandbox.read(name).starts_with(start), "{name}");
    }
}

#[test]
fn names_stay_text_in_markdown_and_the_terminal() {
    let game = BLUNDER.replace("Ann", "\u{1b}[2J<b>*x*|[a](b)");
    assert_has(
        &kibitzer("review --format md", &game).exits(0).out,
        "\u{fffd}\\[2J&lt;b&gt;\\*x\\*\\|\\[a\\](b)",
    );
    let runs = [kibitzer("review", &game), kibitzer("review --player nobody", &game)];
    assert!(runs.iter().all(|run| !run.out.contains('\u{1b}') && !run.err.contains('\u{1b}')));
}

#[test]
fn a_players_misses_are_counted_against_their_chances_and_linked() {
    let markdown = kibitzer("review --player ann --format md", anns_games()).exits(0).out;
    assert_has(&markdown, "|  | Times | Endgame |\n");
    assert_has(&markdown, "| A fork | [1 of 2](#figure-0-0-0) |");
    let table = &kibitzer("review --player ann --format json", anns_games()).json_lines()[0]["player"]
        ["tables"][0];
    let [earlier, later] = [4, 5].map(|at| &table["rows"][0]["figures"][at]["text"]);
    assert_eq!([&table["columns"][4], earlier, later], ["Earlier games", "1 of 1", "0 of 1"]);
    assert_has(
        &markdown,
        "<a id=\"figure-0-0-0\"></a>A fork: [Game 2, 1.h3??](https://lichess.org/analysis/r3k3/7p/8/P2N4/8/8/7P/4K3_w_-_-_0_1)",
    );
}

#[test]
fn a_name_that_matches_no_game_lists_the_names() {
    kibitzer("review --player Anne", anns_games())
        .exits(2)
        .says("no game was played by \"Anne\"")
        .says("Ann (2); Cy (1)");
}

#[test]
fn only_a_missed_tactic_with_a_single_solution_is_a_puzzle() {
    let two_mates = from("6k1/5ppp/8/8/8/8/r4PPP/3RR1K1 w", "1. Rd2");
    let puzzle = read_one(&kibitzer("puzzles", anns_games() + &two_mates).exits(0).out);
    assert_eq!(
        [puzzle.tags.get("SetUp"), puzzle.tags.get("FEN")],
        [Some("1"), Some("r3k3/7p/8/P2N4/8/8/7P/4K3 w - - 0 1")]
    );
    assert_eq!(puzzle.main.nodes[0].san.to_string(), "Nc7+");
    assert_has(&puzzle.main.nodes.last().unwrap().comments[0], "A fork");
    assert_eq!(
        kibitzer("puzzles --player Cy", anns_games()).exits(0).says("no missed tactic").out,
        ""
    );
}
