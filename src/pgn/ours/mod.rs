//! Adding our notes to a game so that they can be told from the user's, and taken out again.
//!
//! `docs/pgn.md` describes the formats. Annotated files outlive releases, so every format that a
//! release wrote is stripped for ever.

mod checksum;
mod format1;
mod format2;
mod header;
mod record;
mod undo;
mod wrapping;

use pgn_reader::Nag;

use super::write::comment_text;
use super::{Cause, Game, Node, Variation, commands};
use crate::board::Score;
pub(crate) use header::has_lost_record;
pub(super) use header::{is_record, is_wrapped};
use record::{Checks, Entry};
pub(super) use wrapping::unwrapped;

/// What we have to say about one move.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Notes {
    /// From White's side. Mate on the board is not written.
    pub eval: Score,
    /// `?`, `!` and the like. It is not written where the move has such a mark already.
    pub mark: Option<Nag>,
    /// The comment. A sentence that the move has already is not written again.
    pub prose: Option<String>,
    /// Coloured squares and arrows, as `Rg3` and `Gf8c5`.
    pub shapes: Vec<String>,
    /// The better line.
    pub variation: Option<Variation>,
    /// Other alternatives to the move, which our prose cites.
    pub side_lines: Vec<Variation>,
    /// For the moves of each of the owner's variations on this move, where those were checked.
    pub(crate) within: Vec<Vec<Notes>>,
}

impl Notes {
    /// An evaluation from White's side, and nothing else.
    pub fn new(eval: Score) -> Notes {
        let (shapes, side_lines, within) = Default::default();
        Notes { eval, mark: None, prose: None, shapes, variation: None, side_lines, within }
    }
}

/// Writes one [`Notes`] on each move of a game that holds no record of ours.
pub fn add(game: &mut Game, notes: impl IntoIterator<Item = Notes>) {
    add_with_story(game, "", notes);
}

/// As [`add`], with prose of ours before the first move too.
pub fn add_with_story(game: &mut Game, story: &str, notes: impl IntoIterator<Item = Notes>) {
    let mut entries = Vec::new();
    add_to_line(&mut game.main, &mut notes.into_iter(), None, &mut entries);
    let mut head = Entry { eval: Checks(None).bare(), ..Entry::default() };
    with_intro(&mut game.main, |intro| {
        // A comment of its own, so that the user's stays whole.
        intro.comments.push(String::new());
        add_prose(intro, story, &mut head);
    });
    entries.insert(0, head);
    header::add(game, &entries);
}

/// A line's entries come before those of its side lines, which is the order in which they are found again.
fn add_to_line(
    line: &mut Variation,
    notes: &mut dyn Iterator<Item = Notes>,
    instead_of: Option<usize>,
    entries: &mut Vec<Entry>,
) {
    let (start, mut within) = (entries.len(), Vec::new());
    for (node, mut notes) in line.nodes.iter_mut().zip(notes) {
        within.push(std::mem::take(&mut notes.within));
        let instead_of = instead_of.filter(|_| entries.len() == start);
        entries.push(Entry { instead_of, ..add_to(node, notes) });
    }
    for ((node, lines), index) in line.nodes.iter_mut().zip(within).zip(start..) {
        // Other programs make the alternatives to an alternative its neighbours.
        let replaced = entries[index].instead_of.unwrap_or(index);
        for (variation, notes) in node.variations.iter_mut().zip(lines) {
            add_to_line(variation, &mut notes.into_iter(), Some(replaced), entries);
        }
    }
}

/// Lends the comments before the first move as if they stood on a null move.
fn with_intro(main: &mut Variation, edit: impl FnOnce(&mut Node)) {
    let mut intro = Node::new(&Default::default(), None);
    intro.comments = std::mem::take(&mut main.intro);
    let theirs = intro.comments.clone();
    edit(&mut intro);
    intro.comments.retain(|comment| !comment.trim().is_empty() || theirs.contains(comment));
    main.intro = intro
        .comments
        .into_iter()
        .map(|it| if theirs.contains(&it) { it } else { it.trim().to_owned() })
        .collect();
}

