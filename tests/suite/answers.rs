//! "Is this label right?", and "what mark does this move deserve?".

use serde_json::{Value, json};

use crate::support::{BLUNDER, Sandbox, assert_has, kibitzer, program, project, read};

const HANGING: &str = "r3k2r/pp2bppp/4p3/8/8/Pn2PN2/1B2BPPP/R3K2R b KQkq - 0 18";
const FORK: &str = "r3k3/pp6/8/3N4/8/8/PP6/4K3 w";
const OPERA: &str = "4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k - 0 16";
const STALEMATE: &str = "8/5P1k/5K2/8/8/8/8/8 w";

fn text(fen: &str, line: &str, flags: &str) -> String {
    kibitzer(&format!("explain --fen '{fen}' --line '{line}' {flags}"), "").exits(0).flat()
}

fn verdict(fen: &str, line: &str, flags: &str) -> Value {
    serde_json::from_str(&text(fen, line, &format!("{flags} --format json"))).unwrap()
}

#[track_caller]
fn assert_starts(text: &str, start: &str) {
    assert!(text.starts_with(start), "expected {start:?} at the start of {text:?}");
}

#[test]
fn the_answer_comes_first_and_then_the_mark_and_the_line() {
    for line in ["Nxa1", "Nxa1 Bxa1", "Nxa1 Bxa1 Bxa3"] {
        let text = text(HANGING, line, "--motif deflection");
        assert_starts(&text, "No: the rook was just hanging.");
        let parts = ["gets no mark", "It is not brilliant", "The line: 18...Nxa1", "Position"];
        assert!(parts.map(|it| text.find(it).expect(it)).is_sorted(), "{text}");
    }
}

#[test]
fn a_name_that_players_use_is_right_under_the_strict_one() {
    let opera = read(project("examples/opera.pgn"));
    let in_game = kibitzer("explain --move 16. --motif deflection --format json", opera);
    for verdict in [verdict(OPERA, "Qb8+", "--motif deflection"), in_game.json_lines().remove(0)] {
        let answer = &verdict["answer"];
        assert_eq!([&answer["verdict"], &answer["motif"]], ["kin", "distraction"]);
        assert_starts(answer["text"].as_str().unwrap(), "Yes, as players use the word: 16.Qb8+");
        assert_eq!([&verdict["judgment"], &verdict["praise"]], [&Value::Null, &json!("brilliant")]);
    }
}

#[test]
fn only_the_answer_plays_on_a_line_that_stops_early() {
    let played_on = verdict(FORK, "Nc7+ Kd7", "--motif fork");
    let answer = &played_on["answer"];
    assert_eq!([&answer["verdict"], &answer["continued"][0]], ["yes", "Nxa8"]);
    assert_has(answer["text"].as_str().unwrap(), "played on with 2.Nxa8");
    let as_given = verdict(FORK, "Nc7+ Kd7", "--motif fork --no-engine");
    for field in ["line", "gain", "headline", "found", "rejected", "gates"] {
        assert_eq!(played_on[field], as_given[field], "{field}");
    }
    assert_eq!(
        [&as_given["answer"]["verdict"], &as_given["answer"]["continued"]],
        [&json!("no"), &Value::Null]
    );
    assert_has(as_given["answer"]["text"].as_str().unwrap(), "the line stops early");
}

#[test]
fn a_whole_line_that_is_another_motif_is_told_as_that() {
    let text = text(FORK, "Nc7+ Kd7 Nxa8", "--motif pin --no-engine");
    assert_starts(&text, "No: no move of the line looks like a pin. It shows a fork: 1.Nc7+ forks");
    assert!(!text.contains("stops early"), "{text}");
}

#[test]
fn a_queen_that_stalemates_has_won_nothing() {
    for flags in ["", "--no-engine"] {
        let asked = text(STALEMATE, "f8=Q", &format!("--motif queening {flags}"));
        assert_starts(&asked, "No: 1.f8=Q is stalemate");
        assert!(!asked.contains("+8"), "{asked}");
    }
    assert_starts(&text(STALEMATE, "f8=Q", ""), "1.f8=Q is a blunder (??)");
    assert_eq!(verdict(STALEMATE, "f8=Q", "")["comment"], Value::Null);
}

#[test]
fn a_position_and_a_move_are_enough_for_the_mark() {
    let Some(_) = program("stockfish") else { return };
    assert_starts(&text(OPERA, "Qb8+", ""), "16.Qb8+ is brilliant (!!)");
    let hangs = "rnbqkbnr/pppp1ppp/4p3/8/3PP3/8/PPP2PPP/RNBQKBNR b KQkq - 0 2";
    assert_has(&text(hangs, "Bc5", ""), "The bishop on c5 is just hanging");
    assert_eq!(verdict(hangs, "Bc5", "")["judgment"], "blunder");
}

#[test]
fn a_label_on_a_mistake_is_looked_for_in_what_it_allows() {
    let run = kibitzer("explain --move 2... --motif hanging", BLUNDER).exits(0);
    assert_starts(&run.flat(), "Yes, in what the move allows: 3.dxc5");
}

#[test]
fn everyday_words_name_the_motifs() {
    for (word, motif) in [
        ("decoy", "attraction"),
        ("Zwischenzug", "intermezzo"),
        ("removing the defender", "capturingDefender"),
        ("queening", "promotion"),
    ] {
        let verdict = verdict(FORK, "Nc7+ Kd7 Nxa8", &format!("--no-engine --motif '{word}'"));
        assert_eq!(verdict["answer"]["motif"], motif);
    }
}

#[test]
fn the_whole_explanation_is_in_the_readers_language() {
    for (language, start) in
        [("de", "Nein: der Turm hing einfach."), ("es", "No: la torre simplemente")]
    {
        let of_move = text(HANGING, "Nxa1", &format!("--motif deflection --lang {language}"));
        assert_starts(&of_move, start);
        let question = format!("explain --move 2... --motif fork --lang {language}");
        let both = of_move + &kibitzer(&question, BLUNDER).exits(0).flat();
        for english in [" the ", " our ", " is ", "passed", "White", "Black", "explain."] {
            assert!(!both.contains(english), "{english:?} in {both}");
        }
    }
}

#[test]
fn labels_are_read_as_a_spreadsheet_saves_them_and_get_an_answer() {
    let rows = format!(
        "Reported labels;;;\nID;FEN;Line;Motif\na;{FORK};Nc7+ Kd7;fork\nb;{OPERA};Qb8+ Nxb8 Rd8#;deflection\nc;{FORK};Nc7+ Kd7 Nxa8;decoy\n;;;\n"
    );
    for delimiter in [";", "\t", ","] {
        let sandbox = Sandbox::new();
        sandbox.write("l.csv", rows.replace(';', delimiter));
        let report = sandbox.run("check --labels l.csv --format json", "").exits(0).json_lines();
        let labels = report[0]["labels"].as_array().unwrap().iter();
        let outcomes: Vec<_> = labels.map(|it| [&it["status"], &it["answer"]["verdict"]]).collect();
        assert_eq!(outcomes, [["absent", "yes"], ["absent", "kin"], ["absent", "no"]]);
    }
}

#[test]
fn a_chess960_case_with_castling_runs() {
    let question =
        "explain --no-engine --fen '1r2k2r/8/8/8/8/8/8/1R2K1R1 w GBb - 0 1' --line 'O-O Rxb1'";
    let case = kibitzer(&format!("{question} --as-case"), "").exits(0).out;
    Sandbox::new().write("c.yaml", case).run("check c.yaml", "").exits(0);
}
