//! `kibitzer puzzles`.

use anyhow::Result;
use clap::builder::RangedU64ValueParser;
use kibitzer::config::Config;
use kibitzer::job::Homework;

use super::flags::{EngineFlags, report_cache};
use super::inputs::{GameFlags, Inputs};
use super::output::{Output, Worth};
use super::{Status, console};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    games: GameFlags,
    /// Only a motif or a kind (fork, allowed:fork, ending), or with --player the plan or a part of it (plan, 1)
    #[arg(long, value_name = "NAME")]
    theme: Option<String>,
    /// At most so many, the easiest first
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..))]
    max: Option<usize>,
    /// [default: sheet if -o ends in .html, else pgn]
    #[arg(long)]
    format: Option<Format>,
    #[command(flatten)]
    engine: EngineFlags,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    Pgn,
    /// HTML for paper: six diagrams a page, and the answers apart
    Sheet,
}

impl Args {
    /// `None` for all the puzzles as PGN, which can be written as they are found.
    fn homework(&self) -> Option<Homework> {
        let extension = self.games.output.as_ref().and_then(|it| it.extension());
        let is_html = extension.is_some_and(|it| it.eq_ignore_ascii_case("html"));
        let mut homework = Homework::default();
        (homework.theme, homework.most) = (self.theme.clone(), self.max);
        homework.is_sheet = self.format.map_or(is_html, |it| it == Format::Sheet);
        (homework.is_sheet || self.theme.is_some() || self.max.is_some()).then_some(homework)
    }
}

pub fn run(args: Args, config: Config) -> Result<Status> {
    let (games, player) = (Inputs::of(&args.games, &config)?, args.games.reading.player.as_deref());
    let mut output = Output::open(args.games.output.as_deref())?;
    games.refuse_to_overwrite(output.target())?;
    let annotator = args.engine.annotator(config, player)?;
    let (tally, count) = games.report(&mut output, |games, each| match args.homework() {
        Some(homework) => annotator.homework_all(games, &homework, each),
        None => annotator.puzzles_all(games, each),
    })?;
    report_cache(annotator.reviewer());
    if count == 0 {
        let theme = args.theme.map(|it| format!(" for the theme {it:?}")).unwrap_or_default();
        console::say(&format!(
            "no missed tactic or defence with a single solution was found{theme}"
        ));
    }
    let worth = Worth::of_report(count > 0, &output);
    Ok(output.finish(worth)?.or_partly(tally.failed > 0))
}
