//! `kibitzer tag`.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use kibitzer::cases::{Columns, PuzzleRows, Row};
use kibitzer::config::Config;
use kibitzer::input::{Encoding, Input};
use kibitzer::job::{Feed, in_order};
use kibitzer::motif::Motifs;
use kibitzer::report::json::VerdictRecord;
use kibitzer::wording::Wording;

use super::flags::{EncodingFlag, Jobs, no_accounts};
use super::output::{Output, Worth};
use super::{Status, console, files};

const ROWS_A_BATCH: usize = 256;
/// Every bad row has its record; standard error names only the first few.
const MOST_WARNINGS: usize = 10;

#[derive(clap::Args)]
pub struct Args {
    /// A Lichess puzzle CSV, with or without its header (also .gz, .zst, .zip) [default: standard input]
    #[arg(value_name = "PUZZLES.csv")]
    input: Option<PathBuf>,
    /// Write to this file, which is replaced only once the run has succeeded
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    text: EncodingFlag,
    #[command(flatten)]
    jobs: Jobs,
}

/// A puzzle file, which is never an account.
pub fn puzzle_input(path: &Path) -> Result<Input> {
    let input = if path == Path::new("-") { Input::Stdin } else { Input::File(path.to_owned()) };
    input.check().with_context(|| format!("cannot read {input}"))?;
    console::hint_at_keyboard(&input, "CSV");
    Ok(input)
}

/// Gives `each` the rows of a puzzle file in batches, until it returns `false`.
pub fn read_batches(
    input: &Input,
    encoding: Option<&'static Encoding>,
    config: &Config,
    each: &mut Feed<(Columns, Vec<Row>)>,
) -> io::Result<()> {
    let mut read = |stream: &mut dyn io::Read| {
        let mut rows = PuzzleRows::with_encoding(stream, encoding)?;
        loop {
            let mut batch = Vec::with_capacity(ROWS_A_BATCH);
            let read =
                rows.by_ref().take(ROWS_A_BATCH).try_for_each(|row| row.map(|row| batch.push(row)));
            if batch.is_empty() || !each((rows.columns, batch)) || read.is_err() {
                console::guessed(&input.to_string(), rows.code_page(), "use --encoding")
                    .inspect(|warning| console::say(warning));
                return read;
            }
        }
    };
    input.read(".csv", &no_accounts(config), &mut |_, _, it| files::watching(input, it, &mut read))
}

/// The JSON lines, and the line and cause of each bad row.
type Tagged = (Vec<u8>, Vec<(usize, String)>);

fn tag(columns: Columns, rows: &[Row], motifs: &Motifs, wording: &Wording) -> io::Result<Tagged> {
    let (mut json, mut faults) = (Vec::with_capacity(rows.len() * 640), Vec::new());
    for row in rows {
        let puzzle = columns.puzzle(row);
        match puzzle.line {
            Ok(line) => serde_json::to_writer(
                &mut json,
                &VerdictRecord::new(&motifs.judge(line, None), wording).with_id(&puzzle.id),
            )?,
            Err(cause) => {
                serde_json::to_writer(
                    &mut json,
                    &serde_json::json!({ "id": puzzle.id, "row": row.line, "error": cause }),
                )?;
                faults.push((row.line, cause));
            }
        }
        json.push(b'\n');
    }
    Ok((json, faults))
}

pub fn run(args: Args, mut config: Config) -> Result<Status> {
    args.jobs.apply(&mut config);
    let input = puzzle_input(args.input.as_deref().unwrap_or(Path::new("-")))?;
    let mut output = Output::open(args.output.as_deref())?;
    if let Some(target) = output.target().filter(|target| files::is_read_by(&input, target)) {
        bail!("{} is the input; choose another file for -o", target.display());
    }
    let (name, jobs, motifs, wording) =
        (input.to_string(), config.jobs(), config.motifs(), Wording::new(&config)?);
    let produce = move |feed: &mut Feed<io::Result<(Columns, Vec<Row>)>>| {
        if let Err(error) =
            read_batches(&input, args.text.encoding, &config, &mut |batch| feed(Ok(batch)))
        {
            feed(Err(error));
        }
    };
    let (mut rows, mut bad_rows) = (0, 0);
    in_order(
        jobs,
        produce,
        move |batch| batch.and_then(|(columns, rows)| tag(columns, &rows, &motifs, &wording)),
        |tagged| {
            let (json, faults) = tagged.with_context(|| format!("cannot read {name}"))?;
            rows += memchr::memchr_iter(b'\n', &json).count();
            for (line, cause) in faults {
                bad_rows += 1;
                (bad_rows <= MOST_WARNINGS)
                    .then(|| console::say(&format!("{name}:{line}: {cause}")));
            }
            output.write(json)
        },
    )?;
    if bad_rows > MOST_WARNINGS {
        console::say(&format!(
            "{name}: {bad_rows} rows in all could not be read; each has an error record"
        ));
    }
    let worth = Worth::of_report(rows > bad_rows, &output);
    Ok(output.finish(worth)?.or_partly(bad_rows > 0))
}
