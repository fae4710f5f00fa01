//! Named mates. Each is a shape of the final position, so there are no gates to fail.

mod anastasia;
mod arabian;
mod back_rank;
mod balestra;
mod blind_swine;
mod boden;
mod corner;
mod double_bishop;
mod dovetail;
mod epaulette;
mod hook;
mod kill_box;
mod morphy;
mod net;
mod opera;
mod pattern;
mod pillsbury;
mod smothered;
mod swallowstail;
mod triangle;
mod vukovic;

pub(super) use net::Net;

pub(in crate::motif::mates) use pattern::{Cast, Pattern, always, at_the_edge, never};

/// Where a mate fits several, the prose takes the name that comes first here.
pub(super) const PATTERNS: &[Pattern] = &[
    smothered::PATTERN,
    back_rank::PATTERN,
    arabian::PATTERN,
    anastasia::PATTERN,
    hook::PATTERN,
    boden::PATTERN,
    double_bishop::PATTERN,
    dovetail::PATTERN,
    swallowstail::PATTERN,
    kill_box::PATTERN,
    triangle::PATTERN,
    blind_swine::PATTERN,
    vukovic::PATTERN,
    opera::PATTERN,
    pillsbury::PATTERN,
    morphy::PATTERN,
    balestra::PATTERN,
    corner::PATTERN,
    epaulette::PATTERN,
];
