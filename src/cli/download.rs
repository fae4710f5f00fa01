//! `kibitzer download`.

use anyhow::{Context, Result};
use kibitzer::config::Config;

use super::{Status, console};

#[derive(clap::Args)]
pub struct Args {
    what: Download,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Download {
    /// The networks that tell what a player of a given rating would find (6 MB, GPL-3.0)
    Maia,
}

pub fn run(Args { what: Download::Maia }: Args, config: &Config) -> Result<Status> {
    let folder = config
        .downloaded_networks()
        .context("there is no cache folder; set cache.folder in the config")?;
    kibitzer::human::download(&config.human.url, &folder, |name| {
        console::say(&format!("fetching {name}"))
    })?;
    console::say(&format!(
        "the networks are in {}, and are used from now on unless --no-human is given",
        folder.display()
    ));
    Ok(Status::Done)
}
