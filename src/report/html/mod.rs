//! The review as one page that needs nothing else.
//!
//! Games are written one at a time, each as JSON that the page parses only when it is opened. The
//! script puts all text into the page as text, and the page's policy forbids every request.

mod data;

use serde::Serialize;
use serde_json::{Map, Value, json};

pub use data::GamePage;

use super::PlayerRecord;
use crate::wording::Wording;

/// Each after those that it imports.
const SCRIPTS: [&str; 6] = [
    include_str!("../../../web/dom.js"),
    include_str!("../../../web/board.js"),
    include_str!("../../../web/charts.js"),
    include_str!("../../../web/panel.js"),
    include_str!("../../../web/game.js"),
    include_str!("../../../web/main.js"),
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
pub fn head(wording: &Wording) -> Result<String, minijinja::Error> {
    let mut templates = minijinja::Environment::new();
    templates.add_template("page.html", include_str!("../../../web/page.html"))?;
    templates.get_template("page.html")?.render(minijinja::context! {
        language => wording.say(&["report", "code"], &[]),
        title => wording.say(&["report", "title"], &[]),
        no_script => wording.say(&["report", "page", "noScript"], &[]),
        style => include_str!("../../../web/page.css"),
        pieces => include_str!("../../../web/pieces.svg"),
    })
}

/// The list of games, which is all that the page reads before it shows one.
#[derive(Default)]
pub struct Index(Vec<Value>);

impl Index {
    /// Lists a game, and returns its part of the page.
    pub fn add(&mut self, page: &GamePage) -> String {
        self.0.push(page.entry());
        data_block(&format!("game-{}", self.0.len()), page)
    }

    /// Everything after the games.
    pub fn foot(&self, player: Option<&PlayerRecord>, wording: &Wording) -> String {
        let mut words = Map::new();
        for key in wording.keys(&["report", "page"]) {
            words.insert(key.to_owned(), wording.say(&["report", "page", key], &[]).into());
        }
        for key in ["title", "evaluation", "moments", "noMoments", "accuracy"] {
            words.insert(key.to_owned(), wording.say(&["report", key], &[]).into());
        }
        for key in ["none", "positions"] {
            words.insert(key.to_owned(), wording.say(&["report", "player", key], &[]).into());
        }
        for side in shakmaty::Color::ALL {
            words.insert(side.to_string(), wording.side(side).into());
        }
        let index = json!({ "words": words, "games": self.0, "patterns": player.map(|player| player.patterns(wording)) });
        format!(
            "{}<script>\n\"use strict\";\n{}</script>\n</body>\n</html>\n",
            data_block("index", &index),
            script()
        )
    }
}
