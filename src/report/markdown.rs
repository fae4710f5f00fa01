//! A document as Markdown.

use super::block::{Block, Text};
use super::plain;

/// Text that stays text: no emphasis, link, table cell or HTML.
fn escaped(text: &str) -> String {
    let (text, mut out) = (plain(text.trim()), String::new());
    for (at, sign) in text.char_indices() {
        let starts_list = matches!(sign, '.' | ')')
            && out.bytes().all(|byte| byte.is_ascii_digit())
            && text[at + 1..].starts_with(' ');
        match sign {
            '<' => out += "&lt;",
            '>' => out += "&gt;",
            '&' => out += "&amp;",
            '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '~' | '#' | '$' => out.extend(['\\', sign]),
            _ if starts_list || (at == 0 && matches!(sign, '-' | '+' | '=')) => {
                out.extend(['\\', sign])
            }
            _ => out.push(sign),
        }
    }
    out
}

fn linked(item: &Text) -> String {
    item.link
        .as_ref()
        .map_or_else(|| escaped(&item.text), |link| format!("[{}]({link})", escaped(&item.text)))
}

fn anchored(item: &Text) -> String {
    let anchor = item
        .link
        .as_ref()
        .map(|anchor| format!("<a id=\"{}\"></a>", anchor.trim_start_matches('#')));
    anchor.unwrap_or_default() + &escaped(&item.text)
}

pub(super) fn print(block: &Block) -> String {
    match block {
        Block::Heading(level, heading) => format!("{} {}\n", "#".repeat(*level), anchored(heading)),
        Block::Paragraph(text) => escaped(text) + "\n",
        Block::Table(rows) => {
            let mut lines: Vec<_> = rows
                .iter()
                .map(|row| {
                    format!("| {} |\n", row.iter().map(linked).collect::<Vec<_>>().join(" | "))
                })
                .collect();
            lines.insert(1, format!("|---|{}\n", "--:|".repeat(rows[0].len() - 1)));
            lines.concat()
        }
        Block::Diagram(diagram) => format!("```text\n{}```\n", diagram.draw(false)),
        Block::Example(diagram, text) => {
            format!("```text\n{}```\n\n{}\n", diagram.draw(false), escaped(text))
        }
        Block::List(items) => items.iter().map(|it| format!("- {}\n", escaped(it))).collect(),
        Block::Graph(graph) => format!("```text\n{}```\n", graph.draw()),
        Block::Links(label, items) => format!(
            "{}: {}\n",
            anchored(label),
            items.iter().map(linked).collect::<Vec<_>>().join("; ")
        ),
    }
}
