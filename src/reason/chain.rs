//! The chain from a move to its payoff: which findings are links of it, and which links get a name.
//!
//! An engine's lines hold the loser's desperate moves and the winner's idle ones, and motifs turn up
//! among them that are true and explain nothing.

use shakmaty::{Position, Role};

use super::ledger::{has_despair, is_quiet};
use super::limits::{A_PIECE, CLEAR_MATE, SURE_LENGTH};
use super::threat::is_mating;
use super::{Judge, JudgedBranch, Why, Win};
use crate::analysis::{Question, is_worse};
use crate::board::{Line, Looseness, Pawns, Ply, Standing, Step, replies};
use crate::motif::keys::{INTERFERENCE, LURES, MATE_THREAT, NAMELESS, PIN, RARE};
use crate::motif::names::PROMOTION;
use crate::motif::{Actor, Evidence, Finding, Rank, offer};

/// A finding that the payoff needs.
#[derive(Clone, Copy, Debug)]
pub struct Link {
    /// The branch that it was found in.
    pub branch: usize,
    pub motif: &'static str,
    /// The prose gives its name, and does not only say what happens.
    pub is_named: bool,
}

#[derive(Default)]
pub(super) struct Chain {
    /// The branch that shows it.
    pub shown: usize,
    /// At most two, in the order of their moves.
    pub links: Vec<Link>,
    /// Each other finding, with the test that it failed.
    pub left_out: Vec<(&'static str, Why)>,
}

/// `branches` start with the best defence, and `payoff` is what that concedes. Findings that are no links
/// are set aside in them.
pub(super) fn of(branches: &mut [JudgedBranch], payoff: Option<Win>, judge: Judge) -> Chain {
    let mut left_out = Vec::new();
    let best = branches[0].clone();
    for branch in branches.iter_mut() {
        let findings = branch.verdict.found.iter().filter(|it| !it.is_mate());
        let objection =
            |it: &Finding| Some((it.motif, test(it, branch, &best, payoff, judge).err()?));
        let objections: Vec<_> = findings.filter_map(objection).collect();
        let is_aside = |it: &Finding| objections.iter().any(|(motif, _)| *motif == it.motif);
        branch.verdict = branch.verdict.clone().setting_aside(is_aside);
        left_out.extend(objections);
    }
    let passed = branches.iter().flat_map(|branch| {
        findings(branch).map(|it| match it.is_superseded(&branch.verdict.found) {
            true => (it.motif, Why::Superseded),
            false => (it.motif, Why::Outranked),
        })
    });
    Chain { left_out: passed.chain(left_out).collect(), ..follow(branches, payoff) }
}

fn findings(branch: &JudgedBranch) -> impl Iterator<Item = &Finding> {
    branch.verdict.found.iter().filter(|it| !it.evidence.incidental && !it.is_mate())
}

/// Whether a finding is a link.
fn test(
    finding: &Finding,
    branch: &JudgedBranch,
    best: &JudgedBranch,
    payoff: Option<Win>,
    judge: Judge,
) -> Result<(), Why> {
    let (evidence, line, rank) = (&finding.evidence, &branch.verdict.line, finding.profile.rank);
    let is_best = branch.question == Question::Best;
    let mates = matches!(branch.win, Some(Win::Mate(_)));
    let wins_men = finding.profile.collects || matches!(rank, Rank::Broad | Rank::MoveOrder);
    Why::Incidental
        .unless(!evidence.incidental && rank != Rank::Description && !(mates && wins_men))?;
    let own_rule = judge.motifs.get(finding.motif).map(|it| it.is_the_point(evidence, line));
    own_rule.unwrap_or(Ok(())).map_err(Why::Motif)?;

    // Its line pays. A sacrifice, or a capture that is itself the idea, may pay in the score alone.
    let takes_by_it = is_best
        && rank == Rank::Idea
        && evidence.payoff == Ply(0)
        && line.first().is_some_and(|it| it.exchange_value().is_gain() && !it.takes_back());
    let scores = evidence.ply == Ply(0)
        && (branch.is_sacrifice() || takes_by_it)
        && Standing::of(best.score) > Standing::Level;
    Why::ReplyHolds.unless(branch.win.is_some() || (scores && payoff.is_none()))?;
    // A fork whose man the best defence takes at no cost wins nothing, whatever other replies show.
    let taker = best
        .verdict
        .line
        .step(evidence.ply)
        .filter(|it| it.is_taken() && (is_best || it.is_first()));
    let is_undone =
        taker.and_then(Step::reply).is_some_and(|it| it.exchange_value() >= Pawns::ZERO);
    Why::ReplyHolds.unless(!(finding.profile.collects && is_undone))?;
    let is_avoidable = payoff.is_none() && is_best && branch.win == Some(Win::Material(Pawns(1)));
    Why::Unconfirmed.unless(!is_avoidable || Standing::of(best.score) == Standing::Winning)?;
    match rank {
        Rank::Capture => {
            return Why::NoGain.unless(is_best && matches!(payoff, Some(Win::Material(_))));
        }
        Rank::Price => Why::OnlyRegains.unless(branch.stays_given && payoff.is_none())?,
        Rank::Broad if evidence.gain <= Pawns(1) => {
            Why::JustTakes.unless(line.first().is_some_and(|it| !it.exchange_value().is_gain()))?
        }
        _ => {}
    }
    let is_mate_if_taken = branch.tempts() && mates && (evidence.enables || is_lure(evidence));
    let is_won_by_taking = matches!(payoff, Some(Win::Material(_))) && is_plain_capture(best);
    Why::JustTakes.unless(!is_won_by_taking || rank == Rank::Goal || is_mate_if_taken)?;
    if !is_best {
        is_asked_for(finding, branch, payoff, best)?;
    }

    // Only what they cannot avoid leads up to it.
    let earlier = || line.ours().take_while(|step| step.ply() < evidence.ply);
    Why::AfterFreeMove.unless(match rank {
        // Which piece an engine takes at the end of a line is noise.
        Rank::Goal if finding.motif != PROMOTION && evidence.ply > Ply(2) => mates,
        Rank::Goal if branch.tempts() && earlier().skip(1).all(Step::checks) => true,
        Rank::Goal if !mates || evidence.ply <= Ply(2) => {
            earlier().skip(1).filter(|&it| is_quiet(it)).count() <= 1
        }
        _ if mates && (line.ours().count() as u32 > CLEAR_MATE || !line.mates()) => {
            evidence.ply <= Ply(2) && earlier().all(Step::is_taken) && !is_chase(evidence, line)
        }
        Rank::Broad => evidence.ply == Ply(0),
        _ => comes_by_force(line, evidence),
    })?;
    Why::Despair.unless(rank == Rank::Goal || !has_despair(&line.truncated(evidence.ply.0 + 1)))?;
    match branch.win {
        Some(Win::Material(net)) => Why::SmallPart.unless(accounts_for(finding, line, net))?,
        Some(Win::Recapture) => {
            Why::SmallPart.unless(rank == Rank::Goal || evidence.ply == Ply(0))?
        }
        _ => {}
    }
    Why::JustTakes.unless(is_needed(evidence, branch, best, judge))
}

/// It works by what their reply does.
fn is_lure(evidence: &Evidence) -> bool {
    evidence.told_to > evidence.ply
}

/// A lure that only chases a man away, and gives nothing up.
fn is_chase(evidence: &Evidence, line: &Line) -> bool {
    is_lure(evidence)
        && !line
            .step(evidence.told_to)
            .is_some_and(|it| it.takes_piece() || it.prior().is_some_and(Step::is_taken))
}

/// The first capture wins all that the best defence loses, and risks nothing.
fn is_plain_capture(best: &JudgedBranch) -> bool {
    let line = &best.verdict.line;
    line.first().is_some_and(|capture| {
        Looseness::of(capture).is_some_and(|it| it != Looseness::GuardHeld)
            && capture.exchange_value() >= line.gain()
            && !replies::largest_offer(capture).is_gain()
    })
}

/// Beside the best defence, a finding counts if it is why a reply fails that a player would try.
fn is_asked_for(
    finding: &Finding,
    branch: &JudgedBranch,
    payoff: Option<Win>,
    best: &JudgedBranch,
) -> Result<(), Why> {
    let (evidence, line) = (&finding.evidence, &branch.verdict.line);
    Why::ReplyHolds.unless(evidence.ply.0 + 1 >= branch.reply.0)?;
    // A later question counts on the road of the best defence, or of a sacrifice that is accepted.
    let stem = &line.moves()[..branch.reply.0.min(line.len())];
    let is_on_the_road = best.verdict.line.moves().iter().zip(stem).all(|(it, own)| it == own);
    Why::Despair.unless(is_on_the_road || line.first().and_then(offer).is_some())?;
    Why::AfterFreeMove.unless(finding.profile.rank != Rank::MoveOrder || evidence.ply == Ply(0))?;
    let pays = payoff.is_some() || Standing::of(best.score) == Standing::Winning;
    if branch.tempts() {
        let is_bold =
            |it: Step| replies::largest_offer(it) > Pawns(i32::from(!it.played().is_capture()));
        let bait = line.step(branch.reply).and_then(Step::prior);
        let is_near = payoff.is_some() || branch.reply == Ply(1) || bait.and_then(offer).is_some();
        return Why::NoGain.unless(is_near && (pays || line.first().is_some_and(is_bold)));
    }
    // A reply that nobody is forced to shows how material is won only if the best defence loses some too.
    let concedes = branch.question != Question::Threat
        && best
            .verdict
            .line
            .steps()
            .skip(1)
            .step_by(2)
            .any(|it| it.is_taken() && it.exchange_value() < Pawns::ZERO);
    let is_goal = finding.profile.rank == Rank::Goal;
    Why::NoGain.unless(
        payoff.is_some()
            || (is_goal && Standing::of(best.score) > Standing::Level)
            || (concedes && evidence.gain > Pawns(1) && Standing::of(best.score) > Standing::Level),
    )?;
    let reply = line.step(branch.reply);
    Why::Despair.unless(reply.is_some_and(|it| it.exchange_value() >= Pawns::ZERO))?;
    Why::AfterFreeMove.unless(match branch.question {
        _ if evidence.ply < branch.reply => true,
        Question::Game => false,
        _ if branch.reply.0 > SURE_LENGTH => false,
        _ if is_goal && line.step(evidence.ply).is_some_and(Step::is_taken) => {
            evidence.gain > Pawns(1)
        }
        _ if is_goal => !line.mates() || line.len() <= SURE_LENGTH,
        _ => {
            // It is the blow that is threatened, or what becomes of a man that runs from the first move.
            let is_blow = match branch.question {
                Question::Threat => {
                    finding.profile.collects && best.verdict.line.len() <= SURE_LENGTH
                }
                _ => !finding.profile.collects || reply.is_some_and(|it| it.before().is_check()),
            };
            let is_large =
                evidence.gain > Pawns(1) && matches!(payoff, Some(Win::Material(Pawns(2..))));
            is_blow && evidence.ply == Ply(2) && is_large && !line.mates()
        }
    })
}

/// One forcing move leads up to it, or a run of checks and trades.
fn comes_by_force(line: &Line, evidence: &Evidence) -> bool {
    let mut earlier = line.ours().take_while(|step| step.ply() < evidence.ply);
    match evidence.ply {
        Ply(..=2) => earlier.all(|step| !is_quiet(step) || step.reply().is_some_and(Step::is_pass)),
        _ => earlier.all(|step| step.checks() || step.is_taken()),
    }
}

/// The finding collects half of what is won or more, or starts the forced play that does.
fn accounts_for(finding: &Finding, line: &Line, net: Pawns) -> bool {
    let (evidence, profile) = (&finding.evidence, finding.profile);
    let mut sequel = line.ours().filter(|step| step.ply() > evidence.payoff);
    let opens = is_lure(evidence) || evidence.enables || evidence.ply == Ply(0);
    let leads_on = opens && !profile.collects && sequel.all(|step| !is_quiet(step));
    let afterwards = line.gain() - line.truncated(evidence.payoff.0 + 1).gain();
    let is_paid = 2 * evidence.gain.0 >= net.0 || 2 * afterwards.0 <= net.0;
    // What only bears on a pawn does not win a piece.
    let step = line.step(evidence.ply);
    let is_slight = evidence.gain <= Pawns(1)
        && net > Pawns(1)
        && !is_lure(evidence)
        && !(evidence.enables && evidence.ply == Ply(0));
    // A pawn is won by many roads, so only the shortest is its reason.
    let is_direct = evidence.ply <= Ply(2) && evidence.payoff.0 <= evidence.ply.0 + 2;
    let is_beside = is_slight && !(evidence.gain.is_gain() && step.is_some_and(Step::is_taken));
    let is_near = is_direct || net > Pawns(1);
    profile.rank == Rank::Goal || ((is_paid || leads_on) && is_near && !is_beside)
}

/// Undoes the link by leaving its move out: the capture that it prepares must be worse if it is made at once.
fn is_needed(
    evidence: &Evidence,
    branch: &JudgedBranch,
    best: &JudgedBranch,
    judge: Judge,
) -> bool {
    let line = &branch.verdict.line;
    let capture =
        line.step(evidence.payoff).filter(|it| it.ply() > evidence.ply && it.takes_piece());
    let hasty = line.truncated(evidence.ply.0).continued(capture.map(Step::played));
    let wins = hasty.len() > evidence.ply.0 && hasty.gain() >= line.gain() && !line.mates();
    !wins || judge.ask(&hasty, &[]).is_none_or(|it| is_worse(it.score, best.score))
}

/// Which of a motif's places in a line should stand for it, the lowest first: what the first move offers a
/// man for, then what comes by force.
pub(super) fn turn(line: &Line, evidence: &Evidence) -> u8 {
    match evidence.ply {
        Ply(0) if is_lure(evidence) && !is_chase(evidence, line) => 0,
        _ if comes_by_force(line, evidence) => 1,
        _ => 2,
    }
}

/// Whether players would use its name here.
fn is_named(finding: &Finding, branch: &JudgedBranch) -> bool {
    let (evidence, line) = (&finding.evidence, &branch.verdict.line);
    let is_given = |it: Step| {
        offer(it).is_some()
            || (it.is_taken() && it.exchange_value() < Pawns::ZERO && is_lure(evidence))
    };
    match finding.motif {
        motif if NAMELESS.contains(&motif) => false,
        // A piece that falls to one move between it and its guard.
        INTERFERENCE if evidence.told_to == Ply(0) && evidence.gain >= A_PIECE => true,
        // A sacrifice, or a trade that lures a man into a fork.
        motif if RARE.contains(&motif) => {
            let forks =
                |it: &Finding| it.profile.collects && Some(it.evidence.ply) == evidence.prepares;
            (line.step(evidence.ply).is_some_and(is_given)
                && (is_lure(evidence) || branch.win != Some(Win::Material(Pawns(1)))))
                || (is_lure(evidence) && findings(branch).any(forks))
        }
        // A pawn that is traded off a line is no deflection, nor one that was pinned to what is won.
        motif if LURES.contains(&motif) && evidence.actor("piece").is_some() => {
            line.step(evidence.ply).is_some_and(|it| offer(it).is_some())
                && (line.mates() || !line.step(evidence.payoff).is_some_and(Step::takes_piece))
        }
        // A guard is simply driven away, unless a check does it and that costs a piece.
        motif if LURES.contains(&motif) && is_chase(evidence, line) => {
            line.step(evidence.told_to).is_some_and(|it| {
                it.mover().is_king() || (it.before().is_check() && evidence.ply == Ply(0))
            }) && matches!(branch.win, Some(Win::Material(Pawns(2..))))
                && line.step(evidence.payoff).is_some_and(Step::takes_piece)
        }
        _ => true,
    }
}

/// The branch in which they pass, and are mated.
pub(super) fn mating_threat(branches: &[JudgedBranch]) -> Option<usize> {
    let mates = |it: &JudgedBranch| is_mating(&it.verdict.line, 2);
    branches.iter().position(|it| it.question == Question::Threat && mates(it))
}

/// The links that are told, from the move to the payoff.
fn follow(branches: &[JudgedBranch], payoff: Option<Win>) -> Chain {
    let mates = matches!(payoff, Some(Win::Mate(_)));
    // Beside a mate that is threatened, these add nothing to the threat itself.
    let is_second_best = |it: &Finding| {
        it.motif == MATE_THREAT
            || (it.motif == PIN
                && it.evidence.ply == Ply(0)
                && !it.evidence.enables
                && it.evidence.gain <= A_PIECE)
    };
    let threatens_mate = mating_threat(branches).is_some();
    let links_of = |index: usize| {
        let branch = &branches[index];
        // A mate is told by its moves, unless it starts with something that has a name.
        let is_told = move |it: &&Finding| {
            let is_mating = branch.verdict.line.mates() || mates;
            let is_geometry = RARE.contains(&it.motif) && it.evidence.prepares.is_some();
            // That a check costs material is the payoff said again.
            let is_empty = it.motif == MATE_THREAT
                && branch.verdict.line.step(it.evidence.ply).is_some_and(Step::checks);
            let is_pin_beside_mate = mates
                && it.motif == PIN
                && !matches!(it.evidence.actor("behind"), Some(Actor::Man(man)) if man.is_king());
            let queens_with_mate = payoff == Some(Win::Mate(1)) && it.motif == PROMOTION;
            !it.is_superseded(&branch.verdict.found)
                && !is_empty
                && !is_pin_beside_mate
                && !queens_with_mate
                && (is_named(it, branch)
                    || (!is_mating && !is_geometry && it.evidence.ply == Ply(0)))
                && !(is_second_best(it) && threatens_mate)
                && !(is_mating
                    && branch.tempts()
                    && it.evidence.told_to == Ply(0)
                    && !it.evidence.enables
                    && !mates)
                && !(it.evidence.enables && is_mating && it.evidence.ply > Ply(0))
        };
        findings(branch).filter(is_told).map(move |it| (index, it))
    };
    // Where the queen is left to be taken, a player asks about nothing else.
    let price = |it: &JudgedBranch| {
        it.verdict
            .line
            .step(Ply(1))
            .filter(|_| it.takes_offer())
            .map(|it| Pawns::of_move(it.played()))
    };
    let largest = branches.iter().filter_map(price).find(|&it| it == Pawns::of(Role::Queen));
    let is_asked = |&index: &usize| {
        let taken = branches[index].verdict.line.moves().get(1).map(|&it| Pawns::of_move(it));
        let (own, best) = (&branches[index], &branches[0].verdict.line);
        let is_best_again = own.question == Question::Defends
            && best.moves().starts_with(own.verdict.line.truncated(own.reply.0 + 1).moves());
        index == 0 || (!is_best_again && (taken == Some(Pawns::ZERO) || taken >= largest))
    };
    let all = || (0..branches.len()).filter(is_asked).flat_map(links_of);
    // A player asks first why an offer may not be taken, and then what happens against the best defence.
    let order = |&(index, it): &(usize, &Finding)| {
        let (branch, evidence, rank) = (&branches[index], &it.evidence, it.profile.rank);
        let first = branch.verdict.line.first();
        let is_offer = first.is_some_and(|it| replies::largest_offer(it).is_gain());
        let strikes = |it: &Finding| {
            it.evidence.told_to == Ply(0) && !it.evidence.enables && it.profile.rank == Rank::Idea
        };
        let is_declined =
            index == 0 || !branches[0].takes_offer() || !findings(&branches[0]).any(strikes);
        let is_refusal = is_offer
            && is_declined
            && branch.tempts()
            && branch.reply == Ply(1)
            && evidence.ply == Ply(0);
        let is_vague =
            !is_named(it, branch) || rank > Rank::MoveOrder || (rank == Rank::Capture && is_offer);
        (
            is_vague,
            !(is_refusal && is_lure(evidence)),
            index > 0 && !branch.tempts(),
            evidence.ply,
            rank.tier(),
            index,
            -evidence.gain,
        )
    };
    let Some((shown, lead)) = all().min_by_key(order) else { return Chain::default() };
    // Why the man may not be taken matters more than what else it does.
    let is_mated_for_taking = |it: &JudgedBranch| it.takes_offer() && it.verdict.line.mates();
    if lead.evidence.told_to == Ply(0)
        && !lead.evidence.enables
        && !lead.profile.collects
        && lead.profile.rank == Rank::Idea
        && !mates
        && branches.iter().any(is_mated_for_taking)
    {
        return Chain::default();
    }
    let is_likely = shown == 0 || branches[shown].tempts();
    let is_next = |(_, it): &(usize, &Finding)| {
        // A queen that comes long after a plain blow is no part of it.
        let is_plain = !is_lure(&lead.evidence) && !branches[shown].takes_offer();
        let is_idle =
            it.profile.rank == Rank::Goal && is_plain && it.evidence.ply.0 > SURE_LENGTH + 1;
        !mates && is_likely && !is_idle && is_joined(lead, it)
    };
    let next = links_of(shown).filter(is_next).min_by_key(order);
    let mut pair: Vec<_> = [(shown, lead)].into_iter().chain(next).collect();
    pair.sort_by_key(|(_, it)| (it.evidence.ply, it.evidence.told_to, it.evidence.enables));
    // What the move does by itself needs no side line, where the best defence shows it as well.
    let is_own = |(_, it): &(usize, &Finding)| {
        it.evidence.told_to == Ply(0) && it.profile.rank != Rank::Goal
    };
    let needs_no_side_line =
        payoff.is_some() && !branches[shown].tempts() && pair.iter().all(is_own);
    let link = |(branch, it): (usize, &Finding)| Link {
        branch,
        motif: it.motif,
        is_named: is_named(it, &branches[branch]),
    };
    let shown = if needs_no_side_line { 0 } else { shown };
    Chain { shown, links: pair.into_iter().map(link).collect(), left_out: Vec::new() }
}

/// One of the two makes the other work.
fn is_joined(lead: &Finding, other: &Finding) -> bool {
    let mut pair = [lead, other];
    pair.sort_by_key(|it| it.evidence.ply);
    let [opener, closer] = pair.map(|it| &it.evidence);
    let has = |rank| pair.iter().any(|it| it.profile.rank == rank);
    match () {
        _ if other.motif == lead.motif || other.profile.rank >= Rank::Broad => false,
        _ if closer.enables && opener.ply < closer.ply => false,
        _ if opener.ply == closer.ply => {
            (opener.enables != closer.enables
                && !has(Rank::Capture)
                && lead.evidence.gain > Pawns(1))
                || ((has(Rank::Goal) || has(Rank::MoveOrder)) && has(Rank::Idea))
        }
        _ => {
            opener.prepares == Some(closer.ply)
                || (opener.payoff == closer.ply && closer.gain > Pawns(1))
                || opener.payoff == closer.payoff
                || (has(Rank::Goal) && opener.ply <= Ply(2) && !has(Rank::Capture))
        }
    }
}
