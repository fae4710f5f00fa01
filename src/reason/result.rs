//! The result of a tree: the least that any sound defence concedes.

use shakmaty::Position;

use super::winnings::{SURE_LENGTH, Winnings, winnings};
use super::{Part, Stakes, Why};
use crate::analysis::{Branch, Question, Tree};
use crate::board::{Line, Pawns, Ply, Score, Step, WinChance};

/// A swing of so many centipawns is more than one pawn explains.
const MORE_THAN_A_PAWN: i32 = 250;
/// The score must move by this much for each of the first pawns claimed.
const CENTIPAWNS_A_PAWN: i32 = 35;
/// A swing of so many centipawns for each pawn claimed leaves no room for a loss in the other line.
const CENTIPAWNS_AT_MOST: i32 = 170;
/// A swing of so many centipawns is a piece's worth or more.
const WHOLE_PIECE: i32 = 450;
/// In centipawns.
const CLEARLY_BETTER: i32 = 200;
/// A defence is sound if it scores within so many points of win% of the best.
const SOUND: WinChance = 3.5;

/// The defence that concedes least, and what it concedes.
pub(super) struct Conceded<'a> {
    pub by: &'a Branch,
    pub winnings: Winnings,
}

pub(super) fn material<'a>(tree: &'a Tree, stakes: &Stakes) -> Result<Conceded<'a>, Why> {
    let is_large = stakes.swing.is_some_and(|swing| swing >= MORE_THAN_A_PAWN);
    // Where the game is won and the first move takes a piece for nothing, only three half-moves are read: an
    // engine that far ahead may give material back later.
    let is_careless = |line: &Line| {
        let is_free = |it: Step| !it.is_taken() && it.exchange_value() >= stakes.owed + Pawns(3);
        tree.best.score >= crate::board::Score::WON && line.first().is_some_and(is_free)
    };
    let won_in = |line: &Line| match is_careless(line) {
        true => winnings(&line.truncated(3), stakes.owed, is_large),
        false => winnings(line, stakes.owed, is_large),
    };
    let mut least = Conceded { by: &tree.best, winnings: won_in(&tree.best.line)? };
    for defence in tree.others.iter().filter(|other| is_sound(other, &tree.best)) {
        match won_in(&defence.line) {
            Ok(winnings) if winnings.net < least.winnings.net => {
                least = Conceded { by: defence, winnings }
            }
            Ok(_) => {}
            Err(_) => Why::Unconfirmed.unless(!is_played_out(&defence.line, &least.winnings))?,
        }
    }
    let won = &least.winnings;
    // A win of one pawn is not claimed if a recapture loses no material and leaves us under `CLEARLY_BETTER`.
    let regains = |it: &Branch| {
        it.question == Question::Recaptures
            && it.reply == Ply(1)
            && won_in(&it.line).is_err()
            && it.score.centipawns() < CLEARLY_BETTER
    };
    Why::Unconfirmed.unless(won.net > Pawns(1) || !tree.others.iter().any(regains))?;
    if let Some(other) = &tree.second_opinion {
        let is_sure = won.line.len() <= SURE_LENGTH && won.net > Pawns(1) && is_large;
        let disagrees = won_in(other).is_err()
            && (is_played_out(other, won) || !won.is_forced() || won.net == Pawns(1));
        Why::Unconfirmed.unless(is_sure || !disagrees)?;
    }
    Why::NotForced.unless(won.is_forced() || (tree.is_deep && won.net > Pawns(1)))?;
    let mut defences = tree.others.iter().filter(|it| it.question == Question::Defends).peekable();
    let has_no_other = defences.peek().is_some() && defences.all(|it| !is_sound(it, &tree.best));
    Why::NotForced.unless(!won.is_volunteered() || has_no_other)?;
    // A win of two pawns or more counts even if the other line loses as much, where the swing is large and
    // either fits the whole win, or the win is a piece and about as large. There the piece bought something,
    // and here it is lost for nothing.
    let is_whole_swing = stakes.swing >= Some((CENTIPAWNS_AT_MOST * won.net.0).min(WHOLE_PIECE));
    let is_lost_outright = is_large
        && won.net >= Pawns(2)
        && (is_whole_swing || won.net >= (stakes.anyway - Pawns(1)).max(Pawns(3)));
    Why::NoDifference.unless(won.net > stakes.anyway || is_lost_outright)?;
    Why::NotBorneOut.unless(is_borne_out(won, least.by, stakes))?;
    Why::TooSmall.unless(won.net > Pawns(1) || !is_large)?;
    Ok(least)
}

/// The score moves with the gain; or, with no other move to compare, fits the material that results.
fn is_borne_out(won: &Winnings, defence: &Branch, stakes: &Stakes) -> bool {
    let lead = Pawns::lead(won.line.start().board(), won.line.us()) + won.line.gain();
    let fits = defence.score.centipawns()
        >= CENTIPAWNS_A_PAWN * lead.0.clamp(0, 4) - 100 + 100 * lead.0.min(0);
    // A piece that they throw in is no gain while our score is below zero: they are winning, and simplify.
    let is_given = won.is_thrown() && defence.score < Score::DRAW;
    // A long line that puts us ahead in material and scores 20 centipawns or less is taken for a draw by
    // checks.
    let is_drawn =
        lead.is_gain() && won.line.len() > SURE_LENGTH && defence.score.centipawns() <= 20;
    // A lead of two pawns or more must score 15 centipawns a pawn, up to four, or it will not last. A capture
    // that the move allows at once is spared this test.
    let is_plain = stakes.part == Part::Allowed && won.line.len() == 1;
    let is_kept = is_plain || lead < Pawns(2) || defence.score.centipawns() >= 15 * lead.0.min(4);
    let moves_with_it = |swing| swing >= CENTIPAWNS_A_PAWN * won.net.0.min(4) && is_kept;
    !defence.score.is_mated() && !is_given && !is_drawn && stakes.swing.map_or(fits, moves_with_it)
}

fn is_sound(defence: &Branch, best: &Branch) -> bool {
    let is_close = defence.score.win_chance() - best.score.win_chance() <= SOUND;
    is_close && !defence.score.mates() && defence.question != Question::Threat
}

/// The line goes on long enough that it would have shown the win.
fn is_played_out(line: &Line, won: &Winnings) -> bool {
    line.len() >= won.line.len() + 3 || line.end().is_game_over()
}
