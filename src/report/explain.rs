//! One verdict at length: the board, what is there, and the gates of a motif.

use shakmaty::Position;

use super::diagram::Diagram;
use super::terminal::paragraph;
use crate::board::notation;
use crate::motif::{Actor, Evidence, GateState, Motif, Reason, Verdict};
use crate::review::{JudgedBranch, MoveReview, Part, Unsaid};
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
    row("Gain", &format!("{:+} for {:?}, in pawns", line.gain().0, line.us()));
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
    text + &rejected_rows(verdict, wording, "")
}

/// The rejections of a verdict on another line than the one shown.
pub fn rejections(verdict: &Verdict, wording: &Wording) -> String {
    let line = format!(", in {}", wording.script(&verdict.line).all_moves());
    rejected_rows(verdict, wording, &line)
}

fn rejected_rows(verdict: &Verdict, wording: &Wording, place: &str) -> String {
    let script = wording.script(&verdict.line);
    let row = |it: &crate::motif::Rejection| {
        let text = format!("{} ({}){place}: {}", it.motif, it.reason.name(), script.rejection(it));
        paragraph(&text, "Rejected  ", &" ".repeat(10))
    };
    verdict.rejected.iter().map(row).collect()
}

pub(super) fn requirement(motif: &str, reason: Reason, wording: &Wording) -> String {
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
    let (evidence, conclusion) = match (verdict.finding(name), verdict.rejection(name)) {
        (Some(finding), _) => (&finding.evidence, script.finding(finding)),
        (_, Some(rejection)) => (&rejection.evidence, script.rejection(rejection)),
        _ => return text + "\nNo candidate: no move of this line has that shape.\n",
    };
    text += &format!("\nCandidate: {}\n\n", candidate(evidence));
    for (gate, state) in verdict.gates(motif).into_iter().flatten() {
        let needed = requirement(name, gate, wording);
        let (state, needed) = match state {
            GateState::Passed => ("passed", needed),
            GateState::Failed => {
                ("FAILED", format!("{needed}; so it is rejected as {}", gate.name()))
            }
            GateState::Skipped => ("skipped", needed),
        };
        text += &paragraph(&needed, &format!("  {state:<9}"), &" ".repeat(11));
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
    heading + &paragraph(&wording.remark(reviewed).unwrap_or("No comment.".into()), "", "")
}

/// Each branch of a tree with its score, and what the motifs say of those beside the best.
pub fn tree(branches: &[JudgedBranch], wording: &Wording) -> String {
    let mut text = String::from("\nThe replies that were searched:\n");
    for (index, branch) in branches.iter().enumerate() {
        let (verdict, script) = (&branch.verdict, wording.script(&branch.verdict.line));
        let line = format!("{} ({})", script.all_moves(), branch.score.seen_by(verdict.line.us()));
        let indent = " ".repeat(14);
        text += &paragraph(&line, &format!("  {:<12}", branch.question.name()), &indent);
        for finding in verdict.found.iter().filter(|_| index > 0) {
            let found = format!("{}: {}", finding.motif, script.finding(finding));
            text += &paragraph(&found, &indent, &indent);
        }
        for rejection in verdict.rejected.iter().filter(|_| index > 0) {
            text += &paragraph(&script.rejection(rejection), &indent, &indent);
        }
    }
    text
}

/// Why each thing that is not in the comment is not.
pub fn unsaid(unsaid: &[Unsaid], wording: &Wording) -> String {
    let row = |it: &Unsaid| {
        let what = it.motif.map(|motif| format!("{motif} ")).unwrap_or_default();
        let text = format!("{what}({}): {}", it.why.name(), wording.unsaid(it));
        paragraph(&text, &format!("  {:<9}", it.part.name()), &" ".repeat(11))
    };
    let rows: String = unsaid.iter().map(row).collect();
    if rows.is_empty() { rows } else { format!("\nNot said:\n{rows}") }
}

/// What the reasons that are no tactic say of the move's line and of the better one.
pub fn features(verdicts: &[(Part, Verdict)], wording: &Wording) -> String {
    let mut rows = String::new();
    for (part, verdict) in verdicts {
        let script = wording.script(&verdict.line);
        let found = verdict.found.iter().map(|it| format!("{}: {}", it.motif, script.finding(it)));
        let rejected = verdict
            .rejected
            .iter()
            .map(|it| format!("{} ({}): {}", it.motif, it.reason.name(), script.rejection(it)));
        rows.extend(
            found
                .chain(rejected)
                .map(|it| paragraph(&it, &format!("  {:<9}", part.name()), &" ".repeat(11))),
        );
    }
    if rows.is_empty() { rows } else { format!("\nReasons that are no tactic:\n{rows}") }
}
