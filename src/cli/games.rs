//! The inputs of a command as one stream of games, worked on in parallel and reported on in order.

use std::collections::BTreeMap;
use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail};
use kibitzer::config::{Config, Limits};
use kibitzer::input::{CodePage, Encoding, Input, Selection};
use kibitzer::pgn::{Cleaned, Piece, Splitter};
use shakmaty::Color;

pub use super::arrival::Item;
use super::arrival::{Arrival, Worked};
use super::console::{self, Progress};
use super::files;
use super::flags::InputFlags;
use super::ordered::{self, Feed};
use super::shard::Shard;

/// Larger files get a counter and not a bar, since counting their games first would take a while.
const COUNTED_BYTES: u64 = 20 << 20;
const MOST_NAMES_LISTED: usize = 30;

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
    /// Take only the K-th of N equal runs of games; the outputs of all N, joined, equal one run's
    #[arg(long, value_name = "K/N")]
    pub shard: Option<Shard>,
}

#[derive(Clone)]
pub struct Games {
    /// Each with the name that messages give it.
    inputs: Vec<(String, Input)>,
    selection: Selection,
    pub limits: Limits,
    encoding: Option<&'static Encoding>,
    /// The games to take, counted from 0 over all inputs.
    pub range: Range<usize>,
    /// Copies of the inputs that had to be read twice and could not be, each with its original.
    copies: Vec<(Arc<tempfile::TempPath>, Input)>,
}

/// How a run over games went.
#[derive(Default)]
pub struct Tally {
    pub games: usize,
    pub done: usize,
    pub failed: usize,
    /// Of an input that was not UTF-8.
    pub code_page: Option<CodePage>,
    /// Some of the input is not in the output as it was: it was unreadable, rejected or in an archive.
    pub is_lossy: bool,
}

impl Games {
    pub fn open(
        arguments: &[PathBuf],
        reading: &InputFlags,
        shard: Option<Shard>,
        config: &Config,
    ) -> Result<Games> {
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
        let mut games = Games {
            inputs,
            selection: reading.selection(config),
            limits: config.limits,
            encoding: reading.text.encoding,
            range: 0..usize::MAX,
            copies: Vec::new(),
        };
        games.inputs.iter().for_each(|(_, input)| console::hint_at_keyboard(input, "PGN"));
        if let Some(shard) = shard {
            games.make_rereadable()?;
            games.range = shard.range(games.count());
        }
        Ok(games)
    }

