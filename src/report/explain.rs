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
    let marked =
        verdict.leading().flat_map(|it| &it.evidence.squares).map(ToString::to_string).collect();
    let diagram = Diagram { last: marked, ..Diagram::after(&line.truncated(0), line.us()) };
    let mut text = textwrap::indent(&diagram.draw(coloured), "  ") + "\n";
    let mut add = |key, value: &str| text += &row(key, value, wording);
    add("position", &notation::fen(line.start()));
    if let Some((position, played)) = line.previous() {
        add("after", &wording.numbered(position, played));
    }
    add("line", &script.all_moves());
    let key = match line {
        _ if line.end().is_stalemate() => "stalemate",
        _ if line.settled().len() > line.len() => "gainSoFar",
        _ => "gain",
    };
    let (gain, us) = (format!("{:+}", line.gain().0), wording.side(line.us()));
    add("gain", &say(wording, key, &[("gain", &gain), ("us", &us)]));
    let headline = Some(verdict.headline.join(", ")).filter(|it| !it.is_empty());
    add("headline", &headline.unwrap_or_else(|| say(wording, "noMotif", &[])));
    for finding in &verdict.found {
        add("found", &format!("{}: {}", finding.motif, script.finding(finding)));
    }
    text + &rejected_rows(verdict, wording, "")
}

fn say(wording: &Wording, key: &str, values: &[(&str, &str)]) -> String {
    wording.say(&["explain", key], values)
}

/// `text` beside the label at `key`, in a column as wide as the longest label of `section`.
fn labelled(section: &str, key: &str, text: &str, indent: &str, wording: &Wording) -> String {
    let label = |key| wording.say(&["explain", section, key], &[]);
    let widths =
        wording.keys(&["explain", section]).into_iter().map(|it| label(it).chars().count());
    let width = widths.max().unwrap_or(0) + 2;
    paragraph(text, &format!("{indent}{:<width$}", label(key)), &" ".repeat(indent.len() + width))
}

fn row(key: &str, text: &str, wording: &Wording) -> String {
    labelled("rows", key, text, "", wording)
}

pub(super) fn part_row(part: Part, text: &str, wording: &Wording) -> String {
    labelled("parts", part.name(), text, "  ", wording)
}

/// Above the tree of what a move played, missed or allowed.
pub(super) fn heading(part: Part, wording: &Wording) -> String {
    format!("\n{}\n\n", wording.say(&["explain", "trees", part.name()], &[]))
}

/// `rows` under their heading; nothing where there are none.
fn section(key: &str, rows: &str, wording: &Wording) -> String {
    if rows.is_empty() { String::new() } else { format!("\n{}\n{rows}", say(wording, key, &[])) }
}

/// The rejections of a verdict on another line than the one shown.
pub fn rejections(verdict: &Verdict, wording: &Wording) -> String {
    let line = say(wording, "inLine", &[("moves", &wording.script(&verdict.line).all_moves())]);
    rejected_rows(verdict, wording, &format!(", {line}"))
}

fn rejected_rows(verdict: &Verdict, wording: &Wording, place: &str) -> String {
    let script = wording.script(&verdict.line);
    let rejected = |it: &crate::motif::Rejection| {
        let text = format!("{} ({}){place}: {}", it.motif, it.reason.name(), script.rejection(it));
        row("rejected", &text, wording)
    };
    verdict.rejected.iter().map(rejected).collect()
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
        text += &format!("\n{}\n", paragraph(&say(wording, "gates", &[]), "", ""));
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
        let moves = script.moves(evidence.ply, evidence.told_to);
        let moves = match evidence.actor("payoff") {
            Some(Actor::Move(ply)) => {
                say(wording, "then", &[("moves", &moves), ("move", &script.moves(ply, ply))])
            }
            _ => moves,
        };
        say(wording, "candidate", &[("moves", &moves), ("squares", &squares.join(", "))])
    };
    let (evidence, conclusion) = match (verdict.finding(name), verdict.rejection(name)) {
        (Some(finding), _) => (&finding.evidence, script.finding(finding)),
        (_, Some(rejection)) => (&rejection.evidence, script.rejection(rejection)),
        _ => return format!("{text}\n{}\n", say(wording, "noCandidate", &[])),
    };
    text += &format!("\n{}\n\n", candidate(evidence));
    for (gate, state) in verdict.gates(motif).into_iter().flatten() {
        let needed = requirement(name, gate, wording);
        let (state, needed) = match state {
            GateState::Passed => ("passed", needed),
            GateState::Failed => (
                "failed",
                say(wording, "rejectedAs", &[("needed", &needed), ("reason", gate.name())]),
            ),
            GateState::Skipped => ("skipped", needed),
        };
        text += &labelled("states", state, &needed, "  ", wording);
    }
    text + "\n" + &paragraph(&conclusion, "", "")
}

/// A move of a game with its mark, its evaluation and its comment.
pub fn game_move(reviewed: &MoveReview, wording: &Wording) -> String {
    let heading =
        format!("{} ({} → {})\n", wording.marked(reviewed), reviewed.eval_before, reviewed.eval);
    heading
        + &paragraph(
            &wording.remark(reviewed).unwrap_or_else(|| say(wording, "noComment", &[])),
            "",
            "",
        )
}

/// Each branch of a tree with its score, and what the motifs say of those beside the best.
pub fn tree(branches: &[JudgedBranch], wording: &Wording) -> String {
    let mut text = String::new();
    for (index, branch) in branches.iter().enumerate() {
        let (verdict, script) = (&branch.verdict, wording.script(&branch.verdict.line));
        let line = format!("{} ({})", script.all_moves(), branch.score.seen_by(verdict.line.us()));
        text += &labelled("questions", branch.question.name(), &line, "  ", wording);
        let found = verdict.found.iter().map(|it| format!("{}: {}", it.motif, script.finding(it)));
        let said = found.chain(verdict.rejected.iter().map(|it| script.rejection(it)));
        text.extend(said.filter(|_| index > 0).map(|it| paragraph(&it, "    - ", "      ")));
    }
    section("replies", &text, wording)
}

/// Why each thing that is not in the comment is not.
pub fn unsaid(unsaid: &[Unsaid], wording: &Wording) -> String {
    let row = |it: &Unsaid| {
        let what = it.motif.map(|motif| format!("{motif} ")).unwrap_or_default();
        let text = format!("{what}({}): {}", it.why.name(), wording.unsaid(it));
        part_row(it.part, &text, wording)
    };
    let rows: String = unsaid.iter().map(row).collect();
    section("notSaid", &rows, wording)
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
        rows.extend(found.chain(rejected).map(|it| part_row(*part, &it, wording)));
    }
    section("features", &rows, wording)
}
