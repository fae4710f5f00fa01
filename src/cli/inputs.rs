//! The inputs of a command as one stream of games, with a progress bar and messages.

use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail};
use kibitzer::config::{Config, Limits};
use kibitzer::input::{Encoding, Input, Selection};
use kibitzer::job::{Event, Excerpt, Feed, Games, Tally};
use kibitzer::pgn::Splitter;

use super::access::Access;
use super::console::{self, Progress};
use super::files;
use super::flags::InputFlags;
use super::output::Output;
use super::period::{Choice, Latest, Period};
use super::shard::Shard;

/// Larger files get a counter and not a bar, since counting their games first would take a while.
const COUNTED_BYTES: u64 = 20 << 20;

#[derive(clap::Args)]
pub struct GameFlags {
    /// PGN files (also .gz, .zst, .zip), lichess:NAME, chesscom:NAME or the URL of a game, profile, study or broadcast [default: standard input]
    #[arg(value_name = "INPUT")]
    pub inputs: Vec<PathBuf>,
    /// Write to this file, which is replaced only once the run has succeeded
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    #[command(flatten)]
    pub reading: InputFlags,
    /// Take only the K-th of N equal runs of games; but for review, the N outputs joined equal one run's
    #[arg(long, value_name = "K/N")]
    pub shard: Option<Shard>,
}

#[derive(Clone)]
pub struct Inputs {
    /// Each with the name that messages give it.
    inputs: Vec<(String, Input)>,
    selection: Selection,
    period: Period,
    limits: Limits,
    encoding: Option<&'static Encoding>,
    /// The games to take, counted from 0 over those of all inputs that are in the period.
    pub range: Range<usize>,
    /// Copies of the inputs that had to be read twice and could not be, each with its original.
    copies: Vec<(Arc<tempfile::TempPath>, Input)>,
}

fn is_account(input: &Input) -> bool {
    matches!(input, Input::Account(_))
}

impl Inputs {
    pub fn open(
        arguments: &[PathBuf],
        reading: &InputFlags,
        shard: Option<Shard>,
        config: &Config,
    ) -> Result<Inputs> {
        let open = |argument: &PathBuf| {
            let input = Input::parse(argument).and_then(|input| input.check().map(|()| input));
            input
                .map(|input| (input.to_string(), input))
                .with_context(|| format!("cannot read {}", argument.display()))
        };
        let stdin = [PathBuf::from("-")];
        let inputs = if arguments.is_empty() { &stdin } else { arguments }
            .iter()
            .map(open)
            .collect::<Result<_>>()?;
        let mut games = Inputs {
            inputs,
            selection: reading.selection(config),
            period: reading.period(),
            limits: config.limits,
            encoding: reading.text.encoding,
            range: 0..usize::MAX,
            copies: Vec::new(),
        };
        games.inputs.iter().for_each(|(_, input)| console::hint_at_keyboard(input, "PGN"));
        if let Some((name, _)) =
            games.inputs.iter().find(|(_, it)| shard.is_some() && is_account(it))
        {
            bail!("--shard needs the same games in every run, so save {name} to a file first");
        }
        if shard.is_some() || games.period.last.is_some() {
            games.make_rereadable()?;
        }
        if games.period.last.is_some() {
            games.find_latest();
        }
        if let Some(shard) = shard {
            games.range = shard.range(games.count());
        }
        Ok(games)
    }

    pub fn of(flags: &GameFlags, config: &Config) -> Result<Inputs> {
        Inputs::open(&flags.inputs, &flags.reading, flags.shard, config)
    }

    fn make_rereadable(&mut self) -> Result<()> {
        for (name, input) in self
            .inputs
            .iter_mut()
            .filter(|(_, input)| !matches!(input, Input::File(path) if path.is_file()))
        {
            let mut copy = tempfile::NamedTempFile::new()?;
            let mut keep = |pipe: &mut dyn io::Read| {
                files::watching(input, pipe, |pipe| io::copy(pipe, &mut copy))
            };
            let copied = match &input {
                Input::Stdin => keep(&mut io::stdin()),
                Input::File(pipe) => std::fs::File::open(pipe).and_then(|mut pipe| keep(&mut pipe)),
                Input::Account(_) => continue,
            };
            copied.with_context(|| format!("cannot read {name}"))?;
            let original = std::mem::replace(input, Input::File(copy.path().to_owned()));
            self.copies.push((Arc::new(copy.into_temp_path()), original));
        }
        Ok(())
    }

    /// The inputs as the user gave them.
    fn given(&self) -> impl Iterator<Item = &Input> {
        self.inputs.iter().map(|(_, input)| {
            let is_it = |(copy, _): &&(Arc<tempfile::TempPath>, _)| {
                *input == Input::File(copy.to_path_buf())
            };
            self.copies.iter().find(is_it).map_or(input, |(_, original)| original)
        })
    }

    /// `path` is one of the inputs, under whatever name.
    pub fn includes(&self, path: &Path) -> bool {
        self.given().any(|input| files::is_read_by(input, path))
    }

    /// The inputs that are files.
    pub fn files(&self) -> impl Iterator<Item = Access> {
        self.given().filter_map(|input| match input {
            Input::File(path) => Access::of(path),
            Input::Stdin => Access::of(Path::new("/dev/stdin")),
            Input::Account(_) => None,
        })
    }

