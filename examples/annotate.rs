//! Annotates standard input, as `kibitzer annotate` does.
//!
//!     cargo run --example annotate < examples/opera.pgn

use kibitzer::config::Config;
use kibitzer::job::{Event, Games};
use kibitzer::report::plain;
use kibitzer::{Annotator, Error};

fn main() -> Result<(), Error> {
    kibitzer::engine::host_builtin_engine();
    let games = Games::new("standard input", std::io::stdin());
    Annotator::new(Config::default())?.annotate_all(games, |event| {
        match event {
            Event::Text(pgn) => print!("{pgn}"),
            Event::Message(text) => eprintln!("{}", plain(&text)),
            Event::Rejected(text) => eprintln!("{text}"),
            _ => {}
        }
        Ok::<_, Error>(())
    })?;
    Ok(())
}
