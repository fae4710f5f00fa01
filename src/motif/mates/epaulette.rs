//! A queen or rook mates head on, and the king's own men stand at both its shoulders.

use shakmaty::Role;

use super::{Cast, Net, Pattern};

pub(super) const PATTERN: Pattern = Pattern { name: "epauletteMate", cast };

fn cast(net: &Net) -> Option<Cast> {
    let checker = net.checker(&[Role::Queen, Role::Rook]).filter(|&man| net.is_straight(man))?;
    let (files, ranks) = net.offset(checker.square);
    let (files, ranks) = (files.signum(), ranks.signum());
    (net.is_blocked((ranks, files)) && net.is_blocked((-ranks, -files))).then_some((checker, None))
}
