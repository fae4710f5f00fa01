//! Bytes into text, line by line, since files that were joined with `cat` mix encodings.

use std::borrow::Cow;
use std::io::{self, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

const BLOCK: usize = 32 * 1024;
/// Enough bytes to tell whether a line starts in UTF-16.
const LOOKAHEAD: usize = 16;
/// A code page is guessed from this many bytes, from the first line that is not UTF-8.
const SAMPLE: usize = 1 << 20;

/// The encoding in which the lines that are not UTF-8 were read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CodePage {
    /// It holds for the rest of the stream, once it is named or guessed.
    pub encoding: &'static Encoding,
    /// Nobody named it.
    pub is_guess: bool,
}

impl CodePage {
    /// Says that `name` was read in this code page, if nobody named it. `remedy` is what to do if that is wrong.
    pub fn warning(self, name: &str, remedy: &str) -> Option<String> {
        let encoding = self.is_guess.then(|| self.encoding.name())?;
        Some(format!("{name} is not UTF-8, and is read as {encoding}; if that is wrong, {remedy}"))
    }
}

/// Decodes a stream piece by piece. Line ends become `\n`, and byte order marks go.
#[derive(Debug)]
pub struct TextReader<R> {
    source: R,
    bytes: Vec<u8>,
    start: usize,
    ended: bool,
    /// A read error, held back until the bytes before it have been given out.
    failure: Option<io::Error>,
    /// UTF-16, or UTF-8 for all text that is in bytes.
    units: &'static Encoding,
    named: Option<&'static Encoding>,
    code_page: Option<CodePage>,
    at_line_start: bool,
    after_return: bool,
    /// Decoded text that [`Read::read`] has not given out yet.
    pending: io::Cursor<String>,
}

impl<R: Read> TextReader<R> {
    /// Reads UTF-8 and UTF-16, and guesses the code page of any other text.
    pub fn new(source: R) -> TextReader<R> {
        TextReader {
            source,
            bytes: Vec::new(),
            start: 0,
            ended: false,
            failure: None,
            units: UTF_8,
            named: None,
            code_page: None,
            at_line_start: true,
            after_return: false,
            pending: io::Cursor::default(),
        }
    }

    /// Names the encoding of text that is not UTF-8, which is otherwise guessed.
    pub fn with_encoding(self, encoding: Option<&'static Encoding>) -> TextReader<R> {
        match encoding {
            Some(units) if units == UTF_16LE || units == UTF_16BE => TextReader { units, ..self },
            named => TextReader { named, ..self },
        }
    }

    /// The code page of the text read so far, if any of it was in one.
    pub fn code_page(&self) -> Option<CodePage> {
        self.code_page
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
    ///
    /// # Errors
    /// If the source fails, but only after the text before the failure has been given out.
    pub fn read_piece(&mut self, text: &mut String) -> io::Result<bool> {
        self.fill(LOOKAHEAD);
        if self.rest().is_empty() {
            return self.failure.take().map_or(Ok(false), Err);
        }
        if self.at_line_start {
            self.detect_utf16();
        }
        let mut length = self.piece_length();
        while length.is_none() && !self.ended && self.rest().len() < BLOCK {
            self.fill(self.rest().len() + 1);
            length = self.piece_length();
        }
        self.at_line_start = length.is_some();
        let length = length.unwrap_or_else(|| self.safe_cut());
        let encoding = self.encoding_of(length);
        let bytes = &self.bytes[self.start..self.start + length];
        self.start += length;
        let piece: Cow<str> = encoding.decode_without_bom_handling(bytes).0;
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

    /// The encoding of the next `length` bytes.
    fn encoding_of(&mut self, length: usize) -> &'static Encoding {
        match self.code_page {
            _ if self.units != UTF_8 => self.units,
            // A short Chinese or Japanese line can be valid UTF-8 by chance, so the user has the say.
            Some(CodePage { encoding, is_guess: false }) if !encoding.is_single_byte() => encoding,
            _ if str::from_utf8(&self.rest()[..length]).is_ok() => UTF_8,
            Some(known) => known.encoding,
            None => {
                let encoding = self.named.unwrap_or_else(|| self.guess());
                self.code_page = Some(CodePage { encoding, is_guess: self.named.is_none() });
                encoding
            }
        }
    }

    fn guess(&mut self) -> &'static Encoding {
        self.fill(SAMPLE);
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        // How much more than the sample has been read depends on the pipe.
        let sample = &self.rest()[..self.rest().len().min(SAMPLE)];
        let lines = sample.split_inclusive(|&byte| byte == b'\n' || byte == b'\r');
        for line in lines.filter(|line| str::from_utf8(line).is_err() && !line.contains(&0)) {
            detector.feed(line, false);
        }
        detector.guess(None, Utf8Detection::Deny)
    }

    /// chardetng leaves UTF-16 to byte order marks, and some programs write none.
    fn detect_utf16(&mut self) {
        let is_plain = |byte: u8| byte.is_ascii_graphic() || byte.is_ascii_whitespace();
        let rest = self.rest();
        let starts_plain_game = matches!(rest.trim_ascii_start(), [b'[', a, b, c, ..] if [a, b, c].iter().all(|byte| byte.is_ascii_alphabetic()));
        self.units = match (Encoding::for_bom(rest), rest) {
            (Some((marked, _)), _) => marked,
            (_, &[a, 0, b, 0, ..]) if self.units == UTF_8 && is_plain(a) && is_plain(b) => UTF_16LE,
            (_, &[0, a, 0, b, ..]) if self.units == UTF_8 && is_plain(a) && is_plain(b) => UTF_16BE,
            _ if starts_plain_game || matches!(rest, [b'\r' | b'\n'] | [b'\r', b'\n']) => UTF_8,
            _ => self.units,
        };
    }

    fn wide_units(&self) -> impl DoubleEndedIterator<Item = u16> + '_ {
        let unit = if self.units == UTF_16BE { u16::from_be_bytes } else { u16::from_le_bytes };
        self.rest().chunks_exact(2).map(move |pair| unit([pair[0], pair[1]]))
    }

    /// The bytes up to and including the next line end, or up to a byte order mark.
    fn piece_length(&self) -> Option<usize> {
        if self.units != UTF_8 {
            return self
                .wide_units()
                .position(|unit| unit == 10 || unit == 13)
                .map(|at| 2 * at + 2);
        }
        let rest = self.rest();
        memchr::memchr3_iter(b'\n', b'\r', 0xfe, rest).find_map(|at| match rest[at..] {
            [0xfe, 0xff, 0, ..] if at > 0 => Some(at),
            [0xfe, _, 0, ..] if at > 1 && rest[at - 1] == 0xff => Some(at - 1),
            [0xfe, ..] => None,
            _ => Some(at + 1),
        })
    }

    /// Where a long line can be cut without splitting a character.
    fn safe_cut(&self) -> usize {
        let rest = self.rest();
        let back = if self.ended {
            0
        } else if self.units != UTF_8 {
            let splits_pair =
                self.wide_units().next_back().is_some_and(|unit| (0xd800..0xdc00).contains(&unit));
            rest.len() % 2 + 2 * usize::from(splits_pair)
        } else {
            // No code page has a space inside a character.
            let lead = || rest.iter().rev().take(4).position(|&byte| byte & 0xc0 != 0x80);
            let space = rest.iter().rev().position(|&byte| byte == b' ');
            space.or_else(|| lead().map(|back| back + 1)).unwrap_or(0)
        };
        rest.len() - back
    }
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
