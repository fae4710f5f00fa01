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
use crate::pgn::{Clocks, Node, Timestamp};
use crate::report::point::Point;
use crate::report::{player, shapes, summary};
use crate::review::{Drill, GameReview, MoveReview, Opening, SideFault, Tactic};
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
    /// The marked moves in the owner's side lines.
    side_faults: Vec<SideLink>,
    /// For White and for Black: after how many half-moves they last stood to win, if they did not win.
    let_slip: [Option<usize>; 2],
    /// Its chapter of the book, as HTML.
    #[serde(skip_serializing_if = "Option::is_none")]
    book: Option<String>,
}

/// A move in a side line, and the way there.
#[derive(Debug, Serialize)]
struct SideLink {
    index: usize,
    path: Vec<[usize; 2]>,
    label: String,
    mark: &'static str,
    comment: Option<String>,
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
    /// Every name and code of its opening, to be searched.
    names: String,
    /// Its date and time, to be sorted by.
    when: Timestamp,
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
    /// What an exercise was set for, to be shown once it is solved.
    #[serde(skip_serializing_if = "Option::is_none")]
    point: Option<Point>,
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
        let clocks = Clocks::of(game);
        let (mut moves, mut extras) = (Vec::new(), BTreeMap::new());
        for (index, (reviewed, node)) in review.moves.iter().zip(&game.main.nodes).enumerate() {
            let mut page = MovePage::new(reviewed, node, wording);
            page.spent = clocks.spent(index).map(|it| rounded(it.as_secs_f64()));
            let drill = drills.iter().find(|it| it.index == index);
            let more = Extras {
                lines: lines::cited(reviewed, wording)
                    .into_iter()
                    .chain(page.frame.lines.drain(..))
                    .collect(),
                why_not: look_alikes(reviewed, motifs, wording),
                riddles: drill.map(|it| RiddlePage::all(it, reviewed, wording)).unwrap_or_default(),
                claim: reviewed.told().and_then(Claim::of),
                point: drill
                    .and(reviewed.remark.as_ref())
                    .map(|_| Point::of_fault(reviewed, wording)),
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
            story: wording.story_for(review, player),
            flipped: player == Some(Color::Black),
            figures: summary::figures(review, wording),
            fen: notation::fen(&game.start),
            chess960: game.start.castles().mode().is_chess960(),
            start: lines::with_notes(
                Frame::at(&game.start),
                &game.start,
                &introduction,
                &[],
                wording,
            ),
            start_chance: review.moves.first().map_or(50.0, |first| chance(first.eval_before)),
            moves,
            moments: review.key_moments(),
            // Writing to memory does not fail.
            packed: packed(&extras).unwrap_or_default(),
            side_faults: review
                .side_faults()
                .iter()
                .map(|it| SideLink::of(it, review, wording))
                .collect(),
            let_slip: [Color::White, Color::Black].map(|side| {
                review
                    .last_winning(side)
                    .filter(|_| player::points(game.outcome(), side).is_some_and(|it| it < 1.0))
            }),
            book: None,
        }
    }

    /// Its line in a list of games.
    #[cfg(feature = "browser")]
    pub(crate) fn entry(&self) -> serde_json::Value {
        serde_json::json!(self.entry)
    }

    pub(crate) fn with_book(self, chapter: String) -> GamePage {
        GamePage { book: Some(chapter), ..self }
    }
}

impl SideLink {
    fn of(fault: &SideFault, review: &GameReview, wording: &Wording) -> SideLink {
        let mut path = fault.path.clone();
        // On the game's own moves, the lines of the comment come before the owner's.
        path[0][0] += lines::cited(&review.moves[fault.index], wording).len();
        SideLink {
            index: fault.index,
            path,
            label: summary::side_line(fault, wording),
            mark: fault.reviewed.mark().map_or("", |(mark, _)| mark),
            comment: wording.remark(fault.reviewed),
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
        let name = |side: Color| summary::player(tags, side);
        let named = review.game.positions().filter_map(|it| Opening::of(&it).map(|it| it.name));
        // A game's name is the last that it reaches. Only the variations among the earlier ones still hold.
        let variations = named.filter_map(|it| Some(it.split_once(": ")?.1));
        let tagged = ["ECO", "Opening", "Variation"].into_iter().filter_map(|name| tags.get(name));
        let names = review
            .opening
            .into_iter()
            .flat_map(|it| [it.name, it.eco])
            .chain(variations)
            .chain(tagged);
        let names = Vec::from_iter(indexmap::IndexSet::<_>::from_iter(names)).join(" ");
        let known =
            |name| tags.get(name).unwrap_or_default().trim_end_matches(['?', '.', '-']).to_owned();
        let accuracy = |side| review.accuracy(side, None).map(rounded);
        Entry {
            white: name(Color::White),
            black: name(Color::Black),
            result: result.to_string(),
            points: player.and_then(|side| player::points(review.game.outcome(), side)),
            side: player.map(|side| side.to_string()),
            event: known("Event"),
            round: summary::round(tags).unwrap_or_default(),
            names,
            when: tags.timestamp(),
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
            label: wording.marked(reviewed),
            shapes: shapes::of_move(reviewed),
            ..Frame::after(position, reviewed.played, wording)
        };
        MovePage {
            frame: lines::with_notes(frame, position, node, &reviewed.side_lines, wording),
            number: position.fullmoves().get(),
            white: reviewed.side().is_white(),
            san: wording.san(reviewed.san),
            mark: reviewed.mark().map_or("", |(mark, _)| mark),
            judgment: reviewed.judgment.map(|it| wording.judgment(it)),
            eval: lines::score(reviewed.eval),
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
