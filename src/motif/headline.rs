//! The one or two motifs that a coach would name.

use super::{Finding, Rank};
use crate::board::Pawns;

pub(super) fn choose(found: &[Finding]) -> Vec<&'static str> {
    let is_eligible =
        |it: &&Finding| !it.is_mate_pattern && !it.evidence.incidental && !it.is_superseded(found);
    let eligible: Vec<_> = found.iter().filter(is_eligible).collect();
    let (lead, second) = match found.iter().find(|it| it.profile.rank == Rank::Mate) {
        Some(mate) => (Some(mate), behind_mate(mate, &eligible)),
        None => {
            let lead = lead(&eligible);
            (lead, lead.and_then(|lead| partner(lead, &eligible)))
        }
    };
    lead.into_iter().chain(second).map(|finding| finding.motif).collect()
}

/// A promotion that is the mating move, else the one idea that makes the mate work.
fn behind_mate<'a>(mate: &Finding, eligible: &[&'a Finding]) -> Option<&'a Finding> {
    let all = || eligible.iter().copied();
    let mating =
        all().find(|it| it.profile.rank == Rank::Goal && it.evidence.ply == mate.evidence.payoff);
    let ideas = all().filter(|it| it.profile.behind_mate.is_some());
    mating.or_else(|| ideas.min_by_key(|it| it.profile.behind_mate))
}

/// The motif that accounts for the gain, and the earlier one where two do.
fn lead<'a>(eligible: &[&'a Finding]) -> Option<&'a Finding> {
    let order = |it: &&Finding| (it.profile.rank.tier(), -it.evidence.gain, it.evidence.ply);
    eligible.iter().copied().min_by_key(order)
}

/// Another move of the same combination, else what the leading move gives up.
fn partner<'a>(lead: &Finding, eligible: &[&'a Finding]) -> Option<&'a Finding> {
    let first = &lead.evidence;
    let others = || eligible.iter().copied().filter(|other| other.motif != lead.motif);
    let same_combination = |other: &&Finding| {
        let second = &other.evidence;
        let linked = second.payoff == first.payoff
            || second.payoff == first.ply
            || (first.payoff == second.ply && second.gain > Pawns(1));
        let (opener, closer) = if first.ply < second.ply { (lead, *other) } else { (*other, lead) };
        let prepares = !opener.profile.collects || closer.profile.rank == Rank::Goal;
        // A hanging piece needs no help, and two names for one move are one too many.
        lead.profile.rank != Rank::Capture
            && other.profile.rank < Rank::Broad
            && second.ply != first.ply
            && linked
            && prepares
    };
    let is_price =
        |other: &&Finding| other.profile.rank == Rank::Price && other.evidence.ply <= first.ply;
    others().find(same_combination).or_else(|| others().find(is_price))
}
