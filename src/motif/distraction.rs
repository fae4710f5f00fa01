//! A forced reply lures a man from a duty other than guarding: stopping a pawn, blocking a line,
//! or in any other way keeping off a mate.

use shakmaty::{
    Bitboard, Board, CastlingMode, Chess, Color, Position, Role, Setup, Square, attacks,
};

use super::deflection::starts_mate;
use super::lure::Lure;
use super::{Gates, Inquiry, Outcome, Profile, Rank, Reason, Rule, payoff};
use crate::board::geometry::{
    Alignment, covers_through, moved, pawn_path, queening_square, without,
};
use crate::board::{Man, Pawns, Step, after, exchange};

const PROFILE: Profile = Profile::of(Rank::Idea).behind_mate(2);

pub(super) const RULE: Rule = Rule::profiled("distraction", PROFILE, candidates).gates(&[
    Reason::WinsNothing,
    Reason::NotForcing,
    Reason::PressureElsewhere,
    Reason::PayoffTooLate,
    Reason::CanKeepGuarding,
    Reason::StillDefended,
    Reason::SpareGuard,
    Reason::JustHanging,
    Reason::Outranked,
]);

fn candidates(inquiry: &Inquiry) -> Vec<Outcome> {
    let deflections = || inquiry.deflections().iter().filter(|judged| judged.walk.end.is_ok());
    let is_deflection = |outcome: &&Outcome| {
        outcome
            .as_found()
            .is_some_and(|found| deflections().any(|judged| judged.lure.bait.ply() == found.ply))
    };
    let own = inquiry.distractions().iter().filter(|outcome| !is_deflection(outcome));
    let own = own.cloned().map(|outcome| match outcome {
        Outcome::Found(mut evidence) => {
            evidence.passed.get_or_insert_default().push(Reason::Outranked);
            evidence.found()
        }
        rejected => rejected,
    });
    own.chain(
        deflections()
            .map(|judged| judged.lure.evidence(judged.payoff.to()).having_passed(&[]))
            .map(|evidence| evidence.rejected(Reason::Outranked)),
    )
    .collect()
}

#[derive(Clone, Copy)]
enum Duty {
    /// Keeping our pawn on this square from queening.
    Stops(Square),
    /// Standing between these two squares.
    Blocks(Square, Square),
    /// Standing on this square, where it spoils our mate.
    Spoils(Square),
}

impl Duty {
    fn is_done(self, board: &Board, defender: Square, us: Color) -> bool {
        match self {
            Duty::Blocks(from, to) => attacks::between(from, to).contains(defender),
            Duty::Spoils(home) => defender == home,
            Duty::Stops(pawn) => {
                let goal = queening_square(pawn, us);
                if board.kings().contains(defender) {
                    return defender.distance(goal) <= pawn.distance(goal);
                }
                let path = pawn_path(pawn, us);
                let through_pawn = Bitboard::from(pawn);
                path.contains(defender)
                    || path
                        .into_iter()
                        .any(|square| covers_through(board, defender, square, through_pawn))
            }
        }
    }
}

pub(super) fn judge_all(inquiry: &Inquiry) -> Vec<Outcome> {
    let judge = |lure: Lure, payoff: Step| {
        let duty = stopped_pawn(lure, payoff)
            .or_else(|| blocked_line(lure, payoff))
            .or_else(|| spoilt_mate(lure, payoff))?;
        let does_duty = |board: &Board, square| duty.is_done(board, square, payoff.side());
        if !does_duty(lure.reply.board_before(), lure.reply.from())
            || does_duty(lure.reply.board_after(), lure.reply.to())
        {
            return None;
        }
        let refuge = lure.refuge(does_duty);
        let evidence = lure.evidence(payoff.to()).with("payoff", payoff);
        let evidence =
            refuge.into_iter().fold(evidence, |evidence, square| evidence.with("refuge", square));
        let evidence = match duty {
            Duty::Stops(square) => {
                evidence.with("pawn", Man { role: Role::Pawn, square }).arrow(square, payoff.to())
            }
            Duty::Spoils(home) => evidence.square(home).phrased("mate"),
            Duty::Blocks(from, to) => {
                evidence.with("piece", payoff.mover()).arrow(from, to).phrased("line")
            }
        };
        let pass = |gates: &mut Gates| pass(gates, inquiry, lure, duty, payoff, refuge);
        Some(evidence.walked(Gates::walk(|gates| pass(gates).map(|()| payoff))))
    };
    let lures = Lure::all(inquiry.line);
    lures.flat_map(|lure| lure.bait.later().filter_map(move |payoff| judge(lure, payoff))).collect()
}

