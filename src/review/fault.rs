//! Why a faulted move was a mistake: what it allowed, what it missed, or what it let slip.

use shakmaty::{Move, Position};

use super::claim::Prospect;
use super::rest::{is_quiet, settled_gain};
use super::reviewer::Study;
use super::{Judgment, MoveReview, Part, Remark, Slip, Tactic, Win};
use crate::board::{Line, Pawns, passed};
use crate::engine::{EngineError, Search};
use crate::motif::names::HANGING_PIECE;

/// An inaccuracy gets prose only for a mate, or for more than this.
const WORTH_A_WORD: Pawns = Pawns(2);

impl Study<'_> {
    /// Fills in the better line, the tactics and the remark of a faulted move.
    pub(super) fn explain_fault(
        &self,
        ply: usize,
        played: Move,
        reviewed: &mut MoveReview,
    ) -> Result<(), EngineError> {
        let survey = &self.survey;
        let (before, after) = (survey.looks[ply].score, survey.score_after(ply));
        let (best_line, played_line) = (self.best_line(ply), self.played_line(ply, played));
        let is_minor = reviewed.judgment == Some(Judgment::Inaccuracy);
        let least = if is_minor { WORTH_A_WORD } else { Pawns::ZERO };
        // Taking back what was just taken wins nothing.
        let taken_back = self.taken_back(ply, played);
        let traded = taken_back
            .filter(|&owed| Pawns::of_move(played) <= owed)
            .map(|_| Pawns::of_move(played));
        let gain = |line: &Line| settled_gain(line) - traded.unwrap_or_default();
        let (best_gain, played_gain) = (gain(&best_line), gain(&played_line));

        // What the better move loses too is not this move's fault, and what this move wins too is not missed.
        let beyond =
            |anyway: Pawns| least.max(if anyway > Pawns(1) { anyway + Pawns(1) } else { anyway });
        let reply = Prospect {
            part: Part::Allowed,
            line: played_line.clone().advanced(),
            score: survey.looks[ply + 1].score,
            otherwise: -before,
            follows_trade: traded.is_some(),
        };
        let mut allowed = self.claim(&reply, beyond(-best_gain))?;
        let chance = Prospect {
            part: Part::Missed,
            line: best_line.clone(),
            score: before,
            otherwise: after,
            follows_trade: false,
        };
        // The right piece was taken, only with the wrong man.
        let is_taken_too = |tactic: &Tactic| {
            tactic.verdict.headline == [HANGING_PIECE]
                && tactic.verdict.line.first().is_some_and(|first| first.captures_on(played.to()))
        };
        let mut missed = self
            .claim(&chance, beyond(played_gain))?
            .filter(|tactic| !(taken_back.is_some() && tactic.win == Win::Recapture))
            .map(|tactic| match is_taken_too(&tactic) {
                true => Tactic { verdict: tactic.verdict.setting_aside(|_| true), ..tactic },
                false => tactic,
            });
        if allowed.is_none() && missed.is_none() && reviewed.judgment == Some(Judgment::Blunder) {
            let slow = |prospect: &Prospect, anyway| {
                prospect.slow_claim(beyond(anyway), self.motifs, &self.desk, &self.plan)
            };
            allowed = slow(&reply, -best_gain)?;
            if allowed.is_none() {
                missed = slow(&chance, played_gain)?;
            }
        }
        if let Some(tactic) = allowed.as_mut().filter(|tactic| !tactic.is_slow) {
            tactic.was_threatened = self.was_threatened(ply, played, tactic)?;
        }

        let shown = missed
            .as_ref()
            .map_or(0, |tactic| tactic.verdict.line.len())
            .max(self.config.comments.variation_plies);
        reviewed.better = shown_part(&best_line, shown, missed.as_ref());
        let end = survey.positions[ply + 1].position();
        let is_drawn = end.is_insufficient_material() || survey.is_drawn_at(ply + 1);
        let reason = [&missed, &allowed].into_iter().flatten().max_by_key(|tactic| weight(tactic));
        reviewed.remark = match reason.cloned().map(Box::new) {
            _ if end.is_stalemate() => Some(Remark::Stalemates(
                missed.clone().filter(|tactic| matches!(tactic.win, Win::Mate(_))).map(Box::new),
            )),
            Some(tactic) => Some(Remark::Tactic(tactic)),
            None if is_drawn => Some(Remark::Draws),
            None if is_minor => None,
            None => {
                let all_quiet = is_quiet(&best_line) && is_quiet(&played_line);
                Some(Remark::Slip {
                    slip: Slip::between(before, after),
                    reply: reply.line.moves().first().copied().filter(|_| !all_quiet),
                })
            }
        };
        reviewed.tactics.extend(allowed.into_iter().chain(missed));
        reviewed.failed_try = self.failed_try(&played_line, reviewed.told());
        Ok(())
    }

    /// Had the mover passed, the same move would have come, and won as well.
    fn was_threatened(
        &self,
        ply: usize,
        played: Move,
        tactic: &Tactic,
    ) -> Result<bool, EngineError> {
        let line = &tactic.verdict.line;
        let Some((position, &blow)) =
            passed(self.survey.positions[ply].position()).zip(line.moves().first())
        else {
            return Ok(false);
        };
        // The whole line must have been on already, and must not be about the man that moved.
        let replayed = Line::new(position.clone(), line.moves().iter().copied());
        let hits_mover = line.ours().any(|step| step.captures_on(played.to()));
        let is_plain = line.len() <= 3 || line.first().is_some_and(|first| first.is_forcing());
        if hits_mover
            || !is_plain
            || replayed.len() < line.len()
            || replayed.mates() != line.mates()
            || replayed.gain() < line.gain()
        {
            return Ok(false);
        }
        let threat = self.desk.search(
            Search::new(position).at(self.plan.screen.saturating_mul(2).min(self.plan.confirm)),
        )?;
        let as_strong = threat.score.win_chance()
            >= self.survey.looks[ply + 1].score.win_chance() - self.config.thresholds.inaccuracy;
        Ok(threat.prefers(blow) && as_strong)
    }
}

/// Mate, then more material, then a motif; and what a move allows before what it misses.
fn weight(tactic: &Tactic) -> impl Ord {
    let named = !tactic.verdict.headline.is_empty();
    let size = match tactic.win {
        Win::Mate(_) => Pawns(100),
        Win::Material(net) => net + Pawns(i32::from(named)),
        Win::Recapture => tactic.verdict.line.gain(),
        Win::Resource => Pawns(2),
    };
    (size, tactic.part == Part::Allowed)
}

/// About `plies` of the better line, not stopping in the middle of an exchange.
fn shown_part(line: &Line, plies: usize, missed: Option<&Tactic>) -> Vec<Move> {
    if let Some(mating) = missed.map(|tactic| &tactic.verdict.line).filter(|line| line.mates()) {
        return mating.moves().to_vec();
    }
    let recaptures = line
        .steps()
        .skip(plies.saturating_sub(1))
        .take_while(|step| step.played().is_capture() && step.is_taken());
    line.moves()[..line.len().min(plies + recaptures.count())].to_vec()
}
