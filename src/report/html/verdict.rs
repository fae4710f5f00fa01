//! One verdict as a page shows it: on the board, and gate by gate.

use serde::Serialize;

use super::frame::Frame;
use crate::cases::LabelStatus;
use crate::motif::{Evidence, Motif, Verdict};
use crate::report::json::GateRecord;
use crate::report::{explain, shapes};
use crate::review::Part;
use crate::wording::Wording;

/// What is said of one motif in a line, and of the others beside it.
#[derive(Debug, Serialize)]
pub struct VerdictPage {
    /// `None` where no motif was asked about.
    status: Option<LabelStatus>,
    text: Option<String>,
    rule: Option<String>,
    gates: Vec<GateRecord>,
    others: Vec<String>,
    flipped: bool,
    /// The line's start, then each of its moves.
    frames: Vec<Frame>,
    /// The frame that shows the motif's shape.
    shown: usize,
}

impl VerdictPage {
    /// Without a `motif`, the board shows the one that leads the headline.
    pub fn of(verdict: &Verdict, motif: Option<&dyn Motif>, wording: &Wording) -> VerdictPage {
        let (line, script) = (&verdict.line, wording.script(&verdict.line));
        let name = motif.map(Motif::name).or(verdict.headline.first().copied()).unwrap_or_default();
        let (status, text, evidence): (_, _, Option<&Evidence>) =
            match (verdict.finding(name), verdict.rejection(name)) {
                (Some(it), _) => {
                    (LabelStatus::Confirmed, Some(script.finding(it)), Some(&it.evidence))
                }
                (_, Some(it)) => {
                    (LabelStatus::Rejected, Some(script.rejection(it)), Some(&it.evidence))
                }
                _ => (LabelStatus::Absent, None, None),
            };
        let mut frames: Vec<_> =
            [Frame::at(line.start())].into_iter().chain(Frame::along(line, wording)).collect();
        let shown = evidence.map_or(1, |it| it.ply.0 + 1).min(line.len());
        // The colours of a comment: green for what works, and red for what does not.
        let part = if status == LabelStatus::Confirmed { Part::Played } else { Part::Allowed };
        frames[shown].shapes =
            evidence.map(|it| shapes::spelled(part, &it.arrows, &it.squares)).unwrap_or_default();
        let found = verdict.found.iter().filter(|it| it.motif != name && !it.evidence.incidental);
        let found = found.map(|it| {
            format!("{}: {}", wording.title(&wording.motif_name(it.motif)), script.finding(it))
        });
        let rejected =
            verdict.rejected.iter().filter(|it| it.motif != name).map(|it| script.rejection(it));
        VerdictPage {
            status: motif.map(|_| status),
            text,
            rule: motif.map(|it| explain::definition(it, wording)),
            gates: motif.map(|it| GateRecord::all(verdict, it, wording)).unwrap_or_default(),
            others: found.chain(rejected).collect(),
            flipped: line.us().is_black(),
            frames,
            shown,
        }
    }
}
