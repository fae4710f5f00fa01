//! The arrows and squares that go with a comment.

use shakmaty::Square;

use crate::board::Ply;
use crate::motif::Arrow;
use crate::review::{Part, Question, Tactic};

/// More than this hides the board.
const MOST_ARROWS: usize = 4;

/// As in `[%cal]` and `[%csl]`: red for what the move allows, green for what it plays or misses.
pub(super) fn of(tactic: &Tactic) -> Vec<String> {
    let line = &tactic.verdict.line;
    // A played move is on the board already.
    let mut arrows: Vec<_> =
        line.first().filter(|_| tactic.part != Part::Played).map(Arrow::of).into_iter().collect();
    let mut squares: Vec<Square> = Vec::new();
    for (finding, line) in tactic.idea() {
        let evidence = &finding.evidence;
        // The geometry of a later move would point at men that are not there yet.
        if evidence.ply == Ply(0) {
            arrows.extend(&evidence.arrows);
            squares.extend(&evidence.squares);
        } else {
            let steps =
                [evidence.ply, evidence.payoff].into_iter().filter_map(|ply| line.step(ply));
            arrows.extend(steps.map(Arrow::of));
        }
    }
    if let Some(threat) = tactic.side_line().filter(|it| it.question == Question::Threat) {
        arrows.extend(threat.verdict.line.step(Ply(2)).map(Arrow::of));
    }
    let colour = if tactic.part == Part::Allowed { 'R' } else { 'G' };
    let arrows = arrows
        .iter()
        .filter(|arrow| arrow.from != arrow.to)
        .map(|arrow| format!("{colour}{}{}", arrow.from, arrow.to));
    let mut shapes = Vec::new();
    for shape in
        arrows.take(MOST_ARROWS).chain(squares.iter().map(|square| format!("{colour}{square}")))
    {
        if !shapes.contains(&shape) {
            shapes.push(shape);
        }
    }
    shapes
}
