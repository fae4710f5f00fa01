//! Reviewing one game, from the searches to the remarks.

use std::sync::Arc;

use shakmaty::{Color, Position};

use super::{GameReview, Haste, Judgment, MoveReview, Opening, Part, Searcher};
use crate::analysis::{Chances, Moment, Moments, Onlooker};
use crate::board::Phase;
use crate::config::{Config, Level, MOST_JOBS};
use crate::engine::{EngineError, Launcher, Pool, Scale, Store, Tables};
use crate::human::Human;
use crate::motif::Motifs;
use crate::pgn::{Clocks, Game, Node, Tags};
use crate::reason::{Advice, Decision, Judge, Stakes, decide, tell_once};

/// What was searched for a move, and what was made of it.
type Decided = (Moment, Decision);

/// Engines, settings and motifs. One serves any number of games, from any number of threads.
///
/// ```standalone_crate
/// use kibitzer::job::Games;
/// use kibitzer::review::{Judgment, Reviewer};
/// # kibitzer::engine::host_builtin_engine();
/// # let mut config = kibitzer::config::Config::default();
/// # (config.nodes, config.cache.enabled) = (Some(2000), false);
///
/// let (game, _) = Games::new("game.pgn", &b"1. e4 e6 2. d4 Bc5 *"[..]).first(|_| {})?;
/// let review = Reviewer::new(config)?.review(game.expect("one game"), |_| true)?;
/// assert_eq!(review.moves[3].judgment, Some(Judgment::Blunder));
/// # Ok::<(), kibitzer::Error>(())
/// ```
#[derive(Debug)]
pub struct Reviewer {
    /// The engine, `jobs`, the cache, the tablebases and the networks are fixed when the reviewer is made. The other
    /// settings are read at each review, but a motif that was off then stays out of `motifs`.
    pub config: Config,
    /// What lines are judged by, less any that the config switches off.
    pub motifs: Motifs,
    pool: Pool,
    scale: Scale,
    tables: Result<Tables, EngineError>,
    human: Result<Option<Arc<dyn Human>>, EngineError>,
}

impl Reviewer {
    /// With the engine that the config names or that can be found.
    ///
    /// # Errors
    /// If there is no such engine, or as [`Reviewer::checked`].
    #[cfg(not(target_family = "wasm"))]
    pub fn new(config: Config) -> Result<Reviewer, EngineError> {
        Reviewer::with_engine(crate::engine::Program::locate(&config.engine)?, config).checked()
    }

    /// With an engine of your own, and the cache that the config asks for.
    pub fn with_engine(launcher: impl Launcher + 'static, config: Config) -> Reviewer {
        let store = cache(&config);
        Reviewer::with_store(launcher, store, config)
    }

    pub(crate) fn with_store(
        launcher: impl Launcher + 'static,
        store: Option<Box<dyn Store>>,
        config: Config,
    ) -> Reviewer {
        Reviewer {
            scale: Scale::new(launcher.curve(), config.plan().scan),
            pool: Pool::with_store(launcher, config.jobs().min(MOST_JOBS), store),
            motifs: config.motifs(),
            tables: config.tablebases.as_deref().map_or(Ok(Tables::default()), Tables::open),
            human: networks(&config),
            config,
        }
    }

    /// With this model of how people play, instead of any networks that the config names.
    #[must_use]
    pub fn with_human(self, human: Arc<dyn Human>) -> Reviewer {
        Reviewer { human: Ok(Some(human)), ..self }
    }

    /// The model of how people play, if there is one and it is switched on.
    pub(crate) fn human(&self) -> Option<&dyn Human> {
        self.human.as_ref().ok()?.as_deref().filter(|_| self.config.human.enabled)
    }

    /// Checks the settings and the tablebases now, and not at the first review. It starts no engine.
    ///
    /// # Errors
    /// If a setting is out of range, or the tablebases cannot be used.
    pub fn checked(self) -> Result<Reviewer, EngineError> {
        self.config.check_ranges()?;
        self.tables.as_ref().map_err(Clone::clone)?;
        self.human.as_ref().map_err(Clone::clone)?;
        Ok(self)
    }

    /// What went wrong with the cache or with a tablebase, if anything. Neither stops a run.
    pub fn troubles(&self) -> Vec<String> {
        let table = self.tables.iter().filter_map(Tables::trouble).map(str::to_owned);
        self.pool.cache_trouble().into_iter().chain(table).collect()
    }

    /// The engines themselves, whose scores are neither scaled nor corrected by tablebases.
    pub fn pool(&self) -> &Pool {
        &self.pool
    }