fn stopped_pawn(lure: Lure, payoff: Step) -> Option<Duty> {
    payoff.promotes_to()?;
    let mut pawns = lure.reply.board_after().by_piece(payoff.side().pawn()).into_iter();
    pawns.find(|&pawn| lure.reply.track(pawn, payoff) == Some(payoff.from())).map(Duty::Stops)
}

fn blocked_line(lure: Lure, payoff: Step) -> Option<Duty> {
    let (from, to, board) = (payoff.from(), payoff.to(), lure.reply.board_before());
    let sole_blocker =
        attacks::between(from, to) & board.occupied() == Bitboard::from(lure.reply.from());
    let was_in_place = board.piece_at(from) == payoff.board_before().piece_at(from);
    if !sole_blocker || lure.defender().is_king() || !was_in_place {
        return None;
    }
    // A man that steps out of the line it is attacked on was pinned or skewered.
    let flees_the_line = !lure.bait.is_taken()
        && Alignment::through(board, from, lure.reply.from()).is_some()
        && !lure.bait.checks();
    let stood_there =
        payoff.played().is_capture() && board.by_color(lure.reply.side()).contains(to);
    let is_recapture = to == lure.reply.to() || lure.defender_at(payoff) == Some(to);
    (!flees_the_line && !is_recapture && (stood_there || starts_mate(payoff)))
        .then_some(Duty::Blocks(from, to))
}

/// The mate that follows needs the man gone from its square, wherever it has gone to: it pinned
/// the mating man, or stood in the way of one that guards a flight square.
fn spoilt_mate(lure: Lure, payoff: Step) -> Option<Duty> {
    let (defender, now) = (lure.defender(), lure.defender_at(payoff)?);
    let is_next = payoff.mates() && payoff.ply().0 == lure.bait.ply().0 + 2;
    let mates_on = |board: Board| {
        let setup = Setup { board, turn: payoff.side(), ..Setup::empty() };
        let position = setup.position::<Chess>(CastlingMode::Standard).ok();
        position.is_some_and(|it| {
            it.is_legal(payoff.played()) && after(&it, payoff.played()).is_checkmate()
        })
    };
    let is_lured = is_next && lure.bait.is_taken() && !defender.is_king() && payoff.to() != now;
    let guarded_it =
        covers_through(lure.reply.board_before(), defender.square, payoff.to(), Bitboard::EMPTY);
    (is_lured
        && !guarded_it
        && mates_on(without(payoff.board_before(), now))
        && !mates_on(lure.with_defender_home(payoff)))
    .then_some(Duty::Spoils(defender.square))
}

fn pass(
    gates: &mut Gates,
    inquiry: &Inquiry,
    lure: Lure,
    duty: Duty,
    payoff: Step,
    refuge: Option<Square>,
) -> Result<(), Reason> {
    gates.pass(Reason::WinsNothing, lure.bait.pays())?;
    lure.is_forced(gates)?;
    // The pawn's own march leaves no free move either.
    let marches = |step: Step| matches!(duty, Duty::Stops(pawn) if lure.reply.track(pawn, step) == Some(step.from()));
    let is_in_time = lure.moves_before(payoff).all(|step| marches(step) || step.is_forcing());
    gates.pass(Reason::PayoffTooLate, is_in_time)?;
    if lure.left_under_threat() {
        gates.pass(Reason::CanKeepGuarding, refuge.is_none())?;
    }
    gates.pass(Reason::StillDefended, starts_mate(payoff) || payoff::collects(payoff))?;
    gates.pass(Reason::SpareGuard, !queens_regardless(lure, duty, payoff))?;
    gates.pass(Reason::JustHanging, !inquiry.takes_hanging_piece(lure.bait))
}

/// The pawn would have queened as well with the defender at home.
fn queens_regardless(lure: Lure, duty: Duty, payoff: Step) -> bool {
    let home = lure.with_defender_home(payoff);
    if !matches!(duty, Duty::Stops(pawn) if pawn == payoff.from())
        || lure.defender().square == payoff.to()
    {
        return false;
    }
    let mut board = moved(&home, payoff.from(), payoff.to());
    board.set_piece_at(payoff.to(), payoff.side().queen());
    let pawn_hangs = lure.defender().is_king() && exchange::in_danger(&home, payoff.from());
    !pawn_hangs && exchange::threat(&board, payoff.to()) == Pawns::ZERO
}

impl Inquiry<'_> {
    pub(super) fn distractions(&self) -> &[Outcome] {
        self.distractions.get_or_init(|| judge_all(self))
    }
}
