//! The search plan: a cheap scan of every position, then deeper searches where a verdict is in doubt.

use std::collections::BTreeSet;

use shakmaty::{Move, Position};

use super::flow::{self, Rival, Searched};
use super::{Judgment, Searcher, judge};
use crate::board::{Opening, Pawns, Score, WinChance, exchange, passed};
use crate::config::{Pass, Plan, Thresholds};
use crate::engine::{Analysis, EngineError, Nodes, Search, Unit};
use crate::pgn::Game;

/// A unit is about this many nodes: enough to warm the hash, few enough to share one game among engines.
const UNIT_NODES: Nodes = 120_000;
const LONGEST_UNIT: usize = 16;
/// A short game or a set-up position may spend as if it had this many half-moves.
const SHORTEST_GAME: usize = 40;
/// The scan may take one part in so many of the allowance.
const SCAN_SHARE: Nodes = 10;

/// One part in so many of the allowance is kept for the moves that come into doubt only after the passes.
const RESERVE_SHARE: Nodes = 16;

/// Two searches of one position differ by about this many points of win% from noise alone.
const USUAL_UNREST: WinChance = 3.0;
/// Beyond this the deeper search has seen something, and the other is simply wrong.
const MOST_NOISE: WinChance = 8.0;

/// In centipawns.
const DECIDED: i32 = 600;

/// Beyond this the loser is usually mated whatever the move, only later than a small search sees.
const HOPELESS: i32 = 900;

/// The game is decided before and after a move, and no mate in two comes or goes that could matter.
fn changes_nothing(before: Score, after: Score) -> bool {
    let misses_short_mate = before >= Score::Mates(2);
    let walks_into_mate = after <= Score::Mated(2) && before.centipawns() > -HOPELESS;
    (before.min(after) >= Score::WON && !misses_short_mate)
        || (before.max(after) <= -Score::WON && !walks_into_mate)
}

/// The mean of the searches that agree with the deepest, weighted by the root of their budgets.
/// It is closer to a far deeper search than the deepest alone.
fn blended(samples: &[(Nodes, Score)]) -> Score {
    let deepest = samples.last().map_or(Score::DRAW, |&(_, score)| score);
    // An exact zero is a draw that the search has proved.
    if deepest == Score::DRAW || deepest.mates() || deepest.is_mated() {
        return deepest;
    }
    // In a decided position win% hardly moves, and the deepest search is the nearest to the truth.
    let agrees = |score: Score| {
        (score.win_chance() - deepest.win_chance()).abs() < MOST_NOISE
            && (score == deepest || deepest.centipawns().abs() < DECIDED)
    };
    let agreeing = samples.iter().filter_map(|&(nodes, score)| match score {
        Score::Centipawns(cp) if agrees(score) => Some(((nodes as f64).sqrt(), f64::from(cp))),
        _ => None,
    });
    let (weights, sum) = agreeing
        .fold((0.0, 0.0), |(weights, sum), (weight, cp)| (weights + weight, sum + weight * cp));
    Score::Centipawns((sum / weights).round() as i32)
}

