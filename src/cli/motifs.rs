//! `kibitzer motifs`.

use anyhow::Result;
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

pub fn run(args: Args, config: &Config) -> Result<Status> {
    let (all, wording) = (Motifs::default().with_features(), Wording::new(config)?);
    let entry = |motif: &dyn Motif| {
        let off = if !config.is_on(motif.name()) { " Switched off in your config." } else { "" };
        let (name, indent) = (format!("{:<19}", motif.name()), " ".repeat(19));
        let options = textwrap::Options::new(78).initial_indent(&name).subsequent_indent(&indent);
        textwrap::fill(&(explain::definition(motif, &wording) + off), options) + "\n"
    };
    print(match args.name {
        Some(name) => explain::rules(all.find(&name).map_err(anyhow::Error::msg)?, &wording),
        None => all.iter().map(entry).collect(),
    })?;
    Ok(Status::Done)
}
