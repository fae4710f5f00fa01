//! `kibitzer motifs`.

use anyhow::{Context, Result};
use kibitzer::config::Config;
use kibitzer::motif::{Motif, Motifs};
use kibitzer::report::explain;
use kibitzer::wording::Wording;

use super::Status;
use super::output::print;

#[derive(clap::Args)]
pub struct Args {
    /// The motif whose gates to show
    name: Option<String>,
}

/// A motif by its name, in any case.
pub fn named<'a>(motifs: &'a Motifs, name: &str) -> Result<&'a dyn Motif> {
    motifs.named(name).with_context(|| {
        format!(
            "unknown motif {name:?}; the motifs are: {}",
            motifs.iter().map(Motif::name).collect::<Vec<_>>().join(", ")
        )
    })
}

pub fn run(args: Args, config: &Config) -> Result<Status> {
    let (all, wording) = (Motifs::default().with_features(), Wording::new(config)?);
    let entry = |motif: &dyn Motif| {
        let off = if config.motifs.get(motif.name()) == Some(&false) {
            " Switched off in your config."
        } else {
            ""
        };
        let (name, indent) = (format!("{:<19}", motif.name()), " ".repeat(19));
        let options = textwrap::Options::new(78).initial_indent(&name).subsequent_indent(&indent);
        textwrap::fill(&(explain::definition(motif, &wording) + off), options) + "\n"
    };
    print(match args.name {
        Some(name) => explain::rules(named(&all, &name)?, &wording),
        None => all.iter().map(entry).collect(),
    })?;
    Ok(Status::Done)
}
