//! The payoff of a tree: the nearest mate, material or draw that is enough, whichever sound defence they choose.

use shakmaty::{Move, Position, Square};

use super::ledger::{self, Count};
use super::limits::{
    A_PAWN, A_PAWN_AT_LEAST, A_PIECE, CLEAR_MATE, DRAWING_LENGTH, FORCED_LENGTH, LASTING,
    SHORT_MATE, SURE_LENGTH, as_good, is_enough, is_large,
};
use super::{Judge, Part, Why, Win, examine};
use crate::analysis::{Branch, Moment, Question, Tree};
use crate::board::geometry::is_pawn_ending;
use crate::board::{Line, Pawns, Ply, Score, Standing, Step};

/// What a tree is measured against.
#[derive(Clone, Copy, Debug)]
pub struct Stakes {
    pub part: Part,
    /// What the move before took, which must be won back before anything is won.
    pub owed: Pawns,
    /// What is won with or without the move, and so explains nothing.
    pub anyway: Pawns,
    /// What the move is worth beside the other one, where the payoff must explain that.
    pub swing: Option<i32>,
}

impl Stakes {
    /// With nothing to compare the move with.
    pub fn none(part: Part) -> Stakes {
        Stakes { part, owed: Pawns::ZERO, anyway: Pawns::ZERO, swing: None }
    }

    /// What the move before `moment` took, where `line` takes back.
    pub fn debt(moment: &Moment, line: &Line) -> Pawns {
        let is_taken_back = |it: &Move| line.ours().take(2).any(|step| step.captures_on(it.to()));
        let previous = line.previous().filter(|_| !moment.is_trade_over);
        previous.map(|(_, it)| it).filter(is_taken_back).map_or(Pawns::ZERO, Pawns::of_move)
    }

    /// The centipawns that a win of material accounts for.
    pub fn size(&self, net: Pawns) -> i32 {
        let whole = A_PAWN * net.0;
        // Where the score falls by all of it, the other line has something for what it loses.
        let is_outright = self.swing.is_some_and(|swing| swing >= whole.min(A_PAWN * A_PIECE.0));
        let size =
            if is_outright && net > Pawns(1) { whole } else { whole - A_PAWN * self.anyway.0 };
        size.min(self.swing.unwrap_or(size))
    }

    fn is_met_by(&self, count: &Count) -> bool {
        self.swing.map_or(count.net > Pawns(1), |swing| is_enough(self.size(count.net), swing))
    }
}

pub(super) struct Payoff {
    /// The defence that concedes least.
    pub by: Branch,
    /// Its start, up to the payoff.
    pub line: Line,
    pub win: Win,
    pub is_forced: bool,
}

pub(super) fn of(tree: &Tree, stakes: &Stakes, judge: Judge) -> Result<Payoff, Why> {
    let best = &tree.best;
    let forced = |line, win| Payoff { by: best.clone(), line, win, is_forced: true };
    match (mate_in(best), material(tree, stakes, judge)) {
        (Some((line, Win::Mate(moves))), Ok(won)) if moves > SHORT_MATE => {
            let is_piece = matches!(won.win, Win::Material(net) if net >= A_PIECE);
            // What they throw away to put the mate off is not what the move wins.
            let is_nearer = won.line.len() < SURE_LENGTH
                && !ledger::is_given(&won.line)
                && (moves > SHORT_MATE + 1 || won.line.len() == 1);
            Ok(if is_piece && is_nearer { won } else { forced(line, Win::Mate(moves)) })
        }
        (Some((line, win)), _) => Ok(forced(line, win)),
        (None, Ok(won)) if won.line.end().is_insufficient_material() => {
            Ok(forced(won.line, Win::Resource))
        }
        (None, Ok(won)) if won.is_forced && !is_saving(best) => Ok(won),
        (None, won) => {
            resource(tree, judge).map(|line| forced(line, Win::Resource)).map_or(won, Ok)
        }
    }
}

/// A promotion that leaves the game level wins nothing: it saves the game.
fn is_saving(branch: &Branch) -> bool {
    Standing::of(branch.score) == Standing::Level
        && branch.line.first().is_some_and(|it| it.promotes_to().is_some())
}

