//! Facts about the user's files, and new files that take after them.

use std::fs::{File, Metadata};
use std::io::{self, Read};
#[cfg(unix)]
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use anyhow::{Context, Result};
use flate2::CrcReader;
use kibitzer::input::Input;
use same_file::Handle;

use super::access::Access;

/// The length and checksum of each pipe that was read.
static PIPED: Mutex<Vec<(u32, u32)>> = Mutex::new(Vec::new());

/// A new file `NAME.KIND.EXTENSION` beside `path`, numbered if that name is taken.
pub fn create_beside(path: &Path, kind: &str, model: Option<&Access>) -> Result<(File, PathBuf)> {
    let extension = path.extension().map_or("pgn".into(), |it| it.to_string_lossy());
    let mut number = 1;
    loop {
        let count = if number == 1 { String::new() } else { format!("-{number}") };
        let candidate = path.with_extension(format!("{kind}{count}.{extension}"));
        match Access::create(&candidate, model) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
            created => {
                let file =
                    created.with_context(|| format!("cannot write {}", candidate.display()))?;
                model.map(|model| model.give_to(&file, &candidate));
                return Ok((file, candidate));
            }
        }
    }
}

/// The file has another name, which would keep the old text if this one were replaced.
pub fn is_hard_linked(path: &Path) -> bool {
    #[cfg(unix)]
    let names = path.metadata().map(|file| file.nlink());
    #[cfg(windows)]
    let names = winapi_util::Handle::from_path_any(path)
        .and_then(winapi_util::file::information)
        .map(|file| file.number_of_links());
    names.is_ok_and(|names| names > 1)
}

pub fn is_unchanged(then: &Metadata, now: &Metadata) -> bool {
    // A program can put the time of a change back, but not the time of the inode's.
    #[cfg(unix)]
    let stamp = |file: &Metadata| (file.ino(), file.ctime(), file.ctime_nsec());
    #[cfg(not(unix))]
    let stamp = |file: &Metadata| file.modified().ok();
    then.len() == now.len() && stamp(then) == stamp(now)
}

/// The regular file that an input reads, also where the shell has made that standard input.
pub fn handle(input: &Input) -> Option<Handle> {
    let handle = match input {
        Input::File(path) if path.is_file() => Handle::from_path(path).ok(),
        Input::Stdin => Handle::stdin().ok(),
        _ => None,
    };
    handle.filter(|handle| handle.as_file().metadata().is_ok_and(|file| file.is_file()))
}

pub fn is_read_by(input: &Input, path: &Path) -> bool {
    handle(input).is_some_and(|handle| Handle::from_path(path).is_ok_and(|other| other == handle))
}

/// Has `read` read a stream of an input. A pipe does not say which file it comes from, so what
/// comes through one is remembered for [`was_piped_in`].
pub fn watching<T>(
    input: &Input,
    stream: &mut dyn Read,
    read: impl FnOnce(&mut dyn Read) -> T,
) -> T {
    if handle(input).is_some() {
        return read(stream);
    }
    let mut stream = CrcReader::new(stream);
    let result = read(&mut stream);
    if let Ok(mut piped) = PIPED.lock() {
        piped.push((stream.crc().amount(), stream.crc().sum()));
    }
    result
}

/// The file's bytes came in through a pipe, as in `cat FILE | kibitzer review -o FILE`.
pub fn was_piped_in(path: &Path) -> bool {
    let is_it = |&(length, sum): &(u32, u32)| {
        let file = File::open(path).ok().filter(|file| {
            file.metadata().is_ok_and(|file| file.len() > 0 && file.len() as u32 == length)
        });
        file.map(CrcReader::new).is_some_and(|mut file| {
            io::copy(&mut file, &mut io::sink()).is_ok() && file.crc().sum() == sum
        })
    };
    PIPED.lock().is_ok_and(|piped| piped.iter().any(is_it))
}
