//! Judgments, accuracy and phases, against figures worked out apart from this code.

use kibitzer::board::Score::{Centipawns, Mated, Mates};
use kibitzer::board::{Phase, Score, notation};
use kibitzer::config::Config;
use kibitzer::pgn::commands;
use kibitzer::review::Judgment::{Blunder, Inaccuracy, Mistake};
use kibitzer::review::{game_accuracy, judge, move_accuracy};
use shakmaty::{Color, Position};

use crate::invariants::read_one;
use crate::support::shared;

#[test]
fn moves_are_judged_as_lichess_does() {
    // 5, 10 and 15 points of win% below level are -54.5, -110.1 and -168.1 centipawns.
    let from_level = [
        (-54, None),
        (-55, Some(Inaccuracy)),
        (-110, Some(Inaccuracy)),
        (-111, Some(Mistake)),
        (-168, Some(Mistake)),
        (-169, Some(Blunder)),
    ];
    let mut rows: Vec<_> =
        from_level.map(|(cp, judgment)| (Score::DRAW, Centipawns(cp), judgment)).into();
    for (margin, judgment) in [(1000, Inaccuracy), (999, Mistake), (701, Mistake), (700, Blunder)] {
        rows.extend([
            (Centipawns(-margin), Mated(3), Some(judgment)),
            (Mates(3), Centipawns(margin), Some(judgment)),
        ]);
    }
    rows.extend([
        (Mates(2), Mates(9), None),
        (Mated(9), Mated(1), None),
        (Mates(2), Mated(2), Some(Blunder)),
    ]);
    for (before, after, judgment) in rows {
        assert_eq!(
            judge(before, after, &Config::default().thresholds),
            judgment,
            "{before} to {after}"
        );
    }
}

fn accuracies(evals: &[Score]) -> [String; 2] {
    [Color::White, Color::Black]
        .map(|side| format!("{:.3}", game_accuracy(evals, Color::White, side, |_| true).unwrap()))
}

/// The expected figures here and below are from a separate Python transcription of the formulas.
#[test]
fn accuracy_follows_the_formulas() {
    assert_eq!(
        [0.0, 10.0, 100.0].map(|loss| format!("{:.3}", move_accuracy(loss))),
        ["100.000", "64.580", "0.000"]
    );
    assert_eq!(
        accuracies(&[20, 30, 25, -150, -140, -160, 400, 380].map(Centipawns)),
        ["68.479", "23.746"]
    );
}

#[test]
fn accuracy_counts_no_lead_as_more_than_ten_pawns() {
    let far = [Centipawns(20), Centipawns(10), Mates(9), Centipawns(1200), Centipawns(3000)];
    assert_eq!(accuracies(&far), accuracies(&[20, 10, 1000, 1000, 1000].map(Centipawns)));
}

#[test]
fn accuracy_from_lichess_own_evaluations_follows_the_formulas() {
    let Some(path) = shared("data/games-with-evals.pgn") else { return };
    let pgn = std::fs::read_to_string(path).unwrap();
    let game = read_one(&format!(
        "[Event {}",
        pgn.split("[Event ").skip(1).find(|game| !game.contains('#')).unwrap()
    ));
    let eval = |value: &String| Centipawns((value.parse::<f64>().unwrap() * 100.0).round() as i32);
    let evals = game.main.nodes.iter().map(|node| eval(&commands::values(node, "eval")[0]));
    assert_eq!(
        accuracies(&[Centipawns(15)].into_iter().chain(evals).collect::<Vec<_>>()),
        ["73.947", "78.833"]
    );
}

#[test]
fn phases_follow_the_pieces_that_are_left() {
    for (fen, phase) in [
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR", Phase::Opening),
        ("rnbqkbnr/pppppppp/8/8/2B2B2/2NQ1N2/PPPPPPPP/R4RK1", Phase::Middlegame),
        ("r1bqkb1r/pppppppp/8/8/8/8/PPPPPPPP/R1BQKB1R", Phase::Middlegame),
        ("r2qk2r/pppppppp/8/8/8/8/PPPPPPPP/R2QK2R", Phase::Endgame),
    ] {
        assert_eq!(Phase::of(notation::position(fen).unwrap().board()), phase, "{fen}");
    }
}