    /// The engines with their scale and the tablebases, and a count of nodes that starts at zero.
    pub fn searcher(&self) -> Searcher<'_> {
        let plan = self.config.plan();
        let searcher = Searcher::new(&self.pool, plan.screen.saturating_mul(4).min(plan.confirm));
        self.tables.iter().fold(searcher.with_scale(&self.scale), Searcher::with_tables)
    }

    /// Reviews a game that holds no notes of ours. Only the sides that `has_prose` get remarks,
    /// and the searches are the same whichever those are.
    ///
    /// # Errors
    /// If the engine fails, the config does not pass its checks, or the tablebases cannot be used.
    pub fn review(
        &self,
        game: Game,
        has_prose: impl Fn(Color) -> bool,
    ) -> Result<GameReview, EngineError> {
        let moments = self.moments(&game)?;
        let mut review = self.review_of(&moments, game, &has_prose)?;
        if self.config.variations {
            self.review_side_lines(&mut review, moments, &has_prose)?;
        }
        Ok(review)
    }

    /// A game that ends in a move of the player's own, and only that move gets prose. Where it is made in a `riddle`
    /// of a review, it is scored as Try again scores it, and added to the record.
    #[cfg(feature = "browser")]
    pub(crate) fn review_try(
        &self,
        game: Game,
        riddle: Option<&mut super::Riddle>,
    ) -> Result<GameReview, EngineError> {
        let mut moments = self.moments(&game)?;
        if let Some(riddle) = riddle {
            let tried = moments.survey.moves.last().copied().flatten();
            riddle.record = self.trial(riddle, Vec::from_iter(tried))?.record;
            moments.survey.defer_to(&mut riddle.record);
        }
        let mover = moments.survey.positions.iter().rev().nth(1).map(|it| it.position().turn());
        self.review_of(&moments, game, |side| Some(side) == mover)
    }

    /// One move of a game as [`Reviewer::review`] has it, with the tree of what it played even
    /// where no comment needed that. `None` if the game has no such move.
    ///
    /// # Errors
    /// As [`Reviewer::review`].
    pub fn review_move(&self, game: Game, index: usize) -> Result<Option<MoveReview>, EngineError> {
        let moments = self.moments(&game)?;
        let Some(mut reviewed) =
            self.review_of(&moments, game, |_| true)?.moves.into_iter().nth(index)
        else {
            return Ok(None);
        };
        let is_grown =
            reviewed.trees.iter().any(|it| it.part == Part::Played && it.branches.len() > 1);
        if !is_grown && reviewed.told().is_none_or(|tactic| tactic.part != Part::Played) {
            let stakes = Stakes::none(Part::Played);
            if let Some(tree) = moments.played_tree(index)? {
                let claim =
                    self.with_judge(&moments.searcher, |judge| judge.claim(&tree, &stakes))?;
                reviewed.trees.retain(|it| it.part != Part::Played);
                reviewed.trees.insert(0, claim.tree);
            }
        }
        Ok(Some(reviewed))
    }

    fn moments(&self, game: &Game) -> Result<Moments<'_>, EngineError> {
        self.config.check(&self.motifs)?;
        self.tables.as_ref().map_err(Clone::clone)?;
        self.human.as_ref().map_err(Clone::clone)?;
        Moments::of(game, self.searcher(), self.config.plan(), &self.config.thresholds)
    }

    fn review_of(
        &self,
        moments: &Moments,
        game: Game,
        has_prose: impl Fn(Color) -> bool,
    ) -> Result<GameReview, EngineError> {
        let clocks = Clocks::of(&game);
        let mut moves = self.review_moves(moments, &game.tags, has_prose)?;
        for (ply, reviewed) in moves.iter_mut().enumerate() {
            reviewed.clock = clocks.after(ply);
            reviewed.haste =
                Haste::of(&clocks, ply).filter(|_| reviewed.judgment == Some(Judgment::Blunder));
        }
        let opening =
            moments.survey.positions.iter().rev().find_map(|search| Opening::of(search.position()));
        let (nodes, engine) = (moments.searcher.spent(), self.pool.engine_name());
        Ok(GameReview { game, moves, opening, nodes, engine })
    }

    /// One for each move that the survey judges.
    pub(super) fn review_moves(
        &self,
        moments: &Moments,
        tags: &Tags,
        has_prose: impl Fn(Color) -> bool,
    ) -> Result<Vec<MoveReview>, EngineError> {
        let position = |ply: usize| moments.survey.positions[ply].position();
        let mut decided: Vec<(usize, Option<Decided>)> =
            moments.survey.plies().map(|ply| (ply, None)).collect();
        self.pool().side_by_side(decided.iter_mut(), |(ply, slot)| {
            let side = position(*ply).turn();
            let rating = self.config.comments.rating.or(tags.rating(side));
            let level = self.config.comments.level.unwrap_or(Level::of_rating(rating));
            *slot = self.decided(moments, *ply, level, self.onlooker(tags, side))?;
            Ok(())
        })?;
        let moves = decided.iter_mut();
        tell_once(
            moves.filter_map(|(ply, it)| it.as_mut().map(|it| (*ply, &it.0, &mut it.1))),
            has_prose,
        );
        let phases = (0..moments.survey.moves.len()).scan(Phase::Opening, |phase, ply| {
            *phase = Phase::of(position(ply).board()).max(*phase);
            Some(*phase)
        });
        let phases = Vec::from_iter(phases);
        let record = |(ply, decided): (usize, Option<Decided>)| {
            let known = decided.as_ref().map_or((None, None), |(moment, _)| moment.known);
            let (human, displaced) =
                decided.as_ref().map(|it| (it.0.chances, it.0.displaced)).unwrap_or_default();
            let decision = decided.map(|it| it.1).unwrap_or_default();
            let result = known.1.filter(|_| known.0 > known.1);
            MoveReview { result, human, displaced, ..recorded(moments, ply, phases[ply], decision) }
        };
        Ok(decided.into_iter().map(record).collect())
    }

    /// Searches, then decides. A move that matters and has no proved win gets one deeper search.
    fn decided(
        &self,
        moments: &Moments,
        ply: usize,
        level: Level,
        onlooker: Option<Onlooker>,
    ) -> Result<Option<Decided>, EngineError> {
        let Some(mut moment) = moments.moment(ply, level, onlooker)? else { return Ok(None) };
        let decide = |moment: &Moment| {
            self.with_judge(&moments.searcher, |judge| decide(moment, judge, &self.config))
        };
        let mut decision = decide(&moment)?;
        if decision.is_in_doubt(&moment) && moments.can_deepen() {
            moments.deepen(ply, &mut moment, onlooker)?;
            decision = decide(&moment)?;
        }
        // A natural move with nothing to say for it teaches less than the engine's with its point.
        let is_bare = |it: &Decision| matches!(it.advice, Some(Advice::Plain));
        if moment.displaced.is_some() && is_bare(&decision) {
            let plain = self.decided(moments, ply, level, None)?.filter(|it| !is_bare(&it.1));
            if let Some((other, decision)) = plain {
                let chances = moment.chances.map(|it| Chances { advised: 0.0, ..it });
                return Ok(Some((Moment { chances, ..other }, decision)));
            }
        }
        Ok(Some((moment, decision)))
    }

    /// Lends the motifs, with the engine to answer them and the proof.
    pub(super) fn with_judge<T>(
        &self,
        searcher: &Searcher,
        decide: impl FnOnce(Judge) -> T,
    ) -> Result<T, EngineError> {
        let motifs = self.config.switched_on(&self.motifs);
        searcher.lend(|oracle, witness| {
            decide(Judge { motifs: &motifs, oracle: Some(oracle), witness: Some(witness) })
        })
    }
}

