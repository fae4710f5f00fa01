//! Motifs: each a pure function from a line to a typed verdict.

mod evidence;
mod finding;
mod gates;
mod headline;
mod inquiry;
pub(crate) mod keys;
mod lure;
mod mates;
pub mod names;
mod payoff;
mod profile;
mod reason;
mod registry;
mod rule;
mod verdict;

pub use evidence::{Actor, Arrow, Evidence, Lesson, Outcome};
pub use finding::{Finding, Rejection};
pub use gates::{GateState, Gates, Walk};
pub use inquiry::{Inquiry, Oracle};
pub use profile::{Profile, Rank};
pub use reason::Reason;
pub use registry::Motifs;
pub use rule::Motif;
pub(in crate::motif) use rule::{INCIDENTAL, Rule};
pub use sacrifice::{Offer, offer};
pub use verdict::Verdict;

/// Declares each file as a module, and lists its `RULE`.
macro_rules! built_in {
    ($($file:ident,)*) => {
        $(mod $file;)*
        const RULES: &[Rule] = &[$($file::RULE),*];
    };
}

// The registry. Where two motifs describe one move equally well, the headline takes the earlier.
built_in! {
    mate,
    hanging_piece,
    double_check,
    discovered_check,
    fork,
    skewer,
    discovered_attack,
    pin,
    trapped_piece,
    deflection,
    overloading,
    capturing_defender,
    interference,
    x_ray_attack,
    distraction,
    attraction,
    clearance,
    intermezzo,
    desperado,
    under_promotion,
    promotion,
    mate_threat,
    tied_defender,
    double_attack,
    simplification,
    advanced_pawn,
    king_hunt,
    active_king,
    opposition,
    sacrifice,
    zugzwang,
    perpetual_check,
    stalemate,
}
