//! The idea of a tactic: which findings, of all its branches, a comment names.
//!
//! An engine's lines hold the loser's desperate moves and the winner's idle ones, and motifs turn
//! up among them that are true and explain nothing. Each finding must pass the gates here.

use super::winnings::is_quiet;
use super::{JudgedBranch, Why, Win};
use crate::analysis::Question;
use crate::board::{Line, Looseness, Pawns, Ply, Step, replies};
use crate::motif::{Finding, Motifs, Rank};

pub(super) struct Idea {
    /// The branch that shows it.
    pub shown: usize,
    /// In the order of their moves, each with its branch.
    pub chapters: Vec<(usize, &'static str)>,
    pub set_aside: Vec<(&'static str, Why)>,
}

/// Sets aside, in each branch, the findings that are not its point, and chooses among the rest.
pub(super) fn find(branches: &mut [JudgedBranch], result: Option<Win>, motifs: &Motifs) -> Idea {
    let mut set_aside = Vec::new();
    for (index, branch) in branches.iter_mut().enumerate() {
        let objection = |finding: &Finding| {
            let is_idea = finding.profile.rank != Rank::Mate && !finding.is_mate_pattern;
            let gates =
                || is_shown(branch, index, result).and(is_the_point(finding, branch, motifs));
            Some((finding.motif, gates().err().filter(|_| is_idea)?))
        };
        let objections: Vec<_> = branch.verdict.found.iter().filter_map(objection).collect();
        let is_aside = |it: &Finding| objections.iter().any(|(motif, _)| *motif == it.motif);
        branch.verdict = branch.verdict.clone().setting_aside(is_aside);
        set_aside.extend(objections);
    }
    let most = if matches!(result, Some(Win::Mate(_))) { 1 } else { 2 };
    let (shown, chapters) = choose(branches, most);
    let is_named = |motif: &str| chapters.iter().any(|&(_, named)| named == motif);
    let passed_over = branches.iter().flat_map(|branch| {
        let passed = branch.verdict.found.iter().filter(|it| is_candidate(it));
        passed.map(|it| match it.is_superseded(&branch.verdict.found) {
            true => (it.motif, Why::Superseded),
            false => (it.motif, Why::Outranked),
        })
    });
    // A motif is given the reason of the branch in which it got furthest.
    let mut reasons: Vec<(&str, Why)> = Vec::new();
    for (motif, why) in passed_over.chain(set_aside) {
        if !is_named(motif) && reasons.iter().all(|(known, _)| *known != motif) {
            reasons.push((motif, why));
        }
    }
    Idea { shown, chapters, set_aside: reasons }
}

/// The branch can explain the result: its reply fails, and a player would have chosen that reply.
fn is_shown(branch: &JudgedBranch, index: usize, result: Option<Win>) -> Result<(), Why> {
    Why::ReplyHolds.unless(branch.win.is_some())?;
    // With nothing won by force, only a capture that fails is worth showing.
    Why::NoGain.unless(result.is_some() || tempts(branch))?;
    let is_weaker = |result| matches!(result, Win::Mate(_)) && !branch.score.mates();
    Why::Unconfirmed.unless(index == 0 || !result.is_some_and(is_weaker))
}

/// The branch's reply takes what we offer, or takes back what we took.
pub(super) fn tempts(branch: &JudgedBranch) -> bool {
    let bait = branch.verdict.line.step(branch.reply).and_then(Step::prior);
    bait.zip(branch.verdict.line.step(branch.reply)).is_some_and(|(bait, reply)| {
        let seems_to_pay = replies::offered(bait, reply.played()).is_gain();
        let takes_back = bait.played().is_capture() && bait.is_taken();
        reply.played().is_capture()
            && (seems_to_pay || (takes_back && reply.exchange_value() >= Pawns::ZERO))
    })
}

fn is_the_point(finding: &Finding, branch: &JudgedBranch, motifs: &Motifs) -> Result<(), Why> {
    let (evidence, rank, line) = (&finding.evidence, finding.profile.rank, &branch.verdict.line);
    Why::Incidental.unless(!evidence.incidental && rank != Rank::Description)?;
    let own_rule = motifs.get(finding.motif).map(|motif| motif.is_the_point(evidence, line));
    own_rule.unwrap_or(Ok(())).map_err(Why::Motif)?;
    let earlier = || line.ours().take_while(|step| step.ply() < evidence.ply);
    // Only what they cannot avoid leads up to an idea: two forcing moves, or any number of checks.
    let is_forced = match rank {
        Rank::Goal => earlier().skip(1).filter(|&step| is_quiet(step)).count() <= 1,
        Rank::Broad => evidence.ply == Ply(0),
        _ if branch.question == Question::Threat => evidence.ply <= Ply(2),
        _ if evidence.ply <= Ply(2) => earlier().all(|step| !is_quiet(step)),
        _ => earlier().all(|step| step.checks() || step.is_taken()),
    };
    Why::AfterFreeMove.unless(is_forced)?;
    let is_given_up = earlier().filter_map(Step::reply).any(replies::throws_material);
    Why::Despair.unless(!is_given_up || rank == Rank::Goal)?;
    match branch.win {
        Some(Win::Material(net)) => accounts_for(finding, line, net),
        _ => Ok(()),
    }
}

/// The finding is what wins the line's material.
fn accounts_for(finding: &Finding, line: &Line, net: Pawns) -> Result<(), Why> {
    let (evidence, rank) = (&finding.evidence, finding.profile.rank);
    if matches!(rank, Rank::Capture | Rank::Goal) {
        return Ok(());
    }
    let is_enough = |capture: Step| {
        let is_free = Looseness::of(capture).is_some_and(|it| it != Looseness::GuardHeld);
        let is_ours_to_keep = !capture.takes_back() && !capture.is_taken();
        let is_threatened = capture.reply().is_none_or(|_| replies::largest_offer(capture).0 <= 0);
        is_free && capture.exchange_value() >= line.gain() && (is_ours_to_keep || is_threatened)
    };
    Why::JustTakes.unless(!line.first().is_some_and(is_enough))?;
    let is_quick = evidence.payoff.0 <= evidence.ply.0 + 2;
    let afterwards = line.gain() - line.truncated(evidence.payoff.0 + 1).gain();
    let is_paid = evidence.gain.0 * 2 >= net.0 || afterwards.0 * 2 <= net.0;
    let leads_on = evidence.told_to > evidence.ply && line.len() <= evidence.payoff.0 + 4;
    // Pawns fall in most lines, so only a blow that takes one straight away is credited with it.
    let is_crisp = net > Pawns(1) || (is_quick && evidence.ply <= Ply(2) && rank < Rank::Broad);
    Why::SmallPart.unless((is_paid || leads_on) && is_crisp && (is_quick || rank != Rank::Broad))
}

fn is_candidate(finding: &Finding) -> bool {
    !finding.evidence.incidental && !finding.is_mate_pattern && finding.profile.rank != Rank::Mate
}

/// What one branch would name, the leading finding first.
fn named_in(branch: &JudgedBranch) -> Vec<&Finding> {
    let verdict = &branch.verdict;
    let mut named: Vec<_> = verdict.leading().filter(|it| is_candidate(it)).collect();
    if verdict.line.mates() {
        // The headline of a mate has room for one idea and few kinds; a comment takes the first.
        let candidates = verdict.found.iter().filter(|it| is_candidate(it));
        named = candidates.filter(|it| !it.is_superseded(&verdict.found)).collect();
        named.sort_by_key(|it| {
            (it.profile.rank.tier(), it.evidence.ply, it.profile.behind_mate.is_none())
        });
        named.dedup_by_key(|it| it.evidence.ply);
    }
    // A sacrifice is the price of an idea, and is named only for want of one.
    if named.len() > 1 {
        named.retain(|it| it.profile.rank != Rank::Price);
    }
    named
}

/// The branch to show, and at most `most` findings to name.
fn choose(branches: &[JudgedBranch], most: usize) -> (usize, Vec<(usize, &'static str)>) {
    let order = |&(index, named): &(usize, &Vec<&Finding>)| {
        let branch = &branches[index];
        let start = named.iter().map(|it| it.evidence.ply).min();
        let is_threat = branch.question == Question::Threat;
        (
            named[0].profile.rank.tier(),
            is_threat && start > Some(Ply(0)),
            start,
            !tempts(branch),
            index,
        )
    };
    let named: Vec<_> = branches.iter().map(named_in).collect();
    let telling = || named.iter().enumerate().filter(|(_, named)| !named.is_empty());
    let Some((shown, leading)) = telling().min_by_key(order) else { return (0, Vec::new()) };
    let mut chapters: Vec<_> = leading.iter().map(|&finding| (shown, finding)).collect();
    // What the move itself does holds whatever they reply, so any branch may have found it.
    let is_own_doing = |finding: &Finding| {
        finding.evidence.told_to == Ply(0) && finding.profile.rank == Rank::Idea
    };
    if !leading.iter().any(|it| is_own_doing(it)) {
        let mut all = telling().flat_map(|(index, named)| named.iter().map(move |&it| (index, it)));
        let is_new = |it: &Finding| leading.iter().all(|known| known.motif != it.motif);
        chapters.extend(all.find(|(_, it)| is_own_doing(it) && is_new(it)));
    }
    chapters.truncate(most);
    chapters.sort_by_key(|(_, finding)| (finding.evidence.ply, finding.evidence.told_to));
    // Such a finding needs no side line, unless the reply that it stops is a tempting one.
    let needs_no_line = chapters.iter().all(|(_, finding)| is_own_doing(finding))
        && !tempts(&branches[shown])
        && branches[0].win.is_some_and(|_| branches[0].verdict.line.len() <= 5);
    let shown = if needs_no_line { 0 } else { shown };
    (shown, chapters.into_iter().map(|(index, finding)| (index, finding.motif)).collect())
}
