//! A YAML file that can say on which line a key stands.

use std::fmt;
use std::path::Path;

use serde::de::{
    self, DeserializeOwned, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess,
    Visitor,
};
use serde_yaml::Value;

use crate::input::CodePage;

/// A fault in a config, phrase or case file.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{file}{}: {message}", line.map(|line| format!(":{line}")).unwrap_or_default())]
pub struct YamlError {
    pub file: String,
    pub line: Option<usize>,
    pub message: String,
}

#[derive(Clone, Debug)]
pub struct Source {
    pub name: String,
    /// The code page that was guessed for a file that is not UTF-8.
    pub code_page: Option<CodePage>,
    text: String,
}

impl Source {
    pub fn new(name: impl Into<String>, text: &str) -> Source {
        Source {
            name: name.into(),
            code_page: None,
            text: text.trim_start_matches('\u{feff}').to_owned(),
        }
    }

    pub fn read(path: &Path) -> Result<Source, YamlError> {
        let name = path.display().to_string();
        match crate::input::read_decoded(path) {
            Ok((text, code_page)) => Ok(Source { code_page, ..Source::new(name, &text) }),
            Err(error) => Err(YamlError {
                file: name,
                line: None,
                message: format!("cannot read it: {error}"),
            }),
        }
    }

    /// The whole file. Unlike a typed read, this refuses duplicate keys.
    pub fn value(&self) -> Result<Value, YamlError> {
        let value = serde_yaml::from_str(&self.text).map_err(|error| self.syntax_error(&error))?;
        match tagged(&value, &mut Vec::new()) {
            Some(path) => {
                Err(self.error_at(&path, "text that starts with \"!\" must be in quotes"))
            }
            None => Ok(value),
        }
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, YamlError> {
        self.value()?;
        serde_yaml::from_str(&self.text).map_err(|error| self.syntax_error(&error))
    }

    fn syntax_error(&self, error: &serde_yaml::Error) -> YamlError {
        let mut message = error.to_string();
        let mut line = error.location().map(|at| at.line());
        // A duplicate is reported at the start of its map, which can be far away.
        if let (Some(start), Some(key)) =
            (line, message.split("duplicate entry with key \"").nth(1))
        {
            let key = format!("{}:", key.split('"').next().unwrap_or_default());
            let lines = self.text.lines().enumerate().skip(start - 1);
            let column = |text: &str| {
                text.find(&key).filter(|&at| text[..at].trim_matches([' ', '-']).is_empty())
            };
            let depth = error.location().map(|at| at.column() - 1);
            line = lines
                .filter(|(_, text)| column(text) == depth)
                .nth(1)
                .map(|(index, _)| index + 1)
                .or(line);
            message.truncate(message.find(" at line ").unwrap_or(message.len()));
        }
        let text = line.and_then(|line| self.text.lines().nth(line - 1)).unwrap_or_default();
        if text.trim_start_matches(' ').starts_with('\t') {
            message += " (YAML is indented with spaces, not tabs)";
        }
        if text.contains('\u{a0}') {
            message += " (the line holds a no-break space, which YAML does not take for a space)";
        }
        YamlError { file: self.name.clone(), line, message }
    }

    /// The line of the deepest part of `path` that the file has. List items go by their index.
    pub fn line_of(&self, path: &[impl AsRef<str>]) -> Option<usize> {
        let path: Vec<&str> = path.iter().map(AsRef::as_ref).collect();
        (1..=path.len()).rev().find_map(|depth| {
            let failure = Seek(&path[..depth])
                .deserialize(serde_yaml::Deserializer::from_str(&self.text))
                .err()?;
            failure.location().map(|at| at.line())
        })
    }

    pub fn error_at(&self, path: &[impl AsRef<str>], message: impl fmt::Display) -> YamlError {
        let keys: Vec<&str> =
            path.iter().map(AsRef::as_ref).filter(|key| key.parse::<usize>().is_err()).collect();
        let message = if keys.is_empty() {
            message.to_string()
        } else {
            format!("{}: {message}", keys.join("."))
        };
        YamlError { file: self.name.clone(), line: self.line_of(path).or(Some(1)), message }
    }
}

/// A key as text, whatever YAML took it for.
pub(crate) fn key_text(key: &Value) -> String {
    key.as_str().map_or_else(
        || serde_yaml::to_string(key).unwrap_or_default().trim().to_owned(),
        str::to_owned,
    )
}

/// YAML takes an unquoted `!` for a tag, and would drop it without a word.
fn tagged(value: &Value, path: &mut Vec<String>) -> Option<Vec<String>> {
    let mut within = |(key, child): (String, &Value)| {
        path.push(key);
        let found = tagged(child, path);
        path.pop();
        found
    };
    match value {
        Value::Mapping(map) => {
            map.iter().map(|(key, child)| (key_text(key), child)).find_map(&mut within)
        }
        Value::Sequence(list) => list
            .iter()
            .enumerate()
            .map(|(index, child)| (index.to_string(), child))
            .find_map(&mut within),
        Value::Tagged(_) => Some(path.clone()),
        _ => None,
    }
}

/// Walks to a path and fails there, since errors are all that the parser gives locations to.
struct Seek<'a>(&'a [&'a str]);

/// Reads a key: fails if it is the one sought and the last, else tells whether it is on the way.
struct Key<'a>(&'a [&'a str]);

impl<'de> DeserializeSeed<'de> for Seek<'_> {
    type Value = ();
    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Seek<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a map or a list")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        let rest = self.0.get(1..).ok_or_else(|| de::Error::custom("here"))?;
        while let Some(on_the_way) = map.next_key_seed(Key(self.0))? {
            if on_the_way {
                map.next_value_seed(Seek(rest))?;
            } else {
                map.next_value::<IgnoredAny>()?;
            }
        }
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        let index: usize = self
            .0
            .first()
            .and_then(|key| key.parse().ok())
            .ok_or_else(|| de::Error::custom("here"))?;
        for _ in 0..index {
            list.next_element::<IgnoredAny>()?;
        }
        list.next_element_seed(Seek(&self.0[1..]))?;
        while list.next_element::<IgnoredAny>()?.is_some() {}
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for Key<'_> {
    type Value = bool;
    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<bool, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl Visitor<'_> for Key<'_> {
    type Value = bool;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a key")
    }

    fn visit_str<E: de::Error>(self, key: &str) -> Result<bool, E> {
        if self.0 == [key] { Err(E::custom("here")) } else { Ok(self.0.first() == Some(&key)) }
    }
}
