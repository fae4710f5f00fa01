//! Why a faulted move was a mistake: what it allowed, what it missed, or what it let slip.

use shakmaty::{Move, Position};

use super::winnings::{SURE_LENGTH, gain_at_rest, opening_moves, winnings};
use super::{
    Advice, Cause, Decision, Judge, Kind, Part, Remark, Slip, Stakes, Tactic, Why, Win, advice,
    look_alike,
};
use crate::analysis::{Judgment, Moment, Tree, is_worse};
use crate::board::geometry::{covers, men};
use crate::board::{Line, Man, Pawns, Ply, Standing, Step};
use crate::config::{Config, Level};
use crate::motif::{Arrow, Rank};

/// A swing of so many centipawns has a cause that a small tree can show.
const CLEAR_SWING: i32 = 150;
pub(super) fn decide(moment: &Moment, judge: Judge, config: &Config) -> Decision {
    let mut decision = Decision::default();
    let mut claim = |part| {
        let tree = if part == Part::Allowed { &moment.allowed } else { &moment.missed };
        let tree = tree.as_ref()?;
        decision.weigh(judge.claim(tree, &stakes(moment, part, &tree.best.line)))
    };
    let (allowed, missed) = (claim(Part::Allowed), claim(Part::Missed));
    let allowed = allowed.map(|it| Tactic { was_threatened: was_threatened(moment, &it), ..it });
    let missed = missed.map(|it| beside_the_played_move(moment, it));
    let missed = missed.or_else(|| missed_recapture(moment, &decision));
    for tactic in allowed.into_iter().chain(missed) {
        match is_new(moment, &tactic) {
            Ok(()) => decision.tactics.push(tactic),
            Err(why) => decision.withhold(&tactic, why),
        }
    }
    decision.tactics.iter_mut().for_each(|it| it.is_terse = moment.level == Level::Master);
    let missed = decision.tactics.iter().find(|tactic| tactic.part == Part::Missed).cloned();
    decision.better =
        better_line(moment, missed.as_ref(), config.comments.variation_plies).moves().to_vec();
    let (allowed_cause, retort) = decision.consider(moment, Part::Allowed, config);
    let (missed_cause, deed) = decision.consider(moment, Part::Missed, config);
    let causes =
        [allowed_cause, missed_cause].map(|it| it.filter(|_| !moment.is_beside_the_point()));
    let remark = reason(moment, &decision.tactics, &causes).or_else(|| slip(moment, retort));

    let told = remark.as_ref().and_then(Remark::tactic).map(|tactic| tactic.part);
    for lesser in decision.tactics.clone().iter().filter(|it| Some(it.part) != told) {
        decision.withhold(lesser, Why::Lesser);
    }
    let [allowed_cause, missed_cause] = causes;
    decision.advice = remark.as_ref().and_then(|remark| match remark.part() {
        Some(Part::Allowed) => {
            // A plain deed of the better move, whose weight is 0, is told only where no reason was found.
            // Beside a reason, a reader would take it for a second one.
            let deed = deed.filter(|it| it.weight > 0 || remark.kind() == Kind::Unknown);
            advice::of(moment, remark, missed.as_ref(), missed_cause.or(deed))
        }
        Some(_) => advice::beside_a_miss(moment, &decision.tactics, allowed_cause),
        None => None,
    });
    decision.remark = remark;
    let told = decision.remark.as_ref().and_then(Remark::tactic);
    // No failed try is told where the better move takes the same man: the capture itself was no error.
    decision.failed_try = look_alike::failed_try(&moment.line, told, judge.motifs)
        .filter(|_| !matches!(decision.advice, Some(Advice::OtherCapture)));
    decision
}

/// What a move allows, with nothing that would give the better move away.
pub fn refute(moment: &Moment, judge: Judge, config: &Config) -> Option<Remark> {
    let claim = |tree: &Tree| judge.claim(tree, &stakes(moment, Part::Allowed, &tree.best.line));
    let tactic = moment.allowed.as_ref().and_then(|tree| claim(tree).tactic);
    let tactic = tactic.map(|it| Tactic { was_threatened: was_threatened(moment, &it), ..it });
    // The searches are small, so only a win that is proved will do.
    let tactic = tactic.filter(|it| it.win != Win::Initiative && is_new(moment, it).is_ok());
    let (cause, _) = Decision::default().consider(moment, Part::Allowed, config);
    reason(moment, tactic.as_slice(), &[cause, None])
}

