//! PGN in, PGN out, with nothing of the user's lost: what `annotate` and `strip` share.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use kibitzer::pgn::{Cleaned, Game, escaped_lines};

use super::games::{GameFlags, Games, Item};
use super::output::{Output, create_beside};
use super::{Status, console};

/// The file for text that cannot go with the other games. It is made when there is some.
struct Rejects {
    beside: PathBuf,
    file: Option<(File, PathBuf)>,
}

impl Rejects {
    fn keep(&mut self, mut text: &str) -> Result<()> {
        let (file, path) = match &mut self.file {
            Some(open) => open,
            none => {
                text = text.trim_start();
                none.insert(create_beside(&self.beside, "rejected")?)
            }
        };
        file.write_all(text.as_bytes()).with_context(|| format!("cannot write {}", path.display()))
    }
}

pub fn run(
    flags: &GameFlags,
    games: Games,
    workers: usize,
    player: Option<&str>,
    work: impl Fn(&Cleaned) -> Result<Game, kibitzer::Error> + Send + Sync + 'static,
) -> Result<Status> {
    let mut output = Output::open(flags.output.as_deref())?;
    let target = output.target().map(Path::to_owned);
    let in_place = target.as_ref().is_some_and(|target| games.includes(target));
    if in_place && flags.shard.is_some() {
        bail!("-o names an input, and a shard holds only some of its games; choose another file");
    }
    let mut rejects =
        Rejects { beside: target.clone().unwrap_or_else(|| "kibitzer".into()), file: None };
    let print = move |cleaned: &Cleaned| work(cleaned).map(|game| game.to_string());
    let tally = games.run(workers, "written out unchanged", player, print, |item| match item {
        Item::Done(pgn) => output.write(pgn),
        Item::Failed(game) => output.write(game.text + "\n\n"),
        Item::Loose(text) => output.write(escaped_lines(&text)),
        Item::Rejected(text) => rejects.keep(&text),
    })?;
    if let Some((file, path)) = &mut rejects.file {
        writeln!(file)
            .and_then(|()| file.sync_all())
            .with_context(|| format!("cannot write {}", path.display()))?;
        console::say(&format!("the rejected text is in {}", path.display()));
    }
    match target {
        Some(target) if in_place && tally.is_lossy => {
            let (_, other) = create_beside(&target, "new")?;
            output.finish_as(&other)?;
            console::say(&format!(
                "{} is left as it was, since the output does not hold all of it; the output is in {}",
                target.display(),
                other.display()
            ));
            return Ok(Status::Partly);
        }
        // An empty input is more likely a slip than a wish to empty the file.
        Some(target) if tally.games == 0 && flags.shard.is_none() && target.exists() => {}
        _ => output.finish()?,
    }
    Ok(Status::unless(tally.failed > 0))
}
