//! Where results go. A file appears whole or not at all, and takes the place of another only if
//! nothing is lost by that.

use std::fs::{File, OpenOptions};
use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::access::Access;
use super::{Status, console, files};

pub struct Output {
    writer: BufWriter<Box<dyn Write>>,
    name: String,
    pending: Option<Pending>,
}

/// A file in the making.
struct Pending {
    /// It has no name, so that nothing is left over however the run ends.
    draft: File,
    target: PathBuf,
    /// What stood at `target` before any input was read.
    found: Option<Access>,
}

/// What a run's result is worth, against a file that is already there.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Worth {
    /// It is empty, or all of the work failed.
    Nothing,
    /// The file is an input, and the result does not hold all of it.
    Less,
    /// It holds the file's text in another encoding, perhaps wrongly.
    Recoded,
    Replacement,
}

impl Worth {
    /// Of a result that is no replacement for its input, such as a report.
    pub fn of_report(has_content: bool, output: &Output) -> Worth {
        match output.target() {
            _ if !has_content => Worth::Nothing,
            Some(target) if files::was_piped_in(target) => Worth::Less,
            _ => Worth::Replacement,
        }
    }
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
        let (name, found) = (path.display().to_string(), Access::of(path));
        if path.extension().is_some_and(|extension| {
            ["gz", "zst", "zip"].iter().any(|packed| extension.eq_ignore_ascii_case(packed))
        }) {
            bail!(
                "kibitzer writes plain text; choose another name, or pipe the output into a compressor"
            );
        }
        if found.as_ref().is_some_and(|file| !file.metadata.is_file())
            || path.starts_with("/dev/fd")
            || path == Path::new("/dev/stdout")
        {
            // A device or a pipe cannot be replaced.
            let device = OpenOptions::new().append(true).open(path)?;
            return Ok(Output { writer: BufWriter::new(Box::new(device)), name, pending: None });
        }
        if found.as_ref().is_some_and(|file| file.metadata.permissions().readonly()) {
            bail!("it is read-only");
        }
        // Through a symbolic link, it is the file that is replaced and not the link.
        let target = dunce::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let folder = target.parent().filter(|folder| folder.is_dir());
        let draft = tempfile::tempfile_in(folder.context("its folder does not exist")?)?;
        Ok(Output {
            writer: BufWriter::new(Box::new(draft.try_clone()?)),
            name,
            pending: Some(Pending { draft, target, found }),
        })
    }

    /// Flushed at once, so that a reader sees each game when it is done.
    pub fn write(&mut self, text: impl AsRef<[u8]>) -> Result<()> {
        let written = self.writer.write_all(text.as_ref()).and_then(|()| self.writer.flush());
        written.with_context(|| format!("cannot write {}", self.name))
    }

    /// The file that [`Output::finish`] will create or replace.
    pub fn target(&self) -> Option<&Path> {
        self.pending.as_ref().map(|pending| pending.target.as_path())
    }

    /// [`Status::Partly`] if the result had to go beside its target.
    pub fn finish(self, worth: Worth) -> Result<Status> {
        let Some(pending) = self.pending else { return Ok(Status::Done) };
        pending.finish(worth, &self.name).with_context(|| format!("cannot write {}", self.name))
    }
}

impl Pending {
    fn finish(mut self, worth: Worth, name: &str) -> Result<Status> {
        let existing = Access::of(&self.target);
        if existing.is_some() && worth == Worth::Nothing {
            console::say(&format!("{name} is left as it was, since the run gave no result"));
            return Ok(Status::Done);
        }
        let model = existing.as_ref().or(self.found.as_ref());
        let mut result = tempfile::Builder::new()
            .prefix(".kibitzer-")
            .make_in(self.target.parent().unwrap_or(Path::new(".")), |path| {
                Access::create(path, model)
            })?;
        let has_access = model.is_none_or(|model| model.give_to(result.as_file(), result.path()));
        self.draft.rewind()?;
        io::copy(&mut self.draft, result.as_file_mut())?;
        result.as_file().sync_all()?;

        let mut hindrance = match worth {
            Worth::Less => Some("the output does not hold all of it"),
            _ if !has_access => Some("a new file cannot be given its owner and access rights"),
            _ if files::is_hard_linked(&self.target) => {
                Some("it has another hard link, which would keep the old text")
            }
            _ => self.change(),
        };
        if worth == Worth::Recoded && existing.is_some() && hindrance.is_none() {
            let (mut copy, path) = files::create_beside(&self.target, "original", model)?;
            io::copy(&mut File::open(&self.target)?, &mut copy).and_then(|_| copy.sync_all())?;
            console::say(&format!("the original bytes of {name} are kept in {}", path.display()));
            hindrance = self.change();
        }
        let (why, result) = match hindrance {
            Some(why) => (why.to_owned(), result),
            None => match result.persist(&self.target) {
                Ok(_) => return Ok(Status::Done),
                // Windows replaces no file that is open.
                Err(failed) => {
                    (format!("another program may have it open ({})", failed.error), failed.file)
                }
            },
        };
        let (_, other) = files::create_beside(&self.target, "new", model)?;
        result.persist(&other)?;
        console::say(&format!(
            "{name} is left as it was, since {why}; the output is in {}",
            other.display()
        ));
        Ok(Status::Partly)
    }

    fn change(&self) -> Option<&'static str> {
        let now = self.target.metadata().ok()?;
        let is_same =
            self.found.as_ref().is_some_and(|found| files::is_unchanged(&found.metadata, &now));
        (!is_same).then_some("it was changed during the run")
    }
}

pub fn print(text: impl AsRef<[u8]>) -> Result<()> {
    Output::open(None)?.write(text)
}