/// The engine's view of each position of a game's main line.
#[derive(Debug)]
pub struct Survey {
    pub(crate) moves: Vec<Option<Move>>,
    /// One more than there are moves, as are `analyses`.
    pub(crate) positions: Vec<Search>,
    pub(crate) analyses: Vec<Analysis>,
    /// Each position by itself, before what the later ones know has flowed back to it.
    searched: Vec<Searched>,
    /// The budget and the score of every search of each position, the deepest last.
    samples: Vec<Vec<(Nodes, Score)>>,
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
        let moves: Vec<_> = game.main.nodes.iter().map(|node| node.played).collect();
        let mut positions = vec![Search::new(game.start.clone())];
        for (index, played) in moves.iter().enumerate() {
            let before = &positions[index];
            // An engine cannot be told of a null move, so the history starts again after one.
            let after_pass = || {
                Search::new(passed(before.position()).unwrap_or_else(|| before.position().clone()))
            };
            positions.push(played.map_or_else(after_pass, |played| before.after(played)));
        }
        let analyses = vec![Analysis::by_the_rules(Score::DRAW); positions.len()];
        let samples = vec![Vec::new(); positions.len()];
        let unsearched = |(ply, analysis): (usize, &Analysis)| {
            // A draw that could be claimed was on the board, whether or not the game went on.
            let goes_on =
                |_: &Move| positions[ply + 1].draw_rule().is_none() || ply + 1 == moves.len();
            let played = moves.get(ply).copied().flatten().filter(goes_on);
            Searched { analysis: analysis.clone(), played, rival: Rival::Unasked }
        };
        let searched = analyses.iter().enumerate().map(unsearched).collect();
        let mut survey = Survey { moves, positions, analyses, searched, samples };
        let allowance = plan.limit.saturating_mul(survey.moves.len().max(SHORTEST_GAME) as Nodes);
        // A position with a move or two has a short game's allowance, and nothing else to spend it on.
        let share = allowance / (SCAN_SHARE * survey.positions.len() as Nodes);
        let scan = share.min(plan.passes.last().map_or(0, |pass| pass.nodes)).max(plan.scan);
        if !survey.moves.is_empty() {
            survey.deepen(searcher, (0..survey.positions.len()).collect(), scan)?;
        }
        let reserve = allowance / RESERVE_SHARE;
        let left = || (allowance - reserve).saturating_sub(searcher.spent());
        for pass in &plan.passes {
            survey.deepen(searcher, survey.in_doubt(pass, thresholds, left()), pass.nodes)?;
            survey.replace_failed_choices(searcher, plan)?;
        }
        if let Some(first) = plan.passes.first() {
            // What has flowed back may have put moves in doubt that were not before.
            survey.deepen(searcher, survey.in_doubt(first, thresholds, reserve), first.nodes)?;
            survey.test_advice(searcher, plan, thresholds)?;
        }
        survey.replace_failed_choices(searcher, plan)?;
        Ok(survey)
    }

    /// Positions that have been searched already, and are not searched again.
    pub(super) fn known(moves: Vec<Option<Move>>, known: Vec<(Search, Analysis)>) -> Survey {
        let (positions, analyses) = known.into_iter().unzip();
        Survey { moves, positions, analyses, searched: Vec::new(), samples: Vec::new() }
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
                let search = self.positions[ply].at(plan.confirm).excluding(played);
                Some((ply, played, search.filter(|_| is_open)))
            };
            let failed: Vec<_> = (0..self.moves.len()).filter_map(has_failed).collect();
            if failed.is_empty() {
                return Ok(());
            }
            let mut analyses =
                searcher.run_each(failed.iter().filter_map(|it| it.2.clone()))?.into_iter();
            for (ply, played, search) in failed {
                self.searched[ply].rival = match search.and_then(|_| analyses.next()) {
                    Some(analysis) if analysis.prefers(played) => Rival::Unknown,
                    analysis => analysis.map_or(Rival::Absent, Rival::Best),
                };
            }
            self.analyses = flow::flowed(&self.searched);
        }
    }

    /// A small search can miss what its own move allows, such as a queen sacrifice. So each move
    /// that would be recommended is searched from the other side, and where it fails, the position
    /// is searched again with the refutation in the hash.
    fn test_advice(
        &mut self,
        searcher: &Searcher,
        plan: &Plan,
        thresholds: &Thresholds,
    ) -> Result<(), EngineError> {
        let advised = |ply: usize| {
            let best = self.judgment(ply, thresholds).and(self.analyses[ply].best())?;
            Some((ply, self.positions[ply].after(best).at(plan.screen.saturating_mul(2))))
        };
        let advice: Vec<_> = (0..self.moves.len()).filter_map(advised).collect();
        let answers = searcher.run(
            advice
                .chunks(4)
                .map(|some| some.iter().map(|(_, search)| search.clone()).collect())
                .collect(),
        )?;
        let is_refuted = |((ply, _), answer): &((usize, Search), Analysis)| {
            self.analyses[*ply].score.win_chance() - (-answer.score).win_chance()
                >= thresholds.blunder
        };
        let refuted: Vec<_> =
            advice.into_iter().zip(answers).filter(is_refuted).map(|(advice, _)| advice).collect();
        let budget = |ply: usize| {
            self.samples[ply].last().map_or(plan.confirm, |&(nodes, _)| nodes.max(plan.confirm))
        };
        let units = refuted
            .iter()
            .map(|(ply, refutation)| {
                vec![refutation.clone(), self.positions[*ply].at(budget(*ply))]
            })
            .collect();
        for ((ply, _), analysis) in
            refuted.iter().zip(searcher.run(units)?.into_iter().skip(1).step_by(2))
        {
            self.record(*ply, analysis.nodes, analysis);
        }
        self.analyses = flow::flowed(&self.searched);
        Ok(())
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
        self.samples[index].push((nodes, analysis.score));
        self.searched[index].analysis =
            Analysis { score: blended(&self.samples[index]), ..analysis };
    }

    /// A mate that two searches have seen is not looked at again.
    fn would_gain(&self, index: usize, nodes: Nodes) -> bool {
        match self.samples[index][..] {
            [] => !self.is_drawn_at(index),
            [.., _, (_, Score::Mates(_) | Score::Mated(_))] => false,
            [.., (spent, _)] => spent < nodes,
        }
    }

    /// The game ends here, in a draw that could be claimed.
    pub(crate) fn is_drawn_at(&self, index: usize) -> bool {
        let search = &self.positions[index];
        let claimable = || search.occurrences() >= 3 || search.position().halfmoves() >= 100;
        index == self.moves.len() && claimable() && !search.position().is_checkmate()
    }

    /// The positions around the moves that a pass should settle, the closest calls first.
    fn in_doubt(&self, pass: &Pass, thresholds: &Thresholds, allowance: Nodes) -> BTreeSet<usize> {
        let distance =
            |(low, high): (WinChance, WinChance)| ((low + high) / 2.0 - thresholds.mistake).abs();
        let doubts =
            (0..self.moves.len()).filter_map(|ply| Some((ply, self.stakes(ply, thresholds)?)));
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
        let unrest = |index: usize| match self.samples[index][..] {
            [.., (_, earlier), (_, latest)] => (latest.win_chance() - earlier.win_chance()).abs(),
            _ => 0.0,
        };
        let doubt = (unrest(ply).max(unrest(ply + 1)) - USUAL_UNREST).max(0.0);
        Some((loss - doubt, loss + doubt))
    }

    /// Two searches have seen the move give a piece away, so no third could change a mark or a word.
    fn is_evident(&self, ply: usize, thresholds: &Thresholds) -> bool {
        let (reply, taken) = (self.analyses[ply + 1].best(), self.moves[ply].map(Pawns::of_move));
        let won = reply.map(|it| exchange::value(self.positions[ply + 1].position(), it));
        let loss = self.analyses[ply].score.win_chance() - self.score_after(ply).win_chance();
        won.zip(taken).is_some_and(|(won, taken)| won - taken >= Pawns(2))
            && loss >= thresholds.blunder + MOST_NOISE
            && self.samples[ply..=ply + 1].iter().all(|it| it.len() > 1)
    }

    /// The move leads to a named position, and loses too little for a mark there.
    fn is_theory(&self, ply: usize, before: Score, after: Score) -> bool {
        before.win_chance() - after.win_chance() < MOST_NOISE
            && Opening::of(self.positions[ply + 1].position()).is_some()
    }

    /// The mover's score after the move.
    pub(crate) fn score_after(&self, ply: usize) -> Score {
        self.analyses[ply + 1].score.one_ply_earlier()
    }

    /// White's score in a position.
    pub fn eval(&self, index: usize) -> Score {
        self.analyses[index].score.seen_by(self.positions[index].position().turn())
    }

    /// The engine's own move is never faulted.
    pub fn judgment(&self, ply: usize, thresholds: &Thresholds) -> Option<Judgment> {
        self.moves[ply].filter(|&played| !self.analyses[ply].prefers(played))?;
        let (before, after) = (self.analyses[ply].score, self.score_after(ply));
        judge(before, after, thresholds).filter(|_| !changes_nothing(before, after))
    }
}
