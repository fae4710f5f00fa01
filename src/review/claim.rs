//! From an engine's main line to a claim: the forcing part of it, and what that wins at rest.

use shakmaty::{Position, Square};

use super::rest::{SURE_LENGTH, settled_gain};
use super::winnings::Pace;
use super::{Desk, Part, Tactic, Win, focus};
use crate::board::geometry::is_pawn_ending;
use crate::board::{Line, Pawns, Score, Step, WinChance, exchange};
use crate::config::Plan;
use crate::engine::{EngineError, Nodes, Search};
use crate::motif::names::{PERPETUAL_CHECK, SIMPLIFICATION, STALEMATE, ZUGZWANG};
use crate::motif::{Motifs, Verdict};

/// More than a pawn would explain.
pub(super) const DECISIVE_SWING: i32 = 300;
const DECIDED: i32 = 350;
const AS_GOOD: WinChance = 4.0;

/// A main line that may hold a tactic.
pub(super) struct Prospect {
    pub part: Part,
    pub line: Line,
    /// For the side that starts the line.
    pub score: Score,
    /// That side's score had the line not been played.
    pub otherwise: Score,
    /// The move before the line only took back, so what it took need not be won again.
    pub follows_trade: bool,
}

impl Prospect {
    /// What the move before the line took, which the line must win back before it wins anything.
    pub fn owed(&self) -> Pawns {
        let previous = self.line.previous().map(|(_, played)| played);
        let takes_back = |played: &shakmaty::Move| {
            self.line.ours().take(2).any(|step| step.captures_on(played.to()))
        };
        previous
            .filter(|played| {
                !self.follows_trade && (self.part == Part::Allowed || takes_back(played))
            })
            .map_or(Pawns::ZERO, Pawns::of_move)
    }

    /// In centipawns: what playing the line is worth.
    pub fn swing(&self) -> i32 {
        self.score.centipawns().saturating_sub(self.otherwise.centipawns())
    }

    /// The first `plies` of the line, and what a fresh search makes of the position after them.
    fn searched_again(
        &self,
        plies: usize,
        desk: &Desk,
        nodes: Nodes,
    ) -> Result<Prospect, EngineError> {
        let start = self.line.truncated(plies);
        let look = desk.search(Search::new(start.end().clone()).at(nodes))?;
        let score = start.steps().fold(look.score, |score, _| score.one_ply_earlier());
        Ok(Prospect { line: start.continued(look.line), score, ..*self })
    }

    /// One search's line may hold a poor defence. So a win that takes several moves, or is of a
    /// single pawn, is searched again from after its first move, and must show there too.
    fn confirmed_part(
        &self,
        floor: Pawns,
        desk: &Desk,
        nodes: Nodes,
    ) -> Result<Option<(Line, Pawns)>, EngineError> {
        let found = self.winning_part(floor, Pace::Forcing);
        // A large swing with no win in sight often means that the line was cut short.
        if found.is_none()
            && (self.swing() < DECISIVE_SWING || self.part == Part::Played || self.line.is_empty())
        {
            return Ok(None);
        }
        if found.as_ref().is_some_and(|(part, net)| part.len() == 1 && *net > Pawns(1)) {
            return Ok(found);
        }
        let second = self.searched_again(1, desk, nodes)?;
        let Some((part, net)) = found else {
            return Ok(second
                .winning_part(floor, Pace::Forcing)
                .filter(|(part, net)| *net > Pawns(1) || part.len() <= 3));
        };
        if second.score.mates() {
            return Ok(Some((part, net)));
        }
        let agreed = second.winning_part(floor, Pace::Forcing).filter(|(other, _)| {
            other.len().min(part.len()) <= SURE_LENGTH || other.moves()[..3] == part.moves()[..3]
        });
        Ok(agreed.map(|other| smaller(other, (part, net))))
    }

    /// Engines are in no hurry to take what cannot run away. This is `part` with its last capture
    /// made as soon as it can be, if a search agrees that it is as good then.
    fn hurried(&self, part: &Line, desk: &Desk, nodes: Nodes) -> Result<Option<Line>, EngineError> {
        let sooner = |step: Step| {
            let last = part.ours().next_back().filter(|last| {
                step.ply() < last.ply() && !step.played().is_conversion() && !step.checks()
            })?;
            let is_victim = |&square: &Square| {
                part.follow(square, step.ply(), last.ply())
                    .is_some_and(|then| last.captures_on(then))
            };
            let (capture, _) = exchange::best_capture(
                step.before(),
                step.before().them().into_iter().find(is_victim)?,
            )?;
            Some(part.truncated(step.ply().0).continued([capture]))
                .filter(|line| line.gain() == part.gain())
        };
        let Some(line) = part.ours().find_map(sooner).filter(|line| line.len() > 1) else {
            return Ok(None);
        };
        let look = desk.search(Search::new(line.end().clone()).at(nodes.saturating_mul(3)))?;
        let is_as_good = (-look.score).win_chance() >= self.score.win_chance() - AS_GOOD;
        Ok((is_as_good && settled_gain(&line.continued(look.line)) >= line.gain()).then_some(line))
    }

    fn tactic(&self, verdict: Verdict, win: Win) -> Tactic {
        Tactic {
            part: self.part,
            verdict,
            win,
            counts_previous: self.owed().is_gain(),
            is_slow: false,
            was_threatened: false,
            told_before: false,
        }
    }

