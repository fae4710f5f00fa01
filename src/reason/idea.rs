//! Which findings of a tree could be its idea.
//!
//! An engine's lines hold the loser's desperate moves and the winner's idle ones, and motifs turn
//! up among them that are true and explain nothing. Each finding must pass the gates here.

use shakmaty::Position;

use super::winnings::is_quiet;
use super::{JudgedBranch, Stakes, Why, Win};
use crate::analysis::{Question, is_worse};
use crate::board::{Line, Looseness, Pawns, Ply, Score, Standing, Step, replies};
use crate::motif::{Evidence, Finding, Motifs, Rank};

/// In a mate of more half-moves than this, only a motif in our first two moves can be the idea.
const SHORT_MATE: usize = 9;
/// From a swing of so many centipawns on, a reply that fails may explain a move that wins nothing by force.
const LARGE_SWING: i32 = 220;

/// Sets aside, in each branch, the findings that are not its point. Gives each with its reason.
///
/// `best_counts`: the best defence may show the idea, whether or not its reply is a tempting one.
pub(super) fn sift(
    branches: &mut [JudgedBranch],
    best_counts: bool,
    result: Option<Win>,
    stakes: &Stakes,
    motifs: &Motifs,
) -> Vec<(&'static str, Why)> {
    let mut set_aside = Vec::new();
    let is_gift = |first: Step| {
        first.exchange_value() >= Pawns(5)
            && !first.takes_back()
            && Looseness::of(first) == Some(Looseness::Hanging)
    };
    let just_takes = branches.first().is_some_and(|best| match result {
        Some(_) => is_plain_capture(best),
        None => best.verdict.line.first().is_some_and(is_gift),
    });
    // The first move is a plain trade. A motif that only says why one other recapture fails is then set
    // aside.
    let is_trade = |first: Step| first.is_taken() && first.exchange_value() >= Pawns(-1);
    let just_trades = result.is_none()
        && branches.first().and_then(|best| best.verdict.line.first()).is_some_and(is_trade);
    let is_sacrifice = branches.first().is_some_and(JudgedBranch::is_sacrifice);
    let best_score = branches.first().map_or(Score::DRAW, |best| best.score);
    for branch in branches {
        let is_accepted = is_sacrifice
            && branch.reply > Ply(1)
            && branch.verdict.line.first().is_some_and(Step::is_taken);
        let counts =
            result.is_some() || is_accepted || (best_counts && branch.question == Question::Best);
        let gates = |finding: &Finding| {
            let (rank, is_first) = (finding.profile.rank, finding.evidence.ply == Ply(0));
            // An idea in the first move counts with no material won if the score is winning, or better after
            // a sacrifice.
            let least = if branch.is_sacrifice() { Standing::Better } else { Standing::Winning };
            let is_for_attack = is_first
                && rank == Rank::Idea
                && Standing::of(branch.score) >= least
                && (branch.is_sacrifice() || branch.question == Question::Best);
            Why::ReplyHolds.unless(
                branch.win.is_some()
                    || (is_for_attack
                        && (result.is_none()
                            || (branch.is_sacrifice() && branch.score >= best_score))),
            )?;
            Why::NoGain.unless(
                rank != Rank::Capture
                    || (matches!(result, Some(Win::Material(_)))
                        && branch.question == Question::Best),
            )?;
            let enables = |it: &Finding| it.evidence.enables && it.evidence.ply == Ply(0);
            let is_idle = just_trades && is_first && branch.verdict.found.iter().any(enables);
            Why::ReplyHolds.unless(!is_idle || branch.question == Question::Best)?;
            // With nothing won by force, only a capture that fails is worth showing.
            let is_pushed = rank == Rank::Goal && is_own_threat(branch, finding);
            Why::NoGain.unless(counts || branch.tempts() || (is_pushed && best_counts))?;
            let is_beyond = matches!(rank, Rank::Capture | Rank::Goal)
                || (rank == Rank::MoveOrder && result.is_none())
                || (branch.tempts()
                    && branch.verdict.line.mates()
                    && (finding.evidence.told_to > finding.evidence.ply
                        || finding.evidence.enables));
            Why::JustTakes.unless(!just_takes || is_beyond)?;
            belongs_to(branch, finding)?;
            is_at_stake(branch, finding, best_score, result, stakes)?;
            is_the_point(finding, branch, motifs)
        };
        let ideas = branch.verdict.found.iter().filter(|it| !it.is_mate());
        let objections: Vec<_> =
            ideas.filter_map(|it| Some((it.motif, gates(it).err()?))).collect();
        let is_aside = |it: &Finding| objections.iter().any(|(motif, _)| *motif == it.motif);
        branch.verdict = branch.verdict.clone().setting_aside(is_aside);
        set_aside.extend(objections);
    }
    set_aside
}

