//! An engine that scores by the dice. It gives every kind of note at no cost, for tests of whole folders of PGN.

use kibitzer::Annotator;
use kibitzer::board::{Score, notation};
use kibitzer::config::Config;
use kibitzer::engine::{Analysis, Engine, EngineError, Launcher, Search};
use kibitzer::review::Reviewer;
use kibitzer::wording::Wording;
use shakmaty::Position;

struct Dice;

impl Engine for Dice {
    fn reset(&mut self) -> Result<(), EngineError> {
        Ok(())
    }

    fn search(&mut self, search: &Search) -> Result<Analysis, EngineError> {
        let roll = crc32fast::hash(notation::fen(search.position()).as_bytes());
        let score = Score::Centipawns(if roll.is_multiple_of(24) { 300 } else { roll as i32 % 20 });
        let (mut position, mut line) = (search.position().clone(), Vec::new());
        let mut next = search.among.first().copied();
        while let Some(played) =
            next.take().or(position.legal_moves().pop()).filter(|_| line.len() < 3)
        {
            position.play_unchecked(played);
            line.push(played);
        }
        Ok(Analysis { score, choice: line.first().copied(), line, nodes: search.nodes })
    }
}

impl Launcher for Dice {
    fn launch(&self) -> Result<Box<dyn Engine>, EngineError> {
        Ok(Box::new(Dice))
    }

    fn identity(&self) -> Result<String, EngineError> {
        Ok("dice".into())
    }
}

pub fn annotator() -> Annotator {
    let mut config = Config::default();
    (config.nodes, config.jobs, config.cache.enabled) = (Some(1), Some(1), false);
    let wording = Wording::new(&config).unwrap();
    Annotator::from_parts(Reviewer::with_engine(Dice, config), wording)
}
