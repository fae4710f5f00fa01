//! Reading a case file, with every fault named by its line.

use super::{Case, GameMove, Scores};
use crate::board::{Line, notation, spelling};
use crate::config::{Source, YamlError};
use crate::motif::Motifs;

/// A YAML list of cases, with their names and moves checked.
#[derive(Debug)]
pub struct CaseFile {
    source: Source,
    /// In the file's order.
    pub entries: Vec<Entry>,
}

/// A case of a file, with its moves read.
#[derive(Debug)]
#[non_exhaustive]
pub struct Entry {
    /// As it is written.
    pub case: Case,
    /// `None` for a case that names a puzzle.
    pub line: Option<Line>,
    /// For a `move` case.
    pub game_move: Option<GameMove>,
}

impl Entry {
    /// An engine continues its line, or judges its move as in a game.
    pub fn needs_engine(&self) -> bool {
        self.case.engine || self.game_move.is_some()
    }
}

/// The keys that lead to a fault within a case, and what it is.
type Fault = (Vec<String>, String);

fn fault(keys: &[&str], message: impl ToString) -> Fault {
    (keys.iter().map(|&key| key.to_owned()).collect(), message.to_string())
}

impl CaseFile {
    /// Checks each case against `motifs` and the rules of chess, and judges none.
    ///
    /// # Errors
    /// For a file with no case, or for the first case that is at fault, with its line.
    pub fn read(source: Source, motifs: &Motifs) -> Result<CaseFile, YamlError> {
        let cases: Vec<Case> = source.parse::<Option<_>>()?.unwrap_or_default();
        if cases.is_empty() {
            return Err(source.error_at(&[""; 0], "there is no case in this file"));
        }
        let mut file = CaseFile { source, entries: Vec::new() };
        for (index, case) in cases.into_iter().enumerate() {
            let line = check_names(&case, motifs)
                .and_then(|()| line_of(&case))
                .map_err(|fault| file.error(index, fault))?;
            let game_move = line.as_ref().filter(|_| case.played.is_some()).map(|line| {
                let within = |pgn: &String| GameMove::within(pgn, line);
                case.game.as_ref().map_or_else(|| Ok(GameMove::alone(line)), within)
            });
            let game_move =
                game_move.transpose().map_err(|it| file.error(index, fault(&["game"], it)))?;
            file.entries.push(Entry { case, line, game_move });
            if let Some(line) = &file.entries[index].line {
                file.scores(index, line)?;
            }
        }
        Ok(file)
    }

    fn error(&self, index: usize, (keys, message): Fault) -> YamlError {
        self.source.error_at(&[vec![index.to_string()], keys].concat(), message)
    }

    /// `cases.yaml:12`.
    pub fn place(&self, index: usize) -> String {
        format!("{}:{}", self.source.name, self.source.line_of(&[index.to_string()]).unwrap_or(1))
    }

    /// The `scores` of the entry at `index`, as moves from the start of `line`.
    ///
    /// # Errors
    /// For a key that is no legal move there.
    pub fn scores(&self, index: usize, line: &Line) -> Result<Scores, YamlError> {
        let scores = Scores::read(line.start(), &self.entries[index].case.scores);
        scores.map_err(|(key, cause)| self.error(index, fault(&["scores", &key], cause)))
    }
}

fn check_names(case: &Case, motifs: &Motifs) -> Result<(), Fault> {
    if !case.expects_something() {
        return Err(fault(
            &[],
            "the case expects nothing; give it found, absent, rejected or headline, or with move: judgment, names, says, never or silent",
        ));
    }
    if case.played.is_none() && (case.expects_a_comment() || case.game.is_some()) {
        return Err(fault(&[], "game, judgment, names, says, never and silent need a move"));
    }
    if !case.has_known_judgment() {
        return Err(fault(&["judgment"], "expected none, inaccuracy, mistake or blunder"));
    }
    let unknown = |name: &str| format!("unknown motif {name:?}; `kibitzer motifs` lists them");
    let headline = case.headline.clone().unwrap_or_default();
    for (key, names) in [
        ("found", &case.found),
        ("absent", &case.absent),
        ("headline", &headline),
        ("names", &case.names),
    ] {
        if let Some(at) = names.iter().position(|name| motifs.get(name).is_none()) {
            return Err(fault(&[key, &at.to_string()], unknown(&names[at])));
        }
    }
    for (name, reason) in &case.rejected {
        let motif = motifs.get(name).ok_or_else(|| fault(&["rejected", name], unknown(name)))?;
        let reasons: Vec<_> = motif.reasons().iter().map(|reason| reason.name()).collect();
        if !reasons.contains(&reason.as_str()) {
            let known = if reasons.is_empty() { "none".to_owned() } else { reasons.join(", ") };
            return Err(fault(
                &["rejected", name],
                format!("unknown reason {reason:?}; this motif has: {known}"),
            ));
        }
    }
    Ok(())
}

fn line_of(case: &Case) -> Result<Option<Line>, Fault> {
    let fen = match (&case.puzzle, &case.fen) {
        (Some(_), None)
            if case.previous.is_none() && case.line.is_none() && case.played.is_none() =>
        {
            return Ok(None);
        }
        (Some(_), _) => {
            return Err(fault(
                &["puzzle"],
                "a puzzle stands instead of fen, previous, line and move",
            ));
        }
        (None, None) => return Err(fault(&[], "the case has neither a fen nor a puzzle")),
        (None, Some(fen)) => fen,
    };
    let start = notation::position(fen).map_err(|error| fault(&["fen"], error))?;
    let previous = case.previous.as_deref();
    if previous.is_some_and(|text| spelling::move_words(text).count() != 1) {
        return Err(fault(&["previous"], "expected one move"));
    }
    Line::read(start.clone(), previous, "").map_err(|error| fault(&["previous"], error))?;
    if let Some(played) = &case.played {
        if case.line.is_some() || spelling::move_words(played).count() != 1 {
            return Err(fault(&["move"], "expected one move, and no line beside it"));
        }
        return Line::read(start, previous, played).map(Some).map_err(|it| fault(&["move"], it));
    }
    let line = Line::read(start, previous, case.line.as_deref().unwrap_or_default())
        .and_then(Line::judgeable)
        .map_err(|error| fault(&["line"], error))?;
    if line.is_empty() && !case.engine {
        return Err(fault(&[], "the case has no line; give it one, or `engine: true`"));
    }
    Ok(Some(line))
}
