//! Wall time, CPU time and memory of the binary, each beside its baseline. It needs an idle machine.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use kibitzer::review::Reviewer;
use nix::sys::resource::UsageWho;

use crate::corpus::{Sample, cpu_seconds};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    sample: Sample,
    #[arg(long, value_delimiter = ',', default_value = "cores,share,scale,tag")]
    parts: Vec<Part>,
    /// A Python that has chess-puzzler, the baseline for `tag`
    #[arg(long, value_name = "PYTHON")]
    python: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Part {
    /// One game on one engine and on two, and again from the cache
    Cores,
    /// Our share of the CPU time
    Share,
    /// Ten times the games
    Scale,
    /// Puzzles a second
    Tag,
}

struct Run {
    seconds: f64,
    output: Vec<u8>,
    /// Of our own process, on Linux.
    peak_megabytes: f64,
}

fn kibitzer(arguments: &[&str], input: &Path, cache: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_kibitzer"));
    command.args(arguments).arg(input).env("KIBITZER_CACHE_DIR", cache);
    command
}

fn timed(mut command: Command) -> Result<Run> {
    let output = tempfile::NamedTempFile::new()?;
    let started = Instant::now();
    let mut child = command.stdout(output.reopen()?).stderr(Stdio::inherit()).spawn()?;
    let status_file = format!("/proc/{}/status", child.id());
    let watcher = std::thread::spawn(move || {
        let read = || {
            std::fs::read_to_string(&status_file)
                .ok()?
                .split("VmHWM:")
                .nth(1)?
                .split_whitespace()
                .next()?
                .parse::<f64>()
                .ok()
        };
        std::iter::from_fn(read)
            .inspect(|_| std::thread::sleep(Duration::from_millis(50)))
            .fold(0.0, f64::max)
    });
    ensure!(child.wait()?.success(), "{command:?} failed");
    let seconds = started.elapsed().as_secs_f64();
    Ok(Run {
        seconds,
        output: std::fs::read(output)?,
        peak_megabytes: watcher.join().unwrap_or(0.0) / 1024.0,
    })
}

fn cores(sample: &Sample, scratch: &Path) -> Result<()> {
    let (input, mut seconds) = (scratch.join("game.pgn"), [0.0; 3]);
    let games = sample.load()?;
    for game in &games {
        std::fs::write(&input, game.to_string())?;
        let ways: [&[&str]; 3] = [
            &["annotate", "--jobs", "1", "--no-cache"],
            &["annotate", "--jobs", "2"],
            &["annotate", "--jobs", "2"],
        ];
        let runs = ways
            .iter()
            .map(|way| timed(kibitzer(way, &input, scratch)))
            .collect::<Result<Vec<_>>>()?;
        ensure!(runs.iter().all(|run| run.output == runs[0].output), "the outputs differ");
        seconds
            .iter_mut()
            .zip(&runs)
            .for_each(|(sum, run)| *sum += run.seconds / games.len() as f64);
    }
    let [one, two, cached] = seconds;
    println!("One game at a time, mean of {}, the same bytes each way:", games.len());
    println!("  --jobs 1: {one:.2} s\n  --jobs 2: {two:.2} s, {:.2} of that", two / one);
    println!("  from the cache: {cached:.3} s, {:.0} times faster than --jobs 2", two / cached);
    Ok(())
}

/// In this process, so that the engines' time is that of its children.
fn share(sample: &Sample, scratch: &Path) -> Result<()> {
    let clocks = || [UsageWho::RUSAGE_SELF, UsageWho::RUSAGE_CHILDREN].map(cpu_seconds);
    let (started, mut config) = (clocks(), sample.config()?);
    config.cache.folder = Some(scratch.join("share"));
    let wording = kibitzer::wording::Wording::new(&config)?;
    let annotator = kibitzer::Annotator::from_parts(Reviewer::new(config)?, wording);
    crate::corpus::in_parallel(&sample.load()?, |game| {
        Ok(annotator.annotate(game.clone())?.game.to_string())
    })?;
    drop(annotator);
    let [ours, engines] = [0, 1].map(|who| clocks()[who] - started[who]);
    println!(
        "CPU time: ours {ours:.2} s, the engines' {engines:.1} s; our share {:.1}%",
        100.0 * ours / (ours + engines)
    );
    Ok(())
}

fn scale(sample: &Sample, scratch: &Path) -> Result<()> {
    let (games, input) = (std::fs::read(sample.data.join("bench.pgn"))?, scratch.join("games.pgn"));
    for (arguments, copies) in
        [(&["annotate", "--nodes", "100", "--no-cache"][..], 1), (&["strip"], 200)]
    {
        for copies in [copies, copies * 10] {
            std::fs::write(&input, [&games[..], b"\n"].concat().repeat(copies))?;
            let run = timed(kibitzer(arguments, &input, scratch))?;
            println!(
                "{}, {copies} x bench.pgn: {:.1} s, peak {:.0} MB",
                arguments.join(" "),
                run.seconds,
                run.peak_megabytes
            );
        }
    }
    Ok(())
}

fn tag(args: &Args, scratch: &Path) -> Result<()> {
    let rate = |command: Command| {
        timed(command).map(|run| {
            run.output.iter().filter(|&&byte| byte == b'\n').count() as f64 / run.seconds
        })
    };
    let (puzzles, input) = (
        std::fs::read_to_string(args.sample.data.join("puzzles.csv"))?,
        scratch.join("puzzles.csv"),
    );
    // Pinned, since even `--jobs 1` reads and writes on threads of their own.
    let pinned = |command: Command| {
        let mut taskset = Command::new("taskset");
        taskset.args(["--cpu-list", "0"]).arg(command.get_program()).args(command.get_args());
        taskset
    };
    std::fs::write(&input, puzzles.repeat(10))?;
    let ours = rate(pinned(kibitzer(&["tag", "--jobs", "1"], &input, scratch)))?;
    println!("kibitzer tag, one core: {ours:.0} puzzles a second");
    if let Some(python) = &args.python {
        std::fs::write(&input, puzzles.split_inclusive('\n').take(2001).collect::<String>())?;
        let mut baseline = Command::new(python);
        baseline.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/benches/python_tagger.py")).arg(&input);
        let theirs = rate(pinned(baseline))?;
        println!(
            "chess-puzzler, one core: {theirs:.0} puzzles a second; kibitzer is {:.0} times as fast",
            ours / theirs
        );
    }
    Ok(())
}

pub fn run(args: &Args) -> Result<()> {
    let scratch = tempfile::tempdir()?;
    args.parts.iter().try_for_each(|part| match part {
        Part::Cores => cores(&args.sample, scratch.path()),
        Part::Share => share(&args.sample, scratch.path()),
        Part::Scale => scale(&args.sample, scratch.path()),
        Part::Tag => tag(args, scratch.path()),
    })
}
