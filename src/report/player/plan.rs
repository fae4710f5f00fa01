//! The training plan: the three things that cost a player the most.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::played::{Event, PlayedGame, Topic};
use super::section::{Example, Place, Section};
use crate::board::rounded;
use crate::motif::names::HANGING_PIECE;
use crate::review::{Habit, Kind, Part, reach};
use crate::wording::{Wording, capitalised};

const MOST_WEAKNESSES: usize = 3;
/// Fewer cases, or cases from fewer games, may be chance.
const FEWEST: (usize, usize) = (3, 2);
const MOST_HABITS: usize = 3;

/// An oversight that had a cost, with its game.
type Case<'a> = (&'a PlayedGame, &'a Event);

#[derive(Serialize)]
pub(super) struct Plan {
    /// The win% that all oversights cost in games that were still open.
    lost: f64,
    plan: Vec<Weakness>,
    /// Where there are fewer than three weaknesses: the costliest oversights outside them.
    costliest: Vec<Place>,
    /// The themes outside the plan that come more than once.
    besides: Vec<Tally>,
    /// Those of `plan` and of `besides`.
    #[serde(skip)]
    pub headings: Vec<Heading>,
}

/// What a heading counts, so that every table can count the same.
pub(super) struct Heading {
    pub topic: Topic,
    pub name: String,
    /// The number of each case's game.
    pub games: Vec<usize>,
}

#[derive(Serialize)]
struct Tally {
    #[serde(flatten)]
    topic: Topic,
    cases: usize,
}

#[derive(Serialize)]
struct Circumstance {
    habit: Habit,
    cases: usize,
}

#[derive(Serialize)]
struct Weakness {
    #[serde(flatten)]
    topic: Topic,
    cases: usize,
    games: usize,
    lost: f64,
    habits: Vec<Circumstance>,
    text: String,
    advice: String,
    /// The costliest first.
    exercises: Vec<Place>,
    #[serde(skip)]
    section: Section,
}

/// A capture, which no player would call a tactic.
fn is_plain(topic: &Topic) -> bool {
    topic.name == HANGING_PIECE || topic.is(Kind::Material)
}

fn games_of(cases: &[Case]) -> usize {
    cases.iter().map(|it| it.0.number).collect::<BTreeSet<_>>().len()
}

fn is_enough(cases: &[Case]) -> bool {
    cases.len() >= FEWEST.0 && games_of(cases) >= FEWEST.1
}

fn cost_of(cases: &[Case]) -> f64 {
    rounded(cases.iter().fold(0.0, |sum, it| sum + it.1.cost))
}

/// Their cost, in which those count for more that the player could have avoided.
fn worth_of(cases: &[Case]) -> f64 {
    cases.iter().fold(0.0, |sum, it| sum + it.1.cost * reach(it.1.findable))
}

fn places(cases: &[Case], wording: &Wording) -> Vec<Place> {
    cases.iter().map(|(game, event)| game.place(&event.spot, wording)).collect()
}

/// By topic, the most worth mending first.
fn ranked<'a>(
    cases: &[Case<'a>],
    topic_of: impl Fn(&Topic) -> Option<Topic>,
) -> Vec<(Topic, Vec<Case<'a>>)> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for (topic, &case) in cases.iter().filter_map(|it| Some((topic_of(&it.1.topic)?, it))) {
        groups.entry(topic).or_default().push(case);
    }
    let mut groups = Vec::from_iter(groups);
    groups.sort_by(|a, b| worth_of(&b.1).total_cmp(&worth_of(&a.1)));
    groups
}

