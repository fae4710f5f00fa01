//! A rook mates from the next square, protected by a knight that stands by the king on a pawn's protection.

use shakmaty::Role;

use super::{Cast, Net, Pattern};
use crate::board::Man;

pub(super) const PATTERN: Pattern = Pattern { name: "hookMate", cast, is_textbook: super::always };

fn cast(net: &Net) -> Option<Cast> {
    let rook = net.contact(&[Role::Rook])?;
    let hooked = |&knight: &Man| {
        knight.square.distance(net.king) == 1
            && net.reach(knight).contains(rook.square)
            && net.protector(knight, Role::Pawn).is_some()
    };
    Some((rook, Some(net.ours(Role::Knight).find(hooked)?)))
}
