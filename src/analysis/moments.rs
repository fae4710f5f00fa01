//! Which moves of a game get a tree.

use std::collections::BTreeMap;

use shakmaty::{Chess, Move, Position, Square};

use super::grow::{is_sharp, is_worse};
use super::onlooker::chances_of_merit;
use super::searcher::GLANCE;
use super::{
    Branch, Grower, Judgment, Moment, Onlooker, Outlook, Searcher, Seed, Survey, Tree, Trial,
};
use crate::board::geometry::{Alignment, pieces};
use crate::board::{
    DrawRule, Known, Line, Looseness, Opening, Pawns, Ply, Score, Step, WinChance, mating, replies,
};
use crate::config::{Level, Plan, Thresholds};
use crate::engine::{Analysis, EngineError, Nodes, Search};
use crate::human::Odds;
use crate::pgn::Game;

/// Below this a move that is better than the rest still loses, and is no merit.
const HOLDS: WinChance = 35.0;
/// A trade with a move or two in between is over within this many half-moves.
const TRADE_PLIES: usize = 6;
/// A game is long decided when one side has led by this much, in centipawns and in material,
/// for so many half-moves.
const DECIDED: (i32, Pawns, usize) = (600, Pawns(3), 6);
/// A draw by rule is looked for this far into a line.
const DRAWING_PLIES: usize = 8;
/// A swing of more centipawns than this is looked into even where no line shows a capture.
const LARGE_SWING: i32 = 110;

/// Another move is advised only if people play it so many times as often as the engine's.
const MORE_NATURAL: f64 = 2.0;

/// One game while it is being searched.
pub struct Moments<'a> {
    pub searcher: Searcher<'a>,
    pub survey: Survey,
    plan: Plan,
    thresholds: &'a Thresholds,
    /// For each good move, the best other move's score by a small search.
    rivals: BTreeMap<usize, Score>,
}

