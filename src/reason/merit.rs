//! Good moves: which are told, and which get `!` or `!!`.

use super::{Decision, Judge, JudgedBranch, Part, Praise, Remark, Stakes, Tactic, Why, Win};
use crate::analysis::{Judgment, Moment, Standing, is_worse};
use crate::board::{Man, Pawns, Ply, Step};
use crate::config::Thresholds;
use crate::motif::{Rank, offer};

pub(super) fn decide(moment: &Moment, judge: Judge, thresholds: &Thresholds) -> Decision {
    let mut decision = Decision::default();
    let (Some(tree), Some(first)) = (&moment.played, moment.line.first()) else {
        decision.keep_silent(Part::Played, why_unremarkable(moment));
        return decision;
    };
    let takes_back = |theirs: &shakmaty::Move| {
        tree.best.line.ours().take(2).any(|step| step.captures_on(theirs.to()))
    };
    let owed = first.answered().filter(takes_back).map_or(Pawns::ZERO, Pawns::of_move);
    let tactic = decision.weigh(judge.claim(tree, &Stakes { owed, ..Stakes::none(Part::Played) }));
    let tactic = tactic.filter(|tactic| {
        let gates = is_worth_telling(moment, tactic);
        gates.map_err(|why| decision.withhold(tactic, why)).is_ok()
    });
    let lead = moment.rival.map_or(0.0, |rival| moment.after.win_chance() - rival.win_chance());
    let is_only = lead >= thresholds.only_move
        && moment.rival.is_some_and(|rival| Standing::of(rival) < Standing::of(moment.after));
    let is_sacrifice = tactic.iter().flat_map(|it| &it.branches).any(|it| sacrificed(it).is_some());
    let mates = moment.after.mates() && !moment.rival.is_some_and(|rival| rival >= moment.after);
    decision.praise = match &tactic {
        _ if first.mates() || moment.is_long_decided => None,
        Some(_) if is_sacrifice && (is_only || mates) => Some(Praise::Brilliant),
        Some(tactic) if is_sacrifice || is_combination(tactic, first) => Some(Praise::OnlyMove),
        _ => (is_only && moment.is_hard).then_some(Praise::OnlyMove),
    };
    decision.remark = match &tactic {
        Some(tactic) => Some(match accepted(moment, tactic) {
            Some(man) => Remark::Accepts(man),
            None => Remark::Tactic(Box::new(tactic.clone())),
        }),
        None => decision.praise.map(|_| Remark::OnlyMove(Standing::of(moment.after))),
    };
    decision.tactics.extend(tactic);
    decision
}

fn why_unremarkable(moment: &Moment) -> Why {
    match moment.line.first() {
        _ if moment.is_book => Why::Book,
        Some(first) if first.only_takes_back() => Why::Obvious,
        _ if moment.is_long_decided => Why::Decided,
        _ => Why::Ordinary,
    }
}

fn is_worth_telling(moment: &Moment, tactic: &Tactic) -> Result<(), Why> {
    let is_named = !tactic.chapters.is_empty();
    let is_sacrifice = tactic.branches.iter().any(|it| sacrificed(it).is_some());
    let is_grab = tactic.idea().all(|(it, _)| it.profile.rank == Rank::Capture);
    let stands_out = moment.rival.is_some_and(|rival| is_worse(rival, moment.after));
    let has_pattern =
        || tactic.verdict.found.iter().any(|it| it.is_mate_pattern && !it.evidence.incidental);
    match tactic.win {
        Win::Mate(1) => Why::Obvious.unless(has_pattern()),
        Win::Mate(_) => Why::Decided.unless(!moment.is_long_decided || is_named),
        Win::Initiative => {
            Why::Ordinary.unless(
                is_sacrifice || ((is_named || tactic.side_line().is_some()) && stands_out),
            )?;
            Why::Ordinary.unless(!is_worse(moment.after, moment.before))
        }
        _ => {
            let is_direct = tactic.verdict.line.len() <= 2 && tactic.side_line().is_none();
            Why::Obvious.unless(is_named || !is_direct)?;
            let regains = moment.invested.is_gain()
                && tactic.verdict.line.gain() - moment.invested <= Pawns(1);
            Why::OnlyRegains.unless(!regains || !is_grab || is_sacrifice)?;
            Why::Ordinary.unless(stands_out || is_sacrifice || !is_grab)
        }
    }
}

/// The move starts a named idea, and is no plain capture or run to the queen.
fn is_combination(tactic: &Tactic, first: Step) -> bool {
    let is_idea = tactic.idea().any(|(it, _)| matches!(it.profile.rank, Rank::Idea | Rank::Draw));
    let is_plain_capture = first.exchange_value() >= Pawns(2);
    is_idea && !is_plain_capture && tactic.win != Win::Material(Pawns(1))
}

/// The piece that the first move gives up in this branch, unless our next move gets it all back.
fn sacrificed(branch: &JudgedBranch) -> Option<Man> {
    let line = &branch.verdict.line;
    let first = line.first().filter(|_| branch.reply == Ply(1))?;
    offer(first).filter(|_| first.promotes_to().is_none()).map(|offer| offer.piece)
}

/// The man that the move takes, if their last move gave it up and was no mistake.
fn accepted(moment: &Moment, tactic: &Tactic) -> Option<Man> {
    let first = tactic.verdict.line.first()?;
    let is_grab = tactic.idea().any(|(it, _)| it.profile.rank == Rank::Capture);
    let was_meant = first.answered().is_some_and(|theirs| {
        (theirs.is_capture() && theirs.to() == first.to())
            || moment.previous_judgment < Some(Judgment::Mistake) && theirs.to() == first.to()
    });
    first.captured().filter(|_| is_grab && was_meant)
}