pub(super) fn mate_in(branch: &Branch) -> Option<(Line, Win)> {
    let Score::Mates(moves) = branch.score else { return None };
    // A mate that is far off and needs a new queen is, to a player, a promotion.
    let queens = |it: Count| it.line.haul(false).promoted;
    if moves > CLEAR_MATE && ledger::counts(&branch.line, Pawns::ZERO).any(queens) {
        return None;
    }
    Some(match branch.line.mates() {
        true => (branch.line.clone(), Win::Mate(branch.line.ours().count() as u32)),
        false => (branch.line.truncated(branch.reply.0 + SURE_LENGTH - 1), Win::Mate(moves)),
    })
}

/// The counts that are enough, the nearest first; then the others, the largest first. A forced one comes before
/// a slow one, unless it is a pawn and far from enough.
fn by_merit(line: &Line, stakes: &Stakes) -> Vec<Count> {
    let mut counts: Vec<_> = ledger::counts(line, stakes.owed).collect();
    // A capture whose very next move takes much more is only the first half.
    let all = counts.clone();
    counts.retain(|count| {
        let is_next =
            |it: &Count| it.line.ours().filter(|it| it.ply().0 >= count.line.len()).count() == 1;
        !all.iter().any(|it| {
            is_next(it) && it.is_forced() && it.net > count.net + Pawns(1) && count.net < A_PIECE
        })
    });
    counts.sort_by_key(|count| {
        let is_met = stakes.is_met_by(count);
        let is_large = stakes.swing.is_some_and(|swing| is_large(stakes.size(count.net), swing));
        let is_slight = !is_met && !is_large && count.net <= Pawns(1);
        let distance = if is_met { count.line.len() as i32 } else { -count.net.0 };
        (is_slight, !count.is_forced(), !is_met, distance)
    });
    counts
}

fn material(tree: &Tree, stakes: &Stakes, judge: Judge) -> Result<Payoff, Why> {
    let mut objection = None;
    for count in by_merit(&tree.best.line, stakes) {
        match contrasted(count, tree, stakes, judge) {
            Ok(payoff) => return Ok(payoff),
            Err(why) => objection = objection.or(Some(why)),
        }
    }
    Err(objection.unwrap_or(Why::NoGain))
}

/// What is left of a count of the best line, beside the other move and against the other sound defences.
fn contrasted(count: Count, tree: &Tree, stakes: &Stakes, judge: Judge) -> Result<Payoff, Why> {
    let (best, net) = (&tree.best, count.net);
    let mut least = (best.clone(), count);
    // The other line's nearest count that is as large, or else its largest.
    let nearest = |line: &Line| {
        ledger::counts(line, stakes.owed).min_by_key(|it| (-it.net.min(net), it.line.len()))
    };
    Why::NoDifference.unless(stakes.size(least.1.net) > 0)?;
    Why::NotBorneOut.unless(is_borne_out(&least.1, best.score, stakes))?;
    // The win must not rest on one reply: neither on their first, nor on the last that they were free to choose.
    let won = &least.1.line.clone();
    let replies = || won.ours().filter_map(Step::reply).filter(|it| it.reply().is_some());
    let last = replies().skip(1).filter(|it| !it.takes_back() && !it.before().is_check()).last();
    let other = |it: Step| judge.ask(&won.truncated(it.ply().0), &[it.played()]);
    let second: Vec<_> = replies().next().into_iter().chain(last).filter_map(other).collect();
    let is_sound = |it: &&Branch| {
        it.question != Question::Threat
            && !it.score.mates()
            && it.score.centipawns() <= best.score.centipawns().saturating_add(as_good(net))
    };
    // A line that stops early may not have come to the win yet.
    let would_show = |line: &Line, won: &Count| line.len() >= won.line.len() + 3;
    // What the first move takes is taken whatever follows.
    let is_taken = |won: &Count| won.line.len() <= 2 && won.net > Pawns(1);
    // A defence that keeps a rook or more and scores as badly is what that is given to avoid.
    let is_price = |won: &Count| {
        won.net > A_PIECE
            && won.line.ours().count() <= LASTING
            && won.line.ours().all(|it| it.checks() || it.takes_piece())
    };
    // Where a second search gives up the same man, a defence that keeps it is no better.
    let prize = |won: &Count| {
        let capture = won
            .line
            .ours()
            .rfind(|it| it.played().is_capture() && !it.is_taken())
            .filter(|it| it.exchange_value().is_gain())?;
        let is_prize =
            |&it: &Square| won.line.follow(it, Ply(0), capture.ply()) == Some(capture.to());
        won.line.start().them().into_iter().find(is_prize)
    };
    let second_count = tree.second_opinion.as_ref().and_then(nearest);
    let is_agreed =
        prize(&least.1).is_some_and(|it| second_count.as_ref().and_then(prize) == Some(it));
    for defence in tree.others.iter().chain(&second).filter(is_sound) {
        // A side line has had a small search, so it is tested before it lowers the count.
        let is_lower =
            nearest(&defence.line).is_some_and(|it| it.net < least.1.net) && !is_taken(&least.1);
        let line = if is_lower {
            examine::amended(&defence.line, stakes.owed, judge)
        } else {
            defence.line.clone()
        };
        let defence = Branch { line, ..defence.clone() };
        match nearest(&defence.line) {
            _ if is_taken(&least.1) => {}
            Some(count) if count.net < least.1.net && would_show(&defence.line, &least.1) => {
                least = (defence, count)
            }
            Some(_) => {}
            None if is_agreed || is_price(&least.1) => {}
            None => Why::Unconfirmed.unless(!would_show(&defence.line, &least.1))?,
        }
    }
    let (by, won) = least;
    let is_forced = won.is_forced() || (tree.is_deep && won.net >= A_PIECE);
    let is_sure = won.line.len() <= if won.net > Pawns(1) { SURE_LENGTH } else { 3 };
    let disagrees =
        |other: &Line| nearest(other).is_none() && (would_show(other, &won) || !is_forced);
    Why::Unconfirmed.unless(is_sure || !tree.second_opinion.as_ref().is_some_and(disagrees))?;
    let longest = match (won.net >= A_PIECE, won.line.moves()[0].is_capture()) {
        (true, _) => FORCED_LENGTH + 2,
        (false, true) => SURE_LENGTH + 2,
        (false, false) => SURE_LENGTH + usize::from(won.net > Pawns(1)) - 1,
    };
    let longest = if is_agreed {
        longest.max(SURE_LENGTH + 2 * usize::from(won.net > Pawns(1)))
    } else {
        longest
    };
    let is_near = won.line.len() <= longest && !won.needs_their_help();
    Why::NotForced.unless(is_forced || is_near)?;
    Ok(Payoff { by, line: won.line, win: Win::Material(won.net), is_forced })
}

