//! The search plan: a cheap scan of every position, then deeper searches where a verdict is in doubt.

mod opening;
mod settle;
mod shared;

use std::collections::{BTreeMap, BTreeSet};

use shakmaty::{Chess, Move, Position};

use super::flow::{self, Rival, Searched};
use super::history::{History, recent};
use super::samples::{MOST_NOISE, Samples};
use super::searcher::as_queen;
use super::{Judgment, Record, Searcher, judge};
use crate::board::{Line, Opening, Pawns, Score, Standing, WinChance, exchange};
use crate::config::{Pass, Plan, Thresholds};
use crate::engine::{Analysis, EngineError, Nodes, Search, Unit};
use crate::pgn::Game;
pub(crate) use shared::SharedPositions;

/// A unit is about this many nodes: enough to warm the hash, few enough to share one game among engines.
const UNIT_NODES: Nodes = 120_000;
const LONGEST_UNIT: usize = 16;
/// A short game or a set-up position may spend as if it had this many half-moves.
const SHORTEST_GAME: usize = 40;
/// The scan may take one part in so many of the allowance.
const SCAN_SHARE: Nodes = 8;

/// One part in so many of the allowance is kept for the moves that come into doubt only after the passes.
const RESERVE_SHARE: Nodes = 16;

/// Beyond this the loser is usually mated whatever the move, only later than a small search sees.
const HOPELESS: i32 = 900;

/// The game is decided before and after a move, and no mate in two comes or goes that could matter.
fn changes_nothing(before: Score, after: Score) -> bool {
    let misses_short_mate = before >= Score::Mates(2);
    let walks_into_mate = after <= Score::Mated(2) && before.centipawns() > -HOPELESS;
    (before.min(after) >= Score::WON && !misses_short_mate)
        || (before.max(after) <= -Score::WON && !walks_into_mate)
}

/// The engine's view of each position of a game's main line.
#[derive(Debug)]
pub struct Survey {
    pub(crate) moves: Vec<Option<Move>>,
    /// One more than there are moves, as are `analyses`.
    pub(crate) positions: Vec<Search>,
    pub(crate) analyses: Vec<Analysis>,
    /// As in [`History`], as is `unclaimed`.
    pub(super) ruled: Vec<Search>,
    unclaimed: BTreeSet<usize>,
    /// For each of the first moves that is not in the book: whether its own searches fault it.
    opening: BTreeMap<usize, bool>,
    /// Each position by itself, before what the later ones know has flowed back to it.
    searched: Vec<Searched>,
    samples: Vec<Samples>,
    /// The moves that another line of the game has judged already.
    judged: BTreeSet<usize>,
}

impl Survey {
    /// Scans every position, then searches deeper where a verdict is in doubt, as far as `plan` allows.
    ///
    /// # Errors
    /// If the engine fails.
    pub fn of(
        game: &Game,
        searcher: &Searcher,
        plan: &Plan,
        thresholds: &Thresholds,
    ) -> Result<Survey, EngineError> {
        let moves = game.main.nodes.iter().map(|node| node.played).collect();
        let mut survey = Survey::unsearched(&game.start, moves);
        let allowance = plan.limit.saturating_mul(survey.moves.len().max(SHORTEST_GAME) as Nodes);
        survey.search(searcher, allowance, plan, thresholds)?;
        Ok(survey)
    }

    fn unsearched(start: &Chess, moves: Vec<Option<Move>>) -> Survey {
        let History { positions, ruled, unclaimed } = History::of(start, &moves);
        let analyses = vec![Analysis::by_the_rules(Score::DRAW); positions.len()];
        let samples = vec![Samples::default(); positions.len()];
        let unsearched = |(ply, analysis): (usize, &Analysis)| {
            // A draw that could be claimed was on the board, whether or not the game went on.
            let played =
                moves.get(ply).copied().flatten().filter(|_| !unclaimed.contains(&(ply + 1)));
            Searched {
                analysis: analysis.clone(),
                played,
                rival: Rival::Unasked,
                refuted: Record::default(),
            }
        };
        let searched = analyses.iter().enumerate().map(unsearched).collect();
        let (opening, judged) = Default::default();
        Survey { moves, positions, ruled, unclaimed, opening, analyses, searched, samples, judged }
    }

