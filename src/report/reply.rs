//! What `explain` begins with: the answer, the mark that the move deserves, and the line that shows it.

use serde_json::{Value, json};

use super::explanation::{Explanation, Subject};
use super::terminal::paragraph;
use crate::cases::Answer;
use crate::review::MoveReview;

/// An explanation, with the plain answers before it.
#[derive(Debug)]
#[non_exhaustive]
pub struct Reply<'a> {
    /// Where a motif is asked about.
    pub answer: Option<Answer>,
    /// The first move as a game's review has it, where there is an engine.
    pub reviewed: Option<MoveReview>,
    /// The tree and the gates.
    pub explanation: Explanation<'a>,
}

impl Reply<'_> {
    /// Why the move gets its mark. The explanation of a game's move starts with that by itself.
    pub(crate) fn mark(&self) -> Option<String> {
        let is_told = matches!(self.explanation.subject, Subject::InGame(_));
        self.reviewed
            .as_ref()
            .filter(|_| !is_told)
            .map(|it| self.explanation.wording.deserved_mark(it))
    }

    /// For a terminal; `coloured` adds ANSI colours.
    pub fn text(&self, coloured: bool) -> String {
        let wording = self.explanation.wording;
        let line = self.answer.as_ref().map(|it| {
            let moves = wording.script(&it.shown.line).all_moves();
            wording.say(&["answer", "line"], &[("moves", &moves)])
        });
        let parts = self.answer.iter().map(|it| it.text.clone()).chain(self.mark()).chain(line);
        let opening: String = parts.map(|it| paragraph(&it, "", "") + "\n").collect();
        opening + &self.explanation.text(coloured)
    }

    /// [`Explanation::json`], with `answer`, `judgment` and `praise` where there are any to give.
    pub fn json(&self) -> Value {
        let mut json = self.explanation.json();
        if let Some(answer) = &self.answer {
            json["answer"] = json!(answer);
        }
        if let Some(reviewed) = &self.reviewed {
            json["judgment"] = json!(reviewed.judgment);
            json["praise"] = json!(reviewed.praise);
        }
        json
    }
}
