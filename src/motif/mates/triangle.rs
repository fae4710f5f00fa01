//! Queen and rook stand two squares apart, each diagonally next to the king.

use shakmaty::Role;

use super::{Cast, Net, Pattern};
use crate::board::Man;

pub(super) const PATTERN: Pattern =
    Pattern { name: "triangleMate", cast, is_textbook: super::always };

fn cast(net: &Net) -> Option<Cast> {
    let queen = net.contact(&[Role::Queen]).filter(|&queen| !net.is_straight(queen))?;
    let closes = |&rook: &Man| {
        rook.square.distance(net.king) == 1
            && !net.is_straight(rook)
            && net.reach(rook).contains(queen.square)
    };
    Some((queen, Some(net.ours(Role::Rook).find(closes)?)))
}