/// Removes what we added and the user has not edited since, and restores what we displaced.
///
/// ```
/// use kibitzer::board::Score;
/// use kibitzer::pgn::ours::{self, Notes};
/// use kibitzer::pgn::{Cleaner, GameBuilder};
///
/// let mut reader = pgn_reader::Reader::new(Cleaner::new("1. e4 {My move.} *".as_bytes()));
/// let mut game = reader.read_game(&mut GameBuilder)?.expect("one game")?;
/// let original = game.to_string();
///
/// ours::add(&mut game, [Notes::new(Score::Centipawns(30))]);
/// assert!(game.to_string().contains("[%eval 0.30]"));
/// ours::strip(&mut game)?;
/// assert_eq!(game.to_string(), original);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// [`Cause::LaterFormat`] if a later kibitzer wrote the notes. The game is then left as it is.
pub fn strip(game: &mut Game) -> Result<(), Cause> {
    header::check_format(&game.tags)?;
    let entries = header::take(game);
    if let Some((head, entries)) = entries.split_first() {
        with_intro(&mut game.main, |intro| format2::undo_prose(intro, head));
        format2::strip(&mut game.main, entries);
    }
    format1::strip(game);
    header::restore_fen(game);
    Ok(())
}

/// Nothing is added that the move has already. It may be the user's, or ours from a run whose
/// record another program has dropped.
fn add_to(node: &mut Node, notes: Notes) -> Entry {
    let (checks, mut entry) = (Checks(node.played), Entry::default());
    add_shapes(node, &notes.shapes, &mut entry);
    add_eval(node, notes.eval, &mut entry);
    let mark = notes.mark.filter(|_| !node.nags.iter().any(|nag| (1..=6).contains(&nag.0)));
    entry.mark = mark.map(|nag| checks.short(&nag.to_string()));
    node.nags.splice(..0, mark);

    let first_move = |variation: &Variation| variation.nodes.first().map(|first| first.played);
    let theirs: Vec<_> = node.variations.iter().map(first_move).collect();
    let variations = notes.variation.into_iter().chain(notes.side_lines);
    for variation in variations.filter(|ours| !theirs.contains(&first_move(ours))) {
        entry.variations.push(Checks::of_variation(&variation));
        node.variations.push(variation);
    }
    add_prose(node, &notes.prose.unwrap_or_default(), &mut entry);
    entry
}

fn add_shapes(node: &mut Node, ours: &[String], entry: &mut Entry) {
    for command in commands::SHAPES {
        let mut shapes = commands::shapes(node, command);
        let theirs = shapes.len();
        for shape in ours.iter().filter(|shape| (shape.len() == 3) == (command == "csl")) {
            // The user's colour stands, too.
            if !shapes.iter().any(|known| known.get(1..) == shape.get(1..)) {
                shapes.push(shape.clone());
                entry.shapes.push(Checks(node.played).short(shape));
            }
        }
        if shapes.len() > theirs || commands::values(node, command).len() > 1 {
            commands::set_shapes(node, command, &shapes);
        }
    }
}

fn add_eval(node: &mut Node, score: Score, entry: &mut Entry) {
    let (checks, eval, theirs) =
        (Checks(node.played), score.to_string(), commands::values(node, "eval"));
    // Some programs read `#0` as a draw.
    if matches!(score, Score::Mates(0) | Score::Mated(0)) || theirs == [eval.as_str()] {
        entry.eval = checks.bare();
        return;
    }
    entry.eval = checks.eval(&eval);
    entry.displaced = theirs.into_iter().map(|value| (checks.bare(), value)).collect();
    commands::set(node, "eval", &[eval]);
}

fn add_prose(node: &mut Node, prose: &str, entry: &mut Entry) {
    // A phrase of the user's must not pass for a command.
    let prose = comment_text(prose).replace("[%", "[ %");
    let (words, said) = (prose.split_whitespace().collect::<Vec<_>>(), commands::prose(node));
    let sentences = words.split_inclusive(|word| word.ends_with('.'));
    let is_new = |sentence: &&[&str]| !said.contains(&sentence.join(" "));
    let words = sentences.filter(is_new).collect::<Vec<_>>().concat();
    for run in words.chunks(record::LONGEST_PROSE) {
        entry.prose.push((run.len(), Checks(node.played).prose(&run.join(" "))));
    }
    match node.comments.last_mut() {
        _ if words.is_empty() => {}
        Some(last) => *last = format!("{last} {}", words.join(" ")),
        None => node.comments.push(words.join(" ")),
    }
}
