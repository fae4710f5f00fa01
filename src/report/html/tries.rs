//! "Try again" on the page: each move that can be made, and what is said to it.

use serde::Serialize;
use shakmaty::{CastlingSide, Chess, Move, Position, Square};

use super::frame::Frame;
use super::lines;
use crate::board::{Line, Score, after};
use crate::report::shapes;
use crate::review::{Attempt, Cause, Drill, Judgment, MoveReview, Part, Remark, Riddle, Tactic};
use crate::wording::{Wording, capitalised};

/// A legal move, as the board lets it be made.
#[derive(Debug, Serialize)]
pub struct Choice {
    #[serde(flatten)]
    frame: Frame,
    /// Where a castling king may be put down: on its rook, or on its own new square.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    castles: Vec<String>,
    /// `None` where an engine is asked once the move has been made.
    #[serde(skip_serializing_if = "Option::is_none")]
    answer: Option<Answer>,
}

/// What is said to a move that is tried.
#[derive(Debug, Serialize)]
pub struct Answer {
    outcome: Outcome,
    text: String,
    shapes: Vec<String>,
    /// The reply, and what follows it.
    line: Vec<Frame>,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
enum Outcome {
    Best,
    Works,
    Close,
    Fails,
    Played,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct RiddlePage {
    has_tactic: bool,
    choices: Vec<Choice>,
}

impl Choice {
    /// Every legal move, with no answer yet.
    pub fn all(position: &Chess, wording: &Wording) -> Vec<Choice> {
        position.legal_moves().iter().map(|&it| Choice::new(position, it, None, wording)).collect()
    }

    fn new(position: &Chess, played: Move, answer: Option<Answer>, wording: &Wording) -> Choice {
        let king_to =
            |side: CastlingSide| Square::from_coords(side.king_to_file(), played.to().rank());
        let castles =
            played.castling_side().into_iter().flat_map(|side| [played.to(), king_to(side)]);
        let castles = castles.filter(|&it| Some(it) != played.from()).map(|it| it.to_string());
        Choice {
            frame: Frame::after(position, Some(played), wording),
            castles: castles.collect(),
            answer,
        }
    }
}

fn say(wording: &Wording, key: &str, values: &[(&str, &str)]) -> String {
    capitalised(wording.say(&["report", "attempt", key], values))
}

/// The solver's side makes the move that is asked for, a move or two late.
fn holds_solution(line: &Line, riddle: &Riddle) -> bool {
    let (side, solution) = (riddle.position().turn(), riddle.solution);
    line.steps().any(|it| it.side() == side && it.played() == solution)
}

fn betrays(refutation: &Tactic, riddle: &Riddle) -> bool {
    [&refutation.verdict, &refutation.shown().verdict]
        .iter()
        .any(|it| holds_solution(&it.line, riddle))
}

impl Answer {
    fn new(outcome: Outcome, riddle: &Riddle, played: Move, wording: &Wording) -> Answer {
        let key = match outcome {
            Outcome::Best => "best",
            Outcome::Works => "works",
            Outcome::Close => "close",
            Outcome::Fails => "fails",
            Outcome::Played => "played",
        };
        // A user's phrase may still name the best move.
        let [tried, best] =
            [played, riddle.solution].map(|it| wording.numbered(riddle.position(), it));
        let text = say(wording, key, &[("move", &tried), ("best", &best)]);
        Answer { outcome, text, shapes: Vec::new(), line: Vec::new() }
    }

    fn saying(self, sentence: String) -> Answer {
        Answer { text: format!("{} {sentence}", self.text), ..self }
    }

    fn refuted_by(self, tactic: &Tactic, wording: &Wording) -> Answer {
        let tactic = Tactic { told_before: false, ..tactic.clone() };
        let line = Frame::along(&tactic.shown().verdict.line, wording);
        Answer { shapes: shapes::of(&tactic), line, ..self.saying(wording.tactic(&tactic)) }
    }

    /// For a move that has been judged.
    pub fn to(attempt: &Attempt, riddle: &Riddle, wording: &Wording) -> Answer {
        let Attempt { played, score, best, .. } = *attempt;
        let answer = |outcome| Answer::new(outcome, riddle, played, wording);
        let answer = match attempt.judgment {
            _ if played == riddle.solution => return answer(Outcome::Best),
            None if best.mates() && (score < best || score == Score::Mates(1)) => {
                let key = match score {
                    Score::Mates(1) => "mates",
                    Score::Mates(_) => "longer",
                    _ => "slower",
                };
                let text =
                    say(wording, key, &[("move", &wording.numbered(riddle.position(), played))]);
                return Answer { text, ..answer(Outcome::Works) };
            }
            None => return answer(Outcome::Works),
            Some(Judgment::Inaccuracy) if attempt.allowed.is_none() => answer(Outcome::Close),
            Some(_) => answer(Outcome::Fails),
        };
        if let Some(tactic) = attempt.allowed.as_ref().filter(|it| !betrays(it, riddle)) {
            return answer.refuted_by(tactic, wording);
        }
        if let Some(cause) = attempt.cause.as_ref().filter(|it| !holds_solution(&it.line, riddle)) {
            return answer.faulted_for(cause, wording);
        }
        let scores = [best, score].map(|it| it.seen_by(riddle.position().turn()));
        answer.costing(riddle, (played, attempt.reply, attempt.ignores_threat), scores, wording)
    }

