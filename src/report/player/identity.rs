//! Telling one game from another, and a game from a bye.

use serde::{Deserialize, Serialize};
use shakmaty::uci::UciMove;
use shakmaty::{Chess, Color, Position};

use crate::board::notation;
use crate::pgn::name::{Likeness, likeness};
use crate::pgn::{Game, Timestamp};

/// A game that is given up so early says nothing of how its players play.
const ABANDONED_PLIES: usize = 6;
/// Two copies of a game may stop at different moves, if they share so many characters of UCI: ten moves.
const SHARED_START: usize = 100;

/// What tells a game from every other.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Identity {
    /// `None` for the usual start.
    pub(super) fen: Option<String>,
    pub(super) is_chess960: bool,
    /// In UCI.
    pub(super) moves: String,
    pub(super) timestamp: Timestamp,
    opponent: Option<String>,
    round: Option<String>,
    address: Option<String>,
    /// A bye, a forfeit, or a game that was called off.
    pub(super) is_unplayed: bool,
}

impl Identity {
    pub fn of(game: &Game, side: Color) -> Identity {
        let (tags, mode) = (&game.tags, game.start.castles().mode());
        let known =
            |text: &str| Some(text.trim().to_owned()).filter(|it| !["", "?", "-"].contains(&&**it));
        let uci =
            game.main.nodes.iter().map(|it| it.played.map_or(UciMove::Null, |it| it.to_uci(mode)));
        // A study or a broadcast holds a copy, under an address of its own.
        let is_own_address = |it: &&str| {
            it.contains("://") && !it.contains("/study/") && !it.contains("/broadcast/")
        };
        let addresses = ["Link", "Site"].into_iter().filter_map(|name| tags.get(name));
        let (plies, is_usual) = (game.main.nodes.len(), game.start == Chess::default());
        let ending = tags.get("Termination").unwrap_or_default().to_lowercase();
        let is_called_off =
            ["abandon", "abort", "forfeit", "default"].iter().any(|it| ending.contains(it));
        Identity {
            fen: (!is_usual).then(|| notation::fen(&game.start)),
            is_chess960: mode.is_chess960(),
            moves: Vec::from_iter(uci.map(|it| it.to_string())).join(" "),
            timestamp: tags.timestamp(),
            opponent: known(tags.player(!side)),
            round: tags.get("Round").and_then(known),
            address: addresses.into_iter().find(is_own_address).map(str::to_owned),
            // A game is played once both sides have moved. A set-up position may need only one move.
            is_unplayed: plies < 1 + usize::from(is_usual)
                || ending.contains("unplayed")
                || (is_called_off && plies < ABANDONED_PLIES),
        }
    }

    /// The same in every copy of a game.
    pub fn start(&self) -> (Option<&str>, &str) {
        (self.fen.as_deref(), self.moves.get(..SHARED_START).unwrap_or(&self.moves))
    }

    /// The moves are the same, and nothing that both know of the occasion differs.
    pub fn is_same_game(&self, other: &Identity) -> bool {
        let agree = |a: &Option<String>, b: &Option<String>, fit: fn(&str, &str) -> bool| {
            a.as_ref().zip(b.as_ref()).is_none_or(|(a, b)| fit(a, b))
        };
        // Some programs add the board to the round: `3.12`.
        let is_round = |a: &str, b: &str| a.split('.').zip(b.split('.')).all(|(a, b)| a == b);
        let is_person =
            |a: &str, b: &str| likeness(a, b).max(likeness(b, a)) > Some(Likeness::Similar);
        self.start() == other.start()
            && (self.moves.starts_with(&other.moves) || other.moves.starts_with(&self.moves))
            && self.timestamp.may_be(&other.timestamp)
            && agree(&self.address, &other.address, |a, b| a == b)
            && agree(&self.round, &other.round, is_round)
            && agree(&self.opponent, &other.opponent, is_person)
    }
}
