//! All the phrases of one language, and filling one in.

use std::sync::Arc;

use shakmaty::san::SanPlus;
use shakmaty::{Color, Role};

use super::phrases::{Layer, Phrases};
use super::template::Placeholder;
use crate::board::{Man, Phase};
use crate::config::{Config, Language, Source, YamlError};
use crate::motif::Motifs;
use crate::review::Judgment;

/// Each file's name, for errors, and its text.
macro_rules! files {
    ($($name:literal),*) => {
        &[$((concat!("config/phrases/", $name, ".yaml"), include_str!(concat!("../../config/phrases/", $name, ".yaml")))),*]
    };
}

const RETIRED: &[(&str, &str)] = files!["retired"];
const ENGLISH: &[(&str, &str)] =
    files!["en", "en-coach", "en-explain", "en-reasons", "en-report", "en-rules", "en-site"];
const GERMAN: &[(&str, &str)] =
    files!["de", "de-coach", "de-explain", "de-reasons", "de-rules", "de-site"];
const SPANISH: &[(&str, &str)] =
    files!["es", "es-coach", "es-explain", "es-reasons", "es-rules", "es-site"];

/// What fills a placeholder.
#[derive(Clone, Copy)]
enum Filler<'a> {
    Text(&'a str),
    Man(Man),
}

/// All phrases of one language.
///
/// ```
/// use kibitzer::board::{Line, notation};
/// use kibitzer::config::{Config, Language};
/// use kibitzer::wording::Wording;
///
/// let mut config = Config::default();
/// config.language = Language::De;
/// let wording = Wording::new(&config)?;
///
/// let start = notation::position("r3k3/8/8/3N4/8/8/8/4K3 w - - 0 1")?;
/// let line = Line::read(start, None, "Nc7+ Kd7 Nxa8")?;
/// assert_eq!(wording.side(line.us()), "Weiß");
/// assert_eq!(wording.script(&line).all_moves(), "1.Sc7+ Kd7 2.Sxa8");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Wording {
    phrases: Arc<Phrases>,
    /// By role, from the pawn up.
    letters: [String; 6],
}

impl Wording {
    /// The config's language, with its changes.
    ///
    /// # Errors
    /// For a phrase of the config that has an unknown key or placeholder.
    pub fn new(config: &Config) -> Result<Wording, YamlError> {
        Wording::with_motifs(config, &Motifs::default())
    }

    /// With the [phrases](crate::motif::Motif::phrases) of your own motifs, which the config may change too.
    ///
    /// # Errors
    /// As [`Wording::new`], and for a motif's phrase that is at fault.
    pub fn with_motifs(config: &Config, motifs: &Motifs) -> Result<Wording, YamlError> {
        let (code, translation) = match config.language {
            Language::En => ("en", None),
            Language::De => ("de", Some(GERMAN)),
            Language::Es => ("es", Some(SPANISH)),
        };
        let mut phrases = Phrases::default();
        for ((name, text), layer) in RETIRED
            .iter()
            .map(|file| (file, Layer::Retired))
            .chain(ENGLISH.iter().map(|file| (file, Layer::Defines)))
            .chain(translation.into_iter().flatten().map(|file| (file, Layer::Overrides)))
        {
            let source = Source::new(*name, text);
            phrases.lay(&source.value()?, layer, &source, &[])?;
        }
        for motif in motifs.iter() {
            for (code, layer) in [("en", Layer::Defines), (code, Layer::Overrides)] {
                let source =
                    Source::new(format!("the phrases of {}", motif.name()), motif.phrases(code));
                phrases.lay(&source.value()?, layer, &source, &[])?;
            }
        }
        let source = config.source.clone().unwrap_or_else(|| Source::new("the config", ""));
        phrases.lay(&config.phrases, Layer::Overrides, &source, &["phrases"])?;
        let mut wording = Wording { phrases: Arc::new(phrases), letters: Default::default() };
        wording.letters =
            Role::ALL.map(|role| wording.say(&["pieces", role_key(role), "letter"], &[]));
        Ok(wording)
    }

    /// Adds phrases, such as those of your own motif under `motifs`.
    ///
    /// # Errors
    /// For text that is not YAML, or a phrase that is empty or has a placeholder that it may not use.
    pub fn extend(&mut self, source: &Source) -> Result<(), YamlError> {
        Arc::make_mut(&mut self.phrases).lay(&source.value()?, Layer::Defines, source, &[])
    }

    /// There is a phrase at `path` itself, and not only under it.
    pub fn has(&self, path: &[&str]) -> bool {
        self.phrases.branch(path).is_some_and(Phrases::is_in_use)
    }

    /// The keys directly under `path`.
    pub fn keys(&self, path: &[&str]) -> Vec<&str> {
        self.phrases.branch(path).into_iter().flat_map(Phrases::keys).collect()
    }

