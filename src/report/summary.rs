//! The review of one game, for reading.

use shakmaty::{Color, Position};

use super::block::{Block, Text};
use super::diagram::{Diagram, Graph};
use super::document::Document;
use crate::board::{Line, Phase};
use crate::config::WhyNot;
use crate::pgn::Tags;
use crate::review::{GameReview, Judgment, MoveReview, SideFault};
use crate::wording::{Wording, capitalised};

const SIDES: [Color; 2] = [Color::White, Color::Black];

/// With the rating, where there is one.
pub(super) fn player(tags: &Tags, side: Color) -> String {
    let name = tags.player(side);
    tags.rating(side).map_or_else(|| name.to_owned(), |it| format!("{name} ({it})"))
}

pub(super) fn round(tags: &Tags) -> Option<String> {
    let round = tags.get("Round")?.trim_end_matches(['?', '.', '-']);
    (!round.is_empty()).then(|| round.to_owned())
}

/// The event, date and opening, as far as they are known.
pub(super) fn details(review: &GameReview, wording: &Wording) -> (String, Option<String>) {
    let tags = &review.game.tags;
    let known = ["Event", "Date"]
        .into_iter()
        .filter_map(|name| tags.get(name))
        .map(|value| value.trim_end_matches(['?', '.']))
        // Lichess ends the name of a tournament with its address.
        .map(|value| value.split(" https://").next().unwrap_or(value));
    let named = review.opening.map(|opening| format!("{} ({})", opening.name, opening.eco));
    let opening = named
        .or(tags.get("Opening").map(str::to_owned))
        .map(|name| wording.say(&["report", "opening"], &[("name", &name)]));
    (known.filter(|value| !value.is_empty()).collect::<Vec<_>>().join(", "), opening)
}

/// Rows of a label and each side's figure: accuracy, by phase too, and the counts of errors.
pub(super) fn figures(review: &GameReview, wording: &Wording) -> Vec<[String; 3]> {
    let row = |label: String, figure: &dyn Fn(Color) -> String| {
        [label, figure(Color::White), figure(Color::Black)]
    };
    let accuracy = |side, phase| {
        review.accuracy(side, phase).map_or("-".to_owned(), |accuracy| format!("{accuracy:.1}%"))
    };
    let mut rows =
        vec![row(wording.say(&["report", "accuracy"], &[]), &|side| accuracy(side, None))];
    for phase in Phase::ALL
        .into_iter()
        .filter(|&phase| review.moves.iter().any(|reviewed| reviewed.phase == phase))
    {
        rows.push(row(format!("  {}", wording.phase(phase)), &|side| accuracy(side, Some(phase))));
    }
    for judgment in Judgment::ALL {
        rows.push(row(wording.say(&["report", "counts", judgment.name()], &[]), &|side| {
            review.count(side, judgment).to_string()
        }));
    }
    rows
}

/// The review of one game, for reading. `number` is its place among several.
pub fn summary(review: &GameReview, number: usize, wording: &Wording, why_not: WhyNot) -> Document {
    let (tags, say) = (&review.game.tags, |key| wording.say(&["report", key], &[]));
    let game = wording.say(&["report", "game"], &[("number", &number.to_string())]);
    let mut blocks =
        vec![Block::Heading(1, format!("{game}: {}, {}", tags.title(), review.game.result).into())];
    let (occasion, opening) = details(review, wording);
    blocks.extend(
        Some(occasion)
            .filter(|text| !text.is_empty())
            .into_iter()
            .chain(opening)
            .map(Block::Paragraph),
    );
    blocks.extend(wording.game_story(review).map(Block::Paragraph));
    if review.moves.is_empty() {
        return Document(blocks);
    }
    let head = [String::new()]
        .into_iter()
        .chain(SIDES.map(|side| capitalised(wording.side(side))))
        .map(Text::from)
        .collect();
    let rows = figures(review, wording).into_iter().map(|row| row.map(Text::from).to_vec());
    blocks.push(Block::Table([head].into_iter().chain(rows).collect()));
    let points = review
        .moves
        .iter()
        .map(|reviewed| (reviewed.position().fullmoves().get(), reviewed.eval.win_chance()));
    blocks.push(Block::Heading(
        2,
        format!("{} ({})", say("evaluation"), wording.side(Color::White)).into(),
    ));
    blocks.push(Block::Graph(Graph { points: points.collect() }));
    blocks.push(Block::Heading(2, say("moments").into()));
    let moments = review.key_moments();
    blocks.extend(moments.is_empty().then(|| Block::Paragraph(say("noMoments"))));
    blocks.extend(
        moments.into_iter().flat_map(|index| moment(&review.moves[index], wording, why_not)),
    );
    let faults = review.side_faults();
    if !faults.is_empty() {
        blocks.push(Block::Heading(2, wording.say(&["report", "page", "sideLines"], &[]).into()));
        let item = |it: &SideFault| {
            let comment = wording.comment(it.reviewed, why_not);
            comment.into_iter().fold(side_line(it, wording), |moves, it| format!("{moves} {it}"))
        };
        blocks.push(Block::List(faults.iter().map(item).collect()));
    }
    Document(blocks)
}

/// The moves from where the game is left, with the mark of the last.
pub(super) fn side_line(fault: &SideFault, wording: &Wording) -> String {
    let spelled = |(at, it): (usize, &&MoveReview)| match at == 0 || it.side().is_white() {
        true => wording.plain_move(it),
        false => wording.san(it.san),
    };
    let moves = Vec::from_iter(fault.moves.iter().enumerate().map(spelled)).join(" ");
    moves + fault.reviewed.mark().map_or("", |(mark, _)| mark)
}

fn moment(reviewed: &MoveReview, wording: &Wording, why_not: WhyNot) -> Vec<Block> {
    let judgment = reviewed.judgment.map(|judgment| wording.judgment(judgment) + ", ");
    let heading = format!(
        "{} ({}{} → {})",
        wording.marked(reviewed),
        judgment.unwrap_or_default(),
        reviewed.eval_before,
        reviewed.eval
    );
    let played = Line::new(reviewed.position().clone(), reviewed.played);
    let diagram = Diagram::after(&played, reviewed.side());
    let mut blocks = vec![Block::Heading(3, heading.into()), Block::Diagram(diagram)];
    blocks.extend(wording.comment(reviewed, why_not).map(Block::Paragraph));
    let better = Line::new(reviewed.position().clone(), reviewed.better.iter().copied());
    if !better.is_empty() {
        blocks.push(Block::Paragraph(
            wording.say(&["report", "better"], &[("moves", &wording.script(&better).all_moves())]),
        ));
    }
    blocks
}
