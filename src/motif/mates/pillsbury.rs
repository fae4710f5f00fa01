//! A rook mates, and a bishop that is not there to protect it takes away the flight square.

use shakmaty::Role;

use super::{Cast, Net, Pattern};

pub(super) const PATTERN: Pattern =
    Pattern { name: "pillsburysMate", cast, is_textbook: super::never };

fn cast(net: &Net) -> Option<Cast> {
    let rook = net.checker(&[Role::Rook])?;
    let leans_on_bishop =
        net.contact(&[Role::Rook]).is_some() && net.protector(rook, Role::Bishop).is_some();
    Some((rook, Some(net.helper(rook, Role::Bishop).filter(|_| !leans_on_bishop)?)))
}
