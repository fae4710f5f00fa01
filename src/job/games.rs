//! A stream of games, worked on in parallel and reported on in order.

use std::fmt;
use std::io::Read;

use super::excerpt::{Item, Processed};
use super::{Error, Excerpt, Tally};
use crate::config::Limits;
use crate::parallel::{self, Crashed, Feed};
use crate::pgn::{Cleaned, Game, Splitter};

/// Text before the first game is held back for so many pieces, in case no game comes.
const MOST_HELD: usize = 100;

type Producer = Box<dyn FnOnce(Limits, &mut Feed<Excerpt>) + Send>;

/// The input of a job. Only a few of its games are in memory at a time.
pub struct Games {
    name: String,
    /// `None` leaves them to the job.
    limits: Option<Limits>,
    is_whole: bool,
    produce: Producer,
}

/// What a job gives as it goes, in the order of its input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The next part of the output.
    Text(String),
    /// Text of the user's that would corrupt the games around it. Keep it somewhere else.
    Rejected(String),
    /// A warning, or why a game failed, with its place. It may quote the input, so put it through
    /// [`plain`](crate::report::plain) before it goes to a terminal.
    Message(String),
    /// One more game is finished.
    Progress,
}

/// A step of a run, before a job has made text of it.
pub(super) enum Step<T> {
    Item(Item<T>),
    Event(Event),
}

impl fmt::Debug for Games {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Games").field("name", &self.name).finish_non_exhaustive()
    }
}

/// Lets a caller's error stand for a crash too.
struct Stop<E>(E);

impl<E: From<Error>> From<Crashed> for Stop<E> {
    fn from(crash: Crashed) -> Stop<E> {
        Stop(Error::from(crash).into())
    }
}

impl Games {
    /// PGN as people save it, in any encoding, under the limits in the annotator's config. Messages
    /// call it `name`.
    pub fn new(name: &str, pgn: impl Read + Send + 'static) -> Games {
        let own_name = name.to_owned();
        let produce = Box::new(move |limits, feed: &mut Feed<Excerpt>| {
            Excerpt::all(&own_name, Splitter::new(pgn, limits)).all(feed);
        });
        Games { name: name.to_owned(), limits: None, is_whole: true, produce }
    }

    /// For several inputs, archives or accounts: `produce` hands over [`Excerpt::all`] of each.
    ///
    /// ```
    /// use kibitzer::config::Limits;
    /// use kibitzer::job::{Excerpt, Games};
    /// use kibitzer::pgn::Splitter;
    ///
    /// let limits = Limits::default();
    /// let games = Games::fed_by("two files", limits, move |feed| {
    ///     for (name, pgn) in [("a.pgn", "1. e4 *"), ("b.pgn", "1. d4 *")] {
    ///         Excerpt::all(name, Splitter::new(pgn.as_bytes(), limits)).all(&mut *feed);
    ///     }
    /// });
    /// assert_eq!(games.first(|_| {})?.1.games, 2);
    /// # Ok::<(), kibitzer::Error>(())
    /// ```
    pub fn fed_by(
        name: &str,
        limits: Limits,
        produce: impl FnOnce(&mut Feed<Excerpt>) + Send + 'static,
    ) -> Games {
        let produce = Box::new(move |_, feed: &mut Feed<Excerpt>| produce(feed));
        Games { name: name.to_owned(), limits: Some(limits), is_whole: true, produce }
    }

    /// With these limits, unless it has its own.
    pub(super) fn under(self, limits: Limits) -> Games {
        Games { limits: self.limits.or(Some(limits)), ..self }
    }

    pub(super) fn limits(&self) -> Limits {
        self.limits.unwrap_or_default()
    }

    /// Says that these are only some of the input's games, so that it is no error if there are none.
    pub fn in_part(self) -> Games {
        Games { is_whole: false, ..self }
    }

    /// The first game that can be read. The whole input is read, and `warn` gets all its messages.
    ///
    /// # Errors
    /// If the input is not PGN at all.
    pub fn first(self, mut warn: impl FnMut(&str)) -> Result<(Option<Game>, Tally), Error> {
        let mut first = None;
        let tally = self.run(
            0,
            "left out",
            None,
            |it| Ok(it.game()?),
            |step| {
                match step {
                    Step::Item(Item::Done(game)) => drop(first.get_or_insert(game)),
                    Step::Event(Event::Message(message)) => warn(&message),
                    _ => {}
                }
                Ok::<_, Error>(())
            },
        )?;
        Ok((first, tally))
    }

    /// Runs `work` on each game that can be read. A game that fails is reported with `fate`: what
    /// becomes of it. With `player`, it is an error that no game is theirs.
    pub(super) fn run<T: Send + 'static, E: From<Error>>(
        self,
        workers: usize,
        fate: &'static str,
        player: Option<&str>,
        work: impl Fn(&Cleaned) -> Result<T, Error> + Send + Sync + 'static,
        mut take: impl FnMut(Step<T>) -> Result<(), E>,
    ) -> Result<Tally, E> {
        let (mut tally, mut held) = (Tally::default(), Vec::new());
        let mut consume = |processed: Processed<T>| {
            tally.count(&processed, player);
            processed
                .messages
                .into_iter()
                .try_for_each(|it| take(Step::Event(Event::Message(it))))?;
            // Until a game comes, loose text may be all there is: a file that is no PGN.
            held.extend(processed.item);
            if tally.games > 0 || !self.is_whole || held.len() > MOST_HELD {
                held.drain(..).try_for_each(|item| take(Step::Item(item)))?;
            }
            if processed.is_game { take(Step::Event(Event::Progress)) } else { Ok(()) }
        };
        let process = move |excerpt: Excerpt| excerpt.process(&work, fate);
        let (limits, produce) = (self.limits(), self.produce);
        parallel::in_order(
            workers,
            move |feed: &mut Feed<Excerpt>| produce(limits, feed),
            process,
            |it| consume(it).map_err(Stop),
        )
        .map_err(|Stop(error)| error)?;
        if self.is_whole
            && let Some(warning) = tally.conclude(&self.name, player)?
        {
            take(Step::Event(Event::Message(warning)))?;
        }
        Ok(tally)
    }
}
