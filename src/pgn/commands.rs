//! The `[%name value]` commands inside comments.

use std::ops::Range;
use std::time::Duration;

use super::Node;

/// Each command of this name in a comment: where it stands, and its value.
pub fn find<'a>(comment: &'a str, name: &'a str) -> impl Iterator<Item = (Range<usize>, &'a str)> {
    comment.match_indices("[%").filter_map(move |(start, _)| {
        let rest = comment[start + 2..]
            .strip_prefix(name)
            .filter(|rest| rest.starts_with(|c: char| c.is_whitespace() || c == ']'))?;
        let length = rest.find([']', '[']).filter(|&at| rest[at..].starts_with(']'))?;
        Some((start..start + 2 + name.len() + length + 1, rest[..length].trim()))
    })
}

/// The values of a move's commands of this name.
pub fn values(node: &Node, name: &str) -> Vec<String> {
    node.all_comments()
        .flat_map(|comment| find(comment, name))
        .map(|(_, value)| value.to_owned())
        .collect()
}

/// The commands for arrows and for coloured squares.
pub(super) const SHAPES: [&str; 2] = ["cal", "csl"];

/// A move's arrows or squares, as `Gf8c5` and `Rg3`.
pub(super) fn shapes(node: &Node, command: &str) -> Vec<String> {
    let lists = values(node, command);
    let shapes = lists.iter().flat_map(|list| list.split(|c: char| c == ',' || c.is_whitespace()));
    shapes.filter(|shape| !shape.is_empty()).map(str::to_owned).collect()
}

/// A move's arrows and squares that are well formed.
pub(crate) fn drawings(node: &Node) -> Vec<String> {
    let is_drawable = |shape: &String| {
        let squares = shape.strip_prefix(['R', 'G', 'B', 'Y']).unwrap_or_default().as_bytes();
        matches!(squares.len(), 2 | 4)
            && squares.chunks(2).all(|it| shakmaty::Square::from_ascii(it).is_ok())
    };
    SHAPES.into_iter().flat_map(|command| shapes(node, command)).filter(is_drawable).collect()
}

pub(super) fn set_shapes(node: &mut Node, command: &str, shapes: &[String]) {
    set(node, command, Some(shapes.join(",")).filter(|list| !list.is_empty()).as_slice());
}

/// Cuts text out of a comment, with one side's white space, but no line break.
pub(super) fn cut(comment: &mut String, range: Range<usize>) {
    let (before, after) = (&comment[..range.start], &comment[range.end..]);
    let gap = &after[..after.len() - after.trim_start().len()];
    let parts = if gap.contains('\n') {
        [before.trim_end_matches([' ', '\t']), after]
    } else if before.ends_with(char::is_whitespace) {
        [before, after.trim_start()]
    } else {
        [before, after]
    };
    *comment = parts.concat().trim().to_owned();
}

/// Makes `values` the move's commands of this name. They take the place of the first that was
/// there, or else lead its first comment.
pub(super) fn set(node: &mut Node, name: &str, values: &[String]) {
    let commands: Vec<_> = values.iter().map(|value| format!("[%{name} {value}]")).collect();
    let mut unplaced = Some(commands.join(" ")).filter(|text| !text.is_empty());
    for comment in node.all_comments_mut() {
        let ranges: Vec<_> = find(comment, name).map(|(range, _)| range).collect();
        for (index, range) in ranges.into_iter().enumerate().rev() {
            match unplaced.take_if(|_| index == 0) {
                Some(text) => comment.replace_range(range, &text),
                None => cut(comment, range),
            }
        }
    }
    match (unplaced, node.comments.first_mut()) {
        (Some(text), Some(first)) => *first = format!("{text} {first}"),
        (Some(text), None) => node.comments.push(text),
        (None, _) => {}
    }
    drop_empty_comments(node);
}

pub(super) fn drop_empty_comments(node: &mut Node) {
    node.comments.retain(|comment| !comment.is_empty());
    node.variations
        .iter_mut()
        .for_each(|variation| variation.outro.retain(|comment| !comment.is_empty()));
}

/// The mover's time left after the move, from `[%clk 0:04:58.2]`.
pub fn clock(node: &Node) -> Option<Duration> {
    let value = values(node, "clk").into_iter().next()?;
    let seconds = value
        .split(':')
        .try_fold(0.0, |total, part| Some(total * 60.0 + part.trim().parse::<f64>().ok()?))?;
    Duration::try_from_secs_f64(seconds).ok()
}

fn without_commands(comment: &str) -> String {
    let mut parts = comment.split("[%");
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |text, part| text + part.split_once(']').map_or(part, |(_, rest)| rest))
}

fn on_one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// What a person wrote on the move: its comments without their commands.
pub fn prose(node: &Node) -> String {
    on_one_line(&Vec::from_iter(node.all_comments().map(|it| without_commands(it))).join(" "))
}

/// What a person wrote, as they divided it. A single line break may be another program's wrapping, and
/// chess.com writes `<br />`.
pub(crate) fn paragraphs<'a>(comments: impl IntoIterator<Item = &'a String>) -> Vec<String> {
    let text = Vec::from_iter(comments.into_iter().map(|it| without_commands(it))).join(" ");
    let text = ["<br />", "<br/>", "<br>"].iter().fold(text, |text, tag| text.replace(tag, "\n\n"));
    let lines = Vec::from_iter(text.lines().map(on_one_line));
    lines.split(String::is_empty).filter(|it| !it.is_empty()).map(|it| it.join(" ")).collect()
}
