//! A puzzle as a PGN game.

use shakmaty::{Color, Position};

use super::summary::label;
use crate::board::notation;
use crate::pgn::{Game, Tags, Variation};
use crate::review::{GameReview, Goal, Part, Problem, Remark, Standing, Tactic};
use crate::wording::Wording;

#[allow(deprecated)]
pub use crate::compat::exercise_game as game;

/// A game that starts at the position, with the solution as its main line.
///
/// # Panics
/// If `problem` is from a longer game than `review`.
pub fn of(review: &GameReview, problem: &Problem, wording: &Wording) -> Game {
    let (reviewed, source) = (&review.moves[problem.index], &review.game.tags);
    let after = reviewed.position_after().filter(|_| problem.goal == Goal::Refutation);
    let start = after.as_ref().unwrap_or(reviewed.position());
    let (us, mistake) = (wording.side(start.turn()), label(reviewed, wording));
    let say = |key, values: &[(&str, &str)]| wording.say(&["report", "puzzle", key], values);
    let mut tags = Tags::default();
    tags.push(
        "Event",
        say("event", &[("game", &source.title()), ("move", &start.fullmoves().to_string())]),
    );
    for (name, unknown) in
        [("Site", "?"), ("Date", "????.??.??"), ("Round", "?"), ("White", "?"), ("Black", "?")]
    {
        tags.push(name, source.get(name).unwrap_or(unknown));
    }
    tags.push("Result", "*");
    if start.castles().mode().is_chess960() {
        tags.push("Variant", "Chess960");
    }
    tags.push("SetUp", "1");
    tags.push("FEN", notation::fen(start));
    // Lichess shows a chapter from this side.
    tags.push("Orientation", if start.turn() == Color::White { "white" } else { "black" });
    let motifs = problem.tactic.iter().flat_map(Tactic::motifs);
    let themes =
        (problem.goal == Goal::Defence).then_some("defensiveMove").into_iter().chain(motifs);
    tags.push("Themes", themes.collect::<Vec<_>>().join(" "));

    let mut solution = Variation::of(start, &problem.solution);
    let (goal, count) = match problem.goal {
        Goal::Mate(moves) => ("mate", moves),
        Goal::Win => ("win", 0),
        Goal::Material => ("material", 0),
        Goal::Draw => ("draw", 0),
        Goal::Defence => ("defence", 0),
        Goal::Refutation => ("refutation", 0),
        Goal::Best => match Standing::of(reviewed.eval_before.seen_by(reviewed.side())) {
            Standing::Better => ("edge", 0),
            Standing::Level => ("balance", 0),
            _ => ("fight", 0),
        },
    };
    solution
        .intro
        .push(say(goal, &[("us", &us), ("count", &count.to_string()), ("move", &mistake)]));
    let instead = say("instead", &[("us", &wording.side(reviewed.side())), ("move", &mistake)]);
    let told = |tactic: &Tactic, part| {
        wording.tactic(&Tactic { part, told_before: false, ..tactic.clone() })
    };
    let (merit, fault) = match (&problem.tactic, &reviewed.remark) {
        (Some(missed), _) if missed.part == Part::Missed || after.is_some() => {
            (Some(told(missed, Part::Played)), None)
        }
        (Some(allowed), _) => (wording.merit_of_best(reviewed), Some(told(allowed, Part::Allowed))),
        (_, Some(Remark::Cause(cause))) if cause.part == Part::Allowed => {
            (wording.merit_of_best(reviewed), Some(wording.cause(cause)))
        }
        _ => (wording.merit_of_best(reviewed), None),
    };
    if let Some(last) = solution.nodes.last_mut() {
        last.comments
            .push(merit.into_iter().chain([instead]).chain(fault).collect::<Vec<_>>().join(" "));
    }
    for &other in &problem.alternatives {
        let mut variation = Variation::of(start, &[other]);
        variation.nodes[0].comments.push(say("alternative", &[]));
        solution.nodes[0].variations.push(variation);
    }
    Game::new(tags, start.clone(), solution)
}