/// The one reason that the move is told.
fn reason(moment: &Moment, tactics: &[Tactic], causes: &[Option<Cause>; 2]) -> Option<Remark> {
    if moment.line.first().is_some_and(|first| first.after().is_stalemate()) {
        let mate =
            tactics.iter().find(|it| it.part == Part::Missed && matches!(it.win, Win::Mate(_)));
        return Some(Remark::Stalemates(mate.cloned().map(Box::new)));
    }
    let tactic = tactics.iter().max_by_key(|tactic| weight(moment, tactic));
    // What a move allows is told before what it misses, unless that is clearly the larger.
    let bias = |cause: &&Cause| cause.weight * if cause.part == Part::Allowed { 5 } else { 4 };
    let cause = causes.iter().flatten().max_by_key(bias).filter(|cause| {
        let is_rule = cause.kind() == Kind::Rule && cause.part == Part::Allowed;
        let outweighs = |it: &Tactic| {
            // A cause that only says "takes" never outweighs a tactic in the same line.
            let is_same = it.part == cause.part && cause.only_takes();
            !is_same && it.worth().is_some_and(|worth| cause.weight > worth)
        };
        tactic.is_none_or(|it| is_rule || outweighs(it))
    });
    match (cause, tactic, moment.known) {
        (Some(cause), ..) => Some(Remark::Cause(Box::new(cause.clone()))),
        (_, Some(tactic), _) => Some(Remark::Tactic(Box::new(tactic.clone()))),
        (.., (Some(before), Some(after))) if after < before => Some(Remark::Result(after)),
        _ => moment.ends_in_draw.then_some(Remark::Draws),
    }
}

/// What the tree of `line` must win to be the reason.
fn stakes(moment: &Moment, part: Part, line: &Line) -> Stakes {
    let taken = |step: Option<Step>| step.map_or(Pawns::ZERO, |it| Pawns::of_move(it.played()));
    let played = moment.line.first();
    let better = moment.better_line();
    // Taking back what was just taken wins nothing.
    let traded = played.filter(|played| {
        played.takes_back() && played.answered().map(Pawns::of_move) >= Some(taken(Some(*played)))
    });
    let (owed, anyway) = match (part, line.previous()) {
        (Part::Allowed, _) => {
            let loses = taken(traded) - gain_at_rest(better);
            // Where the same man falls in the better line too, the refutation must win more than that line
            // loses. It needs a pawn's margin on top if it starts with a plain capture, or that loss is over
            // a pawn.
            let is_grab = line
                .first()
                .is_some_and(|first| first.exchange_value().is_gain() && !first.checks());
            let margin = Pawns(i32::from(is_grab || loses > Pawns(1)));
            (
                taken(played) - taken(traded),
                if falls_anyway(moment, line, better) {
                    loses.max(Pawns::ZERO) + margin
                } else {
                    Pawns::ZERO
                },
            )
        }
        (_, Some((_, theirs))) if line.ours().take(2).any(|it| it.captures_on(theirs.to())) => {
            (Pawns::of_move(theirs), gain_at_rest(&moment.line) - taken(traded))
        }
        _ => (Pawns::ZERO, gain_at_rest(&moment.line) - taken(traded)),
    };
    // Where the played move wins two pawns or more itself, a missed tactic must beat that by over a pawn.
    let is_large = anyway > Pawns(1) && part != Part::Allowed;
    let anyway = anyway.max(Pawns::ZERO) + Pawns(i32::from(is_large));
    let swing = moment.swing();
    Stakes { part, owed, anyway, swing: Some(swing), is_critical: swing >= CLEAR_SWING }
}

