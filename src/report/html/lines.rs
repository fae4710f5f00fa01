//! The side lines of a move: those that its comment cites, and the owner's variations.

use std::collections::HashSet;

use shakmaty::Chess;

use super::frame::{Frame, SideLine, Verdict};
use crate::board::{Line, Ply, Score};
use crate::pgn::{Node, Variation, advance, commands, glyph};
use crate::report::shapes;
use crate::review::{Advice, Cause, JudgedBranch, MoveReview, Part, Question, Remark, Tactic, Win};
use crate::wording::{Wording, capitalised};

fn say(wording: &Wording, key: &str, values: &[(&str, &str)]) -> String {
    capitalised(wording.say(&["report", "lines", key], values))
}

/// Every line behind the comment, the main one first.
pub(super) fn cited(reviewed: &MoveReview, wording: &Wording) -> Vec<SideLine> {
    let mut lines = reviewed.told().map(|it| of_tactic(it, wording)).unwrap_or_default();
    if let Some(first) = lines.first_mut() {
        (first.name, first.title) =
            ("showTactic", wording.say(&["report", "page", "showTactic"], &[]));
    }
    if let Some(Remark::Cause(cause)) = &reviewed.remark {
        lines.extend(of_cause(cause, wording));
    }
    match &reviewed.advice {
        Some(Advice::Tactic(tactic)) if tactic.part == Part::Allowed => {
            lines.extend(of_tactic(tactic, wording).into_iter().next());
        }
        Some(Advice::Cause(cause)) => lines.extend(of_cause(cause, wording)),
        _ => {}
    }
    if let Some(Remark::Slip { reply: Some(reply), .. }) = reviewed.remark {
        let line = Line::new(reviewed.position().clone(), reviewed.played).continued([reply]);
        lines.push(reply_line(&line.advanced(), String::new(), wording));
    }
    let better = Line::new(reviewed.position().clone(), reviewed.better.iter().copied());
    if !better.is_empty() && reviewed.told().is_none_or(|tactic| tactic.part != Part::Missed) {
        let values = [("moves", &wording.script(&better).all_moves()[..])];
        lines.push(SideLine {
            title: wording.say(&["report", "page", "showBetter"], &[]),
            name: "showBetter",
            text: wording.say(&["report", "better"], &values),
            follows: false,
            is_owners: false,
            start: 1,
            frames: Frame::along(&better, wording),
        });
    }
    lines
}

fn reply_line(line: &Line, text: String, wording: &Wording) -> SideLine {
    let reply = wording.script(line).moves(Ply(0), Ply(0));
    SideLine {
        title: say(wording, "reply", &[("move", &reply)]),
        name: "",
        text,
        follows: true,
        is_owners: false,
        start: 1,
        frames: Frame::along(line, wording),
    }
}

/// What a move allows, as far as the comment tells it. What it misses is the better line.
pub(super) fn of_cause(cause: &Cause, wording: &Wording) -> Option<SideLine> {
    let end = cause.findings.iter().map(|it| it.evidence.told_to).max()?;
    let line = cause.line.truncated(end.0.max(1) + 1).advanced();
    (cause.part == Part::Allowed && !line.is_empty())
        .then(|| reply_line(&line, wording.cause(cause), wording))
}