    /// Games of a file may be left out.
    pub fn are_selected(&self) -> bool {
        self.period.selects() && !self.inputs.iter().all(|(_, input)| is_account(input))
    }

    /// For a command whose output is no replacement for its input.
    pub fn refuse_to_overwrite(&self, target: Option<&Path>) -> Result<()> {
        match target.filter(|target| self.includes(target)) {
            Some(target) => bail!(
                "{} is an input, and its games would be lost; choose another file for -o",
                target.display()
            ),
            None => Ok(()),
        }
    }

    fn count(&self) -> usize {
        let mut count = 0;
        self.read(&mut |excerpt| {
            count += usize::from(excerpt.starts_game());
            true
        });
        count
    }

    fn find_latest(&mut self) {
        let (mut latest, mut place) = (Latest::default(), 0);
        for input in self.inputs.iter().filter(|(_, input)| !is_account(input)) {
            self.read_input(input, &mut |excerpt| {
                if let Some(tags) = excerpt.tags() {
                    place += 1;
                    latest.offer(&self.period, &tags, place);
                }
                true
            });
        }
        self.period.first = latest.first();
    }

    /// Whether `feed` wants more.
    fn read_input(&self, (name, input): &(String, Input), feed: &mut Feed<Excerpt>) -> bool {
        let mut wanted = true;
        let read = input.read(".pgn", &self.selection, &mut |entry, expanded, stream| {
            let name = entry.map_or_else(|| name.clone(), |entry| format!("{name}/{entry}"));
            files::watching(input, stream, |stream| {
                let pieces = Splitter::new(stream, self.limits).expanding(expanded);
                let mut excerpts = Excerpt::all(&name, pieces.with_encoding(self.encoding));
                wanted = wanted && excerpts.all(&mut *feed);
            });
            Ok(())
        });
        read.err().is_none_or(|error| feed(Excerpt::unreadable(name, error))) && wanted
    }

    /// Feeds what is in the period and the range. Says how many games were left out for having no date.
    fn read(&self, feed: &mut Feed<Excerpt>) -> usize {
        let (mut started, mut place, mut undated) = (0_usize, 0, 0);
        self.inputs.iter().all(|input| {
            let is_sifted = self.period.selects() && !is_account(&input.1);
            let (mut skipped, mut choice) = (None::<Excerpt>, Choice::Taken);
            self.read_input(input, &mut |excerpt| {
                if let Some(tags) = is_sifted.then(|| excerpt.tags()).flatten() {
                    place += 1;
                    choice = self.period.choice(&tags, place);
                    undated += usize::from(choice == Choice::Undated);
                }
                let is_of_game = excerpt.starts_game() || excerpt.continues_game();
                let is_in_period = choice == Choice::Taken || !is_of_game;
                // Loose text goes with the game after it, and the rest of a game with its start.
                let index = started.saturating_sub(usize::from(excerpt.continues_game()));
                started += usize::from(excerpt.starts_game() && is_in_period);
                let excerpt = skipped.take().into_iter().fold(excerpt, Excerpt::in_place_of);
                if (is_in_period && self.range.contains(&index)) || excerpt.is_unreadable() {
                    return feed(excerpt);
                }
                skipped = Some(excerpt);
                index < self.range.end
            })
        });
        undated
    }

    pub fn games(self) -> Games {
        let names: Vec<_> = self.inputs.iter().map(|(name, _)| name.as_str()).collect();
        let name = names.join(", ")
            + &if self.are_selected() { self.period.words() } else { String::new() };
        let flag = if self.period.since.is_some() { "--since" } else { "--until" };
        let is_whole = self.range == (0..usize::MAX);
        let games = Games::fed_by(&name, self.limits, move |feed| match self.read(feed) {
            0 => {}
            1 => console::say(&format!("{flag} leaves out a game that has no date")),
            count => console::say(&format!("{flag} leaves out {count} games that have no date")),
        });
        if is_whole { games } else { games.in_part() }
    }

    /// Shows the messages and the progress of `job`, and gives `write` its other events.
    pub fn run(
        self,
        job: impl FnOnce(Games, &mut dyn FnMut(Event) -> Result<()>) -> Result<Tally>,
        mut write: impl FnMut(Event) -> Result<()>,
    ) -> Result<Tally> {
        let is_small = |(_, input): &(String, Input)| {
            let Input::File(path) = input else { return false };
            path.metadata().is_ok_and(|file| file.is_file() && file.len() < COUNTED_BYTES)
        };
        let progress = Progress::start(|| self.inputs.iter().all(is_small).then(|| self.count()));
        job(self.games(), &mut |event| {
            match event {
                Event::Message(message) => console::say(&message),
                Event::Progress => progress.count_one(),
                _ => progress.hidden(|| write(event))?,
            }
            Ok(())
        })
    }

    /// For a job whose output is a report: writes that, and counts its parts.
    pub fn report(
        self,
        output: &mut Output,
        job: impl FnOnce(Games, &mut dyn FnMut(Event) -> Result<()>) -> Result<Tally>,
    ) -> Result<(Tally, usize)> {
        let mut parts = 0;
        let tally = self.run(job, |event| {
            let Event::Text(text) = event else { return Ok(()) };
            parts += 1;
            output.write(text)
        })?;
        Ok((tally, parts))
    }
}
