//! The live board: the legal moves of a position, and what is to be said of one.

use serde::Deserialize;
use serde_json::{Value, json};
use shakmaty::{Move, Position};

use super::record::StoredRecord;
use crate::board::{DrawRule, Line, after_null_move, notation};
use crate::engine::Search;
use crate::job::{Annotator, Error};
use crate::pgn::{Game, Tags, Variation};
use crate::report::html::{Answer, Choice, GamePage};
use crate::review::Riddle;

/// A position with its history. An empty move is a pass.
#[derive(Deserialize)]
pub(super) struct Place {
    fen: String,
    chess960: bool,
    moves: Vec<String>,
    /// Of the position in which the move in question is made, where that is one of the game's.
    #[serde(default)]
    record: Option<StoredRecord>,
}

fn read_move(line: &Line, text: &str) -> Result<Move, Error> {
    let read = Line::read(line.end().clone(), None, text)?;
    read.moves().first().copied().ok_or_else(|| Error::NotFound("there is no move".into()))
}

impl Place {
    /// The moves since the last pass.
    fn history(&self) -> Result<Line, Error> {
        let mut line = Line::new(notation::position_in(&self.fen, self.chess960)?, []);
        for (at, moves) in self.moves.split(String::is_empty).enumerate() {
            let start =
                after_null_move(line.end()).filter(|_| at > 0).unwrap_or(line.end().clone());
            line = Line::read(start, None, &moves.join(" "))?;
        }
        Ok(line)
    }

    /// With the last move as `explain` takes it: a FEN, and the move before it and itself.
    pub fn choices(&self, annotator: &Annotator) -> Result<Value, Error> {
        let history = self.history()?;
        let last: Vec<_> = history.steps().skip(history.len().saturating_sub(2)).collect();
        let mut sans = last.iter().map(|it| notation::san(it.before(), it.played()).to_string());
        let topic = last.first().map(|first| {
            json!({ "fen": notation::unambiguous_fen(first.before()), "line": sans.next_back(), "previous": sans.next() })
        });
        let end = history.end();
        let draw =
            Search::new(history.start().clone()).along(&history).draw_rule().map(|it| match it {
                DrawRule::Repetition => "repetition",
                DrawRule::FiftyMoves => "fiftyMoves",
                DrawRule::Stalemate => "stalemate",
                DrawRule::NoMaterial => "noMaterial",
            });
        Ok(json!({
            "ending": end.is_checkmate().then_some("mate").or(draw),
            "choices": Choice::all(end, annotator.wording()),
            "start": end.board().to_string(),
            "isBlack": end.turn().is_black(),
            "topic": topic,
        }))
    }

    /// A move of a player so rated, in UCI. `draw` is from 0 to 1, and picks each move as often as they play it.
    pub fn reply(&self, rating: u32, draw: f64, annotator: &Annotator) -> Result<Value, Error> {
        let (history, mut left) = (self.history()?, draw);
        let odds = annotator.reviewer().human().and_then(|it| it.odds(&history, rating));
        let moves = odds.map(|it| it.moves).unwrap_or_default();
        let drawn = moves.iter().find(|it| {
            left -= it.1;
            left < 0.0
        });
        let (played, _) = drawn
            .or(moves.first())
            .ok_or_else(|| Error::NotFound("Maia has no move here".into()))?;
        Ok(played.to_uci(history.end().castles().mode()).to_string().into())
    }

    /// The answer to a move in "Try again", and the record with that move in it.
    pub fn attempt(
        &self,
        solution: &str,
        has_tactic: bool,
        tried: &str,
        annotator: &Annotator,
    ) -> Result<Value, Error> {
        let history = self.history()?;
        let mut riddle = match &self.record {
            Some(record) => record.riddle(&history)?,
            None => Riddle::new(&history, read_move(&history, solution)?, has_tactic),
        };
        let (reviewer, tried) = (annotator.reviewer(), read_move(&history, tried)?);
        riddle.record = reviewer.trial(&riddle, vec![tried])?.record;
        let attempt = reviewer.attempt(&riddle, tried)?;
        let answer = attempt.map(|it| Answer::to(&it, &riddle, annotator.wording()));
        Ok(json!({ "answer": answer, "record": StoredRecord::of(&riddle) }))
    }

    /// The last move, reviewed as the end of a game that starts one move before it.
    pub fn review(&self, annotator: &Annotator) -> Result<Value, Error> {
        let (history, reviewer, wording) =
            (self.history()?, annotator.reviewer(), annotator.wording());
        let from = history.len().saturating_sub(2);
        let start = history.steps().nth(from).map_or(history.start(), |step| step.before());
        let game = Game::new(
            Tags::default(),
            start.clone(),
            Variation::of(start, &history.moves()[from..]),
        );
        let earlier = history.truncated(history.len().saturating_sub(1));
        let mut riddle = self.record.as_ref().map(|it| it.riddle(&earlier)).transpose()?;
        let review = reviewer.review_try(game, riddle.as_mut())?;
        let other = review.moves.last().and_then(|it| {
            Some(wording.numbered(it.position(), it.best.filter(|&best| Some(best) != it.played)?))
        });
        let page = GamePage::of(&review, &[], None, &reviewer.motifs, wording);
        let record = riddle.as_ref().and_then(StoredRecord::of);
        Ok(json!({ "page": page, "best": other, "record": record }))
    }
}
