//! `kibitzer check --labels`.

use std::path::Path;

use anyhow::{Context, Result};
use kibitzer::cases::{Label, LabelStatus, read_labels};
use kibitzer::config::Config;
use kibitzer::input::{Encoding, TextReader};
use kibitzer::job::Checker;
use kibitzer::motif::Motifs;
use kibitzer::report::labels;

use super::flags::{EngineFlags, Format, no_accounts, report_cache};
use super::output::print;
use super::tag::puzzle_input;
use super::{Status, console};

fn read(path: &Path, encoding: Option<&'static Encoding>, config: &Config) -> Result<Vec<Label>> {
    let (input, mut labels) = (puzzle_input(path)?, Vec::new());
    let read = input.read(".csv", &no_accounts(config), &mut |_, _, bytes| {
        let mut text = TextReader::new(bytes).with_encoding(encoding);
        labels.extend(read_labels(&mut text, &Motifs::default())?);
        console::guessed(&input.to_string(), text.code_page(), "use --encoding")
            .inspect(|warning| console::say(warning));
        Ok(())
    });
    read.with_context(|| format!("cannot read {input}"))?;
    Ok(labels)
}

/// Without `engine`, a single move is judged as it stands.
pub fn run(
    path: &Path,
    format: Format,
    encoding: Option<&'static Encoding>,
    engine: Option<&EngineFlags>,
    config: Config,
) -> Result<Status> {
    let checker = Checker::new(&config, &Motifs::default())?;
    let labels = read(path, encoding, &config)?;
    let lines = || labels.iter().filter_map(|label| label.line.as_ref().ok());
    // Whole lines have their status with no engine, so it may be missing.
    let reviewer = match engine.map(|flags| flags.reviewer(config)).transpose() {
        Err(error) if lines().all(|line| line.len() > 1) => {
            console::say(&format!("no line is played on: {error:#}"));
            None
        }
        reviewer => reviewer?,
    };
    let mut audits = Vec::new();
    for label in &labels {
        if let Err(cause) = &label.line {
            console::say(&format!("{}:{}: {cause}", path.display(), label.row));
        }
        audits.push(checker.label(label, reviewer.as_ref())?);
    }
    print(if format == Format::Json { labels::json(&audits) } else { labels::text(&audits) })?;
    reviewer.as_ref().map(report_cache);
    Ok(Status::unless(audits.iter().any(|audit| audit.status == LabelStatus::Error)))
}
