//! A rook and the queen that protects it stand at opposite corners of a box of three by three
//! squares, and the king is mated inside it.

use shakmaty::Role;

use super::{Cast, Net, Pattern};
use crate::board::Man;

pub(super) const PATTERN: Pattern = Pattern { name: "killBoxMate", cast, is_textbook };

fn cast(net: &Net) -> Option<Cast> {
    let checker = net.checker(&[Role::Rook, Role::Queen])?;
    let role = if checker.role == Role::Rook { Role::Queen } else { Role::Rook };
    let closes_box = |&partner: &Man| {
        let (one, other) = (net.offset(checker.square), net.offset(partner.square));
        let spans = |from: i32, to: i32| from.abs_diff(to) == 2 && from * to <= 0;
        let (rook, queen) =
            if role == Role::Rook { (partner, checker) } else { (checker, partner) };
        spans(one.0, other.0) && spans(one.1, other.1) && net.reach(queen).contains(rook.square)
    };
    Some((checker, Some(net.ours(role).find(closes_box)?)))
}

fn is_textbook(net: &Net, _: Man) -> bool {
    net.contact(&[Role::Rook]).is_some()
}
