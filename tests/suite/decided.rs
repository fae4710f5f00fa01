//! Won and drawn positions, and the story of what decided a game.

use serde_json::Value;

use crate::invariants::read_one;
use crate::support::{assert_has, comment, from, kibitzer, program, reviewed};

const BISHOP_UP: &str = "8/8/5K2/1BP5/8/6k1/8/8 w - -";

fn marked(moves: &[Value]) -> Vec<usize> {
    (0..moves.len()).filter(|&at| !moves[at]["judgment"].is_null()).collect()
}

fn story(flags: &str, pgn: &str) -> String {
    let games = kibitzer(&format!("review --format json {flags}"), pgn).exits(0).json_lines();
    games[0]["story"].as_str().unwrap().to_owned()
}

#[test]
fn a_draw_that_is_not_claimed_is_one_event() {
    let Some(_) = program("stockfish") else { return };
    let shuffle = "Kf7 Kf4 Kf6 Kg3 ".repeat(3);
    for (counters, moves, mark, rule) in [
        ("98 120", "Kf7 Kf4 Be2 Kg3 Bb5 Kf4 Be2 Kg3 c6", 0, "fifty-move rule"),
        ("0 60", &format!("{shuffle} c6"), 6, "draws by repetition"),
        // The game ends in the draw after all.
        ("0 60", &shuffle, 10, "for the third time"),
    ] {
        let moves = reviewed("", from(&format!("{BISHOP_UP} {counters}"), moves)).remove(0);
        assert_eq!(marked(&moves), [mark], "{counters}");
        assert_has(comment(&moves[mark]), rule);
        let level = (0..moves.len()).filter(|&at| moves[at]["eval"]["cp"] == 0);
        assert_eq!(Vec::from_iter(level), [mark, mark + 1]);
    }
}

#[test]
fn a_blunder_straight_after_an_unclaimed_draw_is_marked() {
    let game = "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 5. e4 e6 6. Ba6 *";
    assert_eq!(reviewed("", game)[0][10]["judgment"], "blunder");
    let rooks = from("3r2k1/5ppp/8/8/8/8/5PPP/4R1K1 w", &("Kf1 Kf8 Kg1 Kg8 ".repeat(2) + "Rd1"));
    assert_eq!(reviewed("", rooks)[0][8]["judgment"], "blunder");
}

#[test]
fn a_queen_is_faulted_for_not_being_a_rook_only_where_she_does_not_win() {
    let Some(_) = program("stockfish") else { return };
    let takes = "3r2k1/2P2pp1/7p/8/8/7P/5PP1/6K1 w - - 0 31";
    assert_eq!(marked(&reviewed("", from(takes, "31. cxd8=Q+ Kh7"))[0]), [0; 0]);
    assert_eq!(reviewed("", from(takes, "31. Kh2"))[0][0]["best"], "cxd8=Q+");
    let saavedra = &reviewed("", from("8/2P5/8/8/3r4/8/2K5/k7 w", "1. c8=Q"))[0][0];
    assert_eq!([&saavedra["judgment"], &saavedra["best"]], ["blunder", "c8=R"]);
}

#[test]
fn a_sacrifice_that_wins_less_than_the_plain_capture_is_not_praised() {
    let Some(_) = program("stockfish") else { return };
    let praise = |fen| reviewed("", from(fen, "25. Re8+ Rxe8 26. Qxd5"))[0][0]["praise"].clone();
    assert_eq!(praise("3r2k1/pp3ppp/8/3q4/8/1Q5P/PP3PP1/4R1K1 w - - 0 25"), Value::Null);
    // With a flight square, taking the queen at once only trades her.
    assert_ne!(praise("3r2k1/pp3pp1/7p/3q4/8/1Q5P/PP3PP1/4R1K1 w - - 0 25"), Value::Null);
}

#[test]
fn the_story_names_what_decided_the_game_for_the_winner_too() {
    let game = "[White \"A\"]\n[Black \"B\"]\n\n1. e4 c6 2. d4 d5 3. Nc3 dxe4 4. Nxe4 Nd7 5. Qe2 Ngf6 6. Nd6# 1-0";
    for flags in ["", "--player A", "--player B"] {
        assert_has(&story(flags, game), "The game turns on 5...Ngf6??, which allows");
    }
}

#[test]
fn a_game_that_is_first_not_won_and_then_lost_turns_twice() {
    let Some(_) = program("stockfish") else { return };
    let game = "1. e4 e5 2. Nf3 Qg5 3. Nc3 Qd8 4. Ba6 Nxa6 0-1";
    let story = story("", game);
    assert_has(&story, "The game first turns on 3.Nc3??");
    assert_has(&story, "It turns again on 4.Ba6??");
}

#[test]
fn no_variation_starts_with_the_move_of_the_game() {
    let game = from("rnbqkbnr/pppp1ppp/8/1P2p3/8/8/P1PPPPPP/RNBQKBNR b KQkq - 0 2", "2... Nc6");
    let last = read_one(&kibitzer("annotate", game).exits(0).out).main.nodes.remove(0);
    assert!(!last.variations.is_empty());
    assert!(last.variations.iter().all(|it| it.nodes[0].san != last.san));
}
