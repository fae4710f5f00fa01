//! One person's name, as different programs and arbiters spell it.

const TITLES: [&str; 12] =
    ["gm", "im", "fm", "cm", "nm", "wgm", "wim", "wfm", "wcm", "dr", "prof", "jr"];

/// How well two spellings agree, the best last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Likeness {
    /// Perhaps a slip of the pen, perhaps a relative: worth telling, and no match.
    Similar,
    /// One leaves out a first name, or shortens it.
    Shorter,
    /// But for accents, titles and the order of the words.
    Respelled,
    Same,
}

/// A word in ASCII, twice: `Müller` is written both `Muller` and `Mueller`.
struct Word([String; 2]);

impl Word {
    fn of(text: &str) -> Word {
        let text = text.to_lowercase();
        let wide = text.replace('ä', "ae").replace(['ö', 'ø'], "oe").replace('ü', "ue");
        Word([text, wide].map(|it| deunicode::deunicode(&it).to_lowercase().replace('\'', "")))
    }

    fn is(&self, other: &Word) -> bool {
        self.0.iter().any(|it| other.0.contains(it))
    }

    fn is_initial(&self) -> bool {
        self.0[0].len() == 1
    }

    fn may_stand_for(&self, other: &Word) -> bool {
        self.is(other)
            || ((self.is_initial() || other.is_initial())
                && self.0[0].chars().next() == other.0[0].chars().next())
    }
}

struct Name {
    words: Vec<Word>,
    /// How many words stand before a comma, where there is one.
    before_comma: Option<usize>,
}

fn words(text: &str) -> Vec<Word> {
    let parts: Vec<_> = text.split([' ', ',', '.', '\u{a0}', '\t']).collect();
    // A hyphen joins two names, but belongs to a user name.
    let parts = parts.iter().flat_map(|it| it.split(|sign| sign == '-' && parts.len() > 1));
    parts.map(Word::of).filter(|it| !it.0[0].is_empty()).collect()
}

impl Name {
    fn of(text: &str) -> Name {
        // A rating or a federation may follow.
        let text = text.split(['(', '[']).next().unwrap_or_default().trim();
        let untitled = |text: &str| {
            let (mut words, is_title) = (words(text), |it: &Word| TITLES.contains(&&*it.0[0]));
            if !words.iter().all(is_title) {
                words.retain(|it| !is_title(it));
            }
            words
        };
        match text.split_once(',') {
            None => Name { words: untitled(text), before_comma: None },
            Some((surname, rest)) => {
                let mut words = untitled(&format!("{surname} "));
                let before_comma = Some(words.len());
                words.extend(untitled(&format!("{rest} ")));
                Name { words, before_comma }
            }
        }
    }

    /// Before the comma, else the last word that is no initial.
    fn surname(&self) -> &[Word] {
        match self.before_comma {
            Some(count) => &self.words[..count],
            None => {
                let last = self.words.iter().rposition(|it| !it.is_initial());
                last.map_or(&[], |at| &self.words[at..=at])
            }
        }
    }

    fn has_surname_of(&self, other: &Name) -> bool {
        // "Ding Liren" has the surname first.
        let first = self.words.first().filter(|_| self.before_comma.is_none());
        let mut own = self.surname().iter().chain(first.filter(|_| other.words.len() > 1));
        own.any(|word| other.surname().iter().any(|it| it.is(word)))
    }

    /// Each of its words has one of its own in `longer`.
    fn is_within(&self, longer: &Name, fits: fn(&Word, &Word) -> bool) -> bool {
        let mut free: Vec<_> = longer.words.iter().collect();
        self.words.iter().all(|word| {
            let same = free.iter().position(|it| it.is(word));
            same.or(free.iter().position(|it| fits(word, it))).map(|at| free.remove(at)).is_some()
        })
    }

    fn resembles(&self, other: &Name) -> bool {
        let is_close = |a: &Word, b: &Word| {
            let [a, b] = [&a.0[0], &b.0[0]];
            let shortest = a.len().min(b.len());
            shortest >= 3 && (a.starts_with(b) || b.starts_with(a))
                || strsim::osa_distance(a, b) <= (shortest / 4).min(2)
        };
        let is_in = |name: &Name, other: &Name| {
            name.surname().iter().any(|word| other.words.iter().any(|it| is_close(word, it)))
        };
        is_in(self, other) || is_in(other, self)
    }
}

/// How well the name in a tag fits the one that is asked for; `None` for someone else.
pub(crate) fn likeness(asked: &str, tagged: &str) -> Option<Likeness> {
    /// No name is longer, and comparing is slow for text that is.
    const LONGEST: usize = 200;
    if asked.trim().to_lowercase() == tagged.trim().to_lowercase() {
        return Some(Likeness::Same);
    }
    if asked.len().max(tagged.len()) > LONGEST {
        return None;
    }
    let (asked, tagged) = (Name::of(asked), Name::of(tagged));
    let [own, theirs] = [asked.words.len(), tagged.words.len()];
    let (shorter, longer) = if own <= theirs { (&asked, &tagged) } else { (&tagged, &asked) };
    let shares_surname = longer.has_surname_of(shorter)
        || (shorter.words.len() > 1 && shorter.has_surname_of(longer));
    match shorter.words.len() {
        0 => None,
        _ if own == theirs && shorter.is_within(longer, Word::is) => Some(Likeness::Respelled),
        // A bare surname in a tag may be anyone of the family.
        _ if theirs > 1 && shares_surname && shorter.is_within(longer, Word::may_stand_for) => {
            Some(Likeness::Shorter)
        }
        _ => asked.resembles(&tagged).then_some(Likeness::Similar),
    }
}

#[cfg(test)]
mod tests {
    use super::Likeness::{Respelled, Same, Shorter, Similar};
    use super::*;

    #[test]
    fn spellings_of_one_name_match_and_relatives_do_not() {
        for (asked, tagged, expected) in [
            ("ann", " Ann", Some(Same)),
            ("Jose Nunez", "Núñez, José", Some(Respelled)),
            ("Jose Nunez", "Nu\u{301}n\u{303}ez, Jose\u{301}", Some(Respelled)),
            ("Hans Mueller", "Müller,Hans", Some(Respelled)),
            ("Anna Schmidt", "WFM Schmidt Anna (2105)", Some(Respelled)),
            ("Lukasz Sowa", "Sowa, Łukasz", Some(Respelled)),
            ("Maxime Vachier Lagrave", "Vachier-Lagrave, Maxime", Some(Respelled)),
            ("Nunez", "Núñez, José", Some(Shorter)),
            ("Fischer", "Robert James Fischer", Some(Shorter)),
            ("Anna Schmidt", "Schmidt,A", Some(Shorter)),
            ("Anna Schmidt", "A. Schmidt", Some(Shorter)),
            ("Anna Schmidt", "Schmidt A.", Some(Shorter)),
            ("Schmidt,A", "Anna Maria Schmidt", Some(Shorter)),
            ("Ding Liren", "Ding, L", Some(Shorter)),
            ("Anna Schmidt", "Schmidt, Andreas", Some(Similar)),
            ("Anna Schmidt", "Schmitt, Anna", Some(Similar)),
            ("Anna Schmidt", "Schmidt", Some(Similar)),
            ("Anna", "Anna Schmidt", Some(Similar)),
            ("ann_1990", "ann_1991", Some(Similar)),
            ("king", "dark-king", None),
            ("Anna Schmidt", "Meier, Anna", None),
            ("A", "B", None),
            ("Ann", "?", None),
        ] {
            assert_eq!(likeness(asked, tagged), expected, "{asked} and {tagged}");
        }
    }
}
