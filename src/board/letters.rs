//! The piece letters of the languages that PGN is commonly written in.

use shakmaty::Role;

/// The letters for king, queen, rook, bishop and knight in one language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Letters {
    /// Its English name, for messages.
    pub language: &'static str,
    /// Each piece's letter, and the letters of another alphabet that look the same.
    letters: [&'static str; 5],
}

const fn language(language: &'static str, letters: [&'static str; 5]) -> Letters {
    Letters { language, letters }
}

/// A king that has two letters, as the Russian `Кр`, is turned into its figurine beforehand.
const RARER: [Letters; 10] = [
    language("Portuguese", ["R", "D", "T", "B", "C"]),
    language("Romanian", ["R", "D", "T", "N", "C"]),
    language("Polish", ["K", "H", "W", "G", "S"]),
    language("Czech or Slovak", ["K", "D", "V", "S", "J"]),
    language("Hungarian", ["K", "V", "B", "F", "H"]),
    language("Swedish", ["K", "D", "T", "L", "H"]),
    language("Finnish", ["K", "D", "T", "L", "R"]),
    language("Icelandic", ["K", "D", "H", "B", "R"]),
    language("Russian", ["", "Ф", "Л", "СC", "КK"]),
    language("Ukrainian", ["", "Ф", "ТT", "СC", "КK"]),
];

impl Letters {
    /// K, Q, R, B and N, as in standard PGN. Only here does `P` stand for a pawn.
    pub const ENGLISH: Letters = language("English", ["K", "Q", "R", "B", "N"]);
    /// K, D, T, L and P, so that `Pf3` is a knight's move.
    pub const DUTCH: Letters = language("Dutch", ["K", "D", "T", "L", "P"]);
    /// The usual sets, which win where a game is legal in a rarer one too. German letters also
    /// serve Danish, Norwegian, Swedish and Croatian, and Spanish ones Italian.
    pub const ALL: [Letters; 5] = [
        Letters::ENGLISH,
        language("German", ["K", "D", "T", "L", "S"]),
        language("French", ["R", "D", "T", "F", "C"]),
        language("Spanish", ["R", "D", "T", "A", "C"]),
        Letters::DUTCH,
    ];

    /// Every set: [`Letters::ALL`], then the rarer ones.
    pub fn known() -> impl Iterator<Item = Letters> {
        Letters::ALL.into_iter().chain(RARER)
    }

    pub(crate) fn is_usual(self) -> bool {
        Letters::ALL.contains(&self)
    }

    /// The man that a capital letter or a figurine stands for.
    pub fn role(self, letter: char) -> Option<Role> {
        const ROLES: [Role; 6] =
            [Role::King, Role::Queen, Role::Rook, Role::Bishop, Role::Knight, Role::Pawn];
        if ('♔'..='♟').contains(&letter) {
            return Some(ROLES[(letter as usize - '♔' as usize) % 6]);
        }
        let index = self.letters.iter().position(|known| known.contains(letter));
        index
            .map(|index| ROLES[index])
            .or((letter == 'P' && self == Letters::ENGLISH).then_some(Role::Pawn))
    }
}
