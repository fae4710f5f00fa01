//! A queen alone mates from the next diagonal square, and the two squares that she misses hold the king's own men.

use shakmaty::Role;

use super::{Cast, Net, Pattern};

pub(super) const PATTERN: Pattern =
    Pattern { name: "dovetailMate", cast, is_textbook: super::always };

fn cast(net: &Net) -> Option<Cast> {
    let queen = net.contact(&[Role::Queen]).filter(|&queen| !net.is_straight(queen))?;
    let (files, ranks) = net.offset(queen.square);
    (net.is_alone(queen) && net.is_blocked((-files, 0)) && net.is_blocked((0, -ranks)))
        .then_some((queen, None))
}
