//! Reviewing one game, from the searches to the remarks.

use shakmaty::{Color, Move, Position};

use super::claim::Prospect;
use super::merit::Standout;
use super::{Desk, GameReview, Judgment, MoveReview, Opening, Survey, Tactic, telling};
use crate::board::{Line, Pawns, Phase};
use crate::config::{Config, Plan};
use crate::engine::{Cache, EngineError, Launcher, Pool, Program};
use crate::motif::Motifs;
use crate::pgn::{Game, commands};

/// Engines, settings and motifs. One serves any number of games, from any number of threads.
pub struct Reviewer {
    pub config: Config,
    pub motifs: Motifs,
    pool: Pool,
}

/// One game while it is being reviewed.
pub(super) struct Study<'a> {
    pub config: &'a Config,
    pub motifs: &'a Motifs,
    pub plan: Plan,
    pub desk: Desk<'a>,
    pub survey: Survey,
}

impl Reviewer {
    /// With the engine that the config names or that can be found.
    pub fn new(config: Config) -> Result<Reviewer, EngineError> {
        Ok(Reviewer::with_engine(Program::locate(&config.engine)?, config))
    }

    pub fn with_engine(launcher: impl Launcher + 'static, config: Config) -> Reviewer {
        let folder = config
            .cache
            .folder
            .clone()
            .or_else(Cache::usual_folder)
            .filter(|_| config.cache.enabled);
        let cache = folder.map(|folder| Cache::open(&folder, config.cache.most_megabytes << 20));
        Reviewer {
            pool: Pool::new(launcher, config.jobs(), cache),
            motifs: config.motifs(),
            config,
        }
    }

    pub fn pool(&self) -> &Pool {
        &self.pool
    }

    pub fn desk(&self) -> Desk<'_> {
        let plan = self.config.plan();
        Desk::new(&self.pool, plan.screen.saturating_mul(4).min(plan.confirm))
    }

    /// Reviews a game that holds no notes of ours. Only the sides that `has_prose` get remarks,
    /// and the searches are the same whichever those are.
    pub fn review(
        &self,
        game: Game,
        has_prose: impl Fn(Color) -> bool,
    ) -> Result<GameReview, EngineError> {
        let (config, plan, desk) = (&self.config, self.config.plan(), self.desk());
        let survey = Survey::of(&game, &desk, &plan, &config.thresholds)?;
        let mut study = Study { config, motifs: &self.motifs, plan, desk, survey };
        let standouts = study.standouts()?;
        let mut moves = study.judged_moves(&game);
        study.desk.side_by_side(moves.iter_mut().enumerate(), |(ply, reviewed)| {
            study.explain(ply, &standouts, reviewed)
        })?;
        telling::tell_once(&mut moves, has_prose);
        let opening =
            study.survey.positions.iter().rev().find_map(|search| Opening::of(search.position()));
        Ok(GameReview { game, moves, opening, nodes: study.desk.spent() })
    }
}

impl Study<'_> {
    /// Fills in what there is to say of one move, without regard to the others.
    fn explain(
        &self,
        ply: usize,
        standouts: &[Standout],
        reviewed: &mut MoveReview,
    ) -> Result<(), EngineError> {
        let Some(played) = reviewed.played else { return Ok(()) };
        if reviewed.judgment.is_some() {
            self.explain_fault(ply, played, reviewed)
        } else if self.survey.positions[ply + 1].position().is_checkmate() {
            self.credit_mate(ply, played, reviewed)
        } else if let Ok(at) = standouts.binary_search_by_key(&ply, |standout| standout.ply) {
            self.credit(&standouts[at], reviewed)
        } else {
            Ok(())
        }
    }

    fn judged_moves(&self, game: &Game) -> Vec<MoveReview> {
        let (survey, mut phase) = (&self.survey, Phase::Opening);
        let judged = |(ply, node): (usize, &crate::pgn::Node)| {
            let before = survey.positions[ply].clone();
            phase = phase.max(Phase::of(before.position().board()));
            // A name excuses only "?!": Fool's Mate has one too.
            let is_excused = |&judgment: &Judgment| {
                judgment == Judgment::Inaccuracy
                    && Opening::of(survey.positions[ply + 1].position()).is_some()
            };
            MoveReview {
                before,
                played: node.played,
                san: node.san,
                eval_before: survey.eval(ply),
                eval: survey.eval(ply + 1),
                best: node
                    .played
                    .filter(|&played| survey.looks[ply].prefers(played))
                    .or(survey.looks[ply].best()),
                better: Vec::new(),
                judgment: survey
                    .judgment(ply, &self.config.thresholds)
                    .filter(|judgment| !is_excused(judgment)),
                praise: None,
                phase,
                clock: commands::clock(node),
                remark: None,
                tactics: Vec::new(),
                failed_try: None,
            }
        };
        game.main.nodes.iter().enumerate().map(judged).collect()
    }

    fn line_from(&self, ply: usize, moves: impl IntoIterator<Item = Move>) -> Line {
        let line = Line::new(self.survey.positions[ply].position().clone(), moves);
        match ply.checked_sub(1).and_then(|earlier| Some((earlier, self.survey.moves[earlier]?))) {
            Some((earlier, previous)) => {
                line.led_to_by(self.survey.positions[earlier].position().clone(), previous)
            }
            None => line,
        }
    }

    pub(super) fn best_line(&self, ply: usize) -> Line {
        self.line_from(ply, self.survey.looks[ply].line.iter().copied())
    }

    /// The move of the game, and the engine's line after it.
    pub(super) fn played_line(&self, ply: usize, played: Move) -> Line {
        self.line_from(
            ply,
            [played].into_iter().chain(self.survey.looks[ply + 1].line.iter().copied()),
        )
    }

    pub(super) fn claim(
        &self,
        prospect: &Prospect,
        floor: Pawns,
    ) -> Result<Option<Tactic>, EngineError> {
        prospect.claim(floor, self.motifs, &self.desk, &self.plan)
    }
}
