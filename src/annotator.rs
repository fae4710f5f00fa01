//! The library's front door: a pgn-reader visitor that annotates each game it is given.

use std::ops::ControlFlow;
use std::sync::Arc;

use pgn_reader::{Nag, Outcome, RawComment, RawTag, SanPlus, Skip, Visitor};

use crate::config::{Config, YamlError};
use crate::engine::EngineError;
use crate::pgn::{Game, GameBuilder, GameError, Movetext, Tags, ours};
use crate::report;
use crate::review::{GameReview, Reviewer};
use crate::wording::Wording;

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error(transparent)]
    Game(#[from] GameError),
    #[error(transparent)]
    Engine(#[from] EngineError),
    #[error(transparent)]
    Config(#[from] YamlError),
}

/// An annotated game, and the review that its notes come from.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Annotated {
    pub game: Game,
    pub review: GameReview,
}

/// Hand it to `pgn_reader::Reader::read_game`; `examples/annotate.rs` does. Clones share engines.
#[derive(Clone)]
pub struct Annotator {
    reviewer: Arc<Reviewer>,
    wording: Arc<Wording>,
    player: Option<String>,
}

impl Annotator {
    pub fn new(config: Config) -> Result<Annotator, Error> {
        let wording = Wording::new(&config)?;
        Ok(Annotator::from_parts(Reviewer::new(config)?, wording))
    }

    /// For your own engine, motifs or phrases.
    pub fn from_parts(reviewer: Reviewer, wording: Wording) -> Annotator {
        Annotator { reviewer: Arc::new(reviewer), wording: Arc::new(wording), player: None }
    }

    /// Writes prose only for this player's moves.
    pub fn for_player(self, name: impl Into<String>) -> Annotator {
        Annotator { player: Some(name.into()), ..self }
    }

    pub fn reviewer(&self) -> &Reviewer {
        &self.reviewer
    }

    pub fn wording(&self) -> &Wording {
        &self.wording
    }

    /// Notes from an earlier run are replaced, so annotating twice gives the same as once.
    pub fn annotate(&self, mut game: Game) -> Result<Annotated, Error> {
        ours::strip(&mut game).map_err(GameError::from)?;
        let player = self.player.as_ref().map(|name| game.tags.side_of(name));
        let review =
            self.reviewer.review(game, |side| player.is_none_or(|player| player == Some(side)))?;
        let game =
            report::pgn::annotated(&review, &self.wording, self.reviewer.config.comments.why_not);
        Ok(Annotated { game, review })
    }
}

type Flow<T = ()> = ControlFlow<Result<Annotated, Error>, T>;

impl Annotator {
    /// The builder stops early only to refuse a game.
    fn lift<T>(&self, flow: ControlFlow<Result<Game, GameError>, T>) -> Flow<T> {
        flow.map_break(|built| self.annotate(built?))
    }
}

impl Visitor for Annotator {
    type Tags = Tags;
    type Movetext = Movetext;
    type Output = Result<Annotated, Error>;

    fn begin_tags(&mut self) -> Flow<Tags> {
        self.lift(GameBuilder.begin_tags())
    }

    fn tag(&mut self, tags: &mut Tags, name: &[u8], value: RawTag<'_>) -> Flow {
        self.lift(GameBuilder.tag(tags, name, value))
    }

    fn begin_movetext(&mut self, tags: Tags) -> Flow<Movetext> {
        self.lift(GameBuilder.begin_movetext(tags))
    }

    fn san(&mut self, text: &mut Movetext, san: SanPlus) -> Flow {
        self.lift(GameBuilder.san(text, san))
    }

    fn nag(&mut self, text: &mut Movetext, nag: Nag) -> Flow {
        self.lift(GameBuilder.nag(text, nag))
    }

    fn partial_comment(&mut self, text: &mut Movetext, piece: RawComment<'_>) -> Flow {
        self.lift(GameBuilder.partial_comment(text, piece))
    }

    fn comment(&mut self, text: &mut Movetext, piece: RawComment<'_>) -> Flow {
        self.lift(GameBuilder.comment(text, piece))
    }

    fn begin_variation(&mut self, text: &mut Movetext) -> Flow<Skip> {
        self.lift(GameBuilder.begin_variation(text))
    }

    fn end_variation(&mut self, text: &mut Movetext) -> Flow {
        self.lift(GameBuilder.end_variation(text))
    }

    fn outcome(&mut self, text: &mut Movetext, outcome: Outcome) -> Flow {
        self.lift(GameBuilder.outcome(text, outcome))
    }

    fn end_game(&mut self, text: Movetext) -> Result<Annotated, Error> {
        self.annotate(GameBuilder.end_game(text)?)
    }
}
