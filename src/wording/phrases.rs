//! The tree of phrases: English, then a language, then the user's changes.

use std::collections::BTreeMap;

use serde_yaml::Value;

use super::template::Template;
use crate::config::{Source, YamlError, key_text};

/// What every phrase about a line may use, besides the placeholders of its English original.
const ALWAYS: [&str; 3] = ["us", "them", "move"];

#[derive(Clone, Debug, Default)]
pub(super) struct Phrases {
    template: Option<Template>,
    /// The placeholders of the phrase as it was first defined, and as any release had it.
    allowed: Vec<String>,
    is_retired: bool,
    children: BTreeMap<String, Phrases>,
}

/// Whether a file may bring new keys, or only change those that are there.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layer {
    /// Keys and placeholders of earlier releases, which a config may still use.
    Retired,
    Defines,
    Overrides,
}

impl Phrases {
    pub fn branch(&self, path: &[&str]) -> Option<&Phrases> {
        path.iter().try_fold(self, |branch, &key| branch.children.get(key))
    }

    pub fn get(&self, path: &[&str]) -> Option<&Template> {
        self.branch(path)?.template.as_ref()
    }

    /// It is a phrase, and not only a retired one.
    pub fn is_in_use(&self) -> bool {
        self.template.is_some() && !self.is_retired
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.children.keys().map(String::as_str)
    }

    /// Lays `value`, which stands at `at` in `source`, over the tree.
    pub fn lay(
        &mut self,
        value: &Value,
        layer: Layer,
        source: &Source,
        at: &[&str],
    ) -> Result<(), YamlError> {
        let mut forms = vec!["square".to_owned()];
        forms.extend(
            self.branch(&["pieces", "king"]).into_iter().flat_map(Phrases::keys).map(str::to_owned),
        );
        // A language brings the forms that its grammar needs.
        forms.extend(
            value["pieces"]["king"]
                .as_mapping()
                .into_iter()
                .flat_map(|map| map.keys().map(key_text)),
        );
        let mut walk = Walk {
            layer,
            forms,
            path: at.iter().map(|&key| key.to_owned()).collect(),
            root: at.len(),
        };
        walk.lay(self, value).map_err(|message| source.error_at(&walk.path, message))
    }
}

/// On an error, `path` is left at the key at fault.
struct Walk {
    layer: Layer,
    forms: Vec<String>,
    path: Vec<String>,
    root: usize,
}

impl Walk {
    fn section(&self) -> &str {
        self.path.get(self.root).map_or("", String::as_str)
    }

    fn lay(&mut self, tree: &mut Phrases, value: &Value) -> Result<(), String> {
        match value {
            Value::Mapping(map) if tree.template.is_none() => {
                for (key, child) in map {
                    let key = key_text(key);
                    self.path.push(key.clone());
                    let is_form = self.section() == "pieces" && self.path.len() == self.root + 3;
                    if self.layer == Layer::Overrides
                        && !is_form
                        && !tree.children.contains_key(&key)
                    {
                        return Err(format!(
                            "unknown phrase, expected one of {}",
                            tree.keys().collect::<Vec<_>>().join(", ")
                        ));
                    }
                    self.lay(tree.children.entry(key).or_default(), child)?;
                    self.path.pop();
                }
                Ok(())
            }
            Value::Null if tree.template.is_none() && !tree.children.is_empty() => Ok(()),
            Value::String(text) if tree.children.is_empty() => self.set(tree, text),
            _ if tree.children.is_empty() => {
                Err("expected text; put it in quotes if it starts with \"{\" or \"!\"".into())
            }
            _ => Err(format!(
                "expected phrases under it: {}",
                tree.keys().collect::<Vec<_>>().join(", ")
            )),
        }
    }

    fn set(&self, leaf: &mut Phrases, text: &str) -> Result<(), String> {
        if text.trim().is_empty() && self.path.last().is_some_and(|key| key != "letter") {
            return Err("the phrase is empty; text that starts with \"!\" must be in quotes".into());
        }
        let template = Template::parse(text)?;
        if !leaf.is_in_use() && self.layer != Layer::Overrides {
            leaf.is_retired = self.layer == Layer::Retired;
            leaf.allowed.extend(template.placeholders().map(|slot| slot.name.clone()));
            let is_name = self.path.last().is_some_and(|key| key == "name" || key == "not");
            if matches!(self.section(), "motifs" | "reasons") && !is_name {
                leaf.allowed.extend(ALWAYS.map(str::to_owned));
            }
            leaf.allowed.sort();
            leaf.allowed.dedup();
        }
        for slot in template.placeholders() {
            if !leaf.allowed.contains(&slot.name) {
                let known = if leaf.allowed.is_empty() {
                    "none".to_owned()
                } else {
                    leaf.allowed.join(", ")
                };
                return Err(format!(
                    "unknown placeholder {{{}}}; this phrase has: {known}",
                    slot.name
                ));
            }
            if let Some(form) = slot.form.as_ref().filter(|form| !self.forms.contains(form)) {
                return Err(format!(
                    "unknown placeholder form {{{}.{form}}}; the forms are: {}",
                    slot.name,
                    self.forms.join(", ")
                ));
            }
        }
        leaf.template = Some(template);
        Ok(())
    }
}
