//! Bytes into text: UTF-8, UTF-16 and Windows-1252, even mixed in one file, with any line ends.

use std::borrow::Cow;
use std::io::{self, Read};

use encoding_rs::WINDOWS_1252;

const BLOCK: usize = 32 * 1024;
/// Enough bytes to tell which encoding a line starts in.
const LOOKAHEAD: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Encoding {
    /// UTF-8, or Windows-1252 where it is not.
    Bytes,
    Utf16 {
        big_endian: bool,
    },
}

/// Decodes a stream piece by piece. Line ends become `\n`, and byte order marks go.
pub struct TextReader<R> {
    source: R,
    bytes: Vec<u8>,
    start: usize,
    ended: bool,
    /// A read error, held back until the bytes before it have been given out.
    failure: Option<io::Error>,
    encoding: Encoding,
    at_line_start: bool,
    after_return: bool,
    /// Decoded text that [`Read::read`] has not given out yet.
    pending: io::Cursor<String>,
}

impl<R: Read> TextReader<R> {
    pub fn new(source: R) -> TextReader<R> {
        TextReader {
            source,
            bytes: Vec::new(),
            start: 0,
            ended: false,
            failure: None,
            encoding: Encoding::Bytes,
            at_line_start: true,
            after_return: false,
            pending: io::Cursor::default(),
        }
    }

    fn rest(&self) -> &[u8] {
        &self.bytes[self.start..]
    }

    /// Reads until `wanted` bytes wait, or the stream ends.
    fn fill(&mut self, wanted: usize) {
        while self.rest().len() < wanted && !self.ended {
            self.bytes.drain(..self.start);
            self.start = 0;
            let held = self.bytes.len();
            self.bytes.resize(held + BLOCK, 0);
            let read = self.source.read(&mut self.bytes[held..]);
            self.bytes.truncate(held + read.as_ref().map_or(0, |&count| count));
            match read {
                Ok(count) => self.ended = count == 0,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => (self.ended, self.failure) = (true, Some(error)),
            }
        }
    }

    /// Appends a line, or a piece of a long one. `false` at the end of the stream.
    pub fn read_piece(&mut self, text: &mut String) -> io::Result<bool> {
        self.fill(LOOKAHEAD);
        if self.rest().is_empty() {
            return self.failure.take().map_or(Ok(false), Err);
        }
        if self.at_line_start {
            self.detect_encoding();
        }
        let mut length = self.piece_length();
        while length.is_none() && !self.ended && self.rest().len() < BLOCK {
            self.fill(self.rest().len() + 1);
            length = self.piece_length();
        }
        self.at_line_start = length.is_some();
        let length = length.unwrap_or_else(|| self.safe_cut());
        let bytes = &self.bytes[self.start..self.start + length];
        self.start += length;
        let piece = self.decode(bytes);
        if !self.after_return && piece.is_ascii() && !piece.ends_with('\r') {
            text.push_str(&piece);
            return Ok(true);
        }
        for character in piece.chars().filter(|&c| c != '\u{feff}') {
            match character {
                '\r' => text.push('\n'),
                '\n' if self.after_return => {}
                other => text.push(other),
            }
            self.after_return = character == '\r';
        }
        Ok(true)
    }

    /// Files get joined with `cat`, so any line may start another encoding.
    fn detect_encoding(&mut self) {
        let is_plain = |byte: u8| byte.is_ascii_graphic() || byte.is_ascii_whitespace();
        let rest = self.rest();
        let starts_plain_game = matches!(rest.trim_ascii_start(), [b'[', a, b, c, ..] if [a, b, c].iter().all(|byte| byte.is_ascii_alphabetic()));
        self.encoding = match (self.encoding, rest) {
            (_, [0xff, 0xfe, ..]) => Encoding::Utf16 { big_endian: false },
            (_, [0xfe, 0xff, ..]) => Encoding::Utf16 { big_endian: true },
            (_, [0xef, 0xbb, 0xbf, ..]) => Encoding::Bytes,
            (Encoding::Bytes, &[a, 0, b, 0, ..]) if is_plain(a) && is_plain(b) => {
                Encoding::Utf16 { big_endian: false }
            }
            (Encoding::Bytes, &[0, a, 0, b, ..]) if is_plain(a) && is_plain(b) => {
                Encoding::Utf16 { big_endian: true }
            }
            _ if starts_plain_game || matches!(rest, [b'\r' | b'\n'] | [b'\r', b'\n']) => {
                Encoding::Bytes
            }
            (unchanged, _) => unchanged,
        };
    }

