//! The reasons that are no tactic, in their order.

use super::{Feature, ending, king, opening, pawns, pieces, rule};
use crate::motif::Motifs;

/// Where two pay as soon as each other, the earlier one is told.
pub const FEATURES: [Feature; 6] = [
    rule::FEATURE,
    ending::FEATURE,
    king::FEATURE,
    pawns::FEATURE,
    pieces::FEATURE,
    opening::FEATURE,
];

impl Motifs {
    /// These and the reasons that are no tactic: all that has a name, a rule and a switch.
    pub fn with_features(mut self) -> Motifs {
        FEATURES.into_iter().for_each(|feature| self.register(feature));
        self
    }
}
