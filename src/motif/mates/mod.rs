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

use shakmaty::Role;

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

/// These shapes are wider than the mates that players know by the name, so prose does not use it.
const LOOSE: [&str; 4] =
    [pillsbury::PATTERN.name, morphy::PATTERN.name, balestra::PATTERN.name, corner::PATTERN.name];

/// Prose uses these names only for a king on the edge of the board.
const AT_THE_EDGE: [&str; 4] = [
    opera::PATTERN.name,
    epaulette::PATTERN.name,
    blind_swine::PATTERN.name,
    vukovic::PATTERN.name,
];

/// The man that mates, and the one that gives the pattern its shape if it takes two.
type Cast = (Man, Option<Man>);

#[derive(Clone, Copy)]
pub(super) struct Pattern {
    name: &'static str,
    cast: fn(&Net) -> Option<Cast>,
}

impl Pattern {
    /// The mate is the one that players know by the name, so prose may use it.
    fn is_textbook(&self, net: &Net, checker: Man) -> bool {
        let is = |pattern: Pattern| pattern.name == self.name;
        // A protected queen next to the king mates whatever stands around it.
        let is_kiss = net.contact(&[Role::Queen]).is_some();
        let fits = if is(epaulette::PATTERN) {
            !is_kiss && epaulette::has_shoulders(net, checker, net.blocked)
        } else if is(opera::PATTERN) {
            net.is_along_edge(checker)
        } else if is(kill_box::PATTERN) {
            net.contact(&[Role::Rook]).is_some()
        } else {
            !(is(back_rank::PATTERN) && is_kiss)
        };
        fits && !LOOSE.contains(&self.name) && (net.on_edge() || !AT_THE_EDGE.contains(&self.name))
    }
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
            let is_textbook = self.is_textbook(net, checker);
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
