//! A tactic is told once in full. Its key moves and its second chances get a few words.

use shakmaty::{Color, Move, Square};

use super::limits::MEMORY;
use super::{Decision, JudgedBranch, Part, Remark, Tactic, Why, Win};
use crate::analysis::Moment;
use crate::board::reach::targets;
use crate::board::{Pawns, Ply};
use crate::motif::{Finding, Rank};

/// A tactic that the reader knows of.
struct Told {
    /// The side that plays it.
    side: Color,
    /// The index of the game's move at which its line starts.
    start: usize,
    /// Our moves in the lines that were shown.
    moves: Vec<Move>,
    /// Where the best defence loses its last man.
    prize: Option<Square>,
    motifs: Vec<&'static str>,
    plies: usize,
    mates: bool,
    /// Its side has made no error since.
    is_running: bool,
}

impl Told {
    fn of(tactic: &Tactic, index: usize) -> Told {
        let (line, shown) = (&tactic.verdict.line, &tactic.shown().verdict.line);
        Told {
            side: line.us(),
            start: index + usize::from(tactic.part == Part::Allowed),
            moves: line.ours().chain(shown.ours()).map(|step| step.played()).collect(),
            prize: line.ours().rev().find_map(|step| step.captured()).map(|man| man.square),
            motifs: tactic.motifs(),
            plies: line.len().max(shown.len()),
            mates: matches!(tactic.win, Win::Mate(_)),
            is_running: tactic.part != Part::Missed,
        }
    }

    /// It is the same chance: the same move, or the same man won by the same idea.
    fn is_same_as(&self, other: &Told) -> bool {
        let is_same_prize =
            self.prize.is_some() && self.prize == other.prize && self.motifs == other.motifs;
        self.side == other.side
            && self.mates == other.mates
            && (self.moves.first() == other.moves.first() || is_same_prize)
            && other.start <= self.start + MEMORY
    }

    fn is_carried_out_by(&self, moment: &Moment, index: usize) -> bool {
        let Some(played) = moment.line.first() else { return false };
        let on_time = index < self.start + self.plies + 2;
        let collects = index > self.start && played.played().is_capture();
        let follows = on_time && (collects || self.moves.contains(&played.played()));
        let goes_on =
            if self.mates { moment.after.mates() } else { follows && !moment.after.mates() };
        let takes_the_chance = self.moves.first() == Some(&played.played());
        self.side == played.side() && (takes_the_chance || (self.is_running && goes_on))
    }
}

/// Drops or shortens the remarks that repeat an earlier one, and all of a side without prose.
pub fn tell_once<'a>(
    moves: impl Iterator<Item = (usize, &'a Moment, &'a mut Decision)>,
    has_prose: impl Fn(Color) -> bool,
) {
    let mut told: Vec<Told> = Vec::new();
    let mut allowed: Option<(usize, Tactic)> = None;
    for (index, moment, decision) in moves {
        if let Some(Remark::Tactic(tactic)) = &mut decision.remark {
            let just_allowed = allowed.take().filter(|(at, _)| at + 1 == index);
            just_allowed.into_iter().for_each(|(_, earlier)| agree(tactic, earlier));
            allowed = (tactic.part == Part::Allowed).then(|| (index, *tactic.clone()));
        }
        told.retain(|it| (it.mates && it.is_running) || index <= it.start + it.plies + MEMORY);
        let (side, is_fault) = (moment.line.us(), moment.judgment.is_some());
        let carries_out = !is_fault && told.iter().any(|it| it.is_carried_out_by(moment, index));
        if is_fault {
            told.iter_mut().filter(|it| it.side == side).for_each(|it| it.is_running = false);
        }
        if !has_prose(side) {
            decision.untold = decision.remark.clone();
            drop_remark(decision, Why::OtherPlayer);
        } else if carries_out
            && decision.praise.is_none()
            && !decision.remark.as_ref().is_some_and(|it| is_key_move(it, moment))
        {
            drop_remark(decision, Why::ToldBefore);
        }
        if let Some(Remark::Tactic(tactic)) = &mut decision.remark {
            let now = Told::of(tactic, index);
            let is_known = |earlier: &Told| match is_fault {
                true => earlier.is_same_as(&now),
                false => carries_out && now.motifs.iter().all(|it| earlier.motifs.contains(it)),
            };
            tactic.told_before = told.iter().any(is_known) && can_be_brief(tactic);
            if tactic.told_before {
                tactic.keep_first_link();
            }
            told.push(now);
        }
    }
}

