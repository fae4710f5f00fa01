//! Which of a line's motifs are its point.
//!
//! An engine's line holds the loser's desperate moves and the winner's idle ones, and motifs turn
//! up among them that are true and explain nothing.

use shakmaty::{Move, Position, Role};

use crate::board::geometry::attackers;
use crate::board::{Line, Pawns, Ply, Step, exchange, sequel};
use crate::motif::names::*;
use crate::motif::{Finding, Verdict};

/// A simpler line that makes the same point, with its net gain: a free capture without what
/// follows it, or a queen for an engine's idle underpromotion.
pub(super) fn plainer(verdict: &Verdict, owed: Pawns, net: Pawns) -> Option<(Line, Pawns)> {
    let line = &verdict.line;
    let plain =
        match verdict.rejection(UNDER_PROMOTION).and_then(|idle| line.step(idle.evidence.ply)) {
            Some(step) => {
                let (from, to, capture) = (step.from(), step.to(), step.played().capture());
                line.truncated(step.ply().0).continued([Move::Normal {
                    role: Role::Pawn,
                    from,
                    capture,
                    to,
                    promotion: Some(Role::Queen),
                }])
            }
            None => {
                let is_free = line.len() >= 2
                    && line.first()?.reply().is_some_and(|reply| !reply.played().is_capture());
                verdict.finding(HANGING_PIECE).filter(|_| is_free).map(|_| line.truncated(1))?
            }
        };
    let gain = plain.gain() - owed;
    // What they let go after a free capture may be a small search's whim, and is not counted on.
    let is_only_hanging = gain >= Pawns(2) && verdict.headline == [HANGING_PIECE];
    (gain >= net || is_only_hanging).then_some((plain, gain))
}

/// What the engine's scores say about a line that wins material.
#[derive(Clone, Copy)]
pub(super) struct Stakes {
    pub net: Pawns,
    /// The score moves by far more than a pawn or two.
    pub is_swing_large: bool,
    /// The game is won with or without the line, and the loser's moves are mostly despair.
    pub is_decided: bool,
}

/// Keeps out of the headline what does not explain the win.
pub(super) fn on_the_point(verdict: Verdict, stakes: Stakes) -> Verdict {
    let Stakes { net, is_swing_large, is_decided } = stakes;
    let line = verdict.line.clone();
    // "Just hanging" would hide why the guard cannot take back.
    let is_guarded = line
        .first()
        .is_some_and(|first| attackers(first.board_after(), first.to(), !line.us()).any());
    let at_once = |motif: &&str| {
        verdict
            .finding(motif)
            .is_some_and(|it| it.evidence.ply == Ply(0) && !it.evidence.incidental)
    };
    let guard_is_held = is_guarded
        && line.first().is_some_and(|first| !first.is_taken())
        && [PIN, DISCOVERED_CHECK].iter().any(at_once);
    let was_on_offer = was_on_offer(&line, net);
    let first_move_does_it = !guard_is_held
        && line.first().is_some_and(|first| first.exchange_value() >= line.gain().max(Pawns(2)));
    let wins_only_pawns =
        net <= Pawns(2) && line.haul(false).won.iter().skip(1).all(|&count| count == 0);
    let promotes_at_once = line.first().is_some_and(|first| first.promotes_to().is_some());
    let verdict = verdict.setting_aside(|finding| match finding.motif {
        // At the end of a longer line they may have made ready to stop the pawn.
        PROMOTION if finding.evidence.phrase == "free" => line.len() > 1,
        PROMOTION => is_beside_the_pawn(&line, finding),
        UNDER_PROMOTION => false,
        HANGING_PIECE => guard_is_held || promotes_at_once || delays_recapture(&line),
        // A run of checks describes a line, and explains nothing.
        KING_HUNT => true,
        _ if first_move_does_it => true,
        _ if !accounts_for(&line, finding, net) => true,
        _ if is_decided && finding.evidence.ply > Ply(0) => true,
        _ if is_decided && finding.motif != PIN && !is_quick(finding) => true,
        // A broad name is no help for a later move, or where they dare not take back for some other reason.
        MATE_THREAT | DOUBLE_ATTACK | TIED_DEFENDER | DESPERADO
            if finding.evidence.ply > Ply(0) =>
        {
            true
        }
        DOUBLE_ATTACK if line.len().is_multiple_of(2) => true,
        CLEARANCE | TIED_DEFENDER | DOUBLE_ATTACK if !is_quick(finding) => true,
        _ if !comes_at_once(&line, finding) => true,
        _ if wins_only_pawns && (is_swing_large || !is_crisp(&line, finding)) => true,
        INTERMEZZO => false,
        _ if was_on_offer => true,
        FORK | SKEWER | DISCOVERED_ATTACK | DOUBLE_ATTACK | TIED_DEFENDER => {
            !line.step(finding.evidence.ply).is_some_and(sequel::is_unanswerable)
        }
        CLEARANCE => finding.evidence.ply > Ply(0),
        MATE_THREAT => finding.evidence.phrase == "longer",
        DEFLECTION | DISTRACTION | OVERLOADING => {
            only_blocks_a_check(&line, finding) || could_block_instead(&line, finding)
        }
        _ => false,
    });
    // A sacrifice is the price of an idea, and on its own explains nothing.
    let is_bare = verdict.headline == [SACRIFICE];
    verdict.setting_aside(|_| is_bare)
}

