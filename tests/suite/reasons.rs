//! Reasons that are no tactic, exact endings, a game's story and the player's level.

use kibitzer::board::Known;
use serde_json::Value;
use shakmaty::{Board, CastlingMode, Chess, Color, FromSetup, Setup, Square};
use shakmaty_syzygy::{Tablebase, Wdl};

use crate::support::{
    BLUNDER, Sandbox, assert_has, comment, from, kibitzer, program, project, reviewed, shared,
};

fn one_move(flags: &str, fen: &str, played: &str) -> Value {
    reviewed(flags, from(fen, played)).remove(0).remove(0)
}

#[track_caller]
fn assert_reason(fen: &str, played: &str, kind: &str, words: &str) {
    let reviewed = one_move("", fen, played);
    assert_eq!(reviewed["reason"]["kind"], kind, "{}", comment(&reviewed));
    assert_has(comment(&reviewed), words);
}

/// What one feature says of a line by itself: its sentence, or the gate that failed.
fn feature(name: &str, fen: &str, line: &str) -> Result<String, String> {
    let question =
        format!("explain --no-engine --fen '{fen}' --line '{line}' --motif {name} --format json");
    let verdict = kibitzer(&question, "").exits(0).json_lines().remove(0);
    let field = |list: &str, key: &str| {
        let entry = verdict[list].as_array()?.iter().find(|it| it["motif"] == name)?;
        Some(entry[key].as_str()?.to_owned())
    };
    field("found", "text").ok_or_else(|| field("rejected", "reason").unwrap_or_default())
}

#[test]
fn each_kind_of_reason_is_given_for_a_mistake() {
    if program("stockfish").is_some() {
        let fen = "r2q1rk1/pp1b2bp/2p2pp1/3p2B1/3P4/5N2/PPPQ1PPP/R3K2R w KQ - 0 14";
        assert_reason(fen, "Bh6", "king", "forces the king to move, so that it cannot castle");
        let fen = "5rk1/pb3pq1/1p1p2p1/3Pp3/4P3/2R2P2/PPQ1B1PP/6K1 b - - 1 23";
        assert_reason(fen, "Kh7", "pieces", "gets the rook in on the seventh rank");
        let fen = "r3kb1r/1bqnpppp/p2p1n2/8/1p1NP3/4BP2/PPPQN1PP/1K1R1B1R b kq - 1 11";
        assert_reason(fen, "a5", "pawns", "opens the centre");
        assert_reason("1k6/5R2/KP6/7r/8/8/8/8 b", "Rc5", "ending", "a won pawn ending");
    }
}

#[test]
fn a_king_is_exposed_only_where_a_threat_follows() {
    let fen = "r2q1rk1/ppp2ppp/2n2n2/6B1/8/3B4/PPP2PPP/R2Q1RK1 w";
    assert_has(&feature("king", fen, "Bxf6 gxf6 Qh5 f5 Bxf5").unwrap(), "king");
    assert_eq!(feature("king", fen, "Bxf6 gxf6 a3 a6 b3 b6 c3 a5"), Err("unused".into()));
}

#[test]
fn an_outpost_counts_only_where_the_knight_stays() {
    let fen = "r4rk1/pp3ppp/3p4/4p3/4P3/2N5/PPP2PPP/R4RK1 w";
    assert_has(&feature("pieces", fen, "Nd5 a6 a3 h6 h3 b5 b3 g6").unwrap(), "an outpost on d5");
    assert_eq!(feature("pieces", fen, "Nd5 a6 Ne3 h6 h3 b5 b3 g6"), Err("fades".into()));
}

#[test]
fn a_break_counts_only_where_the_centre_opens() {
    let fen = "r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq";
    assert_has(&feature("pawns", fen, "d4 exd4 Nxd4").unwrap(), "opens the centre");
    assert!(
        feature("pawns", fen, "d4 d6 a3 a6 h3 h6").is_ok_and(|it| it.contains("takes the centre"))
    );
    assert_eq!(feature("pawns", fen, "a3 a6 h3 h6"), Err(String::new()));
}

#[test]
fn a_race_is_won_only_where_the_other_pawn_does_not_queen_next() {
    let fen = "8/8/8/P6p/8/8/8/1K4k1 w";
    let slower = "8/8/7p/P7/8/8/8/1K4k1 w";
    assert_has(&feature("ending", slower, "a6 h5 a7 h4 a8=Q h3").unwrap(), "queens first");
    assert_eq!(
        feature("ending", "8/8/8/P7/7p/8/8/1K3k2 w", "a6 h3 a7 h2 a8=Q h1=Q"),
        Err("fades".into())
    );
    assert_eq!(feature("ending", fen, "Ka1"), Err(String::new()));
}

