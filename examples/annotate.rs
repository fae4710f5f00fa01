//! Annotates PGN with pgn-reader and the `Annotator` visitor.
//!
//!     cargo run --example annotate < examples/opera.pgn

use kibitzer::Annotator;
use kibitzer::config::Config;
use kibitzer::pgn::Cleaner;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // Lets this program fall back on the built-in engine where there is no Stockfish.
    kibitzer::engine::host_builtin_engine();

    let mut annotator = Annotator::new(Config::default())?;
    // Without the cleaner, pgn-reader would drop moves such as `e2-e4` in silence.
    let mut reader = pgn_reader::Reader::new(Cleaner::new(std::io::stdin()));
    while let Some(result) = reader.read_game(&mut annotator)? {
        match result {
            Ok(annotated) => print!("{}", annotated.game),
            Err(error) => eprintln!("skipped a game: {error}"),
        }
    }
    Ok(())
}
