//! Which of a player's games count, and saying so of those that do not.

use std::collections::{BTreeMap, HashMap};

use serde::Serialize;

use super::played::PlayedGame;
use crate::wording::Wording;

/// A list of games or names is cut after so many.
const MOST_LISTED: usize = 12;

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
