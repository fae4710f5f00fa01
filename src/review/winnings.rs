//! The part of an engine's main line that wins material for good.

use shakmaty::Position;

use super::claim::{DECISIVE_SWING, Prospect};
use super::rest::{is_direct, is_sharp, rests};
use crate::board::{Line, Pawns, Ply, Step, exchange};

/// Beyond this an engine's line is too unsure, and a reader too tired, for a claim about material.
const LONGEST_WIN: usize = 11;
/// How many half-moves a gain must last after the line has come to rest.
const LASTING: usize = 6;
/// The score must move by this much for each of the first pawns claimed.
const CENTIPAWNS_A_PAWN: i32 = 35;

/// How many free moves a win may leave to the other side.
#[derive(Clone, Copy)]
pub(super) enum Pace {
    Forcing,
    /// Any number, which only a deep search can vouch for.
    Slow,
}

impl Pace {
    pub fn admits(self, part: &Line, net: Pawns) -> bool {
        match self {
            Pace::Forcing => is_direct(part, net),
            Pace::Slow => net > Pawns(1) || part.len() <= 7,
        }
    }
}

impl Prospect {
    /// Each start of the line that ends in a capture and wins more than `floor` for good, with its net gain.
    fn winning_parts(&self, floor: Pawns, pace: Pace) -> Vec<(Line, Pawns)> {
        let (line, owed) = (&self.line, self.owed());
        let rests: Vec<_> = rests(line).collect();
        let swing = self.swing();
        let holds = |last: Step| {
            let part = line.truncated(last.ply().0 + 1);
            let (gain, net) = (part.gain(), part.gain() - owed);
            // A line that never calms down is taken at its end, if that is far enough on.
            let end = (line.len() >= part.len() + LASTING).then(|| (Ply(line.len()), line.gain()));
            let (rest, at_rest) =
                rests.iter().copied().find(|(ply, _)| *ply > last.ply()).or(end)?;
            // Who is a piece down grabs a pawn, and is still a piece down.
            let least = gain - Pawns(net.0 / 3);
            // On the way to rest they may take something, but only if we take back at once.
            let mut meanwhile = line.ours().filter(|ours| {
                (last.ply().0 + 1..rest.0).contains(&ours.ply().0) && !ours.checks()
            });
            let never_dips = meanwhile
                .all(|ours| line.gain_before(ours.ply()) + Pawns::of_move(ours.played()) >= least);
            let mut afterwards =
                rests.iter().filter(|(later, _)| (rest.0..=rest.0 + LASTING).contains(&later.0));
            let lasts = afterwards
                .all(|&(_, later)| later - owed > floor && later >= least.min(gain - Pawns(1)));
            let is_borne_out = swing >= CENTIPAWNS_A_PAWN * net.0.min(4);
            (net > floor
                && at_rest >= least
                && never_dips
                && lasts
                && pace.admits(&part, net)
                && is_borne_out)
                .then_some((part, net))
        };
        let takes = |step: Step| step.takes_or_promotes();
        // Their reply belongs to it if it wins something back, or shows that they dare not take back.
        let answers = |step: Step| {
            step.prior().is_some_and(|ours| {
                takes(ours)
                    && if takes(step) {
                        step.exchange_value() >= Pawns::ZERO
                    } else {
                        exchange::in_danger(ours.board_after(), ours.to())
                    }
            })
        };
        let ends_it =
            |&step: &Step| if step.side() == line.us() { takes(step) } else { answers(step) };
        line.steps().take(LONGEST_WIN).filter(ends_it).filter_map(holds).collect()
    }

    /// The shortest start of the line that explains the score. What the loser throws in after that
    /// is the engine's despair, and no part of the idea.
    pub fn winning_part(&self, floor: Pawns, pace: Pace) -> Option<(Line, Pawns)> {
        let swing = self.swing();
        self.winning_parts(floor, pace).into_iter().reduce(|(part, net), (longer, more)| {
            let is_forced = longer
                .ours()
                .skip(part.ours().count())
                .all(|step| is_sharp(step) || step.is_forcing());
            let throws_away = |reply: Step| {
                let is_free_choice = reply.side() != longer.us() && !reply.before().is_check();
                is_free_choice
                    && reply.played().is_capture()
                    && reply.exchange_value() < Pawns::ZERO
            };
            let is_despair = net > Pawns(1) && longer.steps().skip(part.len()).any(throws_away);
            let is_soon = longer.len() <= part.len() + 4 && is_forced;
            // A pawn picked up on the way does not explain a swing of several.
            let is_the_point =
                (more > net && longer.len() == part.len() + 1 && longer.len() % 2 == 0)
                    || (net == Pawns(1)
                        && more > net
                        && (swing >= DECISIVE_SWING || is_soon)
                        && longer.len() <= part.len() + 6)
                    || (is_soon && more >= net + Pawns(4));
            if is_the_point && !is_despair { (longer, more) } else { (part, net) }
        })
    }
}
