//! A rook mates from the next square, protected by a bishop.

use shakmaty::Role;

use super::{Cast, Net, Pattern};
use crate::board::Man;

pub(super) const PATTERN: Pattern = Pattern { name: "operaMate", cast, is_textbook };

fn cast(net: &Net) -> Option<Cast> {
    let rook = net.contact(&[Role::Rook])?;
    Some((rook, Some(net.protector(rook, Role::Bishop)?)))
}

fn is_textbook(net: &Net, rook: Man) -> bool {
    net.is_along_edge(rook)
}