/// After a quiet move the loser only delays the mate, and how it then comes is no idea of ours.
pub(super) fn on_the_mate(verdict: Verdict) -> Verdict {
    let free_from =
        verdict.line.ours().find(|step| !step.checks() && !step.is_taken()).map(Step::ply);
    verdict.setting_aside(|finding| free_from.is_some_and(|free| finding.evidence.ply > free))
}

/// Our very next move collects.
fn is_quick(finding: &Finding) -> bool {
    finding.evidence.payoff.0 <= finding.evidence.ply.0 + 2
}

/// The finding is paid at least half of what the line wins, or leads straight on to it.
fn accounts_for(line: &Line, finding: &Finding, net: Pawns) -> bool {
    let afterwards = line.gain() - line.truncated(finding.evidence.payoff.0 + 1).gain();
    let leads_on = matches!(finding.motif, DEFLECTION | DISTRACTION | OVERLOADING | ATTRACTION)
        && line.len() <= finding.evidence.payoff.0 + 4;
    leads_on || finding.evidence.gain.0 * 2 >= net.0 || afterwards.0 * 2 <= net.0
}

/// Pawns fall in most lines, so only a blow that takes one straight away is credited with it.
fn is_crisp(line: &Line, finding: &Finding) -> bool {
    let is_blow = match finding.motif {
        DEFLECTION | DISTRACTION | OVERLOADING => line.first().is_some_and(Step::is_taken),
        CLEARANCE | DOUBLE_ATTACK | MATE_THREAT => false,
        _ => true,
    };
    is_blow && finding.evidence.ply == Ply(0) && is_quick(finding)
}

/// It is our first or second move, or comes after nothing but checks; and no piece is won before it.
fn comes_at_once(line: &Line, finding: &Finding) -> bool {
    let ply = finding.evidence.ply;
    let mut before = line.ours().take_while(|step| step.ply() < ply);
    let is_forced = if ply <= Ply(2) {
        before.all(|step| step.is_forcing() || step.played().is_capture())
    } else {
        before.all(Step::checks)
    };
    let is_won_already = line.ours().take_while(|step| step.ply() < ply).any(|step| {
        step.exchange_value() >= Pawns(2)
            && !step.answered().is_some_and(|theirs| theirs.is_capture())
    });
    is_forced && !is_won_already
}

/// The piece that falls later could have been taken at once, for about as much.
fn was_on_offer(line: &Line, net: Pawns) -> bool {
    let falls_later = |square| {
        line.ours().skip(1).any(|step| {
            line.follow(square, Ply(0), step.ply()).is_some_and(|now| step.captures_on(now))
        })
    };
    let is_enough = |square| {
        exchange::best_capture(line.start(), square)
            .is_some_and(|(_, value)| value >= Pawns(2).max(net - Pawns(1)))
    };
    line.start().them().into_iter().any(|square| falls_later(square) && is_enough(square))
}

/// The lured man is thrown in front of a check and taken there.
fn only_blocks_a_check(line: &Line, finding: &Finding) -> bool {
    line.step(finding.evidence.ply).is_some_and(|bait| {
        bait.checks() && !bait.is_taken() && bait.reply().is_some_and(Step::is_taken)
    })
}

