//! Standard error: messages, and the progress bar that they must not tear.

use std::io::{IsTerminal, Write};
use std::sync::OnceLock;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use kibitzer::input::{CodePage, Input};
use kibitzer::report::plain;

static PROGRESS: OnceLock<ProgressBar> = OnceLock::new();

pub fn say(message: &str) {
    // With standard error gone there is nobody left to tell.
    let print = || drop(writeln!(std::io::stderr(), "kibitzer: {}", plain(message)));
    match PROGRESS.get() {
        Some(bar) => bar.suspend(print),
        None => print(),
    }
}

/// Says that `name` was read in a code page that nobody named.
pub fn guessed(name: &str, page: Option<CodePage>, remedy: &str) -> Option<String> {
    page?.warning(name, remedy)
}

/// Without a word, a wait for the keyboard looks like a hang.
pub fn hint_at_keyboard(input: &Input, what: &str) {
    if *input == Input::Stdin && std::io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        say(&format!(
            "reading {what} from standard input: paste it and press {end}, or press Ctrl-C and name a file (see --help)"
        ));
    }
}

/// Standard output is a terminal that wants colour.
pub fn has_colour() -> bool {
    let refused = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
        || std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    // An old Windows console would print the escapes.
    let is_able = || anstyle_query::windows::enable_ansi_colors() != Some(false);
    std::io::stdout().is_terminal() && !refused && is_able()
}

/// Counts games on a terminal until it is dropped.
pub struct Progress(Option<&'static ProgressBar>);

impl Progress {
    pub fn start(total: impl FnOnce() -> Option<usize>) -> Progress {
        let bar = || {
            let (bar, template) = match total() {
                Some(total) => (
                    ProgressBar::new(total as u64),
                    "{spinner} {bar:30} {pos}/{len} games, {elapsed}",
                ),
                None => (ProgressBar::new_spinner(), "{spinner} {pos} games, {elapsed}"),
            };
            bar.set_style(
                ProgressStyle::with_template(template)
                    .unwrap_or_else(|_| ProgressStyle::default_bar()),
            );
            bar.enable_steady_tick(Duration::from_millis(200));
            bar
        };
        Progress(std::io::stderr().is_terminal().then(|| PROGRESS.get_or_init(bar)))
    }

    pub fn count_one(&self) {
        self.0.inspect(|bar| bar.inc(1));
    }

    /// Hides the bar while standard output is written, as both may be the same screen.
    pub fn hidden<T>(&self, action: impl FnOnce() -> T) -> T {
        match self.0 {
            Some(bar) => bar.suspend(action),
            None => action(),
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.0.inspect(|bar| bar.finish_and_clear());
    }
}
