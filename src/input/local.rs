//! The inputs that a command can be given, and whole text files.

use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::http::Client;
use super::{Account, CodePage, OnStream, Selection, TextReader, archive};

/// No config or case file comes near this.
const MOST_TEXT_BYTES: u64 = 64 << 20;

/// One INPUT of a command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// Written as `-`.
    Stdin,
    /// Plain, or packed as gzip, zstd or zip. It need not exist.
    File(PathBuf),
    /// Games that are downloaded when the input is read.
    Account(Account),
}

impl Input {
    /// `-`, a path, `lichess:NAME`, `chesscom:NAME` or a game's URL. A file that exists wins.
    ///
    /// # Errors
    /// For a user name that no service allows, or a URL that points to no games.
    pub fn parse(argument: &Path) -> io::Result<Input> {
        match argument.to_str() {
            Some("-") => Ok(Input::Stdin),
            Some(text) if !argument.exists() => {
                Ok(Account::parse(text)?
                    .map_or_else(|| Input::File(argument.into()), Input::Account))
            }
            _ => Ok(Input::File(argument.into())),
        }
    }

    /// Fails now if [`Input::read`] could not even start.
    ///
    /// # Errors
    /// For a folder, or a file that is missing or cannot be opened. An account is not tried.
    pub fn check(&self) -> io::Result<()> {
        match self {
            Input::File(path) if path.is_dir() => {
                Err(io::Error::other("it is a folder; name the files in it"))
            }
            // Opening a named pipe twice would lose its text.
            Input::File(path) if path.metadata()?.is_file() => File::open(path).map(drop),
            _ => Ok(()),
        }
    }

    /// Hands each stream of the input to `each`. From a zip, it takes the files that end in `extension`.
    ///
    /// ```
    /// use kibitzer::config::Config;
    /// use kibitzer::input::{Input, Selection};
    ///
    /// let settings = Config::default().accounts;
    /// let selection = Selection { settings, last: 10, since: None, player: None, notify: |_| {} };
    /// let mut pgn = String::new();
    /// Input::parse("examples/opera.pgn".as_ref())?
    ///     .read(".pgn", &selection, &mut |_, _, stream| stream.read_to_string(&mut pgn).map(drop))?;
    /// assert!(pgn.contains("Morphy"));
    /// # Ok::<(), std::io::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the input cannot be opened, unpacked or downloaded, or `each` fails.
    pub fn read(
        &self,
        extension: &str,
        selection: &Selection,
        each: &mut OnStream,
    ) -> io::Result<()> {
        match self {
            Input::Stdin => archive::unpack(io::stdin().lock(), None, extension, each),
            Input::File(path) => {
                let file = File::open(path)?;
                let again = file.metadata()?.is_file().then(|| file.try_clone()).transpose()?;
                archive::unpack(file, again, extension, each)
            }
            Input::Account(account) => {
                let client = Client::new(selection);
                each(None, false, &mut account.download(&client, selection, tempfile::tempfile()?)?)
            }
        }
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Input::Stdin => f.write_str("standard input"),
            Input::File(path) => path.display().fmt(f),
            Input::Account(account) => account.fmt(f),
        }
    }
}

/// A whole text file, in whatever encoding it was saved.
///
/// # Errors
/// If the file cannot be read, or is larger than 64 MiB.
pub fn read_text(path: &Path) -> io::Result<String> {
    read_decoded(path).map(|(text, _)| text)
}

/// As [`read_text`], with the code page that was guessed, if one was.
pub(crate) fn read_decoded(path: &Path) -> io::Result<(String, Option<CodePage>)> {
    let (mut reader, mut text) = (TextReader::new(File::open(path)?), String::new());
    reader.by_ref().take(MOST_TEXT_BYTES + 1).read_to_string(&mut text)?;
    if text.len() as u64 > MOST_TEXT_BYTES {
        return Err(io::Error::other("it is larger than 64 MiB"));
    }
    Ok((text, reader.code_page()))
}
