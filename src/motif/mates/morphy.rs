//! A bishop mates a king that a rook confines.

use shakmaty::Role;

use super::{Cast, Net, Pattern};

pub(super) const PATTERN: Pattern =
    Pattern { name: "morphysMate", cast, is_textbook: super::never };

fn cast(net: &Net) -> Option<Cast> {
    let bishop = net.checker(&[Role::Bishop])?;
    let rook =
        net.helper(bishop, Role::Rook).filter(|&rook| net.holds(rook) >= 2 || net.in_corner())?;
    (net.helper(bishop, Role::Queen).is_none() && !net.checkers.more_than_one())
        .then_some((bishop, Some(rook)))
}
