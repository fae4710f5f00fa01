//! One move that someone asks about, outside any game.

use shakmaty::Position;

use super::{JudgedBranch, Part, Question, Reviewer, Tactic, Unsaid};
use crate::analysis::{Grower, Seed};
use crate::board::geometry::covers;
use crate::board::{Line, Ply, Score};
use crate::engine::{Analysis, EngineError, Search};
use crate::motif::{Motifs, Verdict};
use crate::reason::{Stakes, told_part};

/// A look-alike is looked for this far into an engine's line.
const LONGEST_LOOK_ALIKE: usize = 12;

/// A move, its tree, and what another program could take it for.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Examination {
    /// The best defence first.
    pub branches: Vec<JudgedBranch>,
    /// `None` where the move wins nothing, and has no idea to show.
    pub tactic: Option<Tactic>,
    /// Each finding that was set aside, and each claim that was not made.
    pub unsaid: Vec<Unsaid>,
    /// Longer lines that hold a motif's shape which the branches stop short of, with the
    /// rejections of only those motifs.
    pub look_alikes: Vec<Verdict>,
}

impl Examination {
    /// On the best defence.
    pub fn verdict(&self) -> &Verdict {
        &self.branches[0].verdict
    }

    /// On each branch but the threat, whose line cannot be played, and then on each look-alike.
    pub fn verdicts(&self) -> Vec<&Verdict> {
        let played_out = self.branches.iter().filter(|it| it.question != Question::Threat);
        played_out.map(|it| &it.verdict).chain(&self.look_alikes).collect()
    }

    /// The verdict that has most to say of a motif: one that finds it, else one that rejects it.
    pub fn on(&self, motif: &str) -> &Verdict {
        let all = || self.verdicts().into_iter();
        let found = all().find(|it| it.finding(motif).is_some());
        found.or_else(|| all().find(|it| it.rejection(motif).is_some())).unwrap_or(self.verdict())
    }
}

impl Reviewer {
    /// `line` and the engine's main line after it, up to the mate, the win of material or a point of rest.
    ///
    /// # Errors
    /// If the engine fails.
    pub fn continued(&self, line: &Line) -> Result<Line, EngineError> {
        let whole = line.continued(self.search_after(line)?.line);
        Ok(whole.truncated(told_part(&whole).len().max(line.len())))
    }

    /// The verdicts on `line` as the engine plays it on, the shortest first. A capture that the engine would not
    /// make is there for its rejections only.
    pub(crate) fn played_on(
        &self,
        line: &Line,
        motifs: &Motifs,
    ) -> Result<Vec<Verdict>, EngineError> {
        let (whole, searcher) = (line.continued(self.search_after(line)?.line), self.searcher());
        let shortest = told_part(&whole).len().max(line.len() + 1).min(whole.len());
        let longest = whole.len().min(line.len() + LONGEST_LOOK_ALIKE).max(shortest);
        let sequels = (shortest..=longest).map(|plies| whole.truncated(plies));
        let at_rest =
            sequels.filter(|it| [shortest, longest].contains(&it.len()) || !it.stops_early());
        let mut verdicts =
            at_rest.map(|it| searcher.judge(motifs, it)).collect::<Result<Vec<_>, _>>()?;
        let strikes = strikes(&whole).into_iter().filter(|_| line.len() == 2);
        verdicts.extend(strikes.map(|it| Verdict {
            found: Vec::new(),
            headline: Vec::new(),
            ..motifs.judge(it, None)
        }));
        Ok(verdicts)
    }

    fn search_after(&self, line: &Line) -> Result<Analysis, EngineError> {
        let plan = self.config.plan();
        let nodes = plan.passes.last().map_or(plan.scan, |pass| pass.nodes);
        self.searcher().search(Search::new(line.start().clone()).along(line).at(nodes))
    }

    /// The tree of the first move of `line`, or of the engine's move if the line is empty.
    ///
    /// # Errors
    /// If the engine fails.
    pub fn examine(&self, line: &Line) -> Result<Examination, EngineError> {
        let (stem, searcher, plan) = (line.truncated(1), self.searcher(), self.config.plan());
        let analysis = self.search_after(&stem)?;
        let seed = Seed {
            rival: None,
            root: Search::new(line.start().clone()),
            line: stem.continued(analysis.line.iter().copied()),
            score: stem.steps().fold(analysis.score, |score: Score, _| score.one_ply_earlier()),
            defence: (!stem.is_empty()).then_some(analysis),
            game: None,
            is_proposal: false,
        };
        let tree = Grower { searcher: &searcher, confirm: plan.confirm, branch: plan.branch }
            .grow(&seed)?;
        let claim =
            self.with_judge(&searcher, |judge| judge.claim(&tree, &Stakes::none(Part::Played)))?;
        let mut examination = Examination {
            branches: claim.tree.branches,
            tactic: claim.tactic.filter(|_| !stem.stalemates()),
            unsaid: claim.unsaid,
            look_alikes: Vec::new(),
        };
        let answered = || tree.branches().filter(|it| it.question != Question::Threat);
        let longer = answered().map(|branch| branch.line.truncated(LONGEST_LOOK_ALIKE));
        for line in longer.chain(answered().flat_map(|branch| strikes(&branch.line))) {
            let mut verdict = self.config.switched_on(&self.motifs).judge(line, None);
            verdict.rejected.retain(|it| {
                let known = examination.on(it.motif);
                let is_known =
                    known.finding(it.motif).is_some() || known.rejection(it.motif).is_some();
                it.evidence.ply == Ply(0) && !is_known
            });
            (verdict.found, verdict.headline) = Default::default();
            examination.look_alikes.extend(Some(verdict).filter(|it| !it.rejected.is_empty()));
        }
        Ok(examination)
    }
}

/// The move, the reply, and each capture on a square that the reply has left uncovered: the
/// lines that look like a deflection, whether or not an engine would play them.
fn strikes(line: &Line) -> Vec<Line> {
    let Some(reply) = line.step(Ply(1)) else { return Vec::new() };
    let captures = reply.after().capture_moves().into_iter();
    let abandoned = captures.filter(|it| covers(reply.board_before(), reply.from(), it.to()));
    abandoned.map(|capture| line.truncated(2).continued([capture])).collect()
}
