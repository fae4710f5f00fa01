//! Payoffs that are not forced: a threat, a king, a square. Each is undone, and is worth what the score
//! gets back.

use shakmaty::Move;

use super::limits::{
    LEAST_SWING, MOST_BARRED, MOST_FOR_FINE, MOST_FOR_LASTING, gap, is_enough, is_large, swing,
};
use super::{Judge, Kind, Part, Slip, threat, undo};
use crate::analysis::{Moment, Tree};
use crate::board::{Change, Line, Ply, Score, Step};
use crate::config::{Config, Level};
use crate::feature::{
    Course, FEATURES, Feature, IN_BOTH_LINES, NOT_THE_CAUSE, Shift, TOO_FINE, TOO_SLIGHT, Term,
    UNFORCED, Undo, plain_deed,
};
use crate::motif::{Finding, Gates, Motif, Motifs, Reason, Verdict};

/// A reason that is no tactic: one thing that a line brings about, or two that belong together.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Cause {
    /// Whether the move achieves it, misses it or allows it.
    pub part: Part,
    /// From the position before the move.
    pub line: Line,
    /// One or two, the nearer payoff first. Their `motif` is the name of a feature.
    pub findings: Vec<Finding>,
    /// What the move costs, where the findings only describe the reply and are no tested reason.
    pub slip: Option<Slip>,
    /// The motifs that its words name.
    pub(crate) names: Vec<&'static str>,
}

impl Cause {
    /// That of its first finding; [`Kind::Unknown`] where there is a `slip`.
    pub fn kind(&self) -> Kind {
        let lead = self.findings.first().filter(|_| self.slip.is_none());
        lead.map_or(Kind::Unknown, |finding| Kind::of_feature(finding.motif))
    }

    /// It is what the mistake itself does, and not what it lets the other side do.
    pub fn is_own(&self) -> bool {
        self.part == Part::Allowed && self.findings.iter().all(|it| it.evidence.ply == Ply(0))
    }

    /// The last move of its line that the words show.
    pub(crate) fn told_to(&self) -> Ply {
        let last = |it: &Finding| {
            it.evidence.prepares.filter(|_| self.is_own()).unwrap_or(it.evidence.told_to)
        };
        self.findings.iter().map(last).max().unwrap_or_default()
    }
}

/// A shift that holds in its line, and is not in the other.
pub(super) struct Measured {
    pub cause: Cause,
    pub term: Term,
    pub size: i32,
    /// It accounts for a third of the swing or more.
    pub is_large: bool,
    /// It hits the man that has just moved.
    pub is_invited: bool,
}

/// What the features say of one line.
pub(super) struct Weighed {
    pub part: Part,
    /// The nearest first.
    pub measured: Vec<Measured>,
    /// What the gaining side's first move does on its face.
    pub deed: Option<Cause>,
    /// Each feature's best shift, found or rejected.
    pub verdict: Verdict,
}

impl Weighed {
    /// The cause at `index`, with the next link of the same chain: what the mistake itself did, what the
    /// same move does too, or the threat that follows.
    pub fn joined(&self, index: usize) -> Cause {
        let mut cause = self.measured[index].cause.clone();
        let (lead, term) = (cause.findings[0].evidence.clone(), self.measured[index].term);
        let belongs = |it: &&Measured| {
            let other = &it.cause.findings[0].evidence;
            let is_measured = it.term <= Term::Threat || it.is_large || cause.part == Part::Played;
            let is_same_move = (other.ply, other.told_to) == (lead.ply, lead.told_to);
            let is_apart = other.squares.iter().all(|it| !lead.squares.contains(it));
            match (cause.is_own(), it.cause.is_own()) {
                (true, true) => false,
                (true, false) => {
                    it.term <= Term::Soon && (is_measured || it.cause.kind() != Kind::King)
                }
                (false, true) => is_measured && term <= Term::Soon,
                _ if is_same_move => {
                    is_measured
                        && it.term <= Term::Soon
                        && term <= Term::Soon
                        && is_apart
                        && *other != lead
                }
                _ => it.term == Term::Threat && other.told_to != lead.told_to,
            }
        };
        let is_whole = term < Term::Threat;
        if let Some(other) = self.measured.iter().find(belongs).filter(|_| !is_whole) {
            cause.findings.extend(other.cause.findings.clone());
            cause.names.extend(&other.cause.names);
        } else if cause.is_own() && !is_whole {
            cause.findings.extend(
                self.deed
                    .iter()
                    .flat_map(|it| it.findings.clone())
                    .filter(|it| it.evidence.ply == Ply(1)),
            );
        }
        cause
    }
}

