//! Endgame tablebases, and the endings that are known without them.

use std::path::Path;
use std::sync::OnceLock;

use shakmaty::{Chess, Position};
use shakmaty_syzygy::{AmbiguousWdl, SyzygyError, Tablebase};

use super::{Analysis, EngineError, Search};
use crate::board::{Known, Score, after};

/// A known win scores at least this, so that it counts as decided whatever the engine sees.
const WON: Score = Score::Centipawns(700);

/// Syzygy tables. The default has none.
#[derive(Debug, Default)]
pub struct Tables {
    syzygy: Option<Tablebase<Chess>>,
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

impl Tables {
    /// Notes the tables in a folder. Each is read only when a position needs it.
    ///
    /// # Errors
    /// If the folder cannot be read, or holds no Syzygy files.
    pub fn open(folder: &Path) -> Result<Tables, EngineError> {
        let fail = |cause| EngineError::Tablebases { folder: folder.display().to_string(), cause };
        let mut syzygy = on_disk().ok_or_else(|| fail("there are no files here".into()))?;
        match syzygy.add_directory(folder) {
            Ok(0) => Err(fail("it holds no Syzygy files (.rtbw, .rtbz)".into())),
            Ok(_) => Ok(Tables { syzygy: Some(syzygy), trouble: OnceLock::new() }),
            Err(error) => Err(fail(error.to_string())),
        }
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
            Err(error @ SyzygyError::ProbeFailed { .. }) => {
                self.trouble.get_or_init(|| format!("a tablebase cannot be read: {error}"));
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
