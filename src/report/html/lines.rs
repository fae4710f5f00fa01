//! The side lines of a move: those that its comment cites, and the owner's variations.

use std::collections::HashSet;

use shakmaty::Chess;

use super::frame::{Frame, SideLine};
use crate::board::{Line, Ply};
use crate::pgn::{Node, Variation, advance, commands};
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

/// Adds what the game's owner has put on a move: comments, arrows and variations.
pub(super) fn with_notes(
    mut frame: Frame,
    before: &Chess,
    node: &Node,
    wording: &Wording,
) -> Frame {
    frame.note = commands::prose(node);
    frame.shapes.extend(commands::drawings(node));
    let variations = node.variations.iter().filter(|it| !it.nodes.is_empty());
    frame.lines.extend(variations.map(|variation| of_variation(before, variation, wording)));
    frame
}

/// The owner's own `!`, `?` and the like.
pub(super) fn owners_mark(node: &Node) -> &'static str {
    let mark = |nag: &pgn_reader::Nag| {
        ["!", "?", "!!", "??", "!?", "?!"].get(usize::from(nag.0).checked_sub(1)?)
    };
    node.nags.iter().find_map(mark).copied().unwrap_or_default()
}

/// What stands before the first move of a variation, as if it stood on a move.
pub(super) fn introduction(start: &Chess, variation: &Variation) -> Node {
    Node { comments: variation.intro.clone(), ..Node::new(start, None) }
}

fn of_variation(start: &Chess, variation: &Variation, wording: &Wording) -> SideLine {
    let mut position = start.clone();
    let mut frames = Vec::new();
    for node in &variation.nodes {
        let mut frame = Frame::after(&position, node.played, wording);
        frame.label += owners_mark(node);
        frames.push(with_notes(frame, &position, node, wording));
        position = advance(&position, node.played).unwrap_or(position);
    }
    let first = frames.first().map_or("", |frame| &frame.label);
    SideLine {
        title: say(wording, "variation", &[("move", first)]),
        name: "",
        text: commands::prose(&introduction(start, variation)),
        follows: false,
        start: 1,
        frames,
    }
}
