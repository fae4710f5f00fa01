//! From a tree to a tactic: its result, its idea, and why nothing more is claimed.

use shakmaty::{Move, Position, Role};

use super::winnings::{SURE_LENGTH, has_throw, opening_moves, winnings};
use super::{
    JudgedBranch, JudgedTree, Part, Stakes, Tactic, Unsaid, Why, Win, idea, naming, result, sequel,
};
use crate::analysis::{Branch, Question, Tree};
use crate::board::geometry::is_pawn_ending;
use crate::board::{Line, Pawns, Ply, Score, Standing, Step, replies};
use crate::motif::{Motifs, Oracle, Reason, Verdict};

/// A line that wins nothing is shown this far beyond its reply.
const QUIET_PLIES: usize = 4;
/// In moves.
const LONGEST_MATE: u32 = 8;
/// A perpetual check has repeated within so many half-moves.
const DRAWING_PLIES: usize = 12;

/// The motifs, and the scores that a few of them ask for.
#[derive(Clone, Copy)]
pub struct Judge<'a> {
    pub motifs: &'a Motifs,
    pub oracle: Option<&'a dyn Oracle>,
}

/// What a tree comes to.
pub struct Claim {
    pub tree: JudgedTree,
    pub tactic: Option<Tactic>,
    pub unsaid: Vec<Unsaid>,
}

