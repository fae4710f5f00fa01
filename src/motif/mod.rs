//! Motifs: each a pure function from a line to a typed verdict.

mod active_king;
mod advanced_pawn;
mod attraction;
mod capturing_defender;
mod clearance;
mod deflection;
mod desperado;
mod discovered_attack;
mod discovered_check;
mod distraction;
mod double_attack;
mod double_check;
mod evidence;
mod fork;
mod gates;
mod hanging_piece;
mod headline;
mod inquiry;
mod interference;
mod intermezzo;
mod king_hunt;
mod lure;
mod mate;
mod mate_threat;
mod mates;
mod opposition;
mod overloading;
mod payoff;
mod perpetual_check;
mod pin;
mod profile;
mod promotion;
mod reason;
mod registry;
mod sacrifice;
mod simplification;
mod skewer;
mod stalemate;
mod tied_defender;
mod trapped_piece;
mod under_promotion;
mod verdict;
mod x_ray_attack;
mod zugzwang;

pub use evidence::{Actor, Arrow, Evidence, Lesson};
pub use gates::{GateState, Gates, Walk};
pub use inquiry::{Inquiry, Oracle};
pub use profile::{Profile, Rank};
pub use reason::Reason;
pub use registry::Motifs;
pub use sacrifice::{Offer, offer};
pub use verdict::{Finding, Outcome, Rejection, Verdict};

use crate::board::Line;

/// A tactical idea that can be looked for in a line. `examples/own_motif.rs` adds one.
pub trait Motif: Send + Sync {
    /// In camelCase, as in case files, phrases and JSON.
    fn name(&self) -> &'static str;

    /// The motif's gates in order, each by the reason it rejects with.
    fn reasons(&self) -> &'static [Reason] {
        &[]
    }

    /// One outcome for each place in the line that has the motif's shape. One that is found
    /// wins; else the one that passed most gates gives the reason.
    fn candidates(&self, inquiry: &Inquiry) -> Vec<Outcome>;

    /// Whether this names a kind of mate, which the prose may say but the headline never holds.
    fn is_mate_pattern(&self) -> bool {
        false
    }

    /// Its rank in a headline, and what it supersedes.
    fn profile(&self) -> Profile {
        Profile::of(Rank::Idea)
    }

    /// Whether a finding in an engine's line is worth a comment, as far as this motif can tell.
    /// The reason's words stand under `unsaid` in the phrases.
    fn is_the_point(&self, _found: &Evidence, _line: &Line) -> Result<(), Reason> {
        Ok(())
    }
}

/// A built-in motif.
#[derive(Clone, Copy)]
struct Rule {
    name: &'static str,
    reasons: &'static [Reason],
    candidates: fn(&Inquiry) -> Vec<Outcome>,
    profile: Profile,
    is_the_point: fn(&Evidence, &Line) -> Result<(), Reason>,
}

impl Rule {
    const fn new(name: &'static str, rank: Rank, candidates: fn(&Inquiry) -> Vec<Outcome>) -> Rule {
        Rule::profiled(name, Profile::of(rank), candidates)
    }

    const fn profiled(
        name: &'static str,
        profile: Profile,
        candidates: fn(&Inquiry) -> Vec<Outcome>,
    ) -> Rule {
        Rule { name, reasons: &[], candidates, profile, is_the_point: |_, _| Ok(()) }
    }

    const fn gates(self, reasons: &'static [Reason]) -> Rule {
        Rule { reasons, ..self }
    }

    const fn told_if(self, is_the_point: fn(&Evidence, &Line) -> Result<(), Reason>) -> Rule {
        Rule { is_the_point, ..self }
    }
}

impl Motif for Rule {
    fn name(&self) -> &'static str {
        self.name
    }

    fn reasons(&self) -> &'static [Reason] {
        self.reasons
    }

    fn candidates(&self, inquiry: &Inquiry) -> Vec<Outcome> {
        (self.candidates)(inquiry)
    }

    fn profile(&self) -> Profile {
        self.profile
    }

    fn is_the_point(&self, found: &Evidence, line: &Line) -> Result<(), Reason> {
        (self.is_the_point)(found, line)
    }
}

/// The names of some built-in motifs.
pub mod names {
    pub const ACTIVE_KING: &str = "activeKing";
    pub const KING_HUNT: &str = "kingHunt";
    pub const ADVANCED_PAWN: &str = "advancedPawn";
    pub const DOUBLE_ATTACK: &str = "doubleAttack";
    pub const FORK: &str = "fork";
    pub const SKEWER: &str = "skewer";
    pub const MATE_THREAT: &str = "mateThreat";
    pub const ATTRACTION: &str = "attraction";
    pub const CLEARANCE: &str = "clearance";
    pub const DEFLECTION: &str = "deflection";
    pub const DISCOVERED_ATTACK: &str = "discoveredAttack";
    pub const DISCOVERED_CHECK: &str = "discoveredCheck";
    pub const DISTRACTION: &str = "distraction";
    pub const DOUBLE_CHECK: &str = "doubleCheck";
    pub const HANGING_PIECE: &str = "hangingPiece";
    pub const INTERMEZZO: &str = "intermezzo";
    pub const MATE: &str = "mate";
    pub const OVERLOADING: &str = "overloading";
    pub const PERPETUAL_CHECK: &str = "perpetualCheck";
    pub const PIN: &str = "pin";
    pub const PROMOTION: &str = "promotion";
    pub const SACRIFICE: &str = "sacrifice";
    pub const SIMPLIFICATION: &str = "simplification";
    pub const DESPERADO: &str = "desperado";
    pub const OPPOSITION: &str = "opposition";
    pub const TIED_DEFENDER: &str = "tiedDefender";
    pub const STALEMATE: &str = "stalemate";
    pub const UNDER_PROMOTION: &str = "underPromotion";
    pub const ZUGZWANG: &str = "zugzwang";
}

/// Why a rule keeps a finding out of a comment, where it has no closer reason.
const INCIDENTAL: Reason = Reason::Other("incidental");
