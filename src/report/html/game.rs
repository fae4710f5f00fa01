//! What the page knows of one game. `web/page/types.d.ts` is the same from the script's side.

use std::collections::BTreeMap;
use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;
use serde::Serialize;
use shakmaty::{Color, Position};

use super::frame::{Frame, SideLine};
use super::lines;
use super::tries::RiddlePage;
use crate::board::{Score, Step, notation, rounded};
use crate::cases::Case;
use crate::config::WhyNot;
use crate::motif::{Motifs, Reason};
use crate::pgn::Node;
use crate::report::{player, shapes, summary};
use crate::review::{Drill, GameReview, MoveReview, Tactic};
use crate::wording::Wording;

/// One game of the page.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct GamePage {
    #[serde(flatten)]
    pub(super) entry: Entry,
    occasion: String,
    opening: Option<String>,
    story: Option<String>,
    pub(crate) flipped: bool,
    figures: Vec<[String; 3]>,
    fen: String,
    chess960: bool,
    start: Frame,
    start_chance: f64,
    moves: Vec<MovePage>,
    moments: Vec<usize>,
    /// [`Extras`] as JSON, in gzip and base 64. They are many times the size of all the rest.
    packed: String,
}

/// A game in the list of games.
#[derive(Clone, Debug, Serialize)]
pub(super) struct Entry {
    white: String,
    black: String,
    result: String,
    /// What the player scored, where one is named.
    points: Option<f64>,
    side: Option<String>,
    event: String,
    round: String,
    date: String,
    family: String,
    accuracy: [Option<f64>; 2],
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
struct MovePage {
    #[serde(flatten)]
    frame: Frame,
    number: u32,
    white: bool,
    san: String,
    mark: &'static str,
    eval: String,
    chance: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    judgment: Option<String>,
    /// In seconds, as is `spent`.
    #[serde(skip_serializing_if = "Option::is_none")]
    clock: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    spent: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    comment: Option<String>,
}

/// What is one tap away from a move.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Extras {
    lines: Vec<SideLine>,
    why_not: Vec<LookAlike>,
    riddles: Vec<RiddlePage>,
    #[serde(skip_serializing_if = "Option::is_none")]
    claim: Option<Claim>,
}

/// The first motif that a comment names, as `explain` takes it.
#[derive(Serialize)]
struct Claim {
    fen: String,
    previous: Option<String>,
    line: String,
    motif: &'static str,
}

#[derive(Serialize)]
struct LookAlike {
    question: String,
    answer: String,
    case: String,
}

fn chance(score: Score) -> f64 {
    rounded(score.win_chance())
}

fn packed(extras: &BTreeMap<usize, Extras>) -> std::io::Result<String> {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
    gzip.write_all(&serde_json::to_vec(extras)?)?;
    Ok(BASE64_STANDARD.encode(gzip.finish()?))
}

impl GamePage {
    /// With `player`, the board is seen from that side, and the list says how they did.
    pub fn of(
        review: &GameReview,
        drills: &[Drill],
        player: Option<Color>,
        motifs: &Motifs,
        wording: &Wording,
    ) -> GamePage {
        let (game, (occasion, opening)) = (&review.game, summary::details(review, wording));
        let increment =
            game.tags.time_control().map(|(_, increment)| increment).unwrap_or_default();
        let (mut moves, mut extras) = (Vec::new(), BTreeMap::new());
        for (index, (reviewed, node)) in review.moves.iter().zip(&game.main.nodes).enumerate() {
            let mut page = MovePage::new(reviewed, node, wording);
            let earlier = index.checked_sub(2).and_then(|it| review.moves[it].clock);
            page.spent = earlier.zip(page.clock).map(|(earlier, now)| {
                let spent = earlier.as_secs_f64() - now + increment.as_secs_f64();
                rounded(spent.max(0.0))
            });
            let drill = drills.iter().find(|it| it.index == index);
            let more = Extras {
                lines: lines::cited(reviewed, wording)
                    .into_iter()
                    .chain(page.frame.lines.drain(..))
                    .collect(),
                why_not: look_alikes(reviewed, motifs, wording),
                riddles: drill.map(|it| RiddlePage::all(it, reviewed, wording)).unwrap_or_default(),
                claim: reviewed.told().and_then(Claim::of),
            };
            if more.lines.len() + more.why_not.len() + more.riddles.len() > 0 {
                extras.insert(index, more);
            }
            moves.push(page);
        }
        let introduction = lines::introduction(&game.start, &game.main);
        GamePage {
            entry: Entry::of(review, player),
            occasion,
            opening,
            story: wording.game_story(review),
            flipped: player == Some(Color::Black),
            figures: summary::figures(review, wording),
            fen: notation::fen(&game.start),
            chess960: game.start.castles().mode().is_chess960(),
            start: lines::with_notes(Frame::at(&game.start), &game.start, &introduction, wording),
            start_chance: review.moves.first().map_or(50.0, |first| chance(first.eval_before)),
            moves,
            moments: review.key_moments(),
            // Writing to memory does not fail.
            packed: packed(&extras).unwrap_or_default(),
        }
    }
}