    fn faulted_for(self, cause: &Cause, wording: &Wording) -> Answer {
        let line = lines::of_cause(cause, wording).map(|it| it.frames).unwrap_or_default();
        Answer { line, ..self.saying(wording.cause(cause)) }
    }

    /// Where nothing more can be said: the reply, and White's scores before and after.
    fn costing(
        self,
        riddle: &Riddle,
        (played, reply, was_threatened): (Move, Option<Move>, bool),
        [before, now]: [Score; 2],
        wording: &Wording,
    ) -> Answer {
        let reply = Line::new(after(riddle.position(), played), reply);
        let values = [
            ("them", &wording.side(reply.us())[..]),
            ("reply", &wording.script(&reply).all_moves()),
            ("before", &before.to_string()),
            ("after", &now.to_string()),
        ];
        let key = match reply.first() {
            Some(_) if was_threatened => "threat",
            Some(_) => "answer",
            None if reply.start().is_stalemate() => "stalemate",
            None => "ends",
        };
        let answer = Answer { line: Frame::along(&reply, wording), ..self };
        answer.saying(say(wording, key, &values))
    }
}

impl RiddlePage {
    pub fn all(drill: &Drill, reviewed: &MoveReview, wording: &Wording) -> Vec<RiddlePage> {
        let page = |(at, riddle): (usize, &Riddle)| {
            let answer = |played: Move| match riddle.attempts.iter().find(|it| it.played == played)
            {
                _ if played == riddle.solution => Some(solution(drill, at, reviewed, wording)),
                _ if at == 0 && Some(played) == reviewed.played => {
                    Some(the_mistake(riddle, played, reviewed, wording))
                }
                attempt => attempt.map(|it| Answer::to(it, riddle, wording)),
            };
            let choice = |&it: &Move| Choice::new(riddle.position(), it, answer(it), wording);
            let choices = riddle.position().legal_moves().iter().map(choice).collect();
            RiddlePage { has_tactic: riddle.has_tactic, choices }
        };
        drill.riddles.iter().enumerate().map(page).collect()
    }
}

/// The reply, where the combination goes on; at its end, why it works.
fn solution(drill: &Drill, at: usize, reviewed: &MoveReview, wording: &Wording) -> Answer {
    let riddle = &drill.riddles[at];
    let mut answer = Answer::new(Outcome::Best, riddle, riddle.solution, wording);
    if reviewed.displaced.is_some() && at == 0 {
        answer.text = say(
            wording,
            "natural",
            &[("move", &wording.numbered(riddle.position(), riddle.solution))],
        );
    }
    if let Some((position, reply)) = drill.riddles.get(at + 1).and_then(Riddle::previous) {
        let frame = Frame::after(position, Some(reply), wording);
        let values = [("them", &wording.side(position.turn())[..]), ("reply", &frame.label)];
        let answer = answer.saying(say(wording, "goesOn", &values));
        return Answer { line: vec![frame], ..answer };
    }
    if let Some(missed) = reviewed.missed() {
        let tactic = Tactic { part: Part::Played, told_before: false, ..missed.clone() };
        let shapes = if at == 0 { shapes::of(&tactic) } else { Vec::new() };
        return Answer { shapes, ..answer.saying(wording.tactic(&tactic)) };
    }
    let better = Line::new(reviewed.position().clone(), reviewed.better.iter().copied());
    let line = wording.script(&better).all_moves();
    let line =
        say(wording, "line", &[("moves", &line), ("score", &reviewed.eval_before.to_string())]);
    wording.merit_of_best(reviewed).into_iter().chain([line]).fold(answer, Answer::saying)
}

/// The comment on the game's move would give the solution away, so only what it allows is said.
fn the_mistake(riddle: &Riddle, played: Move, reviewed: &MoveReview, wording: &Wording) -> Answer {
    let answer = Answer::new(Outcome::Played, riddle, played, wording);
    match (reviewed.allowed(), &reviewed.remark) {
        (Some(tactic), _) if !betrays(tactic, riddle) => answer.refuted_by(tactic, wording),
        (_, Some(Remark::Cause(cause)))
            if cause.part == Part::Allowed && !holds_solution(&cause.line, riddle) =>
        {
            answer.faulted_for(cause, wording)
        }
        _ => {
            let tree = reviewed.trees.iter().find(|it| it.part == Part::Allowed);
            let reply = tree.and_then(|it| it.branches[0].verdict.line.moves().first().copied());
            answer.costing(
                riddle,
                (played, reply, false),
                [reviewed.eval_before, reviewed.eval],
                wording,
            )
        }
    }
}
