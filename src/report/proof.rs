//! The proof behind a comment: each payoff with its size, and the links of the one that is told.

use super::explain::part_row;
use super::terminal::paragraph;
use crate::board::{Change, Ply};
use crate::feature::Term;
use crate::reason::Candidate;
use crate::review::{MoveReview, Part, Remark, Tactic, Win};
use crate::wording::Wording;

fn say(wording: &Wording, key: &str, values: &[(&str, &str)]) -> String {
    wording.say(&["explain", "proof", key], values)
}

fn term_name(term: Term, wording: &Wording) -> String {
    let key = match term {
        Term::Rule => "rule",
        Term::Forced => "forced",
        Term::Known => "known",
        Term::Threat => "threat",
        Term::Slow => "slow",
        Term::Soon => "soon",
        Term::Lasting => "lasting",
        Term::Fine => "fine",
        Term::Book => "book",
    };
    wording.say(&["explain", "terms", key], &[])
}

fn payoff(candidate: &Candidate, wording: &Wording) -> String {
    match &candidate.remark {
        Remark::Cause(cause) => wording.lead_of(cause),
        remark => remark.tactic().map_or(String::new(), |tactic| {
            let (key, count) = match tactic.win {
                Win::Mate(moves) => ("mates", moves.to_string()),
                Win::Material(net) => ("wins", net.0.to_string()),
                Win::Recapture => ("takesBack", String::new()),
                Win::Resource => ("saves", String::new()),
                Win::Initiative => ("offers", String::new()),
            };
            let moves = wording.script(&tactic.verdict.line).all_moves();
            say(wording, key, &[("moves", &moves), ("count", &count)])
        }),
    }
}

/// How the size of a payoff was found.
fn measure(candidate: &Candidate, wording: &Wording) -> String {
    let key = match &candidate.remark {
        Remark::Tactic(it) if matches!(it.win, Win::Material(_) | Win::Recapture) => "counted",
        _ if candidate.term <= Term::Known => "settles",
        Remark::Cause(it) if it.part == Part::Allowed && it.findings[0].evidence.ply == Ply(0) => {
            "takenBack"
        }
        _ => "forbidden",
    };
    say(wording, key, &[])
}

fn links(tactic: &Tactic, wording: &Wording) -> Vec<String> {
    let first = tactic.verdict.line.first().filter(|_| tactic.part == Part::Allowed);
    let change = first.and_then(Change::behind);
    let change = change.map(|it| say(wording, "change", &[("change", &wording.change(it))]));
    let link = |(finding, line): (&crate::motif::Finding, _)| {
        let (script, evidence) = (wording.script(line), &finding.evidence);
        let key = if tactic.names().any(|it| it == finding.motif) { "named" } else { "unnamed" };
        let payoff =
            script.moves(evidence.payoff.min(Ply(line.len().saturating_sub(1))), evidence.payoff);
        let link =
            say(wording, key, &[("motif", finding.motif), ("finding", &script.finding(finding))]);
        say(wording, "link", &[("link", &link), ("move", &payoff)])
    };
    change.into_iter().chain(tactic.idea().map(link)).collect()
}

pub(super) fn text(reviewed: &MoveReview, wording: &Wording) -> String {
    let (proof, mut text) = (&reviewed.proof, String::new());
    if reviewed.judgment.is_some() {
        text += &format!("\n{}\n", say(wording, "payoffs", &[("count", &proof.swing.to_string())]));
    }
    for it in &proof.candidates {
        let outcome = match it.objection {
            None => say(wording, "chosen", &[("test", &measure(it, wording))]),
            Some(why) => say(wording, "notChosen", &[("reason", why.name())]),
        };
        let (term, payoff) = (term_name(it.term, wording), payoff(it, wording));
        text += &part_row(it.part, &format!("{}, {term}: {payoff}. {outcome}", it.size), wording);
    }
    if reviewed.judgment.is_some() && proof.candidates.iter().all(|it| it.objection.is_some()) {
        text += &format!("  {}\n", say(wording, "none", &[]));
    }
    let links = reviewed.told().map(|it| links(it, wording)).unwrap_or_default();
    if !links.is_empty() {
        text += &format!("\n{}\n", say(wording, "chain", &[]));
    }
    text + &links.iter().map(|it| paragraph(it, "  - ", "    ")).collect::<String>()
}
