//! The training plan: the three things that cost a player the most.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::played::{Event, PlayedGame};
use super::section::{Place, Section};
use crate::board::rounded;
use crate::motif::names::HANGING_PIECE;
use crate::review::{Kind, Part, Theme};
use crate::wording::{Wording, capitalised};

const MOST_WEAKNESSES: usize = 3;
/// Fewer cases, or cases from fewer games, may be chance.
const FEWEST: (usize, usize) = (3, 2);
/// The words list so many exercises, the costliest first. The JSON has them all.
const MOST_LISTED: usize = 8;

#[derive(Serialize)]
pub(super) struct Plan {
    /// The win% that all oversights cost in games that were still open.
    lost: f64,
    plan: Vec<Weakness>,
    /// Where there are fewer than three weaknesses: the costliest oversights outside them.
    costliest: Vec<Place>,
}

#[derive(Serialize)]
struct Weakness {
    #[serde(flatten)]
    theme: Theme,
    cases: usize,
    games: usize,
    lost: f64,
    text: String,
    advice: String,
    /// `text` without its headline.
    #[serde(skip)]
    evidence: String,
    /// The costliest first.
    exercises: Vec<Place>,
}

fn games_of(events: &[&Event]) -> usize {
    events.iter().map(|it| it.place.game).collect::<BTreeSet<_>>().len()
}

fn is_enough(events: &[&Event]) -> bool {
    events.len() >= FEWEST.0 && games_of(events) >= FEWEST.1
}

fn cost_of(events: &[&Event]) -> f64 {
    rounded(events.iter().fold(0.0, |sum, it| sum + it.cost))
}

fn grouped<'a>(
    events: &[&'a Event],
    theme_of: impl Fn(Theme) -> Theme,
) -> BTreeMap<Theme, Vec<&'a Event>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    events.iter().for_each(|&event| groups.entry(theme_of(event.theme)).or_default().push(event));
    groups
}

impl Plan {
    pub fn of(games: &[PlayedGame], wording: &Wording) -> Plan {
        let mut costly: Vec<_> =
            games.iter().flat_map(|game| &game.events).filter(|it| it.cost > 0.0).collect();
        costly.sort_by(|a, b| b.cost.total_cmp(&a.cost));
        let (lost, by_name) = (cost_of(&costly), grouped(&costly, |theme| theme));
        // Tactics that are each too rare to be a weakness may still be one together.
        let pooled = |theme: Theme| match theme.role.is_none() || is_enough(&by_name[&theme]) {
            true => theme,
            false => Theme { name: Kind::Tactic.name(), ..theme },
        };
        let mut ranked = Vec::from_iter(grouped(&costly, pooled));
        ranked.retain(|(theme, events)| !theme.is_unknown() && is_enough(events));
        ranked.sort_by(|a, b| cost_of(&b.1).total_cmp(&cost_of(&a.1)));
        ranked.truncate(MOST_WEAKNESSES);
        let is_outside = |it: &&&Event| ranked.iter().all(|(theme, _)| *theme != pooled(it.theme));
        let rest = costly.iter().filter(is_outside).take(MOST_WEAKNESSES);
        Plan {
            lost,
            costliest: rest
                .filter(|_| ranked.len() < MOST_WEAKNESSES)
                .map(|it| it.place.clone())
                .collect(),
            plan: ranked
                .iter()
                .map(|(theme, events)| Weakness::of(*theme, events, lost, wording))
                .collect(),
        }
    }

    pub fn sections(&self, wording: &Wording) -> Vec<Section> {
        let say = |key| wording.say(&["report", "plan", key], &[]);
        let exercises = |places: &[Place]| Section {
            caption: say("exercises"),
            places: places.iter().take(MOST_LISTED).cloned().collect(),
            drills: true,
            ..Section::default()
        };
        let section = |(weakness, rank): (&Weakness, usize)| Section {
            title: format!("{rank}. {}", headline(weakness.theme, wording)),
            sentences: vec![weakness.evidence.clone(), weakness.advice.clone()],
            ..exercises(&weakness.exercises)
        };
        let mut sections: Vec<_> = self.plan.iter().zip(1..).map(section).collect();
        let remark = match (self.plan.len(), self.costliest.len()) {
            (0, 0) => "flawless",
            (_, 0) => return sections,
            (0, _) => "tooFew",
            _ => "noMore",
        };
        sections.push(Section {
            title: say("costliest"),
            sentences: vec![say(remark)],
            ..exercises(&self.costliest)
        });
        sections
    }
}

impl Weakness {
    fn of(theme: Theme, events: &[&Event], all_lost: f64, wording: &Wording) -> Weakness {
        let (cases, games, lost) = (events.len(), games_of(events), cost_of(events));
        let figures = [
            ("cases", &cases.to_string()[..]),
            ("games", &games.to_string()),
            ("share", &format!("{:.0}%", 100.0 * lost / all_lost)),
            ("points", &format!("{lost:.0}")),
        ];
        let mut evidence = wording.say(&["report", "plan", "evidence"], &figures);
        let is_pooled_motif = |it: &&str| *it != theme.name && *it != Kind::Material.name();
        let pooled: BTreeSet<_> =
            events.iter().map(|it| it.theme.name).filter(is_pooled_motif).collect();
        if !pooled.is_empty() {
            let ideas: Vec<_> = pooled.into_iter().map(|it| wording.motif_name(it)).collect();
            evidence = format!(
                "{evidence} {}",
                wording.say(&["report", "plan", "among"], &[("ideas", &ideas.join(", "))])
            );
        }
        let lesson = match theme.role {
            Some(Part::Allowed) if theme.name == HANGING_PIECE => "loose",
            Some(Part::Allowed) => "replies",
            Some(_) => "chances",
            None => theme.name,
        };
        Weakness {
            theme,
            cases,
            games,
            lost,
            text: format!("{}: {evidence}", headline(theme, wording)),
            evidence,
            advice: capitalised(wording.say(&["game", "lessons", lesson], &[])) + ".",
            exercises: events.iter().map(|it| it.place.clone()).collect(),
        }
    }
}

/// "You allow a fork".
fn headline(theme: Theme, wording: &Wording) -> String {
    let Some(role) = theme.role.map(Part::name) else {
        return wording.say(&["report", "plan", "kinds", theme.name], &[]);
    };
    match wording.has(&["report", "plan", role, theme.name]) {
        true => wording.say(&["report", "plan", role, theme.name], &[]),
        false => wording
            .say(&["report", "plan", role, "motif"], &[("idea", &wording.motif_name(theme.name))]),
    }
}