impl Plan {
    pub fn of(games: &[&PlayedGame], wording: &Wording) -> Plan {
        let cases = games.iter().flat_map(|&game| game.events.iter().map(move |it| (game, it)));
        let mut rest: Vec<Case> = cases.filter(|it| it.1.cost > 0.0).collect();
        rest.sort_by(|a, b| b.1.cost.total_cmp(&a.1.cost));
        let lost = cost_of(&rest);
        let named = |it: &Topic| {
            Some(it.clone()).filter(|it| !it.is(Kind::Unknown) && !it.is(Kind::Tactic))
        };
        let pooled =
            |it: &Topic| it.role.map(|_| Topic { name: Kind::Tactic.name().into(), role: it.role });
        let mut chosen: Vec<(Topic, Vec<Case>)> = Vec::new();
        while chosen.len() < MOST_WEAKNESSES {
            let single = ranked(&rest, named).into_iter().find(|it| is_enough(&it.1));
            let pool = ranked(&rest, pooled).into_iter().find(|it| is_enough(&it.1));
            // Tactics that are each rare may be a weakness together. That says less, so it gets only the last
            // place, or one that is free.
            let outweighs = |(topic, cases): &(Topic, Vec<Case>)| {
                let others = pool.iter().flat_map(|it| &it.1).filter(|it| it.1.topic != *topic);
                let others = Vec::from_iter(others.copied());
                chosen.len() + 1 == MOST_WEAKNESSES
                    && is_enough(&others)
                    && worth_of(&others) > worth_of(cases)
            };
            let Some(next) = single.filter(|it| !outweighs(it)).or(pool) else { break };
            rest.retain(|it| !next.1.iter().any(|taken| std::ptr::eq(taken.1, it.1)));
            chosen.push(next);
        }
        chosen.sort_by(|a, b| worth_of(&b.1).total_cmp(&worth_of(&a.1)));
        let heading = |(topic, cases): &(Topic, Vec<Case>)| {
            // Another weakness may have some of the tactics that a pool would hold.
            let is_rest = topic.is(Kind::Tactic)
                && chosen
                    .iter()
                    .any(|(it, _)| it != topic && it.role == topic.role && !is_plain(it));
            let name = match topic.role.filter(|_| is_rest) {
                Some(role) => wording.say(&["report", "plan", role.name(), "otherTactics"], &[]),
                None => headline(topic, wording),
            };
            Heading {
                topic: topic.clone(),
                name,
                games: cases.iter().map(|it| it.0.number).collect(),
            }
        };
        let unchosen = ranked(&rest, named);
        let headings = Vec::from_iter(chosen.iter().chain(&unchosen).map(heading));
        let mut plan = Vec::new();
        for (heading, (_, cases)) in headings.iter().zip(&chosen) {
            plan.push(Weakness::of(heading, cases, lost, &plan, wording));
        }
        let besides = unchosen.into_iter().map(|(topic, it)| Tally { topic, cases: it.len() });
        let mut besides = Vec::from_iter(besides.filter(|it| it.cases > 1));
        besides.sort_by_key(|it| Reverse(it.cases));
        rest.truncate(if chosen.len() < MOST_WEAKNESSES { MOST_WEAKNESSES } else { 0 });
        Plan { lost, plan, headings, costliest: places(&rest, wording), besides }
    }

    /// The game and the move of each case, for each weakness.
    pub fn cases(&self) -> Vec<Vec<(usize, usize)>> {
        let of = |it: &Weakness| it.exercises.iter().map(|it| (it.game, it.index)).collect();
        self.plan.iter().map(of).collect()
    }

    pub fn sections(&self, wording: &Wording) -> Vec<Section> {
        let say = |key| wording.say(&["report", "plan", key], &[]);
        let numbered = |(it, rank): (&Weakness, usize)| Section {
            title: format!("{rank}. {}", it.section.title),
            ..it.section.clone()
        };
        let mut sections: Vec<_> = self.plan.iter().zip(1..).map(numbered).collect();
        let remark = match (self.plan.len(), self.costliest.len()) {
            (0, 0) => Some("flawless"),
            (_, 0) => None,
            (0, _) => Some("tooFew"),
            _ => Some("noMore"),
        };
        sections.extend(remark.map(|key| Section {
            title: say("costliest"),
            sentences: vec![say(key)],
            caption: wording.say(&["report", "paper", "exercises"], &[]),
            places: self.costliest.clone(),
            drills: true,
            ..Section::default()
        }));
        let item = |it: &Tally| counted(&headline(&it.topic, wording), it.cases, wording);
        sections.extend(self.besides.first().map(|_| Section {
            title: say("besides"),
            items: self.besides.iter().map(item).collect(),
            ..Section::default()
        }));
        sections
    }
}

/// Those that more than one case has, the commonest first.
fn habits_of(topic: &Topic, cases: &[Case]) -> Vec<Circumstance> {
    let mut counts = BTreeMap::<_, usize>::new();
    cases.iter().flat_map(|it| &it.1.habits).for_each(|&it| *counts.entry(it).or_default() += 1);
    let mut habits =
        Vec::from_iter(counts.into_iter().map(|(habit, cases)| Circumstance { habit, cases }));
    // Which man strikes says nothing of tactics that differ.
    habits.retain(|it| it.cases > 1 && !(it.habit.is_of_a_man() && topic.is(Kind::Tactic)));
    // The man that strikes says the most, where it has half of the cases.
    habits.sort_by_key(|it| {
        Reverse((it.habit.is_of_a_man() && 2 * it.cases >= cases.len(), it.cases))
    });
    habits.truncate(MOST_HABITS);
    habits
}