/// The man that we have just moved would do it next, if they passed.
fn is_own_threat(branch: &JudgedBranch, finding: &Finding) -> bool {
    let line = &branch.verdict.line;
    let is_same_man = line.first().zip(line.step(Ply(2))).is_some_and(|(a, b)| a.to() == b.from());
    branch.question == Question::Threat && finding.evidence.ply == Ply(2) && is_same_man
}

/// A finding that needs a reply clearly worse than the best defence explains a fault only if it is natural
/// (the reply tempts, or it is about a mate or a goal), and the best defence loses too or the swing is large.
fn is_at_stake(
    branch: &JudgedBranch,
    finding: &Finding,
    best: Score,
    result: Option<Win>,
    stakes: &Stakes,
) -> Result<(), Why> {
    let rests_on_reply =
        finding.evidence.told_to >= branch.reply && branch.question != Question::Threat;
    let Some(swing) = stakes.swing.filter(|_| rests_on_reply && is_worse(best, branch.score))
    else {
        return Ok(());
    };
    let is_natural = branch.tempts()
        || matches!(result, Some(Win::Mate(_)))
        || finding.profile.rank == Rank::Goal;
    let wins_anyway = result.is_some() || Standing::of(best) == Standing::Winning;
    Why::Despair.unless(is_natural && (wins_anyway || swing >= LARGE_SWING))
}

/// The finding is why the branch's reply fails, and a player would think of that reply.
fn belongs_to(branch: &JudgedBranch, finding: &Finding) -> Result<(), Why> {
    let (evidence, line) = (&finding.evidence, &branch.verdict.line);
    let Some(reply) = line.step(branch.reply).filter(|_| branch.question != Question::Best) else {
        return Ok(());
    };
    Why::ReplyHolds.unless(evidence.ply.0 + 1 >= branch.reply.0)?;
    if branch.tempts() {
        return Ok(());
    }
    Why::Despair.unless(reply.exchange_value() >= Pawns::ZERO)?;
    let is_blow = |step: Step| !step.takes_piece() && evidence.gain >= Pawns(2);
    // Another reply was theirs to choose, so the idea must be in the move that it answers.
    Why::AfterFreeMove.unless(match branch.question {
        _ if evidence.ply < branch.reply => true,
        Question::Threat if finding.profile.rank == Rank::Goal => !line.mates() || line.len() <= 5,
        Question::Threat => {
            finding.profile.collects && evidence.ply == Ply(2) && reply.reply().is_some_and(is_blow)
        }
        question if finding.profile.rank == Rank::Goal && question != Question::Game => true,
        question => {
            (question == Question::Defends || reply.before().is_check())
                && evidence.ply == Ply(2)
                && evidence.gain >= Pawns(2)
                && !line.mates()
        }
    })
}

