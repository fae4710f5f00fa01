//! An audit of another tool's labels, with totals by motif.

use std::collections::BTreeMap;

use serde::Serialize;

use super::plain;
use crate::cases::{Answer, Audit, LabelStatus, Ruling};

#[derive(Default, Serialize)]
struct Total {
    confirmed: usize,
    rejected: usize,
    absent: usize,
    /// The rejections, by their reason.
    reasons: BTreeMap<&'static str, usize>,
}

fn totals(audits: &[Audit]) -> BTreeMap<&str, Total> {
    let mut totals = BTreeMap::<&str, Total>::new();
    for audit in audits.iter().filter(|audit| audit.status != LabelStatus::Error) {
        let total = totals.entry(&audit.motif).or_default();
        *match audit.status {
            LabelStatus::Confirmed => &mut total.confirmed,
            LabelStatus::Rejected => &mut total.rejected,
            _ => &mut total.absent,
        } += 1;
        audit.reason.into_iter().for_each(|reason| *total.reasons.entry(reason).or_default() += 1);
    }
    totals
}

/// One line of JSON, with `labels` and their `totals` by motif.
pub fn json(audits: &[Audit]) -> String {
    format!("{}\n", serde_json::json!({"labels": audits, "totals": totals(audits)}))
}

/// A line for each label, with its answer where that says more, then a table of totals by motif. Rows that cannot be judged are not counted.
pub fn text(audits: &[Audit]) -> String {
    let mut text = String::new();
    for Audit { id, motif, status, answer, reason, text: why, .. } in audits {
        let adds = |it: &&Answer| {
            (it.verdict == Ruling::Yes) != (*status == LabelStatus::Confirmed)
                || it.verdict == Ruling::Kin
                || (*status == LabelStatus::Absent && !it.continued.is_empty())
        };
        let answer =
            answer.as_ref().filter(adds).map(|it| format!("{:<11}{}\n", "", plain(&it.text)));
        let status = format!("{status:?}").to_lowercase();
        let reason = reason.map(|reason| format!(" ({reason})")).unwrap_or_default();
        text += &plain(&format!("{status:<10} {id}: {motif}{reason}: {why}"));
        text.push('\n');
        text.extend(answer);
    }
    text += &format!("\n{:<19}{:>9}{:>10}{:>8}\n", "motif", "confirmed", "rejected", "absent");
    for (motif, Total { confirmed, rejected, absent, reasons }) in totals(audits) {
        let reasons: Vec<_> =
            reasons.iter().map(|(reason, count)| format!("{reason} {count}")).collect();
        let row =
            format!("{motif:<19}{confirmed:>9}{rejected:>10}{absent:>8}  {}", reasons.join(", "));
        text += row.trim_end();
        text.push('\n');
    }
    text
}