/// One line of a move, set against the other.
struct Comparison<'a> {
    moment: &'a Moment,
    part: Part,
    judge: Judge<'a>,
    course: Course<'a>,
    swing: i32,
}

pub(super) fn weigh(moment: &Moment, part: Part, judge: Judge, config: &Config) -> Weighed {
    let (us, (before, after)) = (moment.line.us(), (moment.before, moment.after));
    let answered = |it: &Tree| moment.line.truncated(1).continued(it.best.line.moves().to_vec());
    let own = || moment.played.as_ref().map_or(&moment.line, |it| &it.best.line).clone();
    let played = moment.allowed.as_ref().map_or_else(own, answered);
    let better = moment.better_line();
    let (course, score) = match part {
        Part::Allowed => (Course::of(&played, !us).against(better, (-after, -before)), -after),
        Part::Missed => (Course::of(better, us).against(&played, (before, after)), before),
        Part::Played => (Course::of(&played, us), after),
    };
    let threat = threat::of(&course, score, judge);
    let draw = if part == Part::Missed { moment.draws.1 } else { moment.draws.0 };
    let course = course.drawn_by(draw).threatening(threat.as_ref());
    let comparison = Comparison { moment, part, judge, course, swing: swing(moment) };
    let cause = |finding, names| Cause {
        part,
        line: course.line.clone(),
        findings: vec![finding],
        slip: None,
        names,
    };
    let mut measured = Vec::new();
    let mut verdict = Verdict::bare(course.line.clone());
    for feature in FEATURES.iter().filter(|feature| config.is_on(feature.name())) {
        let mut shifts = feature.shifts(&course);
        shifts.sort_by_key(|shift| shift.term);
        let mut outcomes = Vec::new();
        for shift in shifts {
            let Some(step) = course.line.step(shift.evidence.ply) else { continue };
            let walk = Gates::walk(|gates| {
                comparison.contrast(gates, feature, &shift)?;
                let size = Some(&shift)
                    .filter(|it| comparison.can_explain(it))
                    .map(|it| comparison.size(feature, it));
                let finding = Finding::of(feature, shift.evidence.clone());
                let cause = cause(finding, Vec::from_iter(shift.names));
                let is_large = size.is_some_and(|it| is_large(it, comparison.swing));
                let (term, is_invited) = (shift.term, comparison.hits_mover(&shift));
                measured.push(Measured {
                    cause,
                    term,
                    size: size.unwrap_or(0),
                    is_large,
                    is_invited,
                });
                gates.need(TOO_SLIGHT, size)?;
                gates.pass(NOT_THE_CAUSE, part == Part::Played || is_large).map(|()| step)
            });
            outcomes.push(shift.evidence.walked(walk));
        }
        Motifs::record(&mut verdict, feature, outcomes);
    }
    measured.sort_by_key(|it| (it.term, it.cause.findings[0].evidence.told_to));
    let deed = plain_deed(&course).map(|finding| cause(finding, Vec::new()));
    Weighed { part, measured, deed, verdict }
}