#[test]
fn theory_is_named_only_where_the_move_has_a_name() {
    let fen = "rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq";
    assert_has(&feature("opening", fen, "Nf6").unwrap(), "Petrov's Defense");
    assert_eq!(feature("opening", fen, "Na6"), Err(String::new()));
}

#[test]
fn a_repetition_is_a_reason_only_where_the_game_has_had_the_position() {
    if program("stockfish").is_some() {
        let pgn = std::fs::read(project("tests/faults/repetition-unexplained.pgn")).unwrap();
        let moves = reviewed("", pgn).remove(0);
        let blunder = moves.iter().rfind(|it| it["judgment"] == "blunder").unwrap();
        assert_eq!(blunder["reason"]["kind"], "rule");
        assert_has(comment(blunder), "draws by repetition");
        let alone = one_move("", blunder["fen"].as_str().unwrap(), "Qc5");
        assert_ne!(alone["reason"]["kind"], "rule");
    }
}

#[test]
fn a_dead_draw_gets_no_mark_and_no_praise() {
    for name in ["fortress", "bare-king"] {
        let pgn = std::fs::read(project(&format!("tests/faults/{name}.pgn"))).unwrap();
        let moves = reviewed("", pgn).remove(0);
        let is_bare = |it: &Value| it["judgment"].is_null() && it["praise"].is_null();
        assert!(moves.iter().all(is_bare), "{moves:?}");
    }
}

#[test]
fn king_and_pawn_against_king_needs_no_file() {
    let fen = "8/4k3/8/3K4/4P3/8/8/8 w";
    assert_has(comment(&one_move("", fen, "Ke5")), "The only move that wins");
    let slip = one_move("", fen, "e5");
    assert_eq!(slip["judgment"], "blunder");
    assert_has(comment(&slip), "Now it is a draw");
}

#[test]
fn king_and_pawn_against_king_agrees_with_the_tables() {
    let Some(folder) = shared("data/syzygy") else { return };
    let mut tables = Tablebase::<Chess>::new();
    tables.add_directory(folder).unwrap();
    let mut compared = 0;
    for code in (0..64 * 64 * 64 * 4).step_by(7) {
        let [king, pawn, other] = [0, 6, 12].map(|shift| Square::new(code >> shift & 63));
        let [side, turn] = [18, 19].map(|shift| Color::from_white(code >> shift & 1 == 0));
        let mut board = Board::empty();
        board.set_piece_at(king, side.king());
        board.set_piece_at(pawn, side.pawn());
        board.set_piece_at(other, (!side).king());
        let setup = Setup { board, turn, ..Setup::empty() };
        let position = Chess::from_setup(setup, CastlingMode::Standard).ok();
        let Some(position) = position.filter(|_| king != pawn && pawn != other) else { continue };
        let expected = match tables.probe_wdl_after_zeroing(&position).unwrap() {
            Wdl::Win => Known::Win,
            Wdl::Loss => Known::Loss,
            _ => Known::Draw,
        };
        assert_eq!(Known::of(&position), Some(expected), "{position:?}");
        compared += 1;
    }
    assert!(compared > 50_000);
}

#[test]
fn tables_make_the_words_exact() {
    let Some(folder) = shared("data/syzygy") else { return };
    let flags = format!("--tablebases '{}'", folder.display());
    let said = one_move(&flags, "8/rPK5/8/2k5/8/8/8/8 w", "Kb8");
    assert_has(comment(&said), "Now the ending is lost");
}

#[test]
fn tables_are_found_in_folders_below_and_a_damaged_one_is_named() {
    let Some(tables) = shared("data/syzygy") else { return };
    let sandbox = crate::support::Sandbox::new();
    for table in tables.read_dir().unwrap().flatten() {
        let name = table.file_name().into_string().unwrap();
        let folder = if name.ends_with("rtbw") { "wdl" } else { "dtz" };
        sandbox.write(&format!("tb/{folder}/{name}"), std::fs::read(table.path()).unwrap());
    }
    let game = crate::support::from("8/rPK5/8/2k5/8/8/8/8 w", "Kb8");
    let annotate = || sandbox.run("annotate --tablebases tb", &game);
    assert_has(&annotate().exits(0).out, "Now the ending is lost");
    // The length of a table is 16 more than a multiple of 64, so only the first cut shows at once.
    for (length, status) in [(1000, 2), (1040, 0)] {
        let whole = std::fs::read(tables.join("KRvKP.rtbw")).unwrap();
        sandbox.write("tb/wdl/KRvKP.rtbw", &whole[..length]);
        annotate().exits(status).says("KRvKP.rtbw");
    }
}

