//! We trade the last pieces, and the pawn ending that is left favours us.
//!
//! Quiet where we merely take back, and where the board shows no edge.

use shakmaty::{Bitboard, Chess, Color, Position, Square};

use super::{Evidence, Inquiry, Outcome, Profile, Rank, Reason, Rule};
use crate::board::geometry::{is_passed, is_pawn_ending};
use crate::board::{Pawns, Step, WinChance, exchange};

const PROFILE: Profile = Profile::of(Rank::Broad).as_result();

pub(super) const RULE: Rule =
    Rule::profiled("simplification", PROFILE, candidates).gates(&[Reason::WinsNothing]);

const WINNING: WinChance = 70.0;

fn candidates(inquiry: &Inquiry) -> Vec<Outcome> {
    inquiry.line.ours().filter_map(|step| judge(inquiry, step)).collect()
}

fn judge(inquiry: &Inquiry, step: Step) -> Option<Outcome> {
    let (line, us) = (step.line(), step.side());
    // Two captures in a row take the last piece of each side, whoever starts.
    let first = [Some(step), step.reply()].into_iter().flatten().find(|it| it.takes_piece())?;
    let last = first.reply().filter(|it| it.takes_piece() && is_pawn_ending(it.board_after()))?;
    let is_our_idea = first.side() == us || step.is_forcing();
    if !is_our_idea || step.takes_back() || line.ends_in_mate() {
        return None;
    }
    let phrase = edge(last.after(), us).or_else(|| edge(line.end(), us))?;
    let score = inquiry.oracle.and_then(|oracle| oracle.score_of(step.before(), step.played()));
    let evidence = Evidence::at(step).told_to(last).square(last.to()).phrased(phrase);
    Some(match score.map(|score| score.win_chance() >= WINNING) {
        None => evidence.having_passed(&[]).found(),
        Some(true) => evidence.found(),
        Some(false) => evidence.rejected(Reason::WinsNothing),
    })
}

/// What a pawn ending has in our favour, as the key of its phrase.
fn edge(position: &Chess, us: Color) -> Option<&'static str> {
    let (board, turn) = (position.board(), position.turn());
    let pawns = |side: Color| board.by_piece(side.pawn());
    let has_passed = |side| pawns(side).into_iter().any(|pawn| is_passed(board, pawn, side));
    // In half-moves, to the nearest enemy pawn that no other pawn guards.
    let raid = |side: Color| {
        let king = board.king_of(side)?;
        let guarded: Bitboard =
            pawns(!side).into_iter().flat_map(|pawn| board.attacks_from(pawn)).collect();
        let steps = (pawns(!side) & !guarded).into_iter().map(|pawn: Square| king.distance(pawn));
        Some(2 * steps.min()? + u32::from(side != turn))
    };
    let is_falling = |pawn| turn != us && exchange::best_capture(position, pawn).is_some();
    let due = Pawns(i32::from(pawns(us).into_iter().any(is_falling)));
    if !is_pawn_ending(board) || pawns(us).is_empty() {
        None
    } else if Pawns::lead(board, us) > due {
        Some("text")
    } else if has_passed(us) && !has_passed(!us) {
        Some("passed")
    } else {
        raid(us).filter(|&ours| raid(!us).is_none_or(|theirs| ours < theirs)).map(|_| "king")
    }
}
