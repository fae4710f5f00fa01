//! A knight mates a king that a rook or queen confines to the edge.

use shakmaty::Role;

use super::{Cast, Net, Pattern};

pub(super) const PATTERN: Pattern = Pattern { name: "cornerMate", cast };

fn cast(net: &Net) -> Option<Cast> {
    let knight = net.checker(&[Role::Knight]).filter(|_| net.on_edge())?;
    Some((
        knight,
        Some(net.helper(knight, Role::Rook).or_else(|| net.helper(knight, Role::Queen))?),
    ))
}
