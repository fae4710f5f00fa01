//! The sentences for the findings and rejections of one line.

use shakmaty::Position;
use shakmaty::san::{San, SanPlus, Suffix};

use super::{Wording, capitalised};
use crate::board::{Line, Ply, notation};
use crate::motif::{Actor, Evidence, Finding, Rejection};

/// A line with its moves spelled out, ready to be spoken of.
#[derive(Debug)]
pub struct Script<'a> {
    pub(super) wording: &'a Wording,
    pub(super) line: &'a Line,
    sans: Vec<SanPlus>,
}

impl Wording {
    /// Spells out the moves of `line` once, for all the sentences about it.
    pub fn script<'a>(&'a self, line: &'a Line) -> Script<'a> {
        let spell = |step: crate::board::Step| SanPlus {
            san: if step.is_pass() {
                San::Null
            } else {
                San::from_move(step.before(), step.played())
            },
            suffix: step
                .checks()
                .then(|| if step.mates() { Suffix::Checkmate } else { Suffix::Check }),
        };
        Script { wording: self, line, sans: line.steps().map(spell).collect() }
    }
}

impl Script<'_> {
    /// The line in standard SAN.
    pub fn sans(&self) -> &[SanPlus] {
        &self.sans
    }

    /// `17...Bc5+ 18.Be3 Bxe3+`, from one ply to another, both included.
    pub fn moves(&self, from: Ply, to: Ply) -> String {
        let mut out = String::new();
        self.push_moves(&mut out, from, to);
        out
    }

    /// The whole line, as [`Script::moves`] writes it.
    pub fn all_moves(&self) -> String {
        self.moves(Ply(0), Ply(self.line.len()))
    }

    fn push_moves(&self, out: &mut String, from: Ply, to: Ply) {
        for step in self.line.steps().take(to.0 + 1).skip(from.0) {
            if step.ply() > from {
                out.push(' ');
            }
            if step.ply() == from || step.before().turn().is_white() {
                notation::push_move_number(out, step.before());
            }
            self.wording.push_san(out, self.sans[step.ply().0]);
        }
    }

    fn push_phrase(&self, out: &mut String, path: &[&str], evidence: &Evidence) {
        let (wording, us) = (self.wording, self.line.us());
        wording.render(out, path, |out, slot| {
            match (evidence.actor(&slot.name), slot.name.as_str()) {
                (Some(Actor::Man(man)), _) => wording.push_man(out, man, slot),
                (Some(Actor::Square(square)), _) => square.append_to_string(out),
                (Some(Actor::Move(ply)), _) => self.push_moves(out, ply, ply),
                (Some(Actor::Count(count)), _) => out.push_str(&count.to_string()),
                (None, "move") => self.push_moves(out, evidence.ply, evidence.ply),
                (None, "title") => out.push_str(evidence.title.unwrap_or_default()),
                (None, "blow") => {
                    if let Some((position, blow)) = evidence.blow.as_deref() {
                        let moves = [blow].into_iter().chain(&evidence.after_blow).copied();
                        out.push_str(
                            &wording.script(&Line::new(position.clone(), moves)).all_moves(),
                        );
                    }
                }
                (None, "us") => out.push_str(&wording.side(us)),
                (None, "them") => out.push_str(&wording.side(!us)),
                (None, name) => out.extend(["{", name, "}"]),
            }
        });
    }

    /// The phrase at `path`, about the men of `evidence`.
    pub(super) fn phrase(&self, path: &[&str], evidence: &Evidence) -> String {
        let mut out = String::new();
        self.push_phrase(&mut out, path, evidence);
        out
    }

    /// What the moves of a finding do: "forks the king and the rook on a8".
    /// `variant` stands in for the usual phrase where the motif has one of that key.
    pub(super) fn predicate(&self, finding: &Finding, variant: Option<&str>) -> String {
        let usual = finding.evidence.phrase;
        let fits =
            |key: &&str| usual == "text" && self.wording.has(&["motifs", finding.motif, key]);
        let path = ["motifs", finding.motif, variant.filter(fits).unwrap_or(usual)];
        self.phrase(&path, &finding.evidence)
    }

    /// What the reply of a lure does to its side: "the queen no longer guards d8".
    pub(super) fn consequence(&self, finding: &Finding) -> Option<String> {
        let path = ["motifs", finding.motif, "if", finding.evidence.phrase];
        self.wording.has(&path).then(|| self.phrase(&path, &finding.evidence))
    }

    /// The last move that takes, promotes or mates, whoever makes it: the gain is net of all of them.
    pub(super) fn end_of_story(&self) -> Ply {
        let last = self.line.steps().rfind(|step| step.mates() || step.takes_or_promotes());
        last.map_or(Ply(0), |step| step.ply())
    }

    /// One sentence for a finding.
    pub fn finding(&self, finding: &Finding) -> String {
        let (evidence, mut out) = (&finding.evidence, String::with_capacity(128));
        let frame = if finding.is_mate_pattern { "pattern" } else { "clause" };
        self.wording.render(&mut out, &["story", frame], |out, slot| match slot.name.as_str() {
            "moves" => self.push_moves(out, evidence.ply, evidence.told_to),
            "name" => self.push_phrase(out, &["motifs", finding.motif, "name"], evidence),
            _ => self.push_phrase(out, &["motifs", finding.motif, evidence.phrase], evidence),
        });
        out.push('.');
        capitalised(out)
    }

    /// One sentence for a rejection: "Not a deflection: White has time to guard a3 again."
    pub fn rejection(&self, rejection: &Rejection) -> String {
        let mut out = String::with_capacity(128);
        self.wording.render(&mut out, &["comments", "rejection"], |out, slot| {
            match slot.name.as_str() {
                "not" => {
                    self.push_phrase(out, &["motifs", rejection.motif, "not"], &rejection.evidence)
                }
                _ => out.push_str(&self.objection(rejection)),
            }
        });
        out
    }

    /// The reason alone: "White has time to guard a3 again".
    pub(super) fn objection(&self, Rejection { motif, reason, evidence }: &Rejection) -> String {
        let own = ["motifs", motif, "rejected", reason.name()];
        let why: &[&str] = if self.wording.has(&own) { &own } else { &["reasons", reason.name()] };
        self.phrase(why, evidence)
    }
}
