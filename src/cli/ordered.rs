//! A parallel map that keeps its order and holds only a few items at a time.

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread;

use anyhow::{Result, anyhow};

/// Lets the workers go on while one slow item holds up the output.
const ITEMS_A_WORKER: usize = 4;

/// Takes the producer's items. `false` means that nobody wants more.
pub type Feed<'a, T> = dyn FnMut(T) -> bool + 'a;

/// If `consume` fails, this returns at once and leaves the threads to end with the process: they
/// may be waiting on an engine or on standard input.
pub fn map<T: Send + 'static, U: Send + 'static>(
    workers: usize,
    produce: impl FnOnce(&mut Feed<T>) + Send + 'static,
    work: impl Fn(T) -> U + Send + Sync + 'static,
    mut consume: impl FnMut(U) -> Result<()>,
) -> Result<()> {
    let (queue, jobs) = mpsc::channel::<(T, SyncSender<U>)>();
    let (in_order, results) = mpsc::sync_channel::<Receiver<U>>(workers * ITEMS_A_WORKER);
    let shared = Arc::new((Mutex::new(jobs), work));
    let mut threads = vec![thread::Builder::new().spawn(move || {
        produce(&mut |item| {
            let (done, result) = mpsc::sync_channel(1);
            in_order.send(result).is_ok() && queue.send((item, done)).is_ok()
        });
    })?];
    for _ in 0..workers {
        let shared = Arc::clone(&shared);
        // Variations are walked by recursion.
        threads.push(thread::Builder::new().stack_size(16 << 20).spawn(move || {
            while let Some((item, done)) = shared.0.lock().ok().and_then(|jobs| jobs.recv().ok()) {
                let _ = done.send(shared.1(item));
            }
        })?);
    }
    let crashed = || anyhow!("a worker thread has crashed; please report this as a bug");
    for result in results {
        consume(result.recv().map_err(|_| crashed())?)?;
    }
    threads.into_iter().try_for_each(|thread| thread.join().map_err(|_| crashed()))
}
