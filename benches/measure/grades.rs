//! The grades that readers have given, kept by position and text, so that none is asked for twice.
//!
//! Both are kept as digests: the games are not ours to publish.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::corpus::percent;

/// The best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub enum Grade {
    Good,
    Thin,
    Misleading,
    False,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Naming {
    None,
    Apt,
    Incidental,
    Wrong,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Graded {
    /// From [`key`].
    key: String,
    pub grade: Grade,
    motif: Naming,
    clumsy: bool,
}

impl Graded {
    /// A mistake that has no comment needs no reader.
    pub const SILENCE: Graded =
        Graded { key: String::new(), grade: Grade::Thin, motif: Naming::None, clumsy: false };
}

/// `position-text`.
pub fn key(fen: &str, played: &str, comment: &str) -> String {
    let digest = |text: &str| -> String {
        Sha256::digest(text)[..5].iter().map(|byte| format!("{byte:02x}")).collect()
    };
    format!("{}-{}", digest(&format!("{fen} {played}")), digest(comment))
}

pub struct Grades(BTreeMap<String, Graded>);

fn kept() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/grades.csv")
}

impl Grades {
    /// Those that are kept, with a reader's new ones added to them.
    pub fn with(new: &[PathBuf]) -> Result<Grades> {
        let mut all = BTreeMap::new();
        for path in [&kept()].into_iter().chain(new) {
            let place = || path.display().to_string();
            for row in csv::Reader::from_path(path).with_context(place)?.into_deserialize() {
                let row: Graded = row.with_context(place)?;
                all.entry(row.key.clone()).or_insert(row);
            }
        }
        if !new.is_empty() {
            let mut writer = csv::Writer::from_path(kept())?;
            all.values().try_for_each(|row| writer.serialize(row))?;
            writer.flush()?;
        }
        Ok(Grades(all))
    }

    pub fn of(&self, key: &str) -> Option<&Graded> {
        self.0.get(key)
    }

    /// The best grade that any text on the same move has had.
    pub fn best_beside(&self, key: &str) -> Option<Grade> {
        let (position, _) = key.split_once('-')?;
        self.0.values().filter(|it| it.key.starts_with(position)).map(|it| it.grade).min()
    }
}

pub fn print(graded: &[Graded]) {
    let count = |test: &dyn Fn(&Graded) -> bool| graded.iter().filter(|it| test(it)).count();
    let share = |test: &dyn Fn(&Graded) -> bool| percent(count(test), graded.len());
    let named = count(&|it| it.motif != Naming::None);
    eprintln!(
        "{} graded: GOOD {}, THIN {}, MISLEADING {}, FALSE {}; clumsy {}; apt {} of {named} motifs",
        graded.len(),
        share(&|it| it.grade == Grade::Good),
        share(&|it| it.grade == Grade::Thin),
        share(&|it| it.grade == Grade::Misleading),
        share(&|it| it.grade == Grade::False),
        share(&|it| it.clumsy),
        percent(count(&|it| it.motif == Naming::Apt), named),
    );
}
