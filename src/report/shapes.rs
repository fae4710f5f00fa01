//! The arrows and squares that go with a comment.

use shakmaty::Square;

use crate::board::Ply;
use crate::motif::Arrow;
use crate::review::{MoveReview, Part, Question, Remark, Tactic};

/// More than this hides the board.
const MOST_ARROWS: usize = 4;

/// For whatever the comment on a move says.
pub(super) fn of_move(reviewed: &MoveReview) -> Vec<String> {
    match &reviewed.remark {
        Some(Remark::Cause(cause)) => {
            // A played move is on the board already, and the geometry of a later one is not yet.
            let first = Ply(usize::from(cause.part == Part::Allowed));
            let is_new = cause.part != Part::Played && !cause.is_own();
            let step = cause.line.step(first).filter(|_| is_new).map(Arrow::of);
            let shown =
                || cause.findings.iter().map(|it| &it.evidence).filter(|it| it.ply <= first);
            let arrows: Vec<_> =
                step.into_iter().chain(shown().flat_map(|it| it.arrows.clone())).collect();
            spelled(
                cause.part,
                &arrows,
                &shown().flat_map(|it| it.squares.clone()).collect::<Vec<_>>(),
            )
        }
        _ => reviewed.told().map(of).unwrap_or_default(),
    }
}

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
    spelled(tactic.part, &arrows, &squares)
}

pub(super) fn spelled(part: Part, arrows: &[Arrow], squares: &[Square]) -> Vec<String> {
    let colour = if part == Part::Allowed { 'R' } else { 'G' };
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