impl Weakness {
    fn of(
        Heading { topic, name, .. }: &Heading,
        cases: &[Case],
        all_lost: f64,
        earlier: &[Weakness],
        wording: &Wording,
    ) -> Weakness {
        let say = |key, values: &[(&str, &str)]| wording.say(&["report", "plan", key], values);
        let (games, lost, habits) = (games_of(cases), cost_of(cases), habits_of(topic, cases));
        let how = |key, it: &Circumstance| {
            let how = wording.say(&["report", "habits", it.habit.name()], &[]);
            say(key, &[("count", &it.cases.to_string()), ("how", &how)])
        };
        let lead = habits.first().filter(|it| 3 * it.cases >= cases.len());
        let title = lead.iter().fold(counted(name, cases.len(), wording), |title, it| {
            format!("{title}, {}", how(if it.cases == cases.len() { "always" } else { "some" }, it))
        });
        let others = habits
            .iter()
            .skip(usize::from(lead.is_some()))
            .take(MOST_HABITS - 1)
            .map(|it| how("times", it));
        let others = others.reduce(|first, second| {
            wording.say(&["words", "both"], &[("first", &first), ("second", &second)])
        });
        let figures = [
            ("cases", &cases.len().to_string()[..]),
            ("games", &games.to_string()),
            ("share", &format!("{:.0}%", 100.0 * lost / all_lost)),
            ("points", &format!("{lost:.0}")),
        ];
        let evidence = [
            Some(say("evidence", &figures)),
            topic.is(Kind::Tactic).then(|| say("among", &[("ideas", &members(cases, wording))])),
            others.map(|ways| say("also", &[("ways", &ways)])),
        ];
        let evidence = Vec::from_iter(evidence.into_iter().flatten()).join(" ");
        // Two weaknesses may come about in one way, which is then advised on once.
        let mut remedies =
            lead.iter().flat_map(|_| &habits).map(|it| advice(topic, Some(it.habit), wording));
        let advice = remedies
            .find(|text| earlier.iter().all(|it| it.advice != *text))
            .unwrap_or_else(|| advice(topic, None, wording));
        let mut easiest = cases.to_vec();
        easiest.sort_by_key(|it| it.1.obscurity);
        let clearest = easiest.clone();
        easiest.sort_by(|a, b| reach(b.1.findable).total_cmp(&reach(a.1.findable)));
        let is_typical = |it: &&Case| lead.is_none_or(|lead| it.1.habits.contains(&lead.habit));
        let example = clearest.iter().find(is_typical).and_then(|(game, event)| {
            Some(Example::of(event.point.clone()?, game.place(&event.spot, wording), wording))
        });
        Weakness {
            topic: topic.clone(),
            cases: cases.len(),
            games,
            lost,
            text: format!("{title}. {evidence}"),
            exercises: places(cases, wording),
            section: Section {
                title,
                sentences: vec![evidence, advice.clone()],
                example,
                caption: say("exercises", &[]),
                places: places(&easiest, wording),
                drills: true,
                ..Section::default()
            },
            advice,
            habits,
        }
    }
}

/// "a fork (2), mate (1)".
fn members(cases: &[Case], wording: &Wording) -> String {
    let mut groups = ranked(cases, |it| Some(it.clone()));
    groups.sort_by_key(|it| Reverse(it.1.len()));
    let member =
        |(topic, cases): &(Topic, Vec<Case>)| format!("{} ({})", idea(topic, wording), cases.len());
    Vec::from_iter(groups.iter().map(member)).join(", ")
}

/// What to do about it, from the way in which it comes about if there is one.
fn advice(topic: &Topic, habit: Option<Habit>, wording: &Wording) -> String {
    let own = habit.map(|it| ["report", "remedies", it.name()]).filter(|path| wording.has(path));
    let lesson = match topic.role {
        Some(Part::Allowed) if is_plain(topic) => "loose",
        Some(Part::Allowed) if topic.is(Kind::Tactic) => "replies",
        Some(Part::Allowed) => "allowed",
        Some(_) if is_plain(topic) || topic.is(Kind::Tactic) => "chances",
        Some(_) => "missed",
        None => &topic.name,
    };
    let path = own.unwrap_or(["game", "lessons", lesson]);
    capitalised(wording.say(&path, &[("idea", &idea(topic, wording))])) + "."
}

/// "You allow a fork: 5 times".
fn counted(headline: &str, cases: usize, wording: &Wording) -> String {
    wording.say(
        &["report", "plan", "counted"],
        &[("headline", headline), ("count", &cases.to_string())],
    )
}

/// "a fork".
pub(super) fn idea(topic: &Topic, wording: &Wording) -> String {
    match Kind::named(&topic.name) {
        Some(Kind::Material | Kind::Tactic | Kind::Unknown) => {
            wording.say(&["report", "player", &topic.name], &[])
        }
        _ => wording.motif_name(&topic.name),
    }
}

/// "You allow a fork".
pub(super) fn headline(topic: &Topic, wording: &Wording) -> String {
    let Some(role) = topic.role.map(Part::name) else {
        return wording.say(&["report", "plan", "kinds", &topic.name], &[]);
    };
    match wording.has(&["report", "plan", role, &topic.name]) {
        true => wording.say(&["report", "plan", role, &topic.name], &[]),
        false => {
            wording.say(&["report", "plan", role, "motif"], &[("idea", &idea(topic, wording))])
        }
    }
}
