//! A missed tactic as a PGN exercise.

use shakmaty::{Color, Position};

use super::summary::label;
use crate::board::notation;
use crate::pgn::{Game, Tags, Variation};
use crate::review::{Exercise, GameReview, Part};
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
    tags.push("Themes", exercise.tactic.motifs().join(" "));

    let mut solution = Variation::of(start, &exercise.solution);
    solution.intro.push(say("prompt", &[("us", &us)]));
    let mut tactic = exercise.tactic.clone();
    tactic.part = Part::Played;
    let instead = say("instead", &[("us", &us), ("move", &label(reviewed, wording))]);
    if let Some(last) = solution.nodes.last_mut() {
        last.comments.push(format!("{} {instead}", wording.tactic(&tactic)));
    }
    Game::new(tags, start.clone(), solution)
}
