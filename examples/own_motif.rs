//! Adds a motif, with its phrases, beside the built-in ones.
//!
//!     cargo run --example own_motif
//!
//! For whole games, register it in `Reviewer::motifs` and pass that to `Annotator::from_parts`.

use kibitzer::board::{Line, Step, notation};
use kibitzer::config::{Config, Source};
use kibitzer::motif::{Evidence, Inquiry, Motif, Motifs, Outcome, Reason};
use kibitzer::wording::Wording;

struct EnPassant;

impl Motif for EnPassant {
    fn name(&self) -> &'static str {
        "enPassant"
    }

    fn reasons(&self) -> &'static [Reason] {
        &[Reason::WinsNothing]
    }

    fn candidates(&self, inquiry: &Inquiry) -> Vec<Outcome> {
        let judge = |step: Step| {
            let pawn = step.captured().filter(|_| step.played().is_en_passant())?;
            let gates = Reason::WinsNothing.unless(step.pays()).map(|()| step);
            Some(Evidence::at(step).aiming(step.from(), "pawn", pawn).gated(gates))
        };
        inquiry.line.ours().filter_map(judge).collect()
    }
}

const PHRASES: &str = "
motifs:
  enPassant:
    name: an en passant capture
    text: takes {pawn@} in passing
    not: En passant is no tactic here
";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (mut motifs, mut wording) = (Motifs::default(), Wording::new(&Config::default())?);
    motifs.register(EnPassant);
    wording.extend(&Source::new("own_motif.rs", PHRASES))?;

    let start = notation::position("7k/3p4/8/4P3/8/8/8/K7 b - - 0 1")?;
    let verdict = motifs.judge(Line::read(start, Some("d5"), "exd6")?, None);
    for finding in &verdict.found {
        println!("{}: {}", finding.motif, wording.script(&verdict.line).finding(finding));
    }
    Ok(())
}