impl Judge<'_> {
    pub fn claim(&self, tree: &Tree, stakes: &Stakes) -> Claim {
        let part = stakes.part;
        let (best, no_result) = self.best_defence(tree, stakes);
        // A branch that leaves the best defence only after the win has nothing to add.
        let told = best.verdict.line.moves();
        let differs = |it: &&Branch| {
            !it.line.moves().starts_with(told) || (told.len() == 1 && it.question != Question::Best)
        };
        let others: Vec<_> = tree
            .branches()
            .filter(differs)
            .map(|it| self.side_line(it, &tree.best, stakes))
            .map(as_side_line)
            .collect();
        let mut branches: Vec<_> = [best].into_iter().chain(others).collect();
        let result = branches[0].win.filter(|_| no_result.is_none());
        let is_unproved = matches!(
            no_result,
            Some(Why::TooSmall | Why::Unconfirmed | Why::NotForced | Why::NoGain)
        );
        let best_counts = is_unproved && stakes.is_critical;
        let set_aside = idea::sift(&mut branches, best_counts, result, stakes, self.motifs);
        let most = if matches!(result, Some(Win::Mate(_))) { 1 } else { 2 };
        let idea = naming::choose(&branches, most);

        // A motif is given the reason of the branch in which it got furthest.
        let mut unsaid = Vec::from_iter(no_result.map(|why| Unsaid { part, motif: None, why }));
        for (motif, why) in naming::passed_over(&branches).into_iter().chain(set_aside) {
            let is_named = idea.chapters.iter().any(|&(_, named)| named == motif);
            if !is_named && unsaid.iter().all(|it| it.motif != Some(motif)) {
                unsaid.push(Unsaid { part, motif: Some(motif), why });
            }
        }
        let shown = match idea.chapters[..] {
            [] => shown_without_motif(&branches, result, part),
            _ => Some(idea.shown),
        };
        let is_to_the_point = !matches!(no_result, Some(Why::NoDifference | Why::NotBorneOut))
            && Standing::of(branches[0].score) >= Standing::Level;
        let win = result.or(shown.filter(|_| is_to_the_point).map(|_| Win::Initiative));
        let tactic = win.map(|win| Tactic {
            part,
            verdict: branches[0].verdict.clone(),
            win,
            // The words count what the move before took, but for a single pawn beside a played or missed win
            // of four or more: they say "wins a rook", and not "a rook for a pawn".
            counts_previous: stakes.owed.is_gain()
                && (part == Part::Allowed
                    || stakes.owed > Pawns(1)
                    || !matches!(win, Win::Material(Pawns(4..)))),
            is_slow: (tree.is_deep && branches[0].verdict.line.len() > SURE_LENGTH)
                || has_throw(&branches[0].verdict.line),
            sequel: match win {
                Win::Material(net) => {
                    sequel::of(&tree.best, &branches[0].verdict.line, net, stakes)
                }
                _ => None,
            },
            was_threatened: false,
            told_before: false,
            is_terse: false,
            branches: branches.clone(),
            shown: shown.unwrap_or(0),
            chapters: idea.chapters,
        });
        Claim { tree: JudgedTree { part, branches }, tactic, unsaid }
    }

    /// The defence that concedes least, and why that is not claimed if it is not.
    fn best_defence(&self, tree: &Tree, stakes: &Stakes) -> (JudgedBranch, Option<Why>) {
        let judged = |branch: &Branch, line, win| JudgedBranch {
            question: Question::Best,
            reply: Ply(1),
            ..self.judged(branch, line, win)
        };
        let best = &tree.best;
        if let Some((line, win)) = mate_in(best) {
            return (judged(best, line, Some(win)), None);
        }
        let why = match result::material(tree, stakes) {
            Ok(result::Conceded { by, winnings }) => {
                return (judged(by, winnings.line, Some(Win::Material(winnings.net))), None);
            }
            Err(why) => why,
        };
        // In a drawn line the engine may refuse an offer whose capture stalemates, so the stalemate shows
        // only in the branches that take it. Those are searched for a resource too.
        let stalemates = |it: &&Branch| {
            best.score == Score::DRAW
                && matches!(it.question, Question::Accepts | Question::Recaptures)
                && it.line.end().is_stalemate()
        };
        let mut saving = [best].into_iter().chain(tree.others.iter().filter(stalemates));
        match saving.find_map(|branch| self.resource(branch)) {
            Some(line) => (judged(best, line, Some(Win::Resource)), None),
            None => {
                let side_line = self.side_line(best, best, stakes);
                (judged(best, side_line.verdict.line, side_line.win), Some(why))
            }
        }
    }

    /// The start of the line that saves a draw, or wins an ending with no material.
    fn resource(&self, best: &Branch) -> Option<Line> {
        let line = &best.line;
        let trades_down = is_pawn_ending(line.truncated(3).end().board())
            && !is_pawn_ending(line.start().board());
        let plies = match best.score.centipawns() {
            -10..=10 => DRAWING_PLIES,
            _ if trades_down => 3,
            _ => 1,
        };
        let mut resources = self.motifs.clone();
        resources.retain(|name| self.motifs.get(name).is_some_and(|it| it.profile().is_result));
        let verdict = resources.judge(line.truncated(plies), self.oracle);
        let lead = verdict.leading().next()?;
        Some(line.truncated(lead.evidence.told_to.0 + 1))
    }

    fn side_line(&self, branch: &Branch, best: &Branch, stakes: &Stakes) -> JudgedBranch {
        let holds = crate::analysis::is_worse(branch.score, best.score);
        let material = || {
            let (won, win) = match winnings(&branch.line, stakes.owed, true) {
                Ok(won) => (won.line, Win::Material(won.net)),
                Err(_) => {
                    let regained = winnings(&branch.line, stakes.owed - Pawns(1), false);
                    (regained.ok().filter(|_| stakes.owed > Pawns(1))?.line, Win::Recapture)
                }
            };
            (!holds).then(|| (branch.line.truncated(won.len().max(branch.reply.0 + 1)), win))
        };
        let (line, win) = match mate_in(branch).or_else(material) {
            Some((line, win)) => (line, Some(win)),
            None => (opening_moves(&branch.line, branch.reply.0 + QUIET_PLIES), None),
        };
        // Only the best defence is worth an engine's time for the motifs that need scores.
        let oracle = self.oracle.filter(|_| branch.question == Question::Best);
        Judge { oracle, ..*self }.judged(branch, line, win)
    }

    fn judged(&self, branch: &Branch, line: Line, win: Option<Win>) -> JudgedBranch {
        let verdict = self.motifs.judge_preferring(line, self.oracle, idea::turn);
        let verdict = match with_a_queen(&verdict) {
            Some(line) => self.motifs.judge_preferring(line, self.oracle, idea::turn),
            None => verdict,
        };
        JudgedBranch {
            question: branch.question,
            verdict,
            score: branch.score,
            reply: branch.reply,
            win,
        }
    }
}

