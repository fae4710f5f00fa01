//! The UCI conversation with one engine process.

use std::collections::VecDeque;
use std::process::Command;
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use shakmaty::{CastlingMode, Chess, Position};
use vampirc_uci::{Serializable, UciMessage};

use super::info::Transcript;
use super::process::Process;
use super::{Analysis, Engine, EngineError, Nodes, Search, among};
use crate::board::Score;
use crate::config::EngineSettings;

/// A silent search is given time as if the engine were this slow.
const SLOWEST_NODES_A_SECOND: u64 = 50_000;
/// Enough to tell a search from a look at each move, and little even for an engine like Lc0.
const TRIAL_NODES: Nodes = 400;
/// An engine that has no move yet is asked again with so many times the nodes, so many times.
const RETRIES: (Nodes, usize) = (4, 4);
/// So many lines of an engine's own words are kept, each of at most so many characters.
const LAST_WORDS: (usize, usize) = (5, 200);

pub(super) struct UciEngine {
    process: Process,
    pub name: String,
    /// In lower case, as UCI compares them.
    options: Vec<String>,
    mode: CastlingMode,
    patience: Duration,
    score_scale: f64,
    limit: Limit,
    /// What it last said that was no part of the protocol.
    last_words: VecDeque<String>,
}

/// How the engine is told how long to search.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Limit {
    Nodes,
    /// For one that ignores `go nodes`. Unlike a time, a depth gives the same answer each run.
    Depth,
}

/// About the depth that an engine reaches with so many nodes.
fn depth_for(nodes: Nodes) -> u32 {
    (nodes.max(1).ilog2() * 6 / 5).saturating_sub(5).max(1)
}

impl UciEngine {
    /// `program` is what messages call the `command`. Its centipawns are multiplied by `score_scale`.
    pub fn start(
        command: Command,
        program: &str,
        settings: &EngineSettings,
        score_scale: f64,
    ) -> Result<UciEngine, EngineError> {
        let process = Process::spawn(command).map_err(|error| EngineError::Missing {
            program: program.to_string(),
            cause: error.to_string(),
        })?;
        let mut engine = UciEngine {
            process,
            name: String::new(),
            options: Vec::new(),
            mode: CastlingMode::Standard,
            patience: Duration::from_secs(settings.timeout_seconds),
            score_scale,
            limit: Limit::Nodes,
            last_words: VecDeque::new(),
        };
        engine.handshake().map_err(|cause| EngineError::NotUci {
            program: program.to_string(),
            cause: Box::new(cause),
        })?;
        // Searches repeat only on one thread.
        engine.set_if_known("Threads", "1");
        engine.set_if_known("Hash", &settings.hash_megabytes.to_string());
        for (name, value) in &settings.options {
            if !engine.set_if_known(name, &value.0) {
                return Err(EngineError::UnknownOption(name.clone()));
            }
        }
        Ok(engine)
    }

    /// Finds out which limit the engine heeds. Every Stockfish heeds nodes.
    pub fn limited(mut self) -> Result<UciEngine, EngineError> {
        if self.name.contains("Stockfish") {
            return Ok(self);
        }
        let trial = Search::new(Chess::new()).at(TRIAL_NODES);
        for limit in [Limit::Nodes, Limit::Depth] {
            self.limit = limit;
            self.reset()?;
            // One that counts no nodes is taken to have searched them all.
            if self.search(&trial)?.nodes >= TRIAL_NODES / 5 {
                return Ok(self);
            }
        }
        Err(EngineError::Unlimited)
    }

    fn handshake(&mut self) -> Result<(), EngineError> {
        self.send(&UciMessage::Uci);
        let deadline = Instant::now() + self.patience;
        loop {
            let line = self.receive("uciok", deadline, self.patience)?;
            if line == "uciok" {
                return Ok(());
            } else if let Some(name) = line.strip_prefix("id name ") {
                name.clone_into(&mut self.name);
            } else if let Some((name, _)) =
                line.strip_prefix("option name ").and_then(|rest| rest.split_once(" type "))
                && self.options.len() < 10_000
            {
                self.options.push(name.to_lowercase());
            }
        }
    }

    fn send(&mut self, message: &UciMessage) {
        self.process.send(&message.serialize());
    }

