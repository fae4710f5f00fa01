//! Which engine to run: the one named, else a Stockfish on this machine, else the built-in one.

use std::fmt;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, Mutex};

use super::uci::UciEngine;
use super::{BUILTIN, Curve, Engine, EngineError, Launcher, builtin};
use crate::config::EngineSettings;

/// The cache holds the built-in engine's scores times this, whatever the settings.
const CACHED_BUILTIN_SCALE: f64 = 0.75;
/// On that scale, how much it overrates the side to move in level positions.
const BUILTIN_TEMPO: i32 = 8;

/// A UCI engine's executable, and the settings to run it with.
#[derive(Clone, Debug)]
pub struct Program {
    path: PathBuf,
    builtin: bool,
    settings: EngineSettings,
    /// As it gave it when it was last started.
    name: Arc<Mutex<Option<String>>>,
}

impl Program {
    /// Finds the engine that the settings name, else a Stockfish, else the built-in one. It starts none.
    ///
    /// # Errors
    /// If the named engine is missing, or none is named and there is none to fall back on.
    pub fn locate(settings: &EngineSettings) -> Result<Program, EngineError> {
        let (path, builtin) = match settings.path.as_deref() {
            Some(name) if name == Path::new(BUILTIN) => {
                (builtin::host().ok_or(EngineError::NoBuiltin)?, true)
            }
            Some(name) => (named(name, &settings.search_folders)?, false),
            None => match stockfish(&settings.search_folders) {
                Some(path) => (path, false),
                None => (builtin::host().ok_or(EngineError::NoneFound)?, true),
            },
        };
        Ok(Program { path, builtin, settings: settings.clone(), name: Arc::default() })
    }

    /// Nothing was asked for, and no Stockfish was found.
    pub fn is_fallback(&self) -> bool {
        self.builtin && self.settings.path.is_none()
    }

    fn start(&self) -> Result<UciEngine, EngineError> {
        let mut command = Command::new(&self.path);
        command.args(self.builtin.then_some(builtin::ARGUMENT));
        let engine =
            UciEngine::start(command, &self.to_string(), &self.settings, self.score_scale())?;
        if let Ok(mut name) = self.name.lock() {
            *name = Some(engine.name.clone());
        }
        Ok(engine)
    }

    fn score_scale(&self) -> f64 {
        if self.builtin { CACHED_BUILTIN_SCALE } else { self.settings.score_scale }
    }

    fn missing(&self, error: &std::io::Error) -> EngineError {
        EngineError::Missing { program: self.to_string(), cause: error.to_string() }
    }
}

fn named(name: &Path, folders: &[PathBuf]) -> Result<PathBuf, EngineError> {
    let nearby = folders.iter().map(|folder| folder.join(name)).chain([Path::new(".").join(name)]);
    [name.to_owned()].into_iter().chain(nearby).find_map(|path| which::which(path).ok()).ok_or_else(
        || {
            let cause = match (name.is_dir(), name.exists()) {
                (true, _) => "it is a folder",
                (_, true) => "it is not executable",
                _ => "no such program was found",
            };
            EngineError::Missing { program: name.display().to_string(), cause: cause.to_owned() }
        },
    )
}

/// On the path, in `folders`, or beside this program. Official downloads have names such as `stockfish-ubuntu-x86-64-avx2`.
fn stockfish(folders: &[PathBuf]) -> Option<PathBuf> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let our_own = std::env::current_exe().ok().and_then(|it| Some(it.parent()?.to_owned()));
    let folders: Vec<_> =
        std::env::split_paths(&path).chain(folders.iter().cloned()).chain(our_own).collect();
    let download_in = |folder: &PathBuf| {
        let entries = folder.read_dir().ok()?.flatten();
        let named = entries.filter(|it| it.file_name().to_string_lossy().starts_with("stockfish-"));
        named.filter_map(|it| which::which(it.path()).ok()).max()
    };
    let plain = folders.iter().find_map(|folder| which::which(folder.join("stockfish")).ok());
    plain.or_else(|| folders.iter().find_map(download_in))
}

impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.builtin { f.write_str(BUILTIN) } else { self.path.display().fmt(f) }
    }
}

impl Launcher for Program {
    fn launch(&self) -> Result<Box<dyn Engine>, EngineError> {
        Ok(Box::new(self.start()?.limited()?))
    }

    /// A factor in the settings stands in for the measuring.
    fn curve(&self) -> Option<Curve> {
        match self.builtin {
            true => Some(
                Curve::times(self.settings.builtin_score_scale / CACHED_BUILTIN_SCALE)
                    .less_tempo(BUILTIN_TEMPO),
            ),
            false => (self.settings.score_scale != 1.0).then_some(Curve::SAME),
        }
    }

    /// A Stockfish is known by its file where it can be, since starting it costs more than a whole cached game.
    fn name(&self) -> Option<String> {
        if self.builtin {
            return Some(BUILTIN.to_owned());
        }
        if self.path.file_name()?.to_string_lossy().starts_with("stockfish") {
            return None;
        }
        let known = self.name.lock().ok()?.clone();
        let name = known.or_else(|| Some(self.start().ok()?.name.clone()))?;
        Some(name).filter(|it| !it.is_empty() && !it.starts_with("Stockfish"))
    }

    /// Taken from the file, for the same reason.
    fn identity(&self) -> Result<String, EngineError> {
        let EngineSettings { hash_megabytes, options, .. } = &self.settings;
        let settings = format!("{hash_megabytes} {} {options:?}", self.score_scale());
        if self.builtin {
            // Its own name holds the build date, and would empty the cache at each build.
            return Ok(format!("rsffish 0.0.20 {settings}"));
        }
        let path = self.path.canonicalize().map_err(|error| self.missing(&error))?;
        let file = path.metadata().map_err(|error| self.missing(&error))?;
        let mut magic = [0; 2];
        let is_script = File::open(&path).and_then(|mut file| file.read_exact(&mut magic)).is_ok()
            && &magic == b"#!";
        // A wrapper script stays the same when the engine behind it changes.
        let name = if is_script { self.start()?.name.clone() } else { String::new() };
        Ok(format!("{path:?} {} {:?} {name} {settings}", file.len(), file.modified().ok()))
    }
}
