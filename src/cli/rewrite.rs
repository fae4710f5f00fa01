//! PGN in, PGN out, with nothing of the user's lost: what `annotate` and `strip` share.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use kibitzer::job::{Event, Games, Tally};

use super::access::Access;
use super::inputs::{GameFlags, Inputs};
use super::output::{Output, Worth};
use super::{Status, console, files};

/// The file for text that cannot go with the other games. It is made when there is some.
struct Rejects {
    beside: PathBuf,
    model: Option<Access>,
    file: Option<(File, PathBuf)>,
}

impl Rejects {
    fn keep(&mut self, mut text: &str) -> Result<()> {
        let (file, path) = match &mut self.file {
            Some(open) => open,
            none => {
                text = text.trim_start();
                none.insert(files::create_beside(&self.beside, "rejected", self.model.as_ref())?)
            }
        };
        file.write_all(text.as_bytes()).with_context(|| format!("cannot write {}", path.display()))
    }
}

pub fn run(
    flags: &GameFlags,
    games: Inputs,
    job: impl FnOnce(Games, &mut dyn FnMut(Event) -> Result<()>) -> Result<Tally>,
) -> Result<Status> {
    let mut output = Output::open(flags.output.as_deref())?;
    let target = output.target().map(Path::to_owned);
    let is_named_input = target.as_ref().is_some_and(|target| games.includes(target));
    let part = match flags.shard {
        Some(_) => Some("a shard holds only some of its games"),
        None => games
            .are_selected()
            .then_some("--since, --until and --last take only some of its games"),
    };
    if let Some(part) = part.filter(|_| is_named_input) {
        bail!("-o names an input, and {part}; choose another file");
    }
    let existing = target.as_deref().and_then(Access::of);
    let mut rejects = Rejects {
        beside: target.clone().unwrap_or_else(|| "kibitzer".into()),
        model: Access::most_private(existing.into_iter().chain(games.files())),
        file: None,
    };
    let tally = games.run(job, |event| match event {
        Event::Text(text) => output.write(text),
        Event::Rejected(text) => rejects.keep(&text),
        _ => Ok(()),
    })?;
    if let Some((file, path)) = &mut rejects.file {
        writeln!(file)
            .and_then(|()| file.sync_all())
            .with_context(|| format!("cannot write {}", path.display()))?;
        console::say(&format!("the rejected text is in {}", path.display()));
    }
    let in_place = is_named_input || target.is_some_and(|target| files::was_piped_in(&target));
    let worth = match tally.code_page {
        _ if tally.done == 0 => Worth::Nothing,
        _ if in_place && (tally.is_lossy || part.is_some()) => Worth::Less,
        Some(page) if in_place || page.is_guess => Worth::Recoded,
        _ => Worth::Replacement,
    };
    Ok(output.finish(worth)?.or_partly(tally.failed > 0))
}
