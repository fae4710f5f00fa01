//! The test of cause: which change that is no tactic is the reason for a move's score.

use super::winnings::{SURE_LENGTH, winnings};
use super::{Kind, Part, Slip, Unsaid, Why};
use crate::analysis::{Moment, Probes, Question, Tree};
use crate::board::{Change, Line, Pawns, Ply, Score, Step};
use crate::config::Level;
use crate::feature::{
    Course, FEATURES, IN_BOTH_LINES, NOT_THE_CAUSE, Shift, TAKES, TOO_FINE, TOO_SLIGHT, Threat,
    UNFORCED, plain_deed,
};
use crate::motif::{Finding, Gates, Motif, Motifs, Reason, Verdict};

/// Beyond this many centipawns a swing says only that the game is gone.
const LARGEST_SWING: i32 = 400;
/// A point of win% is worth so many centipawns in a level game. Where one side is far ahead a
/// swing counts by its win%, since scores there move in larger steps.
const CENTIPAWNS_A_POINT: f64 = 11.0;
/// A shift must be worth so many hundredths of the swing.
const LEAST_WEIGHT: i32 = 40;
/// A smaller swing is as likely to be the search's noise as to have a cause.
const LEAST_SWING: i32 = 62;
/// A fine point matters only in a game that is within so many centipawns of level, and in no larger swing.
const BALANCED: i32 = 150;
/// A probe must put at least one part in so many of the swing down to the shift's move.
const SHARE: i32 = 4;
/// A shift loses so many hundredths of its weight for each full move that comes before it.
const WAITING: i32 = 15;

/// A reason that is no tactic: one thing that a line brings about, or two by the same move.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Cause {
    /// Whether the move achieves it, misses it or allows it.
    pub part: Part,
    /// From the position before the move.
    pub line: Line,
    /// One or two, the weightier first. Their `motif` is the name of a feature.
    pub findings: Vec<Finding>,
    /// What the move costs, where the findings only describe the reply and are no tested reason.
    pub slip: Option<Slip>,
    pub(crate) weight: i32,
}

impl Cause {
    /// That of its first finding; [`Kind::Unknown`] where there is a `slip`.
    pub fn kind(&self) -> Kind {
        let lead = self.findings.first().filter(|_| self.slip.is_none());
        lead.map_or(Kind::Unknown, |finding| Kind::of_feature(finding.motif))
    }

    pub(super) fn only_takes(&self) -> bool {
        self.findings.iter().all(|it| it.evidence.phrase == TAKES)
    }

    /// It is what the mistake itself does, and not what it lets the other side do.
    pub fn is_own(&self) -> bool {
        self.part == Part::Allowed && self.findings.iter().all(|it| it.evidence.ply == Ply(0))
    }
}

/// What the features say of one line.
pub(super) struct Weighed {
    pub cause: Option<Cause>,
    /// What the gaining side's first move does that the other line lacks, though it may not explain the swing.
    pub deed: Option<Cause>,
    /// Each feature's best shift, found or rejected.
    pub verdict: Verdict,
    pub unsaid: Vec<Unsaid>,
}

fn capped(score: Score) -> i32 {
    score.centipawns().clamp(-2 * LARGEST_SWING, 2 * LARGEST_SWING)
}

