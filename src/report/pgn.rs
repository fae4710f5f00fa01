//! The review as notes in the user's game.

use shakmaty::{Chess, Move};

use super::shapes;
use crate::board::{Line, after};
use crate::config::WhyNot;
use crate::pgn::ours::{self, Notes};
use crate::pgn::{Game, Variation};
use crate::review::{GameReview, MoveReview, Part, Question, Remark};
use crate::wording::Wording;

/// A copy of the review's game with our notes in it, which [`ours::strip`] can take out again.
pub fn annotated(review: &GameReview, wording: &Wording, why_not: WhyNot) -> Game {
    let (mut game, story) = (review.game.clone(), wording.game_story(review).unwrap_or_default());
    // Where another program has dropped our record, the side lines may well be our own.
    let unchecked = wording.say(&["game", "sideLines", "unchecked"], &[]);
    let story =
        if ours::has_lost_record(&game.tags) { story.replace(&unchecked, "") } else { story };
    ours::add_with_story(&mut game, &story, notes(&review.moves, wording, why_not));
    game
}

fn notes(moves: &[MoveReview], wording: &Wording, why_not: WhyNot) -> Vec<Notes> {
    let of_side_line = |line: &Vec<MoveReview>| {
        let mut notes = notes(line, wording, why_not);
        // The alternatives to a side line's first move belong on the move that it replaces.
        if let Some(first) = notes.first_mut() {
            (first.variation, first.side_lines) = Default::default();
        }
        notes
    };
    let of_move = |(reviewed, lines): (&MoveReview, Vec<Vec<Move>>)| {
        let mut variations = merged(reviewed.position(), &lines).into_iter();
        Notes {
            eval: reviewed.eval,
            mark: reviewed.mark().map(|(_, nag)| nag),
            prose: wording.comment(reviewed, why_not),
            shapes: shapes::of_move(reviewed),
            variation: variations.next(),
            side_lines: variations.collect(),
            within: reviewed.side_lines.iter().map(of_side_line).collect(),
        }
    };
    moves.iter().zip(alternatives(moves)).map(of_move).collect()
}

/// For each move, the lines that leave the game there: its better line, and those that prose cites.
fn alternatives(moves: &[MoveReview]) -> Vec<Vec<Vec<Move>>> {
    let better =
        |it: &MoveReview| Vec::from_iter(Some(it.better.clone()).filter(|it| !it.is_empty()));
    let mut lines: Vec<_> = moves.iter().map(better).collect();
    for (index, reviewed) in moves.iter().enumerate() {
        for line in cited(reviewed) {
            let played = moves[index..].iter().map(|it| it.played);
            let shared =
                played.zip(&line).take_while(|(played, cited)| *played == Some(**cited)).count();
            // A line that goes on where the game ends is an alternative to no move.
            if let Some(lines) = lines.get_mut(index + shared).filter(|_| shared < line.len()) {
                lines.push(line[shared..].to_vec());
            }
        }
    }
    lines
}

/// The lines that a move's comment cites, each from the position before that move. A threat is
/// not among them: it needs a null move, which some programs refuse.
fn cited(reviewed: &MoveReview) -> Vec<Vec<Move>> {
    if let Some(Remark::Cause(cause)) = reviewed.remark.as_ref() {
        let last = cause.told_to().0;
        let is_line = cause.part == Part::Allowed && last > 1;
        return Vec::from_iter(is_line.then(|| cause.line.truncated(last + 1).moves().to_vec()));
    }
    let Some(tactic) = reviewed.told().filter(|tactic| !tactic.is_reminder()) else {
        return Vec::new();
    };
    let side_line = tactic.side_line().filter(|branch| branch.question != Question::Threat);
    let lines = [&tactic.verdict].into_iter().chain(side_line.map(|branch| &branch.verdict));
    let lead_in = reviewed.played.filter(|_| tactic.part == Part::Allowed);
    let whole = |line: &Line| lead_in.into_iter().chain(line.moves().iter().copied()).collect();
    // One capture is plain from the prose and its arrow.
    lines.map(|verdict| &verdict.line).filter(|line| line.len() > 1).map(whole).collect()
}

/// Lines from one position as variations, those that start alike nested in one.
fn merged(position: &Chess, lines: &[Vec<Move>]) -> Vec<Variation> {
    let mut firsts: Vec<Move> = Vec::new();
    for &first in lines.iter().filter_map(|line| line.first()) {
        firsts.extend(Some(first).filter(|first| !firsts.contains(first)));
    }
    let variation = |first: Move| {
        let alike = lines.iter().filter(|line| line.first() == Some(&first));
        let rests: Vec<_> = alike.map(|line| line[1..].to_vec()).collect();
        let mut sequels = merged(&after(position, first), &rests).into_iter();
        let mut variation = Variation::of(position, &[first]);
        variation.nodes.extend(sequels.next().into_iter().flat_map(|main| main.nodes));
        variation
            .nodes
            .iter_mut()
            .skip(1)
            .take(1)
            .for_each(|it| it.variations.extend(&mut sequels));
        variation
    };
    firsts.into_iter().map(variation).collect()
}