/// We take back only on our second move, so the first capture works as an in-between move.
fn delays_recapture(line: &Line) -> bool {
    let taken_on = line.previous().map(|(_, theirs)| theirs).filter(|theirs| theirs.is_capture());
    taken_on.is_some_and(|theirs| line.ours().nth(1).is_some_and(|it| it.captures_on(theirs.to())))
}

/// The pawn was ready to promote, and our quiet first move does nothing for it.
fn is_beside_the_pawn(line: &Line, finding: &Finding) -> bool {
    let (Some(first), Some(promotion)) = (line.first(), line.step(finding.evidence.ply)) else {
        return false;
    };
    let support = |board| attackers(board, promotion.to(), line.us()).count();
    first.ply() < promotion.ply()
        && line.start().is_legal(promotion.played())
        && !first.is_forcing()
        && !first.takes_or_promotes()
        && support(first.board_after()) <= support(first.board_before())
        && exchange::value(line.start(), promotion.played()) >= promotion.exchange_value()
}

/// The king steps out of a check that a man could have blocked at no cost, so nothing forced it away.
fn could_block_instead(line: &Line, finding: &Finding) -> bool {
    let Some(bait) = line.step(finding.evidence.ply) else { return false };
    let is_sound_block = |answer: Move| {
        answer.role() != Role::King && exchange::value(bait.after(), answer) >= Pawns::ZERO
    };
    bait.checks()
        && !bait.is_taken()
        && bait.reply().is_some_and(|reply| reply.mover().is_king())
        && bait.after().legal_moves().into_iter().any(is_sound_block)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::notation;
    use crate::motif::Motifs;

    /// The headline of the bare line, and what is left of it in a game.
    fn headlines(fen: &str, moves: &str, is_decided: bool) -> [Vec<&'static str>; 2] {
        let line = Line::read(notation::position(fen).unwrap(), None, moves).unwrap();
        let stakes = Stakes { net: line.gain(), is_swing_large: true, is_decided };
        let verdict = Motifs::default().judge(line, None);
        [verdict.headline.clone(), on_the_point(verdict, stakes).headline]
    }

    #[test]
    fn a_king_is_not_forced_away_where_a_block_would_do() {
        let told = |fen| headlines(fen, "Ra8+ Kh7 Qxf7", false);
        assert_eq!(told("6k1/5bp1/7p/8/8/5Q2/6PP/R5K1 w"), [[DEFLECTION], [DEFLECTION]]);
        assert_eq!(told("6k1/5bp1/4n2p/8/8/5Q2/6PP/R5K1 w"), [vec![DEFLECTION], vec![]]);
    }

    #[test]
    fn a_fork_that_one_reply_parries_is_not_named() {
        let told = |fen| headlines(fen, "Qb5 Nf6 Qxb6", false);
        assert_eq!(told("5rk1/5ppp/1b6/7n/8/3Q3P/6P1/7K w"), [[FORK], [FORK]]);
        assert_eq!(told("5rk1/5ppp/1b1p4/7n/8/3Q3P/6P1/7K w"), [vec![FORK], vec![]]);
    }

    #[test]
    fn a_capture_that_promotes_is_a_promotion() {
        let [_, told] = headlines("3r4/4Pppk/7p/8/8/8/6PP/6K1 w", "exd8=Q", false);
        assert_eq!(told, [PROMOTION]);
    }

    #[test]
    fn a_promotion_is_named_only_for_a_move_that_helps_it() {
        let told = |moves| {
            let [_, told] = headlines("8/1PK5/7k/7p/5P1P/4P1R1/1rp5/8 w", moves, false);
            told.contains(&PROMOTION)
        };
        assert!(!told("Rg1 Rb1 b8=Q Rxb8 Kxb8"));
        assert!(told("b8=Q Rxb8 Kxb8"));
    }

    #[test]
    fn a_decided_game_names_no_later_move_and_no_bare_sacrifice() {
        let told = |is_decided| {
            let fen = "3q2k1/pp3pp1/8/4N3/8/6P1/PP3PK1/7R w";
            let [_, told] = headlines(fen, "Rh8+ Kxh8 Nxf7+ Kg8 Nxd8", is_decided);
            told
        };
        assert!(told(false).contains(&FORK));
        assert!(!told(true).contains(&FORK) && told(true) != [SACRIFICE], "{:?}", told(true));
    }
}