/// `is_on`: the features that are switched on.
pub(super) fn weigh(moment: &Moment, part: Part, is_on: impl Fn(&str) -> bool) -> Weighed {
    let (us, (before, after)) = (moment.line.us(), (moment.before, moment.after));
    let (played, better) = match &moment.played_on {
        Some((played, better)) => (played, better),
        None => (&moment.line, moment.better_line()),
    };
    let threat = match part {
        Part::Allowed => moment.allowed.as_ref(),
        Part::Missed => moment.missed.as_ref(),
        Part::Played => moment.played.as_ref(),
    }
    .and_then(threat_in);
    let course = match part {
        Part::Allowed => {
            Course::of(played, !us).against(better, (-after, -before)).drawn_by(moment.draws.0)
        }
        Part::Missed => {
            Course::of(better, us).against(played, (before, after)).drawn_by(moment.draws.1)
        }
        Part::Played => Course::of(played, us).drawn_by(moment.draws.0),
    };
    let course = course.threatening(threat.as_ref());
    let by_chance = (CENTIPAWNS_A_POINT * (before.win_chance() - after.win_chance())) as i32;
    let swing = (capped(before) - capped(after)).min(by_chance).clamp(0, LARGEST_SWING);
    let mut passed: Vec<(i32, Finding)> = Vec::new();
    let mut deeds: Vec<(i32, Finding)> = Vec::new();
    let mut verdict = Verdict::bare(course.line.clone());
    for feature in FEATURES.iter().filter(|feature| is_on(feature.name())) {
        let others = course.rival().map(|rival| feature.shifts(&rival)).unwrap_or_default();
        let mut shifts = feature.shifts(&course);
        shifts.sort_by_key(|shift| -shift.weight);
        let mut outcomes = Vec::new();
        for shift in shifts {
            let Some(step) = course.line.step(shift.evidence.ply) else { continue };
            let mut weight = 0;
            let walk = Gates::walk(|gates| {
                shift.holds(gates)?;
                gates
                    .pass(UNFORCED, shift.is_certain || course.leads_to(shift.evidence.told_to))?;
                weight = pass(gates, &shift, &others, &course, (moment, part, swing))?;
                Ok(step)
            });
            let is_only_slight = walk.fails_at(NOT_THE_CAUSE) || walk.fails_at(TOO_SLIGHT);
            let is_first = course.gains().next().map(Step::ply) == Some(shift.evidence.told_to);
            if is_only_slight && is_first && !shift.is_fine {
                deeds.push((shift.weight, Finding::of(feature, shift.evidence.clone())));
            }
            let outcome = shift.evidence.walked(walk);
            passed.extend(
                outcome.as_found().map(|found| (weight, Finding::of(feature, found.clone()))),
            );
            outcomes.push(outcome);
        }
        Motifs::record(&mut verdict, feature, outcomes);
    }
    passed.sort_by_key(|(weight, _)| -weight);
    let cause = passed.split_first().map(|((weight, lead), rest)| {
        let is_alongside = |(other_weight, other): &&(i32, Finding)| {
            (other.evidence.ply, other.evidence.told_to)
                == (lead.evidence.ply, lead.evidence.told_to)
                && 3 * other_weight >= 2 * *weight
                && other.motif != lead.motif
                && (lead.evidence.ply > Ply(0) || part != Part::Allowed)
                && lead.evidence.squares.iter().all(|it| !other.evidence.squares.contains(it))
        };
        let second = rest.iter().find(is_alongside);
        let findings = [lead].into_iter().chain(second.map(|(_, it)| it)).cloned().collect();
        Cause {
            part,
            line: course.line.clone(),
            findings,
            slip: None,
            weight: weight + second.map_or(0, |it| it.0 / 2),
        }
    });
    let rejected = verdict.rejected.iter();
    let unsaid = rejected
        .map(|it| Unsaid { part, motif: Some(it.motif), why: Why::Motif(it.reason) })
        .collect();
    let plain = plain_deed(&course).map(|finding| (0, finding));
    // A plain capture is the deed if there is one. Else the weightiest shift that was too slight, else any
    // plain deed.
    let deed = match plain {
        Some((_, finding)) if finding.evidence.phrase == TAKES => Some((1, finding)),
        _ => deeds.into_iter().max_by_key(|(weight, _)| *weight).or(plain),
    };
    let deed = deed.map(|(weight, finding)| Cause {
        part,
        line: course.line.clone(),
        findings: vec![finding],
        slip: None,
        weight,
    });
    Weighed { cause, deed, verdict, unsaid }
}

