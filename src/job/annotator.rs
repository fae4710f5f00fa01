//! The library's front door: a pgn-reader visitor that annotates each game it is given.

use std::ops::ControlFlow;
use std::sync::Arc;

use pgn_reader::{Nag, Outcome, RawComment, RawTag, SanPlus, Skip, Visitor};
use shakmaty::Color;

use super::excerpt::Item;
use super::games::Step;
use super::{Error, Event, Games};
use crate::pgn::{Cleaned, Game, GameBuilder, GameError, Movetext, Tags, ours};
use crate::report;
use crate::review::{GameReview, Reviewer};
use crate::wording::Wording;

/// An annotated game, and the review that its notes come from.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Annotated {
    /// With our notes in it. Its `Display` is the PGN to write.
    pub game: Game,
    /// What was found, with the game as it is without our notes.
    pub review: GameReview,
}

/// The library's front door. It annotates, reviews and reports on one game or on a stream of them.
/// Clones share their engines.
///
/// It is also a [`Visitor`], for a program that reads its PGN with pgn-reader:
///
/// ```standalone_crate
/// use kibitzer::pgn::Cleaner;
/// # kibitzer::engine::host_builtin_engine();
/// # let mut config = kibitzer::config::Config::default();
/// # (config.nodes, config.cache.enabled) = (Some(2000), false);
///
/// let mut annotator = kibitzer::Annotator::new(config)?;
/// let mut reader = pgn_reader::Reader::new(Cleaner::new(&b"1. e4 e6 2. d4 Bc5 *"[..]));
/// let annotated = reader.read_game(&mut annotator)?.expect("one game")?;
/// assert!(annotated.game.to_string().contains("Bc5 $4"));
///
/// let review = annotator.review(annotated.game)?;
/// assert_eq!(review.moves[3].judgment, Some(kibitzer::review::Judgment::Blunder));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Annotator {
    pub(super) reviewer: Arc<Reviewer>,
    pub(super) wording: Arc<Wording>,
    player: Option<String>,
    pub(crate) comparisons: report::Comparisons,
}

impl Annotator {
    /// With the built-in motifs, and the engine that the config names or that can be found.
    ///
    /// # Errors
    /// If there is no engine, or a setting or a phrase is at fault. The engine is first started, and the
    /// motif switches are checked, at the first game.
    #[cfg(not(target_family = "wasm"))]
    pub fn new(config: crate::config::Config) -> Result<Annotator, Error> {
        Annotator::with_motifs(config, crate::motif::Motifs::default())
    }

    /// With motifs of your own, and their phrases. [`Motif`](crate::motif::Motif) has an example.
    ///
    /// # Errors
    /// As [`Annotator::new`].
    #[cfg(not(target_family = "wasm"))]
    pub fn with_motifs(
        config: crate::config::Config,
        motifs: crate::motif::Motifs,
    ) -> Result<Annotator, Error> {
        let wording = Wording::with_motifs(&config, &motifs)?;
        let mut reviewer = Reviewer::new(config)?;
        reviewer.motifs = motifs;
        Ok(Annotator::from_parts(reviewer, wording))
    }

    /// For your own engine, motifs or phrases.
    pub fn from_parts(reviewer: Reviewer, wording: Wording) -> Annotator {
        let (player, comparisons) = Default::default();
        Annotator { reviewer: Arc::new(reviewer), wording: Arc::new(wording), player, comparisons }
    }

    /// Writes prose only for this player's moves, and leaves other people's games out of reports and
    /// puzzles. A stream with no game of theirs is an error.
    pub fn for_player(self, name: impl Into<String>) -> Annotator {
        Annotator { player: Some(name.into()), ..self }
    }

    /// A report on a player sets the games before `day` against those from it on.
    pub fn split_at(mut self, day: jiff::civil::Date) -> Annotator {
        self.comparisons.split = Some(day);
        self
    }

    /// A report on a player says where each game left these lines and their variations.
    ///
    /// # Errors
    /// If one of them cannot be read, since a game would then seem to leave lines that it follows.
    pub fn with_repertoire(mut self, lines: Games) -> Result<Annotator, Error> {
        let (mut repertoire, mut message) = (report::Repertoire::default(), None);
        let read = |cleaned: &Cleaned| {
            let mut game = cleaned.game()?;
            ours::strip(&mut game).map_err(GameError::from)?;
            Ok(game)
        };
        let refuse = |why: Option<String>| {
            Error::NotFound(format!(
                "the repertoire cannot be used: {}",
                why.unwrap_or("it has no move".into())
            ))
        };
        let tally =
            lines.under(self.reviewer.config.limits).run(0, "unreadable", None, read, |step| {
                match step {
                    Step::Item(Item::Done(game)) => repertoire.add(&game),
                    Step::Item(Item::Failed(_) | Item::Rejected(_)) => {
                        return Err(refuse(message.take()));
                    }
                    Step::Event(Event::Message(text)) => message = Some(text),
                    _ => {}
                }
                Ok(())
            })?;
        if tally.failed > 0 || !repertoire.has_moves() {
            return Err(refuse(message));
        }
        self.comparisons.repertoire = Some(Arc::new(repertoire));
        Ok(self)
    }

    /// The engines, settings and motifs, which all clones share.
    pub fn reviewer(&self) -> &Reviewer {
        &self.reviewer
    }

    /// The phrases that its comments and reports are written in.
    pub fn wording(&self) -> &Wording {
        &self.wording
    }

    pub(crate) fn player(&self) -> Option<&str> {
        self.player.as_deref()
    }

    /// What there is to say of each move, with no PGN written. Our notes of an earlier run are dropped first.
    ///
    /// # Errors
    /// If the engine fails, the config does not pass its checks, or a later kibitzer has annotated the game.
    pub fn review(&self, mut game: Game) -> Result<GameReview, Error> {
        ours::strip(&mut game).map_err(GameError::from)?;
        let player = self.player().map(|name| game.tags.side_of(name));
        Ok(self.reviewer.review(game, |side| player.is_none_or(|player| player == Some(side)))?)
    }

    /// With the player's side, where one is named. `None` for a game of other people.
    pub(crate) fn review_if_wanted(
        &self,
        game: Game,
    ) -> Result<Option<(GameReview, Option<Color>)>, Error> {
        match self.player().map(|name| game.tags.side_of(name)) {
            Some(None) => Ok(None),
            side => Ok(Some((self.review(game)?, side.flatten()))),
        }
    }

    /// Reviews the game and writes our notes into it. Those of an earlier run are replaced, so annotating
    /// twice gives the same as once.
    ///
    /// # Errors
    /// As [`Annotator::review`].
    pub fn annotate(&self, game: Game) -> Result<Annotated, Error> {
        let review = self.review(game)?;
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
