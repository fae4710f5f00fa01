//! Good moves: which are told, and which get `!` or `!!`.

use shakmaty::{Position, Role};

use super::cause::Measured;
use super::limits::{LASTING, SURE_LENGTH, WON};
use super::{
    Decision, Judge, JudgedBranch, Kind, Part, Praise, Remark, Stakes, Tactic, Why, Win, ledger,
};
use crate::analysis::{Moment, is_worse};
use crate::board::{Known, Man, Pawns, Ply, Score, Standing, Step, exchange};
use crate::config::{Config, Level};
use crate::feature::Term;
use crate::motif::Rank;
use crate::motif::keys::WELL_KNOWN_MATES;

pub(super) fn decide(moment: &Moment, judge: Judge, config: &Config) -> Decision {
    let thresholds = &config.thresholds;
    let mut decision = Decision::default();
    if let Some(piece) = accepted(moment).filter(|_| moment.known.1.is_none()) {
        return Decision { remark: Some(Remark::Accepts(piece)), ..decision };
    }
    if let Some(result) = only_way(moment) {
        let praise = moment.is_hard.then_some(Praise::OnlyMove);
        return Decision { remark: Some(Remark::OnlyWay(result)), praise, ..decision };
    }
    let tree = moment.played.as_ref().filter(|_| !makes_no_difference(moment));
    let (Some(tree), Some(first)) = (tree, moment.line.first()) else {
        decision.keep_silent(Part::Played, why_unremarkable(moment));
        return decision;
    };
    let stakes =
        Stakes { owed: Stakes::debt(moment, &tree.best.line), ..Stakes::none(Part::Played) };
    let tactic = decision.weigh(judge.claim(tree, &stakes));
    let tactic = tactic.filter(|tactic| {
        let gates = is_worth_telling(moment, tactic)
            .and_then(|()| Why::Ordinary.unless(!is_needless(tactic, judge)));
        gates.map_err(|why| decision.withhold(tactic, why)).is_ok()
    });
    let lead = moment.rival.map_or(0.0, |rival| moment.after.win_chance() - rival.win_chance());
    let is_only = lead >= thresholds.only_move
        && moment.rival.is_some_and(|rival| Standing::of(rival) < Standing::of(moment.after));
    // A piece that is given up in answer to a check does not count as a sacrifice: there is seldom a choice.
    let gives_a_piece = !first.before().is_check()
        && tactic.iter().flat_map(|it| &it.branches).any(JudgedBranch::takes_offer);
    let mates = moment.after.mates() && moment.rival.is_none_or(|rival| rival < moment.after);
    decision.praise = match &tactic {
        _ if first.mates() || moment.is_long_decided => None,
        Some(tactic)
            if gives_a_piece
                && (is_only || mates || (stands_out(moment) && offers_queen(tactic))) =>
        {
            Some(Praise::Brilliant)
        }
        Some(tactic) if gives_a_piece || (stands_out(moment) && is_combination(tactic, first)) => {
            Some(Praise::OnlyMove)
        }
        _ => (is_only && moment.is_hard).then_some(Praise::OnlyMove),
    };
    // A tactic with a payoff says it all. Otherwise the move is told by what it threatens or brings about.
    let is_told = first.mates()
        || tactic.as_ref().is_some_and(|it| it.win != Win::Initiative || it.shown().win.is_some());
    let cause = (!is_told)
        .then(|| decision.consider(moment, Part::Played, judge, config))
        .and_then(|weighed| {
            let is_attack =
                moment.invested.is_gain() && Standing::of(moment.after) > Standing::Level;
            let is_told = |it: &Measured| {
                let is_king = it.cause.kind() == Kind::King;
                let is_threat = it.term == Term::Threat
                    && stands_out(moment)
                    && (is_king || !it.cause.names.is_empty());
                it.cause.findings[0].evidence.ply == Ply(0)
                    && !moment.is_long_decided
                    && (decision.praise.is_some() || Standing::of(moment.after) > Standing::Level)
                    && !(first.takes_piece() && first.exchange_value() > Pawns(1))
                    && (decision.praise.is_some() || is_threat || (is_king && is_attack))
            };
            let deed = weighed.deed.clone().filter(|it| {
                decision.praise.is_some() && tactic.is_none() && it.told_to() == Ply(0)
            });
            weighed.measured.iter().position(is_told).map(|at| weighed.joined(at)).or(deed)
        });
    decision.remark = match (tactic.clone(), cause) {
        (Some(tactic), cause) => {
            Some(Remark::Tactic(Box::new(cause.iter().fold(tactic, Tactic::followed_by))))
        }
        (None, Some(cause)) => Some(Remark::Cause(Box::new(cause))),
        (None, None) => decision.praise.map(|_| Remark::OnlyMove(Standing::of(moment.after))),
    };
    decision.tactics.extend(tactic);
    decision
}

