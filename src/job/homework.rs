//! Choosing among the puzzles of some games, and handing them out.

use std::collections::HashSet;

use super::excerpt::Item;
use super::games::Step;
use super::{Annotator, Error, Event, Games, Tally};
use crate::cases::motif_called;
use crate::motif::Motifs;
use crate::pgn::Cleaned;
use crate::report::puzzles::Exercise;
use crate::report::{PlayedGame, PlayerRecord, paper};
use crate::review::{GameReview, Kind, Part};

/// Which puzzles are wanted, and in what form. They come easiest first, and each position once.
#[derive(Clone, Debug, Default, serde::Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Homework {
    /// A motif or a kind of reason, after `allowed:` or `missed:` if only those are meant. With a player also
    /// `plan`, or the number of one of its parts.
    pub theme: Option<String>,
    /// At most so many.
    #[serde(rename = "max")]
    pub most: Option<usize>,
    /// One HTML file for paper, instead of PGN.
    #[serde(rename = "sheet")]
    pub is_sheet: bool,
}

enum Theme {
    Named(Option<Part>, &'static str),
    /// One part of the plan, from 0, or all of them.
    Planned(Option<usize>),
}

impl Theme {
    fn read(text: &str, motifs: &Motifs, has_player: bool) -> Result<Theme, Error> {
        let text = text.trim();
        let part = text.parse::<usize>().ok().and_then(|it| it.checked_sub(1));
        if part.is_some() || text == "plan" {
            let needs_player =
                || Error::NotFound(format!("the theme {text:?} is of a plan, so name its player"));
            return has_player.then_some(Theme::Planned(part)).ok_or_else(needs_player);
        }
        let of_role =
            |role: Part| Some((Some(role), text.strip_prefix(role.name())?.strip_prefix(':')?));
        let (role, name) = of_role(Part::Allowed).or(of_role(Part::Missed)).unwrap_or((None, text));
        let kind =
            Kind::named(&name.to_lowercase()).filter(|&it| it != Kind::Unknown).map(Kind::name);
        let motif =
            || motif_called(motifs, name).or_else(|| motif_called(motifs, name.strip_suffix('s')?));
        let defence = (name == "defensiveMove").then_some("defensiveMove");
        let name = kind.or(defence).or_else(|| Some(motif()?.name())).ok_or_else(|| {
            let names = Vec::from_iter(motifs.iter().map(|it| it.name())).join(", ");
            Error::NotFound(format!(
                "unknown theme {text:?}. Give plan or the number of one of its parts; a kind: tactic, material, king, \
                 pieces, pawns, ending, opening, rule; or a motif: {names}"
            ))
        })?;
        Ok(Theme::Named(role, name))
    }
}

/// The exercises of each part of a plan by turns, so that a short sheet has them all. One that is a move away
/// from an earlier one comes last, since either diagram gives the other's answer away.
fn in_turn(
    exercises: Vec<(usize, Exercise)>,
    parts: &[Vec<(usize, usize)>],
) -> Vec<(usize, Exercise)> {
    let (mut counts, mut turns) = (vec![0; parts.len()], Vec::<(usize, (usize, Exercise))>::new());
    for (game, exercise) in exercises {
        let Some(part) = parts.iter().position(|it| it.contains(&(game, exercise.index))) else {
            continue;
        };
        let is_near =
            |it: &(usize, Exercise)| it.0 == game && it.1.index.abs_diff(exercise.index) <= 2;
        let is_late = turns.iter().any(|it| is_near(&it.1));
        counts[part] += usize::from(!is_late);
        turns.push((if is_late { usize::MAX } else { counts[part] }, (game, exercise)));
    }
    turns.sort_by_key(|it| it.0);
    turns.into_iter().map(|it| it.1).collect()
}

impl Homework {
    /// So that an unknown theme is refused before any game is searched.
    #[cfg(feature = "browser")]
    pub(crate) fn check(&self, annotator: &Annotator) -> Result<(), Error> {
        self.theme(annotator).map(drop)
    }

    fn theme(&self, annotator: &Annotator) -> Result<Option<Theme>, Error> {
        let read =
            |text| Theme::read(text, &annotator.reviewer().motifs, annotator.player().is_some());
        self.theme.as_deref().map(read).transpose()
    }

