//! A rook mates a cornered king from the next square, protected by a knight that also holds the flight square.

use shakmaty::Role;

use super::{Cast, Net, Pattern};
use crate::board::Man;

pub(super) const PATTERN: Pattern =
    Pattern { name: "arabianMate", cast, is_textbook: super::always };

fn cast(net: &Net) -> Option<Cast> {
    let rook = net.contact(&[Role::Rook]).filter(|_| net.in_corner())?;
    let on_diagonal = |knight: &Man| {
        net.offset(knight.square).0.abs() == 2 && net.offset(knight.square).1.abs() == 2
    };
    Some((rook, Some(net.ours(Role::Knight).find(on_diagonal)?)))
}
