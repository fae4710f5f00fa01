//! The requests that JavaScript makes, and what is kept between them.

use std::collections::HashMap;
use std::io::Cursor;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::account::Download;
use super::board::Place;
use super::fault::Fault;
use super::intake::{self, Fingerprint};
use super::label::Label;
use super::relay::{Relay, greeting};
use super::run::{Output, Run};
use super::shelf::{self, Shelf};
use crate::config::{Config, Source};
use crate::human::Maia;
use crate::job::{Annotator, Error, Games, Homework};
use crate::report::html::Index;
use crate::review::Reviewer;
use crate::wording::Wording;

#[derive(Deserialize)]
struct Request {
    /// With the keys of a config file.
    config: Value,
    player: Option<String>,
    /// A day, and PGN.
    split: Option<String>,
    repertoire: Option<String>,
    /// The sizes of Maia's files, which stand for them, and in base 64 the files once they have been asked for.
    #[serde(default)]
    sizes: Vec<usize>,
    networks: Option<Vec<String>>,
    /// What the engines have printed since the last request, by the id of the script.
    #[serde(default)]
    heard: Vec<(u32, Vec<Vec<String>>)>,
    call: Call,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
enum Call {
    /// The words of the site and of the page, and the motifs.
    Words {},
    Download(Download),
    /// Starts a run, on PGN in base 64 since it may be in any encoding.
    Open {
        run: u32,
        name: String,
        pgn: String,
        outputs: Vec<Output>,
        #[serde(default)]
        homework: Homework,
    },
    Step {
        run: u32,
    },
    Close {
        run: u32,
    },
    /// What a text in base 64 holds.
    Survey(String),
    Originals(Vec<Fingerprint>),
    /// For each pair of players, the side that has one of these names, or null.
    Sides {
        names: Vec<String>,
        games: Vec<[String; 2]>,
    },
    /// Reviews one game for the site's library.
    Shelve(String),
    Exercises(String),
    Index(Shelf),
    Homework {
        shelf: Shelf,
        homework: Homework,
    },
    Choices(Place),
    Review(Place),
    /// `draw` is a random number from 0 to 1.
    Reply {
        place: Place,
        rating: u32,
        draw: f64,
    },
    Attempt {
        place: Place,
        solution: String,
        has_tactic: bool,
        tried: String,
    },
    Explain(Label),
}

type Outcome = Result<Value, Box<dyn std::error::Error>>;

#[derive(Default)]
pub(super) struct Session {
    relay: Relay,
    /// By their configs and the sizes of their networks.
    annotators: HashMap<(String, Vec<usize>), Annotator>,
    networks: HashMap<Vec<usize>, Arc<Maia>>,
    runs: HashMap<u32, Run>,
}

impl Session {
    /// `{value}`, `{error, fault}`, `{wantsNetworks}`, or `{scripts, greeting}` for the engines to go through first.
    pub fn reply(&mut self, request: &[u8]) -> Value {
        self.answer(request).unwrap_or_else(
            |error| json!({ "error": error.to_string(), "fault": Fault::of(&*error) }),
        )
    }

    fn answer(&mut self, request: &[u8]) -> Outcome {
        let Request { config, player, split, repertoire, sizes, networks, heard, call } =
            serde_json::from_slice(request)?;
        heard.into_iter().try_for_each(|(id, printed)| self.relay.hear(id, printed))?;
        if let Some(files) = networks {
            let files =
                files.iter().map(|it| BASE64_STANDARD.decode(it)).collect::<Result<Vec<_>, _>>()?;
            self.networks.insert(sizes.clone(), Arc::new(Maia::of_published(files)?));
        }
        if !sizes.is_empty() && !self.networks.contains_key(&sizes) {
            return Ok(json!({ "wantsNetworks": true }));
        }
        let mut annotator =
            player.iter().fold(self.annotator(&config, sizes)?, Annotator::for_player);
        if let Some(day) = split {
            annotator = annotator.split_at(
                day.parse().map_err(|_| format!("{day:?} is no date such as 2024-03-31"))?,
            );
        }
        if let Some(lines) = repertoire {
            annotator =
                annotator.with_repertoire(Games::new("the repertoire", Cursor::new(lines)))?;
        }
        let greeting = greeting(&annotator.reviewer().config.engine);
        match (self.call(call, annotator), self.relay.take_wanted()) {
            (Err(_), scripts) if !scripts.is_empty() => {
                Ok(json!({ "scripts": scripts, "greeting": greeting }))
            }
            (value, _) => Ok(Value::from_iter([("value", value?)])),
        }
    }

