//! Two rooks side by side, both next to the king, mate it between them.

use shakmaty::Role;

use super::{Cast, Net, Pattern};

pub(super) const PATTERN: Pattern =
    Pattern { name: "blindSwineMate", cast, is_textbook: super::at_the_edge };

fn cast(net: &Net) -> Option<Cast> {
    let rook = net.contact(&[Role::Rook])?;
    let other = net.protector(rook, Role::Rook)?;
    (other.square.distance(net.king) == 1).then_some((rook, Some(other)))
}