/// Where another defence concedes less, the engine's first choice becomes a side line. It is then named by
/// what its reply does: it takes back, accepts or defends.
fn as_side_line(branch: JudgedBranch) -> JudgedBranch {
    let takes_back = branch.verdict.line.step(Ply(1)).is_some_and(Step::takes_back);
    let question = match branch.question {
        Question::Best if takes_back => Question::Recaptures,
        Question::Best if branch.tempts() => Question::Accepts,
        Question::Best => Question::Defends,
        question => question,
    };
    JudgedBranch { question, ..branch }
}

fn mate_in(branch: &Branch) -> Option<(Line, Win)> {
    let Score::Mates(moves) = branch.score else { return None };
    // A mate that is far off and needs a new queen is, to a player, a promotion.
    let queens = branch.line.ours().any(|it| it.promotes_to().is_some());
    if moves > LONGEST_MATE && queens && winnings(&branch.line, Pawns::ZERO, true).is_ok() {
        return None;
    }
    Some(match branch.line.mates() {
        true => (branch.line.clone(), Win::Mate(branch.line.ours().count() as u32)),
        false => (branch.line.truncated(branch.reply.0 + QUIET_PLIES), Win::Mate(moves)),
    })
}

/// The line with a queen for an engine's idle underpromotion.
fn with_a_queen(verdict: &Verdict) -> Option<Line> {
    let line = &verdict.line;
    let is_idle = |step: &Step| {
        let queen_would_do = verdict
            .rejected
            .iter()
            .any(|it| it.reason == Reason::QueenWouldDo && it.evidence.ply == step.ply());
        step.promotes_to().is_some_and(|role| role != Role::Queen)
            && (queen_would_do || step.is_taken())
    };
    let step = line.ours().find(is_idle)?;
    let (from, to, capture) = (step.from(), step.to(), step.played().capture());
    let queening =
        Move::Normal { role: Role::Pawn, from, capture, to, promotion: Some(Role::Queen) };
    let rest = line.moves()[step.ply().0 + 1..].iter().map(|&later| match later {
        Move::Normal { role, from, to: square, promotion, .. } if square == to => {
            Move::Normal { role, from, to, promotion, capture: Some(Role::Queen) }
        }
        other => other,
    });
    let queened = line.truncated(step.ply().0).continued([queening]).continued(rest);
    // The line's first move is never changed, and the queen must win at least as much.
    (queened.gain() >= line.gain() && !step.is_first()).then_some(queened)
}

/// Where no motif is the idea: the branch that shows why they may not take, or what is threatened.
fn shown_without_motif(
    branches: &[JudgedBranch],
    result: Option<Win>,
    part: Part,
) -> Option<usize> {
    let fails = |branch: &JudgedBranch| {
        let is_lost = matches!(branch.win, Some(Win::Mate(_) | Win::Material(_)));
        let is_offer =
            branch.verdict.line.first().is_some_and(|it| replies::largest_offer(it).is_gain());
        let is_plain = branch.verdict.line.len() <= 7 || result == Some(Win::Material(Pawns(1)));
        branch.reply == Ply(1)
            && branch.tempts()
            && is_lost
            && is_offer
            && (is_plain || result.is_none())
    };
    // A quiet move's threat is shown if it mates within five moves, or wins by more than a plain capture.
    let is_hidden_threat = |branch: &JudgedBranch| {
        let line = &branch.verdict.line;
        let is_quiet =
            line.first().is_some_and(|it| !it.takes_or_promotes() && !it.before().is_check());
        let is_plain =
            |blow: Step| blow.takes_piece() && blow.exchange_value() >= line.gain() - Pawns(1);
        let is_large = match branch.win {
            Some(Win::Mate(moves)) => moves <= 5,
            // A threat to win material is shown only for a played move, as one that can be met explains no
            // mistake.
            Some(Win::Material(net)) => {
                result.is_none()
                    && part == Part::Played
                    && net >= Pawns(2)
                    && line.len() <= 5
                    && !line.step(Ply(2)).is_some_and(is_plain)
            }
            _ => false,
        };
        branch.question == Question::Threat && is_quiet && is_large
    };
    branches
        .iter()
        .position(|it| fails(it) && (result.is_some() || it.is_sacrifice()))
        .or_else(|| {
            branches.iter().position(JudgedBranch::is_sacrifice).filter(|_| result.is_none())
        })
        .or_else(|| branches.iter().position(is_hidden_threat))
}
