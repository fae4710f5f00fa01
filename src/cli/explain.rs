//! `kibitzer explain`.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use kibitzer::board::{Line, notation, spelling};
use kibitzer::cases::Case;
use kibitzer::config::Config;
use kibitzer::feature::FEATURES;
use kibitzer::motif::{Motif, Motifs};
use kibitzer::pgn::{Game, GameError, ours};
use kibitzer::report::explanation::{Explanation, Subject};
use kibitzer::wording::Wording;
use shakmaty::Position;

use super::flags::{EngineFlags, Format, InputFlags, report_cache};
use super::games::{Games, Item};
use super::output::print;
use super::{Status, console, motifs};

/// Without an engine, so many moves of the game stand in for its line.
const GAME_PLIES: usize = 7;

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
    /// Walk this motif's gates, and show which one fails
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

fn given_line(args: &Args, fen: &str) -> Result<Line> {
    if args.previous.as_ref().is_some_and(|text| spelling::move_words(text).count() != 1) {
        bail!("--previous takes one move");
    }
    let line = Line::read(
        notation::position(fen)?,
        args.previous.as_deref(),
        args.line.as_deref().unwrap_or_default(),
    )?
    .judgeable()?;
    if line.start().legal_moves().is_empty() {
        bail!(
            "there is no move to explain: the position is {}",
            if line.start().is_check() { "mate" } else { "stalemate" }
        );
    }
    if line.is_empty() && args.no_engine {
        bail!("with --no-engine, give the moves to judge with --line");
    }
    Ok(line)
}

fn chosen_game(args: &Args, config: &Config) -> Result<Game> {
    let mut games = Games::open(args.input.as_slice(), &args.reading, None, config)?;
    games.range = args.game as usize - 1..args.game as usize;
    let mut chosen = None;
    let tally = games.run(
        1,
        "left out",
        None,
        |cleaned| Ok(cleaned.game()?),
        |item| {
            if let Item::Done(game) = item {
                chosen = Some(game);
            }
            Ok(())
        },
    )?;
    chosen.with_context(|| {
        format!(
            "{} game {}",
            if tally.failed > 0 { "cannot read" } else { "the input has no" },
            args.game
        )
    })
}

/// The index of the move, and the game's line from it.
fn game_line(game: &Game, number: &str) -> Result<(usize, Line)> {
    let number = number.replace('…', "...");
    let digits =
        number.split(|c: char| !c.is_ascii_digit()).next().filter(|digits| !digits.is_empty());
    let wanted = digits.context("--move takes a number such as 18. or 18...")?.to_owned()
        + if number.contains("..") { "..." } else { "." };
    let (positions, nodes) = (game.positions().collect::<Vec<_>>(), &game.main.nodes);
    let is_wanted = |position| notation::move_number(position) == wanted;
    let Some(index) = positions.iter().take(nodes.len()).position(is_wanted) else {
        bail!(
            "the game has no move {wanted}; it starts at {} and ends before {}",
            notation::move_number(&game.start),
            positions.last().map(notation::move_number).unwrap_or_default()
        )
    };
    nodes[index].played.with_context(|| format!("move {wanted} is a null move"))?;
    let moves = nodes[index..].iter().map_while(|node| node.played).take(GAME_PLIES);
    let line = Line::new(positions[index].clone(), moves);
    Ok(match index.checked_sub(1).and_then(|earlier| nodes[earlier].played) {
        Some(previous) => (index, line.led_to_by(positions[index - 1].clone(), previous)),
        None => (index, line),
    })
}

pub fn run(args: Args, config: Config) -> Result<Status> {
    let (all, wording) = (Motifs::default().with_features(), Wording::new(&config)?);
    let motif = args.motif.as_deref().map(|name| motifs::named(&all, name)).transpose()?;
    if let Some(off) = motif.filter(|motif| config.motifs.get(motif.name()) == Some(&false)) {
        bail!("{} is switched off in your config", off.name());
    }
    let mut motifs = config.motifs();
    // A reason that is no tactic is looked for in a single line only when it is asked for.
    let asked =
        FEATURES.into_iter().filter(|it| motif.is_some_and(|motif| motif.name() == it.name()));
    asked.for_each(|feature| motifs.register(feature));
    let (in_game, line) = match &args.fen {
        Some(fen) => (None, given_line(&args, fen)?),
        None => {
            let mut game = chosen_game(&args, &config)?;
            ours::strip(&mut game).map_err(GameError::from)?;
            let (index, line) = game_line(&game, args.number.as_deref().unwrap_or_default())?;
            (Some((game, index)), if args.no_engine { line } else { line.truncated(1) })
        }
    };
    let reviewer = (!args.no_engine).then(|| args.engine.reviewer(config)).transpose()?;
    let shown = |subject| {
        let explanation = Explanation { subject, motifs: &motifs, motif, wording: &wording };
        match args.format {
            Format::Json => format!("{}\n", explanation.json()),
            Format::Text => explanation.text(console::has_colour()),
        }
    };
    let (reviewed, examination, verdict);
    print(match (&reviewer, in_game) {
        (Some(reviewer), Some((game, index))) => {
            reviewed = reviewer.review_move(game.clone(), index)?.context("the move is gone")?;
            match args.as_case {
                true => Case::of_move(&game, &line, &reviewed, reviewer, &wording)?.to_yaml(),
                false => shown(Subject::InGame(&reviewed)),
            }
        }
        (Some(reviewer), None) if args.as_case => {
            let line = match line.len() {
                0 | 1 => reviewer.examine(&line)?.on(motif.map_or("", |it| it.name())).line.clone(),
                _ => line,
            };
            reviewer.desk().consult(|it| Case::of(&line, &motifs, Some(it)))?.to_yaml()
        }
        (None, _) if args.as_case => Case::of(&line, &motifs, None).to_yaml(),
        (Some(reviewer), None) if line.len() <= 1 => {
            examination = reviewer.examine(&line)?;
            shown(Subject::Move(&examination))
        }
        _ => {
            verdict = match &reviewer {
                Some(reviewer) => reviewer.desk().judge(&motifs, line)?,
                None => motifs.judge(line, None),
            };
            shown(Subject::Line(&verdict))
        }
    })?;
    reviewer.as_ref().map(report_cache);
    Ok(Status::Done)
}
