//! The contrast: what the tree of a faulted move wins or loses, that the other move does not.

use shakmaty::Position;

use super::limits::{A_PAWN, A_PIECE, LASTING, SURE_LENGTH, swing};
use super::{Decision, Judge, Part, Stakes, Tactic, Why, Win, cause, ledger};
use crate::analysis::{Moment, is_worse};
use crate::board::geometry::{is_pawn_ending, men};
use crate::board::{Line, Man, Pawns, Ply, Step};
use crate::config::Level;
use crate::feature::Term;
use crate::motif::Rank;

/// The tactic of one tree, if the other move does not come to the same. With how soon it pays, and its size.
pub(super) fn tactic_in(
    moment: &Moment,
    part: Part,
    judge: Judge,
    decision: &mut Decision,
) -> Option<(Tactic, Term, i32)> {
    let tree = if part == Part::Allowed { &moment.allowed } else { &moment.missed }.as_ref()?;
    let (stakes, swing) = (stakes(moment, part, &tree.best.line), swing(moment));
    let claimed = decision.weigh(judge.claim(tree, &stakes));
    let mut tactic = match claimed {
        Some(tactic) if tactic.win != Win::Initiative => tactic,
        unproved if part == Part::Allowed => unproved?,
        unproved => missed_recapture(moment, decision).or(unproved)?,
    };
    if let Err(why) = is_new(moment, &tactic) {
        decision.withhold(&tactic, why);
        return None;
    }
    tactic.is_terse = moment.level == Level::Master;
    tactic.was_threatened = part == Part::Allowed && was_threatened(moment, &tactic, judge);
    let [played, better] =
        [&moment.line, &tactic.verdict.line].map(|line| line.first()?.captured());
    // "Misses a hanging piece" would be false of a move that takes it.
    // Nor is a loose man the reason where one goes after the better move too.
    let is_shared = matches!(tactic.win, Win::Material(net) if part == Part::Allowed && stakes.size(net) < (A_PAWN * net.0).min(swing));
    if is_shared || (part == Part::Missed && played == better) {
        tactic.forget_capture();
    }
    let (term, size) = match tactic.win {
        // A trade into a pawn ending is better told by what is known of that ending.
        Win::Resource if tactic.idea().any(|(it, _)| it.profile.rank == Rank::Broad) => {
            (Term::Threat, swing)
        }
        Win::Mate(_) | Win::Resource => (Term::Forced, swing),
        // A piece that falls to an idea is as near as any threat on the way.
        Win::Material(net) if tactic.is_slow && net >= A_PIECE && !tactic.links.is_empty() => {
            (Term::Threat, stakes.size(net))
        }
        // In a pawn ending the race or the king says more than the count at its end.
        Win::Material(net)
            if tactic.is_slow
                || is_pawn_ending(tree.best.line.start().board()) && !tactic.takes_at_once() =>
        {
            (Term::Slow, stakes.size(net))
        }
        Win::Material(net) => (Term::Forced, stakes.size(net)),
        Win::Recapture => (Term::Forced, A_PAWN * tactic.verdict.line.gain().0),
        Win::Initiative => {
            (Term::Threat, cause::worth_of_move(&tree.best.line, tactic.score(), judge))
        }
    };
    Some((tactic, term, size.clamp(0, swing)))
}

/// What the tree of `line` must win to be the reason.
fn stakes(moment: &Moment, part: Part, line: &Line) -> Stakes {
    let played = moment.line.first();
    let taken = played.map_or(Pawns::ZERO, |it| Pawns::of_move(it.played()));
    // Taking back what was just taken wins nothing.
    let is_trade = |it: Step| it.takes_back() && it.answered().map(Pawns::of_move) >= Some(taken);
    let traded =
        if played.is_some_and(is_trade) && !moment.is_trade_over { taken } else { Pawns::ZERO };
    // A man that is won back only after other moves is as good as won, if the move lets that go.
    let debt = Stakes::debt(moment, line);
    let is_let_go = ![line, &moment.line].iter().any(|it| it.first().is_some_and(Step::takes_back))
        && ledger::at_rest(&moment.line) < debt;
    let debt = if is_let_go { Pawns::ZERO } else { debt };
    let (owed, anyway) = match part {
        Part::Allowed if falls_anyway(moment, line) => {
            let is_same =
                |reply: &Step| line.ours().take(2).any(|it| it.played() == reply.played());
            let either_way = (moment.better_line().step(Ply(1)).filter(is_same))
                .filter(|it| line.truncated(3).gain() <= Pawns::of_move(it.played()))
                .map_or(Pawns::ZERO, Step::exchange_value);
            (taken - traded, either_way.max(traded - ledger::at_rest(moment.better_line())))
        }
        // What the better move would have taken too does not pay for what is lost.
        Part::Allowed
            if is_taken_either_way(moment) && !line.first().is_some_and(Step::takes_back) =>
        {
            (Pawns::ZERO, Pawns::ZERO)
        }
        Part::Allowed => (taken - traded, Pawns::ZERO),
        // What a quiet move wins later, it wins on worse terms.
        _ if played.is_some_and(ledger::is_quiet) => (debt, Pawns::ZERO),
        _ => (debt, ledger::at_rest(&moment.line) - traded),
    };
    let swing = Some(swing(moment));
    Stakes { part, owed, anyway: anyway.max(Pawns::ZERO), swing }
}