/// The largest man that `refutation` takes is taken in the better line too.
fn falls_anyway(moment: &Moment, refutation: &Line, better: &Line) -> bool {
    let played = moment.line.truncated(1).continued(refutation.moves().iter().copied());
    let is_lost_in =
        |line: &Line, square| line.follow(square, Ply(0), Ply(SURE_LENGTH + 3)).is_none();
    let ours = || men(played.start().board(), played.start().us());
    let prize = ours()
        .filter(|man| is_lost_in(&played.truncated(SURE_LENGTH + 1), man.square))
        .max_by_key(|man| man.value());
    // Of two rooks in a fork, either may be the one that goes.
    let is_like = |man: Man, it: Man| it == man || (it.role == man.role && !man.is_pawn());
    prize.is_some_and(|man| ours().any(|it| is_like(man, it) && is_lost_in(better, it.square)))
}

/// Fails for a tactic that does not explain the fault: it comes with either move, is too slight for the mark,
/// or is long in a game that is decided anyway.
fn is_new(moment: &Moment, tactic: &Tactic) -> Result<(), Why> {
    let is_mated_anyway = tactic.part == Part::Allowed && moment.before.is_mated();
    Why::NoDifference.unless(!is_mated_anyway)?;
    let is_unnamed = tactic.win == Win::Initiative && tactic.chapters.is_empty();
    let is_strong = Standing::of(tactic.score()) > Standing::Level;
    let is_serious = moment.judgment > Some(Judgment::Inaccuracy);
    Why::TooSmall.unless(!is_unnamed || is_strong)?;
    // An inaccuracy is near the search's noise. It is not explained by an initiative, nor by a pawn that is
    // won later than the first move.
    let is_slow_pawn = tactic.win == Win::Material(Pawns(1))
        && tactic.verdict.line.first().is_some_and(|first| !first.played().is_capture());
    Why::TooSmall.unless(is_serious || !(tactic.win == Win::Initiative || is_slow_pawn))?;
    let longest = if tactic.chapters.is_empty() { 3 } else { SURE_LENGTH };
    let is_short = tactic.verdict.line.len() <= longest || matches!(tactic.win, Win::Mate(_));
    Why::Decided.unless(is_short || !moment.is_beside_the_point())?;
    let comes_anyway =
        |first: &Move| moment.line.ours().take(3).any(|it| it.played() == *first && !it.is_taken());
    let is_put_off = tactic.part == Part::Missed
        && tactic.win == Win::Material(Pawns(1))
        && tactic.verdict.line.moves().first().is_some_and(comes_anyway);
    Why::NoDifference.unless(!is_put_off && !is_in_both_lines(moment, tactic))
}

/// The tactic wins nothing by force, and the other line has all that there is to it.
fn is_in_both_lines(moment: &Moment, tactic: &Tactic) -> bool {
    let first = tactic.verdict.line.first().filter(|_| tactic.win == Win::Initiative);
    let (Some(first), Some(played)) = (first, moment.line.first()) else { return false };
    match tactic.part {
        Part::Allowed => {
            let comes = |it: Step| it.played() == first.played();
            tactic.chapters.is_empty() && moment.better_line().steps().take(4).any(comes)
        }
        _ => tactic.idea().next().is_some_and(|(finding, _)| {
            let arrows = &finding.evidence.arrows;
            let is_new = |it: &Arrow| !covers(played.board_before(), it.from, it.to);
            let is_made = |it: &Arrow| covers(played.board_after(), it.from, it.to) && is_new(it);
            !arrows.is_empty() && arrows.iter().all(is_made)
        }),
    }
}

/// Mate, then more material, then a motif; and what a move allows before what it misses.
fn weight(moment: &Moment, tactic: &Tactic) -> impl Ord + use<> {
    let is_allowed = tactic.part == Part::Allowed;
    let is_named = !tactic.chapters.is_empty();
    let size = match tactic.win {
        Win::Mate(_) => Pawns(100),
        Win::Material(net) => net + Pawns(i32::from(is_named)),
        Win::Recapture => tactic.verdict.line.gain(),
        Win::Resource => Pawns(2),
        Win::Initiative => Pawns(i32::from(is_named)),
    };
    // An allowed tactic comes before any missed one if it leaves the mover worse and is named or wins two
    // pawns; or if it wins a piece and the mover had no mate.
    let turns_the_game =
        Standing::of(moment.after) <= Standing::Worse && (is_named || size >= Pawns(2));
    let is_grave = size >= Pawns(3) && !moment.before.mates();
    (is_allowed && (turns_the_game || is_grave), size, is_allowed)
}