    fn search(
        &mut self,
        searcher: &Searcher,
        allowance: Nodes,
        plan: &Plan,
        thresholds: &Thresholds,
    ) -> Result<(), EngineError> {
        let is_new = |&index: &usize| self.samples[index].deepest().is_none();
        let new = BTreeSet::from_iter((0..self.positions.len()).filter(is_new));
        // A position with a move or two has a short game's allowance, and nothing else to spend it on.
        let share = allowance / (SCAN_SHARE * new.len().max(1) as Nodes);
        let scan = share.min(plan.passes.last().map_or(0, |pass| pass.nodes)).max(plan.scan);
        let (reserve, earlier) = (allowance / RESERVE_SHARE, searcher.spent());
        if !self.moves.is_empty() {
            self.search_opening(searcher, scan, plan, thresholds)?;
            self.deepen(searcher, new, scan)?;
        }
        let left = || (allowance - reserve).saturating_sub(searcher.spent() - earlier);
        for pass in &plan.passes {
            self.deepen(searcher, self.in_doubt(pass, thresholds, left()), pass.nodes)?;
            self.replace_failed_choices(searcher, plan)?;
        }
        if let Some(first) = plan.passes.first() {
            // What has flowed back may have put moves in doubt that were not before.
            self.deepen(searcher, self.in_doubt(first, thresholds, reserve), first.nodes)?;
        }
        self.replace_failed_choices(searcher, plan)?;
        if plan.passes.is_empty() { Ok(()) } else { self.settle(searcher, plan, thresholds) }
    }

    /// The last moves before the one at `ply`.
    pub(crate) fn history(&self, ply: usize) -> Line {
        recent(&self.moves[..ply], |at| self.positions[at].position())
    }

    /// The moves that are this survey's to judge.
    pub(crate) fn plies(&self) -> impl Iterator<Item = usize> {
        (0..self.moves.len()).filter(|ply| !self.judged.contains(ply))
    }

    /// Positions that have been searched already, and are not searched again.
    pub(super) fn known(moves: Vec<Option<Move>>, known: Vec<(Search, Analysis)>) -> Survey {
        let (positions, analyses): (Vec<_>, _) = known.into_iter().unzip();
        let (unclaimed, opening, searched, samples, judged) = Default::default();
        Survey {
            moves,
            ruled: positions.clone(),
            positions,
            unclaimed,
            opening,
            analyses,
            searched,
            samples,
            judged,
        }
    }

    /// What is known of the position at `ply`, where the review recommends the line `better`.
    pub(crate) fn record_at(&self, ply: usize, better: Vec<Move>) -> Record {
        let (analysis, mut record) = (&self.analyses[ply], self.searched[ply].refuted.clone());
        let choice = better.first().copied();
        let line = if analysis.best() == choice { analysis.line.clone() } else { better };
        record.advice = choice.map(|_| Analysis { line, choice, ..analysis.clone() });
        record.engines_choice = self.searched[ply].analysis.best();
        record
    }

    /// The last move is judged by the record of its position. Of what was searched here, only a mate counts.
    #[cfg(feature = "browser")]
    pub(crate) fn defer_to(&mut self, record: &mut Record) {
        let (Some(&Some(played)), [.., before, after]) =
            (self.moves.last(), &mut self.analyses[..])
        else {
            return;
        };
        record.add(after.reached_by(played, 0));
        record.advice.iter().for_each(|advice| *before = advice.clone());
        match record.answer_to(played) {
            _ if after.line.is_empty() => {}
            answer if answer.line.is_empty() => after.score = answer.score,
            answer => *after = answer,
        }
    }

