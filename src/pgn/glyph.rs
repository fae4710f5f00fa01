//! Annotation symbols, and the NAGs that they stand for.

use pgn_reader::Nag;

/// Longer spellings come before the shorter ones that they start with.
#[rustfmt::skip]
const GLYPHS: &[(&str, u8)] = &[
    ("!!", 3), ("‼", 3), ("??", 4), ("⁇", 4), ("!?", 5), ("⁉", 5), ("?!", 6), ("⁈", 6), ("!", 1), ("?", 2),
    ("+--", 20), ("--+", 21), ("-++", 21), ("++-", 20),
    ("+/-", 16), ("+/−", 16), ("±", 16), ("-/+", 17), ("−/+", 17), ("∓", 17),
    ("+/=", 14), ("+=", 14), ("⩲", 14), ("=/+", 15), ("=+", 15), ("⩱", 15),
    ("+-", 18), ("+−", 18), ("+–", 18), ("-+", 19), ("−+", 19), ("–+", 19),
    ("=/∞", 44), ("=∞", 44), ("~=", 44), ("=", 10), ("∞", 13), ("~", 13), ("□", 7),
    ("⨀", 22), ("⊙", 22), ("⟳", 32), ("↑", 36), ("→", 40), ("⇆", 132), ("⇄", 132), ("⨁", 138), ("⊕", 138),
    ("∆", 140), ("Δ", 140), ("⌓", 142), ("TN", 146), ("N", 146), ("D", 201),
];

/// "Better is" and "with the idea" stand before their move.
pub(super) const PREFIXES: [char; 3] = ['⌓', '∆', 'Δ'];

/// These ask for a diagram.
pub(crate) const DIAGRAMS: [Nag; 3] = [Nag(201), Nag(220), Nag(221)];

/// As a book prints it.
#[rustfmt::skip]
pub(crate) fn symbol(nag: Nag) -> Option<&'static str> {
    Some(match nag.0 {
        1 => "!", 2 => "?", 3 => "!!", 4 => "??", 5 => "!?", 6 => "?!", 7 | 8 => "□", 10..=12 => "=", 13 => "∞",
        14 => "+=", 15 => "=+", 16 => "±", 17 => "∓", 18 | 20 => "+−", 19 | 21 => "−+", 22 | 23 => "⊙",
        32 | 33 => "⟳", 36 | 37 => "↑", 40 | 41 => "→", 44 | 45 => "=∞", 132 | 133 => "⇄", 138 | 139 => "⊕",
        140 => "∆", 142 => "⌓", 146 => "N",
        _ => return None,
    })
}

/// The NAGs that `text` spells; `None` if any of it is no symbol.
pub(super) fn nags(mut text: &str) -> Option<Vec<Nag>> {
    if let Some(number) = text.strip_prefix('$') {
        return Some(vec![Nag(number.parse().ok()?)]);
    }
    let mut nags = Vec::new();
    while !text.is_empty() {
        let (glyph, nag) = GLYPHS.iter().find(|(glyph, _)| text.starts_with(glyph))?;
        nags.push(Nag(*nag));
        text = &text[glyph.len()..];
    }
    Some(nags)
}

/// The NAGs in what follows a move without a space. In `Nf3+=` the `+` is a check only if the move is one.
pub(super) fn after_move(suffix: &str, checks: bool) -> Option<Vec<Nag>> {
    let suffix = suffix.trim_end_matches('.');
    let suffix =
        ["e.p", "ep"].iter().fold(suffix.to_owned(), |suffix, mark| suffix.replacen(mark, "", 1));
    let suffix = suffix.replace('.', "");
    let check_sign = ['+', '#', '†', '‡'];
    let readings =
        [suffix.strip_prefix(check_sign), Some(&suffix[..]), Some(suffix.trim_matches(check_sign))];
    readings.into_iter().skip(usize::from(!checks)).flatten().find_map(nags)
}

/// The NAGs in a word of its own that starts by repeating what the move before it says, as `e.p.+!` does.
pub(super) fn set_apart(word: &str, checks: bool) -> Option<Vec<Nag>> {
    match word.trim_end_matches('.') {
        "+" | "#" | "++" => Some(Vec::new()),
        _ if word.starts_with("e.p") || word.starts_with("ep") => after_move(word, checks),
        _ => None,
    }
}
