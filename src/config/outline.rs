//! Where each key and list item of a YAML text stands, which a typed read does not tell.

use saphyr_parser::{Event, Parser};

/// A key of a map, or an item of a list.
pub(super) struct Place {
    /// From the top. List items go by their index.
    pub path: Vec<String>,
    pub line: usize,
    /// Its value starts with an unquoted `!`, which YAML takes for a tag and would drop without a word.
    pub is_tagged: bool,
}

/// The map or list that is being read.
enum Open {
    /// With the key whose value comes next.
    Map(Option<String>),
    /// With the index of its next item.
    List(usize),
}

/// In the order of the text, as far as that is well formed.
pub(super) fn places(text: &str) -> Vec<Place> {
    let (mut places, mut open, mut path) = (Vec::<Place>::new(), Vec::new(), Vec::new());
    for (event, span) in Parser::new_from_str(text).map_while(Result::ok) {
        let (scalar, is_tagged, opens) = match event {
            Event::Scalar(text, _, _, tag) => {
                (text.into_owned(), tag.is_some_and(|it| !it.is_yaml_core_schema()), None)
            }
            Event::Alias(_) => (String::new(), false, None),
            Event::MappingStart(_, tag) => (String::new(), tag.is_some(), Some(Open::Map(None))),
            Event::SequenceStart(_, tag) => (String::new(), tag.is_some(), Some(Open::List(0))),
            Event::MappingEnd | Event::SequenceEnd => {
                (_, _) = (open.pop(), path.pop());
                continue;
            }
            _ => continue,
        };
        let mut note = |name: &String| {
            let path = path.iter().skip(1).chain([name]).cloned().collect();
            places.push(Place { path, line: span.start.line(), is_tagged: false });
        };
        let name = match open.last_mut() {
            Some(Open::Map(key @ None)) => Some(key.insert(scalar).clone()).inspect(&mut note),
            Some(Open::Map(key)) => key.take(),
            Some(Open::List(next)) => {
                Some(std::mem::replace(next, *next + 1).to_string()).inspect(&mut note)
            }
            None => None,
        };
        places.last_mut().into_iter().for_each(|place| place.is_tagged |= is_tagged);
        if let Some(opened) = opens {
            open.push(opened);
            path.push(name.unwrap_or_default());
        }
    }
    places
}
