//! Engines shared between games. They start when first needed, and restart when they fail.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, OnceLock};
use std::thread::JoinHandle;

use super::{Analysis, Cache, Engine, EngineError, Launcher, Nodes, Search};

/// A fixed run of searches on a fresh hash. Its answers depend on nothing outside it, so it is
/// what is scheduled, retried and cached.
pub type Unit = Vec<Search>;

type Answer = Result<Vec<Analysis>, EngineError>;

const ATTEMPTS: usize = 2;

struct Job {
    index: usize,
    unit: Unit,
    /// Another unit of the same batch has failed for good.
    abandoned: Arc<AtomicBool>,
    answers: Sender<(usize, Answer)>,
}

struct Shared {
    launcher: Box<dyn Launcher>,
    cache: Option<Cache>,
    identity: OnceLock<Option<String>>,
    jobs: Mutex<Receiver<Job>>,
    has_started: AtomicBool,
    /// Why the engine never started. Remembered, so that each game need not wait to find out.
    hopeless: OnceLock<EngineError>,
}

pub struct Pool {
    shared: Arc<Shared>,
    queue: Option<Sender<Job>>,
    workers: Vec<JoinHandle<()>>,
}

impl Pool {
    pub fn new(launcher: impl Launcher + 'static, engines: usize, cache: Option<Cache>) -> Pool {
        let (queue, jobs) = mpsc::channel();
        let shared = Arc::new(Shared {
            launcher: Box::new(launcher),
            cache,
            identity: OnceLock::new(),
            jobs: Mutex::new(jobs),
            has_started: AtomicBool::new(false),
            hopeless: OnceLock::new(),
        });
        let spawn = |_| {
            let shared = Arc::clone(&shared);
            std::thread::Builder::new().name("engine".into()).spawn(move || shared.work()).ok()
        };
        let workers = (0..engines.max(1)).map_while(spawn).collect();
        Pool { shared, queue: Some(queue), workers }
    }

    pub fn engines(&self) -> usize {
        self.workers.len()
    }

    /// What went wrong with the cache, if anything. It never stops a run.
    pub fn cache_trouble(&self) -> Option<String> {
        self.shared.cache.as_ref()?.trouble()
    }

    /// Answers each search of each unit, in order.
    pub fn run(&self, units: Vec<Unit>) -> Result<Vec<Vec<Analysis>>, EngineError> {
        let cached =
            |unit: &Unit| self.shared.cache().and_then(|(cache, engine)| cache.get(engine, unit));
        let mut results: Vec<_> = units.iter().map(cached).collect();
        let mut due: Vec<_> =
            units.into_iter().enumerate().filter(|(index, _)| results[*index].is_none()).collect();
        // Long units first, so that the engines finish together.
        due.sort_by_key(|(_, unit)| Reverse(unit.iter().map(|search| search.nodes).sum::<Nodes>()));
        let queue =
            self.queue.as_ref().filter(|_| !self.workers.is_empty()).ok_or(EngineError::Stopped)?;
        let abandoned = Arc::new(AtomicBool::new(false));
        let (answers, arrivals) = mpsc::channel();
        for (index, unit) in due {
            let job =
                Job { index, unit, abandoned: Arc::clone(&abandoned), answers: answers.clone() };
            queue.send(job).map_err(|_| EngineError::Stopped)?;
        }
        drop(answers);
        for (index, answer) in arrivals {
            results[index] = Some(answer?);
        }
        results.into_iter().map(|result| result.ok_or(EngineError::Stopped)).collect()
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        self.queue = None;
        for worker in self.workers.drain(..) {
            let _ = worker.join();
        }
    }
}

impl Shared {
    fn cache(&self) -> Option<(&Cache, &str)> {
        let cache = self.cache.as_ref()?;
        Some((cache, self.identity.get_or_init(|| self.launcher.identity().ok()).as_deref()?))
    }

    fn work(&self) {
        let mut engine = None;
        while let Some(job) = self.jobs.lock().ok().and_then(|jobs| jobs.recv().ok()) {
            if job.abandoned.load(Ordering::Relaxed) {
                continue;
            }
            let answer = self.answer(&mut engine, &job.unit);
            match (&answer, self.cache()) {
                (Ok(analyses), Some((cache, identity))) => cache.put(identity, &job.unit, analyses),
                (Ok(_), None) => {}
                (Err(_), _) => job.abandoned.store(true, Ordering::Relaxed),
            }
            let _ = job.answers.send((job.index, answer));
        }
    }

    fn answer(&self, engine: &mut Option<Box<dyn Engine>>, unit: &Unit) -> Answer {
        if let Some(error) = self.hopeless.get() {
            return Err(error.clone());
        }
        let mut answer = Err(EngineError::Stopped);
        for _ in 0..ATTEMPTS {
            answer = self.attempt(engine, unit);
            if answer.is_ok() {
                return answer;
            }
        }
        if let (Err(error), false) = (&answer, self.has_started.load(Ordering::Relaxed)) {
            let _ = self.hopeless.set(error.clone());
        }
        answer
    }

    /// An engine that fails is not put back, which kills it.
    fn attempt(&self, slot: &mut Option<Box<dyn Engine>>, unit: &Unit) -> Answer {
        let mut engine = slot.take().map_or_else(|| self.launcher.launch(), Ok)?;
        self.has_started.store(true, Ordering::Relaxed);
        engine.reset()?;
        let mut search = |search: &Search| match search.score_by_the_rules() {
            Some(score) => Ok(Analysis::by_the_rules(score)),
            None => engine.search(search),
        };
        let analyses = unit.iter().map(&mut search).collect::<Answer>()?;
        *slot = Some(engine);
        Ok(analyses)
    }
}