    fn annotator(&mut self, config: &Value, sizes: Vec<usize>) -> Result<Annotator, Error> {
        let key = (config.to_string(), sizes);
        if let Some(known) = self.annotators.get(&key) {
            return Ok(known.clone());
        }
        // JSON is YAML.
        let mut config = Config::load(Source::new("the config", &key.0))?;
        config.jobs = Some(1);
        let wording = Wording::new(&config)?;
        let reviewer =
            Reviewer::with_store(self.relay.clone(), Some(Box::new(self.relay.clone())), config);
        let reviewer = self
            .networks
            .get(&key.1)
            .into_iter()
            .fold(reviewer, |it, maia| it.with_human(maia.clone()));
        let annotator = Annotator::from_parts(reviewer.checked()?, wording);
        Ok(self.annotators.entry(key).or_insert(annotator).clone())
    }

    fn call(&mut self, call: Call, annotator: Annotator) -> Outcome {
        Ok(match call {
            Call::Words {} => words(&annotator),
            Call::Download(download) => {
                download.step(&annotator.reviewer().config, annotator.player())?
            }
            Call::Open { run, name, pgn, outputs, homework } => {
                let opened =
                    Run::new(annotator, name, &BASE64_STANDARD.decode(pgn)?, outputs, homework)?;
                self.runs.entry(run).insert_entry(opened).get().games().into()
            }
            Call::Step { run } => {
                let part = self.runs.get_mut(&run).ok_or("the run has been closed")?.step()?;
                self.relay.tidy();
                part
            }
            Call::Close { run } => self.runs.remove(&run).is_some().into(),
            Call::Survey(text) => {
                intake::survey(&BASE64_STANDARD.decode(text)?, annotator.reviewer().config.limits)
            }
            Call::Originals(games) => intake::originals(&games).into(),
            Call::Sides { names, games } => games
                .iter()
                .map(|it| shelf::side_of(&names, it).ok().map(|it| it.to_string()))
                .collect(),
            Call::Shelve(pgn) => shelf::review(&pgn, &annotator)?,
            Call::Exercises(pgn) => {
                shelf::exercises(&pgn, &annotator).inspect(|_| self.relay.tidy())?
            }
            Call::Index(shelf) => shelf.index(&annotator)?,
            Call::Homework { shelf, homework } => shelf.homework(&homework, &annotator)?,
            Call::Choices(place) => place.choices(&annotator)?,
            Call::Review(place) => place.review(&annotator)?,
            Call::Reply { place, rating, draw } => place.reply(rating, draw, &annotator)?,
            Call::Attempt { place, solution, has_tactic, tried } => {
                place.attempt(&solution, has_tactic, &tried, &annotator)?
            }
            Call::Explain(label) => label.check(&annotator)?,
        })
    }
}

fn words(annotator: &Annotator) -> Value {
    let wording = annotator.wording();
    let section = |name: &str| {
        let word = |key: &str| (key.to_owned(), wording.say(&[name, key], &[]).into());
        Map::from_iter(wording.keys(&[name]).into_iter().map(word))
    };
    let motifs = annotator
        .reviewer()
        .motifs
        .iter()
        .map(|it| (it.name(), wording.title(&wording.motif_name(it.name()))));
    let human = &annotator.reviewer().config.human;
    let maia = human.enabled.then(|| json!({ "url": human.url, "files": Maia::published() }));
    json!({ "maia": maia, "site": section("site"), "faults": section("faults"), "motifs": motifs.collect::<Vec<_>>(), "index": Index::default().contents(None, wording) })
}
