//! The motifs in use, and judging a line by all of them.

use std::cmp::Reverse;
use std::sync::Arc;

use super::{
    Evidence, Finding, Inquiry, Motif, Oracle, Outcome, RULES, Rejection, Verdict, headline, mates,
};
use crate::board::Line;

/// A set of motifs. The default is every built-in one.
///
/// ```
/// use kibitzer::board::{Line, notation};
/// use kibitzer::motif::Motifs;
///
/// let start = notation::position("r3k3/8/8/3N4/8/8/8/4K3 w - - 0 1")?;
/// let verdict = Motifs::default().judge(Line::read(start, None, "Nc7+ Kd7 Nxa8")?, None);
/// assert_eq!(verdict.headline, ["fork"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Motifs(Vec<Arc<dyn Motif>>);

impl Default for Motifs {
    fn default() -> Motifs {
        let rules = RULES.iter().map(|&rule| Arc::new(rule) as Arc<dyn Motif>);
        let patterns = mates::PATTERNS.iter().map(|&pattern| Arc::new(pattern) as Arc<dyn Motif>);
        Motifs(rules.chain(patterns).collect())
    }
}

impl Motifs {
    /// Adds a motif, in place of any with the same name.
    pub fn register(&mut self, motif: impl Motif + 'static) {
        self.0.retain(|known| known.name() != motif.name());
        self.0.push(Arc::new(motif));
    }

    /// Drops each motif whose name `keep` refuses.
    pub fn retain(&mut self, keep: impl Fn(&str) -> bool) {
        self.0.retain(|motif| keep(motif.name()));
    }

    /// By its exact name. [`Motifs::named`] is more forgiving.
    pub fn get(&self, name: &str) -> Option<&dyn Motif> {
        self.iter().find(|motif| motif.name() == name)
    }

    /// A motif by its name as people type it: in any case, with or without dashes and spaces.
    pub fn named(&self, name: &str) -> Option<&dyn Motif> {
        let bare = name.replace(['-', '_', ' '], "");
        self.iter().find(|motif| motif.name().eq_ignore_ascii_case(&bare))
    }

    /// As [`Motifs::named`].
    ///
    /// # Errors
    /// A message that lists the names.
    pub fn find(&self, name: &str) -> Result<&dyn Motif, String> {
        let names = || self.iter().map(Motif::name).collect::<Vec<_>>().join(", ");
        self.named(name)
            .ok_or_else(|| format!("unknown motif {name:?}; the motifs are: {}", names()))
    }

    /// In the order in which they were registered, which breaks ties in a headline.
    pub fn iter(&self) -> impl Iterator<Item = &dyn Motif> {
        self.0.iter().map(AsRef::as_ref)
    }

    /// Asks every motif about the line, and chooses a headline. Without an `oracle`, they go by the board
    /// alone.
    pub fn judge(&self, line: Line, oracle: Option<&dyn Oracle>) -> Verdict {
        self.judge_preferring(line, oracle, |_, _| 0)
    }

    /// Where a motif is found in several places of the line, the one with the lowest `turn` stands for it.
    pub(crate) fn judge_preferring(
        &self,
        line: Line,
        oracle: Option<&dyn Oracle>,
        turn: impl Fn(&Line, &Evidence) -> u8,
    ) -> Verdict {
        let mut verdict = Verdict::bare(line.truncated(0));
        let inquiry = Inquiry::new(&line, oracle);
        for motif in self.iter() {
            let mut candidates = motif.candidates(&inquiry);
            candidates.retain(|outcome| match outcome {
                Outcome::Found(evidence) => evidence.is_within(&line),
                Outcome::Rejected(_, evidence) => {
                    evidence.is_within(&line) && evidence.names_only_moves_of(&line)
                }
            });
            let turn =
                |it: &Outcome| it.as_found().filter(|it| !it.incidental).map(|it| turn(&line, it));
            if let Some(first) = candidates.iter().filter_map(turn).min() {
                candidates.retain(|it| turn(it) == Some(first));
            }
            Motifs::record(&mut verdict, motif, candidates);
        }
        Verdict { headline: headline::choose(&verdict.found), line, ..verdict }
    }

    /// Adds the strongest of a motif's candidates to `verdict`.
    pub(crate) fn record(verdict: &mut Verdict, motif: &dyn Motif, candidates: Vec<Outcome>) {
        match strongest(motif, candidates) {
            Some(Outcome::Found(evidence)) => verdict.found.push(Finding::of(motif, evidence)),
            Some(Outcome::Rejected(reason, evidence)) => {
                verdict.rejected.push(Rejection { motif: motif.name(), reason, evidence });
            }
            None => {}
        }
    }
}

/// A candidate that passes wins, else the one that got furthest. Ties go to the earlier move.
fn strongest(motif: &dyn Motif, candidates: Vec<Outcome>) -> Option<Outcome> {
    candidates.into_iter().min_by_key(|outcome| match outcome {
        Outcome::Found(evidence) => {
            (Reverse(usize::MAX), evidence.incidental, -evidence.gain, evidence.ply)
        }
        Outcome::Rejected(reason, evidence) => {
            let gate = motif.reasons().iter().position(|known| known == reason);
            (Reverse(gate.unwrap_or(0)), false, Default::default(), evidence.ply)
        }
    })
}
