//! Lichess's puzzle CSV, with or without its header, as spreadsheets save it too.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::io::{self, Read};

use crate::board::{Line, notation};
use crate::input::{CodePage, Encoding, TextReader};

/// Spreadsheets put a title or a note above the header, but not more lines than this.
pub(super) const HEADER_WITHIN: usize = 20;
const LONGEST_ROW: usize = 1 << 20;
const LONGEST_JOINED_ROW: usize = 10_000;
pub(super) const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];

/// One line of the file, counted from 1.
#[derive(Clone, Debug)]
pub struct Row {
    /// Where it starts, as a quoted cell may hold line breaks.
    pub line: usize,
    /// Not yet split into fields, and without its line end.
    pub text: String,
}

/// Where the fields are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Columns {
    delimiter: char,
    id: usize,
    fen: usize,
    moves: usize,
    themes: Option<usize>,
}

/// One row of the file, with its moves read.
#[derive(Debug)]
#[non_exhaustive]
pub struct Puzzle {
    /// As [`Columns::id`].
    pub id: String,
    /// The solution, or why it cannot be read. The opponent's first move is what led to it.
    pub line: Result<Line, String>,
}

/// A row is split on its own, so that a stray quote spoils no other.
fn fields(text: &str, delimiter: char) -> Vec<Cow<'_, str>> {
    if !text.contains('"') {
        return text.split(delimiter).map(|field| Cow::Borrowed(field.trim())).collect();
    }
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .delimiter(delimiter as u8)
        .from_reader(text.as_bytes());
    let record = reader.records().next().and_then(Result::ok).unwrap_or_default();
    record.iter().map(|field| Cow::Owned(field.trim().trim_matches('"').to_owned())).collect()
}

impl Columns {
    const LICHESS: Columns = Columns { delimiter: ',', id: 0, fen: 1, moves: 2, themes: Some(7) };

    fn of_header(text: &str) -> Option<Columns> {
        DELIMITERS.into_iter().find_map(|delimiter| {
            let plain =
                |name: &Cow<str>| name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
            let names: Vec<_> = fields(text, delimiter).iter().map(plain).collect();
            let column = |wanted: &str| names.iter().position(|name| name == wanted);
            let id = column("puzzleid").or(column("id")).unwrap_or(0);
            Some(Columns {
                delimiter,
                id,
                fen: column("fen")?,
                moves: column("moves")?,
                themes: column("themes"),
            })
        })
    }

    fn of_data(text: &str) -> Option<Columns> {
        let layouts = DELIMITERS.map(|delimiter| Columns { delimiter, ..Columns::LICHESS });
        layouts.into_iter().find(|columns| columns.has_fen(text))
    }

    fn has_fen(&self, text: &str) -> bool {
        fields(text, self.delimiter).get(self.fen).is_some_and(|fen| fen.matches('/').count() == 7)
    }

    /// The puzzle's id, cut to 100 characters; empty if the row has none.
    pub fn id(&self, row: &Row) -> String {
        fields(&row.text, self.delimiter)
            .get(self.id)
            .map(|id| id.chars().take(100).collect())
            .unwrap_or_default()
    }

    /// Lichess's own tags.
    pub fn themes(&self, row: &Row) -> Vec<String> {
        let fields = fields(&row.text, self.delimiter);
        let themes = self.themes.and_then(|column| fields.get(column));
        themes
            .map(|themes| themes.split_whitespace().map(str::to_owned).collect())
            .unwrap_or_default()
    }

    /// Reads the row's position and moves. A fault in them goes into [`Puzzle::line`].
    pub fn puzzle(&self, row: &Row) -> Puzzle {
        let fields = fields(&row.text, self.delimiter);
        let field = |column: usize, name: &str| {
            fields
                .get(column)
                .filter(|text| !text.is_empty())
                .ok_or_else(|| format!("the row has no {name}"))
        };
        let line = || {
            let start =
                notation::position(field(self.fen, "FEN")?).map_err(|error| error.to_string())?;
            let moves = field(self.moves, "moves")?;
            let (previous, solution) = moves
                .split_once(char::is_whitespace)
                .ok_or("the row has no move after the opponent's")?;
            Line::read(start, Some(previous), solution)
                .and_then(Line::judgeable)
                .map_err(|error| error.to_string())
        };
        Puzzle {
            id: fields.get(self.id).map(|id| id.chars().take(100).collect()).unwrap_or_default(),
            line: line(),
        }
    }
}

