//! Growing the tree of a move: which replies are searched, and how deeply.

use shakmaty::{Move, Position, Square};

use super::searcher::GLANCE;
use super::tree::answered;
use super::{Branch, Question, Searcher, Tree};
use crate::board::{Line, Pawns, Ply, Score, Step, WinChance, exchange, passed, replies};
use crate::engine::{Analysis, EngineError, Nodes, Search};

/// A tree has no more branches than this beside its best defence.
const MOST_BRANCHES: usize = 6;
/// Our later moves are questioned up to this one, while they force.
const LAST_QUESTIONED: Ply = Ply(4);
/// A mate that takes longer is not told to its end, so its line need not be whole.
const LONGEST_MATE: u32 = 7;
/// A line of fewer half-moves than this may stop before an offer has paid.
const SHORT_LINE: usize = 9;
/// A line is searched again after so many half-moves.
const TRUSTED: [usize; 2] = [3, 7];
/// Two searches that differ by more points of win% than this are not both right.
const DISAGREEMENT: WinChance = 12.0;
/// Two scores this close, in win% and in centipawns, are as good as each other.
const AS_GOOD: (WinChance, i32) = (4.0, 150);

/// A move to grow a tree from, and what is known of it.
pub struct Seed {
    /// The position before the move.
    pub root: Search,
    /// The move, and an engine's line after it.
    pub line: Line,
    pub score: Score,
    /// A search of the position after the move, where there has been one.
    pub defence: Option<Analysis>,
    /// The game's reply to the move, and the search after that.
    pub game: Option<(Move, Analysis)>,
    /// The move is the engine's proposal, and a plainer one that is as good may take its place.
    pub is_proposal: bool,
    /// The game's move, which may not take its place.
    pub rival: Option<Move>,
}

pub struct Grower<'a> {
    pub searcher: &'a Searcher<'a>,
    /// For the best defence, and for a reply that a small search finds no answer to.
    pub confirm: Nodes,
    /// For every other question.
    pub branch: Nodes,
}

/// A search to be made after `stem`, which ends with our move.
struct Probe {
    question: Question,
    stem: Line,
    /// The replies to choose among; none for a pass.
    among: Vec<Move>,
}

impl Seed {
    /// The best line as it stands, with no search.
    pub fn bare(&self) -> Tree {
        let line = match &self.defence {
            Some(defence) => self.line.truncated(1).continued(defence.line.iter().copied()),
            None => self.line.clone(),
        };
        let best = Branch { question: Question::Best, line, score: self.score, reply: Ply(1) };
        Tree { best, second_opinion: None, others: Vec::new(), is_deep: false }
    }
}

