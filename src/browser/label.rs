//! "Check a label": `explain`, with what a board needs to show it.

use serde::Deserialize;
use serde_json::{Value, json};

use crate::job::{Annotator, Error, Explained, Explainer, Topic};
use crate::motif::Motifs;
use crate::report::html::VerdictPage;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Label {
    fen: String,
    previous: Option<String>,
    #[serde(default)]
    line: String,
    motif: Option<String>,
    has_engine: bool,
}

impl Label {
    pub fn check(&self, annotator: &Annotator) -> Result<Value, Error> {
        let explainer =
            Explainer::new(&annotator.reviewer().config, Motifs::default(), self.motif.as_deref())?;
        let topic = Topic::line(&self.fen, self.previous.as_deref(), &self.line)?;
        let reviewer = self.has_engine.then(|| annotator.reviewer());
        let explained = explainer.explain(&topic, reviewer)?;
        let reply = explainer.reply(&topic, &explained, reviewer)?;
        let wording = annotator.wording();
        let verdict = match &explained {
            Explained::Line(verdict) => Some(&**verdict),
            Explained::Move(it) => Some(it.verdict()),
            Explained::InGame(_) => None,
        };
        let page = match &reply.answer {
            Some(it) => {
                Some(VerdictPage::of(&it.shown, reply.explanation.motifs.get(&it.motif), wording))
            }
            None => verdict.map(|it| VerdictPage::of(it, None, wording)),
        };
        Ok(json!({
            "json": reply.json(),
            "page": page,
            "mark": reply.mark(),
            "moves": wording.script(&topic.line).all_moves(),
            "case": explainer.case(&topic, &explained, reviewer)?.to_yaml(),
        }))
    }
}