impl Claim {
    fn of(tactic: &Tactic) -> Option<Claim> {
        let (motif, line) = match tactic.idea().next() {
            Some((finding, line)) => (finding.motif, line),
            None => (*tactic.motifs().first()?, &tactic.verdict.line),
        };
        let san = |position, played| notation::san(position, played).to_string();
        let moves: Vec<_> = line.steps().map(|it| san(it.before(), it.played())).collect();
        // A threat's line holds a pass, which cannot be typed. The engine finds it again from the first move.
        let told = if line.steps().any(Step::is_pass) { 1 } else { moves.len() };
        Some(Claim {
            fen: notation::unambiguous_fen(line.previous().map_or(line.start(), |it| it.0)),
            previous: line.previous().map(|(position, played)| san(position, played)),
            line: moves.get(..told)?.join(" "),
            motif,
        })
    }
}

impl Entry {
    fn of(review: &GameReview, player: Option<Color>) -> Entry {
        let (tags, result) = (&review.game.tags, review.game.result);
        let name = |side: Color| {
            let rating = tags
                .get(side.fold_wb("WhiteElo", "BlackElo"))
                .filter(|it| it.parse::<u32>().is_ok());
            rating
                .into_iter()
                .fold(tags.player(side).to_owned(), |name, it| format!("{name} ({it})"))
        };
        let known =
            |name| tags.get(name).unwrap_or_default().trim_end_matches(['?', '.', '-']).to_owned();
        let accuracy = |side| review.accuracy(side, None).map(rounded);
        Entry {
            white: name(Color::White),
            black: name(Color::Black),
            result: result.to_string(),
            points: player.and_then(|side| player::points(result, side)),
            side: player.map(|side| side.to_string()),
            event: known("Event"),
            round: known("Round"),
            date: Some(known("Date")).filter(|it| !it.is_empty()).unwrap_or(known("UTCDate")),
            family: player::opening_family(review).unwrap_or_default(),
            accuracy: [Color::White, Color::Black].map(accuracy),
        }
    }
}

impl MovePage {
    fn new(reviewed: &MoveReview, node: &Node, wording: &Wording) -> MovePage {
        let position = reviewed.position();
        let frame = Frame {
            label: summary::label(reviewed, wording),
            shapes: shapes::of_move(reviewed),
            ..Frame::after(position, reviewed.played, wording)
        };
        MovePage {
            frame: lines::with_notes(frame, position, node, wording),
            number: position.fullmoves().get(),
            white: reviewed.side().is_white(),
            san: wording.san(reviewed.san),
            mark: reviewed.mark().map_or(lines::owners_mark(node), |(mark, _)| mark),
            judgment: reviewed.judgment.map(|it| wording.judgment(it)),
            eval: reviewed.eval.to_string(),
            chance: chance(reviewed.eval),
            clock: reviewed.clock.map(|clock| clock.as_secs_f64()),
            spent: None,
            comment: wording.remark(reviewed),
        }
    }
}

fn look_alikes(reviewed: &MoveReview, motifs: &Motifs, wording: &Wording) -> Vec<LookAlike> {
    let all = reviewed.look_alikes(WhyNot::All).into_iter();
    all.filter(|(_, it)| it.reason != Reason::Outranked)
        .map(|(verdict, rejection)| LookAlike {
            question: wording.say(
                &["report", "page", "whyNot"],
                &[("idea", &wording.motif_name(rejection.motif))],
            ),
            answer: wording.script(&verdict.line).rejection(rejection),
            case: Case::of(&verdict.line, motifs, None).to_yaml(),
        })
        .collect()
}
