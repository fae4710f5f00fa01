//! A protected rook mates face to face, and a knight behind it holds the squares on both sides of the king.

use shakmaty::Role;

use super::{Cast, Net, Pattern};
use crate::board::Man;

pub(super) const PATTERN: Pattern =
    Pattern { name: "vukovicMate", cast, is_textbook: super::at_the_edge };

fn cast(net: &Net) -> Option<Cast> {
    let rook = net.contact(&[Role::Rook])?;
    let (files, ranks) = net.offset(rook.square);
    let behind = |knight: &Man| net.offset(knight.square) == (2 * files, 2 * ranks);
    Some((rook, Some(net.ours(Role::Knight).find(behind)?)))
}
