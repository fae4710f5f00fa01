//! A motif of your own, which is named in comments, switched in a config and tested by cases as
//! the built-in ones are.
//!
//!     cargo run --example own_motif

use kibitzer::Annotator;
use kibitzer::board::Step;
use kibitzer::cases::CaseFile;
use kibitzer::config::{Config, Source};
use kibitzer::job::{CaseOutcome, Checker, Games};
use kibitzer::motif::{Evidence, Gates, Inquiry, Motif, Motifs, Outcome, Profile, Rank, Reason};

struct EnPassant;

impl Motif for EnPassant {
    fn name(&self) -> &'static str {
        "enPassant"
    }

    fn profile(&self) -> Profile {
        Profile::of(Rank::Idea).superseding(&["hangingPiece"])
    }

    fn reasons(&self) -> &'static [Reason] {
        &[Reason::WinsNothing]
    }

    fn candidates(&self, inquiry: &Inquiry) -> Vec<Outcome> {
        let judge = |step: Step| {
            let pawn = step.captured().filter(|_| step.played().is_en_passant())?;
            let walk =
                Gates::walk(|gates| gates.pass(Reason::WinsNothing, step.pays()).map(|()| step));
            Some(Evidence::at(step).aiming(step.from(), "pawn", pawn).walked(walk))
        };
        inquiry.line.ours().filter_map(judge).collect()
    }

    fn phrases(&self, language: &str) -> &str {
        if language == "en" { PHRASES } else { "" }
    }
}

const PHRASES: &str = "
motifs:
  enPassant:
    name: an en passant capture
    text: takes {pawn@} in passing
    not: En passant is no tactic here
rules:
  enPassant:
    found: A pawn is taken in passing, and that wins material.
";

const CASES: &str = "
- {fen: 7k/3p4/8/4P3/8/8/8/K7 b, previous: d5, line: exd6, found: [enPassant]}
- {fen: 7k/2pp4/8/4P3/8/8/8/K7 b, previous: d5, line: exd6 cxd6, rejected: {enPassant: winsNothing}}
";

fn main() -> Result<(), kibitzer::Error> {
    kibitzer::engine::host_builtin_engine();
    let mut motifs = Motifs::default();
    motifs.register(EnPassant);
    let config =
        Config::load_with_motifs(Source::new("config", "motifs: {enPassant: true}"), &motifs)?;

    let (cases, checker) =
        (CaseFile::read(Source::new("cases", CASES), &motifs)?, Checker::new(&config, &motifs)?);
    for index in 0..cases.entries.len() {
        assert_eq!(checker.case(&cases, index, None, None)?, CaseOutcome::Passed);
    }

    let pgn = b"[FEN \"r4rk1/pp1p1ppp/1q6/4P3/8/8/PP1Q1PPP/R4RK1 b\"] 1... d5 *";
    let (game, _) = Games::new("game", &pgn[..]).first(|warning| eprintln!("{warning}"))?;
    let annotator = Annotator::with_motifs(config, motifs)?;
    for reviewed in annotator.review(game.expect("the game is legal"))?.moves {
        println!("{}: {}", reviewed.san, annotator.wording().remark(&reviewed).unwrap_or_default());
    }
    Ok(())
}