impl Grower<'_> {
    pub fn grow(&self, seed: &Seed) -> Result<Tree, EngineError> {
        let mut tree = seed.bare();
        if seed.line.first().is_none_or(|first| first.after().is_game_over()) {
            return Ok(tree);
        }
        if let Some(sooner) = self.without_delay(seed, &tree.best, seed.is_proposal)? {
            tree.best = sooner;
        }
        self.confirm_defence(seed, &mut tree)?;
        let game = seed.game.iter().filter(|_| tree.best.line.moves()[0] == seed.line.moves()[0]);
        for (reply, analysis) in game.filter(|(it, _)| tree.best.line.moves().get(1) != Some(it)) {
            let stem = tree.best.line.truncated(1).continued([*reply]);
            tree.others.push(Branch { reply: Ply(1), ..answered(Question::Game, &stem, analysis) });
        }
        let first_round = probes(&tree.best.line, Ply(0));
        let asked = self.ask(seed, &mut tree, first_round)?;
        let is_taken =
            |it: &&Branch| it.reply == Ply(1) && it.line.first().is_some_and(Step::is_taken);
        let second_round = asked.iter().filter(is_taken).flat_map(|it| probes(&it.line, Ply(2)));
        self.ask(seed, &mut tree, second_round.collect())?;
        tree.promote_best_defence();
        if let Some(sooner) = self.without_delay(seed, &tree.best, false)? {
            tree.best = sooner;
        }
        for branch in std::iter::once(&mut tree.best).chain(&mut tree.others) {
            self.complete_mate(seed, branch)?;
            self.complete_offer(seed, branch)?;
        }
        Ok(tree)
    }

    /// One more reply to the tree's move, unless a branch has it.
    pub fn add_reply(&self, seed: &Seed, tree: &mut Tree, reply: Move) -> Result<(), EngineError> {
        let stem = tree.best.line.truncated(1);
        let question = match stem.first() {
            Some(it) if reply.to() == it.to() && it.played().is_capture() => Question::Recaptures,
            Some(it) if replies::offered(it, reply).is_gain() => Question::Accepts,
            _ => Question::Defends,
        };
        let added = self.ask(seed, tree, vec![Probe { question, stem, among: vec![reply] }])?.len();
        tree.others.iter_mut().rev().take(added).try_for_each(|branch| {
            self.complete_mate(seed, branch)?;
            self.complete_offer(seed, branch)
        })?;
        tree.promote_best_defence();
        Ok(())
    }

    /// The end of an engine's line is its least searched part, and often missing. So all but its first moves
    /// are searched again, a stretch at a time.
    pub fn play_out(
        &self,
        root: &Search,
        branch: &mut Branch,
        nodes: Nodes,
    ) -> Result<(), EngineError> {
        for kept in TRUSTED.into_iter().filter(|_| nodes >= GLANCE) {
            let stem = branch.line.truncated(kept);
            // A mate or a dead draw is a proof as it stands.
            if branch.score.mates() || branch.score == Score::DRAW || stem.end().is_game_over() {
                break;
            }
            branch.line = stem.continued(self.searcher.search(root.along(&stem).at(nodes))?.line);
        }
        Ok(())
    }

    /// One search's line may hold a poor defence, so the position after the move gets its own.
    fn confirm_defence(&self, seed: &Seed, tree: &mut Tree) -> Result<(), EngineError> {
        let stem = tree.best.line.truncated(1);
        let is_same_move = stem.moves() == &seed.line.moves()[..1];
        let known = seed.defence.clone().filter(|it| is_same_move && it.nodes >= self.confirm);
        tree.second_opinion = match known {
            Some(_) => Some(seed.line.clone()).filter(|it| it.moves() != tree.best.line.moves()),
            None => Some(tree.best.line.clone()),
        };
        let analysis = match known {
            Some(analysis) => analysis,
            None => self.searcher.search(seed.root.along(&stem).at(self.confirm))?,
        };
        let confirmed = |analysis: &Analysis| Branch {
            reply: Ply(1),
            ..answered(Question::Best, &stem, analysis)
        };
        let mut confirmed_once = confirmed(&analysis);
        // The two searches disagree, and one of them has missed something.
        if seed.score.win_chance() - confirmed_once.score.win_chance() > DISAGREEMENT {
            let deeper = seed.root.along(&stem).at(self.confirm.saturating_mul(3));
            confirmed_once = confirmed(&self.searcher.search(deeper)?);
        }
        let confirmed = confirmed_once;
        // A mate is a proof, which a search that misses it does not undo.
        if confirmed.score.mates() || !tree.best.score.mates() {
            tree.best = confirmed;
        }
        Ok(())
    }

    /// Searches the probes that no branch answers yet, and adds them to the tree.
    fn ask(
        &self,
        seed: &Seed,
        tree: &mut Tree,
        mut probes: Vec<Probe>,
    ) -> Result<Vec<Branch>, EngineError> {
        probes.retain(|probe| !tree.branches().any(|branch| probe.is_answered_by(branch)));
        probes.truncate(MOST_BRANCHES.saturating_sub(tree.others.len()));
        let searches: Vec<_> = probes.iter().map(|probe| probe.search(seed, self.branch)).collect();
        if searches.is_empty() {
            return Ok(Vec::new());
        }
        let mut asked = Vec::new();
        for (probe, analysis) in probes.iter().zip(self.searcher.run(vec![searches])?) {
            let Some(mut branch) = probe.branch(&analysis) else { continue };
            if branch.question != Question::Threat && branch.defends_better_than(&tree.best) {
                let stem = branch.line.truncated(branch.reply.0 + 1);
                let analysis = self.searcher.search(seed.root.along(&stem).at(self.confirm))?;
                branch =
                    Branch { reply: branch.reply, ..answered(branch.question, &stem, &analysis) };
            }
            asked.push(branch);
        }
        tree.others.extend(asked.iter().cloned());
        Ok(asked)
    }

    /// Engines are in no hurry to take what cannot run away. This is the branch with that
    /// capture made as soon as it can be, if a search agrees that it is as good then.
    fn without_delay(
        &self,
        seed: &Seed,
        branch: &Branch,
        from_the_start: bool,
    ) -> Result<Option<Branch>, EngineError> {
        let line = &branch.line;
        let steps = line.ours().take_while(|step| step.ply() <= LAST_QUESTIONED);
        let mut steps = steps.filter(|step| step.is_first() == from_the_start);
        let stem = steps.find_map(|step| {
            let capture =
                delayed_capture(step).filter(|&it| !step.is_first() || Some(it) != seed.rival)?;
            Some(line.truncated(step.ply().0).continued([capture]))
        });
        let Some(stem) = stem.filter(|_| !branch.score.mates()) else { return Ok(None) };
        let analysis =
            self.searcher.search(seed.root.along(&stem).at(self.branch.saturating_mul(2)))?;
        let sooner = Branch { reply: branch.reply, ..answered(branch.question, &stem, &analysis) };
        Ok(Some(sooner).filter(|sooner| !is_worse(sooner.score, branch.score)))
    }

    /// A line that stops while we are still behind after an offer is searched on, once.
    fn complete_offer(&self, seed: &Seed, branch: &mut Branch) -> Result<(), EngineError> {
        let line = &branch.line;
        let is_behind = line.ours().skip(1).all(|step| step.standing() <= Pawns::ZERO)
            && line.gain() < Pawns::ZERO;
        let is_short = line.len() < SHORT_LINE && !line.end().is_game_over();
        if is_behind
            && is_short
            && branch.score > Score::DRAW
            && line.step(Ply(1)).is_some_and(|reply| reply.takes_back() || reply.takes_piece())
        {
            let analysis = self.searcher.search(seed.root.along(line).at(self.branch))?;
            branch.line = line.continued(analysis.line);
        }
        Ok(())
    }

    /// A mating line that the engine cut short is searched on to the mate.
    fn complete_mate(&self, seed: &Seed, branch: &mut Branch) -> Result<(), EngineError> {
        for _ in 0..3 {
            if branch.line.end().is_game_over() || branch.score < Score::Mates(LONGEST_MATE) {
                break;
            }
            let analysis = self.searcher.search(seed.root.along(&branch.line).at(self.branch))?;
            branch.line = branch.line.continued(analysis.line);
        }
        Ok(())
    }
}

