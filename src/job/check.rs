//! Running cases, and auditing another tool's labels.

use super::Error;
use crate::board::Line;
use crate::cases::{Audit, CaseFile, Label, Mismatch, Query};
use crate::config::{Config, WhyNot};
use crate::motif::Motifs;
use crate::review::Reviewer;
use crate::wording::Wording;

/// Checks what is expected of lines against what the motifs say.
///
/// ```
/// use kibitzer::cases::CaseFile;
/// use kibitzer::config::{Config, Source};
/// use kibitzer::job::{CaseOutcome, Checker};
/// use kibitzer::motif::Motifs;
///
/// let yaml = "- {fen: r3k3/8/8/3N4/8/8/8/4K3 w, line: Nc7+ Kd7 Nxa8, found: [fork]}";
/// let file = CaseFile::read(Source::new("cases.yaml", yaml), &Motifs::default())?;
/// let checker = Checker::new(&Config::default(), &Motifs::default())?;
/// assert_eq!(checker.case(&file, 0, None, None)?, CaseOutcome::Passed);
/// # Ok::<(), kibitzer::Error>(())
/// ```
#[derive(Debug)]
pub struct Checker {
    motifs: Motifs,
    wording: Wording,
    why_not: WhyNot,
}

/// How one case went.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CaseOutcome {
    /// All that it expects is so.
    Passed,
    /// With the moves that were judged, and each thing that is not as expected.
    Failed(String, Vec<Mismatch>),
    /// It names a puzzle whose line was not given.
    Skipped,
}

impl Checker {
    /// With those of `motifs` that the config has switched on.
    ///
    /// # Errors
    /// If a phrase is at fault.
    pub fn new(config: &Config, motifs: &Motifs) -> Result<Checker, Error> {
        let wording = Wording::with_motifs(config, motifs)?;
        Ok(Checker {
            motifs: config.switched_on(motifs),
            wording,
            why_not: config.comments.why_not,
        })
    }

    /// Runs the case at `index`. `puzzle` is the line of the puzzle that it names, if it names one.
    ///
    /// # Errors
    /// If there is no such case, or it [needs an engine](crate::cases::Entry::needs_engine) and that
    /// is missing or fails.
    pub fn case(
        &self,
        file: &CaseFile,
        index: usize,
        puzzle: Option<&Line>,
        reviewer: Option<&Reviewer>,
    ) -> Result<CaseOutcome, Error> {
        let entry = file
            .entries
            .get(index)
            .ok_or_else(|| Error::NotFound("there is no such case".into()))?;
        let Some(line) = entry.line.as_ref().or(puzzle) else { return Ok(CaseOutcome::Skipped) };
        let missing =
            || Error::NotFound(format!("{}: the case needs an engine", file.place(index)));
        let reviewer = entry.needs_engine().then(|| reviewer.ok_or_else(missing)).transpose()?;
        let (case, scores) = (&entry.case, file.scores(index, line)?);
        let verdict = match reviewer.filter(|_| case.expects_a_verdict()) {
            Some(it) if scores.is_empty() => {
                it.searcher().judge(&self.motifs, it.continued(line)?)?
            }
            Some(it) => self.motifs.judge(it.continued(line)?, Some(&scores)),
            None => self.motifs.judge(line.clone(), Some(&scores)),
        };
        let mut mismatches = case.mismatches(&verdict);
        if let Some((game_move, reviewer)) = entry.game_move.as_ref().zip(reviewer) {
            let reviewed = game_move.review(reviewer)?;
            let comment = self.wording.comment(&reviewed, self.why_not).unwrap_or_default();
            mismatches.extend(case.move_mismatches(&reviewed, &comment));
        }
        Ok(match mismatches.is_empty() {
            true => CaseOutcome::Passed,
            false => {
                CaseOutcome::Failed(self.wording.script(&verdict.line).all_moves(), mismatches)
            }
        })
    }

    /// Confirms or rejects a label. With a `reviewer`, the engine searches the tree of a single move,
    /// which is then judged by the reviewer's motifs, and for the answer it plays on a line that stops early.
    ///
    /// # Errors
    /// If the engine fails.
    pub fn label(&self, label: &Label, reviewer: Option<&Reviewer>) -> Result<Audit, Error> {
        let Ok(line) = &label.line else { return Ok(label.audit(None, &self.wording)) };
        let query = Query { motif: &label.motif, wording: &self.wording };
        let (verdict, answer) = match reviewer.filter(|_| line.len() == 1) {
            Some(it) => {
                let examination = it.examine(line)?;
                (examination.on(&label.motif).clone(), query.of_move(&examination))
            }
            None => {
                let verdict = self.motifs.judge(line.clone(), None);
                let answer = query.of_line(&verdict, &self.motifs, reviewer)?;
                (verdict, answer)
            }
        };
        Ok(Audit { answer: Some(answer), ..label.audit(Some(&verdict), &self.wording) })
    }
}
