//! A queen or rook mates head on, and men stand at both the king's shoulders.

use shakmaty::{Bitboard, Role};

use super::{Cast, Net, Pattern};
use crate::board::Man;

pub(super) const PATTERN: Pattern = Pattern { name: "epauletteMate", cast, is_textbook };

fn cast(net: &Net) -> Option<Cast> {
    let checker = net.checker(&[Role::Queen, Role::Rook]).filter(|&man| net.is_straight(man))?;
    has_shoulders(net, checker, net.board.occupied()).then_some((checker, None))
}

/// Both squares beside the king, as `checker` sees it, are among `men`.
fn has_shoulders(net: &Net, checker: Man, men: Bitboard) -> bool {
    let (files, ranks) = net.offset(checker.square);
    let (files, ranks) = (files.signum(), ranks.signum());
    [(ranks, files), (-ranks, -files)]
        .into_iter()
        .all(|side| net.square_at(side).is_some_and(|square| men.contains(square)))
}

fn is_textbook(net: &Net, checker: Man) -> bool {
    net.on_edge() && !net.is_kiss() && has_shoulders(net, checker, net.blocked)
}