/// The known result that only this move keeps, where it is a king's or a piece's quiet move.
fn only_way(moment: &Moment) -> Option<Known> {
    let first = moment.line.first().filter(|_| moment.is_only_way)?;
    let is_quiet = !first.takes_or_promotes() && !first.mover().is_pawn() && !first.mates();
    moment.known.1.filter(|_| is_quiet && first.before().legal_moves().len() > 2)
}

/// Another move mates at once or nearly; or wins easily too, and this one is no short mate; or the game is a
/// known draw anyway.
fn makes_no_difference(moment: &Moment) -> bool {
    let enough = Pawns(if moment.after.mates() { 3 } else { 5 });
    let is_ahead = Pawns::lead(moment.line.start().board(), moment.line.us()) >= enough;
    // A small search rates a mating ending such as bishop and knight at far less than a win.
    let won = if moment.after.mates() { WON / 2 } else { WON };
    let wins_anyway = moment.rival.is_some_and(|rival| rival.centipawns() >= won);
    let is_drawn = moment.known.1 == Some(Known::Draw) && !stands_out(moment);
    let is_detour = moment.before >= Score::Mates(2) && moment.before > moment.after;
    let gives_queen = moment.line.first().is_some_and(|it| it.exchange_value() <= Pawns(-5));
    is_drawn
        || is_detour
        || (is_ahead && !gives_queen && wins_anyway && moment.after < Score::Mates(4))
}

fn stands_out(moment: &Moment) -> bool {
    moment.rival.is_some_and(|rival| is_worse(rival, moment.after))
}

fn why_unremarkable(moment: &Moment) -> Why {
    match moment.line.first() {
        _ if moment.is_book => Why::Book,
        Some(first) if first.only_takes_back() => Why::Obvious,
        _ if moment.is_long_decided || makes_no_difference(moment) => Why::Decided,
        _ => Why::Ordinary,
    }
}

fn is_worth_telling(moment: &Moment, tactic: &Tactic) -> Result<(), Why> {
    let is_named = !tactic.links.is_empty();
    let gives_a_piece = tactic.branches.iter().any(JudgedBranch::takes_offer);
    let is_grab = tactic.idea().all(|(it, _)| it.profile.rank == Rank::Capture);
    let stands_out = stands_out(moment);
    let has_pattern = || {
        tactic
            .verdict
            .found
            .iter()
            .any(|it| WELL_KNOWN_MATES.contains(&it.motif) && !it.evidence.incidental)
    };
    match tactic.win {
        Win::Mate(1) => Why::Obvious.unless(has_pattern()),
        Win::Mate(_) => Why::Decided.unless(!moment.is_long_decided || is_named),
        Win::Initiative => {
            let wins_anyway = moment.rival.is_some_and(|rival| rival.centipawns() >= WON);
            let mates = matches!(tactic.shown().win, Some(Win::Mate(_)));
            Why::Ordinary.unless(is_named || stands_out || mates || !wins_anyway)?;
            Why::Ordinary.unless(
                gives_a_piece || ((is_named || tactic.side_line().is_some()) && stands_out),
            )?;
            let is_refuted = tactic.shown().win.is_some() && is_named;
            Why::Ordinary.unless(is_refuted || !is_worse(moment.after, moment.before))
        }
        _ => {
            let starts_it = tactic.idea().next().is_some_and(|(it, _)| it.evidence.ply == Ply(0));
            // A long line is this move's merit only if its idea starts here, and the score bears it out.
            let is_long = tactic.is_slow || tactic.verdict.line.len() > SURE_LENGTH;
            let is_near = tactic.idea().next().is_some_and(|(it, _)| it.evidence.ply <= Ply(2));
            let is_sure = if tactic.is_slow {
                starts_it && Standing::of(moment.after) == Standing::Winning
            } else {
                is_near
            };
            Why::NotForced.unless(!is_long || is_sure || gives_a_piece)?;
            let takes_more =
                |it: Step| it.exchange_value() > tactic.verdict.line.gain().max(Pawns(1));
            Why::Ordinary
                .unless(!moment.better.first().is_some_and(takes_more) || gives_a_piece)?;
            let is_direct = tactic.verdict.line.len() <= 2 && tactic.side_line().is_none();
            Why::Obvious.unless(is_named || gives_a_piece || !is_direct)?;
            Why::Obvious
                .unless(moment.level != Level::Master || !is_grab || gives_a_piece || !is_direct)?;
            let regains = moment.invested.is_gain()
                && tactic.verdict.line.gain() - moment.invested <= Pawns(1);
            let is_ahead = Standing::of(moment.after) > Standing::Level;
            let is_returned =
                tactic.win == Win::Material(Pawns(1)) && moment.after < Score::Centipawns(30);
            Why::NotBorneOut.unless(!is_returned)?;
            Why::OnlyRegains.unless((!regains && is_ahead) || !is_grab || gives_a_piece)?;
            let is_idea = tactic.idea().any(|(it, _)| it.profile.rank <= Rank::Goal);
            let is_large = !matches!(tactic.win, Win::Material(_))
                || tactic.verdict.line.haul(false).won.iter().skip(1).any(|&pieces| pieces > 0)
                || tactic.verdict.line.haul(false).promoted;
            Why::Ordinary.unless(
                gives_a_piece
                    || (is_idea && (stands_out || is_large || (starts_it && !is_long)))
                    || (stands_out && is_large),
            )
        }
    }
}

