//! Counting how a run over games goes, and what to say at its end.

use std::collections::BTreeMap;

use shakmaty::Color;

use super::Error;
use super::excerpt::{Item, Processed};
use crate::input::CodePage;
use crate::report::Absent;

const MOST_NAMES_LISTED: usize = 30;
/// The names of other players are gathered from so many games, and cut to so many characters.
const MOST_OTHERS: (usize, usize) = (10_000, 80);

/// How a run over games went.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Tally {
    /// All that were found, readable or not.
    pub games: usize,
    /// Those that were worked on.
    pub done: usize,
    /// The games and inputs that could not be.
    pub failed: usize,
    /// Of an input that was not UTF-8.
    pub code_page: Option<CodePage>,
    /// Some of the input is not in the output as it was: it was unreadable, rejected or in an archive.
    pub is_lossy: bool,
    /// There was text, or a failure to read any.
    has_input: bool,
    /// The names in the tags that stand for the player, each with its number of games.
    own_names: BTreeMap<String, usize>,
    other_names: BTreeMap<String, usize>,
    pub(crate) absent: Absent,
}

impl Tally {
    pub(crate) fn count<T>(&mut self, processed: &Processed<T>, player: Option<&str>) {
        self.has_input = true;
        self.games += usize::from(processed.is_game);
        self.done += usize::from(matches!(processed.item, Some(Item::Done(_))));
        self.failed += usize::from(processed.is_failure);
        self.code_page = self.code_page.or(processed.code_page);
        self.is_lossy |= processed.is_lossy;
        let Some((tags, player)) = processed.tags.as_ref().zip(player) else { return };
        let name = |side| tags.player(side).chars().take(MOST_OTHERS.1).collect();
        if let Some(side) = tags.side_of(player) {
            self.absent.failed_games += usize::from(processed.is_failure);
            return *self.own_names.entry(name(side)).or_default() += 1;
        }
        self.absent.count_other(tags.namesakes(player));
        if self.absent.other_games < MOST_OTHERS.0 {
            Color::ALL
                .into_iter()
                .for_each(|side| *self.other_names.entry(name(side)).or_default() += 1);
        }
    }

    /// A last warning about all of `input`, or why the run was in vain.
    pub(crate) fn conclude(
        &self,
        input: &str,
        player: Option<&str>,
    ) -> Result<Option<String>, Error> {
        match player {
            _ if self.games == 0 && self.has_input => {
                Err(Error::NotFound(format!("no game could be read from {input}")))
            }
            _ if self.games == 0 => Ok(Some(format!("there is no game in {input}"))),
            Some(player) if self.absent.other_games == self.games => Err(Error::NotFound(format!(
                "no game was played by {player:?}. The players are: {}",
                most_frequent(&self.other_names)
            ))),
            Some(player) => Ok(self.doubts(player)),
            None => Ok(None),
        }
    }

    /// The names that were taken for the player, and those that nearly were.
    fn doubts(&self, player: &str) -> Option<String> {
        let (own, similar) =
            (most_frequent(&self.own_names), most_frequent(&self.absent.similar_names));
        let doubts = [
            (self.own_names.len() > 1).then(|| {
                format!("{player:?} matches several names, which are taken as one player: {own}. Give a full name to choose one")
            }),
            (!similar.is_empty()).then(|| format!("These names are close to {player:?}, and are taken as other players: {similar}")),
        ];
        doubts.into_iter().flatten().reduce(|first, second| format!("{first}. {second}"))
    }
}

fn most_frequent(names: &BTreeMap<String, usize>) -> String {
    let mut names = Vec::from_iter(names);
    names.sort_by_key(|&(_, games)| std::cmp::Reverse(games));
    let listed =
        names.iter().take(MOST_NAMES_LISTED).map(|(name, games)| format!("{name} ({games})"));
    let more = names.len().saturating_sub(MOST_NAMES_LISTED);
    listed.chain((more > 0).then(|| format!("and {more} more"))).collect::<Vec<_>>().join("; ")
}
