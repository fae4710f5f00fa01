//! The motifs against Lichess's tags, and what changed between two runs.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::path::Path;

use anyhow::{Context, Result};
use kibitzer::cases::{Case, PuzzleRows};
use kibitzer::motif::Motifs;
use serde::{Deserialize, Serialize};

use crate::corpus::percent;

#[derive(Serialize, Deserialize)]
struct Judged {
    themes: BTreeSet<String>,
    found: BTreeSet<String>,
    rejected: BTreeMap<String, String>,
    headline: Vec<String>,
}

type Run = BTreeMap<String, Judged>;

fn judge(path: &Path, motifs: &Motifs) -> Result<Run> {
    let rows = PuzzleRows::new(File::open(path).with_context(|| path.display().to_string())?)?;
    let (columns, mut run) = (rows.columns, Run::new());
    for row in rows {
        let row = row?;
        let puzzle = columns.puzzle(&row);
        let case = Case::of(&puzzle.line.map_err(anyhow::Error::msg)?, motifs, None);
        let judged = Judged {
            themes: columns.themes(&row).into_iter().collect(),
            found: case.found.into_iter().collect(),
            rejected: case.rejected.into_iter().collect(),
            headline: case.headline.unwrap_or_default(),
        };
        run.insert(puzzle.id, judged);
    }
    Ok(run)
}

/// One row: `theme` is Lichess's tag, and any of `motifs` counts as finding it.
fn row(theme: &str, motifs: &[&str], common: &Run, rare: &Run) {
    let finds = |judged: &&Judged| motifs.iter().any(|&motif| judged.found.contains(motif));
    // By our rules a line that mates has no hanging piece.
    let is_tagged = |judged: &&Judged| {
        judged.themes.contains(theme)
            && !(theme == "hangingPiece" && judged.themes.contains("mate"))
    };
    let only_rare =
        rare.iter().filter(|(id, _)| !common.contains_key(*id)).map(|(_, judged)| judged);
    let tagged: Vec<_> = common.values().chain(only_rare).filter(is_tagged).collect();
    let mut shortfall = BTreeMap::<&str, usize>::new();
    for missed in tagged.iter().filter(|judged| !finds(judged)) {
        *shortfall
            .entry(missed.rejected.get(motifs[0]).map_or("no candidate", String::as_str))
            .or_default() += 1;
    }
    let (ours, theirs) = (
        common.values().filter(finds).count(),
        common.values().filter(|judged| judged.themes.contains(theme)).count(),
    );
    println!(
        "| {} | {} | {} | {ours} | {} | {} |",
        motifs.join(" or "),
        tagged.len(),
        percent(tagged.iter().copied().filter(finds).count(), tagged.len()),
        if theirs == 0 { "-".to_owned() } else { format!("{:.2}", ours as f64 / theirs as f64) },
        shortfall
            .iter()
            .map(|(reason, count)| format!("{reason} {count}"))
            .collect::<Vec<_>>()
            .join(", "),
    );
}

pub fn run(data: &Path, save: Option<&Path>) -> Result<()> {
    let motifs = Motifs::default();
    let (common, mut rare) = (
        judge(&data.join("puzzles.csv"), &motifs)?,
        judge(&data.join("puzzles-rare.csv"), &motifs)?,
    );
    println!(
        "| motif | tagged | we find | found in puzzles.csv | times Lichess's | the shortfall |\n|---|--:|--:|--:|--:|---|"
    );
    for name in motifs.iter().map(|motif| motif.name()) {
        row(name, &[name], &common, &rare);
        if name == "deflection" {
            row(name, &[name, "distraction"], &common, &rare);
        }
    }
    let headlined = common.values().filter(|judged| !judged.headline.is_empty()).count();
    println!(
        "\nPuzzles of puzzles.csv with a headline: {} of {}",
        percent(headlined, common.len()),
        common.len()
    );
    rare.extend(common);
    save.map_or(Ok(()), |path| Ok(std::fs::write(path, serde_json::to_vec(&rare)?)?))
}

pub fn diff(before: &Path, after: &Path) -> Result<()> {
    let read = |path: &Path| -> Result<Run> {
        Ok(serde_json::from_slice(
            &std::fs::read(path).with_context(|| path.display().to_string())?,
        )?)
    };
    let (before, after) = (read(before)?, read(after)?);
    let mut moved = BTreeMap::<String, Vec<&str>>::new();
    for (id, old, new) in before.iter().filter_map(|(id, old)| Some((id, old, after.get(id)?))) {
        let state = |judged: &Judged, motif: &String| match judged.rejected.get(motif) {
            Some(reason) => reason.clone(),
            None => if judged.found.contains(motif) { "found" } else { "absent" }.to_owned(),
        };
        let motifs: BTreeSet<_> = [old, new]
            .into_iter()
            .flat_map(|judged| judged.found.iter().chain(judged.rejected.keys()))
            .collect();
        for motif in motifs.into_iter().filter(|motif| state(old, motif) != state(new, motif)) {
            let tagged = if new.themes.contains(motif) { "tagged" } else { "not tagged" };
            moved
                .entry(format!(
                    "{motif}, {tagged} by Lichess: {} -> {}",
                    state(old, motif),
                    state(new, motif)
                ))
                .or_default()
                .push(id);
        }
        if old.headline != new.headline {
            moved
                .entry(format!("headline: {:?} -> {:?}", old.headline, new.headline))
                .or_default()
                .push(id);
        }
    }
    moved.iter().for_each(|(change, ids)| println!("{change} ({}): {}", ids.len(), ids.join(" ")));
    println!("{} kinds of change", moved.len());
    Ok(())
}