/// The move gives a piece to win a man that could be taken at once, for more.
fn is_needless(tactic: &Tactic, judge: Judge) -> bool {
    let line = &tactic.verdict.line;
    let prize = line.ours().skip(1).filter_map(Step::captured).max_by_key(|it| it.value());
    let (Win::Material(net), Some(prize)) = (tactic.win, prize) else { return false };
    let wins_more = |capture| {
        let plain = judge.ask(&line.truncated(0).continued([capture]), &[]);
        plain.is_some_and(|it| {
            !is_worse(it.score, tactic.score()) && ledger::at_rest(&it.line) > net
        })
    };
    let mut captures = exchange::captures_of(line.start(), prize.square);
    tactic.branches.iter().any(JudgedBranch::takes_offer)
        && captures.any(|it| Some(&it) != line.moves().first() && wins_more(it))
}

fn offers_queen(tactic: &Tactic) -> bool {
    let takes_queen = |it: &JudgedBranch| {
        it.verdict.line.moves().get(1).and_then(|it| it.capture()) == Some(Role::Queen)
    };
    tactic.branches.iter().any(|it| it.is_sacrifice() && takes_queen(it))
}

/// The move starts a named idea, and is no plain capture or run to the queen.
fn is_combination(tactic: &Tactic, first: Step) -> bool {
    let is_idea = tactic.idea().any(|(it, _)| matches!(it.profile.rank, Rank::Idea | Rank::Draw));
    let is_plain_capture = first.exchange_value() >= Pawns(2);
    is_idea && !is_plain_capture && tactic.win != Win::Material(Pawns(1))
}

/// The piece that the move takes, where their last move gave it up and got enough for it.
fn accepted(moment: &Moment) -> Option<Man> {
    let (first, (position, theirs)) = moment.line.first().zip(moment.line.previous())?;
    // Their move must have cost two pawns, or four if it took a piece: a rook for a knight is as often a way
    // out of trouble as a sacrifice.
    let least = if Pawns::of_move(theirs) >= Pawns(3) { Pawns(-4) } else { Pawns(-2) };
    let was_given = first.captures_on(theirs.to())
        && exchange::value(position, theirs) <= least
        && Pawns::lead(first.board_after(), first.side()).is_gain()
        && moment
            .line
            .ours()
            .take(LASTING)
            .all(|it| it.standing() >= Pawns::of_move(theirs) + Pawns(1))
        && moment.line.truncated(2).gain() == Pawns::of_move(first.played());
    let was_sound = !first.after().is_game_over()
        && moment.previous_judgment.is_none()
        && Standing::of(moment.after) < Standing::Winning
        && Standing::of(moment.after) > Standing::Losing;
    first.captured().filter(|man| {
        was_given && was_sound && !man.is_pawn() && man.value() < Pawns(9) && !theirs.is_promotion()
    })
}
