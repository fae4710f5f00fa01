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

pub use evidence::{Actor, Arrow, Evidence};
pub use inquiry::{Inquiry, Oracle};
pub use reason::Reason;
pub use registry::Motifs;
pub use sacrifice::{Offer, offer};
pub use verdict::{Finding, Outcome, Rejection, Verdict};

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
}

/// A built-in motif.
#[derive(Clone, Copy)]
struct Rule {
    name: &'static str,
    reasons: &'static [Reason],
    candidates: fn(&Inquiry) -> Vec<Outcome>,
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
}

/// The names of the motifs that other code treats specially.
pub mod names {
    pub const ACTIVE_KING: &str = super::active_king::RULE.name;
    pub const KING_HUNT: &str = super::king_hunt::RULE.name;
    pub const ADVANCED_PAWN: &str = super::advanced_pawn::RULE.name;
    pub const DOUBLE_ATTACK: &str = super::double_attack::RULE.name;
    pub const FORK: &str = super::fork::RULE.name;
    pub const SKEWER: &str = super::skewer::RULE.name;
    pub const MATE_THREAT: &str = super::mate_threat::RULE.name;
    pub const ATTRACTION: &str = super::attraction::RULE.name;
    pub const CLEARANCE: &str = super::clearance::RULE.name;
    pub const DEFLECTION: &str = super::deflection::RULE.name;
    pub const DISCOVERED_ATTACK: &str = super::discovered_attack::RULE.name;
    pub const DISCOVERED_CHECK: &str = super::discovered_check::RULE.name;
    pub const DISTRACTION: &str = super::distraction::RULE.name;
    pub const DOUBLE_CHECK: &str = super::double_check::RULE.name;
    pub const HANGING_PIECE: &str = super::hanging_piece::RULE.name;
    pub const INTERMEZZO: &str = super::intermezzo::RULE.name;
    pub const MATE: &str = super::mate::RULE.name;
    pub const OVERLOADING: &str = super::overloading::RULE.name;
    pub const PERPETUAL_CHECK: &str = super::perpetual_check::RULE.name;
    pub const PIN: &str = super::pin::RULE.name;
    pub const PROMOTION: &str = super::promotion::RULE.name;
    pub const SACRIFICE: &str = super::sacrifice::RULE.name;
    pub const SIMPLIFICATION: &str = super::simplification::RULE.name;
    pub const DESPERADO: &str = super::desperado::RULE.name;
    pub const OPPOSITION: &str = super::opposition::RULE.name;
    pub const TIED_DEFENDER: &str = super::tied_defender::RULE.name;
    pub const STALEMATE: &str = super::stalemate::RULE.name;
    pub const UNDER_PROMOTION: &str = super::under_promotion::RULE.name;
    pub const ZUGZWANG: &str = super::zugzwang::RULE.name;
}
