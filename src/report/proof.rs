//! The proof behind a comment: each payoff with its size, and the links of the one that is told.

use super::terminal::paragraph;
use crate::board::{Change, Ply};
use crate::feature::Term;
use crate::reason::Candidate;
use crate::review::{MoveReview, Part, Remark, Tactic, Win};
use crate::wording::Wording;

fn term_name(term: Term) -> &'static str {
    match term {
        Term::Rule => "by rule",
        Term::Forced => "forced",
        Term::Known => "known",
        Term::Threat => "threat",
        Term::Slow => "slow",
        Term::Soon => "soon",
        Term::Lasting => "lasting",
        Term::Fine => "fine point",
        Term::Book => "book",
    }
}

fn payoff(candidate: &Candidate, wording: &Wording) -> String {
    match &candidate.remark {
        Remark::Cause(cause) => wording.lead_of(cause),
        remark => remark.tactic().map_or(String::new(), |tactic| {
            let win = match tactic.win {
                Win::Mate(moves) => format!("mates in {moves}"),
                Win::Material(net) => format!("wins {} in pawns", net.0),
                Win::Recapture => "takes back".to_owned(),
                Win::Resource => "changes the result".to_owned(),
                Win::Initiative => "offers what cannot be taken".to_owned(),
            };
            format!("{} {win}", wording.script(&tactic.verdict.line).all_moves())
        }),
    }
}

/// How the size of a payoff was found.
fn measure(candidate: &Candidate) -> &'static str {
    match &candidate.remark {
        Remark::Tactic(it) if matches!(it.win, Win::Material(_) | Win::Recapture) => {
            "counted at the first quiet position, against each sound defence"
        }
        _ if candidate.term <= Term::Known => "it settles the result",
        Remark::Cause(it) if it.part == Part::Allowed && it.findings[0].evidence.ply == Ply(0) => {
            "the score with the move taken back"
        }
        _ => {
            "the score with the moves that bring it about forbidden; for an attack, with the queens off \
             too, and for spoilt pawns, with the pawn put back"
        }
    }
}

fn links(tactic: &Tactic, wording: &Wording) -> Vec<String> {
    let first = tactic.verdict.line.first().filter(|_| tactic.part == Part::Allowed);
    let change = first.and_then(Change::behind).map(|it| {
        format!(
            "{}. Test: the board before the move, beside the board after it.",
            wording.change(it)
        )
    });
    let link = |(finding, line): (&crate::motif::Finding, _)| {
        let (script, evidence) = (wording.script(line), &finding.evidence);
        let naming = match tactic.names().any(|it| it == finding.motif) {
            true => "named",
            false => "told without its name",
        };
        format!(
            "{} ({naming}): {} Test: it passes its gates, they cannot avoid it, and {} needs it.",
            finding.motif,
            script.finding(finding),
            script.moves(evidence.payoff.min(Ply(line.len().saturating_sub(1))), evidence.payoff),
        )
    };
    change.into_iter().chain(tactic.idea().map(link)).collect()
}

pub(super) fn text(reviewed: &MoveReview, wording: &Wording) -> String {
    let (proof, mut text) = (&reviewed.proof, String::new());
    if reviewed.judgment.is_some() {
        text +=
            &format!("\nThe payoffs, in centipawns of the {} that the move loses:\n", proof.swing);
    }
    for it in &proof.candidates {
        let outcome = match it.objection {
            None => format!("Chosen. Test: {}.", measure(it)),
            Some(why) => format!("Not chosen ({}).", why.name()),
        };
        let row = format!("{}: {}. {outcome}", term_name(it.term), payoff(it, wording));
        text +=
            &paragraph(&row, &format!("  {:<8}{:>4}  ", it.part.name(), it.size), &" ".repeat(16));
    }
    if reviewed.judgment.is_some() && proof.candidates.iter().all(|it| it.objection.is_some()) {
        text += "  None is enough.\n";
    }
    let links = reviewed.told().map(|it| links(it, wording)).unwrap_or_default();
    if !links.is_empty() {
        text += "\nThe chain:\n";
    }
    text + &links.iter().map(|it| paragraph(it, "  - ", "    ")).collect::<String>()
}
