//! Continuing a given line with the engine's, as far as is worth judging.

use super::claim::Prospect;
use super::rest::rests;
use super::winnings::Pace;
use super::{Part, Reviewer};
use crate::board::{Line, Pawns, Score};
use crate::engine::{EngineError, Search};

/// A line that wins nothing is shown about this far.
const LONGEST_QUIET_LINE: usize = 12;

impl Reviewer {
    /// `line` and the engine's main line after it, up to the mate, the win of material or a point of rest.
    pub fn continued(&self, line: &Line) -> Result<Line, EngineError> {
        let plan = self.config.plan();
        let nodes = plan.passes.last().map_or(plan.scan, |pass| pass.nodes);
        let end = line
            .moves()
            .iter()
            .fold(Search::new(line.start().clone()), |search, &played| search.after(played));
        let look = self.desk().search(end.at(nodes))?;
        let whole = line.continued(look.line);
        if !matches!(look.score, Score::Centipawns(_)) {
            return Ok(whole);
        }
        // There is no other move to compare with, so the score sets no bar.
        let prospect = Prospect {
            part: Part::Played,
            line: whole,
            score: Score::Mates(1),
            otherwise: Score::DRAW,
            follows_trade: false,
        };
        let whole = &prospect.line;
        let won = prospect.winning_part(Pawns::ZERO, Pace::Forcing).map(|(part, _)| part.len());
        let resting = rests(whole)
            .map(|(ply, _)| ply.0)
            .take_while(|&plies| plies <= LONGEST_QUIET_LINE)
            .last();
        let promoted = whole
            .ours()
            .find(|step| step.promotes_to().is_some())
            .map_or(0, |step| step.ply().0 + 1);
        Ok(whole
            .truncated(won.unwrap_or(resting.unwrap_or(whole.len()).max(promoted)).max(line.len())))
    }
}