impl Comparison<'_> {
    /// The mistake made the reply possible, or gave it a target.
    fn is_invited(&self, shift: &Shift) -> bool {
        self.hits_mover(shift)
            || self.course.mistake().and_then(Step::reply).and_then(Change::behind).is_some()
    }

    fn hits_mover(&self, shift: &Shift) -> bool {
        self.course.mistake().is_some_and(|it| shift.evidence.squares.contains(&it.to()))
    }

    /// The line has to come to the shift, and the other line lacks it.
    fn contrast(&self, gates: &mut Gates, feature: &Feature, shift: &Shift) -> Result<(), Reason> {
        let (course, evidence) = (&self.course, &shift.evidence);
        let is_known = shift.term <= Term::Known;
        shift.holds(gates)?;
        gates.pass(UNFORCED, is_known || course.leads_to(evidence.told_to))?;
        if self.part != Part::Played {
            let is_there = course.rival().is_some_and(|rival| has(feature, &rival, shift));
            let comes_anyway = shift.term > Term::Threat
                && !self.is_invited(shift)
                && course.is_played_anyway(evidence.ply);
            gates.pass(IN_BOTH_LINES, !is_there && !comes_anyway)?;
        }
        gates.pass(TOO_FINE, !shift.is_subtle || self.moment.level != Level::Beginner)
    }

    /// The swing is more than noise, and no more than a shift of its term is ever worth.
    fn can_explain(&self, shift: &Shift) -> bool {
        let Moment { before, after, .. } = *self.moment;
        // What one side is ahead by both before and after the move.
        let lead = after.centipawns().max(-before.centipawns());
        let stakes = before.centipawns().abs().max(self.swing);
        let is_within = match shift.term {
            Term::Fine => stakes <= MOST_FOR_FINE,
            Term::Lasting => stakes <= MOST_FOR_LASTING,
            // In a game that is all but decided, only the king matters that soon.
            Term::Soon if shift.undo != Undo::Attack => lead <= MOST_FOR_LASTING,
            Term::Book => false,
            _ => true,
        };
        self.part == Part::Played
            || shift.term <= Term::Known
            || (is_within && self.swing >= LEAST_SWING)
    }

    /// How much of the swing comes back when the shift is undone.
    fn size(&self, feature: &Feature, shift: &Shift) -> i32 {
        let Moment { before, after, .. } = *self.moment;
        let barred = || self.without(feature, shift);
        let by_move = || match self.part {
            Part::Allowed if shift.undo == Undo::Pass => harm(self.moment, self.judge).1,
            Part::Allowed if shift.evidence.ply == Ply(0) => harm(self.moment, self.judge).0,
            Part::Allowed if self.is_invited(shift) => {
                barred().map_or(0, |it| gap(it, after)).max(harm(self.moment, self.judge).0)
            }
            Part::Allowed => barred().map_or(0, |it| gap(it, after)),
            _ => barred().map_or(0, |it| gap(before, it)).max(harm(self.moment, self.judge).1),
        };
        match self.part {
            _ if shift.term <= Term::Known => self.swing,
            Part::Played => 0,
            _ => {
                // The move must matter, and the shift must be what matters about it.
                let size = by_move().min(self.swing);
                let own = is_large(size, self.swing).then(|| self.on_the_board(shift)).flatten();
                own.filter(|&it| !is_enough(it, self.swing)).map_or(size, |it| it.min(size))
            }
        }
    }

    /// What the shift is worth by itself, where the board can be set as if it had not come about.
    fn on_the_board(&self, shift: &Shift) -> Option<i32> {
        let Course { line, side, other, .. } = self.course;
        match shift.undo {
            Undo::Move | Undo::Pass => None,
            Undo::Attack => undo::attack(line, side, self.judge),
            Undo::OtherAttack => undo::attack(other?, !side, self.judge).or(Some(0)),
            Undo::Capture(ply) => undo::pawn_capture(line.step(ply)?, self.judge).or(Some(0)),
        }
    }

    /// The mover's score with the move that brings the shift about forbidden, and each other that does so too.
    fn without(&self, feature: &Feature, shift: &Shift) -> Option<Score> {
        let first = self.course.gains().next()?;
        let stem = self.course.line.truncated(first.ply().0);
        let mut barred: Vec<Move> = vec![first.played()];
        loop {
            let other = self.judge.ask(&stem, &barred)?;
            let course = Course::of(&other.line, self.course.side);
            match course.gains().next().map(Step::played) {
                Some(next) if barred.len() < MOST_BARRED && has(feature, &course, shift) => {
                    barred.push(next)
                }
                _ => return Some(other.score),
            }
        }
    }
}

fn has(feature: &Feature, course: &Course, shift: &Shift) -> bool {
    let is_alike = |it: &Shift| it.family == shift.family && it.term <= shift.term;
    // What a first move does is there, whether or not the line makes use of it.
    let is_there =
        |it: &Shift| it.evidence.ply == Ply(0) || it.holds(&mut Gates::default()).is_ok();
    feature.shifts(course).iter().any(|it| is_alike(it) && is_there(it))
}

/// The swing, split by a pass: what the move itself spoils, and the chance that it only lets go by.
fn harm(moment: &Moment, judge: Judge) -> (i32, i32) {
    let (start, swing) = (moment.line.truncated(0), swing(moment));
    let passing = start.with_pass().and_then(|stem| judge.ask(&stem, &[])).map(|it| it.score);
    match passing.filter(|&it| !is_large(gap(moment.after, it), swing)) {
        Some(score) => (gap(score, moment.after), gap(moment.before, score)),
        // Something had to be done, so the next best move stands in for the pass.
        None => {
            let second = judge.ask(&start, moment.better_line().truncated(1).moves());
            (second.map_or(0, |it| gap(it.score, moment.after)), 0)
        }
    }
}

/// What the first move of `line` is worth to its side: the gap to the best of its other moves.
pub(super) fn worth_of_move(line: &Line, score: Score, judge: Judge) -> i32 {
    let other = judge.ask(&line.truncated(0), line.truncated(1).moves());
    other.map_or(0, |it| gap(score, it.score))
}
