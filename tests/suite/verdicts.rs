//! One verdict for each move, wherever it is asked.

use kibitzer::board::Score;
use kibitzer::config::{Config, Source};
use kibitzer::pgn::{Cleaner, GameBuilder};
use kibitzer::review::{GameReview, Judgment, MoveReview, Part, Remark, Reviewer};
use kibitzer::shakmaty::Move;

use crate::invariants::read_one;
use crate::support::{Sandbox, assert_has, kibitzer, program, project, read, reviewed, shared};

const GAMES: [&str; 6] = [
    "examples/opera.pgn",
    "examples/immortal.pgn",
    "examples/reti-tartakower.pgn",
    "tests/faults/desperado-stalemate.pgn",
    "tests/faults/won-ending-marks.pgn",
    "tests/faults/opening-trap.pgn",
];

fn reviewer(effort: &str) -> Reviewer {
    let mut config = Config::load(Source::new("the test", &format!("effort: {effort}"))).unwrap();
    config.cache.folder = Some(crate::support::common_cache());
    Reviewer::new(config).unwrap()
}

fn review(path: &str, reviewer: &Reviewer) -> GameReview {
    reviewer.review(read_one(&read(project(path))), |_| true).unwrap()
}

/// The answer that the comment says the move allows.
fn reply(reviewed: &MoveReview) -> Option<Move> {
    match reviewed.remark.as_ref()? {
        Remark::Tactic(it) if it.part == Part::Allowed => it.verdict.line.moves().first().copied(),
        Remark::Cause(it) if it.part == Part::Allowed => it.line.moves().get(1).copied(),
        _ => None,
    }
}

fn assert_neighbours_agree(review: &GameReview) {
    for pair in review.moves.windows(2).filter(|it| reply(&it[0]).is_some()) {
        let is_relied_on = reply(&pair[0]) == pair[1].played;
        assert!(!is_relied_on || pair[1].judgment.is_none(), "{}: {}", review.game, pair[1].san);
    }
}

#[test]
fn no_advice_and_no_quoted_reply_is_faulted_in_real_games() {
    let Some(path) = shared("data/bench.pgn") else { return };
    let (reviewer, mut advised) = (reviewer("fast"), 0);
    let mut reader = pgn_reader::Reader::new(Cleaner::new(std::fs::File::open(path).unwrap()));
    for game in reader.read_games(&mut GameBuilder).take(20) {
        let review = reviewer.review(game.unwrap().unwrap(), |_| true).unwrap();
        assert_neighbours_agree(&review);
        for faulted in review.moves.iter().filter(|it| it.judgment.is_some()) {
            let riddle = faulted.riddles().remove(0);
            assert_ne!(Some(riddle.solution), faulted.played);
            assert_eq!(reviewer.attempt(&riddle, riddle.solution).unwrap().unwrap().judgment, None);
            let own = reviewer.attempt(&riddle, faulted.played.unwrap()).unwrap().unwrap();
            assert_eq!(own.judgment, faulted.judgment);
            advised += 1;
        }
    }
    assert!(advised > 50, "{advised}");
}

#[test]
fn the_exercises_and_the_neighbours_agree_with_the_review() {
    let (reviewer, mut exercises) = (reviewer("fast"), 0);
    for path in GAMES {
        let review = review(path, &reviewer);
        assert_neighbours_agree(&review);
        for drill in reviewer.drills(&review, None).unwrap() {
            let (mistake, riddle) = (&review.moves[drill.index], &drill.riddles[0]);
            let place = format!("{path}: {}", mistake.san);
            assert_eq!(Some(riddle.solution), mistake.best, "{place}");
            let advised = reviewer.attempt(riddle, riddle.solution).unwrap().unwrap();
            assert_eq!(advised.judgment, None, "{place}");
            let own = riddle.attempts.iter().find(|it| Some(it.played) == mistake.played).unwrap();
            assert!(own.judgment == mistake.judgment && own.judgment >= Some(Judgment::Mistake));
            let best = mistake.eval_before.seen_by(mistake.side());
            for attempt in &riddle.attempts {
                assert_eq!(attempt.best, best, "{place}");
                let is_mated = attempt.score.is_mated() && !best.is_mated();
                assert!(attempt.judgment.is_some() || !is_mated, "{place}");
            }
            exercises += 1;
        }
        for problem in reviewer.problems(&review, None).unwrap() {
            let riddle = review.moves[problem.index].riddles().remove(0);
            for &other in &problem.alternatives {
                assert_eq!(reviewer.attempt(&riddle, other).unwrap().unwrap().judgment, None);
            }
        }
    }
    assert!(exercises > 5, "{exercises}");
}

