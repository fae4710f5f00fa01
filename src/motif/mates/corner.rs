//! A knight mates a king that a rook or queen confines to the edge.

use shakmaty::Role;

use super::{Cast, Net, Pattern};

pub(super) const PATTERN: Pattern = Pattern { name: "cornerMate", cast, is_textbook: super::never };

fn cast(net: &Net) -> Option<Cast> {
    let knight = net.checker(&[Role::Knight]).filter(|_| net.on_edge())?;
    // A wall holds a whole side of the king; a queen must do more than a rook would.
    let rook =
        net.helper(knight, Role::Rook).filter(|&rook| net.holds(rook) >= 2 || net.in_corner());
    let queen = || {
        net.helper(knight, Role::Queen)
            .filter(|&queen| net.holds(queen) >= if net.in_corner() { 2 } else { 3 })
    };
    Some((knight, Some(rook.or_else(queen)?)))
}
