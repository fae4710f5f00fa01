//! Which of a player's games count, and saying so of those that do not.

use std::collections::{BTreeMap, HashMap};

use serde::{Deserialize, Serialize};
use shakmaty::uci::UciMove;
use shakmaty::{Chess, Color, Position};

use super::played::PlayedGame;
use crate::board::notation;
use crate::pgn::name::{Likeness, likeness};
use crate::pgn::{Game, Timestamp};
use crate::wording::Wording;

/// A game that is given up so early says nothing of how its players play.
const ABANDONED_PLIES: usize = 6;
/// Two copies of a game may stop at different moves, if they share so many characters of UCI: ten moves.
const SHARED_START: usize = 100;
/// A list of games or names is cut after so many.
const MOST_LISTED: usize = 12;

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
    is_unplayed: bool,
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
            && agree(&self.opponent, &other.opponent, is_person)
            && agree(&self.round, &other.round, is_round)
            && agree(&self.address, &other.address, |a, b| a == b)
    }
}

/// The games of the input that never came to the record.
#[derive(Clone, Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Absent {
    /// Of other players.
    pub other_games: usize,
    /// The names in those that are close to the player's, each with its number of games.
    pub similar_names: BTreeMap<String, usize>,
    /// Of the player, but with a fault.
    pub failed_games: usize,
}

impl Absent {
    pub fn count_other<'a>(&mut self, namesakes: impl Iterator<Item = &'a str>) {
        self.other_games += 1;
        namesakes.for_each(|it| *self.similar_names.entry(it.to_owned()).or_default() += 1);
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
enum Why {
    Unplayed,
    Duplicate,
}

#[derive(Serialize)]
struct LeftOut {
    game: usize,
    why: Why,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Census {
    /// Each name in the tags that matched, with its number of games.
    names: BTreeMap<String, usize>,
    left_out: Vec<LeftOut>,
    /// The games that count by the board, against their recorded result.
    corrected: Vec<usize>,
    /// The games that count, and have no result.
    unfinished: Vec<usize>,
    #[serde(flatten)]
    absent: Absent,
}

/// "3, 7, 12".
pub(super) fn listed(items: impl IntoIterator<Item = impl ToString>, separator: &str) -> String {
    let mut items = Vec::from_iter(items.into_iter().map(|it| it.to_string()));
    if items.len() > MOST_LISTED {
        items.splice(MOST_LISTED.., ["…".to_owned()]);
    }
    items.join(separator)
}

impl Census {
    /// With the games that count, in their order. Of several copies that is the longest.
    pub fn of<'a>(games: &'a [PlayedGame], absent: &Absent) -> (Census, Vec<&'a PlayedGame>) {
        let (mut names, mut left_out, mut counted) = (BTreeMap::new(), Vec::new(), Vec::new());
        let mut seen = HashMap::<_, Vec<&PlayedGame>>::new();
        let mut longest_first = Vec::from_iter(games);
        longest_first.sort_by_key(|it| std::cmp::Reverse(it.identity.moves.len()));
        for game in longest_first {
            *names.entry(game.name.clone()).or_default() += 1;
            let alike = seen.entry((game.is_white, game.identity.start())).or_default();
            if game.identity.is_unplayed {
                left_out.push(LeftOut { game: game.number, why: Why::Unplayed });
            } else if alike.iter().any(|it| it.identity.is_same_game(&game.identity)) {
                left_out.push(LeftOut { game: game.number, why: Why::Duplicate });
            } else {
                alike.push(game);
                counted.push(game);
            }
        }
        counted.sort_by_key(|it| it.number);
        left_out.sort_by_key(|it| it.game);
        let numbers = |holds: fn(&PlayedGame) -> bool| {
            counted.iter().filter(|it| holds(it)).map(|it| it.number).collect()
        };
        let (corrected, unfinished) =
            (numbers(|it| it.is_corrected), numbers(|it| it.points.is_none()));
        (Census { names, left_out, corrected, unfinished, absent: absent.clone() }, counted)
    }

    pub fn sentences(&self, wording: &Wording) -> Vec<String> {
        let say = |key, values: &[(&str, &str)]| wording.say(&["report", "census", key], values);
        let with_counts = |names: &BTreeMap<String, usize>| {
            listed(names.iter().map(|(name, games)| format!("{name} ({games})")), "; ")
        };
        let of_games = |key, games: &[usize]| {
            let named = games.iter().map(|&it| super::played::game_name(it, wording));
            let values = [("count", &games.len().to_string()[..]), ("games", &listed(named, ", "))];
            games.first().map(|_| say(key, &values))
        };
        let left_out = |why: Why| {
            Vec::from_iter(self.left_out.iter().filter(|it| it.why == why).map(|it| it.game))
        };
        let count =
            |key, count: usize| (count > 0).then(|| say(key, &[("count", &count.to_string())]));
        let (names, similar) = (with_counts(&self.names), with_counts(&self.absent.similar_names));
        let sentences = [
            (self.names.len() > 1)
                .then(|| wording.say(&["report", "player", "names"], &[("names", &names)])),
            of_games("unplayed", &left_out(Why::Unplayed)),
            of_games("duplicates", &left_out(Why::Duplicate)),
            count("failed", self.absent.failed_games),
            count("others", self.absent.other_games),
            (!similar.is_empty()).then(|| say("similar", &[("names", &similar)])),
            of_games("corrected", &self.corrected),
            of_games("unfinished", &self.unfinished),
        ];
        sentences.into_iter().flatten().collect()
    }
}