impl Probe {
    fn is_answered_by(&self, branch: &Branch) -> bool {
        let (stem, moves) = (self.stem.moves(), branch.line.moves());
        moves.starts_with(stem) && moves.get(stem.len()).is_some_and(|it| self.among.contains(it))
    }

    fn search(&self, seed: &Seed, nodes: Nodes) -> Search {
        let mut search = seed.root.along(&self.stem).at(nodes);
        match self.among[..] {
            [] => Search::new(passed(search.position()).unwrap_or_default()).at(nodes),
            [only] => search.after(only).at(nodes),
            _ => {
                search.among.clone_from(&self.among);
                search
            }
        }
    }

    /// `None` if the engine chose a reply that it was not offered.
    fn branch(&self, analysis: &Analysis) -> Option<Branch> {
        let stem = match self.among[..] {
            [] => self.stem.with_pass()?,
            [only] => self.stem.continued([only]),
            _ => analysis.best().filter(|it| self.among.contains(it)).map(|_| self.stem.clone())?,
        };
        Some(Branch { reply: Ply(self.stem.len()), ..answered(self.question, &stem, analysis) })
    }
}

/// The questions about our moves from `from` on, for as long as they force.
fn probes(line: &Line, from: Ply) -> Vec<Probe> {
    let mut probes = Vec::new();
    for step in line.ours().take_while(|step| step.ply() <= LAST_QUESTIONED) {
        if step.ply() >= from && !step.after().is_game_over() {
            let stem = line.truncated(step.ply().0 + 1);
            let probe = |(question, among)| Probe { question, stem: stem.clone(), among };
            probes.extend(questions(step).into_iter().map(probe));
        }
        let has_won = step.standing() >= Pawns(2);
        if has_won || (!step.is_forcing() && !step.takes_or_promotes()) {
            break;
        }
    }
    probes
}

