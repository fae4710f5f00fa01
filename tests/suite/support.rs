//! Running the binary in a scratch folder, and finding outside programs.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_kibitzer");

/// Black hangs a bishop.
pub const BLUNDER: &str = "[White \"Ann\"]\n[Black \"Bob\"]\n\n1. e4 e6 2. d4 Bc5 3. dxc5 *\n";

pub fn read(path: impl AsRef<Path>) -> String {
    std::fs::read_to_string(path).unwrap()
}

pub fn project(path: &str) -> String {
    format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))
}

/// Written past the test harness, which would hide it.
pub fn announce_skip(why: &str) {
    let test = std::thread::current();
    let _ = writeln!(std::io::stderr(), "skipped {}: {why}", test.name().unwrap_or("a test"));
}

/// `None` skips the test, unless `CI` is set.
fn required<T>(found: Option<T>, what: &str) -> Option<T> {
    if found.is_none() {
        assert!(std::env::var_os("CI").is_none(), "{what} is not installed");
        announce_skip(&format!("{what} is not installed"));
    }
    found
}

pub fn program(name: &str) -> Option<PathBuf> {
    required(
        which::which(name).or_else(|_| which::which(Path::new("/usr/games").join(name))).ok(),
        name,
    )
}

pub fn python_with(module: &str) -> Option<PathBuf> {
    let has_module = |python: &PathBuf| {
        Command::new(python)
            .args(["-c", &format!("import {module}")])
            .output()
            .is_ok_and(|it| it.status.success())
    };
    required(which::which("python3").ok().filter(has_module), &format!("Python's {module}"))
}

/// A package that `npm --prefix web ci` installs.
pub fn node_package(name: &str) -> Option<PathBuf> {
    let folder = PathBuf::from(project("web/node_modules")).join(name);
    required(Some(folder).filter(|folder| folder.exists()), &format!("npm's {name}"))
}

/// What `npm --prefix web run build` makes.
pub fn built(path: &str) -> Option<PathBuf> {
    required(
        Some(PathBuf::from(project("web")).join(path)).filter(|it| it.exists()),
        &format!("the built web/{path}"),
    )
}

/// Public data that is kept beside the checkout, where there is any.
pub fn shared(path: &str) -> Option<PathBuf> {
    let found = Some(PathBuf::from(project("../shared")).join(path)).filter(|path| path.exists());
    if found.is_none() {
        announce_skip(&format!("there is no ../shared/{path}"));
    }
    found
}

#[derive(Debug)]
pub struct Run {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Run {
    #[track_caller]
    pub fn exits(self, status: i32) -> Run {
        assert_eq!(self.status, Some(status), "{self:#?}");
        self
    }

    #[track_caller]
    pub fn says(self, message: &str) -> Run {
        assert!(self.err.contains(message), "expected {message:?} in {:?}", self.err);
        self
    }

    /// Standard output on one line, so that wrapping does not matter.
    pub fn flat(&self) -> String {
        flat(&self.out)
    }

    pub fn json_lines(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

pub fn flat(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "expected {part:?} in {text:?}");
}

pub fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    // A command that refuses to run never reads it.
    let feeder = std::thread::spawn(move || drop(stdin.write_all(&input)));
    let output = child.wait_with_output().unwrap();
    feeder.join().unwrap();
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Run { status: output.status.code(), out: text(&output.stdout), err: text(&output.stderr) }
}

/// The tests of one build share their searches, since many annotate the same games.
pub fn common_cache() -> PathBuf {
    let built = Path::new(BINARY).metadata().and_then(|it| it.modified()).unwrap();
    let stamp = built.duration_since(std::time::UNIX_EPOCH).unwrap().as_millis();
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("searches-{stamp}"))
}

/// A folder that is a test's working directory and home.
pub struct Sandbox {
    folder: TempDir,
    cache: PathBuf,
}

impl Sandbox {
    pub fn new() -> Sandbox {
        Sandbox { folder: tempfile::tempdir().unwrap(), cache: common_cache() }
    }

    /// With an empty cache, in `cache`.
    pub fn with_own_cache() -> Sandbox {
        let sandbox = Sandbox::new();
        Sandbox { cache: sandbox.path("cache"), ..sandbox }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Sandbox {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), content).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    pub fn names(&self) -> Vec<String> {
        let names = self
            .folder
            .path()
            .read_dir()
            .unwrap()
            .map(|entry| entry.unwrap().file_name().into_string().unwrap());
        let mut names: Vec<_> = names.collect();
        names.sort();
        names
    }

    /// An executable shell script. A child writes it: a file that this process had open while
    /// another test forked could not be run.
    pub fn script(&self, name: &str, body: &str) -> &Sandbox {
        run(
            self.outside("sh").args(["-c", "cat > \"$0\" && chmod +x \"$0\"", name]),
            format!("#!/bin/sh\n{body}\n"),
        )
        .exits(0);
        self
    }

    pub fn outside(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(self.folder.path())
            .env("KIBITZER", BINARY)
            .env("KIBITZER_CACHE_DIR", &self.cache);
        command.env("XDG_CONFIG_HOME", self.path("settings")).env("NO_PROXY", "127.0.0.1");
        command.env_remove("LICHESS_TOKEN");
        command
    }

    /// `arguments` are split at spaces, except inside `'`.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = self.outside(BINARY);
        for (index, part) in arguments.split('\'').enumerate() {
            if index % 2 == 1 {
                command.arg(part)
            } else {
                command.args(part.split_whitespace())
            };
        }
        command
    }

    pub fn run(&self, arguments: &str, input: impl AsRef<[u8]>) -> Run {
        run(&mut self.command(arguments), input)
    }
}

pub fn kibitzer(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    Sandbox::new().run(arguments, input)
}

/// A game from a position, which needs only the first two fields of its FEN.
pub fn from(fen: &str, moves: &str) -> String {
    format!("[FEN \"{fen}\"]\n\n{moves} *\n\n")
}

/// The moves of each game, as `review --format json` gives them.
pub fn reviewed(flags: &str, pgn: impl AsRef<[u8]>) -> Vec<Vec<Value>> {
    let games = kibitzer(&format!("review --format json {flags}"), pgn).exits(0).json_lines();
    games.iter().map(|game| game["moves"].as_array().unwrap().clone()).collect()
}

pub fn comment(reviewed: &Value) -> &str {
    reviewed["comment"].as_str().unwrap_or_default()
}
