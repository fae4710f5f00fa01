//! What `explain` prints: a line, a move with its tree, or a move of a game, as text or JSON.

use serde_json::{Value, json};

use super::explain;
use super::json::{GateRecord, MoveRecord, UnsaidRecord, VerdictRecord};
use super::terminal::paragraph;
use crate::config::WhyNot;
use crate::motif::{Motif, Motifs, Verdict};
use crate::review::{Examination, JudgedTree, MoveReview, Part, Tactic};
use crate::wording::Wording;

/// What is explained.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Subject<'a> {
    /// A line, judged as it stands.
    Line(&'a Verdict),
    /// One move outside any game, with its tree.
    Move(&'a Examination),
    /// A move of a game, with what it played, missed and allowed.
    InGame(&'a MoveReview),
}

/// What `kibitzer explain` prints, as text or as JSON.
#[derive(Debug)]
pub struct Explanation<'a> {
    /// The line or move, already judged.
    pub subject: Subject<'a>,
    /// Those whose gates the JSON lists.
    pub motifs: &'a Motifs,
    /// The one motif whose gates are asked for. JSON has those of all motifs without one.
    pub motif: Option<&'a dyn Motif>,
    /// The phrases for findings, rejections and the comment.
    pub wording: &'a Wording,
}

/// Of several verdicts, the one that has most to say of a motif.
fn most_on<'a>(motif: &dyn Motif, verdicts: &[&'a Verdict]) -> Option<&'a Verdict> {
    let rank =
        |it: &&&Verdict| (it.finding(motif.name()).is_none(), it.rejection(motif.name()).is_none());
    verdicts.iter().min_by_key(rank).copied()
}

/// On the tree's branches, and then what the features say of the same part of the move.
fn verdicts_of<'a>(tree: &'a JudgedTree, reviewed: &'a MoveReview) -> Vec<&'a Verdict> {
    let features =
        reviewed.features.iter().filter(|(part, _)| *part == tree.part).map(|(_, it)| it);
    tree.branches.iter().map(|branch| &branch.verdict).chain(features).collect()
}

impl Explanation<'_> {
    /// For a terminal; `coloured` adds ANSI colours. Gates are shown only for `motif`.
    pub fn text(&self, coloured: bool) -> String {
        let wording = self.wording;
        match self.subject {
            Subject::Line(verdict) => {
                explain::verdict(verdict, wording, coloured) + &self.gates(&[verdict])
            }
            Subject::Move(examination) => {
                let mut text = explain::verdict(examination.verdict(), wording, coloured);
                text.extend(
                    examination.look_alikes.iter().map(|it| explain::rejections(it, wording)),
                );
                text += &explain::tree(&examination.branches, wording);
                let comment = examination.tactic.as_ref().map(|it| wording.tactic(it));
                text.extend(comment.map(|it| format!("\n{}", paragraph(&it, "", ""))));
                text + &explain::unsaid(&examination.unsaid, wording)
                    + &self.gates(&examination.verdicts())
            }
            Subject::InGame(reviewed) => {
                let mut text = explain::game_move(reviewed, wording);
                text += &super::proof::text(reviewed, wording);
                text += &explain::unsaid(&reviewed.unsaid, wording);
                for tree in &reviewed.trees {
                    text += &explain::heading(tree.part, wording);
                    text.extend(
                        verdicts_of(tree, reviewed)
                            .first()
                            .map(|it| explain::verdict(it, wording, coloured)),
                    );
                    text += &explain::tree(&tree.branches, wording);
                    text += &self.gates(&verdicts_of(tree, reviewed));
                }
                text += &explain::features(&reviewed.features, wording);
                text
            }
        }
    }

    fn gates(&self, verdicts: &[&Verdict]) -> String {
        let walk = |motif| Some(explain::gates(most_on(motif, verdicts)?, motif, self.wording));
        self.motif.and_then(walk).map(|walk| format!("\n{walk}")).unwrap_or_default()
    }

    /// One object: the verdict's fields, and `gates`. A move adds its branches and what was left unsaid.
    pub fn json(&self) -> Value {
        let wording = self.wording;
        match self.subject {
            Subject::Line(verdict) => {
                self.with_gates(VerdictRecord::new(verdict, wording), &[verdict])
            }
            Subject::Move(examination) => {
                let named = examination.tactic.as_ref().map(Tactic::motifs).unwrap_or_default();
                let verdicts = examination.verdicts();
                let record = VerdictRecord::of_tree(Part::Played, &examination.branches, wording);
                let record = record.map(|record| {
                    let record = if named.is_empty() { record } else { record.headlined(&named) };
                    verdicts.iter().fold(record, |record, other| record.including(other, wording))
                });
                let mut json = self.with_gates(record, &verdicts);
                let unsaid = examination.unsaid.iter().map(|it| UnsaidRecord::new(it, wording));
                json["unsaid"] = json!(unsaid.collect::<Vec<_>>());
                json["comment"] = json!(examination.tactic.as_ref().map(|it| wording.tactic(it)));
                json
            }
            Subject::InGame(reviewed) => {
                let record = |tree: &JudgedTree| {
                    let record = VerdictRecord::of_tree(tree.part, &tree.branches, wording);
                    self.with_gates(record, &verdicts_of(tree, reviewed))
                };
                let trees: Vec<_> = reviewed.trees.iter().map(record).collect();
                let mut json = trees.first().cloned().unwrap_or(json!({}));
                json["move"] = json!(MoveRecord::new(reviewed, wording, WhyNot::All));
                json["trees"] = json!(trees);
                let features = reviewed
                    .features
                    .iter()
                    .map(|(part, it)| VerdictRecord::new(it, wording).in_role(*part));
                json["features"] = json!(features.collect::<Vec<_>>());
                json
            }
        }
    }

    fn with_gates(&self, record: impl serde::Serialize, verdicts: &[&Verdict]) -> Value {
        let asked = self
            .motifs
            .iter()
            .filter(|it| self.motif.is_none_or(|asked| asked.name() == it.name()));
        let walks =
            asked.filter_map(|it| Some(GateRecord::all(most_on(it, verdicts)?, it, self.wording)));
        let mut json = json!(record);
        json["gates"] = json!(walks.flatten().collect::<Vec<_>>());
        json
    }
}
