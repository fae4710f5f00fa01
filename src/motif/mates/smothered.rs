//! A knight mates a king that is walled in by its own men.

use shakmaty::Role;

use super::{Cast, Net, Pattern};

pub(super) const PATTERN: Pattern =
    Pattern { name: "smotheredMate", cast, is_textbook: super::always };

fn cast(net: &Net) -> Option<Cast> {
    let knight = net.checker(&[Role::Knight])?;
    net.flights.is_empty().then_some((knight, None))
}
