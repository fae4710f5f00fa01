//! A YAML file that can say on which line a key stands.

use std::collections::HashSet;
use std::fmt;

use serde::de::DeserializeOwned;
use serde_yaml::Value;

use super::outline;
use crate::input::CodePage;

/// A fault in a config, phrase or case file.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{file}{}: {message}", line.map(|line| format!(":{line}")).unwrap_or_default())]
pub struct YamlError {
    /// The [`Source::name`] of the text at fault.
    pub file: String,
    /// Counted from 1. `None` where no line is to blame, as for a file that cannot be read.
    pub line: Option<usize>,
    /// What is wrong, after the keys that lead there if they are known.
    pub message: String,
}

/// The text of a YAML file, which can say on which line a key stands.
#[derive(Clone, Debug)]
pub struct Source {
    /// What errors call it, usually its path.
    pub name: String,
    /// The code page that was guessed for a file that is not UTF-8.
    pub code_page: Option<CodePage>,
    text: String,
}

impl Source {
    /// Drops a byte order mark. The text is not parsed yet.
    pub fn new(name: impl Into<String>, text: &str) -> Source {
        Source {
            name: name.into(),
            code_page: None,
            text: text.trim_start_matches('\u{feff}').to_owned(),
        }
    }

    /// A file in whatever encoding it was saved. The text is not parsed yet.
    ///
    /// # Errors
    /// If the file cannot be read, or is larger than 64 MiB.
    #[cfg(not(target_family = "wasm"))]
    pub fn read(path: &std::path::Path) -> Result<Source, YamlError> {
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

    /// The whole file, untyped.
    ///
    /// # Errors
    /// For text that is not YAML, a key that comes twice, or unquoted text that starts with `!`.
    pub fn value(&self) -> Result<Value, YamlError> {
        let (places, mut seen) = (outline::places(&self.text), HashSet::new());
        if let Some(again) = places.iter().find(|place| !seen.insert(&place.path)) {
            let message = format!("duplicate entry with key {:?}", again.path.join("."));
            return Err(YamlError { file: self.name.clone(), line: Some(again.line), message });
        }
        let value = serde_yaml::from_str(&self.text).map_err(|error| self.syntax_error(&error))?;
        match places.iter().find(|place| place.is_tagged) {
            Some(it) => {
                Err(self.error_at(&it.path, "text that starts with \"!\" must be in quotes"))
            }
            None => Ok(value),
        }
    }

    /// The whole file as a type of your choice.
    ///
    /// # Errors
    /// As [`Source::value`], and for a value that does not fit `T`.
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, YamlError> {
        self.value()?;
        serde_yaml::from_str(&self.text).map_err(|error| self.syntax_error(&error))
    }

    fn syntax_error(&self, error: &serde_yaml::Error) -> YamlError {
        let mut message = error.to_string();
        let line = error.location().map(|at| at.line());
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
        let leads_there =
            |it: &outline::Place| it.path.len() <= path.len() && it.path == path[..it.path.len()];
        outline::places(&self.text).into_iter().rfind(leads_there).map(|place| place.line)
    }

    /// An error that names the keys of `path`, at the line that [`Source::line_of`] gives, else at line 1.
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
