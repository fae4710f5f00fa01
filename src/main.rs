//! The `kibitzer` command.

#[cfg(not(target_family = "wasm"))]
mod cli;

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    kibitzer::engine::host_builtin_engine();
    cli::run()
}

/// Only the library is of use without files and processes.
#[cfg(target_family = "wasm")]
fn main() {}
