//! An engine that runs in JavaScript: the searches that it is wanted for, and what it has answered.

use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::Serialize;
use shakmaty::Position;

use crate::config::EngineSettings;
use crate::engine::{
    Analysis, Curve, Engine, EngineError, Launcher, Nodes, Search, Store, Transcript, Unit,
};

/// The answers are dropped between games once there are more than this, which is some sixty games' worth.
const MOST_KEPT: usize = 20_000;

/// As a store it gives the answers that have come, and notes the units that have none. As a launcher
/// it has no engine to give, so that those units end in [`EngineError::Pending`].
#[derive(Clone, Default)]
pub(super) struct Relay(Arc<Mutex<Units>>);

#[derive(Default)]
struct Units {
    /// By their commands.
    ids: HashMap<Vec<String>, u32>,
    asked: HashMap<u32, Unit>,
    answered: HashMap<u32, Vec<Analysis>>,
    wanted: BTreeSet<u32>,
    last_id: u32,
}

/// Lines to send to an engine, and the word that starts the last line of its answer.
#[derive(Serialize)]
pub(super) struct Exchange {
    send: String,
    until: &'static str,
}

/// A unit as a conversation.
#[derive(Serialize)]
pub(super) struct Script {
    id: u32,
    nodes: Nodes,
    exchanges: Vec<Exchange>,
}

/// What an engine is told once, as the command tells it.
pub(super) fn greeting(settings: &EngineSettings) -> [Exchange; 2] {
    let usual = [("Threads", "1".to_owned()), ("Hash", settings.hash_megabytes.to_string())];
    let own = settings.options.iter().map(|(name, value)| (name.as_str(), value.0.clone()));
    let set = |(name, value)| format!("setoption name {name} value {value}\n");
    let options: String = usual.into_iter().chain(own).map(set).collect();
    [
        Exchange { send: "uci".into(), until: "uciok" },
        Exchange { send: options + "isready", until: "readyok" },
    ]
}

fn needs_engine(search: &&Search) -> bool {
    search.score_by_the_rules().is_none()
}

fn is_chess960(unit: &[Search]) -> bool {
    unit.iter().any(|search| search.position().castles().mode().is_chess960())
}

impl Relay {
    fn units(&self) -> MutexGuard<'_, Units> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The units that have been missed since the last call, the longest first.
    pub fn take_wanted(&self) -> Vec<Script> {
        let mut units = self.units();
        let script = |id: u32, unit: &Unit| {
            let mode = is_chess960(unit);
            let reset = format!("setoption name UCI_Chess960 value {mode}\nucinewgame\nisready");
            let search = |it: &Search| Exchange { send: it.commands(), until: "bestmove" };
            let searches = unit.iter().filter(needs_engine).map(search);
            let exchanges =
                [Exchange { send: reset, until: "readyok" }].into_iter().chain(searches);
            Script {
                id,
                nodes: unit.iter().map(|it| it.nodes).sum(),
                exchanges: exchanges.collect(),
            }
        };
        let wanted = std::mem::take(&mut units.wanted).into_iter();
        let mut scripts: Vec<_> =
            wanted.filter_map(|id| Some(script(id, units.asked.get(&id)?))).collect();
        scripts.sort_by_key(|it| std::cmp::Reverse(it.nodes));
        scripts
    }

    /// Takes what the engine printed in each exchange of a script.
    pub fn hear(&self, id: u32, printed: Vec<Vec<String>>) -> Result<(), EngineError> {
        let mut units = self.units();
        let (Some(unit), mut printed) = (units.asked.get(&id), printed.into_iter().skip(1)) else {
            return Ok(());
        };
        let conclude = |search: &Search| {
            if let Some(score) = search.score_by_the_rules() {
                return Ok(Analysis::by_the_rules(score));
            }
            let (mut lines, mut transcript) =
                (printed.next().unwrap_or_default(), Transcript::default());
            let bestmove = lines.pop().unwrap_or_default();
            lines.into_iter().for_each(|line| transcript.hear(line));
            transcript.conclude(search, &bestmove)
        };
        let analyses = unit.iter().map(conclude).collect::<Result<_, _>>()?;
        units.asked.remove(&id);
        units.answered.insert(id, analyses);
        Ok(())
    }

    /// A job that loses answers by this only asks for them again.
    pub fn tidy(&self) {
        let mut units = self.units();
        if units.answered.len() > MOST_KEPT {
            *units = Units { last_id: units.last_id, ..Units::default() };
        }
    }
}

impl Store for Relay {
    fn get(&self, _: &str, unit: &[Search]) -> Option<Vec<Analysis>> {
        let mut key: Vec<_> = unit.iter().map(Search::commands).collect();
        key.extend(is_chess960(unit).then(String::new));
        let units = &mut *self.units();
        let id = *units.ids.entry(key).or_insert_with(|| {
            units.last_id += 1;
            units.asked.insert(units.last_id, unit.to_vec());
            units.last_id
        });
        let answer = units.answered.get(&id).cloned();
        units.wanted.extend(answer.is_none().then_some(id));
        answer
    }

    fn put(&self, _: &str, _: &[Search], _: &[Analysis]) {}

    fn trouble(&self) -> Option<String> {
        None
    }
}

impl Launcher for Relay {
    fn launch(&self) -> Result<Box<dyn Engine>, EngineError> {
        Err(EngineError::Pending)
    }

    fn identity(&self) -> Result<String, EngineError> {
        Ok(String::new())
    }

    fn curve(&self) -> Option<Curve> {
        None
    }
}