/// Had the mover passed, the same move would have come, and won as much in the same way.
fn was_threatened(moment: &Moment, tactic: &Tactic) -> bool {
    let (line, Some(threat)) = (&tactic.verdict.line, &moment.had_they_passed) else {
        return false;
    };
    let replayed = Line::new(threat.line.start().clone(), line.moves().iter().copied());
    let wins_as_much = match tactic.win {
        Win::Mate(_) => replayed.mates() && threat.score.mates(),
        Win::Material(net) => {
            winnings(&threat.line, Pawns::ZERO, true).is_ok_and(|won| won.net >= net)
                && replayed.len() == line.len()
        }
        _ => false,
    };
    let is_plain =
        line.len() <= SURE_LENGTH && (line.len() == 1 || tactic.win != Win::Material(Pawns(1)));
    wins_as_much && is_plain && !is_worse(threat.score, tactic.score())
}

/// If the played move takes the same man as the better one, "misses a hanging piece" would be false. So an
/// idea that is only that capture is dropped.
fn beside_the_played_move(moment: &Moment, mut tactic: Tactic) -> Tactic {
    let squares = [&moment.line, &tactic.verdict.line].map(|line| line.first()?.captured());
    if squares[0] == squares[1] && tactic.idea().all(|(it, _)| it.profile.rank == Rank::Capture) {
        tactic.chapters.clear();
        tactic.verdict = tactic.verdict.setting_aside(|_| true);
    }
    tactic
}

/// The better move simply takes back, and the move did not.
fn missed_recapture(moment: &Moment, decision: &Decision) -> Option<Tactic> {
    let tree = decision.trees.iter().find(|tree| tree.part == Part::Missed)?;
    let mut best = tree.branches.first()?.clone();
    let first = best.verdict.line.first().filter(|first| first.takes_back())?;
    let owed = Pawns::of_move(first.answered()?);
    let regains = |line: &Line| gain_at_rest(line) >= owed - Pawns(owed.0 / 3);
    let is_plain = first.exchange_value().is_gain() && Pawns::of_move(first.played()) >= owed;
    if !is_plain || !regains(&moment.better) || regains(&moment.line) {
        return None;
    }
    moment.line.first().filter(|played| !played.takes_back())?;
    best.verdict = crate::motif::Verdict::bare(best.verdict.line.truncated(1));
    Some(Tactic {
        part: Part::Missed,
        verdict: best.verdict.clone(),
        win: Win::Recapture,
        counts_previous: true,
        is_slow: false,
        sequel: None,
        was_threatened: false,
        told_before: false,
        is_terse: false,
        branches: vec![best],
        shown: 0,
        chapters: Vec::new(),
    })
}

/// The line that the prose tells, or about `plies` of the engine's.
fn better_line(moment: &Moment, missed: Option<&Tactic>, plies: usize) -> Line {
    let searched = moment.better_line();
    match missed.map(|tactic| &tactic.verdict.line) {
        Some(told) if told.len() >= plies || !searched.moves().starts_with(told.moves()) => {
            told.clone()
        }
        _ => opening_moves(searched, plies),
    }
}

/// With no reason that passes: what the move costs, and what the reply does.
fn slip(moment: &Moment, retort: Option<Cause>) -> Option<Remark> {
    moment.judgment.filter(|&judgment| judgment > Judgment::Inaccuracy)?;
    let slip = Slip::between(moment.before, moment.after);
    Some(match retort {
        Some(retort) => Remark::Cause(Box::new(Cause { slip: Some(slip), ..retort })),
        None => Remark::Slip { slip, reply: moment.line.moves().get(1).copied() },
    })
}
