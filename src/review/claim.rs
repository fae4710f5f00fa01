//! From an engine's main line to a claim: the forcing part of it, and what that wins at rest.

use shakmaty::{Position, Square};

use super::rest::{SURE_LENGTH, is_direct, is_sharp, rests, settled_gain};
use super::{Desk, Part, Tactic, Win, focus};
use crate::board::{Line, Pawns, Ply, Score, Step, WinChance, exchange};
use crate::config::Plan;
use crate::engine::{EngineError, Nodes, Search};
use crate::motif::Motifs;
use crate::motif::names::{PERPETUAL_CHECK, STALEMATE, ZUGZWANG};

/// Beyond this an engine's line is too unsure, and a reader too tired, for a claim about material.
const LONGEST_WIN: usize = 11;
/// How many half-moves a gain must last after the line has come to rest.
const LASTING: usize = 6;
/// The score must move by this much for each of the first pawns claimed.
const CENTIPAWNS_A_PAWN: i32 = 35;

/// More than a pawn would explain.
const DECISIVE_SWING: i32 = 300;
const AS_GOOD: WinChance = 4.0;

/// A main line that may hold a tactic.
pub(super) struct Prospect {
    pub part: Part,
    pub line: Line,
    /// For the side that starts the line.
    pub score: Score,
    /// That side's score had the line not been played.
    pub otherwise: Score,
}

impl Prospect {
    /// What the move before the line took, which the line must win back before it wins anything.
    fn owed(&self) -> Pawns {
        let previous = self.line.previous().map(|(_, played)| played);
        let takes_back = |played: &shakmaty::Move| {
            self.line.ours().take(2).any(|step| step.captures_on(played.to()))
        };
        previous
            .filter(|played| self.part == Part::Allowed || takes_back(played))
            .map_or(Pawns::ZERO, Pawns::of_move)
    }

    /// In centipawns: what playing the line is worth.
    fn swing(&self) -> i32 {
        self.score.centipawns().saturating_sub(self.otherwise.centipawns())
    }

    /// Each start of the line that ends in a capture and wins more than `floor` for good, with its net gain.
    fn winning_parts(&self, floor: Pawns) -> Vec<(Line, Pawns)> {
        let (line, owed) = (&self.line, self.owed());
        let rests: Vec<_> = rests(line).collect();
        let swing = self.swing();
        let holds = |last: Step| {
            let part = line.truncated(last.ply().0 + 1);
            let (gain, net) = (part.gain(), part.gain() - owed);
            // A line that never calms down is taken at its end, if that is far enough on.
            let end = (line.len() >= part.len() + LASTING).then(|| (Ply(line.len()), line.gain()));
            let (rest, at_rest) =
                rests.iter().copied().find(|(ply, _)| *ply > last.ply()).or(end)?;
            // Who is a piece down grabs a pawn, and is still a piece down.
            let least = gain - Pawns(net.0 / 3);
            // On the way to rest they may take something, but only if we take back at once.
            let mut meanwhile = line.ours().filter(|ours| {
                (last.ply().0 + 1..rest.0).contains(&ours.ply().0) && !ours.checks()
            });
            let never_dips = meanwhile
                .all(|ours| line.gain_before(ours.ply()) + Pawns::of_move(ours.played()) >= least);
            let mut afterwards =
                rests.iter().filter(|(later, _)| (rest.0..=rest.0 + LASTING).contains(&later.0));
            let lasts = afterwards
                .all(|&(_, later)| later - owed > floor && later >= least.min(gain - Pawns(1)));
            let is_borne_out = swing >= CENTIPAWNS_A_PAWN * net.0.min(4);
            (net > floor
                && at_rest >= least
                && never_dips
                && lasts
                && is_direct(&part, net)
                && is_borne_out)
                .then_some((part, net))
        };
        let takes = |step: Step| step.takes_or_promotes();
        // Their reply belongs to it if it wins something back, or shows that they dare not take back.
        let answers = |step: Step| {
            step.prior().is_some_and(|ours| {
                takes(ours)
                    && if takes(step) {
                        step.exchange_value() >= Pawns::ZERO
                    } else {
                        exchange::in_danger(ours.board_after(), ours.to())
                    }
            })
        };
        let ends_it =
            |&step: &Step| if step.side() == line.us() { takes(step) } else { answers(step) };
        line.steps().take(LONGEST_WIN).filter(ends_it).filter_map(holds).collect()
    }