/// The rows that should hold puzzles: not the header, what is above it, or empty rows.
#[derive(Debug)]
pub struct PuzzleRows<R> {
    source: TextReader<R>,
    line: usize,
    ahead: VecDeque<Row>,
    header: Option<String>,
    /// From the header; without one, in Lichess's order.
    pub columns: Columns,
}

impl<R: Read> PuzzleRows<R> {
    /// Reads ahead to the header or the first puzzle, to learn the columns.
    ///
    /// # Errors
    /// If the source cannot be read, or a line is over 1 MiB long.
    pub fn new(source: R) -> io::Result<PuzzleRows<R>> {
        PuzzleRows::with_encoding(source, None)
    }

    /// The code page of the text read so far, if any of it was in one.
    pub fn code_page(&self) -> Option<CodePage> {
        self.source.code_page()
    }

    /// `encoding` is that of text that is not UTF-8, which is otherwise guessed.
    ///
    /// # Errors
    /// As [`PuzzleRows::new`].
    pub fn with_encoding(
        source: R,
        encoding: Option<&'static Encoding>,
    ) -> io::Result<PuzzleRows<R>> {
        let mut rows = PuzzleRows {
            source: TextReader::new(source).with_encoding(encoding),
            line: 0,
            ahead: VecDeque::new(),
            header: None,
            columns: Columns::LICHESS,
        };
        while rows.ahead.len() < HEADER_WITHIN
            && let Some(row) = rows.read_row()?
        {
            if let Some(columns) = Columns::of_header(&row.text) {
                (rows.columns, rows.header, rows.ahead) =
                    (columns, Some(row.text), VecDeque::new());
                break;
            }
            let columns = Columns::of_data(&row.text);
            rows.ahead.push_back(row);
            if let Some(columns) = columns {
                rows.columns = columns;
                break;
            }
        }
        Ok(rows)
    }

    /// A quoted cell may hold line breaks. But a line that is a puzzle starts a row whatever came before.
    fn next_row(&mut self) -> io::Result<Option<Row>> {
        let Some(mut row) = self.next_line()? else { return Ok(None) };
        while row.text.contains('"')
            && row.text.matches('"').count() % 2 == 1
            && row.text.len() < LONGEST_JOINED_ROW
            && let Some(more) = self.next_line()?
        {
            if self.columns.has_fen(&more.text) {
                self.ahead.push_front(more);
                break;
            }
            row.text.extend(["\n", &more.text]);
        }
        Ok(Some(row))
    }

    fn next_line(&mut self) -> io::Result<Option<Row>> {
        self.ahead.pop_front().map_or_else(|| self.read_row(), |row| Ok(Some(row)))
    }

    fn read_row(&mut self) -> io::Result<Option<Row>> {
        loop {
            let mut text = String::with_capacity(256);
            while !text.ends_with('\n') && self.source.read_piece(&mut text)? {
                if text.len() > LONGEST_ROW {
                    return Err(io::Error::other(format!(
                        "line {} is over 1 MiB long, so this is no puzzle file",
                        self.line + 1
                    )));
                }
            }
            if text.is_empty() {
                return Ok(None);
            }
            self.line += 1;
            text.truncate(text.trim_end_matches('\n').len());
            let is_empty = text.chars().all(|c| {
                c.is_whitespace() || DELIMITERS.contains(&c) || matches!(c, '"' | '\u{1a}')
            });
            // Files that were joined repeat their header.
            if !is_empty && self.header.as_ref() != Some(&text) {
                return Ok(Some(Row { line: self.line, text }));
            }
        }
    }
}

impl<R: Read> Iterator for PuzzleRows<R> {
    type Item = io::Result<Row>;

    fn next(&mut self) -> Option<io::Result<Row>> {
        self.next_row().transpose()
    }
}
