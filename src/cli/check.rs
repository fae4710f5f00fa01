//! `kibitzer check`.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use kibitzer::board::Line;
use kibitzer::cases::{CaseFile, Mismatch};
use kibitzer::config::Config;
use kibitzer::input::Encoding;
use kibitzer::job::{CaseOutcome, Checker};
use kibitzer::motif::Motifs;
use kibitzer::report::plain;

use super::Status;
use super::flags::{EncodingFlag, EngineFlags, Format, read_yaml};
use super::output::Output;
use super::tag::{puzzle_input, read_batches};

#[derive(clap::Args)]
pub struct Args {
    /// Case files
    #[arg(value_name = "CASES.yaml", required_unless_present = "labels")]
    files: Vec<PathBuf>,
    /// Instead of cases: another tool's labels, with the columns fen, line and motif, and perhaps id and previous
    #[arg(long, value_name = "LABELS.csv", conflicts_with_all = ["files", "puzzles"])]
    labels: Option<PathBuf>,
    /// How to print the audit of --labels
    #[arg(long, default_value = "text", conflicts_with = "files")]
    format: Format,
    /// Judge a label's single move as it stands, and start no engine
    #[arg(long, conflicts_with = "files")]
    no_engine: bool,
    /// Lichess puzzle files in which to look up cases that name a puzzle
    #[arg(long, value_name = "CSV", num_args = 1..)]
    puzzles: Vec<PathBuf>,
    #[command(flatten)]
    text: EncodingFlag,
    #[command(flatten)]
    engine: EngineFlags,
}

/// The lines of the puzzles that the cases name.
fn look_up(
    files: &[CaseFile],
    sources: &[PathBuf],
    encoding: Option<&'static Encoding>,
    config: &Config,
) -> Result<HashMap<String, Line>> {
    let wanted: HashSet<_> = files
        .iter()
        .flat_map(|file| &file.entries)
        .filter_map(|entry| entry.case.puzzle.as_deref())
        .collect();
    let mut lines = HashMap::new();
    for path in sources {
        let mut fault = None;
        let read = read_batches(&puzzle_input(path)?, encoding, config, &mut |(columns, rows)| {
            for row in rows.iter().filter(|row| wanted.contains(columns.id(row).as_str())) {
                let puzzle = columns.puzzle(row);
                match puzzle.line {
                    Ok(line) => drop(lines.insert(puzzle.id, line)),
                    Err(cause) => fault = Some(anyhow!("{}:{}: {cause}", path.display(), row.line)),
                }
            }
            lines.len() < wanted.len()
        });
        read.with_context(|| format!("cannot read {}", path.display()))?;
        fault.map_or(Ok(()), Err)?;
    }
    Ok(lines)
}

pub fn run(mut args: Args, config: Config) -> Result<Status> {
    // A case must come out the same on every machine.
    args.engine.no_human = true;
    if let Some(path) = &args.labels {
        let engine = (!args.no_engine).then_some(&args.engine);
        return super::labels::run(path, args.format, args.text.encoding, engine, config);
    }
    let checker = Checker::new(&config, &Motifs::default())?;
    let read = |path: &PathBuf| Ok(CaseFile::read(read_yaml(path)?, &Motifs::default())?);
    let files = args.files.iter().map(read).collect::<Result<Vec<_>>>()?;
    let puzzles = look_up(&files, &args.puzzles, args.text.encoding, &config)?;
    let needs_engine = files.iter().flat_map(|file| &file.entries).any(|it| it.needs_engine());
    let reviewer = needs_engine.then(|| args.engine.reviewer(config)).transpose()?;
    let (mut output, mut passed, mut failed, mut skipped) = (Output::open(None)?, 0, 0, 0);
    for (file, index) in
        files.iter().flat_map(|file| (0..file.entries.len()).map(move |it| (file, it)))
    {
        let case = &file.entries[index].case;
        let names = [&case.name, &case.puzzle, &case.line, &case.played];
        let name = plain(names.into_iter().find_map(Option::as_deref).unwrap_or("unnamed"));
        let id = case.puzzle.as_deref().unwrap_or_default();
        match checker.case(file, index, puzzles.get(id), reviewer.as_ref())? {
            CaseOutcome::Passed => {
                passed += 1;
                output.write(format!("ok    {name}\n"))?;
            }
            CaseOutcome::Failed(line, mismatches) => {
                failed += 1;
                output.write(format!(
                    "FAIL  {name} ({})\n      line:     {line}\n",
                    file.place(index)
                ))?;
                for Mismatch { expected, actual } in mismatches {
                    output
                        .write(format!("      expected: {expected}\n      actual:   {actual}\n"))?;
                }
            }
            _ => {
                skipped += 1;
                let why = match args.puzzles.is_empty() {
                    true => "needs --puzzles",
                    false => "is in none of the --puzzles files",
                };
                output.write(format!("skip  {name}: puzzle {} {why}\n", plain(id)))?;
            }
        }
    }
    output.write(format!("\n{passed} passed, {failed} failed, {skipped} skipped\n"))?;
    Ok(Status::unless(failed > 0))
}
