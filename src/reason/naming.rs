//! Which of the findings that could be the idea a comment names, and in which branch.

use super::winnings::SURE_LENGTH;
use super::{JudgedBranch, Why};
use crate::analysis::Question;
use crate::board::{Pawns, Ply, replies};
use crate::motif::{Finding, Rank};

#[derive(Default)]
pub(super) struct Named {
    /// The branch that shows the idea.
    pub shown: usize,
    /// In the order of their moves, each with the branch that it was found in.
    pub chapters: Vec<(usize, &'static str)>,
}

/// The findings of a branch that have not been set aside.
fn candidates(branch: &JudgedBranch) -> impl Iterator<Item = &Finding> {
    branch.verdict.found.iter().filter(|it| !it.evidence.incidental && !it.is_mate())
}

fn eligible(branch: &JudgedBranch) -> impl Iterator<Item = &Finding> {
    candidates(branch).filter(|it| !it.is_superseded(&branch.verdict.found))
}

/// Why the branch's reply may not take what our first move offers.
fn is_refusal(finding: &Finding, branch: &JudgedBranch) -> bool {
    let is_lure = finding.evidence.ply == Ply(0) && finding.evidence.told_to > Ply(0);
    let is_offer = branch
        .verdict
        .line
        .first()
        .is_some_and(|first| first.is_taken() && first.exchange_value() < Pawns::ZERO);
    is_lure && is_offer && finding.profile.rank == Rank::Idea
}

/// The finding that leads a branch: in the best tier, the one that says why an offer may not be taken, else
/// the one with the largest gain. In a mating line gains do not count, and the earliest leads.
fn lead(branch: &JudgedBranch) -> Option<&Finding> {
    let mates = branch.verdict.line.mates();
    let prepares_idea = |it: &Finding| {
        let is_prepared = |next: &Finding| {
            Some(next.evidence.ply) == it.evidence.prepares && next.profile.rank == Rank::Idea
        };
        !mates && eligible(branch).any(is_prepared)
    };
    eligible(branch).min_by_key(|it| {
        let (is_refusal, evidence) = (is_refusal(it, branch), &it.evidence);
        let gain = if mates || is_refusal { Pawns::ZERO } else { evidence.gain };
        let is_lure = evidence.told_to > evidence.ply;
        (
            it.profile.rank.tier(),
            !is_refusal,
            -gain,
            evidence.ply,
            mates && !is_lure,
            !(is_refusal && prepares_idea(it)),
        )
    })
}

/// How closely `other` belongs with `lead`, the closest lowest; `None` if it does not.
fn bond(lead: &Finding, other: &Finding) -> Option<u8> {
    let mut pair = [lead, other];
    pair.sort_by_key(|it| it.evidence.ply);
    let [opener, closer] = pair.map(|it| &it.evidence);
    let is_one_move = opener.ply == closer.ply;
    let has = |rank| pair.iter().any(|it| it.profile.rank == rank);
    let leads_on = opener.payoff == closer.ply && closer.gain > Pawns(1);
    match () {
        _ if other.motif == lead.motif || other.profile.rank >= Rank::Broad => None,
        _ if opener.prepares == Some(closer.ply) => Some(0),
        _ if is_one_move && has(Rank::Goal) && has(Rank::Idea) => Some(2),
        _ if is_one_move && (opener.enables || closer.enables) => Some(1),
        _ if opener.enables && closer.ply <= Ply(2) && !is_one_move && !leads_on => Some(3),
        _ if !is_one_move && (leads_on || opener.payoff == closer.payoff) => Some(2),
        _ if is_one_move
            && (has(Rank::MoveOrder)
                || (has(Rank::Capture) && pair.iter().any(|it| it.profile.collects)))
            && !has(Rank::Goal) =>
        {
            Some(3)
        }
        _ if is_one_move
            && opener.payoff == closer.payoff
            && pair.iter().any(|it| is_own_doing(it) && !it.profile.collects) =>
        {
            Some(5)
        }
        _ if !is_one_move && has(Rank::Goal) && opener.ply <= Ply(2) && !has(Rank::Capture) => {
            Some(4)
        }
        _ => None,
    }
}

/// What the move itself does, which holds whatever they reply.
fn is_own_doing(finding: &Finding) -> bool {
    finding.evidence.told_to == Ply(0) && finding.profile.rank == Rank::Idea
}

/// At most `most` findings.
pub(super) fn choose(branches: &[JudgedBranch], most: usize) -> Named {
    let start = |branch| {
        eligible(branch)
            .filter(|it| it.profile.rank <= Rank::MoveOrder)
            .map(|it| it.evidence.ply)
            .min()
    };
    let order = |&(index, lead): &(usize, &Finding)| {
        let branch = &branches[index];
        let is_likely = index == 0 || branch.tempts();
        let is_late_threat = branch.question == Question::Threat && start(branch) > Some(Ply(0));
        let rank = lead.profile.rank.tier();
        let is_trap =
            index > 0 && branch.tempts() && branch.reply == Ply(1) && branch.verdict.line.mates();
        let is_offer = |first| replies::largest_offer(first) >= Pawns(2);
        let only_seems_plain =
            lead.profile.rank == Rank::Capture && branch.verdict.line.first().is_some_and(is_offer);
        // The lowest leads: a real idea before a broad one, then why an offer may not be taken, then a likely
        // reply, then the idea that starts first.
        (
            rank > Rank::MoveOrder || only_seems_plain,
            !is_refusal(lead, branch),
            is_late_threat,
            !is_likely,
            start(branch),
            !is_trap,
            only_seems_plain,
            rank,
            index,
        )
    };
    let leads = branches.iter().enumerate().filter_map(|(index, it)| Some((index, lead(it)?)));
    let Some((shown, lead)) = leads.min_by_key(order) else { return Named::default() };
    let partners = eligible(&branches[shown]).filter_map(|it| Some((bond(lead, it)?, it)));
    let partner =
        partners.min_by_key(|&(bond, it)| (bond, it.evidence.ply)).map(|(_, it)| (shown, it));
    let mut named = Named { shown, chapters: Vec::new() };
    let mut chapters = vec![(shown, lead)];
    chapters.extend(partner.or_else(|| from_another_branch(branches, lead, &mut named.shown)));
    if chapters.len() > most {
        (chapters, named.shown) = (vec![(shown, lead)], shown);
    }
    chapters.sort_by_key(|(_, it)| (it.evidence.ply, it.evidence.told_to, it.evidence.enables));
    // What the move does by itself needs no side line, where the best defence shows it as well.
    let is_plain = branches[0].win.is_some() && branches[0].verdict.line.len() <= SURE_LENGTH;
    if is_plain
        && !branches[named.shown].tempts()
        && chapters
            .iter()
            .all(|(_, it)| it.evidence.told_to == Ply(0) && it.profile.rank != Rank::Goal)
    {
        named.shown = 0;
    }
    named.chapters = chapters.into_iter().map(|(index, finding)| (index, finding.motif)).collect();
    named
}

/// What the move does by itself, beside a lead that rests on a reply. Or, beside what it does by
/// itself, why they may not take it, in which case that branch is shown.
fn from_another_branch<'a>(
    branches: &'a [JudgedBranch],
    lead: &Finding,
    shown: &mut usize,
) -> Option<(usize, &'a Finding)> {
    let leads =
        branches.iter().enumerate().filter_map(|(index, it)| Some((index, self::lead(it)?)));
    let mut others =
        leads.filter(|(_, it)| it.motif != lead.motif && it.profile.rank.tier() == Rank::Idea);
    if lead.profile.rank == Rank::Capture {
        return None;
    }
    if !is_own_doing(lead) {
        // If the shown branch trades off the man that moved, a motif that it would collect by, such as a
        // fork, is left out.
        let is_taken = branches[*shown]
            .verdict
            .line
            .first()
            .is_some_and(|it| it.is_taken() && it.exchange_value() >= Pawns::ZERO);
        return others.find(|(_, it)| is_own_doing(it) && !(is_taken && it.profile.collects));
    }
    let refutes = |&(index, it): &(usize, &Finding)| {
        branches[index].tempts()
            && branches[index].reply == Ply(1)
            && it.evidence.told_to > Ply(0)
            && it.evidence.ply <= Ply(2)
    };
    others.find(refutes).inspect(|&(index, _)| *shown = index)
}

/// Why each finding that passed every gate is still not named.
pub(super) fn passed_over(branches: &[JudgedBranch]) -> Vec<(&'static str, Why)> {
    let reasons = branches.iter().flat_map(|branch| {
        candidates(branch).map(|it| match it.is_superseded(&branch.verdict.found) {
            true => (it.motif, Why::Superseded),
            false => (it.motif, Why::Outranked),
        })
    });
    reasons.collect()
}
