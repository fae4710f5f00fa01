//! A document for paper.

use super::element;
use crate::report::Document;
use crate::report::block::{Block, Text};

fn print(block: &Block) -> String {
    match block {
        Block::Heading(level, heading) => element(&format!("h{level}"), "", &heading.text),
        Block::Paragraph(text) => element("p", "", text),
        Block::List(items) => {
            format!("<ul>{}</ul>", String::from_iter(items.iter().map(|it| element("li", "", it))))
        }
        Block::Table(rows) => {
            let cell = |it: &Text| format!("<td>{}</td>", super::escaped(&it.text));
            let row = |cells: &Vec<Text>| {
                format!("<tr>{}</tr>", String::from_iter(cells.iter().map(cell)))
            };
            format!("<table>{}</table>", String::from_iter(rows.iter().map(row)))
        }
        Block::Diagram(diagram) => diagram.figure(""),
        Block::Example(diagram, text) => {
            format!("<div class=\"example\">{}{}</div>", diagram.svg(), element("p", "", text))
        }
        Block::Graph(_) => String::new(),
        Block::Links(label, items) => {
            let items = Vec::from_iter(items.iter().map(|it| it.text.as_str()));
            element("p", "places", &format!("{}: {}", label.text, items.join("; ")))
        }
    }
}

/// Each heading stays on one page with what belongs to it, where that fits.
pub(in crate::report) fn document(document: &Document) -> String {
    let parts = document.0.chunk_by(|_, next| !matches!(next, Block::Heading(..)));
    let part = |blocks: &[Block]| {
        format!("<section>{}</section>\n", String::from_iter(blocks.iter().map(print)))
    };
    format!("<div class=\"front\">{}</div>\n", String::from_iter(parts.map(part)))
}