impl<'a> Moments<'a> {
    pub fn of(
        game: &Game,
        searcher: Searcher<'a>,
        plan: Plan,
        thresholds: &'a Thresholds,
    ) -> Result<Moments<'a>, EngineError> {
        let survey = Survey::of(game, &searcher, &plan, thresholds)?;
        Moments::of_survey(survey, searcher, plan, thresholds)
    }

    pub fn of_survey(
        survey: Survey,
        searcher: Searcher<'a>,
        plan: Plan,
        thresholds: &'a Thresholds,
    ) -> Result<Moments<'a>, EngineError> {
        let mut moments = Moments { searcher, survey, plan, thresholds, rivals: BTreeMap::new() };
        let good = moments.survey.plies().filter(|&ply| moments.is_good(ply));
        let (plies, searches): (Vec<_>, Vec<_>) = good
            .filter_map(|ply| Some((ply, moments.rival_search(ply, moments.plan.screen)?)))
            .unzip();
        // Small searches share a hash, since clearing it would cost as much as they do.
        let units = searches.chunks((24_000 / moments.plan.screen).clamp(1, 8) as usize);
        for (ply, analysis) in
            plies.into_iter().zip(moments.searcher.run(units.map(Vec::from).collect())?)
        {
            // An engine that ignores `searchmoves` answers with the excluded move.
            if !moments.survey.moves[ply].is_some_and(|played| analysis.prefers(played)) {
                moments.rivals.insert(ply, analysis.score);
            }
        }
        Ok(moments)
    }

    /// A move into a named opening is spared "?!", but not "?" or "??": Fool's Mate has a name too.
    pub fn judgment(&self, ply: usize) -> Option<Judgment> {
        let judgment = self.survey.judgment(ply, self.thresholds)?;
        (judgment > Judgment::Inaccuracy || !self.is_book(ply)).then_some(judgment)
    }

    fn is_book(&self, ply: usize) -> bool {
        Opening::of(self.survey.positions[ply + 1].position()).is_some()
    }

    /// The move was a choice, is as good as any, and does more than take back.
    fn is_good(&self, ply: usize) -> bool {
        let (survey, Some(played)) = (&self.survey, self.survey.moves[ply]) else { return false };
        let (line, after) = (self.played_line(ply, played), survey.score_after(ply));
        let is_best = survey.analyses[ply].prefers(played) || after >= survey.analyses[ply].score;
        self.judgment(ply).is_none()
            && after.win_chance() >= HOLDS
            && line.start().legal_moves().len() > 1
            && !line.first().is_some_and(|first| first.mates() || first.only_takes_back())
            && (is_best
                || line.first().is_some_and(|it| is_offer(it) || hits_pinned_piece(it))
                || wins_by_force(&line))
            && !self.is_book(ply)
    }

    fn rival_search(&self, ply: usize, nodes: Nodes) -> Option<Search> {
        self.survey.positions[ply].at(nodes).excluding(self.survey.moves[ply]?)
    }

    /// A game of one move that a player has tried, after the move that led there.
    pub fn of_try(
        previous: Option<(Chess, Move)>,
        trial: &Trial,
        tried: Move,
        searcher: Searcher<'a>,
        plan: Plan,
        thresholds: &'a Thresholds,
    ) -> Moments<'a> {
        let Trial { before, solution, record, .. } = trial;
        let best = record.answer_to(*solution).reached_by(*solution, 0);
        let mut moves = vec![Some(tried)];
        let mut known =
            vec![(Search::clone(before), best), (before.after(tried), record.answer_to(tried))];
        if let Some((position, played)) = previous {
            moves.insert(0, Some(played));
            known.insert(0, (Search::new(position), known[0].1.reached_by(played, 0)));
        }
        let survey = Survey::known(moves, known);
        Moments { searcher, survey, plan, thresholds, rivals: BTreeMap::new() }
    }

    /// The last move as a fault, with what it allows and nothing of what it misses.
    pub fn refuted(
        &self,
        judgment: Option<Judgment>,
        level: Level,
    ) -> Result<Option<Moment>, EngineError> {
        let ply = self.survey.moves.len() - 1;
        let Some(moment) = self.unsearched(ply, level) else { return Ok(None) };
        let mut moment = Moment { judgment, ..moment };
        self.search_allowed(ply, &mut moment)?;
        moment.draws.0 = self.draw_in(ply, &moment.line);
        Ok(Some(moment))
    }

    /// `None` for a null move.
    pub fn moment(
        &self,
        ply: usize,
        level: Level,
        onlooker: Option<Onlooker>,
    ) -> Result<Option<Moment>, EngineError> {
        let Some(mut moment) = self.unsearched(ply, level) else { return Ok(None) };
        let odds = || onlooker?.odds(&self.survey.history(ply));
        if moment.judgment.is_none() {
            self.search_merit(ply, &mut moment)?;
            let is_candidate = moment.played.is_some() || moment.is_only_way;
            let known = is_candidate.then(odds).flatten().zip(self.survey.moves[ply]);
            moment.chances = known.map(|(odds, played)| chances_of_merit(&odds, played));
            self.ask_natural_replies(ply, &mut moment, onlooker)?;
            return Ok(Some(moment));
        }
        let natural = odds().map(|odds| self.natural_advice(ply, odds, &mut moment)).transpose()?;
        let seed = natural.flatten().unwrap_or_else(|| self.proposal(ply));
        moment.missed = Some(self.tree(&seed, moment.swing())?);
        self.search_allowed(ply, &mut moment)?;
        moment.draws = (self.draw_in(ply, &moment.line), self.draw_in(ply, moment.better_line()));
        self.ask_natural_replies(ply, &mut moment, onlooker)?;
        Ok(Some(moment))
    }

    /// Notes a faulted move's chances. Gives a move that is far more natural than the engine's, if one passes the test
    /// that advice must pass. A tactic stays the advice, and so does the answer to a threat of mate.
    fn natural_advice(
        &self,
        ply: usize,
        odds: Odds,
        moment: &mut Moment,
    ) -> Result<Option<Seed>, EngineError> {
        let (root, played) = (&self.survey.positions[ply], self.survey.moves[ply]);
        let Some((best, played)) = self.survey.analyses[ply].best().zip(played) else {
            return Ok(None);
        };
        let settings = (&self.plan, self.thresholds);
        let outlook =
            Outlook::of(odds, (root, best, moment.before), Some(played), &self.searcher, settings)?;
        moment.chances = Some(outlook.chances(played, best));
        let is_as_good = |answer: &Analysis| {
            let score = answer.score.one_ply_earlier();
            moment.before.win_chance() - score.win_chance() <= self.thresholds.inaccuracy / 4.0
                && !is_worse(score, moment.before)
        };
        let is_open = moment.judgment >= Some(Judgment::Mistake)
            && !is_sharp(&moment.better)
            && !moment.before.mates()
            && !moment.after.is_mated()
            && !mating::threatens_mate(root.position());
        let is_natural = |it: Move| outlook.odds.of(it) >= MORE_NATURAL * outlook.odds.of(best);
        let candidate = outlook.sound.iter().find(|&&it| is_open && is_natural(it));
        let Some(&natural) = candidate else { return Ok(None) };
        let answer = self.searcher.search(root.after(natural).at(self.plan.confirm))?;
        if !is_as_good(&answer) {
            return Ok(None);
        }
        moment.better =
            self.line_from(ply, [natural].into_iter().chain(answer.line.iter().copied()));
        (moment.chances, moment.displaced) = (Some(outlook.chances(played, natural)), Some(best));
        let seed = self.seed(ply, moment.better.clone(), answer.score.one_ply_earlier());
        Ok(Some(Seed { defence: Some(answer), is_proposal: false, ..seed }))
    }

    /// Each tree that was grown gets the reply that a player would think of first, if it lacks that.
    fn ask_natural_replies(
        &self,
        ply: usize,
        moment: &mut Moment,
        onlooker: Option<Onlooker>,
    ) -> Result<(), EngineError> {
        let Some(onlooker) = onlooker.filter(|_| moment.judgment != Some(Judgment::Inaccuracy))
        else {
            return Ok(());
        };
        let trees =
            [(ply + 1, &mut moment.allowed), (ply, &mut moment.missed), (ply, &mut moment.played)];
        for (index, tree) in trees {
            let Some(tree) =
                tree.as_mut().filter(|it| !it.others.is_empty() && is_sharp(&it.best.line))
            else {
                continue;
            };
            let history =
                self.survey.history(index).continued(tree.best.line.moves().first().copied());
            if let Some(reply) = onlooker.natural(&history) {
                self.grower().add_reply(&self.proposal(index), tree, reply)?;
            }
        }
        Ok(())
    }

    fn unsearched(&self, ply: usize, level: Level) -> Option<Moment> {
        let (survey, played) = (&self.survey, self.survey.moves[ply]?);
        let lead = |index: usize| {
            let side = survey.positions[ply].position().turn();
            Pawns::lead(survey.positions[index].position().board(), side)
        };
        let is_capture = |it: &&Option<Move>| it.is_some_and(Move::is_capture);
        let captures = survey.moves[..ply].iter().rev().take_while(is_capture).count();
        Some(Moment {
            line: self.played_line(ply, played),
            better: self.best_line(ply),
            before: survey.analyses[ply].score,
            after: survey.score_after(ply),
            judgment: self.judgment(ply),
            previous_judgment: ply.checked_sub(1).and_then(|earlier| self.judgment(earlier)),
            is_book: self.is_book(ply),
            ends_in_draw: survey.positions[ply + 1].position().is_insufficient_material()
                || survey.is_drawn_at(ply + 1),
            is_long_decided: self.is_long_decided(ply),
            invested: (lead(ply.saturating_sub(TRADE_PLIES)) - lead(ply)).max(Pawns::ZERO),
            is_trade_over: captures > 0 && lead(ply - captures) == lead(ply),
            rival: self.rivals.get(&ply).copied(),
            is_hard: false,
            played: None,
            missed: None,
            allowed: None,
            known: (self.known(ply), self.known(ply + 1).map(|result| -result)),
            is_only_way: self.searcher.tables().narrowed(survey.positions[ply].clone()).among
                == [played],
            draws: (None, None),
            level,
            chances: None,
            displaced: None,
        })
    }

    fn known(&self, index: usize) -> Option<Known> {
        self.searcher.tables().result(self.survey.positions[index].position())
    }

    /// The first move of `line` after which a rule draws the game.
    fn draw_in(&self, ply: usize, line: &Line) -> Option<(Ply, DrawRule)> {
        let mut search = self.survey.ruled[ply].clone();
        line.steps().take(DRAWING_PLIES).find_map(|step| {
            search = search.after(step.played());
            Some((step.ply(), search.draw_rule()?))
        })
    }

    fn is_long_decided(&self, ply: usize) -> bool {
        let (centipawns, material, plies) = DECIDED;
        let leads = |side, index: usize| {
            self.survey.eval(index).seen_by(side).centipawns() >= centipawns
                && Pawns::lead(self.survey.positions[index].position().board(), side) >= material
        };
        // The lead may be missing for one half-move at a time, as it is between a capture and the recapture.
        let has_led = |side| (ply - plies..ply).all(|at| leads(side, at) || leads(side, at + 1));
        ply >= plies && shakmaty::Color::ALL.into_iter().any(has_led)
    }

    fn grower(&self) -> Grower<'_> {
        Grower { searcher: &self.searcher, confirm: self.plan.confirm, branch: self.plan.branch }
    }

    /// A tree is grown in full only where something is going on.
    fn tree(&self, seed: &Seed, swing: i32) -> Result<Tree, EngineError> {
        let is_free_piece = |first: Step| {
            first.exchange_value() >= Pawns(2)
                && Looseness::of(first) == Some(Looseness::Hanging)
                && replies::largest_offer(first) < Pawns::ZERO + Pawns(1)
                && !first.checks()
                && !first.takes_back()
                && seed.line.truncated(5).gain() == first.exchange_value()
        };
        let is_eventful =
            swing >= LARGE_SWING || is_sharp(&seed.line) || seed.line.first().is_some_and(is_offer);
        if seed.score.is_mated()
            || (seed.line.first().is_some_and(is_free_piece) && !seed.score.mates())
        {
            return Ok(seed.bare());
        }
        let (grower, nodes) = (self.grower(), self.plan.branch);
        let mut tree = if is_eventful { grower.grow(seed)? } else { seed.bare() };
        grower.play_out(
            &seed.root,
            &mut tree.best,
            nodes.saturating_mul(1 + Nodes::from(is_eventful)),
        )?;
        Ok(tree)
    }

    fn search_allowed(&self, ply: usize, moment: &mut Moment) -> Result<(), EngineError> {
        if self.survey.analyses[ply + 1].best().is_none() {
            return Ok(());
        }
        moment.allowed = Some(self.tree(&self.proposal(ply + 1), moment.swing())?);
        Ok(())
    }

    /// Searches the best defences of a move again, deeply enough for a win with quiet moves.
    pub fn deepen(
        &self,
        ply: usize,
        moment: &mut Moment,
        onlooker: Option<Onlooker>,
    ) -> Result<(), EngineError> {
        let grower = Grower { confirm: self.plan.slow, ..self.grower() };
        let trees =
            [(ply + 1, &mut moment.allowed), (ply, &mut moment.missed), (ply, &mut moment.played)];
        for (index, tree) in trees {
            if let Some(tree) = tree.as_mut().filter(|tree| is_sharp(&tree.best.line)) {
                let Branch { line, score, .. } = tree.best.clone();
                let seed = Seed {
                    line,
                    score,
                    defence: None,
                    game: None,
                    is_proposal: false,
                    ..self.proposal(index)
                };
                *tree = Tree { is_deep: true, ..grower.grow(&seed)? };
            }
        }
        self.ask_natural_replies(ply, moment, onlooker)
    }

    pub fn can_deepen(&self) -> bool {
        self.plan.slow > 0
    }

    fn search_merit(&self, ply: usize, moment: &mut Moment) -> Result<(), EngineError> {
        let Some(first) = moment.line.first() else { return Ok(()) };
        let (played, after) = (first.played(), moment.after);
        let seed = self.played_seed(ply, played);
        if first.mates() {
            moment.played = Some(seed.bare());
        }
        let Some(rival) = moment.rival else { return Ok(()) };
        let lead = |rival: Score| after.win_chance() - rival.win_chance();
        let is_short_mate = after >= Score::Mates(4);
        let stands_out = is_worse(rival, after) && (is_sharp(&moment.line) || after.mates())
            || lead(rival) >= self.thresholds.clearly_better;
        let helps_to_queen =
            !first.mover().is_pawn() && first.later().take(2).any(|it| it.promotes_to().is_some());
        let is_combination = is_offer(first)
            || helps_to_queen
            || hits_pinned_piece(first)
            || wins_by_force(&moment.line)
            || (moment.invested.is_gain() && is_sharp(&moment.line));
        if !(is_short_mate || (!moment.is_long_decided && (stands_out || is_combination))) {
            return Ok(());
        }
        let swing = after.centipawns().saturating_sub(rival.centipawns());
        moment.played = Some(self.tree(&seed, swing)?);
        let is_obvious = first.played().is_capture() && first.exchange_value().is_gain();
        if lead(rival) >= self.thresholds.clearly_better && !is_obvious {
            let root = &self.survey.positions[ply];
            let confirmed = self.rival_search(ply, self.plan.confirm);
            let analyses =
                self.searcher.run_each([root.at(GLANCE)].into_iter().chain(confirmed))?;
            moment.is_hard = !analyses[0].prefers(played);
            moment.rival = analyses.get(1).map(|analysis| analysis.score.max(rival));
        }
        Ok(())
    }

    /// The whole tree of a move, whether or not it is worth a comment.
    pub fn played_tree(&self, ply: usize) -> Result<Option<Tree>, EngineError> {
        let grow = |played| self.grower().grow(&self.played_seed(ply, played));
        self.survey.moves[ply].map(grow).transpose()
    }

    fn played_seed(&self, ply: usize, played: Move) -> Seed {
        let is_best = self.survey.analyses[ply].best() == Some(played);
        let line = if is_best { self.best_line(ply) } else { self.played_line(ply, played) };
        Seed { is_proposal: false, ..self.seed(ply, line, self.survey.score_after(ply)) }
    }

    /// The engine's move in a position of the game.
    fn proposal(&self, index: usize) -> Seed {
        self.seed(index, self.best_line(index), self.survey.analyses[index].score)
    }

    fn seed(&self, index: usize, line: Line, score: Score) -> Seed {
        let played = |index: usize| self.survey.moves.get(index).copied().flatten();
        let is_played = played(index).is_some() && played(index).as_ref() == line.moves().first();
        let analysis =
            |index: usize| self.survey.analyses.get(index).filter(|_| is_played).cloned();
        Seed {
            root: self.survey.positions[index].clone(),
            line,
            score,
            defence: analysis(index + 1).filter(|analysis| !analysis.line.is_empty()),
            game: played(index + 1).zip(analysis(index + 2)),
            is_proposal: !is_played,
            rival: played(index).filter(|_| self.judgment(index).is_some()),
        }
    }

    fn line_from(&self, index: usize, moves: impl IntoIterator<Item = Move>) -> Line {
        let position = |index: usize| self.survey.positions[index].position().clone();
        let line = Line::new(position(index), moves);
        match index.checked_sub(1).and_then(|earlier| self.survey.moves[earlier]) {
            Some(previous) => line.led_to_by(position(index - 1), previous),
            None => line,
        }
    }

    fn best_line(&self, index: usize) -> Line {
        self.line_from(index, self.survey.analyses[index].line.iter().copied())
    }

    /// The move of the game, and the engine's line after it.
    fn played_line(&self, ply: usize, played: Move) -> Line {
        let sequel = self.survey.analyses[ply + 1].line.iter().copied();
        self.line_from(ply, [played].into_iter().chain(sequel))
    }
}

/// The move leaves material to be taken.
fn is_offer(step: Step) -> bool {
    replies::largest_offer(step).is_gain()
}

/// The move attacks a piece that may not leave, which an engine is then in no hurry to take.
fn hits_pinned_piece(step: Step) -> bool {
    let board = step.board_after();
    let is_held = |&square: &Square| Alignment::onto(board, square).any(|it| it.back.is_king());
    pieces(board, !step.side()).into_iter().filter(is_held).any(|it| step.newly_endangers(it))
}

/// The line starts with a trade or a check, forces throughout, and ends well ahead.
fn wins_by_force(line: &Line) -> bool {
    let forces = |step: &Step| step.is_forcing() || step.played().is_capture();
    let is_plain = line.first().is_none_or(|first| first.exchange_value().is_gain());
    !is_plain && line.ours().take_while(forces).take(7).any(|step| step.standing() >= Pawns(2))
}