/// The reply that a comment has just quoted wins what that comment said, although its own searches may have
/// chosen another defence.
fn agree(played: &mut Tactic, allowed: Tactic) {
    let (own, quoted) = (&played.verdict.line, &allowed.verdict.line);
    let (Win::Material(net), Win::Material(_)) = (played.win, allowed.win) else { return };
    let is_the_reply = played.part == Part::Played && own.moves().first() == quoted.moves().first();
    let as_quoted = net + quoted.gain() - own.gain();
    if is_the_reply && as_quoted != net && as_quoted.is_gain() {
        let (win, counts_previous) = (Win::Material(as_quoted), played.counts_previous);
        *played =
            Tactic { part: Part::Played, win, counts_previous, was_threatened: false, ..allowed };
    }
}

/// Whether a reminder, which shows only the first moves, can tell the tactic. It cannot for a lure that they
/// may decline, nor for an offer whose point comes later.
fn can_be_brief(tactic: &Tactic) -> bool {
    // Nor for a blow at the pieces that wins a pawn somewhere else.
    let hits_pieces = tactic.idea().next().is_some_and(|(it, line)| {
        it.profile.rank == Rank::Idea
            && line.step(it.evidence.ply).is_some_and(|it| {
                !it.played().is_capture() && targets(it).iter().all(|it| !it.is_pawn())
            })
    });
    if hits_pieces && tactic.win == Win::Material(Pawns(1)) {
        return false;
    }
    match tactic.idea().next() {
        Some((first, _)) if first.evidence.ply == Ply(0) => {
            let told_to = first.evidence.told_to;
            told_to == Ply(0)
                || (told_to == Ply(1)
                    && tactic.side_line().is_none()
                    && tactic.win != Win::Resource)
        }
        Some((first, _)) => {
            let is_near =
                first.evidence.ply <= Ply(2) && first.evidence.told_to == first.evidence.ply;
            (is_near || matches!(tactic.win, Win::Mate(_)))
                && !tactic.branches.iter().any(JudgedBranch::takes_offer)
        }
        None => {
            tactic.part != Part::Played
                || (tactic.side_line().is_none() && tactic.win != Win::Initiative)
        }
    }
}

/// The move itself is an idea, or starts the win that was just allowed, and does not merely collect.
fn is_key_move(remark: &Remark, moment: &Moment) -> bool {
    let is_idea = |it: &Finding| {
        it.evidence.ply == Ply(0) && !matches!(it.profile.rank, Rank::Capture | Rank::Goal)
    };
    matches!(remark, Remark::Accepts(_) | Remark::Cause(_))
        || remark.tactic().is_some_and(|tactic| match tactic.win {
            Win::Mate(1) => false,
            Win::Mate(_) if moment.previous_judgment.is_some() => true,
            Win::Material(Pawns(2..))
                if moment.previous_judgment.is_some() && !tactic.takes_at_once() =>
            {
                true
            }
            _ => tactic.deed.is_some() || tactic.idea().any(|(it, _)| is_idea(it)),
        })
}

fn drop_remark(decision: &mut Decision, why: Why) {
    decision.advice = None;
    match decision.remark.take().as_ref().map(Remark::tactic) {
        Some(Some(tactic)) => decision.withhold(tactic, why),
        Some(None) => decision.keep_silent(Part::Played, why),
        None => {}
    }
}
