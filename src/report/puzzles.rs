//! A puzzle as a PGN game, and as an exercise for a sheet.

use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Color, Position};

use super::diagram::Diagram;
use super::point::told_anew;
use super::summary;
use crate::board::{Line, notation};
use crate::pgn::{Game, Tags, Variation};
use crate::review::{
    GameReview, Goal, Kind, MoveReview, Part, Problem, Remark, Standing, Tactic, obscurity,
};
use crate::wording::Wording;

#[allow(deprecated)]
pub use crate::compat::exercise_game as game;

/// Puts a puzzle that has no rating among those that have: a base, and so much for each step of its obscurity.
const GUESS: (u32, u32) = (700, 150);

/// A puzzle with all its words. The site stores it, so a field that is added needs a default.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Exercise {
    /// Of the game's move that it comes from.
    pub index: usize,
    pub is_white: bool,
    pub pgn: String,
    pub diagram: Diagram,
    pub prompt: String,
    pub solution: String,
    pub answer: String,
    pub source: String,
    /// The part that a tactic has in the game's move.
    pub role: Option<Part>,
    /// The motifs and the kind of reason that it shows.
    pub themes: Vec<String>,
    /// The motifs that the solver gets to play.
    pub played: Vec<String>,
    /// The higher, the harder: its rating, or else a guess on the same scale.
    pub difficulty: u32,
}

/// A problem in its game.
struct Setting<'a> {
    review: &'a GameReview,
    reviewed: &'a MoveReview,
    problem: &'a Problem,
    start: Chess,
    wording: &'a Wording,
}

impl<'a> Setting<'a> {
    fn new(review: &'a GameReview, problem: &'a Problem, wording: &'a Wording) -> Setting<'a> {
        let reviewed = &review.moves[problem.index];
        let after = reviewed.position_after().filter(|_| problem.goal == Goal::Refutation);
        let start = after.unwrap_or_else(|| reviewed.position().clone());
        Setting { review, reviewed, problem, start, wording }
    }

    fn say(&self, key: &str, values: &[(&str, &str)]) -> String {
        self.wording.say(&["report", "puzzle", key], values)
    }

    fn prompt(&self) -> String {
        let (goal, count) = match self.problem.goal {
            Goal::Mate(moves) => ("mate", moves),
            Goal::Win
                if self.problem.tactic.as_ref().is_some_and(|it| it.part == Part::Allowed) =>
            {
                ("keep", 0)
            }
            Goal::Win => ("win", 0),
            Goal::Material => ("material", 0),
            Goal::Draw => ("draw", 0),
            Goal::Defence => ("defence", 0),
            Goal::Refutation => ("refutation", 0),
            Goal::Best => {
                match Standing::of(self.reviewed.eval_before.seen_by(self.reviewed.side())) {
                    Standing::Better => ("edge", 0),
                    Standing::Level => ("balance", 0),
                    _ => ("fight", 0),
                }
            }
        };
        let (us, mistake) =
            (self.wording.side(self.start.turn()), self.wording.marked(self.reviewed));
        self.say(goal, &[("us", &us), ("count", &count.to_string()), ("move", &mistake)])
    }

    /// Why the solution works, and what was wrong with the game's move.
    fn answer(&self) -> String {
        let (reviewed, wording) = (told_anew(self.reviewed), self.wording);
        let told = |tactic: &Tactic, part| {
            wording.tactic(&Tactic { part, told_before: false, ..tactic.clone() })
        };
        let is_refutation = self.problem.goal == Goal::Refutation;
        let is_solved_by = |it: &&Tactic| it.part == Part::Missed || is_refutation;
        let own = self.problem.tactic.as_ref().filter(is_solved_by);
        let merit =
            own.map(|it| told(it, Part::Played)).or_else(|| wording.merit_of_best(&reviewed));
        let fault = match (reviewed.remark.as_ref().and_then(Remark::part), &self.problem.tactic) {
            _ if is_refutation => None,
            (Some(Part::Allowed), _) => wording.reason(&reviewed),
            (_, Some(allowed)) if allowed.part == Part::Allowed => {
                Some(told(allowed, Part::Allowed))
            }
            _ => merit.is_none().then(|| wording.reason(&reviewed)).flatten(),
        };
        let values =
            [("us", &wording.side(reviewed.side())[..]), ("move", &wording.marked(&reviewed))];
        Vec::from_iter(merit.into_iter().chain([self.say("instead", &values)]).chain(fault))
            .join(" ")
    }

    fn themes(&self) -> Vec<&'static str> {
        let defence = (self.problem.goal == Goal::Defence).then_some("defensiveMove");
        let of_problem = self.problem.tactic.iter().flat_map(Tactic::motifs);
        let remark = self.reviewed.remark.as_ref();
        let of_comment = remark.into_iter().flat_map(Remark::motifs);
        let kind =
            remark.map(Remark::kind).filter(|it| ![Kind::Tactic, Kind::Unknown].contains(it));
        let themes =
            defence.into_iter().chain(of_problem).chain(of_comment).chain(kind.map(Kind::name));
        indexmap::IndexSet::<_>::from_iter(themes).into_iter().collect()
    }

