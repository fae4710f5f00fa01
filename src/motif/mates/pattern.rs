//! What a named mate is.

use super::Net;
use crate::board::Man;
use crate::motif::{Evidence, Inquiry, Motif, Outcome};

/// The man that mates, and the one that gives the pattern its shape if it takes two.
pub(super) type Cast = (Man, Option<Man>);

#[derive(Clone, Copy)]
pub(in crate::motif) struct Pattern {
    pub(super) name: &'static str,
    pub(super) cast: fn(&Net) -> Option<Cast>,
    /// The mate, with its checker, is the one that players know by the name, so prose may use it.
    pub(super) is_textbook: fn(&Net, Man) -> bool,
}

pub(super) fn always(_: &Net, _: Man) -> bool {
    true
}

/// For a shape that is wider than the mate that players know by the name.
pub(super) fn never(_: &Net, _: Man) -> bool {
    false
}

pub(super) fn at_the_edge(net: &Net, _: Man) -> bool {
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