fn is_the_point(finding: &Finding, branch: &JudgedBranch, motifs: &Motifs) -> Result<(), Why> {
    let (evidence, rank, line) = (&finding.evidence, finding.profile.rank, &branch.verdict.line);
    let is_mate = matches!(branch.win, Some(Win::Mate(_)));
    let is_beside_mate =
        is_mate && (finding.profile.collects || matches!(rank, Rank::Broad | Rank::MoveOrder));
    Why::Incidental.unless(!evidence.incidental && rank != Rank::Description && !is_beside_mate)?;
    let own_rule = motifs.get(finding.motif).map(|motif| motif.is_the_point(evidence, line));
    own_rule.unwrap_or(Ok(())).map_err(Why::Motif)?;
    let earlier = || line.ours().take_while(|step| step.ply() < evidence.ply);
    let is_forced = match rank {
        Rank::Goal if branch.tempts() && earlier().skip(1).all(Step::checks) => true,
        _ if is_mate && (line.len() > SHORT_MATE || !line.mates()) => {
            // In a long mate the motif must be in our first move, or in our second after the first is taken.
            // One that only chases a man away, and gives nothing up, does not count.
            let is_chase = evidence.told_to > evidence.ply
                && !line.step(evidence.ply).is_some_and(Step::is_taken);
            evidence.ply <= Ply(2) && earlier().all(Step::is_taken) && !is_chase
        }
        Rank::Goal => earlier().skip(1).filter(|&step| is_quiet(step)).count() <= 1,
        Rank::Broad => evidence.ply == Ply(0),
        _ => comes_by_force(line, evidence),
    };
    Why::AfterFreeMove.unless(is_forced)?;
    let is_given_up = earlier().filter_map(Step::reply).any(replies::throws_material);
    Why::Despair.unless(!is_given_up || rank == Rank::Goal)?;
    match branch.win {
        Some(Win::Material(net)) => accounts_for(finding, line, net),
        Some(Win::Recapture) => Why::SmallPart.unless(
            rank == Rank::Goal
                || (evidence.ply == Ply(0) && rank <= Rank::MoveOrder && rank != Rank::Capture),
        ),
        _ => Ok(()),
    }
}

/// The finding is what wins the line's material.
fn accounts_for(finding: &Finding, line: &Line, net: Pawns) -> Result<(), Why> {
    let (evidence, rank) = (&finding.evidence, finding.profile.rank);
    if matches!(rank, Rank::Capture | Rank::Goal) {
        return Ok(());
    }
    // Where the first move wins material by itself, a motif that collects only a pawn more is not the idea.
    let pays =
        line.step(evidence.ply).is_some_and(|it| it.is_first() && it.exchange_value().is_gain());
    Why::SmallPart.unless(!(pays && finding.profile.collects && evidence.gain <= Pawns(1)))?;
    let is_quick = evidence.payoff.0 <= evidence.ply.0 + 2;
    let afterwards = line.gain() - line.truncated(evidence.payoff.0 + 1).gain();
    let is_paid = evidence.gain.0 * 2 >= net.0 || afterwards.0 * 2 <= net.0;
    let mut sequel = line.ours().filter(|step| step.ply() > evidence.payoff);
    let opens = evidence.told_to > evidence.ply
        || evidence.enables
        || evidence.ply == Ply(0)
        || line.haul(false).promoted;
    let leads_on = opens
        && rank <= Rank::MoveOrder
        && !finding.profile.collects
        && sequel.all(|step| !is_quiet(step));
    // A win of one pawn is credited only to a motif in our first two moves that collects by the next move,
    // and is not a broad one.
    let is_crisp = net > Pawns(1)
        || evidence.gain > Pawns(1)
        || (is_quick && evidence.ply <= Ply(2) && rank < Rank::Broad);
    Why::SmallPart.unless((is_paid || leads_on) && is_crisp && (is_quick || rank != Rank::Broad))
}

/// The first capture wins all that the best defence loses, and risks nothing.
fn is_plain_capture(best: &JudgedBranch) -> bool {
    let line = &best.verdict.line;
    line.first().filter(|_| matches!(best.win, Some(Win::Material(_)))).is_some_and(|capture| {
        Looseness::of(capture).is_some_and(|it| it != Looseness::GuardHeld)
            && capture.exchange_value() >= line.gain()
            && !replies::largest_offer(capture).is_gain()
    })
}

/// Only what they cannot avoid leads up to an idea: one forcing move, or a run of checks and trades.
fn comes_by_force(line: &Line, evidence: &Evidence) -> bool {
    let mut earlier = line.ours().take_while(|step| step.ply() < evidence.ply);
    match evidence.ply {
        Ply(..=2) => earlier.all(|step| !is_quiet(step) || step.reply().is_some_and(Step::is_pass)),
        _ => earlier.all(|step| step.checks() || step.is_taken()),
    }
}

/// Which of a motif's places in a line should stand for it, the lowest first: what the first move
/// offers a man for, then what comes by force.
pub(super) fn turn(line: &Line, evidence: &Evidence) -> u8 {
    let is_offer = line.first().is_some_and(Step::is_taken) && evidence.ply == Ply(0);
    match () {
        _ if is_offer && evidence.told_to > evidence.ply => 0,
        _ if comes_by_force(line, evidence) => 1,
        _ => 2,
    }
}
