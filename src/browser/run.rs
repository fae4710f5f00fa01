//! A run over the games of one PGN, a game at a time.

use std::collections::VecDeque;

use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::engine::EngineError;
use crate::input::packing::Packing;
use crate::job::{
    Annotator, Error, Event, Excerpt, Homework, Item, REPORTED, REWRITTEN, Tally, printed,
    rewritten,
};
use crate::pgn::{Cleaned, Splitter};
use crate::report::json::GameRecord;
use crate::report::puzzles::Exercise;
use crate::report::{PlayerRecord, paper};
use crate::review::GameReview;

/// What a run can give for each game.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Output {
    Pgn,
    Json,
    Puzzles,
    /// These two come whole, at the end.
    Book,
    Homework,
}

pub(super) struct Run {
    annotator: Annotator,
    name: String,
    outputs: Vec<Output>,
    excerpts: VecDeque<Excerpt>,
    tally: Tally,
    homework: Homework,
    chapters: String,
    exercises: Vec<(usize, Exercise)>,
    reviewed: usize,
    record: Option<PlayerRecord>,
}

/// What the engine was needed for in one game.
struct Worked {
    pgn: String,
    exercises: Vec<Exercise>,
    /// `None` for a game that is not the player's.
    review: Option<GameReview>,
}

impl Run {
    /// A name that is in no game is an error now, before any of them is searched.
    pub fn new(
        annotator: Annotator,
        name: String,
        bytes: &[u8],
        outputs: Vec<Output>,
        homework: Homework,
    ) -> Result<Run, Error> {
        if Packing::of(bytes).is_some() {
            return Err(Error::NotFound(format!("{name} is an archive; unpack it first")));
        }
        let excerpts: VecDeque<_> =
            Excerpt::all(&name, Splitter::new(bytes, annotator.reviewer().config.limits)).collect();
        if let Some(player) =
            annotator.player().filter(|_| excerpts.iter().any(Excerpt::starts_game))
        {
            let mut names = Tally::default();
            excerpts
                .iter()
                .for_each(|it| names.count(&it.process(|_| Ok(()), REPORTED), Some(player)));
            names.conclude(&name, Some(player))?;
        }
        homework.check(&annotator)?;
        let record = annotator.player().map(PlayerRecord::new);
        let (tally, chapters, exercises, reviewed) = Default::default();
        Ok(Run {
            annotator,
            name,
            outputs,
            excerpts,
            tally,
            homework,
            chapters,
            exercises,
            reviewed,
            record,
        })
    }

    pub fn games(&self) -> usize {
        self.excerpts.iter().filter(|it| it.starts_game()).count()
    }

    fn work(&self, cleaned: &Cleaned) -> Result<Worked, Error> {
        let (annotator, game) = (&self.annotator, cleaned.game()?);
        let side = annotator.player().map(|name| game.tags.side_of(name));
        let mut worked = Worked { pgn: String::new(), exercises: Vec::new(), review: None };
        if side == Some(None) && !self.outputs.contains(&Output::Pgn) {
            return Ok(worked);
        }
        let annotated = annotator.annotate(game)?;
        worked.pgn = printed(&annotated.game, annotator.reviewer().config.limits)?;
        worked.review = Some(annotated.review).filter(|_| side != Some(None));
        let is_set = self.outputs.iter().any(|it| matches!(it, Output::Puzzles | Output::Homework));
        if let Some(review) = worked.review.as_ref().filter(|_| is_set) {
            worked.exercises =
                annotator.exercises(review, side.flatten(), self.homework.theme.is_some())?;
        }
        Ok(worked)
    }

    /// All that comes of the next excerpt. After the last, `isOver` is set.
    pub fn step(&mut self) -> Result<Value, Error> {
        let Some(excerpt) = self.excerpts.front() else { return self.conclude() };
        let player = self.annotator.player();
        let mut fatal = None;
        let work = |cleaned: &Cleaned| {
            self.work(cleaned).inspect_err(|error| {
                if let Error::Engine(error @ (EngineError::Pending | EngineError::Unsound { .. })) =
                    error
                {
                    fatal = Some(error.clone());
                }
            })
        };
        let fate = if self.outputs.contains(&Output::Pgn) { REWRITTEN } else { REPORTED };
        let processed = excerpt.process(work, fate);
        fatal.map_or(Ok(()), Err)?;
        self.tally.count(&processed, player);
        self.excerpts.pop_front();

        let mut part = Map::new();
        part.insert("isGame".into(), processed.is_game.into());
        part.insert("messages".into(), processed.messages.into());
        let text = processed.item.map(|item| {
            rewritten(match item {
                Item::Done(Worked { pgn, exercises, review }) => {
                    part.insert(
                        "puzzles".into(),
                        exercises.iter().map(|it| &it.pgn[..]).collect::<String>().into(),
                    );
                    review.inspect(|review| self.report(review, &mut part));
                    self.exercises.extend(exercises.into_iter().map(|it| (self.reviewed, it)));
                    Item::Done(pgn)
                }
                Item::Failed(game) => Item::Failed(game),
                Item::Loose(text) => Item::Loose(text),
                Item::Rejected(text) => Item::Rejected(text),
            })
        });
        match text {
            Some(Event::Text(pgn)) => part.insert("pgn".into(), pgn.into()),
            Some(Event::Rejected(text)) => part.insert("rejected".into(), text.into()),
            _ => None,
        };
        Ok(part.into())
    }

    fn report(&mut self, review: &GameReview, part: &mut Map<String, Value>) {
        let (reviewer, wording) = (self.annotator.reviewer(), self.annotator.wording());
        let side = self.annotator.player().and_then(|name| review.game.tags.side_of(name));
        self.reviewed += 1;
        self.record.iter_mut().for_each(|record| record.add(review, self.reviewed, wording));
        if self.outputs.contains(&Output::Book) {
            let chapter = paper::chapter(review, side, wording, reviewer.config.comments.why_not);
            self.chapters += &paper::numbered(&chapter, self.reviewed, wording);
        }
        if self.outputs.contains(&Output::Json) {
            part.insert(
                "json".into(),
                json!(GameRecord::new(review, wording, reviewer.config.comments.why_not)),
            );
        }
    }

    /// What is known only of all the games.
    fn conclude(&mut self) -> Result<Value, Error> {
        let Run { annotator, record, tally, .. } = self;
        let (warning, wording) =
            (tally.conclude(&self.name, annotator.player())?, annotator.wording());
        if let Some(record) = record {
            (record.absent, record.comparisons) =
                (tally.absent.clone(), annotator.comparisons.clone());
        }
        let mut text = String::new();
        if self.outputs.contains(&Output::Book) {
            text = paper::book_head(record.as_ref(), wording) + &self.chapters + paper::FOOT;
        }
        if self.outputs.contains(&Output::Homework) {
            let (exercises, nobody) = (std::mem::take(&mut self.exercises), PlayerRecord::new(""));
            text = self
                .homework
                .set(exercises, record.as_ref().unwrap_or(&nobody), annotator)?
                .concat();
        }
        let player = record.as_ref().map(|it| it.json(wording));
        Ok(
            json!({ "isOver": true, "messages": Vec::from_iter(warning), "text": text, "player": player }),
        )
    }
}
