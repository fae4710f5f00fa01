//! An exercise as a PGN game.

use shakmaty::{Color, Position};

use super::summary::label;
use crate::board::notation;
use crate::pgn::{Game, Tags, Variation};
use crate::review::{Exercise, GameReview, Goal, Part, Tactic};
use crate::wording::Wording;

/// A game that starts at the position, with the solution as its main line.
pub fn game(review: &GameReview, exercise: &Exercise, wording: &Wording) -> Game {
    let (reviewed, source) = (&review.moves[exercise.index], &review.game.tags);
    let (start, us) = (reviewed.position(), wording.side(reviewed.side()));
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
    tags.push("Orientation", if reviewed.side() == Color::White { "white" } else { "black" });
    let is_defence = exercise.tactic.part == Part::Allowed;
    let themes = is_defence.then_some("defensiveMove").into_iter().chain(exercise.tactic.motifs());
    tags.push("Themes", themes.collect::<Vec<_>>().join(" "));

    let mut solution = Variation::of(start, &exercise.solution);
    let (goal, count) = match exercise.goal {
        Goal::Mate(moves) => ("mate", moves),
        Goal::Win => ("win", 0),
        Goal::Material => ("material", 0),
        Goal::Draw => ("draw", 0),
        Goal::Defence => ("defence", 0),
        Goal::Best => ("prompt", 0),
    };
    solution.intro.push(say(goal, &[("us", &us), ("count", &count.to_string())]));
    let instead = say("instead", &[("us", &us), ("move", &label(reviewed, wording))]);
    let part = if is_defence { Part::Allowed } else { Part::Played };
    let story = wording.tactic(&Tactic { part, told_before: false, ..exercise.tactic.clone() });
    let sentences = match is_defence {
        true => wording.merit_of_best(reviewed).into_iter().chain([instead, story]).collect(),
        false => vec![story, instead],
    };
    if let Some(last) = solution.nodes.last_mut() {
        last.comments.push(sentences.join(" "));
    }
    Game::new(tags, start.clone(), solution)
}
