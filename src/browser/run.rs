//! A run over the games of one PGN, a game at a time.

use std::collections::VecDeque;

use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::record::StoredRecord;
use crate::engine::EngineError;
use crate::input::packing::Packing;
use crate::job::{
    Annotator, Error, Event, Excerpt, Item, REPORTED, REWRITTEN, Tally, printed, rewritten,
};
use crate::pgn::{Cleaned, Splitter};
use crate::report::html::{GamePage, Index};
use crate::report::json::GameRecord;
use crate::report::{self, PlayerRecord};
use crate::review::GameReview;

/// What a run can give for each game.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Output {
    Pgn,
    Page,
    Json,
    Puzzles,
}

pub(super) struct Run {
    annotator: Annotator,
    name: String,
    outputs: Vec<Output>,
    excerpts: VecDeque<Excerpt>,
    tally: Tally,
    index: Index,
    reviewed: usize,
    record: Option<PlayerRecord>,
}

/// What the engine was needed for in one game.
struct Worked {
    pgn: String,
    puzzles: String,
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
        let record = annotator.player().map(PlayerRecord::new);
        let (tally, index, reviewed) = Default::default();
        Ok(Run { annotator, name, outputs, excerpts, tally, index, reviewed, record })
    }

    pub fn games(&self) -> usize {
        self.excerpts.iter().filter(|it| it.starts_game()).count()
    }

    fn work(&self, cleaned: &Cleaned) -> Result<Worked, Error> {
        let (annotator, game) = (&self.annotator, cleaned.game()?);
        let side = annotator.player().map(|name| game.tags.side_of(name));
        let mut worked = Worked { pgn: String::new(), puzzles: String::new(), review: None };
        if side == Some(None) && !self.outputs.contains(&Output::Pgn) {
            return Ok(worked);
        }
        let annotated = annotator.annotate(game)?;
        worked.pgn = printed(&annotated.game, annotator.reviewer().config.limits)?;
        worked.review = Some(annotated.review).filter(|_| side != Some(None));
        if let Some(review) =
            worked.review.as_ref().filter(|_| self.outputs.contains(&Output::Puzzles))
        {
            let problems = annotator.reviewer().problems(review, side.flatten())?;
            let puzzle = |it| report::puzzles::of(review, it, annotator.wording()).to_string();
            worked.puzzles = problems.iter().map(puzzle).collect();
        }
        Ok(worked)
    }

    /// All that comes of the next excerpt. After the last, `isOver` is set.
    pub fn step(&mut self) -> Result<Value, Error> {
        let player = self.annotator.player();
        let Some(excerpt) = self.excerpts.front() else {
            let warning = self.tally.conclude(&self.name, player)?;
            return Ok(json!({ "isOver": true, "messages": Vec::from_iter(warning) }));
        };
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
                Item::Done(Worked { pgn, puzzles, review }) => {
                    part.insert("puzzles".into(), puzzles.into());
                    review.inspect(|review| self.report(review, &mut part));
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
        if self.outputs.contains(&Output::Page) {
            // The page asks the engine about a try when it is made.
            let page = GamePage::of(review, &review.drills(side), side, &reviewer.motifs, wording);
            self.index.list(&page);
            let mut page = json!(page);
            let records = review.moves.iter().map(|it| StoredRecord::of(it.riddles().first()?));
            page["records"] = json!(Vec::from_iter(records));
            part.insert("page".into(), page);
        }
        if self.outputs.contains(&Output::Json) {
            part.insert(
                "json".into(),
                json!(GameRecord::new(review, wording, reviewer.config.comments.why_not)),
            );
        }
        part.insert("index".into(), self.index.contents(self.record.as_ref(), wording));
    }
}