#[cfg(not(target_family = "wasm"))]
fn cache(config: &Config) -> Option<Box<dyn Store>> {
    use crate::engine::Cache;
    let settings = Some(&config.cache).filter(|it| it.enabled)?;
    let folder = settings.folder.clone().or_else(Cache::usual_folder)?;
    Some(Box::new(Cache::open(&folder, settings.most_megabytes << 20)))
}

#[cfg(not(target_family = "wasm"))]
impl Config {
    /// Where `kibitzer download maia` puts the networks. `None` where there is no cache folder.
    pub fn downloaded_networks(&self) -> Option<std::path::PathBuf> {
        Some(self.cache.folder.clone().or_else(crate::engine::Cache::usual_folder)?.join("maia"))
    }
}

#[cfg(not(target_family = "wasm"))]
fn networks(config: &Config) -> Result<Option<Arc<dyn Human>>, EngineError> {
    let downloaded = || {
        config
            .downloaded_networks()
            .filter(|it| it.read_dir().is_ok_and(|mut it| it.next().is_some()))
    };
    let Some(folder) =
        config.human.folder.clone().or_else(downloaded).filter(|_| config.human.enabled)
    else {
        return Ok(None);
    };
    Ok(Some(Arc::new(crate::human::Maia::open(&folder)?)))
}

#[cfg(target_family = "wasm")]
fn networks(_: &Config) -> Result<Option<Arc<dyn Human>>, EngineError> {
    Ok(None)
}

#[cfg(target_family = "wasm")]
fn cache(_: &Config) -> Option<Box<dyn Store>> {
    None
}

fn recorded(moments: &Moments, ply: usize, phase: Phase, decision: Decision) -> MoveReview {
    let Decision {
        remark,
        untold,
        praise,
        is_common,
        better,
        tactics,
        failed_try,
        advice,
        trees,
        features,
        unsaid,
        proof,
    } = decision;
    let (survey, analysis) = (&moments.survey, &moments.survey.analyses[ply]);
    let node = Node::new(survey.positions[ply].position(), survey.moves[ply]);
    let played_best = node.played.filter(|&played| analysis.prefers(played));
    let best = better.first().copied().or(played_best).or(analysis.best());
    let advised = if better.is_empty() { Vec::from_iter(best) } else { better.clone() };
    MoveReview {
        record: survey.record_at(ply, advised),
        before: survey.positions[ply].clone(),
        previous: ply.checked_sub(1).and_then(|earlier| {
            Some((survey.positions[earlier].position().clone(), survey.moves[earlier]?))
        }),
        played: node.played,
        san: node.san,
        eval_before: survey.eval(ply),
        eval: survey.eval_after(ply),
        best,
        better,
        judgment: moments.judgment(ply),
        praise: praise.filter(|_| !is_common),
        phase,
        clock: None,
        remark,
        untold,
        tactics,
        failed_try,
        trees,
        features,
        advice,
        result: None,
        haste: None,
        unsaid,
        proof,
        side_lines: Vec::new(),
        human: None,
        displaced: None,
    }
}
