//! A rook mates from the next square, protected by a queen two squares off on the diagonal.

use shakmaty::Role;

use super::{Cast, Net, Pattern};

pub(super) const PATTERN: Pattern = Pattern { name: "killBoxMate", cast };

fn cast(net: &Net) -> Option<Cast> {
    let rook = net.contact(&[Role::Rook])?;
    let queen = net.protector(rook, Role::Queen)?;
    let is_box = rook.square.file().distance(queen.square.file()) == 2
        && rook.square.rank().distance(queen.square.rank()) == 2;
    (is_box && queen.square.distance(net.king) == 2).then_some((rook, Some(queen)))
}
