//! Moves that were clearly better than every other: their tactics, and `!` and `!!`.

use shakmaty::{Chess, Move, Position};

use super::claim::Prospect;
use super::reviewer::Study;
use super::{MoveReview, Opening, Part, Praise, Remark, Standing, Win};
use crate::board::{Line, Pawns, Score, WinChance, exchange};
use crate::engine::{EngineError, Nodes};
use crate::motif::offer;

/// Below this a move that is better than the rest still loses, and is no merit.
const HOLDS: WinChance = 35.0;

/// A trade with a move or two in between is over within this many half-moves.
const TRADE_PLIES: usize = 4;

/// A good move, and the score of the best other move.
pub(super) struct Standout {
    pub ply: usize,
    played: Move,
    second: Score,
    /// The smallest lead that any search gave it.
    lead: WinChance,
}

impl Study<'_> {
    /// A cheap search for each move's runner-up, and a full one where that is far behind.
    pub(super) fn standouts(&mut self) -> Result<Vec<Standout>, EngineError> {
        let candidate = |ply: usize| {
            let played =
                self.survey.moves[ply].filter(|&played| self.may_stand_out(ply, played))?;
            Some(Standout { ply, played, second: Score::DRAW, lead: 100.0 })
        };
        let candidates = (0..self.survey.moves.len()).filter_map(candidate).collect();
        let screened = self.compared(candidates, self.plan.screen)?;
        self.survey.deepen(
            &self.desk,
            screened.iter().map(|standout| standout.ply + 1).collect(),
            self.plan.confirm,
        )?;
        self.compared(screened, self.plan.confirm)
    }

    fn may_stand_out(&self, ply: usize, played: Move) -> bool {
        let (survey, position) = (&self.survey, self.survey.positions[ply].position());
        let is_open = position.legal_moves().len() > 1
            && !survey.positions[ply + 1].position().is_checkmate();
        let only_takes_back = self
            .taken_back(ply, played)
            .is_some_and(|owed| exchange::value(position, played) <= owed + Pawns(1));
        let is_good =
            survey.looks[ply].prefers(played) && survey.score_after(ply).win_chance() >= HOLDS;
        is_good
            && is_open
            && !only_takes_back
            && Opening::of(survey.positions[ply + 1].position()).is_none()
    }

    /// What the move before took, if `played` takes back on its square.
    pub(super) fn taken_back(&self, ply: usize, played: Move) -> Option<Pawns> {
        let previous = self.survey.moves[ply.checked_sub(1)?]?;
        (previous.is_capture() && previous.to() == played.to()).then(|| Pawns::of_move(previous))
    }

    /// Those that stay clearly ahead of the best other move at this budget.
    fn compared(
        &self,
        standouts: Vec<Standout>,
        nodes: Nodes,
    ) -> Result<Vec<Standout>, EngineError> {
        let searches = standouts
            .iter()
            .filter_map(|it| self.survey.positions[it.ply].at(nodes).excluding(it.played));
        let searches: Vec<_> = searches.collect();
        // Small searches share a hash, since clearing it would cost as much as they do.
        let units =
            searches.chunks((24_000 / nodes).clamp(1, 8) as usize).map(<[_]>::to_vec).collect();
        let weigh = |(standout, other): (Standout, crate::engine::Analysis)| {
            let own = self.survey.score_after(standout.ply);
            let lead = standout.lead.min(own.win_chance() - other.score.win_chance());
            let stands_out = lead >= self.config.thresholds.clearly_better
                || (own.mates() && !other.score.mates());
            // An engine that ignores `searchmoves` answers with the excluded move.
            (stands_out && !other.prefers(standout.played)).then_some(Standout {
                second: other.score,
                lead,
                ..standout
            })
        };
        Ok(standouts.into_iter().zip(self.desk.run(units)?).filter_map(weigh).collect())
    }

    /// Fills in the praise, the tactic and the remark of a move that stands out.
    pub(super) fn credit(
        &self,
        standout: &Standout,
        reviewed: &mut MoveReview,
    ) -> Result<(), EngineError> {
        let &Standout { ply, played, second, lead } = standout;
        let (line, score) = (self.played_line(ply, played), self.survey.score_after(ply));
        let is_obvious = self.taken_back(ply, played).is_some()
            || line
                .first()
                .is_some_and(|step| step.played().is_capture() && step.exchange_value().is_gain());
        let is_only =
            lead >= self.config.thresholds.only_move && Standing::of(second) < Standing::of(score);
        let given = sacrificed(&line);
        if is_only && !is_obvious {
            reviewed.praise =
                Some(if given.is_some() { Praise::Brilliant } else { Praise::OnlyMove });
        }
        let tactic = self.claim(
            &Prospect { part: Part::Played, line, score, otherwise: second, follows_trade: false },
            Pawns::ZERO,
        )?;
        // That a capture wins what it captures needs no comment.
        let tactic = tactic.filter(|tactic| {
            !tactic.verdict.headline.is_empty() || matches!(tactic.win, Win::Mate(2..))
        });
        // Nor is it a win to get back what the last few moves cost.
        let earlier = self.survey.positions[ply.saturating_sub(TRADE_PLIES)].position();
        let lead = |position: &Chess| Pawns::lead(position.board(), reviewed.side());
        let invested = (lead(earlier) - lead(reviewed.position())).max(Pawns::ZERO);
        let tactic = tactic.filter(|tactic| {
            !matches!(tactic.win, Win::Material(_))
                || !invested.is_gain()
                || tactic.verdict.line.gain() - invested > Pawns(1)
        });
        reviewed.remark = match (&tactic, reviewed.praise, given) {
            (Some(tactic), ..) => Some(Remark::Tactic(Box::new(tactic.clone()))),
            (None, Some(_), Some(piece)) => Some(Remark::Sacrifice(piece)),
            (None, Some(_), None) => Some(Remark::OnlyMove(Standing::of(score))),
            (None, None, _) => None,
        };
        reviewed.tactics.extend(tactic);
        Ok(())
    }

    /// The mating move, where the mate has a name.
    pub(super) fn credit_mate(
        &self,
        ply: usize,
        played: Move,
        reviewed: &mut MoveReview,
    ) -> Result<(), EngineError> {
        let prospect = Prospect {
            part: Part::Played,
            line: self.played_line(ply, played),
            score: Score::Mates(1),
            otherwise: Score::DRAW,
            follows_trade: false,
        };
        let tactic = self.claim(&prospect, Pawns::ZERO)?;
        let named = tactic.clone().filter(|tactic| {
            tactic
                .verdict
                .found
                .iter()
                .any(|finding| finding.is_mate_pattern && !finding.evidence.incidental)
        });
        reviewed.remark = named.map(|tactic| Remark::Tactic(Box::new(tactic)));
        reviewed.tactics.extend(tactic);
        Ok(())
    }
}

/// The piece that the first move gives up, unless our very next move gets it all back.
fn sacrificed(line: &Line) -> Option<crate::board::Man> {
    let first = line.first()?;
    let regained = first
        .follow_up()
        .filter(|next| next.to() != first.to())
        .map_or(Pawns::ZERO, |next| next.exchange_value());
    offer(first)
        .filter(|offer| offer.cost - regained >= Pawns(2) || line.mates())
        .map(|offer| offer.piece)
}
