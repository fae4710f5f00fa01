//! Undoing what releases did to the line ends of the user's comments.
//!
//! Format 1 wrapped comments, so in its games a break is ours where the next word would not have
//! fitted on the line. Both formats wrote a space before a break of the user's that looked like that.

use crate::pgn::Variation;

const WIDTH: usize = 79;

/// The next word of a comment; a whole `[%command ...]` counts as one.
fn atom(text: &str) -> &str {
    let command = text
        .strip_prefix("[%")
        .and_then(|rest| rest.find([']', '[', '\n']))
        .filter(|&end| text[end + 2..].starts_with(']'));
    let from = command.map_or(0, |end| end + 2);
    &text[..text[from..].find([' ', '\t', '\n']).map_or(text.len(), |at| at + from)]
}

fn width(text: &str) -> usize {
    text.chars().count()
}

fn is_our_break(column: usize, next: &str) -> bool {
    // After a word that ran past the margin, we started the next line with a space.
    if column > WIDTH + 1 {
        return next.strip_prefix(' ').is_some_and(|rest| !atom(rest).is_empty());
    }
    !atom(next).is_empty() && column + 1 + width(atom(next)) > WIDTH
}

/// A comment of a game in format 1, as it was before we wrapped it. `before` is the game's text up to it.
pub(in crate::pgn) fn unwrapped(comment: &str, before: &str) -> String {
    let mut column = before.chars().rev().take(200).take_while(|&c| c != '\n').count();
    let mut text = String::with_capacity(comment.len());
    let mut lines = comment.split('\n').peekable();
    while let Some(line) = lines.next() {
        let bare = line.trim_end_matches([' ', '\t']);
        text += bare;
        if let Some(next) = lines.peek() {
            let is_ours =
                !bare.is_empty() && bare == line && is_our_break(column + width(line), next);
            text += match (is_ours, next.starts_with(' ')) {
                (false, _) => "\n",
                (true, true) => "",
                (true, false) => " ",
            };
        }
        column = 0;
    }
    text
}

fn each_comment(line: &mut Variation, visit: &mut impl FnMut(&mut String)) {
    line.intro.iter_mut().chain(&mut line.outro).for_each(&mut *visit);
    for node in &mut line.nodes {
        node.comments.iter_mut().for_each(&mut *visit);
        node.variations.iter_mut().for_each(|variation| each_comment(variation, visit));
    }
}

/// Some line of a comment ends in white space.
pub(super) fn has_spaced_breaks(line: &mut Variation) -> bool {
    let mut found = false;
    each_comment(line, &mut |comment| found |= comment.contains(" \n") || comment.contains("\t\n"));
    found
}

pub(super) fn trim_line_ends(line: &mut Variation) {
    each_comment(line, &mut |comment| {
        let lines = comment.split('\n').map(|line| line.trim_end_matches([' ', '\t']));
        *comment = lines.collect::<Vec<_>>().join("\n");
    });
}
