//! The built-in engine: Fairy-Stockfish with its classical evaluation.
//!
//! It owns standard input and global state, so it runs as a child: this same program, started
//! with a hidden argument.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

pub(super) const ARGUMENT: &str = "__builtin-engine";

static HOSTED_HERE: AtomicBool = AtomicBool::new(false);

/// Call this first in `main` to give your own program the built-in engine.
///
/// In a child that was started as the engine, it speaks UCI and never returns.
pub fn host_builtin_engine() {
    #[cfg(feature = "builtin-engine")]
    {
        if std::env::args_os().nth(1).is_some_and(|argument| argument == ARGUMENT) {
            serve();
        }
        HOSTED_HERE.store(true, Ordering::Relaxed);
    }
}

/// The program to start for the built-in engine.
pub(super) fn host() -> Option<PathBuf> {
    HOSTED_HERE.load(Ordering::Relaxed).then(std::env::current_exe)?.ok()
}

#[cfg(feature = "builtin-engine")]
#[allow(unsafe_code)]
fn serve() -> ! {
    /// What Stockfish asks for where it sets the size itself. A search overflows 2 MB.
    const STACK_BYTES: usize = 8 << 20;
    // The engine asks Windows for large pages, and rsffish does not link what that takes.
    #[cfg_attr(windows, link(name = "advapi32"))]
    unsafe extern "C" {
        safe fn kibitzer_default_stack(bytes: usize);
        fn kibitzer_uci_loop();
    }
    kibitzer_default_stack(STACK_BYTES);
    let engine = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(|| {
        rsffish::init();
        rsffish::setUCIOption(&"Use NNUE".to_owned(), &"false".to_owned());
        rsffish::setUCIOption(&"UCI_Variant".to_owned(), &"chess".to_owned());
        // SAFETY: `init` has set up the engine's globals, and nothing else in this process uses them.
        unsafe { kibitzer_uci_loop() };
    });
    std::process::exit(i32::from(!engine.is_ok_and(|engine| engine.join().is_ok())))
}
