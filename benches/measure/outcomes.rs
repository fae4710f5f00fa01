//! What was said of each position in a run, kept so that two runs can be compared.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

/// One position, and what was said of its move.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Outcome {
    /// What the comment should say.
    pub theme: String,
    pub fen: String,
    pub moves: String,
    pub comment: Option<String>,
    /// The comment says it.
    pub passes: bool,
}

pub fn save(outcomes: &[Outcome], path: Option<&Path>) -> Result<()> {
    path.map_or(Ok(()), |path| Ok(std::fs::write(path, serde_json::to_vec(outcomes)?)?))
}

/// The comments that differ between two saved runs, those that got worse first.
pub fn diff(before: &Path, after: &Path) -> Result<()> {
    let read = |path: &Path| -> Result<BTreeMap<_, _>> {
        let json = std::fs::read(path).with_context(|| path.display().to_string())?;
        let outcomes: Vec<Outcome> = serde_json::from_slice(&json)?;
        Ok(outcomes.into_iter().map(|it| ((it.theme.clone(), it.fen.clone()), it)).collect())
    };
    let (before, after) = (read(before)?, read(after)?);
    let pairs = before.iter().filter_map(|(key, old)| Some((old, after.get(key)?)));
    let mut changed: Vec<_> = pairs.filter(|(old, new)| old.comment != new.comment).collect();
    changed.sort_by_key(|(old, new)| (old.passes == new.passes, new.passes));
    for (old, new) in &changed {
        let change = match (old.passes, new.passes) {
            (true, false) => "lost",
            (false, true) => "gained",
            _ => "reworded",
        };
        let [old_text, new_text] = [old, new].map(|it| it.comment.as_deref().unwrap_or("nothing"));
        println!(
            "{change} {}: {} {}\n  - {old_text}\n  + {new_text}",
            new.theme, new.fen, new.moves
        );
    }
    println!("{} comments differ", changed.len());
    Ok(())
}
