//! Answers to units of searches, kept in SQLite so that several processes can share them.
//!
//! The cache is only ever a shortcut: whatever goes wrong with it, the engine is asked instead.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock};
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, OptionalExtension, params};
use sha2::{Digest, Sha256};

use super::{Analysis, Launcher, Pool, Search, Store};
use crate::board::Score;

/// The format version is in the name, so that releases with different formats leave each other alone.
const FILE_NAME: &str = "searches-v1.sqlite";

const SCHEMA: &str = "CREATE TABLE IF NOT EXISTS units (
    age INTEGER PRIMARY KEY, key BLOB NOT NULL UNIQUE, answers TEXT NOT NULL, checksum INTEGER NOT NULL)";

/// Answers to searches, in an SQLite file that several processes can share.
#[derive(Debug)]
pub struct Cache {
    path: PathBuf,
    most_bytes: u64,
    connection: Mutex<Option<Connection>>,
    trouble: OnceLock<String>,
}

impl Pool {
    /// So many engines at most, each started when it is first needed.
    pub fn new(launcher: impl Launcher + 'static, engines: usize, cache: Option<Cache>) -> Pool {
        Pool::with_store(launcher, engines, cache.map(|it| Box::new(it) as Box<dyn Store>))
    }
}

impl Cache {
    /// `KIBITZER_CACHE_DIR`, else `kibitzer` in the user's cache folder.
    pub fn usual_folder() -> Option<PathBuf> {
        let named = std::env::var_os("KIBITZER_CACHE_DIR").filter(|folder| !folder.is_empty());
        named.map(PathBuf::from).or_else(|| Some(dirs::cache_dir()?.join("kibitzer")))
    }

    /// Creates the folder and the file if need be. It never fails: a damaged file is replaced, and any other
    /// fault switches the cache off. Beyond `most_bytes` the oldest answers go.
    pub fn open(folder: &Path, most_bytes: u64) -> Cache {
        let path = folder.join(FILE_NAME);
        let cache =
            Cache { path, most_bytes, connection: Mutex::new(None), trouble: OnceLock::new() };
        let connection = match std::fs::create_dir_all(folder) {
            Ok(()) => connect(&cache.path).map_or_else(|error| cache.recover(&error), Some),
            Err(error) => cache.report(&error, "going on without it"),
        };
        Cache { connection: Mutex::new(connection), ..cache }
    }

    fn report(&self, error: &dyn std::error::Error, remedy: &str) -> Option<Connection> {
        let _ = self
            .trouble
            .set(format!("cannot use the cache {}: {error}; {remedy}", self.path.display()));
        None
    }

    /// Replaces a damaged file. Other faults (a full disk, no permission) switch the cache off.
    fn recover(&self, error: &rusqlite::Error) -> Option<Connection> {
        use ErrorCode::{DatabaseCorrupt, NotADatabase, Unknown};
        if !matches!(
            error.sqlite_error_code(),
            None | Some(DatabaseCorrupt | NotADatabase | Unknown)
        ) {
            return self.report(error, "going on without it");
        }
        self.report(error, "starting a new one");
        for suffix in ["", "-wal", "-shm"] {
            let _ = std::fs::remove_file(self.path.with_file_name(format!("{FILE_NAME}{suffix}")));
        }
        connect(&self.path).ok()
    }

    fn with<T>(&self, action: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Option<T> {
        let mut connection = self.connection.lock().ok()?;
        match action(connection.as_ref()?) {
            Ok(value) => Some(value),
            Err(error) if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy) => None,
            Err(error) => {
                // Closed first, as closing may write to the file that is about to be replaced.
                *connection = None;
                *connection = self.recover(&error);
                None
            }
        }
    }
}

impl Store for Cache {
    fn trouble(&self) -> Option<String> {
        self.trouble.get().cloned()
    }