    /// The shortest start of the line that explains the score. What the loser throws in after that
    /// is the engine's despair, and no part of the idea.
    pub fn winning_part(&self, floor: Pawns) -> Option<(Line, Pawns)> {
        let swing = self.swing();
        self.winning_parts(floor).into_iter().reduce(|(part, net), (longer, more)| {
            let is_forced = longer
                .ours()
                .skip(part.ours().count())
                .all(|step| is_sharp(step) || step.is_forcing());
            let throws_away = |reply: Step| {
                let is_free_choice = reply.side() != longer.us() && !reply.before().is_check();
                is_free_choice
                    && reply.played().is_capture()
                    && reply.exchange_value() < Pawns::ZERO
            };
            let is_despair = net > Pawns(1) && longer.steps().skip(part.len()).any(throws_away);
            let is_soon = longer.len() <= part.len() + 4 && is_forced;
            // A pawn picked up on the way does not explain a swing of several.
            let is_the_point =
                (more > net && longer.len() == part.len() + 1 && longer.len() % 2 == 0)
                    || (net == Pawns(1)
                        && more > net
                        && (swing >= DECISIVE_SWING || is_soon)
                        && longer.len() <= part.len() + 6)
                    || (is_soon && more >= net + Pawns(4));
            if is_the_point && !is_despair { (longer, more) } else { (part, net) }
        })
    }

    /// One search's line may hold a poor defence. So a win that takes several moves, or is of a
    /// single pawn, is searched again from after its first move, and must show there too.
    fn confirmed_part(
        &self,
        floor: Pawns,
        desk: &Desk,
        nodes: Nodes,
    ) -> Result<Option<(Line, Pawns)>, EngineError> {
        let found = self.winning_part(floor);
        // A large swing with no win in sight often means that the line was cut short.
        if found.is_none()
            && (self.swing() < DECISIVE_SWING || self.part == Part::Played || self.line.is_empty())
        {
            return Ok(None);
        }
        if found.as_ref().is_some_and(|(part, net)| part.len() == 1 && *net > Pawns(1)) {
            return Ok(found);
        }
        let first = self.line.truncated(1);
        let look = desk.search(Search::new(first.end().clone()).at(nodes))?;
        let second = Prospect {
            line: first.continued(look.line),
            score: look.score.one_ply_earlier(),
            ..*self
        };
        let Some((part, net)) = found else {
            return Ok(second
                .winning_part(floor)
                .filter(|(part, net)| *net > Pawns(1) || part.len() <= 3));
        };
        if second.score.mates() {
            return Ok(Some((part, net)));
        }
        let agreed = second.winning_part(floor).filter(|(other, _)| {
            other.len().min(part.len()) <= SURE_LENGTH || other.moves()[..3] == part.moves()[..3]
        });
        // The smaller gain is the one that both searches promise.
        Ok(agreed.and_then(|other| {
            [other, (part, net)].into_iter().min_by_key(|(line, net)| (*net, line.len()))
        }))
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

    /// The tactic in the line, if the score bears one out. A win of material must be more than `floor`.
    pub fn claim(
        &self,
        floor: Pawns,
        motifs: &Motifs,
        desk: &Desk,
        plan: &Plan,
    ) -> Result<Option<Tactic>, EngineError> {
        let nodes = plan.screen;
        let tactic = |verdict, win| Tactic {
            part: self.part,
            verdict,
            win,
            counts_previous: self.owed().is_gain(),
            was_threatened: false,
            told_before: false,
        };
        if let Score::Mates(moves) = self.score {
            let line = completed(self.line.clone(), desk, nodes)?;
            let moves = if line.mates() { line.ours().count() as u32 } else { moves };
            let line = if line.mates() { line } else { line.truncated(1) };
            return Ok(Some(tactic(
                focus::on_the_mate(desk.judge(motifs, line)?),
                Win::Mate(moves),
            )));
        }
        if self.score.is_mated() {
            return Ok(None);
        }
        if let Some((line, net)) = self.confirmed_part(floor, desk, plan.confirm)? {
            let line = self.hurried(&line, desk, nodes)?.unwrap_or(line);
            let verdict = desk.judge(motifs, line)?;
            let (verdict, net) = match focus::plainer(&verdict, self.owed(), net) {
                Some((line, net)) => (desk.judge(motifs, line)?, net),
                None => (verdict, net),
            };
            let verdict = focus::on_the_point(verdict, net, self.swing() >= DECISIVE_SWING);
            return Ok(Some(tactic(verdict, Win::Material(net))));
        }
        if self.part == Part::Missed
            && self.owed() > floor
            && settled_gain(&self.line) >= self.owed()
        {
            let line = self.line.truncated(1);
            if line.gain() >= self.owed() {
                return Ok(Some(tactic(motifs.judge(line, None), Win::Recapture)));
            }
        }
        let is_draw = self.score.centipawns().abs() <= 10;
        let (line, resources): (_, &[&str]) = if is_draw {
            (self.line.truncated(12), &[PERPETUAL_CHECK, STALEMATE])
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
            .then(|| tactic(verdict, Win::Resource)))
    }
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