    /// The text to hand out, in parts. Each exercise comes with the number of its game in `record`.
    pub(crate) fn set(
        &self,
        mut exercises: Vec<(usize, Exercise)>,
        record: &PlayerRecord,
        annotator: &Annotator,
    ) -> Result<Vec<String>, Error> {
        exercises.sort_by_key(|it| it.1.difficulty);
        let mut title = None;
        match self.theme(annotator)? {
            Some(Theme::Named(role, name)) => {
                let has = |themes: &[String]| themes.iter().any(|it| it == name);
                exercises.retain(|(_, it)| has(&it.themes) && (role.is_none() || it.role == role));
                // A defence against a fork has no fork to find, so it is set only where nothing else is.
                if exercises.iter().any(|(_, it)| has(&it.played)) {
                    exercises.retain(|(_, it)| has(&it.played));
                    title = Some(annotator.wording().title(&annotator.wording().motif_name(name)));
                }
            }
            Some(Theme::Planned(part)) => {
                let plan = record.planned(annotator.wording());
                if let Some(part) = part.filter(|&it| it >= plan.len()) {
                    return Err(Error::NotFound(format!(
                        "the plan has no part {}; it has {}",
                        part + 1,
                        plan.len()
                    )));
                }
                let parts = part.map_or(&plan[..], |it| &plan[it..=it]);
                exercises = in_turn(exercises, parts);
            }
            None => {}
        }
        let mut seen = HashSet::new();
        let mut chosen = Vec::from_iter(exercises.into_iter().map(|it| it.1));
        chosen.retain(|it| seen.insert((it.diagram.board.clone(), it.diagram.flipped)));
        chosen.truncate(self.most.unwrap_or(usize::MAX));
        chosen.sort_by_key(|it| it.difficulty);
        Ok(match self.is_sheet && !chosen.is_empty() {
            true => vec![paper::sheet(&chosen, annotator.player(), title, annotator.wording())],
            false => chosen.into_iter().map(|it| it.pgn).collect(),
        })
    }
}

impl Annotator {
    /// With `is_themed`, each shows what the comment on its move tells.
    pub(crate) fn exercises(
        &self,
        review: &GameReview,
        side: Option<shakmaty::Color>,
        is_themed: bool,
    ) -> Result<Vec<Exercise>, Error> {
        let problems = self.reviewer().problems_of(review, side, is_themed)?;
        Ok(problems.iter().map(|it| Exercise::of(review, it, self.wording())).collect())
    }

    /// As [`Annotator::puzzles_all`], for some of the puzzles or for paper. No text comes before the last game
    /// is done.
    ///
    /// # Errors
    /// As [`Annotator::annotate_all`], and [`Error::NotFound`] for a theme that there is not.
    pub fn homework_all<E: From<Error>>(
        &self,
        games: Games,
        homework: &Homework,
        mut each: impl FnMut(Event) -> Result<(), E>,
    ) -> Result<Tally, E> {
        let (annotator, is_themed) = (self.clone(), homework.theme(self)?.is_some());
        let work = move |cleaned: &Cleaned| {
            let Some((review, side)) = annotator.review_if_wanted(cleaned.game()?)? else {
                return Ok(None);
            };
            let played = side.map(|side| PlayedGame::of(&review, side, annotator.wording()));
            Ok(Some((annotator.exercises(&review, side, is_themed)?, played)))
        };
        let (mut record, mut exercises) =
            (PlayerRecord::new(self.player().unwrap_or_default()), Vec::new());
        let take = |step: Step<Option<(Vec<Exercise>, Option<PlayedGame>)>>| match step {
            Step::Event(event) => each(event),
            Step::Item(Item::Done(Some((found, played)))) => {
                let number = record.games() + 1;
                played.into_iter().for_each(|it| record.add_played(it, number));
                exercises.extend(found.into_iter().map(|it| (number, it)));
                Ok(())
            }
            Step::Item(_) => Ok(()),
        };
        let games = games.under(self.reviewer.config.limits);
        let tally = games.run(self.workers(), super::batch::REPORTED, self.player(), work, take)?;
        homework
            .set(exercises, &record, self)?
            .into_iter()
            .try_for_each(|it| each(Event::Text(it)))?;
        Ok(tally)
    }
}
