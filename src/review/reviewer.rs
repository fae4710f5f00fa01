//! Reviewing one game, from the searches to the remarks.

use shakmaty::{Color, Position};

use super::{Desk, GameReview, Haste, Judgment, MoveReview, Opening, Part};
use crate::analysis::{Moment, Study};
use crate::board::Phase;
use crate::config::{Config, Level};
use crate::engine::{Cache, EngineError, Launcher, Pool, Program, Scale, Tables};
use crate::motif::Motifs;
use crate::pgn::{Game, Node, commands};
use crate::reason::{Decision, Judge, Stakes, decide, tell_once};

/// What was searched for a move, and what was made of it.
type Decided = (Moment, Decision);

/// Engines, settings and motifs. One serves any number of games, from any number of threads.
pub struct Reviewer {
    pub config: Config,
    pub motifs: Motifs,
    pool: Pool,
    scale: Scale,
    tables: Result<Tables, EngineError>,
}

impl Reviewer {
    /// With the engine that the config names or that can be found.
    pub fn new(config: Config) -> Result<Reviewer, EngineError> {
        Reviewer::with_engine(Program::locate(&config.engine)?, config).checked()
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
            scale: Scale::new(launcher.curve(), config.plan().scan),
            pool: Pool::new(launcher, config.jobs(), cache),
            motifs: config.motifs(),
            tables: config.tablebases.as_deref().map_or(Ok(Tables::default()), Tables::open),
            config,
        }
    }

    /// Fails now, and not at the first review, if the config's tablebases cannot be used.
    pub fn checked(self) -> Result<Reviewer, EngineError> {
        self.tables.as_ref().map_err(Clone::clone)?;
        Ok(self)
    }

    /// What went wrong with the cache or with a tablebase, if anything. Neither stops a run.
    pub fn troubles(&self) -> Vec<String> {
        let table = self.tables.iter().filter_map(Tables::trouble).map(str::to_owned);
        self.pool.cache_trouble().into_iter().chain(table).collect()
    }

    pub fn pool(&self) -> &Pool {
        &self.pool
    }

    pub fn desk(&self) -> Desk<'_> {
        let plan = self.config.plan();
        let desk = Desk::new(&self.pool, plan.screen.saturating_mul(4).min(plan.confirm));
        self.tables.iter().fold(desk.with_scale(&self.scale), Desk::with_tables)
    }

    /// Reviews a game that holds no notes of ours. Only the sides that `has_prose` get remarks,
    /// and the searches are the same whichever those are.
    pub fn review(
        &self,
        game: Game,
        has_prose: impl Fn(Color) -> bool,
    ) -> Result<GameReview, EngineError> {
        let study = self.study(&game)?;
        self.review_of(&study, game, has_prose)
    }

    /// One move of a game as [`Reviewer::review`] has it, with the tree of what it played even
    /// where no comment needed that. `None` if the game has no such move.
    pub fn review_move(&self, game: Game, index: usize) -> Result<Option<MoveReview>, EngineError> {
        let study = self.study(&game)?;
        let Some(mut reviewed) =
            self.review_of(&study, game, |_| true)?.moves.into_iter().nth(index)
        else {
            return Ok(None);
        };
        let is_grown =
            reviewed.trees.iter().any(|it| it.part == Part::Played && it.branches.len() > 1);
        if !is_grown && reviewed.told().is_none_or(|tactic| tactic.part != Part::Played) {
            let stakes = Stakes::none(Part::Played);
            if let Some(tree) = study.played_tree(index)? {
                let claim = self.with_judge(&study.desk, |judge| judge.claim(&tree, &stakes))?;
                reviewed.trees.retain(|it| it.part != Part::Played);
                reviewed.trees.insert(0, claim.tree);
            }
        }
        Ok(Some(reviewed))
    }

    fn study(&self, game: &Game) -> Result<Study<'_>, EngineError> {
        self.tables.as_ref().map_err(Clone::clone)?;
        Study::of(game, self.desk(), self.config.plan(), &self.config.thresholds)
    }

    fn review_of(
        &self,
        study: &Study,
        game: Game,
        has_prose: impl Fn(Color) -> bool,
    ) -> Result<GameReview, EngineError> {
        let mut decided: Vec<Option<Decided>> = vec![None; game.main.nodes.len()];
        study.desk.side_by_side(decided.iter_mut().enumerate(), |(ply, slot)| {
            let side = study.survey.positions[ply].position().turn();
            let rating = game
                .tags
                .get(side.fold_wb("WhiteElo", "BlackElo"))
                .and_then(|it| it.trim().parse().ok());
            *slot = self.decided(
                study,
                ply,
                self.config.comments.level.unwrap_or(Level::of_rating(rating)),
            )?;
            Ok(())
        })?;
        let moves = decided.iter_mut().enumerate();
        tell_once(
            moves.filter_map(|(ply, it)| it.as_mut().map(|it| (ply, &it.0, &mut it.1))),
            has_prose,
        );

        let mut phase = Phase::Opening;
        let record = |(ply, (node, decided)): (usize, (&Node, Option<Decided>))| {
            phase = phase.max(Phase::of(study.survey.positions[ply].position().board()));
            let known = decided.as_ref().map_or((None, None), |(moment, _)| moment.known);
            let reviewed =
                recorded(study, ply, node, phase, decided.map(|it| it.1).unwrap_or_default());
            MoveReview {
                result: known.1.filter(|_| known.0 > known.1),
                haste: Haste::of(&game, ply)
                    .filter(|_| reviewed.judgment == Some(Judgment::Blunder)),
                ..reviewed
            }
        };
        let moves = game.main.nodes.iter().zip(decided).enumerate().map(record).collect();
        let opening =
            study.survey.positions.iter().rev().find_map(|search| Opening::of(search.position()));
        Ok(GameReview { game, moves, opening, nodes: study.desk.spent() })
    }

    /// Searches, then decides. A move that matters and has no proved win gets one deeper look.
    fn decided(
        &self,
        study: &Study,
        ply: usize,
        level: Level,
    ) -> Result<Option<Decided>, EngineError> {
        let Some(mut moment) = study.moment(ply, level)? else { return Ok(None) };
        let decide = |moment: &Moment| {
            self.with_judge(&study.desk, |judge| decide(moment, judge, &self.config))
        };
        let mut decision = decide(&moment)?;
        if decision.is_in_doubt(&moment) && study.can_deepen() {
            study.deepen(ply, &mut moment)?;
            decision = decide(&moment)?;
        }
        if decision.wants_probes(&moment) {
            study.probe(ply, &mut moment)?;
            decision = decide(&moment)?;
        }
        Ok(Some((moment, decision)))
    }

    /// Lends the motifs, with the engine to answer those that need scores.
    pub(super) fn with_judge<T>(
        &self,
        desk: &Desk,
        decide: impl FnOnce(Judge) -> T,
    ) -> Result<T, EngineError> {
        desk.consult(|oracle| decide(Judge { motifs: &self.motifs, oracle: Some(oracle) }))
    }
}

fn recorded(
    study: &Study,
    ply: usize,
    node: &Node,
    phase: Phase,
    decision: Decision,
) -> MoveReview {
    let Decision { remark, praise, better, tactics, failed_try, advice, trees, features, unsaid } =
        decision;
    let (survey, look) = (&study.survey, &study.survey.looks[ply]);
    let played_best = node.played.filter(|&played| look.prefers(played));
    MoveReview {
        before: survey.positions[ply].clone(),
        previous: ply.checked_sub(1).and_then(|earlier| {
            Some((survey.positions[earlier].position().clone(), survey.moves[earlier]?))
        }),
        played: node.played,
        san: node.san,
        eval_before: survey.eval(ply),
        eval: survey.eval(ply + 1),
        best: better.first().copied().or(played_best).or(look.best()),
        better,
        judgment: study.judgment(ply),
        praise,
        phase,
        clock: commands::clock(node),
        remark,
        tactics,
        failed_try,
        trees,
        features,
        advice,
        result: None,
        haste: None,
        unsaid,
    }
}
