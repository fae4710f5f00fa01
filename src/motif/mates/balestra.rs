//! A bishop mates a king on the edge, and a queen close by takes away every square that it leaves.

use shakmaty::Role;

use super::{Cast, Net, Pattern};

pub(super) const PATTERN: Pattern =
    Pattern { name: "balestraMate", cast, is_textbook: super::never };

fn cast(net: &Net) -> Option<Cast> {
    let bishop = net.checker(&[Role::Bishop])?;
    let queen =
        net.helper(bishop, Role::Queen).filter(|&queen| net.on_edge() && net.holds(queen) >= 3)?;
    net.left_by(bishop).is_subset(net.reach(queen)).then_some((bishop, Some(queen)))
}
