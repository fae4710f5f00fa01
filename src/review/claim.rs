//! From an engine's main line to a claim: the forcing part of it, and what that wins at rest.

use shakmaty::Position;

use super::{Desk, Part, Tactic, Win};
use crate::board::{Line, Pawns, Ply, Score, Step};
use crate::engine::{EngineError, Nodes, Search};
use crate::motif::Motifs;
use crate::motif::names::{PERPETUAL_CHECK, STALEMATE, ZUGZWANG};

/// Beyond this an engine's line is too unsure, and a reader too tired, for a claim about material.
const LONGEST_WIN: usize = 13;
/// How many half-moves a gain must last after the line has come to rest.
const LASTING: usize = 6;
/// Our moves that may force nothing before the gain is in.
const MOST_QUIET_MOVES: usize = 2;
/// The score must move by this much for each of the first pawns claimed.
const CENTIPAWNS_A_PAWN: i32 = 35;

/// A main line that may hold a tactic.
pub(super) struct Prospect {
    pub part: Part,
    pub line: Line,
    /// For the side that starts the line.
    pub score: Score,
    /// That side's score had the line not been played.
    pub otherwise: Score,
}

/// The move changes the material or is a check.
fn is_sharp(step: Step) -> bool {
    step.checks() || Pawns::of_move(step.played()).is_gain()
}

/// The plies at which nothing is in mid-exchange, with what we have won by then.
pub(super) fn rests(line: &Line) -> impl Iterator<Item = (Ply, Pawns)> + '_ {
    let is_calm = |step: &Step| {
        let takes = |step: Step| Pawns::of_move(step.played()).is_gain();
        // A check or a threat is only a pause if a capture comes straight after it.
        let strikes_soon =
            |step: Step| step.follow_up().is_some_and(takes) && (step.checks() || step.threatens());
        !takes(*step)
            && !step.reply().is_some_and(takes)
            && !strikes_soon(*step)
            && !step.reply().is_some_and(strikes_soon)
    };
    let calm = line.steps().skip(1).filter(|step| step.reply().is_some()).filter(is_calm);
    let end = line.end().is_game_over().then(|| (Ply(line.len()), line.gain()));
    calm.map(|step| (step.ply(), line.gain_before(step.ply()))).chain(end)
}

/// What the line has won when it first comes to rest.
pub(super) fn settled_gain(line: &Line) -> Pawns {
    rests(line).next().map_or(line.gain(), |(_, gain)| gain)
}

/// Neither side checks or wins anything in the first moves.
pub(super) fn is_quiet(line: &Line) -> bool {
    line.len() >= 4
        && !line.steps().take(4).any(|step| step.checks())
        && rests(line).take(4).all(|(_, gain)| gain == Pawns::ZERO)
        && (settled_gain(line) == Pawns::ZERO || !line.steps().take(4).any(is_sharp))
}

impl Prospect {
    /// What the move before the line took, which the line must win back before it wins anything.
    fn owed(&self) -> Pawns {
        let previous = self.line.previous().map(|(_, played)| played);
        let takes_back = |played: &shakmaty::Move| {
            self.line.ours().take(2).any(|step| step.captures_on(played.to()))
        };
        previous
            .filter(|played| self.part == Part::Allowed || takes_back(played))
            .map_or(Pawns::ZERO, Pawns::of_move)
    }

