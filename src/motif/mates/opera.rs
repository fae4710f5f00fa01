//! A rook mates from the next square, protected by a bishop.

use shakmaty::Role;

use super::{Cast, Net, Pattern};

pub(super) const PATTERN: Pattern = Pattern { name: "operaMate", cast };

fn cast(net: &Net) -> Option<Cast> {
    let rook = net.contact(&[Role::Rook])?;
    Some((rook, Some(net.protector(rook, Role::Bishop)?)))
}