    /// The phrase at `path`, filled in. A phrase that is missing shows as its key.
    pub fn say(&self, path: &[&str], values: &[(&str, &str)]) -> String {
        self.fill(path, |name| {
            values.iter().find(|(key, _)| *key == name).map(|&(_, text)| Filler::Text(text))
        })
    }

    /// As [`Wording::say`], with `{piece}` standing for a man.
    pub(super) fn say_of(&self, path: &[&str], piece: Man, values: &[(&str, &str)]) -> String {
        let text = |name: &str| {
            values.iter().find(|(key, _)| *key == name).map(|&(_, text)| Filler::Text(text))
        };
        self.fill(path, |name| text(name).or((name == "piece").then_some(Filler::Man(piece))))
    }

    fn fill<'a>(&self, path: &[&str], filler: impl Fn(&str) -> Option<Filler<'a>>) -> String {
        let mut out = String::new();
        self.render(&mut out, path, |out, slot| match filler(&slot.name) {
            Some(Filler::Text(text)) => out.push_str(text),
            Some(Filler::Man(man)) => self.push_man(out, man, slot),
            // Left for a later reader, such as the script of the HTML page.
            None => out.extend(["{", &slot.name, "}"]),
        });
        out
    }

    pub(super) fn render(
        &self,
        out: &mut String,
        path: &[&str],
        fill: impl FnMut(&mut String, &Placeholder),
    ) {
        match self.phrases.get(path) {
            Some(template) => template.render(out, fill),
            None => out.push_str(&path.join(".")),
        }
    }

    pub(super) fn push_man(&self, out: &mut String, man: Man, slot: &Placeholder) {
        let form = slot.form.as_deref().unwrap_or("the");
        let name = |out: &mut String| {
            let forms = [form, "the"].into_iter();
            let template = forms
                .filter_map(|form| self.phrases.get(&["pieces", role_key(man.role), form]))
                .next();
            template.into_iter().for_each(|template| template.render(out, |_, _| {}));
        };
        if form == "square" {
            man.square.append_to_string(out);
        } else if slot.placed && !man.is_king() {
            self.render(out, &["words", "placed"], |out, part| match part.name.as_str() {
                "square" => man.square.append_to_string(out),
                _ => name(out),
            });
        } else {
            name(out);
        }
    }

    /// A name from a sentence as a heading, without an article that only fits the sentence.
    pub(crate) fn title(&self, name: &str) -> String {
        let articles = self.say(&["words", "declinedArticles"], &[]);
        let bare =
            name.split_once(' ').filter(|(first, _)| articles.split(' ').any(|it| it == *first));
        capitalised(bare.map_or(name, |(_, rest)| rest).to_owned())
    }

    /// "White" or "Black", in the language.
    pub fn side(&self, side: Color) -> String {
        self.say(&["words", side.fold_wb("white", "black")], &[])
    }

    pub(crate) fn phase(&self, phase: Phase) -> String {
        self.say(&["report", "phases", phase.name()], &[])
    }

    pub(crate) fn judgment(&self, judgment: Judgment) -> String {
        self.say(&["report", "judgments", judgment.name()], &[])
    }

    /// The language's piece letters, from the pawn up.
    pub(crate) fn letters(&self) -> &[String] {
        &self.letters
    }

    /// The same phrases, with moves spelled as a book spells them.
    pub(crate) fn with_figurines(&self) -> Wording {
        Wording {
            letters: ["", "♘", "♗", "♖", "♕", "♔"].map(str::to_owned), ..self.clone()
        }
    }

    /// A move in the language's piece letters.
    pub fn san(&self, san: SanPlus) -> String {
        let mut out = String::new();
        self.push_san(&mut out, san);
        out
    }

    pub(super) fn push_san(&self, out: &mut String, san: SanPlus) {
        let start = out.len();
        san.append_to_string(out);
        if self.letters[1..] != ["N", "B", "R", "Q", "K"] {
            for letter in out.split_off(start).chars() {
                match Role::from_char(letter).filter(|_| letter.is_ascii_uppercase()) {
                    Some(role) => out.push_str(&self.letters[role as usize - 1]),
                    None => out.push(letter),
                }
            }
        }
    }
}

pub(super) fn role_key(role: Role) -> &'static str {
    match role {
        Role::Pawn => "pawn",
        Role::Knight => "knight",
        Role::Bishop => "bishop",
        Role::Rook => "rook",
        Role::Queen => "queen",
        Role::King => "king",
    }
}

/// The text with its first letter in upper case.
pub fn capitalised(mut text: String) -> String {
    if let Some(first) = text.chars().next().filter(|first| first.is_lowercase()) {
        text.replace_range(..first.len_utf8(), &first.to_uppercase().to_string());
    }
    text
}
