//! The site's library of games. Each is reviewed once, for both sides, so that who the visitor is can change
//! with no new analysis.

use serde::Deserialize;
use serde_json::{Value, json};
use shakmaty::Color;

use super::intake::Readable;
use super::record::StoredRecord;
use crate::job::{Annotator, Error, Homework, printed};
use crate::pgn::{RawGame, Tags};
use crate::report::html::{GamePage, Index};
use crate::report::puzzles::Exercise;
use crate::report::{PlayedGame, PlayerRecord, paper};

const SIDES: [Color; 2] = [Color::White, Color::Black];

type Outcome = Result<Value, Box<dyn std::error::Error>>;

fn readable(pgn: &str) -> Result<Readable, Error> {
    Ok(Readable::of(&RawGame { text: pgn.to_owned(), number: 1, line: 1 })?)
}

/// All that is stored of one game, but for its exercises.
pub(super) fn review(pgn: &str, annotator: &Annotator) -> Outcome {
    let Readable { cleaned, game, cut } = readable(pgn)?;
    let (annotated, reviewer, wording) =
        (annotator.annotate(game)?, annotator.reviewer(), annotator.wording());
    let review = &annotated.review;
    // The page asks the engine about a try when it is made.
    let page = GamePage::of(review, &review.drills(None), None, &reviewer.motifs, wording);
    let (entry, mut page) = (page.entry(), json!(page));
    let records = review.moves.iter().map(|it| StoredRecord::of(it.riddles().first()?));
    page["records"] = json!(Vec::from_iter(records));
    let books =
        SIDES.map(|it| paper::chapter(review, Some(it), wording, reviewer.config.comments.why_not));
    // As text, which a browser stores and loads far faster than objects.
    let sides = SIDES.map(|it| json!(PlayedGame::of(review, it, wording)).to_string());
    // What could not be read whole is handed back as it came.
    let pgn = if cut.is_some() {
        format!("{pgn}\n\n")
    } else {
        printed(&annotated.game, reviewer.config.limits).map_err(Error::from)?
    };
    Ok(json!({
        "entry": entry, "page": page, "books": books, "sides": sides, "annotated": pgn, "cut": cut,
        "warnings": cleaned.typed_warnings,
    }))
}

/// Those of each side, plain and for a theme, and the moves that are worth practising.
pub(super) fn exercises(pgn: &str, annotator: &Annotator) -> Outcome {
    let review = annotator.review(readable(pgn)?.game)?;
    let of_sides = |side, is_themed| annotator.exercises(&review, side, is_themed);
    let [white, black] =
        SIDES.map(|it| Ok::<_, Error>([of_sides(Some(it), false)?, of_sides(Some(it), true)?]));
    let (sets, drills) = ([white?, black?], review.drills(None));
    let card = |index: usize| {
        let exercise = sets.iter().flatten().flatten().find(|it| it.index == index)?;
        Some(
            json!({ "index": index, "isWhite": exercise.is_white, "difficulty": exercise.difficulty }),
        )
    };
    let cards = Vec::from_iter(drills.iter().filter_map(|it| card(it.index)));
    let both = String::from_iter(of_sides(None, false)?.into_iter().map(|it| it.pgn));
    Ok(json!({ "sets": sets, "cards": cards, "puzzles": both }))
}

/// A game of the library.
#[derive(Deserialize)]
struct Shelved {
    number: usize,
    players: [String; 2],
    /// Each a [`PlayedGame`] as JSON. Only the visitor's is read.
    sides: [String; 2],
    /// For each side: plain, and for a theme.
    #[serde(default)]
    sets: [[Vec<Exercise>; 2]; 2],
}

/// The library as one player's.
#[derive(Deserialize)]
pub(super) struct Shelf {
    /// All that the visitor is called.
    names: Vec<String>,
    games: Vec<Shelved>,
}

/// The first of `names` that is in the game decides.
pub(super) fn side_of(names: &[String], [white, black]: &[String; 2]) -> Result<Color, Tags> {
    let tags = Tags(vec![("White".into(), white.clone()), ("Black".into(), black.clone())]);
    names.iter().find_map(|name| tags.side_of(name)).ok_or(tags)
}

impl Shelf {
    /// With the player's side and points in each game.
    fn record(&self, annotator: &Annotator) -> serde_json::Result<(PlayerRecord, Vec<Value>)> {
        let mut record = PlayerRecord::new(self.names.first().map_or("", String::as_str));
        record.comparisons = annotator.comparisons.clone();
        let mut seats = Vec::new();
        for game in &self.games {
            seats.push(match side_of(&self.names, &game.players) {
                Ok(side) => {
                    let played: PlayedGame =
                        serde_json::from_str(&game.sides[usize::from(side.is_black())])?;
                    let seat = json!({ "side": side.to_string(), "points": played.points() });
                    record.add_played(played, game.number);
                    seat
                }
                Err(tags) => {
                    record.absent.count_other(self.names.iter().flat_map(|it| tags.namesakes(it)));
                    json!({ "side": null, "points": null })
                }
            });
        }
        Ok((record, seats))
    }

    /// What the page reads before it shows a game, and each game's `seats`.
    pub fn index(&self, annotator: &Annotator) -> Outcome {
        let (mut record, seats) = self.record(annotator)?;
        record.comparisons.split = record.comparisons.split.or(record.middle_day());
        let record = Some(&record).filter(|it| it.games() > 0);
        // `json!` would copy it all.
        let index = Index::default().contents(record, annotator.wording());
        Ok(Value::from_iter([("index", index), ("seats", seats.into())]))
    }

    pub fn homework(self, homework: &Homework, annotator: &Annotator) -> Outcome {
        let ((record, _), mut exercises) = (self.record(annotator)?, Vec::new());
        for Shelved { number, players, sets, .. } in self.games {
            let side = side_of(&self.names, &players).ok();
            let is_wanted = |(it, _): &(Color, _)| record.games() == 0 || side == Some(*it);
            for (_, [plain, themed]) in SIDES.into_iter().zip(sets).filter(is_wanted) {
                let set = if homework.theme.is_some() { themed } else { plain };
                exercises.extend(set.into_iter().map(|it| (number, it)));
            }
        }
        let player = self.names.first().filter(|_| record.games() > 0);
        let annotator = player.into_iter().fold(annotator.clone(), Annotator::for_player);
        Ok(homework.set(exercises, &record, &annotator)?.concat().into())
    }
}