/// The best defence, the branch that shows the idea, and each natural reply that is seen to fail.
pub(super) fn of_tactic(tactic: &Tactic, wording: &Wording) -> Vec<SideLine> {
    let is_cited = |(at, branch): &(usize, &JudgedBranch)| {
        let fails = matches!(branch.win, Some(Win::Mate(_) | Win::Material(_)));
        let is_natural =
            branch.question != Question::Game && branch.verdict.line.len() > branch.reply.0 + 1;
        *at == 0 || std::ptr::eq(*branch, tactic.shown()) || (fails && is_natural)
    };
    let side_line = |(at, branch): (usize, &JudgedBranch)| {
        let (line, script) = (&branch.verdict.line, wording.script(&branch.verdict.line));
        // The played move itself is on the board already.
        let first = usize::from(tactic.part == Part::Played && line.len() > 1);
        let key_move = match (at, branch.question) {
            (0, _) => Ply(first),
            (_, Question::Threat) => Ply(branch.reply.0 + 1),
            _ => branch.reply,
        };
        let values = [
            ("move", &script.moves(key_move, key_move)[..]),
            ("moves", &script.all_moves()),
            ("them", &wording.side(!line.us())),
        ];
        let (title, what) = match (at, branch.question) {
            (0, _) if line.len() == 1 => ("reply", "only"),
            (0, _) => ("reply", "best"),
            (_, Question::Threat) => ("threat", "passes"),
            (_, Question::Accepts) => ("whatIf", "accepts"),
            (_, Question::Recaptures) => ("whatIf", "recaptures"),
            _ => ("whatIf", "defends"),
        };
        let outcome = wording.outcome_of(tactic, at);
        SideLine {
            title: say(wording, title, &values),
            name: "",
            text: outcome
                .into_iter()
                .fold(say(wording, what, &values), |text, it| format!("{text} {it}")),
            follows: tactic.part == Part::Allowed,
            is_owners: false,
            start: (key_move.0 + 1).min(line.len()),
            frames: Frame::along(line, wording),
        }
    };
    let branches = tactic.branches.iter().enumerate().filter(|(_, it)| !it.verdict.line.is_empty());
    let mut lines: Vec<_> = branches.filter(is_cited).map(side_line).collect();
    // Two searches may have answered one question.
    let mut titles = HashSet::new();
    lines.retain(|it| titles.insert(it.title.clone()));
    lines
}

/// Adds what the game's owner has put on a move: comments, symbols, arrows and variations. `checked` has the reviews
/// of those, where they were made.
pub(super) fn with_notes(
    mut frame: Frame,
    before: &Chess,
    node: &Node,
    checked: &[Vec<MoveReview>],
    wording: &Wording,
) -> Frame {
    frame.note = commands::paragraphs(node.all_comments()).join("\n");
    frame.symbols = Vec::from_iter(node.nags.iter().filter_map(|it| glyph::symbol(*it))).join(" ");
    frame.shapes.extend(commands::drawings(node));
    let line =
        |(at, it)| of_variation(before, it, checked.get(at).map_or(&[], Vec::as_slice), wording);
    frame.lines.extend(node.variations.iter().enumerate().map(line));
    frame
}

/// What stands before the first move of a variation, as if it stood on a move.
pub(super) fn introduction(start: &Chess, variation: &Variation) -> Node {
    Node { comments: variation.intro.clone(), ..Node::new(start, None) }
}

fn of_variation(
    start: &Chess,
    variation: &Variation,
    checked: &[MoveReview],
    wording: &Wording,
) -> SideLine {
    let mut position = start.clone();
    let mut frames = Vec::new();
    for (at, node) in variation.nodes.iter().enumerate() {
        let (mut frame, reviewed) =
            (Frame::after(&position, node.played, wording), checked.get(at));
        if let Some(reviewed) = reviewed {
            let mark = reviewed.mark().map_or("", |(mark, _)| mark);
            frame.label += mark;
            frame.shapes = shapes::of_move(reviewed);
            frame.verdict = Some(Verdict {
                mark,
                eval: score(reviewed.eval),
                comment: wording.remark(reviewed),
            });
        }
        let mut frame =
            with_notes(frame, &position, node, reviewed.map_or(&[], |it| &it.side_lines), wording);
        frame.lines.extend(reviewed.into_iter().flat_map(|it| cited(it, wording)));
        frames.push(frame);
        position = advance(&position, node.played).unwrap_or(position);
    }
    let first = frames.first().map_or("", |frame| &frame.label);
    SideLine {
        title: say(wording, "variation", &[("move", first)]),
        name: "",
        text: commands::paragraphs(&variation.intro).join("\n"),
        follows: false,
        is_owners: true,
        start: 1,
        frames,
    }
}

/// White's score; after mate, the result.
pub(super) fn score(eval: Score) -> String {
    match eval {
        Score::Mates(0) => "1-0".to_owned(),
        Score::Mated(0) => "0-1".to_owned(),
        _ => eval.to_string(),
    }
}
