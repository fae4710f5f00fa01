//! Where results go. A file appears whole or not at all, so nothing can damage what was there.

use std::fs::{File, OpenOptions};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, Once};

use anyhow::{Context, Result, bail};
use tempfile::TempPath;

/// The file being written, for the signal handler to remove.
static UNFINISHED: Mutex<Option<PathBuf>> = Mutex::new(None);

pub struct Output {
    writer: BufWriter<Box<dyn Write>>,
    name: String,
    /// The file in the making, its temporary name, and the name that it will take.
    pending: Option<(File, TempPath, PathBuf)>,
}

fn remove_unfinished_on_signal(path: &Path) {
    static HANDLER: Once = Once::new();
    if let Ok(mut unfinished) = UNFINISHED.lock() {
        *unfinished = Some(path.to_owned());
    }
    HANDLER.call_once(|| {
        // Without the handler a signal only leaves the temporary file behind.
        let _ = ctrlc::set_handler(|| {
            if let Some(path) = UNFINISHED.lock().ok().and_then(|mut path| path.take()) {
                let _ = std::fs::remove_file(path);
            }
            std::process::exit(130);
        });
    });
}

impl Output {
    /// Standard output for `None` and `-`.
    pub fn open(path: Option<&Path>) -> Result<Output> {
        match path.filter(|path| *path != Path::new("-")) {
            Some(path) => {
                Output::file(path).with_context(|| format!("cannot write {}", path.display()))
            }
            None => Ok(Output {
                writer: BufWriter::new(Box::new(io::stdout())),
                name: "standard output".into(),
                pending: None,
            }),
        }
    }

    fn file(path: &Path) -> Result<Output> {
        let (name, existing) = (path.display().to_string(), path.metadata().ok());
        if path.extension().is_some_and(|extension| {
            ["gz", "zst", "zip"].iter().any(|packed| extension.eq_ignore_ascii_case(packed))
        }) {
            bail!(
                "kibitzer writes plain text; choose another name, or pipe the output into a compressor"
            );
        }
        if existing.as_ref().is_some_and(|file| !file.is_file())
            || path.starts_with("/dev/fd")
            || path == Path::new("/dev/stdout")
        {
            // A device or a pipe cannot be replaced.
            let device = OpenOptions::new().append(true).open(path)?;
            return Ok(Output { writer: BufWriter::new(Box::new(device)), name, pending: None });
        }
        if existing.as_ref().is_some_and(|file| file.permissions().readonly()) {
            bail!("it is read-only");
        }
        // Through a symbolic link, it is the file that is replaced and not the link.
        let target = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        let folder = target
            .parent()
            .filter(|folder| folder.is_dir())
            .context("its folder does not exist")?;
        let (file, temporary) = tempfile::Builder::new()
            .prefix(".kibitzer-")
            .make_in(folder, |path| File::create_new(path))?
            .into_parts();
        remove_unfinished_on_signal(&temporary);
        if let Some(existing) = existing {
            file.set_permissions(existing.permissions())?;
        }
        Ok(Output {
            writer: BufWriter::new(Box::new(file.try_clone()?)),
            name,
            pending: Some((file, temporary, target)),
        })
    }

    /// Flushed at once, so that a reader sees each game when it is done.
    pub fn write(&mut self, text: impl AsRef<[u8]>) -> Result<()> {
        let written = self.writer.write_all(text.as_ref()).and_then(|()| self.writer.flush());
        written.with_context(|| format!("cannot write {}", self.name))
    }

    /// The file that [`Output::finish`] will create or replace.
    pub fn target(&self) -> Option<&Path> {
        self.pending.as_ref().map(|(_, _, target)| target.as_path())
    }

    pub fn finish(self) -> Result<()> {
        let target = self.target().map(Path::to_owned);
        target.map_or(Ok(()), |target| self.finish_as(&target))
    }

    pub fn finish_as(self, target: &Path) -> Result<()> {
        let Some((file, temporary, _)) = self.pending else { return Ok(()) };
        let moved = file
            .sync_all()
            .and_then(|()| temporary.persist(target).map_err(|failure| failure.error));
        moved.with_context(|| format!("cannot write {}", target.display()))
    }
}

/// A new file `NAME.KIND.pgn` beside `path`, numbered if that name is taken.
pub fn create_beside(path: &Path, kind: &str) -> Result<(File, PathBuf)> {
    let mut number = 1;
    loop {
        let candidate = path.with_extension(if number == 1 {
            format!("{kind}.pgn")
        } else {
            format!("{kind}-{number}.pgn")
        });
        match File::create_new(&candidate) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
            created => {
                return Ok((
                    created.with_context(|| format!("cannot write {}", candidate.display()))?,
                    candidate,
                ));
            }
        }
    }
}

pub fn print(text: impl AsRef<[u8]>) -> Result<()> {
    Output::open(None)?.write(text)
}