/// What the tree's move wins, soon and by force, after a pass.
fn threat_in(tree: &Tree) -> Option<Threat> {
    let branch = tree.others.iter().find(|it| it.question == Question::Threat)?;
    if let Score::Mates(moves) = branch.score {
        return (moves <= 6).then(|| Threat { line: branch.line.clone(), gain: None });
    }
    let taken = Pawns::of_move(*branch.line.moves().first()?);
    let won = winnings(&branch.line, taken, false).ok()?;
    let rise = branch.score.centipawns().saturating_sub(tree.best.score.centipawns());
    let is_real = rise >= 60 * won.net.0.min(2) && won.line.len() > 2;
    (is_real && won.is_forced() && won.line.len() <= SURE_LENGTH + 2)
        .then_some(Threat { line: won.line, gain: Some(won.net) })
}

/// Runs the gates that compare two lines, and gives how much of the swing the shift can explain.
fn pass(
    gates: &mut Gates,
    shift: &Shift,
    others: &[Shift],
    course: &Course,
    (moment, part, swing): (&Moment, Part, i32),
) -> Result<i32, Reason> {
    let waited = (shift.evidence.ply.0 / 2) as i32;
    let mut weight = shift.weight * (100 - WAITING * waited) / 100;
    // A reply weighs half as much again if it hits the man that has just moved, or the mistake made it
    // possible.
    let reply = course.mistake().and_then(Step::reply).filter(|it| it.ply() == shift.evidence.ply);
    let hits_mover = course.mistake().is_some_and(|it| shift.evidence.squares.contains(&it.to()));
    let is_invited = reply.is_some_and(|it| hits_mover || Change::behind(it).is_some());
    if is_invited {
        weight += weight / 2;
    }
    if part != Part::Played {
        let is_alike = |other: &&Shift| {
            other.family == shift.family && other.holds(&mut Gates::default()).is_ok()
        };
        let anyway = others.iter().filter(is_alike).map(|other| other.weight).max().unwrap_or(0);
        let comes_anyway =
            !shift.is_certain && !is_invited && course.is_played_anyway(shift.evidence.ply);
        gates.pass(IN_BOTH_LINES, 3 * anyway < 2 * shift.weight && !comes_anyway)?;
        if !shift.is_certain {
            let share = moment.probes.map(|probes| share_of(shift, probes, moment, part, swing));
            let share = gates.need(NOT_THE_CAUSE, share.filter(|&share| SHARE * share >= swing))?;
            // Between three and five quarters, by how much of the swing the probe puts down to it.
            weight = weight * (3 * swing + 2 * share.min(swing)) / (4 * swing).max(1);
        }
        let is_lopsided = moment.before.centipawns().abs().max(swing) > BALANCED;
        let is_enough = 100 * weight >= LEAST_WEIGHT * swing && swing >= LEAST_SWING;
        gates.pass(TOO_SLIGHT, is_enough && !(shift.is_fine && is_lopsided))?;
    }
    gates.pass(TOO_FINE, !shift.is_fine || moment.level != Level::Beginner)?;
    Ok(weight)
}

/// How many centipawns of the swing come back when the shift's move is taken away: the mistake
/// by a pass, and the reply or the better move by the second-best one.
fn share_of(shift: &Shift, probes: Probes, moment: &Moment, part: Part, swing: i32) -> i32 {
    let (before, after) = (capped(moment.before), capped(moment.after));
    // `harm` is how much better a pass scores than the move. It is dropped where the pass is worse by half
    // the swing or more: something had to be done there, so a pass is no fair comparison.
    let harm = probes.passing.map(|score| capped(score) - after).filter(|&harm| 2 * harm > -swing);
    let reply = probes.their_second.map_or(swing, |score| capped(score) - after);
    let better = probes.our_second.map_or(swing, |score| before - capped(score));
    match part {
        Part::Allowed if shift.evidence.ply == Ply(0) => harm.unwrap_or(swing / 2),
        Part::Allowed => reply.max(harm.unwrap_or(0) / 2),
        _ => better.max(harm.map_or(0, |harm| (swing - harm) / 2)),
    }
}
