//! A rook or queen mates along the side of the board, while a knight holds the squares on both
//! sides of the man that stands next to the king.

use shakmaty::Role;

use super::{Cast, Net, Pattern};
use crate::board::Man;

pub(super) const PATTERN: Pattern =
    Pattern { name: "anastasiaMate", cast, is_textbook: super::always };

fn cast(net: &Net) -> Option<Cast> {
    let checker = net
        .checker(&[Role::Rook, Role::Queen])
        .filter(|man| man.square.file() == net.king.file())?;
    let abreast = |knight: &Man| matches!(net.offset(knight.square), (3 | -3, 0));
    let knight =
        net.ours(Role::Knight).find(abreast).filter(|_| net.on_side() && !net.in_corner())?;
    net.is_blocked((net.offset(knight.square).0.signum(), 0)).then_some((checker, Some(knight)))
}
