//! An engine that plays back recorded answers, so that a test of what we say needs no Stockfish.
//!
//! With `KIBITZER_RECORD` set, Stockfish is asked instead, and its answers are recorded anew.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use kibitzer::board::{Line, Score, notation};
use kibitzer::config::Config;
use kibitzer::engine::{Analysis, Engine, EngineError, Launcher, Program, Search};
use kibitzer::review::Reviewer;
use shakmaty::{CastlingMode, Move};

use crate::support::project;

/// By a checksum of every search since the engine was reset, as its answer depends on them all.
type Answers = Arc<Mutex<BTreeMap<String, String>>>;

#[derive(Clone)]
pub struct Recording {
    path: String,
    answers: Answers,
    stockfish: Option<Program>,
}

impl Recording {
    pub fn named(name: &str) -> Recording {
        let path = project(&format!("tests/recorded/{name}.txt"));
        let stockfish = std::env::var_os("KIBITZER_RECORD").map(|_| {
            Program::locate(&Config::default().engine).expect("recording needs Stockfish")
        });
        let text = std::fs::read_to_string(&path).ok().filter(|_| stockfish.is_none());
        let lines = text.iter().flat_map(|text| text.lines()).filter_map(|it| it.split_once(' '));
        let answers = lines.map(|(key, answer)| (key.to_owned(), answer.to_owned())).collect();
        Recording { path, answers: Arc::new(Mutex::new(answers)), stockfish }
    }

    pub fn reviewer(&self, mut config: Config) -> Reviewer {
        config.cache.enabled = false;
        Reviewer::with_engine(self.clone(), config)
    }

    /// Writes the answers, if they were recorded anew.
    pub fn save(&self) {
        if self.stockfish.is_some() {
            let answers = self.answers.lock().unwrap();
            let lines = answers.iter().map(|(key, answer)| format!("{key} {answer}\n"));
            std::fs::write(&self.path, lines.collect::<String>()).unwrap();
        }
    }
}

impl Launcher for Recording {
    fn launch(&self) -> Result<Box<dyn Engine>, EngineError> {
        let stockfish = self.stockfish.as_ref().map(Program::launch).transpose()?;
        Ok(Box::new(Replay { answers: self.answers.clone(), stockfish, asked: String::new() }))
    }

    fn identity(&self) -> Result<String, EngineError> {
        Ok(self.path.clone())
    }
}

struct Replay {
    answers: Answers,
    stockfish: Option<Box<dyn Engine>>,
    asked: String,
}

impl Engine for Replay {
    fn reset(&mut self) -> Result<(), EngineError> {
        self.asked.clear();
        self.stockfish.as_mut().map_or(Ok(()), |engine| engine.reset())
    }

    fn search(&mut self, search: &Search) -> Result<Analysis, EngineError> {
        let fen = notation::fen(search.position());
        self.asked +=
            &format!("{fen} {} {} {};", search.occurrences(), search.nodes, spelled(&search.among));
        let key = format!("{:08x}", crc32fast::hash(self.asked.as_bytes()));
        if let Some(engine) = &mut self.stockfish {
            let Analysis { score, line, choice, nodes } = engine.search(search)?;
            let (choice, line) = (spelled(choice.as_slice()), spelled(&line));
            let answer = format!("{}|{nodes}|{choice}|{line}", score.centipawns());
            self.answers.lock().unwrap().insert(key.clone(), answer);
        }
        let answer = self.answers.lock().unwrap().get(&key).cloned();
        answer.map(|answer| read(search, &answer)).ok_or_else(|| EngineError::Missing {
            program: "replay".into(),
            cause: format!("no answer is recorded for {fen}; run tests/record"),
        })
    }
}

fn spelled(moves: &[Move]) -> String {
    let words = moves.iter().map(|it| it.to_uci(CastlingMode::Standard).to_string());
    words.collect::<Vec<_>>().join(" ")
}

fn read(search: &Search, answer: &str) -> Analysis {
    let [score, nodes, choice, line] = answer.split('|').collect::<Vec<_>>()[..] else {
        panic!("{answer:?} is no recorded answer")
    };
    let moves = |text| Line::read(search.position().clone(), None, text).unwrap().moves().to_vec();
    let centipawns: i32 = score.parse().unwrap();
    let moves_to_mate = Score::Mates(0).centipawns().abs_diff(centipawns.abs());
    let score = [Score::Mates(moves_to_mate), Score::Mated(moves_to_mate)]
        .into_iter()
        .find(|mate| mate.centipawns() == centipawns)
        .unwrap_or(Score::Centipawns(centipawns));
    Analysis {
        score,
        line: moves(line),
        choice: moves(choice).pop(),
        nodes: nodes.parse().unwrap(),
    }
}
