//! Endgame tablebases, and the endings that are known without them.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use shakmaty::{Chess, Position};
use shakmaty_syzygy::{AmbiguousWdl, Material, Metric, SyzygyError, Tablebase};

use super::{Analysis, EngineError, Search};
use crate::board::{Known, Score, after};

/// A known win scores at least this, so that it counts as decided whatever the engine sees.
const WON: Score = Score::Centipawns(700);

/// Syzygy tables. The default has none.
#[derive(Debug, Default)]
pub struct Tables {
    syzygy: Option<Tablebase<Chess>>,
    files: Vec<PathBuf>,
    trouble: OnceLock<String>,
}

#[cfg(not(target_family = "wasm"))]
fn on_disk() -> Option<Tablebase<Chess>> {
    Some(Tablebase::new())
}

#[cfg(target_family = "wasm")]
fn on_disk() -> Option<Tablebase<Chess>> {
    None
}

/// What is in a folder and, `depth` levels down, in its folders: tables come as `3-4-5/wdl/` and the like.
fn entries(folder: &Path, depth: usize) -> io::Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in folder.read_dir()? {
        let path = entry?.path();
        if depth > 0 && path.is_dir() {
            // A disk of tables may have a `lost+found`.
            found.extend(entries(&path, depth - 1).unwrap_or_default());
        } else {
            found.push(path);
        }
    }
    found.sort();
    Ok(found)
}

impl Tables {
    /// Notes the tables in a folder, and in two levels of folders below it. Each is read only when a
    /// position needs it.
    ///
    /// # Errors
    /// If the folder cannot be read, holds no Syzygy files, or holds one that is cut short.
    pub fn open(folder: &Path) -> Result<Tables, EngineError> {
        let fail = |cause| EngineError::Tablebases { folder: folder.display().to_string(), cause };
        let mut syzygy = on_disk().ok_or_else(|| fail("there are no files here".into()))?;
        let mut files = Vec::new();
        for path in entries(folder, 2).map_err(|error| fail(error.to_string()))? {
            match syzygy.add_file(&path) {
                Ok(()) => files.push(path),
                Err(no_table) if no_table.kind() == ErrorKind::InvalidInput => {}
                Err(error) => return Err(fail(format!("{}: {error}", path.display()))),
            }
        }
        if files.is_empty() {
            return Err(fail("it holds no Syzygy files (.rtbw, .rtbz)".into()));
        }
        Ok(Tables { syzygy: Some(syzygy), files, trouble: OnceLock::new() })
    }

    fn file_of(&self, material: &Material, metric: Metric) -> String {
        let extension = if metric == Metric::Wdl { "rtbw" } else { "rtbz" };
        let name = material.to_string();
        let (white, black) = name.split_once('v').unwrap_or_default();
        let names = [format!("{name}.{extension}"), format!("{black}v{white}.{extension}")];
        let file = self.files.iter().rfind(|path| names.iter().any(|name| path.ends_with(name)));
        file.map_or(name, |path| path.display().to_string())
    }

    /// The first table that could not be read. Its positions were left to the engine.
    pub fn trouble(&self) -> Option<&str> {
        self.trouble.get().map(String::as_str)
    }

    /// For the side to move, with the fifty-move rule where a table tells.
    pub fn result(&self, position: &Chess) -> Option<Known> {
        self.probe(position).or_else(|| Known::of(position))
    }

    fn probe(&self, position: &Chess) -> Option<Known> {
        let men = position.board().occupied().count();
        let syzygy = self.syzygy.as_ref().filter(|it| men <= it.max_pieces())?;
        // Without its .rtbz file a table cannot count the moves, and is taken at its word.
        let uncounted = |_| syzygy.probe_wdl_after_zeroing(position).map(AmbiguousWdl::from);
        match syzygy.probe_wdl(position).or_else(uncounted) {
            Ok(AmbiguousWdl::Win) => Some(Known::Win),
            Ok(AmbiguousWdl::Loss) => Some(Known::Loss),
            Ok(AmbiguousWdl::MaybeWin | AmbiguousWdl::MaybeLoss) => None,
            Ok(_) => Some(Known::Draw),
            Err(SyzygyError::ProbeFailed { metric, material, error }) => {
                self.trouble.get_or_init(|| {
                    format!(
                        "a tablebase cannot be read: {}: {error}",
                        self.file_of(&material, metric)
                    )
                });
                None
            }
            Err(_) => None,
        }
    }

    /// The search among only the moves that keep a known result.
    pub(crate) fn narrowed(&self, mut search: Search) -> Search {
        let position = search.position();
        if let Some(result) = self.result(position).filter(|_| search.among.is_empty()) {
            let moves = position.legal_moves();
            let keeps =
                |it: &_| self.result(&after(position, *it)).is_none_or(|next| -next == result);
            let keeping: Vec<_> = moves.iter().copied().filter(keeps).collect();
            if keeping.len() < moves.len() {
                search.among = keeping;
            }
        }
        search
    }

    /// The engine's answer to `search`, with a score that fits what is known.
    pub(crate) fn corrected(&self, search: &Search, analysis: Analysis) -> Analysis {
        let position = search.position();
        let result = match analysis.best().filter(|_| !search.among.is_empty()) {
            Some(best) => self.result(&after(position, best)).map(|next| -next),
            None => self.result(position),
        };
        let cannot_mate = |side| position.has_insufficient_material(side);
        let score = match result {
            Some(Known::Win) => analysis.score.max(WON),
            Some(Known::Loss) => analysis.score.min(-WON),
            Some(Known::Draw) => Score::DRAW,
            None if cannot_mate(position.turn()) => analysis.score.min(Score::DRAW),
            None if cannot_mate(!position.turn()) => analysis.score.max(Score::DRAW),
            None => analysis.score,
        };
        Analysis { score, ..analysis }
    }
}