    /// Where the engine chose the game's move and the next search refutes it, the other moves are
    /// searched: either one of them is better, or the position was worse than it seemed.
    fn replace_failed_choices(
        &mut self,
        searcher: &Searcher,
        plan: &Plan,
    ) -> Result<(), EngineError> {
        loop {
            let has_failed = |ply: usize| {
                let Searched { played, rival: Rival::Unasked, .. } = self.searched[ply] else {
                    return None;
                };
                let played = played.filter(|&it| {
                    flow::has_failed(&self.analyses[ply], it, &self.analyses[ply + 1])
                })?;
                let is_open = !changes_nothing(self.analyses[ply].score, self.score_after(ply));
                let is_refuted =
                    |it: &Move| self.searched[ply].refuted.searched().any(|was| was.prefers(*it));
                let mut search = self.positions[ply].at(plan.confirm).excluding(played);
                // Where a queen wins, a rook or a bishop in her place is no other move.
                let wins = Standing::of(self.score_after(ply)) == Standing::Winning;
                let is_lesser = |it: &Move| wins && as_queen(*it) == Some(played);
                search
                    .iter_mut()
                    .for_each(|it| it.among.retain(|it| !is_refuted(it) && !is_lesser(it)));
                let search = search.filter(|it| !it.among.is_empty());
                Some((ply, played, search.filter(|_| is_open)))
            };
            let failed: Vec<_> = self.plies().filter_map(has_failed).collect();
            if failed.is_empty() {
                return Ok(());
            }
            let mut analyses =
                searcher.run_each(failed.iter().filter_map(|it| it.2.clone()))?.into_iter();
            for (ply, played, search) in failed {
                self.searched[ply].rival = match search.and_then(|_| analyses.next()) {
                    Some(analysis) if analysis.prefers(played) => Rival::Unknown,
                    analysis => {
                        let refuted =
                            self.searched[ply].refuted.searched().filter(|it| !it.prefers(played));
                        let others = analysis.into_iter().chain(refuted.cloned());
                        others.max_by_key(|it| it.score).map_or(Rival::Absent, Rival::Best)
                    }
                };
            }
            self.analyses = flow::flowed(&self.searched);
        }
    }

    /// Searches positions that have not had `nodes` yet. Neighbours go backwards on one hash, so
    /// that what the game showed later is known earlier.
    pub(crate) fn deepen(
        &mut self,
        searcher: &Searcher,
        chosen: BTreeSet<usize>,
        nodes: Nodes,
    ) -> Result<(), EngineError> {
        let due: Vec<_> =
            chosen.into_iter().rev().filter(|&index| self.would_gain(index, nodes)).collect();
        let longest = ((UNIT_NODES / nodes.max(1)) as usize).clamp(2, LONGEST_UNIT);
        let runs = due
            .chunk_by(|later, earlier| *later == earlier + 1)
            .flat_map(|run| run.chunks(longest));
        let units: Vec<Unit> = runs
            .map(|run| run.iter().map(|&index| self.positions[index].at(nodes)).collect())
            .collect();
        for (index, analysis) in due.into_iter().zip(searcher.run(units)?) {
            self.record(index, nodes, analysis);
        }
        self.analyses = flow::flowed(&self.searched);
        Ok(())
    }

    fn record(&mut self, index: usize, nodes: Nodes, analysis: Analysis) {
        self.samples[index].add(nodes, analysis.score);
        self.searched[index].analysis =
            Analysis { score: self.samples[index].blended(), ..analysis };
    }

    /// A mate that two searches have seen is not looked at again.
    fn would_gain(&self, index: usize, nodes: Nodes) -> bool {
        let samples = &self.samples[index];
        samples.deepest().map_or_else(
            || !self.is_drawn_at(index),
            |spent| spent < nodes && !samples.is_settled_mate(),
        )
    }

    /// The game ends here, in a draw that could be claimed.
    pub(crate) fn is_drawn_at(&self, index: usize) -> bool {
        index == self.moves.len() && self.positions[index].is_claimable()
    }

    /// The positions around the moves that a pass should settle, the closest calls first.
    fn in_doubt(&self, pass: &Pass, thresholds: &Thresholds, allowance: Nodes) -> BTreeSet<usize> {
        let distance =
            |(low, high): (WinChance, WinChance)| ((low + high) / 2.0 - thresholds.mistake).abs();
        let doubts = self.plies().filter_map(|ply| Some((ply, self.stakes(ply, thresholds)?)));
        let mut doubts: Vec<_> =
            doubts.filter(|&(_, (low, high))| high >= pass.from && low <= pass.to).collect();
        doubts.sort_by(|a, b| distance(a.1).total_cmp(&distance(b.1)));
        let mut chosen = BTreeSet::new();
        for (ply, _) in doubts {
            let is_due =
                |index: &usize| !chosen.contains(index) && self.would_gain(*index, pass.nodes);
            let due: Vec<_> = [ply, ply + 1].into_iter().filter(is_due).collect();
            if ((chosen.len() + due.len()) as Nodes).saturating_mul(pass.nodes) <= allowance {
                chosen.extend(due);
            }
        }
        chosen
    }

