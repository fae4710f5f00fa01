//! A phrase with `{placeholders}`, parsed once.

/// `{name}`, `{name.form}`, and either with `@` for "on its square".
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Placeholder {
    pub name: String,
    pub form: Option<String>,
    pub placed: bool,
}

#[derive(Clone, Debug)]
pub(super) enum Part {
    Text(String),
    Slot(Placeholder),
}

#[derive(Clone, Debug, Default)]
pub(super) struct Template(pub Vec<Part>);

impl Template {
    /// `{{` stands for `{`. A `}` that closes nothing is text, alone or doubled.
    pub fn parse(mut text: &str) -> Result<Template, String> {
        let mut parts = Vec::new();
        let literal = |text: &str| Part::Text(text.replace("}}", "}"));
        while let Some((before, rest)) = text.split_once('{') {
            parts.push(literal(before));
            if let Some(rest) = rest.strip_prefix('{') {
                parts.push(literal("{"));
                text = rest;
                continue;
            }
            let (inside, rest) = rest
                .split_once('}')
                .ok_or("a \"{\" is never closed; write \"{{\" for the sign itself")?;
            let bare = inside.strip_suffix('@');
            let mut words = bare.unwrap_or(inside).splitn(2, '.').map(str::to_owned);
            parts.push(Part::Slot(Placeholder {
                name: words.next().unwrap_or_default(),
                form: words.next(),
                placed: bare.is_some(),
            }));
            text = rest;
        }
        parts.push(literal(text));
        parts.retain(|part| !matches!(part, Part::Text(text) if text.is_empty()));
        Ok(Template(parts))
    }

    pub fn placeholders(&self) -> impl Iterator<Item = &Placeholder> {
        self.0.iter().filter_map(|part| match part {
            Part::Slot(placeholder) => Some(placeholder),
            Part::Text(_) => None,
        })
    }

    pub fn render(&self, out: &mut String, mut fill: impl FnMut(&mut String, &Placeholder)) {
        for part in &self.0 {
            match part {
                // A move's mark ends the sentence by itself.
                Part::Text(text) if out.ends_with(['?', '!']) && !text.starts_with("..") => {
                    out.push_str(text.strip_prefix('.').unwrap_or(text));
                }
                Part::Text(text) => out.push_str(text),
                Part::Slot(placeholder) => fill(out, placeholder),
            }
        }
    }
}
