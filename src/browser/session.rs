//! The requests that JavaScript makes, and what is kept between them.

use std::collections::HashMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::account::Download;
use super::board::Place;
use super::label::Label;
use super::relay::{Relay, greeting};
use super::run::{Output, Run};
use crate::config::{Config, Source};
use crate::job::{Annotator, Error};
use crate::report::html::Index;
use crate::review::Reviewer;
use crate::wording::{Wording, capitalised};

#[derive(Deserialize)]
struct Request {
    /// With the keys of a config file.
    config: Value,
    player: Option<String>,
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
    },
    Step {
        run: u32,
    },
    Close {
        run: u32,
    },
    Choices(Place),
    Review(Place),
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
    /// By their configs.
    annotators: HashMap<String, Annotator>,
    runs: HashMap<u32, Run>,
}

impl Session {
    /// `{value}`, `{error}`, or `{scripts, greeting}` for the engines to go through first.
    pub fn reply(&mut self, request: &[u8]) -> Value {
        self.answer(request).unwrap_or_else(|error| json!({ "error": error.to_string() }))
    }

    fn answer(&mut self, request: &[u8]) -> Outcome {
        let Request { config, player, heard, call } = serde_json::from_slice(request)?;
        heard.into_iter().try_for_each(|(id, printed)| self.relay.hear(id, printed))?;
        let annotator = player.iter().fold(self.annotator(&config)?, Annotator::for_player);
        let greeting = greeting(&annotator.reviewer().config.engine);
        match (self.call(call, annotator), self.relay.take_wanted()) {
            (Err(_), scripts) if !scripts.is_empty() => {
                Ok(json!({ "scripts": scripts, "greeting": greeting }))
            }
            (value, _) => Ok(json!({ "value": value? })),
        }
    }

    fn annotator(&mut self, config: &Value) -> Result<Annotator, Error> {
        let text = config.to_string();
        if let Some(known) = self.annotators.get(&text) {
            return Ok(known.clone());
        }
        // JSON is YAML.
        let mut config = Config::load(Source::new("the config", &text))?;
        config.jobs = Some(1);
        let wording = Wording::new(&config)?;
        let reviewer =
            Reviewer::with_store(self.relay.clone(), Some(Box::new(self.relay.clone())), config);
        let annotator = Annotator::from_parts(reviewer.checked()?, wording);
        Ok(self.annotators.entry(text).or_insert(annotator).clone())
    }

    fn call(&mut self, call: Call, annotator: Annotator) -> Outcome {
        Ok(match call {
            Call::Words {} => words(&annotator),
            Call::Download(download) => {
                download.step(&annotator.reviewer().config, annotator.player())?
            }
            Call::Open { run, name, pgn, outputs } => {
                let opened = Run::new(annotator, name, &BASE64_STANDARD.decode(pgn)?, outputs)?;
                self.runs.entry(run).insert_entry(opened).get().games().into()
            }
            Call::Step { run } => {
                let part = self.runs.get_mut(&run).ok_or("the run has been closed")?.step()?;
                self.relay.tidy();
                part
            }
            Call::Close { run } => self.runs.remove(&run).is_some().into(),
            Call::Choices(place) => place.choices(&annotator)?,
            Call::Review(place) => place.review(&annotator)?,
            Call::Attempt { place, solution, has_tactic, tried } => {
                place.attempt(&solution, has_tactic, &tried, &annotator)?
            }
            Call::Explain(label) => label.check(&annotator)?,
        })
    }
}

fn words(annotator: &Annotator) -> Value {
    let wording = annotator.wording();
    let word = |key: &str| (key.to_owned(), wording.say(&["site", key], &[]).into());
    let site: Map<_, _> = wording.keys(&["site"]).into_iter().map(word).collect();
    let motifs = annotator
        .reviewer()
        .motifs
        .iter()
        .map(|it| (it.name(), capitalised(wording.motif_name(it.name()))));
    json!({ "site": site, "motifs": motifs.collect::<Vec<_>>(), "index": Index::default().contents(None, wording) })
}
