//! The one or two motifs that a coach would name.

use super::Finding;
use super::names::*;
use crate::board::Pawns;

/// These describe many lines loosely, and give way to any closer description.
const BROAD: [&str; 9] = [
    MATE_THREAT,
    TIED_DEFENDER,
    OPPOSITION,
    DOUBLE_ATTACK,
    DESPERADO,
    SIMPLIFICATION,
    ADVANCED_PAWN,
    KING_HUNT,
    ACTIVE_KING,
];

pub(super) fn choose(found: &[Finding]) -> Vec<&'static str> {
    let named = |motif: &str| found.iter().find(|finding| finding.motif == motif);
    let has_heir = |finding: &Finding| {
        let heirs: &[&str] = match finding.motif {
            PROMOTION => &[UNDER_PROMOTION],
            DISCOVERED_ATTACK => &[DISCOVERED_CHECK, DOUBLE_CHECK],
            DISCOVERED_CHECK => &[DOUBLE_CHECK],
            OVERLOADING => &[DEFLECTION],
            _ => &[],
        };
        let same_move = |heir: &Finding| {
            finding.motif == PROMOTION || heir.evidence.ply == finding.evidence.ply
        };
        heirs.iter().filter_map(|heir| named(heir)).any(same_move)
    };
    let eligible: Vec<&Finding> = found
        .iter()
        .filter(|finding| {
            !finding.is_mate_pattern && !finding.evidence.incidental && !has_heir(finding)
        })
        .collect();
    let (lead, second) = match named(MATE) {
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
    let pick = |motifs: &[&str], fits: &dyn Fn(&Finding) -> bool| {
        motifs
            .iter()
            .find_map(|&motif| eligible.iter().copied().find(|f| f.motif == motif && fits(f)))
    };
    pick(&[UNDER_PROMOTION, PROMOTION], &|finding| finding.evidence.ply == mate.evidence.payoff)
        .or_else(|| pick(&[DEFLECTION, SACRIFICE, DISTRACTION], &|_| true))
}

/// The motif that accounts for the gain, and the earlier one where two do.
fn lead<'a>(eligible: &[&'a Finding]) -> Option<&'a Finding> {
    eligible.iter().copied().min_by_key(|finding| {
        let tier = match finding.motif {
            PERPETUAL_CHECK | STALEMATE => 0,
            // A move order or a sacrifice is the means to an idea, and leads only for want of one.
            INTERMEZZO => 2,
            SACRIFICE => 4,
            KING_HUNT => 5,
            motif if BROAD.contains(&motif) => 3,
            _ => 1,
        };
        (tier, -finding.evidence.gain, finding.evidence.ply)
    })
}

/// Another move of the same combination, else what the leading move gives up.
fn partner<'a>(lead: &Finding, eligible: &[&'a Finding]) -> Option<&'a Finding> {
    let (first, others) = (&lead.evidence, || {
        eligible
            .iter()
            .copied()
            .filter(|other| other.motif != lead.motif && !BROAD.contains(&other.motif))
    });
    let same_combination = |other: &&Finding| {
        let second = &other.evidence;
        let linked = second.payoff == first.payoff
            || second.payoff == first.ply
            || (first.payoff == second.ply && second.gain > Pawns(1));
        let (opener, closer) = if first.ply < second.ply {
            (lead.motif, other.motif)
        } else {
            (other.motif, lead.motif)
        };
        // A fork or a skewer collects; it prepares nothing but a promotion.
        let linked = linked && (!matches!(opener, FORK | SKEWER) || closer == PROMOTION);
        // A hanging piece needs no help, and two names for one move are one too many.
        lead.motif != HANGING_PIECE && other.motif != SACRIFICE && second.ply != first.ply && linked
    };
    // A desperado was lost anyway.
    let is_price = |other: &&Finding| {
        other.motif == SACRIFICE && other.evidence.ply <= first.ply && lead.motif != DESPERADO
    };
    others().find(same_combination).or_else(|| others().find(is_price))
}
