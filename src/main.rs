//! The `kibitzer` command.

mod cli;

fn main() -> std::process::ExitCode {
    kibitzer::engine::host_builtin_engine();
    cli::run()
}
