//! Engines shared between games. They start when first needed, and restart when they fail.

use std::cmp::Reverse;
use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, OnceLock};

use super::{Analysis, Engine, EngineError, Launcher, Nodes, Search};
use crate::parallel::Workers;

/// A fixed run of searches on a fresh hash. Its answers depend on nothing outside it, so it is
/// what is scheduled, retried and cached.
pub type Unit = Vec<Search>;

type Answer = Result<Vec<Analysis>, EngineError>;

const ATTEMPTS: usize = 2;

/// Where the answers to units are kept, under the identity of the engine that gave them.
pub(crate) trait Store: Send + Sync {
    fn get(&self, engine: &str, unit: &[Search]) -> Option<Vec<Analysis>>;

    fn put(&self, engine: &str, unit: &[Search], analyses: &[Analysis]);

    fn trouble(&self) -> Option<String>;
}

/// Engines of one kind, and the cache of their answers.
pub struct Pool {
    launcher: Box<dyn Launcher>,
    store: Option<Box<dyn Store>>,
    identity: OnceLock<Option<String>>,
    engines: usize,
    /// One for each engine.
    drivers: Workers,
    /// They keep the drivers busy, each with a chain of searches.
    askers: Workers,
    idle: Mutex<Vec<Box<dyn Engine>>>,
    has_started: AtomicBool,
    /// Why the engine never started. Remembered, so that each game need not wait to find out.
    hopeless: OnceLock<EngineError>,
}

impl fmt::Debug for Pool {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Pool").field("engines", &self.engines).finish_non_exhaustive()
    }
}

impl Pool {
    pub(crate) fn with_store(
        launcher: impl Launcher + 'static,
        engines: usize,
        store: Option<Box<dyn Store>>,
    ) -> Pool {
        let engines = engines.max(1);
        Pool {
            launcher: Box::new(launcher),
            store,
            identity: OnceLock::new(),
            engines,
            drivers: Workers::new(engines),
            askers: Workers::new(if engines > 1 { 2 * engines } else { 0 }),
            idle: Mutex::default(),
            has_started: AtomicBool::new(false),
            hopeless: OnceLock::new(),
        }
    }

    /// How many may run at once.
    pub fn engines(&self) -> usize {
        self.engines
    }

    /// What went wrong with the cache, if anything. It never stops a run.
    pub fn cache_trouble(&self) -> Option<String> {
        self.store.as_ref()?.trouble()
    }

    pub(crate) fn engine_name(&self) -> Option<String> {
        self.launcher.name()
    }

    /// Answers each search of each unit, in order.
    ///
    /// # Errors
    /// If an engine fails twice on one unit.
    pub fn run(&self, units: Vec<Unit>) -> Result<Vec<Vec<Analysis>>, EngineError> {
        let cached = |unit: &Unit| self.store().and_then(|(store, engine)| store.get(engine, unit));
        let mut answers: Vec<_> = units.iter().map(cached).collect();
        let mut due: Vec<_> = units.iter().zip(&mut answers).filter(|it| it.1.is_none()).collect();
        // Long units first, so that the engines finish together.
        due.sort_by_key(|(unit, _)| Reverse(unit.iter().map(|search| search.nodes).sum::<Nodes>()));
        each(&self.drivers, due, |(unit, slot)| {
            let analyses = slot.insert(self.answer(unit)?);
            self.store().inspect(|(store, engine)| store.put(engine, unit, analyses));
            Ok(())
        })?;
        answers.into_iter().map(|answer| answer.ok_or(EngineError::Stopped)).collect()
    }

    /// Does `work` on each item, several at a time, so that a chain of searches for one item leaves
    /// no engine idle. The items must not depend on each other.
    pub(crate) fn side_by_side<T: Send>(
        &self,
        items: impl IntoIterator<Item = T>,
        work: impl Fn(T) -> Result<(), EngineError> + Sync,
    ) -> Result<(), EngineError> {
        each(&self.askers, items, work)
    }

    fn store(&self) -> Option<(&dyn Store, &str)> {
        let store = self.store.as_deref()?;
        Some((store, self.identity.get_or_init(|| self.launcher.identity().ok()).as_deref()?))
    }

    fn answer(&self, unit: &Unit) -> Answer {
        if let Some(error) = self.hopeless.get() {
            return Err(error.clone());
        }
        let mut answer = Err(EngineError::Stopped);
        for _ in 0..ATTEMPTS {
            // An engine that panics is dropped, so nothing sees it in a broken state.
            answer =
                catch_unwind(AssertUnwindSafe(|| self.attempt(unit))).unwrap_or_else(|panic| {
                    let words = panic.downcast_ref::<String>().map(String::as_str);
                    let words = words.or(panic.downcast_ref::<&str>().copied());
                    Err(EngineError::Panicked(words.unwrap_or_default().to_owned()))
                });
            if matches!(answer, Ok(_) | Err(EngineError::Pending)) {
                return answer;
            }
        }
        if let (Err(error), false) = (&answer, self.has_started.load(Ordering::Relaxed)) {
            let _ = self.hopeless.set(error.clone());
        }
        answer
    }

    /// An engine that fails is not put back, which kills it.
    fn attempt(&self, unit: &Unit) -> Answer {
        let idle = self.idle.lock().ok().and_then(|mut idle| idle.pop());
        let mut engine = idle.map_or_else(|| self.launcher.launch(), Ok)?;
        self.has_started.store(true, Ordering::Relaxed);
        engine.reset()?;
        let mut search = |search: &Search| match search.score_by_the_rules() {
            Some(score) => Ok(Analysis::by_the_rules(score)),
            None => engine.search(search),
        };
        let analyses = unit.iter().map(&mut search).collect::<Answer>()?;
        self.idle.lock().into_iter().zip([engine]).for_each(|(mut idle, engine)| idle.push(engine));
        Ok(analyses)
    }
}

/// After a failure the items that have not started are left out. Those that only wait for an
/// answer are no failure yet: the others go on, so that all their searches are asked for at once.
fn each<T: Send>(
    workers: &Workers,
    items: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> Result<(), EngineError> + Sync,
) -> Result<(), EngineError> {
    let failure = OnceLock::new();
    let outcomes = workers.map(items, |item| match failure.get().is_none().then(|| work(item)) {
        Some(Err(EngineError::Pending)) => Err(EngineError::Pending),
        Some(Err(error)) => Err(failure.get_or_init(|| error).clone()),
        _ => Ok(()),
    });
    failure.into_inner().map_or_else(|| outcomes.into_iter().collect(), Err)
}
