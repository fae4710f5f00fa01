//! Every phrase that the code can ask for exists in every language, so that no reader sees a key.
//!
//! The source is read for paths such as `["comments", "slip", key]`, and for the words that can
//! stand for `key`. The script's keys are the type `Word`, to which the type checker holds it.

use std::collections::BTreeSet;
use std::path::PathBuf;

use kibitzer::board::Phase;
use kibitzer::feature::FEATURES;
use kibitzer::motif::{Motif, Motifs};
use kibitzer::review::{Judgment, Kind, Why};
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use serde_yaml::Value;

use crate::support::{project, read};

/// Words in the printers that are no keys, or are asked for only where they exist.
const NO_KEYS: &str = "defensiveMove showTactic showBetter time index white black the square phrases named \
                       offered blow move them title us passed skipped positions en de es retired \
                       small span abandon abort default forfeit";

type Keys = BTreeSet<Vec<String>>;

/// The phrases in a language's own files.
fn keys(language: &str) -> Keys {
    fn gather(value: &Value, path: Vec<String>, keys: &mut Keys) {
        let Some(map) = value.as_mapping() else { return keys.extend([path]) };
        for (key, child) in map {
            gather(child, [&path[..], &[key.as_str().unwrap().to_owned()]].concat(), keys);
        }
    }
    let mut keys = Keys::new();
    for file in files("config/phrases") {
        let name = file.file_stem().unwrap().to_str().unwrap();
        if name.starts_with(language) {
            gather(&serde_yaml::from_str(&read(&file)).unwrap(), Vec::new(), &mut keys);
        }
    }
    keys
}

pub fn files(folder: &str) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(project(folder)).unwrap().map(|entry| entry.unwrap().path());
    let within = |path: PathBuf| match path.is_dir() {
        true => files(&format!("{folder}/{}", path.file_name().unwrap().display())),
        false => vec![path],
    };
    entries.flat_map(within).collect()
}

fn has(keys: &Keys, path: &[&str]) -> bool {
    keys.contains(&path.iter().map(ToString::to_string).collect::<Vec<_>>())
}

/// What one source file asks for.
#[derive(Default)]
struct Asked {
    /// `None` is a key that is worked out.
    paths: Vec<Vec<Option<String>>>,
    /// The other strings that look like keys.
    words: BTreeSet<String>,
}

fn word(token: &TokenTree) -> Option<String> {
    let text = token.to_string();
    let word = text.strip_prefix('"')?.strip_suffix('"')?;
    let is_key = word.starts_with(char::is_lowercase) && word.chars().all(char::is_alphabetic);
    (is_key && word.len() > 1).then(|| word.to_owned())
}

impl Asked {
    fn of(file: &PathBuf, keys: &Keys) -> Asked {
        let (mut asked, source) = (Asked::default(), read(file));
        asked.scan(source.split("#[cfg(test)]").next().unwrap().parse().unwrap(), keys);
        asked
    }

    fn scan(&mut self, tokens: TokenStream, keys: &Keys) {
        let tokens: Vec<_> = tokens.into_iter().collect();
        let text = |at: usize| tokens.get(at).map(ToString::to_string).unwrap_or_default();
        for (at, token) in tokens.iter().enumerate() {
            let before = text(at.wrapping_sub(1));
            let TokenTree::Group(group) = token else {
                // What is matched or compared is not asked for.
                let is_read = ["=", "|", ":"].contains(&&*text(at + 1))
                    || (before == "=" && ["=", "!"].contains(&&*text(at.wrapping_sub(2))));
                self.words.extend(word(token).filter(|_| !is_read));
                continue;
            };
            let inside: Vec<_> = group.stream().into_iter().collect();
            let parts: Vec<_> =
                inside.split(|it| it.to_string() == ",").filter(|it| !it.is_empty()).collect();
            let plain = |part: &&[TokenTree]| word(&part[0]).filter(|_| part.len() == 1);
            let first = parts.first().and_then(plain);
            let is_section = first.as_ref().is_some_and(|it| keys.iter().any(|key| key[0] == *it));
            let is_tuple =
                group.delimiter() == Delimiter::Parenthesis && ["[", ",", ""].contains(&&*before);
            let names_placeholders =
                ["with", "aiming", "insert", "actor", "Other"].contains(&&*before);
            if group.delimiter() == Delimiter::Bracket && is_section && parts.len() > 1 {
                self.paths.push(parts.iter().map(plain).collect());
            }
            let is_path = group.delimiter() == Delimiter::Bracket && is_section;
            let is_named = |part: &&[TokenTree]| {
                plain(part).is_some()
                    && (is_path || names_placeholders || (is_tuple && plain(part) == first))
            };
            for part in parts.iter().filter(|part| !is_named(part) && before != "#") {
                self.scan(part.iter().cloned().collect(), keys);
            }
        }
    }
}

fn fits(key: &[String], path: &[Option<String>]) -> bool {
    key.len() >= path.len()
        && key.iter().zip(path).all(|(it, asked)| asked.as_ref().is_none_or(|asked| asked == it))
}

#[test]
fn the_translations_leave_no_sentence_in_english() {
    for language in ["de", "es"] {
        assert_eq!(
            keys("en").difference(&keys(language)).collect::<Vec<_>>(),
            Vec::<&Vec<String>>::new()
        );
    }
}

