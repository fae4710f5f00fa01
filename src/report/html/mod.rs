//! The review as one page that needs nothing else.
//!
//! Games are written one at a time, each as JSON that the page parses only when it is opened. The
//! script puts all text into the page as text, but for the book that `paper` has set, and the page's policy forbids every request.

mod frame;
mod game;
mod lines;
mod tries;
mod verdict;

use serde::Serialize;
use serde_json::{Map, Value, json};

pub use game::GamePage;
pub use tries::{Answer, Choice};
pub use verdict::VerdictPage;

use super::{PlayerRecord, paper};
use crate::wording::Wording;

/// Each after those that it imports.
const SCRIPTS: [&str; 14] = [
    include_str!("../../../web/page/dom.js"),
    include_str!("../../../web/page/address.js"),
    include_str!("../../../web/page/lessons.js"),
    include_str!("../../../web/page/spelling.js"),
    include_str!("../../../web/page/board.js"),
    include_str!("../../../web/page/charts.js"),
    include_str!("../../../web/page/panel.js"),
    include_str!("../../../web/page/trial.js"),
    include_str!("../../../web/page/game.js"),
    include_str!("../../../web/page/list.js"),
    include_str!("../../../web/page/overview.js"),
    include_str!("../../../web/page/print.js"),
    include_str!("../../../web/page/pages.js"),
    include_str!("../../../web/page/main.js"),
];

/// The modules as one script, since a page that is opened as a file cannot import.
fn script() -> String {
    let lines = SCRIPTS.iter().flat_map(|module| module.split_inclusive('\n'));
    lines
        .filter(|line| !line.starts_with("import "))
        .map(|line| line.trim_start_matches("export "))
        .collect()
}

/// JSON that cannot end its element, or start a comment in it.
fn data_block(id: &str, data: &impl Serialize) -> String {
    let json = serde_json::to_string(data).unwrap_or_default().replace('<', "\\u003c");
    format!("<script type=\"application/json\" id=\"{id}\">{json}</script>\n")
}

/// Everything before the games.
pub(super) fn start(wording: &Wording) -> String {
    // The template is ours, and every test of the page renders it.
    head(wording).unwrap_or_default()
}

/// Everything before the games.
///
/// # Errors
/// Only if the page's own template is broken.
pub fn head(wording: &Wording) -> Result<String, minijinja::Error> {
    let mut templates = minijinja::Environment::new();
    templates.add_template("page.html", include_str!("../../../web/page/page.html"))?;
    templates.get_template("page.html")?.render(minijinja::context! {
        language => wording.say(&["report", "code"], &[]),
        title => wording.say(&["report", "title"], &[]),
        no_script => wording.say(&["report", "page", "noScript"], &[]),
        style => [include_str!("../../../web/page/page.css"), paper::STYLE].concat(),
        pieces => include_str!("../../../web/page/pieces.svg"),
    })
}

/// The list of games, which is all that the page reads before it shows one.
#[derive(Debug, Default)]
pub struct Index(Vec<game::Entry>);

impl Index {
    /// Lists a game, and returns its part of the page.
    pub fn add(&mut self, page: &GamePage) -> String {
        self.list(page);
        data_block(&format!("game-{}", self.0.len()), page)
    }

    /// Only lists it.
    pub fn list(&mut self, page: &GamePage) {
        self.0.push(page.entry.clone());
    }

    /// Everything after the games.
    pub fn foot(&self, player: Option<&PlayerRecord>, wording: &Wording) -> String {
        let index = data_block("index", &self.contents(player, wording));
        format!("{index}<script>\n\"use strict\";\n{}</script>\n</body>\n</html>\n", script())
    }

    /// The list, the player's record and the page's words, as its script reads them.
    pub fn contents(&self, player: Option<&PlayerRecord>, wording: &Wording) -> Value {
        let mut words = Map::new();
        for key in wording.keys(&["report", "page"]) {
            words.insert(key.to_owned(), wording.say(&["report", "page", key], &[]).into());
        }
        for key in ["title", "game", "evaluation", "moments", "noMoments", "accuracy"] {
            words.insert(key.to_owned(), wording.say(&["report", key], &[]).into());
        }
        words.insert(
            "positions".into(),
            wording.say(&["report", "player", "positions"], &[]).into(),
        );
        for side in shakmaty::Color::ALL {
            words.insert(side.to_string(), wording.side(side).into());
        }
        let player = player.map(|player| player.assessment(wording).into_shown());
        let paper = player.as_ref().map(|it| paper::document(&it.opening()));
        json!({ "words": words, "letters": wording.letters(), "games": self.0, "player": player, "paper": paper })
    }
}
