//! HTML made for paper: one file with no script, in black and white, for A4 and Letter alike.

mod blocks;
mod book;
mod figure;
mod sheet;

pub(super) use blocks::document;
pub(crate) use book::chapter;
pub(crate) use sheet::sheet;

use super::{PlayerRecord, plain};
use crate::wording::Wording;

pub(super) const STYLE: &str = include_str!("../../../web/page/paper.css");
pub(crate) const FOOT: &str = "</div>\n</body>\n</html>\n";

/// Text that stays text.
fn escaped(text: &str) -> String {
    minijinja::HtmlEscape(&plain(text)).to_string().replace("&#x2f;", "/")
}

/// An element with nothing but text in it.
fn element(tag: &str, class: &str, text: &str) -> String {
    match class {
        _ if text.is_empty() => String::new(),
        "" => format!("<{tag}>{}</{tag}>", escaped(text)),
        _ => format!("<{tag} class=\"{class}\">{}</{tag}>", escaped(text)),
    }
}

/// Everything before the content.
fn head(title: &str, wording: &Wording) -> String {
    let page = minijinja::Environment::new().render_named_str(
        "paper.html",
        include_str!("../../../web/page/paper.html"),
        minijinja::context! {
            language => wording.say(&["report", "code"], &[]),
            title,
            style => STYLE,
            pieces => include_str!("../../../web/page/pieces.svg"),
        },
    );
    // The template is ours, and every test of paper renders it.
    page.unwrap_or_default()
}

/// Everything before the games of a book.
pub(crate) fn book_head(player: Option<&PlayerRecord>, wording: &Wording) -> String {
    let plan = player.map(|it| document(&it.assessment(wording).opening()));
    head(&wording.say(&["report", "title"], &[]), wording) + &plan.unwrap_or_default()
}

/// A game's chapter, under the number by which the report refers to it.
pub(crate) fn numbered(chapter: &str, number: usize, wording: &Wording) -> String {
    let name = element("p", "number", &super::player::game_name(number, wording));
    format!("<article>{name}{chapter}</article>\n")
}
