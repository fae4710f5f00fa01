//! The review of one game, for reading.

use shakmaty::{Color, Position};

use super::block::{Block, Text};
use super::diagram::{Diagram, Graph};
use super::document::Document;
use crate::board::{Line, Phase, notation};
use crate::config::WhyNot;
use crate::review::{GameReview, Judgment, MoveReview};
use crate::wording::{Wording, capitalised};

const SIDES: [Color; 2] = [Color::White, Color::Black];

/// `17...Kf2??`.
pub(super) fn label(reviewed: &MoveReview, wording: &Wording) -> String {
    let mark = reviewed.mark().map_or("", |(mark, _)| mark);
    format!("{}{}{mark}", notation::move_number(reviewed.position()), wording.san(reviewed.san))
}

/// The event, date and opening, as far as they are known.
pub(super) fn details(review: &GameReview, wording: &Wording) -> (String, Option<String>) {
    let tags = &review.game.tags;
    let known = ["Event", "Date"]
        .into_iter()
        .filter_map(|name| tags.get(name))
        .map(|value| value.trim_end_matches(['?', '.']));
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
    Document(blocks)
}

fn moment(reviewed: &MoveReview, wording: &Wording, why_not: WhyNot) -> Vec<Block> {
    let judgment = reviewed.judgment.map(|judgment| wording.judgment(judgment) + ", ");
    let heading = format!(
        "{} ({}{} → {})",
        label(reviewed, wording),
        judgment.unwrap_or_default(),
        reviewed.eval_before,
        reviewed.eval
    );
    let played = Line::new(reviewed.position().clone(), reviewed.played);
    let marked = played.first().map(|step| vec![step.from(), step.to()]).unwrap_or_default();
    let diagram = Diagram { board: played.end().board().clone(), view: reviewed.side(), marked };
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
