//! A bishop mates a king that a rook confines.

use shakmaty::Role;

use super::{Cast, Net, Pattern};

pub(super) const PATTERN: Pattern = Pattern { name: "morphysMate", cast };

fn cast(net: &Net) -> Option<Cast> {
    let bishop = net.checker(&[Role::Bishop])?;
    Some((bishop, Some(net.helper(bishop, Role::Rook)?)))
}
