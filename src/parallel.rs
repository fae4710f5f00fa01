//! Work on several threads, with its results in order. Where there are no threads, as in a
//! browser, the caller's thread does it all.

use std::sync::mpsc;

use rayon::{ThreadPool, ThreadPoolBuilder};

/// Lets the workers go on while one slow item holds up the output.
const ITEMS_A_WORKER: usize = 4;
/// Variations are walked by recursion.
const STACK_BYTES: usize = 16 << 20;

/// Takes a producer's items. `false` means that nobody wants more.
pub type Feed<'a, T> = dyn FnMut(T) -> bool + 'a;

/// A thread that was working has panicked.
#[derive(Debug, thiserror::Error)]
#[error("a worker thread has crashed; please report this as a bug")]
pub struct Crashed;

/// Threads that take their work in the order in which it was given.
#[derive(Debug)]
pub(crate) struct Workers(Option<ThreadPool>);

impl Workers {
    pub fn new(threads: usize) -> Workers {
        let builder = ThreadPoolBuilder::new().num_threads(threads).stack_size(STACK_BYTES);
        // A panic shows as a result that never comes.
        Workers((threads > 0).then(|| builder.panic_handler(drop).build().ok()).flatten())
    }

    /// A plain thread does the waiting. The caller may be one of rayon's, which would take on other
    /// work meanwhile, and might then need a lock that it holds itself.
    pub fn map<T: Send, U: Send>(
        &self,
        items: impl IntoIterator<Item = T>,
        work: impl Fn(T) -> U + Sync,
    ) -> Vec<U> {
        let mut slots: Vec<_> = items.into_iter().map(|item| (Some(item), None)).collect();
        let fill = |(item, result): &mut (Option<T>, Option<U>)| *result = item.take().map(&work);
        match self.0.as_ref().filter(|_| !slots.is_empty()) {
            Some(pool) => std::thread::scope(|plain| {
                plain.spawn(|| {
                    pool.in_place_scope_fifo(|scope| {
                        slots.iter_mut().for_each(|slot| scope.spawn_fifo(|_| fill(slot)));
                    });
                });
            }),
            None => slots.iter_mut().for_each(fill),
        }
        slots.into_iter().filter_map(|(_, result)| result).collect()
    }
}

/// Does `work` on a stream of items, a few at a time, and gives `consume` the results in order.
///
/// # Errors
/// The first error that `consume` returns, at once: the threads may be waiting on an engine or on their
/// input, and are left to end by themselves. [`Crashed`] if `produce` or `work` panics on a thread of
/// its own. With no workers all runs on the caller's thread, and a panic is not caught.
pub fn in_order<T: Send + 'static, U: Send + 'static, E: From<Crashed>>(
    workers: usize,
    produce: impl FnOnce(&mut Feed<T>) + Send + 'static,
    work: impl Fn(T) -> U + Send + Sync + 'static,
    mut consume: impl FnMut(U) -> Result<(), E>,
) -> Result<(), E> {
    let Workers(Some(pool)) = Workers::new(workers) else {
        let mut outcome = Ok(());
        produce(&mut |item| {
            outcome = consume(work(item));
            outcome.is_ok()
        });
        return outcome;
    };
    let (queue, results) = mpsc::sync_channel(workers * ITEMS_A_WORKER);
    let work = std::sync::Arc::new(work);
    let producer = std::thread::Builder::new().spawn(move || {
        produce(&mut |item| {
            let ((done, result), work) = (mpsc::sync_channel(1), work.clone());
            let is_wanted = queue.send(result).is_ok();
            if is_wanted {
                // The work may hold engines, which must be free to stop once the last result is in.
                pool.spawn_fifo(move || {
                    let result = work(item);
                    drop(work);
                    drop(done.send(result));
                });
            }
            is_wanted
        });
    });
    let producer = producer.map_err(|_| Crashed)?;
    results.into_iter().try_for_each(|result| consume(result.recv().map_err(|_| Crashed)?))?;
    Ok(producer.join().map_err(|_| Crashed)?)
}
