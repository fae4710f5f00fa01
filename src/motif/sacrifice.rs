//! We give up material, after the exchange on its square has settled, and get more back or mate.
//!
//! Quiet about single pawns, and about a new queen that is taken: that costs only the pawn.

use shakmaty::Position;

use super::{Evidence, Gates, Inquiry, Outcome, Profile, Rank, Reason, Rule, payoff};
use crate::board::{Line, Man, Pawns, Ply, Step, mating};

const PROFILE: Profile = Profile::of(Rank::Price).behind_mate(1);

pub(super) const RULE: Rule = Rule::profiled("sacrifice", PROFILE, candidates)
    .gates(&[Reason::JustTrade, Reason::WinsNothing])
    .told_if(is_the_point);

const REAL_LOSS: Pawns = Pawns(2);

/// Material that one of our moves leaves to be taken, and that the reply takes.
#[derive(Clone, Copy, Debug)]
pub struct Offer {
    /// Ours, on the square where it is taken. Never a pawn.
    pub piece: Man,
    /// How far the exchange leaves us below where the line began.
    pub cost: Pawns,
}

/// What `step` really gives up; `None` for a trade, a pawn or a promotion.
pub fn offer(step: Step) -> Option<Offer> {
    let (line, reply) = (step.line(), step.reply()?);
    let piece = reply.captured().filter(|man| !man.is_pawn())?;
    let here = Pawns::of_move(step.played()) - reply.exchange_value();
    // What our next move takes elsewhere makes it a swap of men, unless it mates.
    let next = step.follow_up().filter(|next| !next.mates() && !next.captures_on(reply.to()));
    let regained = next
        .filter(|next| next.played().is_capture())
        .map_or(Pawns::ZERO, |next| next.exchange_value().max(Pawns::ZERO));
    let swaps = !step.is_taken() && regained >= -here;
    let cost = -(line.gain_before(step.ply()).max(Pawns::ZERO) + here);
    (cost >= REAL_LOSS && !swaps && !was_doomed(line, step, piece)).then_some(Offer { piece, cost })
}

/// The piece was a pawn when the line began, or a check left us no time to save it.
fn was_doomed(line: &Line, step: Step, piece: Man) -> bool {
    let promoted_earlier = line.ours().any(|ours| {
        ours.promotes_to().is_some()
            && ours.ply() < step.ply()
            && line.follow(ours.to(), Ply(ours.ply().0 + 1), step.ply()) == Some(piece.square)
    });
    promoted_earlier || (!step.is_taken() && step.before().is_check())
}

fn candidates(inquiry: &Inquiry) -> Vec<Outcome> {
    inquiry.played_out().ours().filter_map(judge).collect()
}

fn judge(step: Step) -> Option<Outcome> {
    let about = |piece: Man| Evidence::at(step).with("piece", piece).square(piece.square);
    let Some(Offer { piece, .. }) = offer(step) else {
        let lost_piece = step.is_first()
            && step.is_taken()
            && step.mover().value() > Pawns::of_move(step.played()) + Pawns(1);
        let taken_back = step.follow_up().is_some_and(|next| next.captures_on(step.to()));
        return (lost_piece && taken_back)
            .then(|| about(step.landed()).rejected(Reason::JustTrade));
    };
    let line = step.line();
    let saves = line.end().is_stalemate();
    let slow = || step.later().last().filter(|_| step.pays() || saves);
    let won = step.follow_up().and_then(payoff::of).filter(|_| step.pays()).or_else(slow);
    let phrase = if step.is_taken() { "text" } else { "left" };
    let walk = Gates::walk(|gates| {
        gates.pass(Reason::JustTrade, offer(step).is_some())?;
        gates.need(Reason::WinsNothing, won)
    });
    Some(about(piece).told_to(step.reply()?).phrased(phrase).walked(walk))
}

/// A piece that is left standing during a threat of mate in one is not on offer.
fn is_the_point(found: &Evidence, line: &Line) -> Result<(), Reason> {
    let is_immune = |step: Step| !step.is_taken() && mating::threatens_mate(step.after());
    if !line.step(found.ply).is_some_and(is_immune) { Ok(()) } else { Err(super::INCIDENTAL) }
}
