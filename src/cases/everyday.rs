//! What players call the motifs.

use crate::motif::{Motif, Motifs};

/// Each motif's other names, in English, German and Spanish.
const NAMES: [(&str, &str); 24] = [
    ("attraction", "decoy, lure, magnet, Hinlenkung, atracción"),
    ("backRankMate", "back rank, corridor mate, Grundreihenmatt, mate del pasillo"),
    (
        "capturingDefender",
        "removing the defender, remove the defender, removal of the defender, removing the guard, \
         removal of the guard, capturing the defender, capture the defender, undermining, \
         Beseitigung des Verteidigers, eliminación del defensor",
    ),
    ("clearance", "clearance sacrifice, Räumung, despeje"),
    ("deflection", "diversion, Ablenkung, desviación"),
    ("discoveredAttack", "discovery, Abzug, Abzugsangriff, ataque a la descubierta"),
    ("discoveredCheck", "Abzugsschach, jaque a la descubierta"),
    ("doubleAttack", "double threat, Doppelangriff, ataque doble"),
    ("fork", "knight fork, royal fork, family fork, Gabel, horquilla"),
    ("hangingPiece", "hanging, free piece, loose piece, en prise, hängende Figur, pieza colgada"),
    ("interference", "obstruction, Verstellung, intercepción"),
    ("intermezzo", "zwischenzug, in-between move, intermediate move, jugada intermedia"),
    ("mate", "checkmate, Matt, jaque mate"),
    ("overloading", "overload, overloaded piece, overworked piece, Überlastung, sobrecarga"),
    ("perpetualCheck", "perpetual, Dauerschach, jaque perpetuo"),
    ("pin", "absolute pin, relative pin, Fesselung, clavada"),
    ("promotion", "queening, pawn promotion, Umwandlung, coronación"),
    ("sacrifice", "sac, Opfer, sacrificio"),
    ("skewer", "Spieß, enfilada"),
    ("smotheredMate", "ersticktes Matt, mate de la coz"),
    ("stalemate", "Patt, ahogado"),
    ("trappedPiece", "trapping, Figurenfang, pieza atrapada"),
    ("underPromotion", "Unterverwandlung, subpromoción"),
    ("xRayAttack", "X-ray, Röntgenangriff, rayos X"),
];

/// The motifs for which players use the first one's name too.
const KIN: [(&str, &[&str]); 8] = [
    ("deflection", &["distraction", "overloading"]),
    ("distraction", &["deflection", "overloading"]),
    ("capturingDefender", &["deflection", "overloading", "distraction"]),
    ("fork", &["doubleAttack"]),
    ("doubleAttack", &["fork"]),
    ("discoveredAttack", &["discoveredCheck", "doubleCheck"]),
    ("discoveredCheck", &["doubleCheck"]),
    ("xRayAttack", &["skewer"]),
];

/// A motif by its own name, or else by an everyday one.
pub(crate) fn motif_called<'a>(motifs: &'a Motifs, name: &str) -> Option<&'a dyn Motif> {
    let bare = |name: &str| name.to_lowercase().replace(['-', '_', ' '], "");
    let is_called = |(_, names): &&(_, &str)| names.split(',').any(|it| bare(it) == bare(name));
    motifs.named(name).or_else(|| motifs.get(NAMES.iter().find(is_called)?.0))
}

pub(super) fn kin_of(motif: &str) -> &'static [&'static str] {
    KIN.iter().find(|(name, _)| *name == motif).map_or(&[], |(_, kin)| kin)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_everyday_name_finds_its_own_motif() {
        let motifs = Motifs::default();
        for (motif, names) in NAMES {
            for name in names.split(", ") {
                assert_eq!(motif_called(&motifs, name).map(Motif::name), Some(motif), "{name}");
            }
        }
        for name in KIN.iter().flat_map(|(name, kin)| kin.iter().chain([name])) {
            assert!(motifs.get(name).is_some(), "{name}");
        }
    }
}
