//! A queen mates face to face, and the king's own men stand diagonally behind it, with a gap between them.

use shakmaty::Role;

use super::{Cast, Net, Pattern};

pub(super) const PATTERN: Pattern =
    Pattern { name: "swallowstailMate", cast, is_textbook: super::always };

fn cast(net: &Net) -> Option<Cast> {
    let queen = net
        .contact(&[Role::Queen])
        .filter(|&queen| net.is_straight(queen))
        .filter(|_| net.blocked.count() <= 3 && !net.on_edge())?;
    let (files, ranks) = net.offset(queen.square);
    let tail = [(-files + ranks, -ranks + files), (-files - ranks, -ranks - files)];
    let is_forked = !net.is_blocked((-files, -ranks));
    (is_forked && tail.into_iter().all(|square| net.is_blocked(square))).then_some((queen, None))
}
