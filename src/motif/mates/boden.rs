//! Two bishops mate on crossing diagonals.

use super::{Cast, Net, Pattern};

pub(super) const PATTERN: Pattern = Pattern { name: "bodenMate", cast, is_textbook: super::always };

fn cast(net: &Net) -> Option<Cast> {
    let (bishop, other) = net.two_bishops()?;
    net.straddle(bishop, other).then_some((bishop, Some(other)))
}
