//! `kibitzer check`.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use kibitzer::board::Line;
use kibitzer::cases::CaseFile;
use kibitzer::config::Config;
use kibitzer::input::Encoding;
use kibitzer::motif::Motifs;
use kibitzer::report::plain;
use kibitzer::wording::Wording;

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

pub fn run(args: Args, config: Config) -> Result<Status> {
    if let Some(path) = &args.labels {
        let engine = (!args.no_engine).then_some(&args.engine);
        return super::labels::run(path, args.format, args.text.encoding, engine, config);
    }
    let why_not = config.comments.why_not;
    let (motifs, wording) = (config.motifs(), Wording::new(&config)?);
    let files = args
        .files
        .iter()
        .map(|path| Ok(CaseFile::read(read_yaml(path)?, &Motifs::default())?))
        .collect::<Result<Vec<_>>>()?;
    let puzzles = look_up(&files, &args.puzzles, args.text.encoding, &config)?;
    let needs_engine = files
        .iter()
        .flat_map(|file| &file.entries)
        .any(|it| it.case.engine || it.game_move.is_some());
    let reviewer = needs_engine.then(|| args.engine.reviewer(config)).transpose()?;
    let (mut output, mut passed, mut failed, mut skipped) = (Output::open(None)?, 0, 0, 0);
    for (file, (index, entry)) in files
        .iter()
        .flat_map(|file| file.entries.iter().enumerate().map(move |entry| (file, entry)))
    {
        let case = &entry.case;
        let name = plain(
            case.name
                .as_deref()
                .or(case.puzzle.as_deref())
                .or(case.line.as_deref())
                .or(case.played.as_deref())
                .unwrap_or("unnamed"),
        );
        let id = case.puzzle.as_deref().unwrap_or_default();
        let Some(line) = entry.line.as_ref().or(puzzles.get(id)) else {
            let why = if args.puzzles.is_empty() {
                "needs --puzzles"
            } else {
                "is in none of the --puzzles files"
            };
            output.write(format!("skip  {name}: puzzle {} {why}\n", plain(id)))?;
            skipped += 1;
            continue;
        };
        let scores = file.scores(index, line)?;
        let verdict = match reviewer
            .as_ref()
            .filter(|_| case.expects_a_verdict() && (case.engine || entry.game_move.is_some()))
        {
            Some(reviewer) if scores.is_empty() => {
                reviewer.desk().judge(&motifs, reviewer.continued(line)?)?
            }
            Some(reviewer) => motifs.judge(reviewer.continued(line)?, Some(&scores)),
            None => motifs.judge(line.clone(), Some(&scores)),
        };
        let mut mismatches = case.mismatches(&verdict);
        if let Some((game_move, reviewer)) = entry.game_move.as_ref().zip(reviewer.as_ref()) {
            let reviewed = game_move.review(reviewer)?;
            let comment = wording.comment(&reviewed, why_not).unwrap_or_default();
            mismatches.extend(case.move_mismatches(&reviewed, &comment));
        }
        if mismatches.is_empty() {
            output.write(format!("ok    {name}\n"))?;
            passed += 1;
            continue;
        }
        failed += 1;
        output.write(format!(
            "FAIL  {name} ({})\n      line:     {}\n",
            file.place(index),
            wording.script(&verdict.line).all_moves()
        ))?;
        for mismatch in mismatches {
            output.write(format!(
                "      expected: {}\n      actual:   {}\n",
                mismatch.expected, mismatch.actual
            ))?;
        }
    }
    output.write(format!("\n{passed} passed, {failed} failed, {skipped} skipped\n"))?;
    Ok(Status::unless(failed > 0))
}
