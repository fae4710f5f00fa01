//! What the page knows of one game. `web/types.d.ts` is the same from the script's side.

use serde::Serialize;
use serde_json::{Value, json};
use shakmaty::{Chess, Color, Move, Position};

use crate::board::{Line, Score, after, notation, passed};
use crate::cases::Case;
use crate::config::WhyNot;
use crate::motif::{Motifs, Reason};
use crate::pgn::commands;
use crate::report::{shapes, summary};
use crate::review::{Attempt, GameReview, Judgment, MoveReview, Part};
use crate::wording::{Wording, capitalised};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct GamePage {
    white: String,
    black: String,
    result: String,
    occasion: String,
    opening: Option<String>,
    story: Option<String>,
    flipped: bool,
    figures: Vec<[String; 3]>,
    start: Frame,
    start_chance: f64,
    moves: Vec<MovePage>,
    moments: Vec<usize>,
}

/// A board, and the move that led to it.
#[derive(Serialize)]
struct Frame {
    board: String,
    /// As UCI, with castling as the king's move.
    last: String,
    label: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct MovePage {
    #[serde(flatten)]
    frame: Frame,
    number: u32,
    white: bool,
    san: String,
    mark: &'static str,
    judgment: Option<String>,
    eval: String,
    chance: f64,
    /// In seconds, as is `spent`.
    clock: Option<f64>,
    spent: Option<f64>,
    comment: Option<String>,
    note: String,
    shapes: Vec<String>,
    tactic: Vec<Frame>,
    better: Vec<Frame>,
    why_not: Vec<LookAlike>,
    tries: Vec<Try>,
}

#[derive(Serialize)]
struct LookAlike {
    question: String,
    answer: String,
    case: String,
}

#[derive(Serialize)]
struct Try {
    #[serde(flatten)]
    frame: Frame,
    /// What may be typed or clicked for it.
    spellings: Vec<String>,
    /// `best`, `works`, `close`, `fails` or `played`.
    outcome: &'static str,
    text: String,
    shapes: Vec<String>,
}

fn frame(position: &Chess, played: Option<Move>, wording: &Wording) -> Frame {
    let Some(played) = played else {
        return Frame {
            board: position.board().to_string(),
            last: String::new(),
            label: String::new(),
        };
    };
    let last = played.to_uci(position.castles().mode()).to_string();
    Frame {
        board: after(position, played).board().to_string(),
        last,
        label: wording.numbered(position, played),
    }
}

/// The line's start, then each of its moves; nothing for an empty line.
fn frames(line: &Line, wording: &Wording) -> Vec<Frame> {
    let start = line.first().map(|_| frame(line.start(), None, wording));
    start
        .into_iter()
        .chain(line.steps().map(|step| frame(step.before(), Some(step.played()), wording)))
        .collect()
}

fn chance(score: Score) -> f64 {
    (score.win_chance() * 10.0).round() / 10.0
}

impl GamePage {
    /// `attempts` holds the other legal moves at some key moments, by index.
    pub fn new(
        review: &GameReview,
        attempts: &[(usize, Vec<Attempt>)],
        view: Color,
        motifs: &Motifs,
        wording: &Wording,
    ) -> GamePage {
        let (game, (occasion, opening)) = (&review.game, summary::details(review, wording));
        let player = |side: Color| match game
            .tags
            .get(side.fold_wb("WhiteElo", "BlackElo"))
            .filter(|elo| elo.parse::<u32>().is_ok())
        {
            Some(elo) => format!("{} ({elo})", game.tags.player(side)),
            None => game.tags.player(side).to_owned(),
        };
        let increment = game
            .tags
            .get("TimeControl")
            .and_then(|control| control.split_once('+')?.1.parse::<u32>().ok())
            .unwrap_or(0);
        let page = |(index, reviewed): (usize, &MoveReview)| {
            let clock = |index: usize| review.moves[index].clock.map(|clock| clock.as_secs_f64());
            let earlier = index.checked_sub(2).and_then(clock);
            let others = attempts.iter().find(|(at, _)| *at == index);
            MovePage {
                clock: clock(index),
                spent: earlier
                    .zip(clock(index))
                    .map(|(earlier, now)| (earlier - now + f64::from(increment)).max(0.0)),
                note: commands::prose(&game.main.nodes[index]),
                tries: others
                    .map(|(_, others)| tries(reviewed, others, wording))
                    .unwrap_or_default(),
                ..MovePage::new(reviewed, motifs, wording)
            }
        };
        GamePage {
            white: player(Color::White),
            black: player(Color::Black),
            result: game.result.to_string(),
            occasion,
            opening,
            story: wording.game_story(review),
            flipped: view.is_black(),
            figures: summary::figures(review, wording),
            start: frame(&game.start, None, wording),
            start_chance: review.moves.first().map_or(50.0, |first| chance(first.eval_before)),
            moves: review.moves.iter().enumerate().map(page).collect(),
            moments: review.key_moments(),
        }
    }