    fn units(bytes: &[u8], big_endian: bool) -> impl Iterator<Item = u16> + '_ {
        let unit = if big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
        bytes.chunks_exact(2).map(move |pair| unit([pair[0], pair[1]]))
    }

    /// The bytes up to and including the next line end, or up to a byte order mark.
    fn piece_length(&self) -> Option<usize> {
        let rest = self.rest();
        match self.encoding {
            Encoding::Bytes => {
                memchr::memchr3_iter(b'\n', b'\r', 0xfe, rest).find_map(|at| match rest[at..] {
                    [0xfe, 0xff, 0, ..] if at > 0 => Some(at),
                    [0xfe, _, 0, ..] if at > 1 && rest[at - 1] == 0xff => Some(at - 1),
                    [0xfe, ..] => None,
                    _ => Some(at + 1),
                })
            }
            Encoding::Utf16 { big_endian } => Self::units(rest, big_endian)
                .position(|unit| unit == 10 || unit == 13)
                .map(|at| 2 * at + 2),
        }
    }

    /// Where a long line can be cut without splitting a character.
    fn safe_cut(&self) -> usize {
        let rest = self.rest();
        let back = match self.encoding {
            _ if self.ended => 0,
            Encoding::Bytes => rest
                .iter()
                .rev()
                .take(4)
                .position(|&byte| byte & 0xc0 != 0x80)
                .map_or(0, |back| back + 1),
            Encoding::Utf16 { big_endian } => {
                let splits_pair = Self::units(rest, big_endian)
                    .last()
                    .is_some_and(|unit| (0xd800..0xdc00).contains(&unit));
                rest.len() % 2 + 2 * usize::from(splits_pair)
            }
        };
        rest.len() - back
    }

    fn decode<'a>(&self, bytes: &'a [u8]) -> Cow<'a, str> {
        match self.encoding {
            Encoding::Utf16 { big_endian } => {
                let odd_byte = (bytes.len() % 2 == 1).then_some(char::REPLACEMENT_CHARACTER);
                let characters = char::decode_utf16(Self::units(bytes, big_endian));
                characters
                    .map(|unit| unit.unwrap_or(char::REPLACEMENT_CHARACTER))
                    .chain(odd_byte)
                    .collect()
            }
            Encoding::Bytes => std::str::from_utf8(bytes)
                .map_or_else(|_| decode_mixed(bytes).into(), Cow::Borrowed),
        }
    }
}

/// A line that is not all UTF-8: each run of high bytes is decoded on its own.
fn decode_mixed(bytes: &[u8]) -> String {
    let decode = |run: &[u8]| match std::str::from_utf8(run) {
        // "É”" in Windows-1252 is valid UTF-8 too, for a character that nobody writes.
        Ok(text) if !matches!(run, [0xc6..=0xcd | 0xd2..=0xdf, _]) => text.to_owned(),
        _ => WINDOWS_1252.decode_without_bom_handling(run).0.into_owned(),
    };
    bytes.chunk_by(|a, b| a.is_ascii() == b.is_ascii()).map(decode).collect()
}

/// The text as UTF-8.
impl<R: Read> Read for TextReader<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.pending.position() >= self.pending.get_ref().len() as u64 {
            let mut text = std::mem::take(&mut self.pending).into_inner();
            text.clear();
            let more = self.read_piece(&mut text)?;
            self.pending = io::Cursor::new(text);
            if !more {
                break;
            }
        }
        self.pending.read(buffer)
    }
}
