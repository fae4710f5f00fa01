//! The jobs that go through a stream of games.

use super::excerpt::Item;
use super::games::Step;
use super::{Annotator, Error, Event, Games, Tally};
use crate::config::Limits;
use crate::pgn::{Cause, Cleaned, Game, GameError, Piece, Splitter, escaped_lines, ours};
use crate::report::{Format, Report, puzzles};

/// What becomes of a game that fails, in a job that writes the games back.
pub(crate) const REWRITTEN: &str = "written out unchanged";
/// And in one that reports on them.
pub(crate) const REPORTED: &str = "left out";

/// The game as PGN, if we could read that back.
pub(crate) fn printed(game: &Game, limits: Limits) -> Result<String, GameError> {
    let pgn = game.to_string();
    match Splitter::new(pgn.as_bytes(), limits).next() {
        Some(Ok(Piece::Rejected(_, error))) => {
            Err(Cause::Refused(format!("in the output, {error}")).into())
        }
        _ => Ok(pgn),
    }
}

/// Nothing of the input is lost: what cannot be worked on is passed through.
pub(crate) fn rewritten(item: Item<String>) -> Event {
    match item {
        Item::Done(pgn) => Event::Text(pgn),
        Item::Failed(game) => Event::Text(game.text + "\n\n"),
        Item::Loose(text) => Event::Text(escaped_lines(&text)),
        Item::Rejected(text) => Event::Rejected(text),
    }
}

fn rewrite<E: From<Error>>(
    games: Games,
    (workers, player): (usize, Option<&str>),
    change: impl Fn(Game) -> Result<Game, Error> + Send + Sync + 'static,
    mut each: impl FnMut(Event) -> Result<(), E>,
) -> Result<Tally, E> {
    let limits = games.limits();
    let work = move |cleaned: &Cleaned| Ok(printed(&change(cleaned.game()?)?, limits)?);
    games.run(workers, REWRITTEN, player, work, |step| match step {
        Step::Item(item) => each(rewritten(item)),
        Step::Event(event) => each(event),
    })
}

/// Takes out of each game what kibitzer added, and nothing else, on so many threads.
///
/// ```
/// use kibitzer::job::{Event, Games, strip_all};
///
/// let mut pgn = String::new();
/// strip_all(Games::new("game.pgn", &b"1. e4 { mine } *"[..]), 1, |event| {
///     if let Event::Text(text) = event {
///         pgn += &text;
///     }
///     Ok::<_, kibitzer::Error>(())
/// })?;
/// assert_eq!(pgn.trim(), "1. e4 { mine } *");
/// # Ok::<(), kibitzer::Error>(())
/// ```
///
/// # Errors
/// As [`Annotator::annotate_all`].
pub fn strip_all<E: From<Error>>(
    games: Games,
    workers: usize,
    each: impl FnMut(Event) -> Result<(), E>,
) -> Result<Tally, E> {
    let strip = |mut game| {
        ours::strip(&mut game).map_err(GameError::from)?;
        Ok(game)
    };
    rewrite(games, (workers, None), strip, each)
}

impl Annotator {
    /// Annotates every game, several at a time, and gives `each` the PGN in the order of the input.
    /// A game that cannot be read or analysed is no error, even if the engine has died. After a message
    /// that says why, it comes unchanged or as [`Event::Rejected`], and counts in [`Tally::failed`].
    /// The [front page](crate) has an example.
    ///
    /// # Errors
    /// The first error that `each` returns. [`Error::NotFound`] if the input is not PGN, or has no game
    /// of the player's. [`Error::Crashed`] if a motif panics.
    pub fn annotate_all<E: From<Error>>(
        &self,
        games: Games,
        each: impl FnMut(Event) -> Result<(), E>,
    ) -> Result<Tally, E> {
        let annotator = self.clone();
        let annotate = move |game| Ok(annotator.annotate(game)?.game);
        rewrite(
            games.under(self.reviewer.config.limits),
            (self.workers(), self.player()),
            annotate,
            each,
        )
    }

