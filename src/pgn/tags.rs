//! A game's tag pairs, and the position that they set up.

use serde::ser::{Serialize, Serializer};
use shakmaty::{Chess, Color};

use super::Cause;
use super::name::{Likeness, likeness};
use crate::board::notation;

/// In the file's order, duplicates included. Names are matched without regard to case.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tags(pub Vec<(String, String)>);

impl Tags {
    /// The value of the first tag with that name.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.0
            .iter()
            .find(|(known, _)| known.eq_ignore_ascii_case(name))
            .map(|(_, value)| value.as_str())
    }

    /// Adds a tag at the end, even if there is one with that name.
    pub fn push(&mut self, name: impl Into<String>, value: impl Into<String>) {
        self.0.push((name.into(), value.into()));
    }

    /// The `White` or `Black` tag; `?` if there is none.
    pub fn player(&self, side: Color) -> &str {
        self.get(side.fold_wb("White", "Black")).unwrap_or("?")
    }

    /// The `WhiteElo` or `BlackElo` tag, where it is a number.
    pub(crate) fn rating(&self, side: Color) -> Option<u32> {
        self.get(side.fold_wb("WhiteElo", "BlackElo"))?.trim().parse().ok()
    }

    /// The side that `name` played, whatever the case, the accents and the order of the words. "Carlsen"
    /// and "Magnus Carlsen" both match "Carlsen, Magnus" and "Carlsen,M".
    pub fn side_of(&self, name: &str) -> Option<Color> {
        let [white, black] = [Color::White, Color::Black].map(|it| likeness(name, self.player(it)));
        (white.max(black) > Some(Likeness::Similar)).then(|| Color::from_white(white >= black))
    }

    /// The players whose names are close to `name`, and too far to be taken for it.
    pub(crate) fn namesakes(&self, name: &str) -> impl Iterator<Item = &str> {
        let players = Color::ALL.into_iter().map(|side| self.player(side));
        players.filter(move |it| likeness(name, it) == Some(Likeness::Similar))
    }

    /// "White - Black", for messages.
    pub fn title(&self) -> String {
        format!("{} - {}", self.player(Color::White), self.player(Color::Black))
    }

    /// The `FEN` tag; `None` also where it is empty, `?`, `-` or `startpos`.
    pub fn fen(&self) -> Option<&str> {
        self.get("FEN").filter(|fen| !matches!(fen.trim(), "" | "?" | "-" | "startpos"))
    }

    /// The position before the first move.
    ///
    /// # Errors
    /// For a variant other than Chess960, or a FEN that gives no legal position.
    pub fn start(&self) -> Result<Chess, Cause> {
        let variant = self.get("Variant").unwrap_or_default();
        let key: String =
            variant.chars().filter(char::is_ascii_alphanumeric).collect::<String>().to_lowercase();
        let chess960 = match key.as_str() {
            "" | "standard" | "chess" | "normal" | "classical" | "orthodox" | "fromposition"
            | "odds" | "oddschess" => false,
            "chess960" | "960" | "fischerandom" | "fischerrandom" | "fischerrandomchess"
            | "fischer" | "frc" | "wildfr" | "freestyle" => true,
            _ => return Err(Cause::Variant(variant.to_owned())),
        };
        Ok(self.fen().map_or(Ok(Chess::new()), |fen| notation::position_in(fen, chess960))?)
    }
}

/// A map; of two tags with one name, the first.
impl Serialize for Tags {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut seen = std::collections::HashSet::new();
        serializer.collect_map(
            self.0.iter().filter(|(name, _)| seen.insert(name)).map(|(name, value)| (name, value)),
        )
    }
}