    pub(super) fn entry(&self) -> Value {
        let [_, white_accuracy, black_accuracy] = &self.figures[0];
        json!([
            self.white,
            self.black,
            self.result,
            self.occasion,
            format!("{white_accuracy} / {black_accuracy}")
        ])
    }
}

impl MovePage {
    fn new(reviewed: &MoveReview, motifs: &Motifs, wording: &Wording) -> MovePage {
        let position = reviewed.position();
        let look_alikes = reviewed
            .look_alikes(WhyNot::All)
            .into_iter()
            .filter(|(_, it)| it.reason != Reason::Outranked);
        let why_not = look_alikes.map(|(verdict, rejection)| LookAlike {
            question: wording.say(
                &["report", "page", "whyNot"],
                &[("idea", &wording.motif_name(rejection.motif))],
            ),
            answer: wording.script(&verdict.line).rejection(rejection),
            case: Case::of(&verdict.line, motifs, None).to_yaml(),
        });
        let null_move =
            || frame(&passed(position).unwrap_or_else(|| position.clone()), None, wording);
        let missed = reviewed.told().is_some_and(|tactic| tactic.part == Part::Missed);
        let better =
            Line::new(position.clone(), reviewed.better.iter().copied().filter(|_| !missed));
        MovePage {
            frame: Frame {
                label: summary::label(reviewed, wording),
                ..reviewed
                    .played
                    .map_or_else(null_move, |played| frame(position, Some(played), wording))
            },
            number: position.fullmoves().get(),
            white: reviewed.side().is_white(),
            san: wording.san(reviewed.san),
            mark: reviewed.mark().map_or("", |(mark, _)| mark),
            judgment: reviewed
                .judgment
                .map(|judgment| wording.say(&["report", "judgments", judgment.name()], &[])),
            eval: reviewed.eval.to_string(),
            chance: chance(reviewed.eval),
            clock: None,
            spent: None,
            comment: wording.remark(reviewed),
            note: String::new(),
            shapes: shapes::of_move(reviewed),
            tactic: reviewed
                .told()
                .map(|tactic| frames(&tactic.verdict.line, wording))
                .unwrap_or_default(),
            better: frames(&better, wording),
            why_not: why_not.collect(),
            tries: Vec::new(),
        }
    }
}

/// The answer to every legal move, the best one first.
fn tries(reviewed: &MoveReview, others: &[Attempt], wording: &Wording) -> Vec<Try> {
    let (position, side) = (reviewed.position(), reviewed.side());
    let best = reviewed.best.map(|best| wording.numbered(position, best)).unwrap_or_default();
    let say = |key, values: &[(&str, &str)]| wording.say(&["report", "attempt", key], values);
    let answer = |played: Move, outcome, why: Option<String>, shapes| {
        let verdict =
            say(outcome, &[("move", &wording.numbered(position, played)), ("best", &best)]);
        let san = notation::san(position, played);
        let mut spellings = vec![
            san.to_string(),
            wording.san(san),
            played.to_uci(shakmaty::CastlingMode::Chess960).to_string(),
        ];
        spellings.dedup();
        let text = why.into_iter().fold(verdict, |verdict, why| format!("{verdict} {why}"));
        Try { frame: frame(position, Some(played), wording), spellings, outcome, text, shapes }
    };
    let swing = |reply: Option<String>, score: Score| {
        let (before, after, them) = (
            reviewed.eval_before.to_string(),
            score.seen_by(side).to_string(),
            wording.side(!side),
        );
        let key = if reply.is_some() { "answer" } else { "ends" };
        capitalised(say(
            key,
            &[
                ("them", &them),
                ("reply", &reply.unwrap_or_default()),
                ("before", &before),
                ("after", &after),
            ],
        ))
    };
    let missed = reviewed.tactics.iter().find(|tactic| tactic.part == Part::Missed).cloned().map(
        |mut tactic| {
            tactic.part = Part::Played;
            tactic
        },
    );
    let better = Line::new(position.clone(), reviewed.better.iter().copied());
    let why_best = missed.as_ref().map_or_else(
        || format!("{} ({}).", wording.script(&better).all_moves(), reviewed.eval_before),
        |tactic| wording.tactic(tactic),
    );
    let solution = reviewed.best.map(|best| {
        answer(best, "best", Some(why_best), missed.as_ref().map(shapes::of).unwrap_or_default())
    });
    // The comment on a missed tactic would give the solution away.
    let allowed = reviewed.tactics.iter().find(|tactic| tactic.part == Part::Allowed);
    let why_not_played = allowed
        .map_or_else(|| swing(None, reviewed.eval.seen_by(side)), |tactic| wording.tactic(tactic));
    let played = reviewed.played.map(|played| {
        answer(played, "played", Some(why_not_played), allowed.map(shapes::of).unwrap_or_default())
    });
    let other = |attempt: &Attempt| {
        let outcome = match attempt.judgment {
            None => "works",
            Some(Judgment::Inaccuracy) => "close",
            Some(_) => "fails",
        };
        let reply =
            attempt.reply.map(|reply| wording.numbered(&after(position, attempt.played), reply));
        let why = attempt
            .allowed
            .as_ref()
            .map_or_else(|| swing(reply, attempt.score), |tactic| wording.tactic(tactic));
        answer(
            attempt.played,
            outcome,
            Some(why),
            attempt.allowed.as_ref().map(shapes::of).unwrap_or_default(),
        )
    };
    solution.into_iter().chain(played).chain(others.iter().map(other)).collect()
}