    /// Gives `each` a report on the games, in parts. With a player, it is on their games only, and
    /// opens with their training plan, so only HTML comes before the last game is done. A game that
    /// fails is left out, after a message.
    ///
    /// ```standalone_crate
    /// use kibitzer::job::{Event, Games};
    /// use kibitzer::report::Format;
    /// # kibitzer::engine::host_builtin_engine();
    /// # let mut config = kibitzer::config::Config::default();
    /// # (config.nodes, config.cache.enabled) = (Some(2000), false);
    /// # let annotator = kibitzer::Annotator::new(config)?;
    ///
    /// let mut page = String::new();
    /// annotator.report_all(Games::new("game.pgn", &b"1. e4 e6 2. d4 Bc5 *"[..]), Format::Html, |event| {
    ///     if let Event::Text(text) = event {
    ///         page += &text;
    ///     }
    ///     Ok::<_, kibitzer::Error>(())
    /// })?;
    /// assert!(page.starts_with("<!DOCTYPE html>") && page.contains("just hanging"));
    /// # Ok::<(), kibitzer::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`Annotator::annotate_all`].
    pub fn report_all<E: From<Error>>(
        &self,
        games: Games,
        format: Format,
        mut each: impl FnMut(Event) -> Result<(), E>,
    ) -> Result<Tally, E> {
        let annotator = self.clone();
        let work = move |cleaned: &Cleaned| {
            let Some((review, side)) = annotator.review_if_wanted(cleaned.game()?)? else {
                return Ok(None);
            };
            let drills = match format {
                Format::Html => annotator.reviewer().drills(&review, side)?,
                _ => Vec::new(),
            };
            Ok(Some((review, drills)))
        };
        let Annotator { reviewer, wording, .. } = self;
        let why_not = reviewer.config.comments.why_not;
        let mut report = Report::new(format, (wording, &reviewer.motifs), why_not, self.player());
        let mut held = Vec::new();
        let tally = games.under(self.reviewer.config.limits).run(
            self.workers(),
            REPORTED,
            self.player(),
            work,
            |step| match step {
                Step::Event(event) => each(event),
                Step::Item(Item::Done(Some((review, drills)))) => {
                    let part = report.add(&review, &drills);
                    match (report.head_comes_last(), report.games()) {
                        (true, _) => held.push(part),
                        (false, 1) => each(Event::Text(report.head() + &part))?,
                        (false, _) => each(Event::Text(part))?,
                    }
                    Ok(())
                }
                Step::Item(_) => Ok(()),
            },
        )?;
        if let Some(record) = report.record_mut() {
            (record.absent, record.comparisons) = (tally.absent.clone(), self.comparisons.clone());
        }
        let head = report.head_comes_last().then(|| report.head());
        let rest = head.into_iter().chain(held).chain([report.foot()]);
        rest.filter(|text| !text.is_empty()).try_for_each(|text| each(Event::Text(text)))?;
        Ok(tally)
    }

    /// Gives `each` the puzzles of the games as PGN, one in each [`Event::Text`]. A game that fails is
    /// left out, after a message.
    ///
    /// ```standalone_crate
    /// use kibitzer::job::{Event, Games};
    /// # kibitzer::engine::host_builtin_engine();
    /// # let mut config = kibitzer::config::Config::default();
    /// # (config.nodes, config.cache.enabled) = (Some(2000), false);
    /// # let annotator = kibitzer::Annotator::new(config)?;
    ///
    /// let (pgn, mut events) = (b"1. f3 e5 2. g4 d6 *", Vec::new());
    /// annotator.puzzles_all(Games::new("game.pgn", &pgn[..]), |it| Ok::<_, kibitzer::Error>(events.push(it)))?;
    /// assert!(events.iter().any(|it| matches!(it, Event::Text(pgn) if pgn.contains("mate in 1"))));
    /// # Ok::<(), kibitzer::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`Annotator::annotate_all`].
    pub fn puzzles_all<E: From<Error>>(
        &self,
        games: Games,
        mut each: impl FnMut(Event) -> Result<(), E>,
    ) -> Result<Tally, E> {
        let annotator = self.clone();
        let work = move |cleaned: &Cleaned| {
            let Some((review, side)) = annotator.review_if_wanted(cleaned.game()?)? else {
                return Ok(Vec::new());
            };
            let problems = annotator.reviewer().problems(&review, side)?;
            Ok(problems.iter().map(|it| puzzles::of(&review, it, annotator.wording())).collect())
        };
        games.under(self.reviewer.config.limits).run(
            self.workers(),
            REPORTED,
            self.player(),
            work,
            |step| match step {
                Step::Event(event) => each(event),
                Step::Item(Item::Done(puzzles)) => {
                    puzzles.iter().try_for_each(|it: &Game| each(Event::Text(it.to_string())))
                }
                Step::Item(_) => Ok(()),
            },
        )
    }

    /// One game more than there are engines, so that none idles while a game is between passes.
    pub(super) fn workers(&self) -> usize {
        self.reviewer().pool().engines() + 1
    }
}