    fn set_if_known(&mut self, name: &str, value: &str) -> bool {
        let known = self.options.contains(&name.to_lowercase());
        if known && value.is_empty() {
            // vampirc-uci would write `value <empty>`, which most engines take literally.
            self.process.send(&format!("setoption name {name}"));
        } else if known {
            let value = value.replace(char::is_control, " ");
            self.send(&UciMessage::SetOption { name: name.to_owned(), value: Some(value) });
        }
        known
    }

    fn receive(
        &mut self,
        awaited: &'static str,
        deadline: Instant,
        allowed: Duration,
    ) -> Result<String, EngineError> {
        let line = self.process.receive(deadline).map_err(|error| match error {
            RecvTimeoutError::Timeout => EngineError::Hung { awaited, seconds: allowed.as_secs() },
            RecvTimeoutError::Disconnected if self.last_words.is_empty() => {
                EngineError::Exited(awaited)
            }
            RecvTimeoutError::Disconnected => {
                EngineError::Quit(self.last_words.make_contiguous().join(" "))
            }
        })?;
        let words = line.strip_prefix("info string ").unwrap_or(&line);
        match words.split_ascii_whitespace().next() {
            None => {}
            Some("id" | "option" | "uciok" | "readyok" | "info" | "bestmove") => {
                self.last_words.clear()
            }
            Some(_) => {
                self.last_words.push_back(
                    words.chars().filter(|it| !it.is_control()).take(LAST_WORDS.1).collect(),
                );
                self.last_words.drain(..self.last_words.len().saturating_sub(LAST_WORDS.0));
            }
        }
        Ok(line)
    }

    fn set_mode(&mut self, search: &Search) -> Result<(), EngineError> {
        let chess960 = search.mode() == CastlingMode::Chess960;
        if self.mode != search.mode() {
            if self.set_if_known("UCI_Chess960", &chess960.to_string()) {
                self.mode = search.mode();
            } else if search.position().castles().any() {
                return Err(EngineError::NoChess960);
            }
        }
        Ok(())
    }
}

impl Engine for UciEngine {
    fn reset(&mut self) -> Result<(), EngineError> {
        self.send(&UciMessage::UciNewGame);
        self.send(&UciMessage::IsReady);
        let deadline = Instant::now() + self.patience;
        while self.receive("readyok", deadline, self.patience)? != "readyok" {}
        Ok(())
    }

    fn search(&mut self, search: &Search) -> Result<Analysis, EngineError> {
        self.set_mode(search)?;
        let analysis = self.until_answered(search)?;
        if search.among.is_empty()
            || analysis.best().iter().chain(&analysis.choice).all(|it| search.among.contains(it))
        {
            return Ok(analysis);
        }
        among::one_by_one(search, |next| self.until_answered(next))
    }
}

impl UciEngine {
    /// Some engines have no move at all after a tiny search.
    fn until_answered(&mut self, search: &Search) -> Result<Analysis, EngineError> {
        let mut longer = search.clone();
        for _ in 0..RETRIES.1 {
            match self.go(&longer) {
                Err(EngineError::IllegalMove { answer, .. }) if answer == "(none)" => {}
                answer => return answer,
            }
            longer.nodes = longer.nodes.saturating_mul(RETRIES.0);
        }
        self.go(&longer)
    }

    fn go(&mut self, search: &Search) -> Result<Analysis, EngineError> {
        self.process.send(&match self.limit {
            Limit::Nodes => search.commands(),
            Limit::Depth => search.commands_with(&format!("depth {}", depth_for(search.nodes))),
        });
        let allowed = self.patience + Duration::from_secs(search.nodes / SLOWEST_NODES_A_SECOND);
        let mut deadline = Instant::now() + allowed;
        let mut transcript = Transcript::default();
        let mut stopped = false;
        let bestmove = loop {
            let line = self.receive("bestmove", deadline, allowed)?;
            if line.starts_with("bestmove") {
                break line;
            }
            let nodes_before = transcript.nodes;
            transcript.hear(line);
            if transcript.nodes > nodes_before && transcript.nodes < search.nodes {
                // A slow engine is not a hung one while its count rises.
                deadline = Instant::now() + allowed;
            } else if transcript.nodes / 2 > search.nodes.max(100_000) && !stopped {
                // Some engines ignore the node limit.
                self.send(&UciMessage::Stop);
                stopped = true;
            }
        };
        let mut analysis = transcript.conclude(search, &bestmove)?;
        if let Score::Centipawns(cp) = &mut analysis.score {
            *cp = (f64::from(*cp) * self.score_scale).round() as i32;
        }
        Ok(analysis)
    }
}
