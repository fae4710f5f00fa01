//! Unpacking compressed input.

use std::fs::File;
use std::io::{self, Cursor, Read, Seek};

use zip::ZipArchive;

use super::packing::Packing;

/// Called for each stream of an input, with the name of its zip entry if it has one, and whether
/// it is being expanded.
pub type OnStream<'a> = dyn FnMut(Option<&str>, bool, &mut dyn Read) -> io::Result<()> + 'a;

/// `file` is the same input again, where it can be read from any place, as a zip needs.
pub(super) fn unpack(
    mut stream: impl Read,
    file: Option<File>,
    extension: &str,
    each: &mut OnStream,
) -> io::Result<()> {
    let mut magic = Vec::new();
    stream.by_ref().take(4).read_to_end(&mut magic)?;
    let mut stream = Cursor::new(magic.clone()).chain(stream);
    match Packing::of(&magic) {
        Some(Packing::Gzip) => each(None, true, &mut flate2::read::MultiGzDecoder::new(stream)),
        Some(Packing::Zstd) => each(None, true, &mut zstd::Decoder::new(stream)?),
        Some(Packing::Zip) => {
            let mut file = match file {
                Some(file) => file,
                None => {
                    let mut copy = tempfile::tempfile()?;
                    io::copy(&mut stream, &mut copy)?;
                    copy
                }
            };
            file.rewind()?;
            unzip(file, extension, each)
        }
        Some(Packing::Other) => Err(io::Error::other(
            "this kind of archive is not read (.gz, .zst and .zip are); unpack it first",
        )),
        None => each(None, false, &mut stream),
    }
}

/// Reads the entries that end in `extension`; where there is none, an archive's only file.
fn unzip(file: File, extension: &str, each: &mut OnStream) -> io::Result<()> {
    let mut archive = ZipArchive::new(file)?;
    let mut entries = Vec::new();
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index)?;
        let name = entry.name()?.to_string();
        // macOS adds a shadow of each file.
        if entry.is_file() && !name.starts_with("__MACOSX/") {
            entries.push((index, name));
        }
    }
    if entries.len() != 1 {
        entries.retain(|(_, name)| name.to_lowercase().ends_with(extension));
    }
    if entries.is_empty() {
        return Err(io::Error::other(format!("the archive holds no {extension} file")));
    }
    entries
        .iter()
        .try_for_each(|(index, name)| each(Some(name), true, &mut archive.by_index(*index)?))
}