#[test]
fn marks_and_advice_that_a_harder_search_refutes_are_replaced() {
    let Some(_) = program("stockfish") else { return };
    let reviewer = reviewer("normal");
    let review = review("examples/immortal.pgn", &reviewer);
    assert_eq!((review.moves[19].san.to_string(), review.moves[19].judgment), ("Nf6".into(), None));
    let (king_move, last_chance) = (&review.moves[38], &review.moves[39]);
    assert_eq!((king_move.san.to_string(), king_move.judgment), ("Ke2".to_owned(), None));
    assert_eq!(last_chance.best.map(|it| it.to_string()).as_deref(), Some("Bc8-a6"));
    let riddle = last_chance.riddles().remove(0);
    for mated in ["f7f6", "g8e7"] {
        let uci: kibitzer::shakmaty::uci::UciMove = mated.parse().unwrap();
        let attempt = reviewer.attempt(&riddle, uci.to_move(riddle.position()).unwrap());
        let attempt = attempt.unwrap().unwrap();
        assert!(attempt.judgment.is_some() && attempt.score < Score::DRAW, "{mated}: {attempt:?}");
    }
}

#[test]
fn the_same_opening_move_gets_the_same_mark() {
    let Some(_) = program("stockfish") else { return };
    let games = [
        "d5 3. e3 Nf6 4. Nf3 Bd6 5. Bg3 O-O 6. Bd3 c5 7. c3 Nc6 8. Nbd2 b6",
        "c5 3. e3 Qb6 4. Nc3 Qxb2 5. Nb5 Na6 6. a3 c4 7. Rb1 Qa2 8. Ra1 Qb2",
        "Nf6 3. Nf3 b6 4. e3 Bb7 5. h3 Be7 6. Bd3 O-O 7. Nbd2 d6 8. c3 Nbd7",
        "f5 3. e3 Nf6 4. h3 d5 5. g4 Bd6 6. Nf3 Bxf4 7. exf4 O-O 8. Nc3 Ne4",
        "b6 3. e4 Bb7 4. Bd3 Ne7 5. Nf3 Ng6 6. Bg3 d6 7. h4 h5 8. Nc3 Nd7",
    ];
    let pgn = games.map(|it| format!("1. d4 e6 2. Bf4 {it} *\n\n")).concat();
    let games = reviewed("--effort fast", pgn);
    assert!(games.iter().all(|it| it[2]["judgment"] == games[0][2]["judgment"]), "{games:?}");
}

#[test]
#[cfg(feature = "builtin-engine")]
fn the_weak_engine_is_named_in_the_file_and_in_the_report() {
    for command in ["annotate", "review"] {
        let run = kibitzer(&format!("{command} --engine builtin --nodes 500"), "1. e4 e5 *");
        assert_has(&run.exits(0).flat(), "the built-in engine, Fairy-Stockfish");
    }
}

#[test]
fn any_engine_but_stockfish_is_named_also_where_the_cache_answers() {
    let Some((glaurung, _)) = program("glaurung").zip(program("stockfish")) else { return };
    let sandbox = Sandbox::new();
    let annotate = |flags: &str| {
        sandbox.run(&format!("annotate --nodes 500 {flags}"), "1. e4 e5 *").exits(0).flat()
    };
    let flags = format!("--engine '{}'", glaurung.display());
    let first = annotate(&flags);
    assert_has(&first, "Analysed by Glaurung");
    assert_eq!(annotate(&flags), first);
    assert!(!annotate("").contains("Analysed by"));
}

/// Kasparov against Topalov: 28...Bxd5 meets the threat of mate, and loses to the quiet 29.Kb2.
#[test]
fn a_defence_that_only_puts_the_mate_off_is_not_advised() {
    let Some(_) = program("stockfish") else { return };
    let fen = "b2r3r/4Rp1p/pk1q1np1/Np1P4/3Q4/P4PPB/1PP4P/1K6 b - - 0 26";
    let moves = "26... Kxa5 27. b4+ Ka4 28. Qc3 Qxd5 29. Ra7 Bb7 30. Rxb7 Qc4 31. Qxf6 Kxa3 \
                 32. Qxa6+ Kxb4 33. c3+ Kxc3 34. Qa1+ Kd2 35. Qb2+ Kd1 36. Bf1 Rd2 37. Rd7";
    let defence = &reviewed("", crate::support::from(fen, moves))[0][4];
    assert_eq!(
        (&defence["best"], &defence["judgment"]),
        (&"Qxd5".into(), &serde_json::Value::Null)
    );
}