#[test]
fn every_path_and_key_in_the_source_is_a_phrase() {
    let (keys, mut missing, mut paths) = (keys("en"), Vec::new(), 0);
    for file in [files("src/wording"), files("src/report")].concat() {
        let asked = Asked::of(&file, &keys);
        paths += asked.paths.len();
        for path in asked.paths.iter().filter(|path| !keys.iter().any(|key| fits(key, path))) {
            missing.push(format!("{}: {path:?}", file.display()));
        }
        let fills = |word: &String, path: &Vec<Option<String>>| {
            let is_gap = |key: &Vec<String>| {
                key.iter().zip(path).any(|(it, asked)| asked.is_none() && it == word)
            };
            keys.iter().any(|key| fits(key, path) && is_gap(key))
        };
        let has_gaps = asked.paths.iter().flatten().any(Option::is_none);
        for word in
            asked.words.iter().filter(|it| has_gaps && !NO_KEYS.split(' ').any(|word| word == *it))
        {
            if !asked.paths.iter().any(|path| fills(word, path)) {
                missing.push(format!("{}: {word}", file.display()));
            }
        }
    }
    assert!(missing.is_empty() && paths > 100, "of {paths}: {missing:#?}");
}

#[test]
fn every_variant_that_a_motif_chooses_is_one_of_its_phrases() {
    let (keys, all, mut missing) = (keys("en"), Motifs::default().with_features(), Vec::new());
    for file in [files("src/motif"), files("src/feature")].concat() {
        let (words, stem) =
            (Asked::of(&file, &keys).words, file.file_stem().unwrap().to_str().unwrap());
        // A file that is no motif's serves several.
        let own = all.named(stem).map(Motif::name);
        let is_phrase = |word: &String| {
            let is_own =
                |key: &&Vec<String>| key[0] == "motifs" && own.is_none_or(|own| key[1] == own);
            keys.iter().filter(is_own).any(|key| key[2] == *word)
        };
        // A shift is named for its family, and that is its phrase unless it is given another.
        let source = crate::support::flat(&read(&file));
        let is_family = |word: &String| {
            let uses = || {
                source
                    .split(';')
                    .filter(|it| it.contains("Shift::at(") && it.contains(&format!("\"{word}\",")))
            };
            uses().count() > 0
                && (uses().all(|it| it.contains(".phrased(")) || source.contains("shift.phrased("))
        };
        let words: Vec<_> = words.into_iter().filter(|it| !is_family(it)).collect();
        let unknown =
            words.iter().filter(|it| stem != "reason" && all.get(it).is_none() && !is_phrase(it));
        missing.extend(unknown.map(|word| format!("{}: {word}", file.display())));
    }
    assert!(missing.is_empty(), "{missing:#?}");
}

#[test]
fn every_motif_has_its_name_its_rule_and_its_rejections() {
    let keys = keys("en");
    for motif in Motifs::default().with_features().iter() {
        let name = motif.name();
        assert!(
            has(&keys, &["motifs", name, "name"]) && has(&keys, &["rules", name, "found"]),
            "{name}"
        );
        for reason in motif.reasons().iter().map(|reason| reason.name()) {
            let has_words = has(&keys, &["motifs", name, "rejected", reason])
                || has(&keys, &["reasons", reason]);
            let has_rule = has(&keys, &["rules", name, reason]) || has(&keys, &["gates", reason]);
            assert!(
                has(&keys, &["motifs", name, "not"]) && has_words && has_rule,
                "{name}, {reason}"
            );
        }
    }
}

#[test]
fn every_name_that_serves_as_a_key_has_its_phrases() {
    let keys = keys("en");
    let each = |names: &[&str], sections: &[&[&str]]| {
        for path in sections
            .iter()
            .flat_map(|section| names.iter().map(|name| [*section, &[*name]].concat()))
        {
            assert!(has(&keys, &path), "{path:?}");
        }
    };
    each(&Phase::ALL.map(Phase::name), &[&["report", "phases"]]);
    each(&Judgment::ALL.map(Judgment::name), &[&["report", "judgments"], &["report", "counts"]]);
    let kinds = FEATURES.map(|it| Kind::named(it.name()).unwrap().name());
    each(&kinds, &[&["game", "lessons"], &["report", "plan", "kinds"]]);
    each(&Why::ALL.iter().map(|why| why.name()).collect::<Vec<_>>(), &[&["unsaid"]]);
    each(&FEATURES[0].reasons().iter().map(|it| it.name()).collect::<Vec<_>>(), &[&["unsaid"]]);
    // A sentence that one part of a tactic lacks gives way to these.
    each(
        &["material"],
        &[&["comments", "played"], &["comments", "missed"], &["comments", "allowed"]],
    );
    each(
        &["motif", "material", "tactic"],
        &[&["report", "plan", "missed"], &["report", "plan", "allowed"]],
    );
}

#[test]
fn the_page_is_given_every_word_that_its_script_may_ask_for() {
    let types = read(project("web/page/types.d.ts"));
    let declared = types.split("type Word =").nth(1).unwrap().split(';').next().unwrap();
    let wording = kibitzer::wording::Wording::new(&Default::default()).unwrap();
    let words = &kibitzer::report::html::Index::default().contents(None, &wording)["words"];
    for word in declared.split('"').skip(1).step_by(2) {
        assert!(words[word].as_str().is_some_and(|text| !text.starts_with("report.")), "{word}");
    }
    let (types, keys) = (read(project("web/site/types.d.ts")), keys("en"));
    for word in types.split(';').next().unwrap().split('"').skip(1).step_by(2) {
        assert!(has(&keys, &["site", word]), "{word}");
    }
}