/// The score moves with the gain; or, with no other move to compare, fits the material that results.
fn is_borne_out(won: &Count, score: Score, stakes: &Stakes) -> bool {
    let lead = Pawns::lead(won.line.start().board(), won.line.us()) + won.line.gain();
    let least = |pawns: Pawns| A_PAWN_AT_LEAST * pawns.0.clamp(0, A_PIECE.0 + 1);
    let fits = score.centipawns() >= least(lead) + A_PAWN * (lead.0.min(0) - 1);
    // A side that is left a piece ahead and is no better has taken a sound sacrifice.
    let is_poisoned =
        lead > Pawns(1) && Standing::of(score) <= Standing::Level && won.line.len() > 1;
    // And one that is still worse has been given the piece by a winner who simplifies.
    let is_gift = score < Score::DRAW
        && won.line.len() > 1
        && ledger::is_given(&won.line)
        && lead < Pawns::ZERO;
    !score.is_mated()
        && !is_poisoned
        && !is_gift
        && stakes.swing.map_or(fits, |swing| swing >= least(won.net))
}

/// The start of the line that saves a draw, or wins an ending with no material.
fn resource(tree: &Tree, judge: Judge) -> Option<Line> {
    let mut resources = judge.motifs.clone();
    resources.retain(|name| judge.motifs.get(name).is_some_and(|it| it.profile().is_result));
    let found = |branch: &Branch| {
        let line = &branch.line;
        let trades_down = is_pawn_ending(line.truncated(3).end().board())
            && !is_pawn_ending(line.start().board());
        let plies = match branch.score.centipawns().abs() < A_PAWN_AT_LEAST {
            true => DRAWING_LENGTH,
            false if trades_down => 3,
            false => 1,
        };
        let verdict = resources.judge(line.truncated(plies), judge.oracle);
        verdict.leading().next().map(|lead| line.truncated(lead.evidence.told_to.0 + 1))
    };
    // The engine may refuse an offer whose capture stalemates, so the stalemate shows only where it is taken.
    let stalemates = |it: &&Branch| {
        tree.best.score == Score::DRAW
            && it.question != Question::Threat
            && it.line.end().is_stalemate()
    };
    let saved = || is_saving(&tree.best).then(|| tree.best.line.truncated(1));
    [&tree.best]
        .into_iter()
        .chain(tree.others.iter().filter(stalemates))
        .find_map(found)
        .or_else(saved)
}
