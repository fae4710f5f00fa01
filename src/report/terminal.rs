//! A document for a terminal.

use textwrap::core::display_width;

use super::block::{Block, Text};

const WIDTH: usize = 78;

/// Text from a file, made unable to move the cursor, recolour the screen or reorder a line.
pub fn plain(text: &str) -> String {
    let reorders = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars()
        .map(|c| {
            if c.is_whitespace() && c.is_control() {
                ' '
            } else if c.is_control() || reorders(c) {
                '\u{fffd}'
            } else {
                c
            }
        })
        .collect()
}

pub(super) fn paragraph(text: &str, first_indent: &str, indent: &str) -> String {
    let options = textwrap::Options::new(WIDTH)
        .initial_indent(first_indent)
        .subsequent_indent(indent)
        .word_separator(textwrap::WordSeparator::AsciiSpace)
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .break_words(false);
    textwrap::fill(&plain(text), options) + "\n"
}

pub(super) fn print(block: &Block, coloured: bool) -> String {
    match block {
        Block::Heading(level, heading) => {
            let text = paragraph(&heading.text, "", "").trim_end().to_owned();
            let rule = ["=", "-"]
                .get(level - 1)
                .map(|rule| rule.repeat(display_width(&text).min(WIDTH)) + "\n");
            let text = if coloured { format!("\x1b[1m{text}\x1b[0m") } else { text };
            format!("{text}\n{}", rule.unwrap_or_default())
        }
        Block::Paragraph(text) => paragraph(text, "", ""),
        Block::Table(rows) => table(rows),
        Block::Diagram(diagram) => textwrap::indent(&diagram.draw(coloured), "  "),
        Block::Example(diagram, text) => {
            textwrap::indent(&diagram.draw(coloured), "  ") + "\n" + &paragraph(text, "", "")
        }
        Block::List(items) => items.iter().map(|it| paragraph(it, "- ", "  ")).collect(),
        Block::Graph(graph) => graph.draw(),
        Block::Links(label, items) => {
            let items: Vec<_> = items.iter().map(|item| item.text.as_str()).collect();
            paragraph(&format!("{}: {}", label.text, items.join("; ")), "", "  ")
        }
    }
}

fn table(rows: &[Vec<Text>]) -> String {
    let cells: Vec<Vec<_>> =
        rows.iter().map(|row| row.iter().map(|cell| plain(&cell.text)).collect()).collect();
    let width = |column: usize| {
        cells
            .iter()
            .filter_map(|row| row.get(column))
            .map(|cell| display_width(cell))
            .max()
            .unwrap_or(0)
    };
    // The names give way, so that the figures stay on the screen.
    let figures: usize = (1..cells.first().map_or(0, Vec::len)).map(|it| width(it) + 2).sum();
    let names = width(0).min(WIDTH.saturating_sub(figures).max(WIDTH / 3)).max(1);
    let line = |row: &Vec<String>| {
        let mut name =
            textwrap::wrap(&row[0], textwrap::Options::new(names).subsequent_indent("  "));
        let last = name.pop().unwrap_or_default();
        let figures = row.iter().enumerate().skip(1).map(|(column, cell)| {
            format!("  {}{cell}", " ".repeat(width(column) - display_width(cell)))
        });
        let gap = " ".repeat(names.saturating_sub(display_width(&last)));
        let last = format!("{last}{gap}{}", String::from_iter(figures));
        name.iter().map(|it| format!("{it}\n")).collect::<String>() + last.trim_end() + "\n"
    };
    cells.iter().map(line).collect()
}