    fn game(&self) -> Game {
        let (source, start) = (&self.review.game.tags, &self.start);
        let mut tags = Tags::default();
        let number = start.fullmoves().to_string();
        tags.push("Event", self.say("event", &[("game", &source.title()), ("move", &number)]));
        for (name, unknown) in
            [("Site", "?"), ("Date", "????.??.??"), ("Round", "?"), ("White", "?"), ("Black", "?")]
        {
            tags.push(name, source.get(name).unwrap_or(unknown));
        }
        tags.push("Result", "*");
        if start.castles().mode().is_chess960() {
            tags.push("Variant", "Chess960");
        }
        tags.push("SetUp", "1");
        tags.push("FEN", notation::fen(start));
        // Lichess shows a chapter from this side.
        tags.push("Orientation", if start.turn() == Color::White { "white" } else { "black" });
        tags.push("Themes", self.themes().join(" "));
        self.problem.rating.into_iter().for_each(|it| tags.push("Rating", it.to_string()));

        let mut solution = Variation::of(start, &self.problem.solution);
        solution.intro.push(self.prompt());
        if let Some(last) = solution.nodes.last_mut() {
            last.comments.push(self.answer());
        }
        for &other in &self.problem.alternatives {
            let mut variation = Variation::of(start, &[other]);
            variation.nodes[0].comments.push(self.say("alternative", &[]));
            solution.nodes[0].variations.push(variation);
        }
        Game::new(tags, start.clone(), solution)
    }
}

/// A game that starts at the position, with the solution as its main line.
///
/// # Panics
/// If `problem` is from a longer game than `review`.
pub fn of(review: &GameReview, problem: &Problem, wording: &Wording) -> Game {
    Setting::new(review, problem, wording).game()
}

impl Exercise {
    pub fn of(review: &GameReview, problem: &Problem, wording: &Wording) -> Exercise {
        let setting = Setting::new(review, problem, wording);
        let (reviewed, start) = (setting.reviewed, &setting.start);
        let solution = Line::new(start.clone(), problem.solution.iter().copied());
        let others =
            Vec::from_iter(problem.alternatives.iter().map(|&it| wording.numbered(start, it)));
        let others =
            others.first().map(|_| setting.say("alternatives", &[("moves", &others.join(", "))]));
        let kind = reviewed.remark.as_ref().map(|it| it.kind().name());
        let (tags, (occasion, _)) = (&review.game.tags, summary::details(review, wording));
        // A defence is as hard as the threat is to see, and then a move must be found.
        let is_defence = problem.goal != Goal::Refutation
            && problem.tactic.as_ref().is_none_or(|it| it.part == Part::Allowed);
        let obscurity = if is_defence { reviewed.obscurity() + 2 } else { obscurity(&solution) };
        let rating = problem.rating.map(|it| setting.say("rating", &[("rating", &it.to_string())]));
        Exercise {
            index: problem.index,
            is_white: reviewed.side().is_white(),
            pgn: setting.game().to_string(),
            diagram: Diagram::after(&solution.truncated(0), start.turn()),
            prompt: setting.prompt(),
            solution: wording.script(&solution).all_moves(),
            answer: Vec::from_iter([setting.answer()].into_iter().chain(others).chain(rating))
                .join(" "),
            source: format!(
                "({})",
                [tags.title(), occasion].join(", ").trim_end_matches([',', ' '])
            ),
            role: reviewed.theme().and_then(|it| it.role),
            themes: setting.themes().into_iter().chain(kind).map(str::to_owned).collect(),
            played: problem
                .tactic
                .iter()
                .filter(|_| !is_defence)
                .flat_map(Tactic::motifs)
                .map(str::to_owned)
                .collect(),
            difficulty: problem.rating.unwrap_or(GUESS.0 + GUESS.1 * obscurity as u32),
        }
    }
}
