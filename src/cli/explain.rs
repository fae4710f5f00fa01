//! `kibitzer explain`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use kibitzer::config::Config;
use kibitzer::job::{Explainer, Topic};
use kibitzer::motif::Motifs;

use super::flags::{EngineFlags, Format, InputFlags, report_cache};
use super::inputs::Inputs;
use super::output::print;
use super::{Status, console};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("what").required(true).args(["fen", "number"]))]
pub struct Args {
    /// The game, with --move: a PGN file, an account or a game's URL [default: standard input]
    #[arg(value_name = "INPUT", conflicts_with = "fen")]
    input: Option<PathBuf>,
    /// The move of the game: 18. is White's, 18... is Black's
    #[arg(long = "move", value_name = "18...")]
    number: Option<String>,
    /// Which game of the input
    #[arg(long, value_name = "N", default_value_t = 1, conflicts_with = "fen", value_parser = clap::value_parser!(u32).range(1..))]
    game: u32,
    /// The position
    #[arg(long)]
    fen: Option<String>,
    /// A move played from the FEN first; the line starts after it
    #[arg(long, value_name = "MOVE", conflicts_with = "number")]
    previous: Option<String>,
    /// The moves to judge, in SAN or UCI. The engine continues a single move, or none
    #[arg(long, value_name = "MOVES", conflicts_with = "number")]
    line: Option<String>,
    /// Judge the moves as they stand, and start no engine
    #[arg(long)]
    no_engine: bool,
    /// Say whether it is this motif, and walk its gates. Everyday names such as "decoy" work too
    #[arg(long, value_name = "NAME")]
    motif: Option<String>,
    /// Print the line, or the comment on a game's move, as a case for `kibitzer check`
    #[arg(long, conflicts_with = "format")]
    as_case: bool,
    #[arg(long, default_value = "text")]
    format: Format,
    #[command(flatten)]
    reading: InputFlags,
    #[command(flatten)]
    engine: EngineFlags,
}

fn topic(args: &Args, config: &Config) -> Result<Topic> {
    if let Some(fen) = &args.fen {
        let moves = args.line.as_deref().unwrap_or_default();
        return Ok(Topic::line(fen, args.previous.as_deref(), moves)?);
    }
    let mut inputs = Inputs::open(args.input.as_slice(), &args.reading, None, config)?;
    inputs.range = args.game as usize - 1..args.game as usize;
    let (game, tally) = inputs.games().first(console::say)?;
    let trouble = if tally.failed > 0 { "cannot read" } else { "the input has no" };
    let game = game.with_context(|| format!("{trouble} game {}", args.game))?;
    Ok(Topic::game_move(game, args.number.as_deref().unwrap_or_default())?)
}

pub fn run(mut args: Args, config: Config) -> Result<Status> {
    // `check` will run the case without them.
    args.engine.no_human |= args.as_case;
    let explainer = Explainer::new(&config, Motifs::default(), args.motif.as_deref())?;
    let topic = topic(&args, &config)?;
    let reviewer = (!args.no_engine).then(|| args.engine.reviewer(config)).transpose()?;
    let explained = explainer.explain(&topic, reviewer.as_ref())?;
    let reply = || explainer.reply(&topic, &explained, reviewer.as_ref());
    print(match args.format {
        _ if args.as_case => explainer.case(&topic, &explained, reviewer.as_ref())?.to_yaml(),
        Format::Json => format!("{}\n", reply()?.json()),
        Format::Text => reply()?.text(console::has_colour()),
    })?;
    reviewer.as_ref().map(report_cache);
    Ok(Status::Done)
}