    /// The least and the most that the move may lose: searches that disagree widen the range.
    /// `None` where no search could fault it.
    fn stakes(&self, ply: usize, thresholds: &Thresholds) -> Option<(WinChance, WinChance)> {
        let played =
            self.moves[ply].filter(|_| self.positions[ply].position().legal_moves().len() > 1)?;
        let (before, after) = (self.analyses[ply].score, self.score_after(ply));
        if changes_nothing(before, after)
            || self.is_theory(ply, before, after)
            || self.is_evident(ply, thresholds)
        {
            return None;
        }
        // A score that rises after a move means that one of the two searches is wrong. The rise counts as a
        // loss, up to a mistake's, so that the move is searched again.
        let gain = flow::surprise(&self.searched[ply].analysis, &self.searched[ply + 1].analysis);
        let loss = (before.win_chance() - after.win_chance()).max(gain.min(thresholds.mistake));
        let loss = match judge(before, after, thresholds) {
            // If the engine's own move seems to lose, a search is wrong. The loss is capped at a mistake's,
            // which makes it a close call.
            Some(_) if self.analyses[ply].prefers(played) => loss.min(thresholds.mistake),
            // A mate that is missed or allowed can be a mistake with little loss of win%, so it counts as at
            // least a mistake's loss.
            Some(Judgment::Mistake | Judgment::Blunder) => loss.max(thresholds.mistake),
            _ => loss,
        };
        let doubt = self.samples[ply].unrest().max(self.samples[ply + 1].unrest());
        Some((loss - doubt, loss + doubt))
    }

    /// Two searches have seen the move give a piece away, so no third could change a mark or a word.
    fn is_evident(&self, ply: usize, thresholds: &Thresholds) -> bool {
        let (reply, taken) = (self.analyses[ply + 1].best(), self.moves[ply].map(Pawns::of_move));
        let won = reply.map(|it| exchange::value(self.positions[ply + 1].position(), it));
        won.zip(taken).is_some_and(|(won, taken)| won - taken >= Pawns(2))
            && self.loss(ply) >= thresholds.blunder + MOST_NOISE
            && self.samples[ply..=ply + 1].iter().all(Samples::is_searched_twice)
    }

    /// The move leads to a named position, and loses too little for a mark there.
    fn is_theory(&self, ply: usize, before: Score, after: Score) -> bool {
        before.win_chance() - after.win_chance() < MOST_NOISE
            && Opening::of(self.positions[ply + 1].position()).is_some()
    }

    fn loss(&self, ply: usize) -> WinChance {
        self.analyses[ply].score.win_chance() - self.score_after(ply).win_chance()
    }

    /// The mover's score after the move.
    pub(crate) fn score_after(&self, ply: usize) -> Score {
        match self.unclaimed.contains(&(ply + 1)) {
            true => Score::DRAW,
            false => self.analyses[ply + 1].score.one_ply_earlier(),
        }
    }

    /// White's score after the move at `ply`, where a draw may be there to claim.
    pub(crate) fn eval_after(&self, ply: usize) -> Score {
        if self.unclaimed.contains(&(ply + 1)) { Score::DRAW } else { self.eval(ply + 1) }
    }

    /// White's score after so many half-moves.
    ///
    /// # Panics
    /// If the game is shorter.
    pub fn eval(&self, index: usize) -> Score {
        self.analyses[index].score.seen_by(self.positions[index].position().turn())
    }

    /// The mark of the move at `ply`. The engine's own move is never faulted.
    ///
    /// # Panics
    /// If the game has no such move.
    pub fn judgment(&self, ply: usize, thresholds: &Thresholds) -> Option<Judgment> {
        let played = self.moves[ply].filter(|&played| !self.analyses[ply].prefers(played))?;
        let (before, after) = (self.analyses[ply].score, self.score_after(ply));
        let judgment = judge(before, after, thresholds).filter(|_| !changes_nothing(before, after));
        // Where the position's own search chose the move, only later ones speak against it, and must do so clearly.
        let was_chosen = self.searched.get(ply).is_some_and(|it| it.analysis.prefers(played));
        self.in_the_opening(ply, judgment, thresholds)
            .filter(|&it| it > Judgment::Inaccuracy || !was_chosen)
    }
}