    fn material(
        &self,
        (line, net): (Line, Pawns),
        motifs: &Motifs,
        desk: &Desk,
        nodes: Nodes,
    ) -> Result<Tactic, EngineError> {
        let line = self.hurried(&line, desk, nodes)?.unwrap_or(line);
        // A line must not end on their capture with ours still to come.
        let line = if line.len() % 2 == 0 { line.settled() } else { line };
        let verdict = desk.judge(motifs, line)?;
        let (verdict, net) = match focus::plainer(&verdict, self.owed(), net) {
            Some((line, net)) => (desk.judge(motifs, line)?, net),
            None => (verdict, net),
        };
        let stakes = focus::Stakes {
            net,
            is_swing_large: self.swing() >= DECISIVE_SWING,
            is_decided: self.otherwise.centipawns() >= DECIDED,
        };
        Ok(self.tactic(focus::on_the_point(verdict, stakes), Win::Material(net)))
    }

    /// A win of material that is too slow for [`Prospect::claim`], if a deep search finds it.
    pub fn slow_claim(
        &self,
        floor: Pawns,
        motifs: &Motifs,
        desk: &Desk,
        plan: &Plan,
    ) -> Result<Option<Tactic>, EngineError> {
        // Against a floor of more, the line would go on collecting pawns only to pass it.
        if plan.slow == 0 || floor > Pawns(1) || self.line.is_empty() || self.score.is_mated() {
            return Ok(None);
        }
        let deep = self.searched_again(1, desk, plan.slow)?;
        let Some(won) = deep.winning_part(floor, Pace::Slow) else { return Ok(None) };
        // Where the first search did not see it, one from further down the line must. That is not
        // enough for a pawn that falls only later.
        let other = match self.winning_part(floor, Pace::Slow) {
            None if won.1 == Pawns(1) && won.0.len() > 2 => None,
            None => {
                deep.searched_again(2, desk, plan.slow.div_ceil(2))?.winning_part(floor, Pace::Slow)
            }
            seen => seen,
        };
        let Some(other) = other else { return Ok(None) };
        let tactic = deep.material(smaller(won, other), motifs, desk, plan.screen)?;
        Ok(Some(Tactic { is_slow: tactic.verdict.line.len() > SURE_LENGTH, ..tactic }))
    }

    /// The tactic in the line, if the score bears one out. A win of material must be more than `floor`.
    pub fn claim(
        &self,
        floor: Pawns,
        motifs: &Motifs,
        desk: &Desk,
        plan: &Plan,
    ) -> Result<Option<Tactic>, EngineError> {
        let nodes = plan.screen;
        if let Score::Mates(moves) = self.score {
            let line = completed(self.line.clone(), desk, nodes)?;
            let moves = if line.mates() { line.ours().count() as u32 } else { moves };
            let line = if line.mates() { line } else { line.truncated(1) };
            return Ok(Some(
                self.tactic(focus::on_the_mate(desk.judge(motifs, line)?), Win::Mate(moves)),
            ));
        }
        if self.score.is_mated() {
            return Ok(None);
        }
        if let Some(won) = self.confirmed_part(floor, desk, plan.confirm)? {
            return self.material(won, motifs, desk, nodes).map(Some);
        }
        if self.part == Part::Missed
            && self.owed() > floor
            && settled_gain(&self.line) >= self.owed() - Pawns(self.owed().0 / 3)
        {
            let line = self.line.truncated(1);
            if line.first().is_some_and(|first| {
                Pawns::of_move(first.played()) >= self.owed() && first.exchange_value().is_gain()
            }) {
                return Ok(Some(self.tactic(motifs.judge(line, None), Win::Recapture)));
            }
        }
        let is_draw = self.score.centipawns().abs() <= 10;
        let (line, resources): (_, &[&str]) = if is_draw {
            (self.line.truncated(12), &[PERPETUAL_CHECK, STALEMATE])
        } else if is_pawn_ending(self.line.truncated(3).end().board())
            && !is_pawn_ending(self.line.start().board())
        {
            (self.line.truncated(3), &[SIMPLIFICATION])
        } else {
            (self.line.truncated(1), &[ZUGZWANG])
        };
        let mut only = motifs.clone();
        only.retain(|name| resources.contains(&name));
        let verdict = desk.judge(&only, line)?;
        let Some(told_to) = verdict.leading().next().map(|finding| finding.evidence.told_to) else {
            return Ok(None);
        };
        let verdict = desk.judge(motifs, verdict.line.truncated(told_to.0 + 1))?;
        Ok(verdict
            .headline
            .first()
            .is_some_and(|lead| resources.contains(lead))
            .then(|| self.tactic(verdict, Win::Resource)))
    }
}

/// The smaller of two gains is the one that both searches promise.
fn smaller(one: (Line, Pawns), other: (Line, Pawns)) -> (Line, Pawns) {
    std::cmp::min_by_key(one, other, |(line, net)| (*net, line.len()))
}

/// A mating line that the engine cut short, searched on to the mate where that takes few searches.
fn completed(mut line: Line, desk: &Desk, nodes: Nodes) -> Result<Line, EngineError> {
    for _ in 0..3 {
        if line.end().is_game_over() || line.len() > 20 {
            break;
        }
        line = line.continued(desk.search(Search::new(line.end().clone()).at(nodes))?.line);
    }
    Ok(line)
}
