//! A rook or queen mates along the back rank, while the king's own men bar the way forward.

use shakmaty::Role;

use super::{Cast, Net, Pattern};
use crate::board::Man;

pub(super) const PATTERN: Pattern = Pattern { name: "backRankMate", cast, is_textbook };

fn cast(net: &Net) -> Option<Cast> {
    let checker = net.checker(&[Role::Rook, Role::Queen])?;
    let home = (!net.winner).backrank();
    let along = net.king.rank() == home && checker.square.rank() == home;
    let open_ahead = net.flights.without(home);
    (along && open_ahead.is_empty()).then_some((checker, None))
}

fn is_textbook(net: &Net, _: Man) -> bool {
    !net.is_kiss()
}