    pub fn of(flags: &GameFlags, config: &Config) -> Result<Games> {
        Games::open(&flags.inputs, &flags.reading, flags.shard, config)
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
                Input::Account(_) => bail!(
                    "--shard needs the same games in every run, so save {name} to a file first"
                ),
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
    pub fn files(&self) -> impl Iterator<Item = std::fs::Metadata> {
        self.given().filter_map(|input| files::handle(input)?.as_file().metadata().ok())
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
        self.read(&mut |arrival| {
            count += usize::from(matches!(arrival.piece, Ok(Piece::Game(_) | Piece::Rejected(..))));
            true
        });
        count
    }

    fn read(&self, feed: &mut Feed<Arrival>) {
        let (mut started, mut wanted) = (0_usize, true);
        for (name, input) in &self.inputs {
            let read = input.read(".pgn", &self.selection, &mut |entry, expanded, stream| {
                let name: Arc<str> = entry
                    .map_or_else(|| name.as_str().into(), |entry| format!("{name}/{entry}").into());
                files::watching(input, stream, |stream| {
                    let pieces = Splitter::new(stream, self.limits).expanding(expanded);
                    let (mut pieces, mut told) = (pieces.with_encoding(self.encoding), false);
                    while wanted && let Some(piece) = pieces.next() {
                        // Loose text goes with the game after it, and the rest of a game with its start.
                        let is_rest = matches!(piece, Ok(Piece::RejectedRest(_)));
                        let index = started.saturating_sub(usize::from(is_rest));
                        started +=
                            usize::from(matches!(piece, Ok(Piece::Game(_) | Piece::Rejected(..))));
                        wanted = index < self.range.end;
                        if self.range.contains(&index) {
                            let code_page = pieces.code_page().filter(|_| !told);
                            told |= code_page.is_some();
                            wanted =
                                feed(Arrival { input: name.clone(), expanded, code_page, piece });
                        }
                    }
                });
                Ok(())
            });
            if let Err(error) = read {
                wanted &= feed(Arrival {
                    input: name.as_str().into(),
                    expanded: false,
                    code_page: None,
                    piece: Err(error),
                });
            }
            if !wanted {
                break;
            }
        }
    }

    /// Runs `work` on each game that can be read, and gives `take` the results in order. A game
    /// that fails is reported with `fate`: what becomes of it. With `player`, it is an error that
    /// no game is theirs.
    pub fn run<T: Send + 'static>(
        self,
        workers: usize,
        fate: &'static str,
        player: Option<&str>,
        work: impl Fn(&Cleaned) -> Result<T, kibitzer::Error> + Send + Sync + 'static,
        mut take: impl FnMut(Item<T>) -> Result<()>,
    ) -> Result<Tally> {
        let is_small = |(_, input): &(String, Input)| matches!(input, Input::File(path) if path.metadata().is_ok_and(|file| file.is_file() && file.len() < COUNTED_BYTES));
        let progress = Progress::start(|| self.inputs.iter().all(is_small).then(|| self.count()));
        let (is_whole, named) = (self.range == (0..usize::MAX), player.map(str::to_owned));
        let (mut tally, mut held, mut unread) = (Tally::default(), Vec::new(), 0);
        let (mut names, mut strangers) = (BTreeMap::<String, usize>::new(), 0);
        let mut matched = BTreeMap::<String, usize>::new();
        let consume = |worked: Worked<T>| {
            worked.messages.iter().for_each(|message| console::say(message));
            tally.games += usize::from(worked.is_game);
            tally.done += usize::from(matches!(worked.item, Some(Item::Done(_))));
            tally.code_page = tally.code_page.or(worked.code_page);
            tally.failed += usize::from(worked.is_failure);
            tally.is_lossy |= worked.is_lossy;
            unread += usize::from(worked.item.is_none());
            if let Some(tags) = &worked.strangers {
                strangers += 1;
                for side in Color::ALL.into_iter().filter(|_| strangers < 10_000) {
                    *names.entry(tags.player(side).chars().take(80).collect()).or_default() += 1;
                }
            }
            worked.matched.into_iter().for_each(|name| *matched.entry(name).or_default() += 1);
            // Until a game comes, loose text may be all there is: a file that is no PGN.
            held.extend(worked.item);
            if tally.games > 0 || !is_whole || held.len() > 100 {
                progress.hidden(|| held.drain(..).try_for_each(&mut take))?;
            }
            worked.is_game.then(|| progress.count_one());
            Ok(())
        };
        let all_inputs =
            self.inputs.iter().map(|(name, _)| name.as_str()).collect::<Vec<_>>().join(", ");
        ordered::map(
            workers,
            move |feed| self.read(feed),
            move |arrival| arrival.work(&work, fate, named.as_deref()),
            consume,
        )?;
        if let Some(player) = player.filter(|_| matched.len() > 1) {
            let names = most_frequent(matched);
            console::say(&format!(
                "{player:?} matches several names, which are taken as one player: {names}. Give a full name to choose one"
            ));
        }
        match player {
            _ if !is_whole => {}
            _ if tally.games == 0 && (unread > 0 || !held.is_empty()) => {
                bail!("no game could be read from {all_inputs}")
            }
            _ if tally.games == 0 => console::say(&format!("there is no game in {all_inputs}")),
            Some(player) if strangers == tally.games => {
                bail!("no game was played by {player:?}. The players are: {}", most_frequent(names))
            }
            _ => {}
        }
        Ok(tally)
    }
}

fn most_frequent(names: BTreeMap<String, usize>) -> String {
    let mut names: Vec<_> = names.into_iter().collect();
    names.sort_by_key(|&(_, games)| std::cmp::Reverse(games));
    let listed: Vec<_> = names
        .iter()
        .take(MOST_NAMES_LISTED)
        .map(|(name, games)| format!("{name} ({games})"))
        .collect();
    let more = names
        .len()
        .checked_sub(MOST_NAMES_LISTED)
        .filter(|&more| more > 0)
        .map(|more| format!("; and {more} more"));
    listed.join("; ") + &more.unwrap_or_default()
}

/// One game more than there are engines, so that none idles while a game is between passes.
pub fn workers(annotator: &kibitzer::Annotator) -> usize {
    annotator.reviewer().pool().engines() + 1
}