    /// The shortest start of the line that wins more than `floor` for good, and its net gain.
    pub fn winning_part(&self, floor: Pawns) -> Option<(Line, Pawns)> {
        let (line, owed) = (&self.line, self.owed());
        let rests: Vec<_> = rests(line).map(|(ply, gain)| (ply, gain - owed)).collect();
        let lasts = |&&(ply, net): &&(Ply, Pawns)| {
            let mut soon =
                rests.iter().filter(|(later, _)| (ply.0..=ply.0 + LASTING).contains(&later.0));
            net > floor && soon.all(|&(_, later)| later > floor && later >= net - Pawns(1))
        };
        let swing = self.score.centipawns().saturating_sub(self.otherwise.centipawns());
        let cut = |&(ply, net): &(Ply, Pawns)| {
            let plies = (1..=ply.0.min(LONGEST_WIN)).step_by(2);
            let holds = |part: &Line| {
                let stays = |&(later, gain): &(Ply, Pawns)| {
                    later.0 < part.len() || later > ply || gain >= net
                };
                part.gain() - owed == net
                    && part.last().is_some_and(is_sharp)
                    && rests.iter().all(stays)
                    && ends_the_captures(line, part, ply)
            };
            let part = plies.map(|plies| line.truncated(plies)).find(holds)?;
            let quiet = part
                .ours()
                .filter(|step| !is_sharp(*step) && !step.is_forcing() && !is_pawn_run(*step))
                .count();
            (quiet <= MOST_QUIET_MOVES && swing >= CENTIPAWNS_A_PAWN * net.0.min(4))
                .then_some((part, net))
        };
        let mut wins = rests.iter().filter(lasts).filter_map(cut);
        let first = wins.next()?;
        // A pawn picked up on the way does not explain a swing of several.
        let explains = |net: Pawns| net > Pawns(1) || swing < 300;
        Some(if explains(first.1) {
            first
        } else {
            wins.find(|(_, net)| explains(*net)).unwrap_or(first)
        })
    }

    /// The tactic in the line, if the score bears one out. A win of material must be more than `floor`.
    pub fn claim(
        &self,
        floor: Pawns,
        motifs: &Motifs,
        desk: &Desk,
        nodes: Nodes,
    ) -> Result<Option<Tactic>, EngineError> {
        let tactic = |verdict, win| Tactic {
            part: self.part,
            verdict,
            win,
            counts_previous: self.owed().is_gain(),
            was_threatened: false,
            told_before: false,
        };
        if let Score::Mates(moves) = self.score {
            let line = completed(self.line.clone(), desk, nodes)?;
            let moves = if line.mates() { line.ours().count() as u32 } else { moves };
            let line = if line.mates() { line } else { line.truncated(1) };
            return Ok(Some(tactic(desk.judge(motifs, line)?, Win::Mate(moves))));
        }
        if self.score.is_mated() {
            return Ok(None);
        }
        if let Some((line, net)) = self.winning_part(floor) {
            return Ok(Some(tactic(desk.judge(motifs, line)?, Win::Material(net))));
        }
        if self.part == Part::Missed
            && self.owed() > floor
            && settled_gain(&self.line) >= self.owed()
        {
            let line = self.line.truncated(1);
            if line.gain() >= self.owed() {
                return Ok(Some(tactic(motifs.judge(line, None), Win::Recapture)));
            }
        }
        let is_draw = self.score.centipawns().abs() <= 10;
        let (line, resources): (_, &[&str]) = if is_draw {
            (self.line.truncated(12), &[PERPETUAL_CHECK, STALEMATE])
        } else {
            (self.line.truncated(1), &[ZUGZWANG])
        };
        let mut only = motifs.clone();
        only.retain(|name| resources.contains(&name));
        let verdict = desk.judge(&only, line)?;
        let Some(told_to) = verdict.leading().next().map(|finding| finding.evidence.told_to) else {
            return Ok(None);
        };
        let verdict = desk.judge(motifs, verdict.line.truncated(told_to.0 + 1))?;
        Ok(verdict
            .headline
            .first()
            .is_some_and(|lead| resources.contains(lead))
            .then(|| tactic(verdict, Win::Resource)))
    }
}

/// Between the end of `part` and `rest` there are only its own recaptures and even trades.
fn ends_the_captures(line: &Line, part: &Line, rest: Ply) -> bool {
    let square = part.last().map(Step::to);
    let after =
        line.steps().take(rest.0).skip(part.len()).skip_while(|step| Some(step.to()) == square);
    after
        .filter(|step| step.played().is_capture())
        .all(|step| step.is_taken() || step.prior().is_some_and(Step::is_taken))
}

/// A pawn on its way to queen.
fn is_pawn_run(step: Step) -> bool {
    step.mover().is_pawn()
        && step.later().any(|later| {
            later.promotes_to().is_some() && step.track(step.to(), later) == Some(later.from())
        })
}

/// A mating line that the engine cut short, searched on to the mate where that takes few searches.
fn completed(mut line: Line, desk: &Desk, nodes: Nodes) -> Result<Line, EngineError> {
    for _ in 0..3 {
        if line.end().is_game_over() || line.len() > 20 {
            break;
        }
        line = line.continued(desk.search(Search::new(line.end().clone()).at(nodes))?.line);
    }
    Ok(line)
}
