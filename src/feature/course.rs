//! The first moves of a line as one side's gain.

use shakmaty::{Board, Color, Position};

use crate::board::{DrawRule, Line, Pawns, Ply, Score, Step, replies};
use crate::motif::Verdict;

/// A small search is trusted for about so many half-moves, and to the end of an exchange.
const HORIZON: usize = 4;
const LONGEST_HORIZON: usize = 8;
/// What lasts is still there so many half-moves after the line has come to rest.
const LASTING: usize = 3;

/// A line from the position before a move, and the side that may profit from it.
#[derive(Clone, Copy)]
pub struct Course<'a> {
    pub line: &'a Line,
    pub side: Color,
    /// The line of the other move.
    pub other: Option<&'a Line>,
    /// For `side`, in this line and in the other.
    pub scores: Option<(Score, Score)>,
    /// The move of the line after which a rule draws the game.
    pub draw: Option<(Ply, DrawRule)>,
    /// What the gaining side's first quiet move threatens.
    pub threat: Option<&'a Threat>,
    rest: usize,
}

/// What a move would win if the other side passed.
#[derive(Clone, Debug)]
pub struct Threat {
    /// The move of the course that makes it.
    pub made_by: Ply,
    /// From the position after the pass, to the mate or the win.
    pub verdict: Verdict,
    pub mates: bool,
}

impl<'a> Course<'a> {
    pub fn of(line: &'a Line, side: Color) -> Course<'a> {
        let is_calm = |&plies: &usize| {
            line.step(Ply(plies)).is_none_or(|next| !next.takes_back() && !next.before().is_check())
        };
        let start = HORIZON + usize::from(side == line.us());
        let rest = (start..LONGEST_HORIZON).find(is_calm).unwrap_or(LONGEST_HORIZON);
        Course {
            line,
            side,
            other: None,
            scores: None,
            draw: None,
            threat: None,
            rest: rest.min(line.len()),
        }
    }

    pub fn against(self, other: &'a Line, scores: (Score, Score)) -> Course<'a> {
        Course { other: Some(other), scores: Some(scores), ..self }
    }

    pub fn drawn_by(self, draw: Option<(Ply, DrawRule)>) -> Course<'a> {
        Course { draw, ..self }
    }

    pub fn threatening(self, threat: Option<&'a Threat>) -> Course<'a> {
        Course { threat, ..self }
    }

    /// `ply` is near, the gaining side's moves before it force and the other gives nothing away, so the line has to come to it.
    pub fn leads_to(&self, ply: Ply) -> bool {
        let mut earlier = self.gains().filter(|step| step.ply().0 + 1 < ply.0);
        let is_near = self.gains().next().is_none_or(|first| ply.0 <= first.ply().0 + 4);
        let leaves_no_choice =
            |it: Step| it.is_forcing() || it.played().is_capture() || it.before().is_check();
        let mut theirs = self.line.steps().take(ply.0).skip(1).filter(|it| it.side() != self.side);
        is_near
            && earlier.all(leaves_no_choice)
            && !theirs.any(|it| !it.takes_back() && replies::throws_material(it))
    }

    /// The gaining side's move at `ply` is played in the other line too, at most two half-moves later.
    pub fn is_played_anyway(&self, ply: Ply) -> bool {
        let Some((step, other)) = self.line.step(ply).zip(self.other) else { return false };
        let is_same = |it: Step| it.played() == step.played();
        step.side() == self.side && other.steps().take(ply.0 + 3).any(is_same)
    }

    /// The other line, as the same side's gain.
    pub fn rival(&self) -> Option<Course<'a>> {
        self.other.map(|other| Course::of(other, self.side))
    }

    /// Both sides' moves until the line comes to rest.
    pub fn steps(&self) -> impl Iterator<Item = Step<'a>> + Clone + use<'a> {
        self.line.steps().take(self.rest)
    }

    /// The moves of the side that profits.
    pub fn gains(&self) -> impl Iterator<Item = Step<'a>> + Clone + use<'a> {
        let side = self.side;
        self.steps().filter(move |step| step.side() == side)
    }

    /// The first move, where it is the other side's: the mistake itself.
    pub fn mistake(&self) -> Option<Step<'a>> {
        self.line.first().filter(|first| first.side() != self.side)
    }

    pub fn start(&self) -> &'a Board {
        self.line.start().board()
    }

    pub fn at_rest(&self) -> &'a Board {
        self.board_after(self.rest)
    }

    /// A little after the line has come to rest.
    pub fn later(&self) -> &'a Board {
        self.board_after(self.rest + LASTING)
    }

    /// The gaining side's lead in material at the start.
    pub fn lead(&self) -> Pawns {
        Pawns::lead(self.start(), self.side)
    }

    fn board_after(&self, plies: usize) -> &'a Board {
        self.line.steps().take(plies).next_back().map_or(self.start(), Step::board_after)
    }

    /// The man that `step` moves is still on that square when the line has come to rest.
    pub fn stays(&self, step: Step) -> bool {
        self.line.follow(step.to(), Ply(step.ply().0 + 1), Ply(self.rest.max(step.ply().0 + 2)))
            == Some(step.to())
    }

    /// The first move after which `holds` is true of the board, if it was not at the start.
    pub fn first_with(&self, holds: impl Fn(&Board) -> bool) -> Option<Step<'a>> {
        self.steps().find(|step| holds(step.board_after())).filter(|_| !holds(self.start()))
    }

    /// The gaining side's move that brings `step` about: itself, or the one that it answers.
    pub fn cause_of(&self, step: Step<'a>) -> Step<'a> {
        step.prior().filter(|_| step.side() != self.side).unwrap_or(step)
    }
}