/// The better line takes the man that the move took.
fn is_taken_either_way(moment: &Moment) -> bool {
    let taken = moment.line.first().and_then(Step::captured);
    let takes_it = |it: Step| taken.is_some() && it.captured() == taken && !it.is_taken();
    moment.better_line().ours().take(LASTING).any(takes_it)
}

/// The largest man that `refutation` takes is taken in the better line too.
fn falls_anyway(moment: &Moment, refutation: &Line) -> bool {
    let played = moment.line.truncated(1).continued(refutation.moves().iter().copied());
    let is_lost_in =
        |line: &Line, man: &Man, plies| line.follow(man.square, Ply(0), Ply(plies)).is_none();
    let ours = || men(played.start().board(), played.start().us());
    let prize =
        ours().filter(|it| is_lost_in(&played, it, SURE_LENGTH + 1)).max_by_key(|it| it.value());
    // Of two rooks in a fork, either may be the one that goes.
    let is_like = |man: Man, it: Man| it == man || (it.role == man.role && !man.is_pawn());
    prize.is_some_and(|man| {
        ours().any(|it| is_like(man, it) && is_lost_in(moment.better_line(), &it, SURE_LENGTH + 3))
    })
}

/// Fails for a tactic that comes with either move, or is long or small in a game that is decided anyway.
fn is_new(moment: &Moment, tactic: &Tactic) -> Result<(), Why> {
    let line = &tactic.verdict.line;
    Why::NoDifference.unless(tactic.part == Part::Missed || !moment.before.is_mated())?;
    let is_short =
        line.len() <= SURE_LENGTH || tactic.takes_at_once() || matches!(tactic.win, Win::Mate(_));
    let is_a_pawn = tactic.win == Win::Material(Pawns(1)) && tactic.side_line().is_none();
    Why::Decided.unless((is_short && !is_a_pawn) || !moment.is_beside_the_point())?;
    let other = if tactic.part == Part::Missed { &moment.line } else { moment.better_line() };
    let is_same_prize =
        |it: Step| !it.is_first() && it.captured() == moment.line.first().and_then(Step::captured);
    Why::NoDifference.unless(
        tactic.part != Part::Missed
            || !line
                .ours()
                .next_back()
                .is_some_and(|it| it.played().is_capture() && is_same_prize(it)),
    )?;
    let comes = |it: Step| Some(&it.played()) == line.moves().first() && it.side() == line.us();
    let is_small = match tactic.win {
        Win::Material(net) => net <= Pawns(1) && tactic.part == Part::Missed,
        win => win == Win::Initiative && tactic.part == Part::Allowed,
    };
    Why::NoDifference.unless(
        !is_small || !other.steps().take(SURE_LENGTH - 1).any(|it| comes(it) && !it.is_taken()),
    )
}

/// Had the mover passed, the same moves would have come, and won as much.
fn was_threatened(moment: &Moment, tactic: &Tactic, judge: Judge) -> bool {
    let line = &tactic.verdict.line;
    let hits_mover = |played: Step| line.ours().any(|it| it.captures_on(played.to()));
    let passed = moment.line.truncated(0).with_pass();
    let Some(passed) = passed.filter(|_| !moment.line.first().is_some_and(hits_mover)) else {
        return false;
    };
    let replayed = Line::new(passed.end().clone(), line.moves().iter().copied());
    let wins_as_much = match tactic.win {
        Win::Mate(_) => replayed.mates(),
        Win::Material(_) => {
            replayed.len() == line.len()
                && replayed.gain() >= line.gain()
                && !line.first().is_some_and(ledger::is_quiet)
        }
        _ => false,
    };
    let answer = || judge.ask(&passed.continued(line.moves().first().copied()), &[]);
    wins_as_much
        && line.len() <= SURE_LENGTH
        && answer().is_some_and(|it| match tactic.win {
            Win::Mate(_) => it.line.is_mated() && it.line.len() <= line.len() + 1,
            _ => !is_worse(-it.score, tactic.score()),
        })
}

/// The better move simply takes back, and the move did not.
fn missed_recapture(moment: &Moment, decision: &Decision) -> Option<Tactic> {
    let best = decision.trees.iter().find(|tree| tree.part == Part::Missed)?.branches.first()?;
    let first = best.verdict.line.first().filter(|it| it.takes_back() && !moment.is_trade_over)?;
    let owed = Pawns::of_move(first.answered()?);
    let regains = |line: &Line| ledger::at_rest(line) >= owed - Pawns(owed.0 / 3);
    let is_plain = Pawns::of_move(first.played()) >= owed;
    moment.line.first().filter(|played| !played.takes_back())?;
    let mut branch = best.clone();
    branch.verdict = crate::motif::Verdict::bare(best.verdict.line.truncated(1));
    (is_plain
        && regains(moment.better_line())
        && ledger::at_rest(&moment.line) < owed.min(ledger::at_rest(moment.better_line())))
    .then(|| Tactic::new(Part::Missed, Win::Recapture, vec![branch]))
}
