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
mod pillsbury;
mod smothered;
mod swallowstail;
mod triangle;
mod vukovic;

pub(super) use net::Net;

use super::{Evidence, Inquiry, Motif, Outcome};
use crate::board::Man;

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

/// The man that mates, and the one that gives the pattern its shape if it takes two.
type Cast = (Man, Option<Man>);

#[derive(Clone, Copy)]
pub(super) struct Pattern {
    name: &'static str,
    cast: fn(&Net) -> Option<Cast>,
    /// The mate, with its checker, is the one that players know by the name, so prose may use it.
    is_textbook: fn(&Net, Man) -> bool,
}

fn always(_: &Net, _: Man) -> bool {
    true
}

/// For a shape that is wider than the mate that players know by the name.
fn never(_: &Net, _: Man) -> bool {
    false
}

fn at_the_edge(net: &Net, _: Man) -> bool {
    net.on_edge()
}

impl Motif for Pattern {
    fn name(&self) -> &'static str {
        self.name
    }

    fn candidates(&self, inquiry: &Inquiry) -> Vec<Outcome> {
        let found = |net: &Net| {
            let (checker, helper) = (self.cast)(net)?;
            let evidence =
                Evidence::at(net.last).paid_by(net.last).with("piece", checker).square(net.king);
            let is_textbook = (self.is_textbook)(net, checker);
            let evidence = evidence.arrow(checker.square, net.king).incidental_if(!is_textbook);
            Some(
                helper
                    .into_iter()
                    .fold(evidence, |evidence, man| evidence.with("helper", man).square(man.square))
                    .found(),
            )
        };
        inquiry.net().and_then(found).into_iter().collect()
    }

    fn is_mate_pattern(&self) -> bool {
        true
    }
}