/// Each question about one of our moves, with the replies that it is about.
fn questions(step: Step) -> Vec<(Question, Vec<Move>)> {
    let taking = if step.played().is_capture() { Question::Recaptures } else { Question::Accepts };
    // Any capture of our first move is asked about. A capture of a later move only if it seems to win
    // material.
    let is_asked = |&reply: &Move| step.is_first() || replies::offered(step, reply).is_gain();
    let captures = replies::captures_of_mover(step).into_iter().filter(is_asked);
    let mut questions: Vec<_> = captures.take(3).map(|reply| (taking, vec![reply])).collect();
    if step.is_first() {
        // The largest man that is left to be taken has a question of its own.
        let others = replies::captures_of_others(step);
        let most = others.iter().map(|&it| Pawns::of_move(it)).max();
        let (largest, others) =
            others.into_iter().partition(|&it| Some(Pawns::of_move(it)) == most);
        questions.extend([largest, others].map(|among| (Question::Accepts, among)));
        questions.extend(replies::defences(step).into_iter().map(|it| (Question::Defends, it)));
    }
    // Where the engine's reply gives material away, the replies that give nothing away are searched too.
    if step.reply().is_some_and(replies::throws_material) {
        questions.push((Question::Defends, replies::safe_replies(step)));
    }
    questions.retain(|(_, among)| !among.is_empty());
    if step.is_first() && !step.checks() {
        questions.push((Question::Threat, Vec::new()));
    }
    questions
}

/// A capture that pays now, of a man that the line takes only later.
fn delayed_capture(step: Step) -> Option<Move> {
    let is_idle = !step.takes_or_promotes() && !step.checks();
    let least = if is_idle { Pawns(1) } else { Pawns(2) };
    let falls_later = |&square: &Square| {
        let takes = |later: Step| {
            let now = step.line().follow(square, step.ply(), later.ply());
            now.is_some_and(|now| later.captures_on(now))
        };
        step.later().take(3).any(takes)
    };
    let victims = step.before().them().into_iter().filter(falls_later);
    let captures = victims.filter_map(|square| exchange::best_capture(step.before(), square));
    let (capture, value) = captures.max_by_key(|&(_, value)| value)?;
    let is_delay = is_idle || (step.is_first() && step.exchange_value() < value);
    (is_delay && value >= least).then_some(capture)
}

/// `score` is clearly below `other`.
pub(crate) fn is_worse(score: Score, other: Score) -> bool {
    let lead = other.centipawns().saturating_sub(score.centipawns());
    other.win_chance() - score.win_chance() > AS_GOOD.0 || (lead > AS_GOOD.1 && !score.mates())
}

/// The line mates, or is ahead in material at some point of its first moves.
pub(super) fn is_sharp(line: &Line) -> bool {
    let owed = line.first().filter(|first| first.takes_back()).and_then(Step::answered);
    let owed = owed.map_or(Pawns::ZERO, Pawns::of_move);
    line.mates() || line.ours().take(6).any(|step| step.standing() > owed)
}
