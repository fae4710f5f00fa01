//! The case files, also with colours swapped and the board mirrored, and `kibitzer check`.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use kibitzer::board::Line;
use kibitzer::cases::CaseFile;
use kibitzer::config::Source;
use kibitzer::motif::Motifs;
use shakmaty::{CastlingMode, Chess, EnPassantMode, Move, Position, Square};

use crate::support::{Sandbox, assert_has, kibitzer, program, project, shared};

pub fn transformed(
    line: &Line,
    board: fn(&mut shakmaty::Setup),
    square: fn(Square) -> Square,
) -> Line {
    let mut setup = line
        .previous()
        .map_or(line.start(), |(position, _)| position)
        .to_setup(EnPassantMode::Legal);
    board(&mut setup);
    let turn = |played: Move| match played {
        Move::Normal { role, from, capture, to, promotion } => {
            Move::Normal { role, from: square(from), capture, to: square(to), promotion }
        }
        Move::EnPassant { from, to } => Move::EnPassant { from: square(from), to: square(to) },
        Move::Castle { king, rook } => Move::Castle { king: square(king), rook: square(rook) },
        Move::Put { .. } => played,
    };
    let start: Chess = setup.position(CastlingMode::Standard).unwrap();
    let moves =
        line.previous().map(|(_, played)| played).into_iter().chain(line.moves().iter().copied());
    let whole = Line::new(start, moves.map(turn));
    let result = if line.previous().is_some() { whole.advanced() } else { whole };
    assert_eq!(result.len(), line.len());
    result
}

pub fn colours_swapped(line: &Line) -> Line {
    transformed(line, shakmaty::Setup::mirror, Square::flip_vertical)
}

fn mirrored(line: &Line) -> Option<Line> {
    let flip = |setup: &mut shakmaty::Setup| {
        setup.board.flip_horizontal();
        setup.ep_square = setup.ep_square.map(Square::flip_horizontal);
    };
    let start = line.previous().map_or(line.start(), |(position, _)| position);
    start.castles().is_empty().then(|| transformed(line, flip, Square::flip_horizontal))
}

fn read(path: &Path) -> CaseFile {
    CaseFile::read(Source::read(path).unwrap(), &Motifs::default()).unwrap()
}

fn own_files() -> [PathBuf; 3] {
    ["constructed", "motifs", "mates"]
        .map(|name| project(&format!("tests/cases/{name}.yaml")).into())
}

fn assert_holds_every_way_round(path: &Path) {
    let file = read(path);
    for entry in
        file.entries.iter().filter(|entry| entry.case.scores.is_empty() && !entry.case.engine)
    {
        let line = entry.line.as_ref().unwrap();
        for variant in
            [Some(line.clone()), Some(colours_swapped(line)), mirrored(line)].into_iter().flatten()
        {
            assert_eq!(
                entry.case.mismatches(&Motifs::default().judge(variant, None)),
                [],
                "{:?}",
                entry.case.name
            );
        }
    }
}

#[test]
fn our_cases_pass() {
    let run = kibitzer(
        &format!("check {}", own_files().map(|path| format!("'{}'", path.display())).join(" ")),
        "",
    )
    .exits(0);
    assert_has(&run.out, " 0 failed, 0 skipped");
}

#[test]
fn the_cases_that_need_stockfish_pass() {
    if program("stockfish").is_some() {
        for name in ["stockfish", "comments", "proofs"] {
            let run =
                kibitzer(&format!("check '{}'", project(&format!("tests/cases/{name}.yaml"))), "");
            assert_has(&run.exits(0).out, " 0 failed, 0 skipped");
        }
    }
}

/// A case that only forbids words would pass on any silence.
#[test]
fn each_of_our_comment_cases_expects_words_or_silence() {
    for name in ["comments", "proofs"] {
        for entry in read(Path::new(&project(&format!("tests/cases/{name}.yaml")))).entries {
            let case = entry.case;
            assert_ne!(
                case.silent,
                !case.says.is_empty() || !case.names.is_empty(),
                "{:?}",
                case.name
            );
        }
    }
}

#[test]
fn a_case_may_expect_silence() {
    let case = |played| {
        format!("- {{fen: 'r3k3/7p/8/P2N4/8/8/7P/4K3 w - - 0 1', move: {played}, silent: true}}")
    };
    let check =
        |played| Sandbox::new().write("cases.yaml", case(played)).run("check cases.yaml", "");
    assert_has(&check("h3").exits(1).out, "expected: no comment");
}