#[test]
fn a_folder_of_tables_that_is_not_there_is_refused() {
    kibitzer("annotate --tablebases nowhere", BLUNDER).exits(2).says("nowhere");
}

#[test]
fn a_game_has_its_story_at_the_head_and_strip_takes_it_away() {
    let story = "French Defense: Normal Variation: 2...Bc5 is the first move out of book. \
        The game turns on 2...Bc5??, which loses a bishop. \
        For Black to learn: before each move, check what can be taken.";
    let annotated = kibitzer("annotate", BLUNDER).exits(0);
    assert_has(&annotated.flat(), &format!("{{ {story} }} 1. e4"));
    assert_has(&kibitzer("review", BLUNDER).exits(0).flat(), story);
    assert_eq!(kibitzer("review --format json", BLUNDER).exits(0).json_lines()[0]["story"], story);
    assert_eq!(kibitzer("strip", &annotated.out).exits(0).out, kibitzer("strip", BLUNDER).out);
}

#[test]
fn a_blunder_in_a_second_or_in_time_trouble_is_said_to_be() {
    let said = |before: &str, after: &str| {
        let game = format!(
            "[TimeControl \"300+0\"]\n\n1. e4 e6 {{ [%clk {before}] }} 2. d4 Bc5 {{ [%clk {after}] }} 3. dxc5 *"
        );
        comment(&reviewed("", game)[0][3]).to_owned()
    };
    assert_has(&said("0:04:50", "0:04:49"), "played in a second");
    assert_has(&said("0:00:07", "0:00:03"), "with 7 seconds left");
    assert!(!said("0:04:50", "0:04:20").contains("second"));
}

#[test]
fn a_master_is_not_told_that_a_capture_takes_a_piece() {
    let said = |flags: &str, tags: &str| {
        comment(&reviewed(flags, format!("{tags}{BLUNDER}"))[0][3]).to_owned()
    };
    assert_has(&said("", ""), "is just hanging");
    assert_has(&said("--level master", ""), "Drops a bishop");
    assert_has(&said("", "[BlackElo \"2500\"]\n"), "Drops a bishop");
    assert_has(&said("--level beginner", "[BlackElo \"2500\"]\n"), "is just hanging");
}

#[test]
fn a_beginner_is_spared_the_fine_points() {
    if program("stockfish").is_some() {
        let fen = "r1bqkbnr/pp3ppp/2n1p3/1Bp1P3/3p1P2/2P2N2/PP1P2PP/RNBQK2R b KQkq - 1 6";
        assert_has(comment(&one_move("--level club", fen, "a6")), "doubles the pawns");
        assert!(!comment(&one_move("--level beginner", fen, "a6")).contains("doubles"));
    }
}

#[test]
fn a_switch_changes_what_is_said_and_not_the_facts() {
    let sandbox = Sandbox::new();
    sandbox.write("c.yaml", "motifs: {pin: false}");
    let game = from("4k2r/pp1n1ppp/8/1B2n3/8/8/PP3PPP/4R1K1 b", "1... h6");
    let said = sandbox.run("annotate --config c.yaml", game).exits(0).flat();
    assert_has(&said, "2.Rxe5+");
    assert!(!said.contains("hanging") && !said.contains("pinned"), "{said}");
}

#[test]
fn the_story_says_what_the_comment_says() {
    if program("stockfish").is_some() {
        let story = |fen, played| {
            let review = kibitzer("review --format json", from(fen, played)).exits(0).json_lines();
            review[0]["story"].as_str().unwrap().to_owned()
        };
        let walk = story("r1bqkbnr/pppp1ppp/2n5/8/1P2PP2/8/P1PP3P/RNBQKBNR w KQkq - 1 6", "6. b5");
        assert_has(&walk, "the reply 6...Qh4+ forces the king to move");
        let unguarded = story("4k3/ppp2ppp/8/2b5/3N4/8/PP3PPP/3R2K1 w", "1. Ra1");
        assert_has(&unguarded, "ask what it guards");
    }
}
