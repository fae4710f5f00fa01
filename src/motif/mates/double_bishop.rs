//! Two bishops mate from the same side, on neighbouring diagonals.

use super::{Cast, Net, Pattern};

pub(super) const PATTERN: Pattern =
    Pattern { name: "doubleBishopMate", cast, is_textbook: super::always };

fn cast(net: &Net) -> Option<Cast> {
    let (bishop, other) = net.two_bishops()?;
    (!net.straddle(bishop, other)).then_some((bishop, Some(other)))
}