#[test]
fn every_sentence_on_our_cases_has_all_its_placeholders_filled() {
    let (motifs, files) = (Motifs::default(), own_files().map(|path| read(&path)));
    for language in ["en", "de", "es"] {
        let config =
            kibitzer::config::Config::load(Source::new("", &format!("language: {language}")));
        let wording = kibitzer::wording::Wording::new(&config.unwrap()).unwrap();
        for line in files.iter().flat_map(|file| &file.entries).filter_map(|it| it.line.as_ref()) {
            let (verdict, script) = (motifs.judge(line.clone(), None), wording.script(line));
            let found = verdict.found.iter().map(|it| script.finding(it));
            for text in found.chain(verdict.rejected.iter().map(|it| script.rejection(it))) {
                assert!(!text.contains('{') && !text.contains("otifs."), "{text}");
            }
        }
    }
}

#[test]
fn our_cases_hold_with_colours_swapped_and_mirrored() {
    own_files().iter().for_each(|path| assert_holds_every_way_round(path));
}

#[test]
fn the_puzzle_cases_hold_with_colours_swapped_and_mirrored() {
    shared("cases/lichess.yaml").inspect(|path| assert_holds_every_way_round(path));
}

#[test]
fn scores_hold_with_colours_swapped_and_mirrored() {
    let case = |fen: &str, rook: &str, queen: &str| {
        format!(
            "- {{fen: {fen}, line: {rook}, scores: {{{rook}: 900, {queen}: 0}}, found: [underPromotion]}}\n"
        )
    };
    let cases = case("K7/2k5/8/3R4/8/8/2p5/8 b", "c1=R", "c1=Q")
        + &case("8/5P2/8/8/4r3/8/5K2/7k w", "f8=R", "f8=Q");
    Sandbox::new().write("cases.yaml", cases).run("check cases.yaml", "").exits(0);
}

#[test]
fn every_motif_has_a_hit_and_a_near_miss() {
    let (mut hits, mut misses) = (HashSet::new(), HashSet::from(["mate".to_owned()]));
    for case in own_files().iter().flat_map(|path| read(path).entries).map(|entry| entry.case) {
        hits.extend(case.found.into_iter().chain(case.headline.unwrap_or_default()));
        misses.extend(case.absent.into_iter().chain(case.rejected.into_keys()));
    }
    let motifs = Motifs::default();
    let uncovered: Vec<_> = motifs
        .iter()
        .map(|motif| motif.name())
        .filter(|&name| !hits.contains(name) || !misses.contains(name))
        .collect();
    assert_eq!(uncovered, [""; 0]);
}

const QUEENS: &str = "- fen: 8/4P3/8/8/8/2k5/8/K7 w - - 0 1\n  line: e8=Q\n";

#[test]
fn a_failure_shows_expected_against_actual() {
    let run = Sandbox::new()
        .write("c.yaml", format!("{QUEENS}  found: [fork]\n  headline: [mate]\n"))
        .run("check c.yaml", "")
        .exits(1);
    assert_has(
        &run.flat(),
        "(c.yaml:1) line: 1.e8=Q expected: fork found actual: fork absent expected: headline [mate] actual: headline [promotion]",
    );
}

#[test]
fn a_puzzle_is_looked_up_or_reported_as_skipped() {
    let sandbox = Sandbox::new();
    sandbox
        .write("c.yaml", "- {puzzle: 00123, headline: [fork]}")
        .write("p.csv", "00123,r3k3/7p/8/3N4/8/8/8/4K3 b - - 0 1,h7h6 d5c7 e8d7 c7a8\n");
    assert_has(&sandbox.run("check c.yaml", "").exits(0).out, "0 passed, 0 failed, 1 skipped");
    assert_has(
        &sandbox.run("check c.yaml --puzzles p.csv", "").exits(0).out,
        "1 passed, 0 failed, 0 skipped",
    );
}

#[test]
fn a_fault_in_a_case_file_is_named_with_its_line() {
    for (rest, message) in [
        ("  fond: [fork]\n", "c.yaml:6: .[1]: unknown field `fond`"),
        ("  found:\n    - pin\n    - frok\n", "c.yaml:8: found: unknown motif \"frok\""),
        ("  rejected: {fork: tooLate}\n", "c.yaml:6: rejected.fork: unknown reason \"tooLate\""),
        ("", "c.yaml:4: the case expects nothing"),
        ("  previous: Ka3\n  found: [fork]\n", "c.yaml:6: previous: cannot play 1.Ka3"),
        ("  found: [fork]\n  scores: {e8=K: 1}\n", "c.yaml:7: scores.e8=K"),
        ("  rejected:\n    fork: forkerLost\n    fork: winsNothing\n", "c.yaml:8: "),
    ] {
        Sandbox::new()
            .write("c.yaml", format!("\u{feff}{QUEENS}  headline: []\n{QUEENS}{rest}"))
            .run("check c.yaml", "")
            .exits(2)
            .says(message);
    }
}