    fn get(&self, engine: &str, unit: &[Search]) -> Option<Vec<Analysis>> {
        let key = key(engine, unit);
        let (answers, stored): (String, u32) = self.with(|connection| {
            let mut query =
                connection.prepare_cached("SELECT answers, checksum FROM units WHERE key = ?")?;
            query.query_row([key], |row| Ok((row.get(0)?, row.get(1)?))).optional()
        })??;
        let whole = stored == checksum(&key, &answers) && answers.lines().count() == unit.len();
        whole.then(|| {
            unit.iter().zip(answers.lines()).map(|(search, text)| decode(search, text)).collect()
        })?
    }

    fn put(&self, engine: &str, unit: &[Search], analyses: &[Analysis]) {
        let key = key(engine, unit);
        let answers: String =
            unit.iter().zip(analyses).map(|(search, analysis)| encode(search, analysis)).collect();
        self.with(|connection| {
            connection
                .prepare_cached(
                    "INSERT OR REPLACE INTO units (key, answers, checksum) VALUES (?, ?, ?)",
                )?
                .execute(params![key, answers, checksum(&key, &answers)])?;
            self.trim(connection)
        });
    }
}

impl Cache {
    /// Drops the oldest quarter for as long as the cache is over its limit.
    fn trim(&self, connection: &Connection) -> rusqlite::Result<()> {
        let pragma = |name| {
            connection.pragma_query_value(None, name, |row| row.get::<_, u32>(0)).map(u64::from)
        };
        while pragma("page_count")? * pragma("page_size")? > self.most_bytes {
            let oldest = "DELETE FROM units WHERE age <= (SELECT min(age) + (max(age) - min(age)) / 4 FROM units)";
            if connection.execute(oldest, [])? == 0 {
                break;
            }
            let mut vacuum = connection.prepare("PRAGMA incremental_vacuum")?;
            let mut pages = vacuum.raw_query();
            while pages.next()?.is_some() {}
        }
        Ok(())
    }
}

fn connect(path: &Path) -> rusqlite::Result<Connection> {
    let connection = Connection::open(path)?;
    connection.busy_timeout(Duration::from_secs(5))?;
    let setup = format!(
        "PRAGMA auto_vacuum = INCREMENTAL; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;
         PRAGMA wal_autocheckpoint = 200; {SCHEMA}"
    );
    // Two processes that create the file at once are told "busy" without the usual wait.
    for _ in 0..50 {
        match connection.execute_batch(&setup) {
            Err(error) if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy) => {
                std::thread::sleep(Duration::from_millis(20));
            }
            result => return result.map(|()| connection),
        }
    }
    connection.execute_batch(&setup).map(|()| connection)
}

fn key(engine: &str, unit: &[Search]) -> [u8; 32] {
    let mut hash = Sha256::new();
    hash.update(engine);
    for search in unit {
        hash.update(format!("\n{}\n{}", u8::from(search.mode().is_chess960()), search.commands()));
    }
    hash.finalize().into()
}

fn checksum(key: &[u8], answers: &str) -> u32 {
    crc32fast::hash(&[key, answers.as_bytes()].concat())
}

/// One line for each search: `cp 31|8012|e2e4|e2e4 e7e5`.
fn encode(search: &Search, analysis: &Analysis) -> String {
    let score = match analysis.score {
        Score::Centipawns(cp) => format!("cp {cp}"),
        Score::Mates(moves) => format!("mates {moves}"),
        Score::Mated(moves) => format!("mated {moves}"),
    };
    let (choice, line) = (search.spell(analysis.choice.as_slice()), search.spell(&analysis.line));
    format!("{score}|{}|{choice}|{line}\n", analysis.nodes)
}

fn decode(search: &Search, text: &str) -> Option<Analysis> {
    let mut fields = text.split('|');
    let score = match fields.next()?.split_once(' ')? {
        ("cp", cp) => Score::Centipawns(cp.parse().ok()?),
        ("mates", moves) => Score::Mates(moves.parse().ok()?),
        ("mated", moves) => Score::Mated(moves.parse().ok()?),
        _ => return None,
    };
    let nodes = fields.next()?.parse().ok()?;
    let moves =
        |field: &str| search.legal_prefix(field.split(' ').map_while(|word| word.parse().ok()));
    let (choice, line) = (moves(fields.next()?).pop(), moves(fields.next()?));
    Some(Analysis { score, line, choice, nodes })
}
