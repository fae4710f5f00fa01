//! One verdict at length: the board, what is there, and the gates of a motif.

use shakmaty::Position;

use super::diagram::Diagram;
use super::terminal::paragraph;
use crate::board::notation;
use crate::motif::{Actor, Evidence, Motif, Reason, Verdict};
use crate::review::MoveReview;
use crate::wording::Wording;

/// The board, the line, and every finding and rejection.
pub fn verdict(verdict: &Verdict, wording: &Wording, coloured: bool) -> String {
    let (line, script) = (&verdict.line, wording.script(&verdict.line));
    let marked = verdict.leading().flat_map(|finding| finding.evidence.squares.clone()).collect();
    let diagram = Diagram { board: line.start().board().clone(), view: line.us(), marked };
    let mut text = textwrap::indent(&diagram.draw(coloured), "  ") + "\n";
    let mut row = |label: &str, value: &str| {
        text += &paragraph(value, &format!("{label:<10}"), &" ".repeat(10))
    };
    row("Position", &notation::fen(line.start()));
    if let Some((position, played)) = line.previous() {
        row("After", &wording.numbered(position, played));
    }
    row("Line", &script.all_moves());
    row("Gain", &format!("{:+} for {}, in pawns", line.gain().0, wording.side(line.us())));
    row(
        "Headline",
        &if verdict.headline.is_empty() {
            "no motif".to_owned()
        } else {
            verdict.headline.join(", ")
        },
    );
    for finding in &verdict.found {
        row("Found", &format!("{}: {}", finding.motif, script.finding(finding)));
    }
    for rejection in &verdict.rejected {
        row(
            "Rejected",
            &format!(
                "{} ({}): {}",
                rejection.motif,
                rejection.reason.name(),
                script.rejection(rejection)
            ),
        );
    }
    text
}

fn requirement(motif: &str, reason: Reason, wording: &Wording) -> String {
    let (own, shared) = (["rules", motif, reason.name()], ["gates", reason.name()]);
    wording.say(if wording.has(&own) { &own } else { &shared[..] }, &[])
}

/// When a motif is found, in a sentence.
pub fn definition(motif: &dyn Motif, wording: &Wording) -> String {
    wording.say(&["rules", motif.name(), "found"], &[])
}

/// A motif's rule and gates.
pub fn rules(motif: &dyn Motif, wording: &Wording) -> String {
    let mut text =
        format!("{}\n\n{}", motif.name(), paragraph(&definition(motif, wording), "", ""));
    if !motif.reasons().is_empty() {
        text += "\nThe gates, in order. The first that fails is the reason for the rejection.\n\n";
    }
    for &reason in motif.reasons() {
        text += &paragraph(
            &requirement(motif.name(), reason, wording),
            &format!("  {:<19}", reason.name()),
            &" ".repeat(21),
        );
    }
    text
}

/// Walks the gates of the candidate that got furthest.
pub fn gates(verdict: &Verdict, motif: &dyn Motif, wording: &Wording) -> String {
    let (name, script) = (motif.name(), wording.script(&verdict.line));
    let mut text = paragraph(&format!("{name}: {}", definition(motif, wording)), "", "  ");
    let candidate = |evidence: &Evidence| {
        let squares: Vec<_> = evidence.squares.iter().map(ToString::to_string).collect();
        let payoff = match evidence.actor("payoff") {
            Some(Actor::Move(ply)) => format!(", then {}", script.moves(ply, ply)),
            _ => String::new(),
        };
        format!(
            "{}{payoff}, on {}",
            script.moves(evidence.ply, evidence.told_to),
            squares.join(" and ")
        )
    };
    let (evidence, failed, conclusion) = match (verdict.finding(name), verdict.rejection(name)) {
        (Some(finding), _) => (&finding.evidence, None, script.finding(finding)),
        (_, Some(rejection)) => {
            (&rejection.evidence, Some(rejection.reason), script.rejection(rejection))
        }
        _ => return text + "\nNo candidate: no move of this line has that shape.\n",
    };
    text += &format!("\nCandidate: {}\n\n", candidate(evidence));
    let mut reached = true;
    for &reason in motif.reasons() {
        let fails = failed == Some(reason);
        let state = if fails {
            "FAILS"
        } else if reached {
            "ok"
        } else {
            "-"
        };
        text += &paragraph(
            &requirement(name, reason, wording),
            &format!("  {state:<6}{:<19}", reason.name()),
            &" ".repeat(27),
        );
        reached &= !fails;
    }
    text + "\n" + &paragraph(&conclusion, "", "")
}

/// A move of a game with its mark, its evaluation and its comment.
pub fn game_move(reviewed: &MoveReview, wording: &Wording) -> String {
    let heading = format!(
        "{} ({} → {})\n",
        super::summary::label(reviewed, wording),
        reviewed.eval_before,
        reviewed.eval
    );
    heading + &wording.remark(reviewed).map(|remark| paragraph(&remark, "", "")).unwrap_or_default()
}
